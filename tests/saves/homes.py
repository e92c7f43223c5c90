"""A home folder, and visits to it through the real command line."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from mesnada.saves.files import ProfileFiles
from tests.support.program import COMMAND, ROOT, mesnada

SAMPLES = Path(__file__).parent / "samples"
EXAMPLE_PACK = ROOT / "docs" / "examples" / "pack"

SHOPPING = ["start", "buy knight", "buy archer", "buy elixir", "back"]
TO_BATTLE = ["start", "continue", "knight", "archer", "meadow", "normal", "D4"]


class Home:
    def __init__(self, folder):
        self.folder = folder
        self.files = ProfileFiles(folder, "Ana")

    def visit(self, *lines, name="Ana", options=()):
        """One run of the program. With `name=None`, the first line answers the name prompt."""
        named = ["--name", name] if name else []
        return mesnada("--home", self.folder, "--seed", 7, "--json", *named, *options, lines=lines)

    def in_mid_battle(self, options=()):
        """Leave Ana's battle at its third turn."""
        return self.visit(*SHOPPING, *TO_BATTLE, "wait", "wait", options=options)

    @property
    def saved(self):
        return json.loads(self.files.save.read_bytes())

    @staticmethod
    def sample(name, version=1):
        return json.loads((SAMPLES / f"format-{version}-{name}.json").read_bytes())

    def put(self, save):
        """Make some bytes, or a document, Ana's save."""
        self.files.save.parent.mkdir(parents=True, exist_ok=True)
        self.files.save.write_bytes(save if isinstance(save, bytes) else json.dumps(save).encode())

    def contents(self, pattern="*"):
        paths = sorted(self.files.save.parent.glob(pattern))
        return {path.name: path.read_bytes() for path in paths if path.suffix != ".lock"}

    @contextmanager
    def running(self, *lines, **popen):
        """A process of its own, which has answered the lines and waits for the next."""
        arguments = [*COMMAND, "--home", self.folder, "--seed", "7", "--json", "--name", "Ana"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(arguments, **pipes, **popen) as process:
            try:
                next_prompt(process)
                for line in lines:
                    answer(process, line)
                yield process
            finally:
                process.kill()


def answer(process, line):
    os.write(process.stdin.fileno(), f"{line}\n".encode())
    return next_prompt(process)


def next_prompt(process):
    return next(each for each in map(json.loads, process.stdout) if each["type"] == "prompt")


def warnings(result):
    return [event["text"] for event in result.of_type("event") if event["kind"] == "warning"]


def changed(document, path, value):
    """The document with a value put at a dotted path, such as `game.state.enemies.0.hp`."""
    *parents, last = (int(step) if step.isdigit() else step for step in path.split("."))
    holder = document
    for step in parents:
        holder = holder[step]
    holder[last] = value
    return document


def write_pack(folder, files):
    """`files` is the text of the pack's one file, or texts by file name."""
    for name, text in (files if isinstance(files, dict) else {"pack.toml": files}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder
