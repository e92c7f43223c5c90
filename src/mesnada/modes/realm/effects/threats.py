"""Effects that undo a threat. Their cause is the event that is being answered."""

from mesnada.catalog.fields import Percent
from mesnada.core.message import Noun
from mesnada.modes.realm import combat, spawning
from mesnada.modes.realm.effects.base import KingdomEffect
from mesnada.modes.realm.pieces import Fighter
from mesnada.modes.realm.specs import Level
from mesnada.modes.realm.state import Kingdom


def _brought_by(kingdom: Kingdom, cause: Noun) -> list[Fighter]:
    monsters = (each for each in kingdom.fighters.values() if each.role == "monster")
    return [monster for monster in monsters if monster.event == cause.id]


class ThreatEffect(KingdomEffect, frozen=True):
    """An effect on the monsters or the lair that an event brought."""

    def has_target(self, kingdom: Kingdom, cause: Noun) -> bool:
        return bool(_brought_by(kingdom, cause))


class Disperse(ThreatEffect, frozen=True, tag="disperse"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for monster in _brought_by(kingdom, cause):
            kingdom.remove(monster)


class Unmask(ThreatEffect, frozen=True, tag="unmask"):
    def has_target(self, kingdom: Kingdom, cause: Noun) -> bool:
        return bool(kingdom.layers["disguised"])

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for spy in kingdom.pieces_in(kingdom.layers["disguised"]):
            combat.unmask(kingdom, kingdom.fighters[spy.id])


class Pardon(ThreatEffect, frozen=True, tag="pardon"):
    def has_target(self, kingdom: Kingdom, cause: Noun) -> bool:
        return any(monster.name for monster in _brought_by(kingdom, cause))

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        chronicle = kingdom.chronicle
        for traitor in (each for each in _brought_by(kingdom, cause) if each.name):
            spawning.change_side(kingdom, traitor, "adventurer")
            chronicle.departed = [each for each in chronicle.departed if each.name != traitor.name]
            spawning.announce_recruit(kingdom, traitor)


class Undermine(ThreatEffect, frozen=True, tag="undermine"):
    percent: Percent
    """Of the health that the lair has left. It never falls by this alone."""

    def has_target(self, kingdom: Kingdom, cause: Noun) -> bool:
        return any(lair.event == cause.id for lair in kingdom.lairs.values())

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for lair in (each for each in kingdom.lairs.values() if each.event == cause.id):
            lair.hp = max(1, lair.hp * (100 - self.percent) // 100)


class Recall(KingdomEffect, frozen=True, tag="recall"):
    def possible(self, kingdom: Kingdom) -> bool:
        return bool(kingdom.adventurers)

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in kingdom.adventurers:
            room = kingdom.free | kingdom.grid.bit(adventurer.at)
            kingdom.move(adventurer, kingdom.grid.closest(kingdom.castle.at, room) or adventurer.at)
            adventurer.errand = None


class Train(KingdomEffect, frozen=True, tag="train"):
    levels: Level

    def possible(self, kingdom: Kingdom) -> bool:
        return any(each.skill < kingdom.rules.top_skill for each in kingdom.adventurers)

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for each in kingdom.adventurers:
            each.skill = max(each.skill, min(kingdom.rules.top_skill, each.skill + self.levels))
