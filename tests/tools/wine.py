"""Run the game and its tests on Windows' own Python, under Wine. CI does not do this.

    python -m tests.tools.wine FOLDER                  everything
    python -m tests.tools.wine FOLDER keys grade       some steps: play, tests, grade, keys
    python -m tests.tools.wine FOLDER --run "COMMAND"  one line for `cmd`, in the checkout's copy

It needs `wine` (in Debian, the packages `wine` and `wine64`) and `micromamba`. The first run puts
Wine's drive, Python and the wheels in FOLDER, which takes 2 GB. Each run copies the checkout there.
`play` and `tests` are the README's two commands for Windows, and the other steps use what they
install. `keys` runs only the tests that need Windows, which play a battle and a floor in a console.
Wine is not Windows: it has the same calls, but its console draws no escape codes.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYTHON = "3.11"
_WINDOWS_ONLY = ("colorama",)
"""`pip download` judges markers by the system that it runs on, so it would leave these out."""
_FOR_BUILDING = ("editables",)
_FIRST_TURN = (
    "Ana\nstart\nbuy knight\nbuy archer\ncontinue\nknight\narcher\nmeadow\neasy\nD4\nwait\n"
)


class Wine:
    def __init__(self, folder):
        self.python = folder / "python"
        self.wheels = folder / "wheels"
        self.checkout = folder / "mesnada"
        self._drive = folder / "prefix"
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PYTHON", "PIP_", "VIRTUAL_ENV"))
        }
        self._environment = inherited | {
            "WINEPREFIX": str(self._drive),
            "WINEDEBUG": "-all",
            "WINEPATH": f"Z:{self.python};Z:{self.python / 'Library' / 'bin'}".replace("/", "\\"),
            "LC_ALL": "C.UTF-8",  # Without it, Wine cannot name a file `Peña`.
            "PIP_CONFIG_FILE": "nul",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": r"..\wheels",
        }

    def prepare(self):
        if not self._drive.exists():
            for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
                subprocess.run(["wine", *command], env=self._environment, check=True)
        if not self.python.exists():
            self._install_python()
        if not self.wheels.exists():
            self._download_wheels()
        self._copy_checkout()

    def run(self, command, typed=""):
        """Run a line in `cmd`, and return whether it succeeded.

        Python under Wine cannot use a Linux file as a standard stream, so all three are pipes.
        """
        print(f"> {command}", flush=True)
        (self.checkout / "step.bat").write_text(f"@{command}\n", newline="\r\n")
        with subprocess.Popen(
            ["wine", "cmd", "/c", "step.bat"],
            cwd=self.checkout,
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            errors="replace",
        ) as process:
            process.stdin.write(typed)
            process.stdin.close()
            for line in process.stdout:
                print(line, end="", flush=True)
        return process.returncode == 0

    def _install_python(self):
        options = ["--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge"]
        packages = [f"python={PYTHON}", "pip"]
        subprocess.run(["micromamba", "create", *options, "-p", self.python, *packages], check=True)
        for name in ("lib", "bin"):  # Made for Linux. Wine would take `lib` for `Lib`.
            shutil.rmtree(self.python / name, ignore_errors=True)
        shutil.copy(self.python / "python.exe", self.python / "py.exe")  # For the missing launcher.

    def _download_wheels(self):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        wanted = [*project["dependencies"], *project["optional-dependencies"]["dev"]]
        wanted += [*_WINDOWS_ONLY, *_FOR_BUILDING]
        target = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"]
        pip = [sys.executable, "-m", "pip", "download", "--quiet"]
        subprocess.run([*pip, *target, "--dest", self.wheels, *wanted], check=True)

    def _copy_checkout(self):
        """Replace all but the virtual environment, so that it need not be installed again."""
        for old in self.checkout.glob("*"):
            if old.name != ".venv":
                shutil.rmtree(old) if old.is_dir() else old.unlink()
        unwanted = shutil.ignore_patterns(".venv", ".git", ".*_cache", ".hypothesis", "__pycache__")
        shutil.copytree(ROOT, self.checkout, ignore=unwanted, dirs_exist_ok=True)


def main():
    readme = (ROOT / "README.md").read_text("utf-8")
    play, tests = re.findall(r"^py -m venv .*", readme, re.MULTILINE)
    steps = {
        "play": (play, _FIRST_TURN),
        "tests": (tests, ""),
        "grade": (r".venv\Scripts\mesnada grade", ""),
        "keys": (r".venv\Scripts\pytest -n 0 tests/frontends/test_windows.py", ""),
    }
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("steps", nargs="*", default=list(steps))
    parser.add_argument("--run", metavar="COMMAND")
    arguments = parser.parse_args()
    if unknown := set(arguments.steps) - set(steps):
        parser.error(f"no such step: {', '.join(unknown)}")
    wine = Wine(arguments.folder.resolve())
    arguments.folder.mkdir(parents=True, exist_ok=True)
    wine.prepare()
    if arguments.run:
        sys.exit(not wine.run(arguments.run))
    failed = [step for step in arguments.steps if not wine.run(*steps[step])]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
