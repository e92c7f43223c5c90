"""A progress bar on stderr, for work that may take long."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from mesnada.frontends.streams import understands_escape_codes

T = TypeVar("T")


def with_progress(results: Iterable[T], total: int, label: str) -> Iterable[T]:
    """The same results. If stderr is a terminal, it shows a bar until they end."""
    if not understands_escape_codes(sys.stderr):
        return results
    from rich.console import Console  # Slow to import.
    from rich.progress import track

    class CursorKeepingConsole(Console):
        """A hidden cursor would stay hidden after Ctrl-Z or a kill."""

        def show_cursor(self, show: bool = True) -> bool:
            return False

    bar = CursorKeepingConsole(stderr=True)
    return track(results, label, total=total, console=bar, transient=True)
