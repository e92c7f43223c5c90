"""Turning a recorded game into a scenario and a script that a tester can edit."""

from collections.abc import Iterator
from pathlib import Path

import tomli_w

from mesnada.catalog.content import Catalog
from mesnada.core import files
from mesnada.core.errors import FileError
from mesnada.core.message import message
from mesnada.core.shell import command_line
from mesnada.engine.commands import Abandon
from mesnada.replays.reading import Replay
from mesnada.replays.scripts import first_line, game_checks


def export(catalog: Catalog, replay: Replay, script: Path) -> Path:
    """Write the script, and its scenario beside it. Returns the scenario's path."""
    if replay.header.state is not None:
        raise FileError(replay.file, message("fault.no_beginning"), line=replay.line)
    scenario = script.parent / f"{script.stem}.toml"
    for path in (script, scenario):
        if path.exists() or script == scenario:
            raise FileError(path, message("fault.exists"))
    options: list[object] = ["--seed", replay.header.seed, "--scenario", scenario]
    options += [word for pack in catalog.packs for word in ("--pack", pack.folder)]
    lines = [first_line(script, options), *_script(catalog, replay), ""]
    for path, text in ((scenario, _scenario(replay)), (script, "\n".join(lines))):
        with files.file_errors(path):
            path.write_text(text, encoding="utf-8")
    return scenario


def shell_command(catalog: Catalog, replay: Replay, scenario: Path, script: Path) -> str:
    """The shell command that plays an exported game."""
    options = ["--seed", replay.header.seed, "--scenario", scenario, "--script", script]
    options += [word for pack in catalog.packs for word in ("--pack", pack.folder)]
    return command_line(["mesnada", *options, "--strict"])


def _scenario(replay: Replay) -> str:
    setup = {key: value for key, value in replay.header.setup.items() if value is not None}
    return tomli_w.dumps(setup)


def _script(catalog: Catalog, replay: Replay) -> Iterator[str]:
    match = replay.start(catalog)
    for step, _ in zip(replay.steps, replay.play(match), strict=False):
        yield f"{step.command:<24} # turn {step.turn}"
        if step.command == Abandon.verb():
            yield "yes"
    yield from game_checks(match.game.state()["game"])
