"""Running the real command line in this process, with its streams captured."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from mesnada.cli.entry import execute

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "mesnada")
"""For the few tests that need a process of their own."""


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def of_type(self, kind):
        return [each for each in self.objects if each["type"] == kind]

    @property
    def state(self):
        return self.objects[-1]["state"]

    @property
    def prompts(self):
        return [prompt["id"] for prompt in self.of_type("prompt")]

    @property
    def errors(self):
        return [error["code"] for error in self.of_type("error")]


def mesnada(*arguments, lines=""):
    """`lines` is text, bytes, or a list of answers."""
    text = "".join(f"{line}\n" for line in lines) if isinstance(lines, list | tuple) else lines
    stdin = io.TextIOWrapper(io.BytesIO(text if isinstance(text, bytes) else text.encode()))
    out, err = io.StringIO(), io.StringIO()
    with mock.patch.object(sys, "stdin", stdin), redirect_stdout(out), redirect_stderr(err):
        status = execute([str(argument) for argument in arguments])
    return Result(status, out.getvalue(), err.getvalue())


def screen(keys, *options, size="80x24"):
    """The text of the full screen after some keys, with no terminal."""
    result = mesnada("screen", "--keys", keys, "--size", size, *options)
    assert result.status == 0, result.err
    return result.out
