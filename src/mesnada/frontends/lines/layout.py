"""Laying out prompts and views as plain lines, whatever the window's size."""

from mesnada.catalog.translator import Translator
from mesnada.core.grid import column_name
from mesnada.frontends.choices import choice_rows
from mesnada.ui.prompts import Ending, Prompt
from mesnada.ui.text import Line, Lines, Span, joined, line, plain
from mesnada.ui.views import BoardView, View

_ALPHABET = 26
_WIDTH = 79
"""Where a row of short entries is broken, so that a usual terminal never splits one."""


def scene(prompt: Prompt) -> list[Line]:
    """The lines above a prompt's choices: its view, or its heading and body."""
    if prompt.view:
        return view_lines(prompt.view())
    return [*_heading(prompt.title, prompt.status), *prompt.body]


def view_lines(view: View) -> list[Line]:
    lines = _heading(view.title, view.status)
    lines += board_lines(view.board) if view.words is None else view.words
    for panel in view.panels:
        lines += [line(f"{panel.title}:", "bold"), *([Span("  "), *row] for row in panel.lines)]
    return [*lines, *view.notes]


def menu(prompt: Prompt, tr: Translator) -> list[Line]:
    listed = [choice for choice in prompt.choices if choice.listed != "never"]
    if not listed:
        return []
    if not (prompt.title or prompt.body or any(choice.note for choice in listed)):
        return _in_rows([[Span(f"[{c.number}]", "bold"), Span(f" {c.label}")] for c in listed])
    return [
        [Span(f"{choice.number:>3}. ", "bold"), *row]
        for choice, row in zip(listed, choice_rows(listed, tr), strict=True)
    ]


def ending_lines(ending: Ending) -> list[Line]:
    """What the full screen's end screen says: what decided the game, its figures and a summary."""
    figures = [[Span(f"{name}: "), Span(value, "bold")] for name, value in ending.figures]
    return [line(""), *ending.cause, *_in_rows(figures), *ending.summary]


def board_lines(board: BoardView) -> list[Line]:
    width = 2 if board.grid.width <= _ALPHABET else 3
    labels = "".join(f"{column_name(x):>{width}}" for x in range(board.grid.width))
    padded = {mark: Span(g.glyph.rjust(width), g.color) for mark, g in board.legend.items()}
    rows = [[padded[mark] for mark in row] for row in board.rows]
    for (x, y), (glyph, style) in board.figures.items():
        rows[y][x] = Span(glyph.rjust(width), style)
    numbered = ([Span(f"{number:>3}", "dim"), *row] for number, row in enumerate(rows, 1))
    return [line(f"   {labels}", "dim"), *numbered]


def _in_rows(entries: Lines) -> list[Line]:
    rows: list[Line] = []
    for entry in entries:
        if rows and len(plain(longer := joined([rows[-1], entry]))) <= _WIDTH:
            rows[-1] = longer
        else:
            rows.append(entry)
    return rows


def _heading(title: str, status: str) -> list[Line]:
    if not title:
        return []
    words = " · ".join(filter(None, (title, status))).replace(" · ", " | ")
    return [line(""), line(f"== {words} ==", "bold")]
