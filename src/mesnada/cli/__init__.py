"""The command line: one module a subcommand."""

import gc
import signal
from typing import NoReturn


def main() -> NoReturn:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # No traceback for Ctrl-C during the imports.
    # Imported modules never become garbage, so collecting during imports only slows the start.
    gc.disable()
    from mesnada.cli.entry import run_and_exit

    gc.freeze()
    gc.enable()
    try:
        run_and_exit()
    finally:
        gc.freeze()  # Skip the collection at exit: every file is already closed.
