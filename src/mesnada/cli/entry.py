"""Where the program starts, and where every way of ending becomes an exit status."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

import mesnada
from mesnada.cli.common import OK, WRONG_CALL, Run, complain
from mesnada.cli.play import play_options, run_game
from mesnada.core.errors import MesnadaError
from mesnada.core.text import printable
from mesnada.frontends.encoding import fold_what_does_not_fit

_SUBCOMMANDS = ("play", "board", "simulate", "replay", "grade", "content")

_EXAMPLES = """\b
Examples:
  mesnada                                  play, from the name prompt
  mesnada --lang es                        play in Spanish
  mesnada --seed 7 --script moves.txt      run a script; `expect` lines check the state
  mesnada grade                            check the assignment's requirements
  mesnada simulate battle --games 200      let a bot play

Exit status: 0 for a normal end, 1 for a failed check, 2 for a wrong call or an unusable file.
"""


class _Subcommands(click.Group):
    """Imports a subcommand only to run it, and takes its options on either side of its name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _SUBCOMMANDS:
            return None
        command: click.Command = getattr(import_module(f"mesnada.cli.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = (param for param in self.params if isinstance(param, click.Option))
        valued = {name for option in options if not option.is_flag for name in option.opts}
        index = 0
        while index < len(args) and args[index].startswith("-"):
            index += 2 if args[index] in valued else 1
        if index < len(args) and not ctx.resilient_parsing:
            # Options given first move to just after the subcommand's whole name.
            after = index + 1 + (args[index] == "content" and not _option_at(args, index + 1))
            args = [*args[index:after], *args[:index], *args[after:]]
        return super().parse_args(ctx, args)


def _option_at(args: Sequence[str], index: int) -> bool:
    return index >= len(args) or args[index].startswith("-")


@click.group(
    cls=_Subcommands,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(mesnada.__version__, message="%(prog)s %(version)s")
@play_options
@click.pass_context
def program(ctx: click.Context, /, **options: object) -> int:
    """Mesnada, a turn-based ASCII roguelike. With no command, it opens the game."""
    return OK if ctx.invoked_subcommand else run_game(ctx.obj, None, options)


def execute(arguments: Sequence[str]) -> int:
    run = Run()
    try:
        status = program.main(list(arguments), "mesnada", standalone_mode=False, obj=run)
        with suppress(BrokenPipeError):  # A failed check stays failed, whoever is still reading.
            sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        complain(error.format_message())
        return WRONG_CALL
    except click.ClickException as error:
        complain(f"mesnada: {printable(error.format_message())}")
        return WRONG_CALL
    except MesnadaError as error:
        complain(f"mesnada: {run.explain(error)}")
        return WRONG_CALL
    except (click.Abort, KeyboardInterrupt, SystemExit, BrokenPipeError):
        # click turns a broken pipe into status 1, but a reader who has seen enough is no failure.
        return OK
    except Exception as error:
        return run.report_crash(error)
    return int(status or OK)


def run_and_exit() -> NoReturn:
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # As `nohup` leaves it.
            signal.signal(number, _leave)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # Started with it closed.
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
        fold_what_does_not_fit(getattr(sys, name))
    status = execute(sys.argv[1:])
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes again on its way out, and would complain of the closed pipe.
        with suppress(OSError):
            os.dup2(
                os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno() if sys.__stdout__ else 1
            )
    sys.exit(status)


def _leave(number: int, frame: object) -> NoReturn:
    """Unwinds like any exit, so the game is saved and the terminal restored."""
    signal.signal(number, signal.SIG_IGN)  # A second one must not cut that short.
    raise SystemExit(OK)
