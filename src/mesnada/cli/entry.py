"""The top-level command: runs a subcommand and turns errors and signals into exit statuses."""

import errno
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

import mesnada
from mesnada.cli.common import OK, USAGE_ERROR, Run, WrongCall, print_error
from mesnada.cli.help import Group
from mesnada.cli.play import play_options, run_game
from mesnada.core.errors import MesnadaError
from mesnada.core.text import printable
from mesnada.frontends import signals, streams
from mesnada.frontends.signals import Signalled

_SUBCOMMANDS = ("play", "board", "simulate", "replay", "screen", "grade", "content")
_CHECKS = ("simulate", "grade", "content")
_TERMINAL_CLOSED = (errno.EIO, errno.ENXIO)


class _Subcommands(Group):
    """Imports each subcommand on demand."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _SUBCOMMANDS:
            return None
        command: click.Command = getattr(import_module(f"mesnada.cli.{cmd_name}"), cmd_name)
        return command


@click.group(
    "mesnada",
    cls=_Subcommands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(mesnada.__version__, message="%(prog)s %(version)s")
@play_options
@click.pass_context
def program(ctx: click.Context, /, **options: object) -> int:
    """Open the game, unless a subcommand follows."""
    if ctx.invoked_subcommand in _CHECKS:
        streams.outlive_the_reader()
    return OK if ctx.invoked_subcommand else run_game(ctx.obj, None, options)


def execute(arguments: Sequence[str]) -> int:
    run = Run(arguments)
    at_terminal = sys.stdout.isatty()  # Once it is closed, a terminal no longer says so.
    try:
        status = program.main(list(arguments), "mesnada", standalone_mode=False, obj=run)
        with suppress(BrokenPipeError):  # Keep the status even if the reader has gone.
            sys.stdout.flush()
    except MesnadaError as error:
        if isinstance(error, WrongCall):
            run.open_unparsed()
        print_error(f"mesnada: {run.explain(error)}")
        return USAGE_ERROR
    except click.ClickException as error:  # One that `Command` has no wording for.
        print_error(f"mesnada: {printable(error.format_message())}")
        return USAGE_ERROR
    except Signalled as signalled:
        return _status_after(signalled, run)
    except (click.Abort, KeyboardInterrupt):  # Only if the caller has not caught the signals.
        return _status_after(Signalled(signal.SIGINT), run)
    except (SystemExit, BrokenPipeError):
        # click turns a broken pipe into status 1, but piping into `head` is not a failure.
        return OK
    except Exception as error:
        if at_terminal and _is_hang_up(error):
            return _status_after(Signalled(signals.HANG_UP), run)
        return run.report_crash(error)
    return int(status or OK)


def run_and_exit() -> NoReturn:
    status = None
    with streams.standard_streams():
        try:
            signals.catch_ending_signals()
            status = execute(sys.argv[1:])
            streams.flush_or_discard_output()
            signals.ignore_ending_signals()
        except Signalled as late:  # A closing terminal's may come after its first failed write.
            status = late.status if status is None else status
            streams.flush_or_discard_output()
            signals.ignore_ending_signals()
    sys.exit(status)


def _status_after(signalled: Signalled, run: Run) -> int:
    return OK if signalled.is_request and run.may_stop() else signalled.status


def _is_hang_up(error: Exception) -> bool:
    return isinstance(error, OSError) and error.filename is None and error.errno in _TERMINAL_CLOSED
