"""Printing a table to stdout."""

import sys
from collections.abc import Sequence

from mesnada.cli import common
from mesnada.frontends.encoding import is_unicode

_PIPED_WIDTH = 100


def print_table(
    title: str, headings: Sequence[str], rows: Sequence[Sequence[str]], *, numeric: bool = False
) -> None:
    """Print a table. With `numeric`, every column but the first is aligned right."""
    from rich import box  # Imported here because rich is slow to load.
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    frame = box.SIMPLE_HEAD if is_unicode(sys.stdout) else box.ASCII
    table = Table(title=Text(title, "bold"), title_justify="left", box=frame)
    for index, heading in enumerate(headings):
        justify = "right" if numeric and index else "left"
        table.add_column(Text(heading), justify=justify, overflow="fold")  # type: ignore[arg-type]
    for row in rows:
        table.add_row(*map(Text, row))
    width = None if sys.stdout.isatty() else _PIPED_WIDTH
    console = Console(width=width, color_system="standard" if common.wants_colour() else None)
    with console.capture() as captured:  # On a closed pipe, rich would exit with status 1.
        console.print(table)
    sys.stdout.write("".join(f"{row.rstrip()}\n" for row in captured.get().splitlines()))
