"""The running totals of one game, for its end screen."""

from collections.abc import Iterable

import msgspec

from mesnada.catalog.fields import Count
from mesnada.engine.combat.events import Absorbed
from mesnada.engine.events import Event, Fell, Hit, Hurt
from mesnada.engine.units import UnitRef
from mesnada.modes.battle.events import Devoured


class Totals(msgspec.Struct, forbid_unknown_fields=True):
    """Damage is counted as the log gives it, less what shields took."""

    dealt: Count = 0
    taken: Count = 0
    felled: Count = 0

    def add(self, events: Iterable[Event]) -> None:
        """Count the events of one command."""
        falls = last_blows = 0
        for event in events:
            match event:
                case Hit(target=unit) | Hurt(unit=unit):
                    self._add_damage(unit, event.damage)
                    if unit.side == "enemy" and event.left == 0:
                        last_blows += 1
                case Devoured(target=unit):
                    self._add_damage(unit, event.damage)
                case Absorbed(unit=unit):
                    self._add_damage(unit, -event.amount)
                case Fell(unit=unit) if unit.side == "enemy":
                    falls += 1
        # Flights and realms have no `Fell`: there, the blow that leaves no health is the fall.
        self.felled += falls or last_blows

    def _add_damage(self, victim: UnitRef, damage: int) -> None:
        if victim.side == "enemy":
            self.dealt = max(0, self.dealt + damage)
        else:
            self.taken = max(0, self.taken + damage)
