"""The report that an unexpected exception leaves behind."""

import platform
import shlex
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

import mesnada
from mesnada.session import Session


def write_report(error: Exception, session: Session | None) -> Path | None:
    """Into the home if there is one, or else among the temporary files."""
    text = "\n".join(_report(error, session)).encode(errors="replace")
    folders = [session.home / "reports"] if session and session.home else []
    for folder in [*folders, None]:
        with suppress(OSError):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            naming = {"prefix": "mesnada-crash-", "suffix": ".txt", "dir": folder}
            with tempfile.NamedTemporaryFile(delete=False, **naming) as file:  # type: ignore[call-overload]
                file.write(text)
            return Path(file.name)
    return None


def _report(error: Exception, session: Session | None) -> Iterator[str]:
    yield f"Mesnada {mesnada.__version__}, Python {platform.python_version()}, {sys.platform}"
    yield f"called as: mesnada {shlex.join(sys.argv[1:])}"
    if session and (match := session.match):
        yield f"mode: {match.mode.id}\nseed: {match.game.dice.seed}\nturn: {match.game.turn}"
        if match.setup:
            yield f"set-up: {msgspec.json.encode(match.setup).decode()}"
        yield "commands:"
        yield from (f"  {command}" for command in match.commands)
        if session.save_manager and not match.setup:
            # A resumed game's earlier commands are only in its journal, which the next replaces.
            with suppress(OSError):
                yield f"replay:\n{session.save_manager.files.journal.read_text('utf-8', 'replace')}"
    elif session:
        yield f"seed: {session.seed}"
    yield ""
    yield "".join(traceback.format_exception(error))
