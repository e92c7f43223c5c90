"""The parts of any script that the program writes: its first line, and its `expect` lines."""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from mesnada.core.shell import command_line
from mesnada.core.text import printable


def first_line(script: Path, arguments: Iterable[object]) -> str:
    """The command that runs a script from its own folder. The pytest plugin reads it too."""
    words = [_seen_from(script.parent, a) if isinstance(a, Path) else str(a) for a in arguments]
    command = command_line(["mesnada", *words, "--script", script.name, "--strict"])
    return printable(f"# {command}")


def game_checks(game: dict[str, Any]) -> Iterator[str]:
    """The lines that hold a game to this state."""
    yield f"expect game.turn == {game['turn']}"
    yield f"expect game.outcome == {game['outcome'] or 'null'}"
    yield f"expect game.units.count == {len(game['units'])}"
    for index, unit in enumerate(game["units"]):
        yield f"expect game.units.{index}.at == {unit['at'] or 'null'}"
        yield f"expect game.units.{index}.hp == {unit['hp']}"


def profile_checks(profile: dict[str, Any]) -> Iterator[str]:
    yield f"expect profile.gold == {profile['gold']}"
    yield f"expect profile.items == {json.dumps(profile['items'])}"
    yield f"expect profile.heroes.count == {len(profile['heroes'])}"


def _seen_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # It is on another drive.
        return path.resolve().as_posix()
