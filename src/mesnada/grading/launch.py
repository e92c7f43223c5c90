"""Starting the installed program in a process of its own, as a player would, and leaving it."""

import os
import select
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

import mesnada
from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.core.message import Noun

_NAME = "Ximena"
_FULL_SCREEN = "\x1b[?1049h"
_PATIENCE = 60
"""In seconds. It is generous because a busy machine must not fail the check."""


class Step(NamedTuple):
    awaited: str
    typed: str


class Launch(NamedTuple):
    reached: list[str]
    """The ids of the prompts that appeared."""
    status: int | None
    """`None` if the program did not end by itself."""


def launch(catalog: Catalog) -> Launch:
    """Give a name, and choose the exit. Where there are no pseudo-terminals, pipes are used."""
    tr = Translator(catalog)
    steps = {
        "name": Step(tr("title.ask_name"), f"{_NAME}\r"),
        "main": Step(tr.format(Noun("menu", "inventory"), "Plain"), "0"),
    }
    packs = [f"--pack={pack.folder.resolve()}" for pack in catalog.packs]
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-P", "-m", "mesnada", f"--home={home}", "--lang=en", *packs]
        return _in_terminal(command, steps) or _in_pipes(command, steps)


def _environment() -> dict[str, str]:
    """This process's, for the very copy of the game that it runs."""
    folders = [str(Path(mesnada.__file__).parents[1]), os.environ.get("PYTHONPATH", "")]
    path = os.pathsep.join(filter(None, folders))
    return {**os.environ, "PYTHONPATH": path, "PYTHONIOENCODING": "utf-8", "TERM": "xterm-256color"}


def _in_pipes(command: Sequence[str], steps: dict[str, Step]) -> Launch:
    typed = "".join(f"{step.typed.strip()}\n" for step in steps.values()).encode()
    try:
        ended = subprocess.run(
            command, input=typed, capture_output=True, env=_environment(), timeout=_PATIENCE
        )
    except subprocess.TimeoutExpired:
        return Launch([], None)
    reached = [name for name, step in steps.items() if step.awaited.encode() in ended.stdout]
    return Launch(reached, ended.returncode)


def _in_terminal(command: Sequence[str], steps: dict[str, Step]) -> Launch | None:
    if sys.platform == "win32":
        return None
    else:  # noqa: RET505 (mypy skips only a branch for another platform)
        try:
            ours, theirs = os.openpty()
        except OSError:
            return None
        with ExitStack() as stack:
            stack.callback(os.close, ours)
            with open(theirs, "r+b", buffering=0) as terminal:  # noqa: PTH123 (not a path)
                # In a session of its own, a Ctrl-C meant for the grader cannot end it first.
                game = subprocess.Popen(
                    command,
                    stdin=terminal,
                    stdout=terminal,
                    stderr=terminal,
                    env=_environment(),
                    start_new_session=True,
                )
            stack.enter_context(game)
            stack.callback(game.kill)
            return _converse(game, ours, steps)


def _converse(game: "subprocess.Popen[bytes]", terminal: int, steps: dict[str, Step]) -> Launch:
    reached: list[str] = []
    output, status = b"", None
    with suppress(OSError):  # Linux reports the end of a terminal's output as an error.
        while select.select([terminal], [], [], _PATIENCE)[0] and (more := os.read(terminal, 4096)):
            output += more
            for name, step in list(steps.items())[len(reached) :][:1]:
                if _FULL_SCREEN.encode() in output and step.awaited.encode() in output:
                    reached.append(name)
                    os.write(terminal, step.typed.encode())
    with suppress(subprocess.TimeoutExpired):
        status = game.wait(_PATIENCE)
    return Launch(reached, status)
