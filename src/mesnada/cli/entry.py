"""The top-level command: runs a subcommand and turns errors and signals into exit statuses."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

import mesnada
from mesnada.cli.common import OK, USAGE_ERROR, Run, print_error
from mesnada.cli.play import play_options, run_game
from mesnada.core.errors import MesnadaError
from mesnada.core.text import printable
from mesnada.frontends.encoding import transliterate_on_error

_SUBCOMMANDS = ("play", "board", "simulate", "replay", "screen", "grade", "content")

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
    """Imports each subcommand on demand, and accepts its options before or after its name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _SUBCOMMANDS:
            return None
        command: click.Command = getattr(import_module(f"mesnada.cli.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = (param for param in self.params if isinstance(param, click.Option))
        take_a_value = {name for option in options if not option.is_flag for name in option.opts}
        index = 0
        while index < len(args) and args[index].startswith("-"):
            index += 2 if args[index] in take_a_value else 1
        if index < len(args) and not ctx.resilient_parsing:
            # Options given first move to just after the subcommand's whole name.
            after = index + 1
            if args[index] == "content" and after < len(args) and not args[after].startswith("-"):
                after += 1
            args = [*args[index:after], *args[:index], *args[after:]]
        return super().parse_args(ctx, args)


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
        with suppress(BrokenPipeError):  # Keep the status even if the reader has gone.
            sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        print_error(error.format_message())
        return USAGE_ERROR
    except click.ClickException as error:
        print_error(f"mesnada: {printable(error.format_message())}")
        return USAGE_ERROR
    except MesnadaError as error:
        print_error(f"mesnada: {run.explain(error)}")
        return USAGE_ERROR
    except (click.Abort, KeyboardInterrupt, SystemExit, BrokenPipeError):
        # click turns a broken pipe into status 1, but piping into `head` is not a failure.
        return OK
    except Exception as error:
        return run.report_crash(error)
    return int(status or OK)


def run_and_exit() -> NoReturn:
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # As `nohup` leaves it.
            signal.signal(number, _exit_on_signal)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # Started with it closed.
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
        transliterate_on_error(getattr(sys, name))
    status = execute(sys.argv[1:])
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes again on its way out, and would complain of the closed pipe.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(status)


def _exit_on_signal(number: int, frame: object) -> NoReturn:
    """Exit by raising, so that the game is saved and the terminal restored."""
    signal.signal(number, signal.SIG_IGN)  # A second signal must not interrupt the cleanup.
    raise SystemExit(OK)
