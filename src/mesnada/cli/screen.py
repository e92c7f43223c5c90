"""`mesnada screen`: pressing keys on the full screen with no terminal, and printing the result."""

import re
from contextlib import closing, suppress
from pathlib import Path

import click

from mesnada.cli import common
from mesnada.cli.common import PATH, Run, echo
from mesnada.cli.help import Command
from mesnada.cli.play import Options, open_game, play_options, recorded
from mesnada.core import files
from mesnada.core.errors import FileError, Refusal
from mesnada.frontends.terminal.device import Size
from mesnada.frontends.terminal.frontend import TerminalFrontend
from mesnada.frontends.terminal.scripted import ScriptedTerminal, parse_keys
from mesnada.ui.base import Ui
from mesnada.ui.prompts import Leave

_LARGEST = Size(500, 200)


@click.command(cls=Command)
@click.option("--keys", default="", metavar="KEYS")
@click.option("--size", default="80x24", metavar="COLSxROWS", show_default=True)
@click.option("--svg", type=PATH, metavar="FILE")
@play_options
@click.pass_obj
def screen(run: Run, /, keys: str, size: str, svg: Path | None, **given: object) -> int:
    """Press keys on the full screen, with no terminal, and print the last screen as text.

    Nothing is saved unless --home is given.
    """
    options = Options(**given)  # type: ignore[arg-type]
    run.open(options.lang, options.packs, scripted=True)
    if options.plain or options.script or options.as_json or options.strict:
        raise Refusal("screen_is_not_lines")
    terminal = ScriptedTerminal(list(parse_keys(keys)), _parse_size(size))
    if options.no_color:
        terminal.color_system = None
    session, app = open_game(run, options, None, scripted=True)
    ui = Ui(session, run.tr, TerminalFrontend(terminal, run.tr))
    with closing(session), recorded(ui, app, options), suppress(Leave):
        app.run(ui)
    if svg:
        try:
            svg.write_text(terminal.svg(), encoding="utf-8")
        except OSError as error:
            raise FileError(svg, files.describe_os_error(error)) from None
    for row in terminal.text().split("\n"):
        echo(row)
    return common.OK


def _parse_size(text: str) -> Size:
    found = re.fullmatch(r"([1-9][0-9]{0,3})[x×]([1-9][0-9]{0,3})", text.strip().lower())
    if not found or int(found[1]) > _LARGEST.columns or int(found[2]) > _LARGEST.rows:
        raise Refusal("bad_window", largest=f"{_LARGEST.columns}x{_LARGEST.rows}")
    return Size(int(found[1]), int(found[2]))
