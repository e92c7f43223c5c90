"""What every screen has: the header, the list of keys, and the plea for a larger window."""

import re
from collections.abc import Iterable
from functools import lru_cache

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal.canvas import spread, width_of, wrap
from mesnada.frontends.terminal.console import SMALLEST, Size
from mesnada.ui.controls import Key
from mesnada.ui.text import Line, Lines, Span, joined, line

KEY = "bold cyan"
_HEARTS = re.compile("(♥+)")


def header(title: str, status: str, width: int) -> Line:
    left = [Span(" MESNADA ", "bold reverse purple")]
    for part in _HEARTS.split(f" {title}"):
        left.append(Span(part, "bold bright_red" if _HEARTS.match(part) else "bold"))
    return spread(left, [Span(f" {status} ", "yellow")], width)


def key_name(tr: Translator, name: str) -> str:
    return tr.find(f"key.name.{name}") or name


def key_hints(tr: Translator, keys: Iterable[Key]) -> list[Line]:
    return [
        [Span(key_name(tr, key.shown or key.names[0]), KEY), Span(f" {key.label}")]
        for key in keys
        if key.label
    ]


def key_lines(tr: Translator, keys: Iterable[Key], width: int) -> list[Line]:
    """As many lines as the keys take, never parting a key from what it does."""
    return list(_packed(tuple(map(tuple, key_hints(tr, keys))), width))


@lru_cache(maxsize=64)
def _packed(hints: tuple[tuple[Span, ...], ...], width: int) -> Lines:
    rows: list[Line] = []
    for hint in hints:
        if rows and width_of(rows[-1]) + 2 + width_of(hint) < width:
            rows[-1] = joined([rows[-1], hint])
        else:
            rows.append([Span(" "), *hint])
    return rows


def hint(tr: Translator, name: str, label_id: str) -> Key:
    """A key that a screen handles itself, for the list."""
    return Key((name,), "", tr(f"key.{label_id}"))


def plea(tr: Translator, size: Size) -> list[Line]:
    needed = f"{SMALLEST.columns}x{SMALLEST.rows}"
    return wrap([line(tr("key.enlarge", needed=needed))], size.columns)
