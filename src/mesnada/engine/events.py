"""The events that any mode can emit. Each mode adds its own."""

from typing import Any, Literal

import msgspec

from mesnada.catalog.fields import Data
from mesnada.core.grid import Cell, Direction
from mesnada.core.message import Noun
from mesnada.engine.units import UnitRef

Outcome = Literal["won", "lost", "abandoned"]
Obstacle = Literal["range", "edge", "unit", "terrain"]


class Event(Data, frozen=True, tag_field="kind"):
    """Something that happened, with the details that the log needs to describe it."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def describe(self) -> dict[str, Any]:
        """The event's fields as scripts and programs see them, with cells by name."""
        return _to_plain_data(self)  # type: ignore[no-any-return]


def _to_plain_data(value: Any) -> Any:
    if isinstance(value, msgspec.Struct):
        return {key: _to_plain_data(item) for key, item in msgspec.structs.asdict(value).items()}
    if isinstance(value, Noun):
        return value.id
    if isinstance(value, Cell | Direction):
        return str(value)
    return [_to_plain_data(item) for item in value] if isinstance(value, tuple) else value


class Moved(Event, frozen=True, tag="move"):
    unit: UnitRef
    to: Cell
    direction: Direction
    cells: int
    stopped_by: Obstacle | None = None


class Waited(Event, frozen=True, tag="wait"):
    unit: UnitRef


class Hit(Event, frozen=True, tag="hit"):
    attacker: UnitRef
    target: UnitRef
    damage: int
    left: int
    critical: bool = False
    blocked: bool = False


class Missed(Event, frozen=True, tag="miss"):
    attacker: UnitRef
    target: UnitRef


class AttackedNothing(Event, frozen=True, tag="swing"):
    attacker: UnitRef


class TileHit(Event, frozen=True, tag="tile_hit"):
    """An attack on a breakable tile, such as a tree. It is destroyed when `left` is 0."""

    attacker: UnitRef
    tile: str
    at: Cell
    damage: int
    left: int


class Hurt(Event, frozen=True, tag="hurt"):
    """Damage that takes no roll and ignores defence, such as lava's."""

    unit: UnitRef
    cause: Noun
    damage: int
    left: int


class Healed(Event, frozen=True, tag="heal"):
    unit: UnitRef
    amount: int
    left: int


class Fell(Event, frozen=True, tag="fall"):
    unit: UnitRef


class ItemUsed(Event, frozen=True, tag="item"):
    unit: UnitRef
    item: str


class Ended(Event, frozen=True, tag="outcome"):
    outcome: Outcome
    gold: int = 0


SharedEvent = (
    Moved
    | Waited
    | Hit
    | Missed
    | AttackedNothing
    | TileHit
    | Hurt
    | Healed
    | Fell
    | ItemUsed
    | Ended
)
