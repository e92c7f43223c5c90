"""What the `mesnada` fixture of the pytest plugin gives to a test."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

from mesnada.api.game import Game, StrPath, load_scenario, new_game
from mesnada.api.program import Program
from mesnada.play.modes import CLASSIC


class Fixture(ExitStack):
    """The API, with paths relative to a folder. On exit it closes the programs that it started."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder

    def new_game(self, mode: str = CLASSIC, **options: Any) -> Game:
        return new_game(mode, **self._with_full_paths(options))

    def load_scenario(self, path: StrPath, **options: Any) -> Game:
        return load_scenario(self._folder / path, **self._with_full_paths(options))

    def program(self, mode: str | None = None, **options: Any) -> Program:
        return self.enter_context(Program(mode, **self._with_full_paths(options)))

    def _with_full_paths(self, options: dict[str, Any]) -> dict[str, Any]:
        paths = {
            key: self._folder / options[key] for key in ("scenario", "home") if options.get(key)
        }
        return options | paths | {"packs": [self._folder / p for p in options.get("packs", ())]}
