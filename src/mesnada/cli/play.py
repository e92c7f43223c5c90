"""`mesnada` and `mesnada play`: choosing a front end and running the game in it."""

import gc
import io
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import product
from pathlib import Path
from typing import Any

import click
from msgspec import Struct

from mesnada.cli import common
from mesnada.cli.common import PATH, SEED, F, OneOf, Run, WrongCall, content_options, echo
from mesnada.cli.help import Command
from mesnada.core import files
from mesnada.core.dice import fresh_seed
from mesnada.core.errors import FileError
from mesnada.core.message import message
from mesnada.frontends import streams
from mesnada.frontends.lines.frontend import CheckFailed, LinesFrontend
from mesnada.frontends.lines.running import run_in_lines
from mesnada.frontends.lines.script import Script
from mesnada.frontends.lines.writers import JsonWriter, TextWriter, Writer
from mesnada.play.modes import CLASSIC, MODE_IDS
from mesnada.play.scenarios import open_scenario
from mesnada.saves.files import default_home
from mesnada.session import Session
from mesnada.ui.app import App, farewell
from mesnada.ui.base import Ui
from mesnada.ui.prompts import Leave

MODE = OneOf(MODE_IDS, case_sensitive=False)

_OPTIONS = (
    click.option("--seed", type=SEED, metavar="N"),
    click.option("--name", metavar="NAME"),
    click.option("--home", type=PATH, envvar="MESNADA_HOME", metavar="DIR"),
    click.option("--classic", is_flag=True),
    click.option("--plain", is_flag=True),
    click.option("--script", type=PATH, multiple=True, metavar="FILE"),
    click.option("--strict", is_flag=True),
    click.option("--json", "as_json", is_flag=True),
    click.option("--scenario", type=PATH, metavar="FILE"),
    click.option("--record", type=PATH, metavar="FILE"),
    click.option("--record-script", type=PATH, metavar="FILE"),
    common.NO_COLOR,
)


def play_options(command: F) -> F:
    command = content_options(command)
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


class Options(Struct, frozen=True):
    """The values of the options that `play_options` adds."""

    seed: int | None
    name: str | None
    home: Path | None
    classic: bool
    plain: bool
    script: tuple[Path, ...]
    strict: bool
    as_json: bool
    scenario: Path | None
    record: Path | None
    record_script: Path | None
    no_color: bool
    lang: str | None
    packs: tuple[Path, ...]

    @property
    def scripted(self) -> bool:
        """Whether a program gives the input. If so, saves are used only with `--home`."""
        return bool(self.script or self.as_json) or not common.is_interactive()

    @property
    def is_check(self) -> bool:
        """Whether the exit status is the verdict on a script."""
        return bool(self.script or self.strict)

    @property
    def colour(self) -> bool:
        return common.wants_colour() and not self.no_color


@click.command(cls=Command)
@click.argument("mode", type=MODE)
@play_options
@click.option("--daily", is_flag=True)
@click.pass_obj
def play(run: Run, /, mode: str, daily: bool, **options: object) -> int:
    """Go straight to MODE, after the name prompt. `battle` is the same as Start."""
    if daily:
        from mesnada.modes.expedition.setup import daily_seed  # Slow, and only needed here.

        if options["seed"] is not None:
            raise WrongCall(message("cli.error.daily_with_seed"))
        options["seed"] = daily_seed()
    return run_game(run, mode, options)


def run_game(run: Run, mode: str | None, given: Mapping[str, Any]) -> int:
    options = Options(**given)
    if options.is_check:
        streams.outlive_the_reader()
    played_by_a_person = not options.scripted  # Asked now, since a closed terminal is none.
    run.may_stop = lambda: played_by_a_person
    run.open(options.lang, options.packs, scripted=options.scripted)
    with ExitStack() as stack:
        script = _open_script(stack, options.script)
        session, app = open_game(run, options, mode, scripted=options.scripted)
        stack.enter_context(closing(session))
        if not (options.scripted or options.plain or common.is_dumb_terminal()):
            return _play_full_screen(run, session, app, options)
        return _play_in_lines(run, session, app, options, script)


def open_game(
    run: Run, options: Options, mode: str | None, *, scripted: bool
) -> tuple[Session, App]:
    """The session and the app that the options ask for. The caller closes the session."""
    _refuse_to_overwrite_inputs(options)
    seed = fresh_seed() if options.seed is None else options.seed
    path = options.scenario
    app = App(
        name=options.name,
        mode=mode,
        scenario=open_scenario(run.catalog, path, seed, mode) if path else None,
        keep_language=options.lang is not None,
        may_ask_name=options.as_json or not scripted,
        classic=options.classic,
    )
    played = app.scenario.mode.id if app.scenario else mode
    if options.classic and played not in (None, CLASSIC):
        raise WrongCall(message("cli.error.classic_with_mode", mode=played))
    home = _home(options, scripted=scripted)
    run.session = Session(run.catalog, seed=seed, home=home, record=options.record)
    return run.session, app


@contextmanager
def recorded(ui: Ui, app: App, options: Options) -> Iterator[Ui]:
    """Write what is done in the block to the file of `--record-script`, however the block ends."""
    if (path := options.record_script) is None:
        yield ui
        return
    from mesnada.ui.recording import ScriptRecorder  # Most runs do without the import.

    with files.file_errors(path):
        path.open("ab").close()  # Better to learn now than after an hour's play.
    if options.record and path.samefile(options.record):
        raise FileError(path, message("script.recorded_twice"))
    arguments: list[object] = ["play", app.mode] if app.mode else []
    arguments += ["--classic"] if app.classic else []
    values = [("--seed", ui.session.seed), ("--name", app.name), ("--lang", options.lang)]
    for option, value in [*values, ("--scenario", options.scenario)]:
        arguments += [] if value is None else [option, value]
    arguments += [word for pack in options.packs for word in ("--pack", pack)]
    with closing(ScriptRecorder(ui, path, arguments)):
        yield ui


def _open_script(stack: ExitStack, paths: Sequence[Path]) -> Script:
    """The files as one script. With none, it is the standard input."""
    if not paths:
        return Script("<stdin>", sys.stdin.buffer if sys.stdin else io.BytesIO())  # type: ignore[arg-type]
    first, *others = [(str(path), stack.enter_context(files.open_to_read(path))) for path in paths]
    script = Script(*first)
    for name, source in others:
        script.append(name, source)
    return script


def _home(options: Options, *, scripted: bool) -> Path | None:
    if options.home:
        # No shell expands the `~` in `--home=~/saves`, or in a quoted MESNADA_HOME.
        return Path(os.path.expanduser(options.home))  # noqa: PTH111 (it never raises)
    return None if scripted or options.scenario or options.record_script else default_home()


def _refuse_to_overwrite_inputs(options: Options) -> None:
    outputs = filter(None, (options.record, options.record_script))
    for output, source in product(outputs, filter(None, (*options.script, options.scenario))):
        with suppress(OSError):
            if source.samefile(output):
                raise FileError(output, message("fault.would_overwrite"))


def _play_in_lines(run: Run, session: Session, app: App, options: Options, script: Script) -> int:
    def colour_now() -> bool:
        """Any player may turn out to use a screen reader, so colour waits for the profile."""
        return session.signed_in and not session.profile.options.screen_reader

    writer: Writer
    if options.as_json:
        writer = JsonWriter(sys.stdout, session.state)
    else:
        echo = not (script.interactive and sys.stdout.isatty())
        writer = TextWriter(sys.stdout, echo=echo, colour=options.colour, may_colour=colour_now)
    frontend = LinesFrontend(script, writer, run.tr, session.state, strict=options.strict)
    if isinstance(writer, JsonWriter):
        frontend.on_failure = writer.failure
    read_to_end = options.strict and not options.as_json
    from_files = bool(options.script) and all(path.is_file() for path in options.script)
    if options.scripted:
        run.may_stop = lambda: not options.is_check and frontend.is_idle
    try:
        with recorded(Ui(session, run.tr, frontend), app, options) as ui:
            run_in_lines(app, ui, frontend, read_to_end=read_to_end, from_files=from_files)
    except CheckFailed as failure:
        common.print_error(run.explain(failure))
        return common.CHECK_FAILED
    return common.OK


def _play_full_screen(run: Run, session: Session, app: App, options: Options) -> int:
    # Imported here because questionary and rich are slow to load.
    from mesnada.frontends.terminal.console import Console
    from mesnada.frontends.terminal.frontend import TerminalFrontend

    gc.freeze()  # Keep those libraries out of garbage collections, which would delay keys.
    with Console(colour=options.colour) as terminal:
        ui = Ui(session, run.tr, TerminalFrontend(terminal, run.tr))
        with recorded(ui, app, options), suppress(Leave, KeyboardInterrupt):
            app.run(ui)
    session.close()
    with suppress(OSError):  # The terminal may be gone.
        for text in [*map(run.tr.format, session.warnings), farewell(ui)]:
            echo(text)
    return common.OK
