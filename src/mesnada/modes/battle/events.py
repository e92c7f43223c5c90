"""The events that only a battle has."""

from mesnada.rules.events import Event, SharedEvent
from mesnada.rules.units import Who


class Switched(Event, frozen=True, tag="switch"):
    leaving: Who
    entering: Who


class Placed(Event, frozen=True, tag="place"):
    unit: Who


class Revived(Event, frozen=True, tag="revive"):
    hero: str
    left: int


class Devoured(Event, frozen=True, tag="devour"):
    attacker: Who
    target: Who
    damage: int


BattleEvent = SharedEvent | Switched | Placed | Revived | Devoured
