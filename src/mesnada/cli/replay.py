"""`mesnada replay`: watching a recording, checking it, or turning it into a script."""

import io
import sys
from contextlib import suppress
from pathlib import Path

import click

from mesnada.cli import common
from mesnada.cli.common import PATH, BoundedInt, Run, content_options, echo
from mesnada.cli.help import Command
from mesnada.core.errors import FileError, Invalid
from mesnada.core.message import Message, message
from mesnada.frontends import streams
from mesnada.frontends.lines.frontend import LinesFrontend
from mesnada.frontends.lines.layout import view_lines
from mesnada.frontends.lines.script import Script
from mesnada.frontends.lines.writers import TextWriter
from mesnada.replays.reading import Diverged, Replay, read_replays
from mesnada.ui.game.replay_player import ReplayPlayer
from mesnada.ui.prompts import Leave, Notice
from mesnada.ui.text import line


@click.command(cls=Command)
@click.argument("file", type=PATH)
@click.option("--verify", is_flag=True)
@click.option("--to-script", type=PATH, metavar="FILE")
@click.option("--game", type=BoundedInt(1, 1_000_000), metavar="N")
@click.option("--speed", type=BoundedInt(1, 32), default=2, metavar="N", show_default=True)
@click.option("--plain", is_flag=True)
@common.NO_COLOR
@content_options
@click.pass_obj
def replay(
    run: Run,
    file: Path,
    verify: bool,
    to_script: Path | None,
    game: int | None,
    speed: int,
    plain: bool,
    no_color: bool,
    lang: str | None,
    packs: tuple[Path, ...],
) -> int:
    """Watch the games that --record wrote to FILE."""
    run.open(lang, packs)
    replays = read_replays(file)
    if game is not None:
        if game > len(replays):
            raise Invalid("--game", message("fault.too_high", bound=len(replays), got=game))
        replays = [replays[game - 1]]
    if verify:
        streams.outlive_the_reader()
        status = _verify(run, replays)
        if status != common.OK or not to_script:
            return status
    colour = common.wants_colour() and not no_color
    try:
        if to_script:
            _export(run, replays, to_script)
        elif plain or not common.is_interactive() or common.is_dumb_terminal():
            _print(run, replays, colour)
        else:
            _watch(run, replays, colour, speed)
    except Diverged as divergence:
        raise FileError(file, divergence.reason) from None
    return common.OK


def _verify(run: Run, replays: list[Replay]) -> int:
    status = common.OK
    for recorded in replays:
        faults = recorded.verify(run.catalog)
        for fault in faults:
            common.print_error(_with_location(run, recorded, fault))
            status = common.CHECK_FAILED
        if not faults and (ending := recorded.ending):
            outcome = message(f"replay.outcome.{ending.end or 'unfinished'}")
            values = {"commands": len(recorded.steps), "turn": ending.turn, "outcome": outcome}
            echo(_with_location(run, recorded, Message("replay.holds", values)))
    return status


def _with_location(run: Run, recorded: Replay, cause: Message) -> str:
    return run.explain(FileError(recorded.file, cause, line=recorded.line))


def _export(run: Run, replays: list[Replay], script: Path) -> None:
    from mesnada.replays import exporting  # Nothing else needs a TOML writer.

    if len(replays) > 1:
        raise FileError(replays[0].file, message("replay.which_game", games=len(replays)))
    scenario = exporting.export(run.catalog, replays[0], script)
    echo(run.tr("replay.exported", script=script, scenario=scenario))
    echo(f"  {exporting.shell_command(run.catalog, replays[0], scenario, script)}")


def _print(run: Run, replays: list[Replay], colour: bool) -> None:
    writer = TextWriter(sys.stdout, echo=False, colour=colour)
    frontend = LinesFrontend(Script("", io.BytesIO()), writer, run.tr, dict)
    for recorded in replays:
        player = ReplayPlayer(recorded, run.catalog, run.tr, frontend)
        writer.notice(Notice("board", view_lines(player.view())))
        for step in recorded.steps:
            if not player.over:
                writer.notice(Notice("command", [line(f"> {step.command}", "bold")]))
                player.seek(player.position + 1)
                writer.notice(Notice("board", view_lines(player.view())))
        player.seek(player.length)
        for fault in player.faults:
            echo(_with_location(run, recorded, fault))


def _watch(run: Run, replays: list[Replay], colour: bool, speed: int) -> None:
    from mesnada.frontends.terminal.console import Console
    from mesnada.frontends.terminal.frontend import TerminalFrontend
    from mesnada.frontends.terminal.replay_viewer import watch_replay

    run.may_stop = lambda: True
    with Console(colour=colour) as terminal, suppress(Leave):
        frontend = TerminalFrontend(terminal, run.tr)
        frontend.settings.animations = False
        for recorded in replays:
            player = ReplayPlayer(recorded, run.catalog, run.tr, frontend)
            if not watch_replay(frontend, player, speed):
                return
