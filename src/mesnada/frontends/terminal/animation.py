"""The few frames in which a turn is seen to happen: shots travel, blows flash, the dead fall."""

from collections.abc import Sequence

from msgspec.structs import replace

from mesnada.core.grid import Cell
from mesnada.frontends.terminal.board import Overlay
from mesnada.ui.text import Span
from mesnada.ui.views import BoardView, Cue, Token

FRAME_SECONDS = 0.035
FRAMES = 5
"""The whole animation takes under 200 ms."""
_FLIGHT_FRAMES = 2
_REMAINS = Span("%", "bold #b0504a")
_LABEL_STYLES = {
    "hit": "bold bright_white on #b02820",
    "heal": "bold bright_white on #207838",
    "miss": "white on #3a3e50",
}


class Animation:
    def __init__(self, cues: Sequence[Cue], before: BoardView | None) -> None:
        """`before` is the board as it was last drawn, which still has those who fell."""
        self._cues = cues
        self._before = before
        self._shots = [cue for cue in cues if cue.origin and cue.origin.span(cue.at) > 1]
        self._labels = _labels(cues)

    def frame(self, number: int, overlay: Overlay) -> Overlay:
        """The overlay with one frame added to it."""
        flying = bool(self._shots) and number < _FLIGHT_FRAMES
        figures = self._fallen(standing=number < FRAMES - 2)
        if flying:
            figures |= {cell: (shot, None) for cell, shot in self._in_flight(number)}
            return replace(overlay, figures=figures)
        flash = [cue.at for cue in self._cues if cue.kind == "hit" and number < FRAMES - 1]
        return replace(overlay, flash=flash, figures=figures, labels=self._labels)

    def still(self, overlay: Overlay, board: BoardView, *, with_labels: bool) -> Overlay:
        """What stays until the next key: a number shown for 200 ms could not be read.

        What has just appeared where a unit fell, such as a bomb, is left uncovered.
        """
        remains = self._fallen(standing=False)
        labels = dict(self._labels) if with_labels else {}
        for cell in [cell for cell in remains if self._has_new_ground(board, cell)]:
            del remains[cell]
            labels.pop(cell, None)
        return replace(overlay, figures=remains, labels=labels)

    def _has_new_ground(self, board: BoardView, cell: Cell) -> bool:
        before = self._before
        if not (before and cell in before.grid and cell in board.grid):
            return False
        return before.rows[cell.y][cell.x] != board.rows[cell.y][cell.x]

    def _fallen(self, *, standing: bool) -> dict[Cell, tuple[Span, Token | None]]:
        figures: dict[Cell, tuple[Span, Token | None]] = {}
        for cell in (cue.at for cue in self._cues if cue.kind == "fall"):
            if standing and self._before and cell in self._before.tokens:
                figures[cell] = self._before.figures[cell], self._before.tokens[cell]._replace(hp=0)
            else:
                figures[cell] = _REMAINS, None
        return figures

    def _in_flight(self, number: int) -> list[tuple[Cell, Span]]:
        share = (number + 1) / (_FLIGHT_FRAMES + 1)
        shots = []
        for cue in self._shots:
            assert cue.origin
            across, down = cue.at.x - cue.origin.x, cue.at.y - cue.origin.y
            cell = Cell(cue.origin.x + round(across * share), cue.origin.y + round(down * share))
            glyph = "-" if not down else "|" if not across else "*"
            shots.append((cell, Span(glyph, "bold bright_yellow")))
        return shots


def _labels(cues: Sequence[Cue]) -> dict[Cell, Span]:
    """The change of health on each cell, or a mark for a miss."""
    totals: dict[Cell, int] = {}
    for cue in cues:
        if cue.amount or cue.kind == "miss":
            change = cue.amount if cue.kind == "heal" else -cue.amount
            totals[cue.at] = totals.get(cue.at, 0) + change
    return {
        cell: Span(
            f"{total:+}" if total else "0",
            _LABEL_STYLES["hit" if total < 0 else "heal" if total else "miss"],
        )
        for cell, total in totals.items()
    }
