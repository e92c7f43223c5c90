"""What a front end draws for a game: a board, panels and a log."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct, field

from mesnada.catalog.content import DrawnSpec
from mesnada.catalog.fields import Texture
from mesnada.core.grid import Cell, Grid, Region
from mesnada.engine.terrain import Terrain, TileSpec
from mesnada.engine.units import Unit
from mesnada.ui.text import Lines, Span


def figure(spec: DrawnSpec) -> Span:
    """The bold glyph of a unit or an object."""
    return Span(spec.glyph, f"bold {spec.color}")


class Ground(NamedTuple):
    """How a kind of ground is drawn."""

    glyph: str
    color: str = "white"
    background: str | None = None
    """Left out, it is a dark shade of the colour."""
    texture: Texture = "single"
    glows: bool = False
    tint: str | None = None
    """A colour to mix into the background."""

    @classmethod
    def of(cls, tile: TileSpec) -> "Ground":
        return cls(tile.glyph, tile.color, tile.background, tile.texture, tile.glows)

    @property
    def span(self) -> Span:
        return Span(self.glyph, self.color)


UNSEEN = Ground(" ", background="black", texture="flat")


class Token(NamedTuple):
    """What makes a figure a unit: it is drawn filled, and with its health where there is room."""

    hp: int = 0
    max_hp: int = 0
    """0 for no health bar."""
    picture: tuple[str, ...] = ()
    badge: str = ""
    """One character beside the glyph, such as `z` for a sleeper."""

    @classmethod
    def of(cls, unit: Unit, spec: DrawnSpec, badge: str = "") -> "Token":
        return cls(unit.hp, unit.stats.max_hp, spec.picture, badge)


class Cue(NamedTuple):
    """Something that has just happened on a cell, for the front end to animate."""

    kind: Literal["hit", "miss", "heal", "fall"]
    at: Cell
    amount: int = 0
    origin: Cell | None = None
    """Where a blow came from. From afar, a shot is seen to travel."""


class BoardView(Struct, kw_only=True):
    grid: Grid
    rows: Sequence[str]
    """One character a cell, a key of `legend`."""
    legend: Mapping[str, Ground]
    focus: Cell
    """What the window follows when the board does not fit."""
    figures: Mapping[Cell, Span] = field(default_factory=dict)
    tokens: Mapping[Cell, Token] = field(default_factory=dict)
    """For each figure that is a unit."""
    foes: Sequence[Cell] = ()
    """Figures to point at from the edge while they are out of the window."""
    threatened: Region = 0
    deadly: Region = 0
    marks: Mapping[Cell, str] = field(default_factory=dict)
    """Characters that replace the usual marks of danger, such as the arrows of a charge."""
    lights: Region = 0
    """Cells that light their neighbours, besides the grounds that glow."""
    faded: Region = 0
    """Remembered, but not in sight."""
    dense: bool = False
    """Whether one column a cell is better than scrolling."""
    least_shown: tuple[int, int] | None = None
    """The columns and rows that are enough to play by: cells then grow, and the map scrolls."""
    margin: int | None = None
    """How near an edge of the window the focus may come. Left out, a third of the window."""
    labelled: bool = True
    """Whether rows and columns show their names."""

    @classmethod
    def of(cls, terrain: Terrain, focus: Cell) -> "BoardView":
        legend = {mark: Ground.of(tile) for mark, tile in terrain.legend.items()}
        return cls(grid=terrain.grid, rows=terrain.rows, legend=legend, focus=focus)


class Panel(NamedTuple):
    title: str
    lines: Lines
    brief: Lines | None = None
    """The same in fewer rows, for when the panels do not all fit."""
    essential: bool = False
    """Never cut short. A forecast is essential."""
    compact: Lines | None = None
    """A form between the whole and the brief one, used if that makes the panels fit."""


class View(Struct, kw_only=True):
    title: str
    status: str
    board: BoardView
    panels: Sequence[Panel] = ()
    panel_width: int = 35
    """The columns that the panels need."""
    notes: Lines = ()
    """What the full screen shows by marks and aiming, and plain text must spell out."""
    words: Lines | None = None
    """The board described in words, for a screen reader. It replaces the map in plain text."""
    log: Lines = ()
    """The last turn: a line for each actor, the most important first or in order of time."""
    noise: int = 0
    """How many of its last lines may be left out, since the panels say the same."""
    urgent: frozenset[int] = frozenset()
    """The indexes of the lines that are the last to be left out."""
    older_log: Lines = ()
    """The turn before, to fill spare rows."""
    history: Callable[[], Lines] = tuple
