"""The command line: one module a subcommand."""

from mesnada.cli.entry import main

__all__ = ["main"]
