"""What a front end draws for a game: a board, panels and a log."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct, field

from mesnada.catalog.content import DrawnSpec
from mesnada.core.grid import Cell, Grid, Region
from mesnada.engine.terrain import Terrain
from mesnada.ui.text import Line, Lines, Span


def figure(spec: DrawnSpec) -> Span:
    """The bold glyph of a unit or an object."""
    return Span(spec.glyph, f"bold {spec.color}")


class BoardView(Struct, kw_only=True):
    grid: Grid
    rows: Sequence[str]
    """One character a cell, a key of `legend`."""
    legend: Mapping[str, Span]
    """How to draw each mark."""
    focus: Cell
    """What the window follows when the board does not fit."""
    figures: Mapping[Cell, Span] = field(default_factory=dict)
    foes: Sequence[Cell] = ()
    """Figures to point at from the edge while they are out of the window."""
    threatened: Region = 0
    deadly: Region = 0
    faded: Region = 0
    """Remembered, but not in sight."""
    dense: bool = False
    """Whether one column a cell is better than scrolling."""

    @classmethod
    def of(cls, terrain: Terrain, focus: Cell) -> "BoardView":
        legend = {mark: Span(tile.glyph, tile.color) for mark, tile in terrain.legend.items()}
        return cls(grid=terrain.grid, rows=terrain.rows, legend=legend, focus=focus)


class Panel(NamedTuple):
    title: str
    lines: Lines


class View(Struct, kw_only=True):
    title: str
    status: str
    board: BoardView
    panels: Sequence[Panel] = ()
    panel_width: int = 46
    """The columns that the panels need, frame included."""
    notes: Lines = ()
    """What the full screen shows by marks and aiming, and plain text must spell out."""
    words: Lines | None = None
    """The board described in words, for a screen reader. It replaces the map in plain text."""
    log: Sequence[Line] | None = None
    fresh: int = 0
    """How many of the log's lines are about the last turn, and so must be shown."""
