"""The command line: one module a subcommand."""

import gc
from typing import NoReturn


def main() -> NoReturn:
    # Modules live as long as the process, so searching them for garbage only delays the game.
    gc.disable()
    from mesnada.cli.entry import run_and_exit

    gc.freeze()
    gc.enable()
    try:
        run_and_exit()
    finally:
        gc.freeze()  # Every file is closed by now, and the system takes the memory back sooner.
