"""Key bindings and cursors for a board. Each ends in a line that could have been typed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from mesnada.catalog.translator import Translator
from mesnada.core.grid import SIDES, Cell, Direction
from mesnada.ui.keymap import Keymap
from mesnada.ui.text import Lines

_AS_IN_WASD = (Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)


class Offer(NamedTuple):
    """What choosing the cell under the cursor would do."""

    answer: str | None
    """`None` where there is nothing to choose."""
    lines: Lines
    struck: Sequence[Cell] = ()


class Aiming(Struct, kw_only=True):
    """A cursor on the board."""

    question: str
    start: Cell
    offer: Callable[[Cell], Offer]
    lit: Sequence[Cell] = ()
    stops: Sequence[Cell] = ()
    """The cells that Tab cycles through."""
    steer: Callable[[Cell, Direction], Cell] | None = None
    """Where an arrow takes the cursor. By default it moves freely."""
    origin: Cell | None = None
    """Given one, a digit picks the cell that far from it in the cursor's direction."""
    chooses: bool = True
    """False when the cursor only looks."""
    fixed: bool = False
    """True when the cursor cannot move, so the player only confirms."""


class Key(NamedTuple):
    names: tuple[str, ...]
    """Characters, or names such as `up`, `enter`, `space`, `escape` and `f1`."""
    action: str | Callable[[], Aiming]
    """A line to answer with, or the aiming to open."""
    label: str = ""
    """Left empty, the key works but is not listed."""
    shown: str = ""
    """How to list the keys, when not by the first of their names."""
    answers: bool = False
    """Listed beside the question that it answers."""


def key_name(tr: Translator, name: str) -> str:
    """What a key is called on screen. Several may be given, with slashes between them."""
    return "/".join(tr.find(f"key.name.{each}") or each for each in name.split("/"))


def step_keys(keymap: Keymap, verb: str, label: str) -> list[Key]:
    """A key for each side, in the order of `SIDES`, shown as one entry in the key list."""
    shown = "arrows" if keymap.has_default_steps else "/".join(map(keymap.main_key, _AS_IN_WASD))
    return [
        Key(keymap[way], f"{verb} {way}", label if way is Direction.UP else "", shown)
        for way in SIDES
    ]


def along_lines(
    origin: Cell, cells: Sequence[Cell], preferred: Sequence[Cell] = ()
) -> Callable[[Cell, Direction], Cell]:
    """A `steer` function that keeps the cursor on `cells`, in four lines from the origin."""

    def steer(cursor: Cell, direction: Direction) -> Cell:
        line = [cell for cell in cells if cell != origin and origin.towards(cell) == direction]
        next_cell = cursor.step(direction)
        if cursor in line or (cursor != origin and next_cell in cells):
            return next_cell if next_cell in cells else cursor
        line.sort(key=lambda cell: (cell not in preferred, origin.distance(cell)))
        return line[0] if line else cursor

    return steer
