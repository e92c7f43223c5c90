"""Writing a crash report after an unexpected exception."""

import os
import platform
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

import mesnada
from mesnada.core.shell import command_line
from mesnada.session import Session


def write_report(error: Exception, session: Session | None) -> Path | None:
    """Write the report in the save folder, or else the temporary one. None if both fail."""
    text = "\n".join(_report_lines(error, session)).encode(errors="replace")
    folders = [session.home / "reports"] if session and session.home else []
    for folder in [*folders, None]:
        with suppress(OSError):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            handle, name = tempfile.mkstemp(prefix="mesnada-crash-", suffix=".txt", dir=folder)
            with os.fdopen(handle, "wb") as file:
                file.write(text)
            return Path(name)
    return None


def _report_lines(error: Exception, session: Session | None) -> Iterator[str]:
    yield f"Mesnada {mesnada.__version__}, Python {platform.python_version()}, {sys.platform}"
    yield f"called as: mesnada {command_line(sys.argv[1:])}"
    if session and (match := session.match):
        yield f"mode: {match.mode.id}\nseed: {match.game.dice.seed}\nturn: {match.game.turn}"
        if match.setup:
            yield f"set-up: {msgspec.json.encode(match.setup).decode()}"
        yield "commands:"
        yield from (f"  {command}" for command in match.commands)
        if session.save_manager and not match.setup:
            # A resumed game's earlier commands are only in its journal, which a new game erases.
            with suppress(OSError):
                yield f"replay:\n{session.save_manager.files.journal.read_text('utf-8', 'replace')}"
    elif session:
        yield f"seed: {session.seed}"
    yield ""
    yield "".join(traceback.format_exception(error))
