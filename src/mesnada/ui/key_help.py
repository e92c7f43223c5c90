"""The help on keys and mouse, written from the keymap so that it is always true."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from mesnada.core.grid import SIDES
from mesnada.core.message import Noun
from mesnada.ui.base import Ui
from mesnada.ui.controls import key_name
from mesnada.ui.keymap import SHARED, actions_of, short_name
from mesnada.ui.rebinding import action_noun
from mesnada.ui.text import Line, Lines, Span, line

Row = tuple[str, str]
"""Some keys, and what they do."""

_WIDTH = 76
"""The room for a page's text in a window of 80 columns."""
_KEY = "bold cyan"
_GAP = "  "
_BORROWED = {"expedition": ("battle",)}
"""Modes that also show other modes' boards."""
_WITHOUT_MARKS = ("floor",)
"""The floor's rules explain its own marks of danger."""


def controls_help(ui: Ui, mode_id: str) -> Lines:
    """A table of the mode's keys, and notes on the mouse, the keypad and the marks of danger."""
    own = _rows(ui, actions_of(mode_id))
    shared = _rows(ui, (action for action in actions_of(SHARED) if action not in SIDES))
    pause = key_name(ui.tr, "escape"), ui.tr("help.pause")
    lines = _two_columns([*_step_rows(ui, mode_id), *own, *shared, pause])
    for group in _BORROWED.get(mode_id, ()):
        lines += [(), line(ui.tr.format(Noun("menu", group)), "bold")]
        lines += _two_columns(_rows(ui, actions_of(group)))
    return [*lines, (), *_notes(ui, mode_id)]


def key_placeholders(ui: Ui, mode_id: str) -> dict[str, object]:
    """The values that let a mode's texts name a key, as `{attack}` does for `battle.attack`."""
    return {
        short_name(action): key_name(ui.tr, ui.keymap[action][0])
        for group in (SHARED, *_BORROWED.get(mode_id, ()), mode_id)
        for action in actions_of(group)
    }


def key_list(ui: Ui, keys: Iterable[str]) -> str:
    return ", ".join(key_name(ui.tr, key) for key in keys)


def _rows(ui: Ui, actions: Iterable[str]) -> list[Row]:
    return [(key_list(ui, ui.keymap[each]), ui.tr.format(action_noun(each))) for each in actions]


def _step_rows(ui: Ui, mode_id: str) -> list[Row]:
    if not ui.keymap.has_default_steps:
        return _rows(ui, SIDES)
    label = ui.tr.find(f"controls.{mode_id}.steps") or ui.tr("controls.steps")
    return [(ui.tr("help.default_steps"), label)]


def _notes(ui: Ui, mode_id: str) -> list[Line]:
    tr, mouse = ui.tr, "on" if ui.frontend.settings.mouse else "off"
    rows = [
        (tr("help.mouse.title"), tr(f"help.mouse.{mouse}")),
        (tr("help.keypad.title"), tr("help.keypad.text")),
    ]
    if mode_id not in _WITHOUT_MARKS:
        text = tr.find(f"help.{mode_id}.marks") or tr("help.marks.text")
        rows.append((tr("help.marks.title"), text))
    return _aligned(rows)


def _two_columns(rows: Sequence[Row]) -> list[Line]:
    """The rows side by side, or in one column where that would be too wide."""
    half = (len(rows) + 1) // 2
    left, right = _aligned(rows[:half]), _aligned(rows[half:])
    start = max(map(_width, left), default=0) + len(_GAP)
    if start + max(map(_width, right), default=0) > _WIDTH:
        return _aligned(rows)
    return [
        [*first, Span(" " * (start - _width(first))), *second]
        for first, second in zip_longest(left, right, fillvalue=())
    ]


def _aligned(rows: Sequence[Row]) -> list[Line]:
    width = max((len(keys) for keys, _ in rows), default=0)
    return [[Span(keys.ljust(width), _KEY), Span(_GAP + label)] for keys, label in rows]


def _width(spans: Line) -> int:
    return sum(len(span.text) for span in spans)
