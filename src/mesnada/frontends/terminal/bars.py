"""The bars that every screen has: the header at the top, and the row of keys at the bottom."""

import re
from collections.abc import Iterable
from functools import lru_cache

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal.canvas import clickable, fit, text_width, width_of
from mesnada.ui.controls import Key, key_name
from mesnada.ui.text import Line, Lines, Span, joined

KEY = "bold cyan"
"""The style of a key's name."""
_HEADER = "on #261f3a"
_HEARTS = re.compile("(♥+)")


def header(title: str, status: str, width: int) -> Line:
    right = Span(f" {status} ", f"yellow {_HEADER}")
    return [*_title(title, max(0, width - text_width(right.text))), right]


@lru_cache(maxsize=8)
def _title(title: str, width: int) -> Line:
    spans = [Span(" MESNADA ", "bold reverse purple")]
    for part in _HEARTS.split(f" {title}"):
        spans.append(Span(part, f"bold {'bright_red' if _HEARTS.match(part) else ''} {_HEADER}"))
    return fit(spans, width, _HEADER)


def screen_key(tr: Translator, name: str, label_id: str) -> Key:
    """A key that a screen handles itself, so that it can be listed."""
    return Key((name,), "", tr(f"key.{label_id}"))


def key_hints(tr: Translator, keys: Iterable[Key]) -> list[Line]:
    """Each key's name and what it does. A click on either presses the key."""
    return [_hint(*entry) for entry in _entries(tr, keys)]


def key_rows(tr: Translator, keys: Iterable[Key], width: int) -> Lines:
    """As many rows as the keys take, never parting a key from what it does."""
    return _pack(_entries(tr, keys), width)


def _entries(tr: Translator, keys: Iterable[Key]) -> tuple[tuple[str, str, str], ...]:
    return tuple(
        (key_name(tr, key.shown or key.names[0]), key.label, "" if key.shown else key.names[0])
        for key in keys
        if key.label and key.names
    )


@lru_cache(maxsize=256)
def _hint(name: str, label: str, target: str) -> Line:
    return clickable([Span(name, KEY), Span(f" {label}", "bright_black")], target)


@lru_cache(maxsize=64)
def _pack(entries: tuple[tuple[str, str, str], ...], width: int) -> Lines:
    rows: list[Line] = []
    for hint in (_hint(*entry) for entry in entries):
        if rows and width_of(rows[-1]) + 2 + width_of(hint) < width:
            rows[-1] = joined([rows[-1], hint])
        else:
            rows.append([Span(" "), *hint])
    return rows
