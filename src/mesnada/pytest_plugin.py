"""A pytest plugin: each `*.mesnada` script is a test, and the `mesnada` fixture gives the API.

pytest loads this module in every run, in any project. So it imports nothing of the game until a
test needs it, and adds no option and no autouse fixture.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from mesnada.api.fixture import Fixture


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() == ".mesnada":
        return ScriptFile.from_parent(parent, path=file_path)
    return None


class ScriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield ScriptTest.from_parent(self, name=self.path.stem)


class ScriptTest(pytest.Item):
    def runtest(self) -> None:
        from mesnada.cli.suite import run_script

        if failure := run_script(self.path):
            pytest.fail(failure, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name


@pytest.fixture(name="mesnada")
def api_fixture(request: pytest.FixtureRequest) -> Iterator["Fixture"]:
    """Starts Mesnada's games and programs, with paths relative to the test's file."""
    from mesnada.api.fixture import Fixture

    with Fixture(request.path.parent) as fixture:
        yield fixture
