"""The command line: one module a subcommand."""

import gc
from typing import NoReturn


def main() -> NoReturn:
    # Imported modules never become garbage, so collecting during imports only slows the start.
    gc.disable()
    from mesnada.cli.entry import run_and_exit

    gc.freeze()
    gc.enable()
    try:
        run_and_exit()
    finally:
        gc.freeze()  # Skip the collection at exit: every file is already closed.
