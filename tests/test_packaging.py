"""Built and unpacked away from the checkout, the game still has its content."""

import os
import subprocess
import sys
import zipfile

from tests.support.program import COMMAND, ROOT


def test_a_wheel_built_from_the_sdist_runs_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)

    def run(*command, lines=""):
        env = {**os.environ, "PYTHONPATH": str(site)}
        return subprocess.run(
            command, input=lines, cwd=tmp_path, env=env, capture_output=True, text=True, check=True
        ).stdout

    where = "from mesnada.catalog.sources import content_folder as f; print(f())"
    assert run(sys.executable, "-c", where).strip() == str(site / "mesnada" / "content")
    assert "Caballero" in run(*COMMAND, "--lang", "es", lines="Ana\nstart\n")
