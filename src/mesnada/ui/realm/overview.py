"""The whole realm in a few rows, since the map's window shows only a part of it."""

from itertools import groupby

from mesnada.core.grid import Cell
from mesnada.modes.realm.pieces import Piece
from mesnada.modes.realm.state import Kingdom
from mesnada.ui.text import Line, Span
from mesnada.ui.views import BoardView, Ground

_UNEXPLORED = "on #15161f"
_PROMINENCE = ("troops", "disguised", "buildings", "enemies", "lairs")
"""Of the pieces that share a character, the one latest in this list is shown."""


def overview(kingdom: Kingdom, board: BoardView, width: int) -> list[Line]:
    """The board in at most `width` columns, with the place of its focus in reverse video."""
    grid = board.grid
    across = -(-grid.width // width)
    down = 2 * across  # A character is twice as tall as it is wide.
    inks = {mark: _ink(ground) for mark, ground in board.legend.items()}
    rows = [[inks[mark] for mark in row[::across]] for row in _sampled_rows(board, down)]
    pieces = sorted((kingdom.at[cell] for cell in board.tokens), key=_prominence)
    others = [cell for cell in board.figures if cell not in board.tokens]
    for x, y in (*others, *(piece.at for piece in pieces), kingdom.castle.at):
        if glyph := board.figures.get(Cell(x, y)):
            style = glyph.style.replace(" reverse", "")
            rows[y // down][x // across] = Span(glyph.text, f"{style} {_UNEXPLORED}")
    text, style = rows[board.focus.y // down][board.focus.x // across]
    rows[board.focus.y // down][board.focus.x // across] = Span(text, f"{style} reverse")
    return [_merged(row) for row in rows]


def _sampled_rows(board: BoardView, down: int) -> list[str]:
    """The middle row of each band of `down` rows."""
    last = board.grid.height - 1
    return [board.rows[min(last, y + down // 2)] for y in range(0, last + 1, down)]


def _ink(ground: Ground) -> Span:
    if ground.glyph == " ":
        return Span(" ", _UNEXPLORED)
    color = "bright_black" if ground.texture == "sparse" else ground.color
    return Span(ground.glyph, f"{color} on {ground.background or 'black'}")


def _prominence(piece: Piece) -> int:
    return _PROMINENCE.index(piece.layer)


def _merged(row: list[Span]) -> Line:
    runs = groupby(row, key=lambda span: span.style)
    return [Span("".join(span.text for span in run), style) for style, run in runs]
