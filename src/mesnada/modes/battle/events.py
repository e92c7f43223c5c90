"""The battle's own events. Those that all modes share are in `engine.events`."""

from mesnada.engine.events import Event, SharedEvent
from mesnada.engine.stats import Modifier
from mesnada.engine.units import UnitRef


class Switched(Event, frozen=True, tag="switch"):
    leaving: UnitRef
    entering: UnitRef


class Placed(Event, frozen=True, tag="place"):
    unit: UnitRef


class Revived(Event, frozen=True, tag="revive"):
    hero: str
    left: int


class Devoured(Event, frozen=True, tag="devour"):
    attacker: UnitRef
    target: UnitRef
    damage: int


class Modified(Event, frozen=True, tag="modify"):
    """An item has changed a unit's stats for the rest of the battle."""

    unit: UnitRef
    modifiers: tuple[Modifier, ...]


BattleEvent = SharedEvent | Switched | Placed | Revived | Devoured | Modified
