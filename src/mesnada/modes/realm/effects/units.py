"""Effects on adventurers, monsters and buildings."""

from typing import Annotated, Literal

import msgspec

from mesnada.catalog.fields import Percent, Positive
from mesnada.core.message import Message, Noun
from mesnada.engine.combat.effects.health import Harm, Heal
from mesnada.engine.combat.ranks import at_rank
from mesnada.engine.stats import Modifier, StatName
from mesnada.modes.realm import combat, earnings, events, movement, spawning
from mesnada.modes.realm.effects.base import KingdomEffect, PlacingEffect, sample
from mesnada.modes.realm.laws import ROLES, Group, Modifiers, group_noun
from mesnada.modes.realm.pieces import Fighter, Piece
from mesnada.modes.realm.specs import ADVENTURERS, Level, Recruit, SmallCount
from mesnada.modes.realm.state import Kingdom

_TRADED: tuple[StatName, ...] = ("max_hp", "damage", "defence")


def _announce_chosen(kingdom: Kingdom, adventurers: list[Fighter]) -> None:
    kingdom.emit(events.Chosen(tuple(adventurer.name for adventurer in adventurers)))


def dismiss(kingdom: Kingdom, adventurer: Fighter) -> None:
    kingdom.remove(adventurer)
    kingdom.chronicle.remember(kingdom.hero(adventurer, "left"))
    kingdom.emit(events.Left(adventurer.name))


class _FighterEffect(KingdomEffect, frozen=True):
    """An effect that is possible whenever it has candidates: by default, the adventurers."""

    def possible(self, kingdom: Kingdom) -> bool:
        return bool(self._candidates(kingdom))

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        return kingdom.adventurers


class HealOrHarm(KingdomEffect, frozen=True, tag="touch"):
    """Heal or harm each member of a group."""

    on: Group
    effect: Heal | Harm

    def possible(self, kingdom: Kingdom) -> bool:
        healing = isinstance(self.effect, Heal)
        return any(piece.hp_percent < 100 or not healing for piece in kingdom.group(self.on))

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for piece in kingdom.group(self.on):
            kingdom.emit(*self.effect.apply_to(piece, cause))
            combat.remove_if_dead(kingdom, piece)

    def destroys(self, piece: Piece) -> bool:
        harmed = isinstance(self.effect, Harm) and piece.role in ROLES[self.on]
        return harmed and piece.hp_percent <= at_rank(self.effect.percent, 1)

    def describe(self) -> Message:
        variant = "heal" if isinstance(self.effect, Heal) else "harm"
        percent = at_rank(self.effect.percent, 1)
        return self._message(variant, who=group_noun(self.on), percent=percent)


class Restore(KingdomEffect, frozen=True, tag="restore"):
    """Restore a group to full health, ignoring modifiers to healing."""

    on: Group

    def possible(self, kingdom: Kingdom) -> bool:
        return any(piece.hp_percent < 100 for piece in kingdom.group(self.on))

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for piece in kingdom.group(self.on):
            piece.hp = piece.stats.max_hp

    def describe(self) -> Message:
        return self._message(who=group_noun(self.on))


class Empower(_FighterEffect, frozen=True, tag="empower"):
    on: Literal["adventurers", "enemies"]
    modifiers: Modifiers
    all: bool = False

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        candidates = self._candidates(kingdom)
        for fighter in candidates if self.all else sample(kingdom, candidates, 1):
            spawning.add_boons(kingdom, fighter, self.modifiers)
            if fighter.side == "enemy":
                kingdom.emit(events.Mutated(kingdom.noun(fighter), fighter.at))
            elif not self.all:
                _announce_chosen(kingdom, [fighter])

    def describe(self) -> Message:
        changes = [modifier.describe() for modifier in self.modifiers]
        return self._message("all" if self.all else "", who=group_noun(self.on), changes=changes)

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        return [kingdom.fighters[piece.id] for piece in kingdom.group(self.on)]


class Join(PlacingEffect, frozen=True, tag="join"):
    """Add adventurers. Those that a timed event brings leave when it ends."""

    level: Level
    gear: SmallCount = 0
    band: SmallCount = 0
    """How many join, before scaling by intensity. With 0, exactly one does."""

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for _ in range(kingdom.scale(self.band) or 1):
            kind = kingdom.event_stream.pick(list(kingdom.catalog[ADVENTURERS]))
            recruit = Recruit(kind, self.level, gear=self.gear)
            if newcomer := spawning.place_near(kingdom, recruit, kingdom.castle.at):
                newcomer.event = cause.id if kingdom.in_force(cause.id) else None
                spawning.announce_recruit(kingdom, newcomer)

    def describe(self) -> Message:
        return self._message("band" if self.band else "")


class Betray(_FighterEffect, frozen=True, tag="betray"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        traitor = kingdom.event_stream.pick(kingdom.adventurers)
        kingdom.chronicle.remember(kingdom.hero(traitor, "betrayed"))
        spawning.change_side(kingdom, traitor, "monster")
        traitor.event = cause.id
        kingdom.emit(events.Betrayed(traitor.name, traitor.at))


class Desert(_FighterEffect, frozen=True, tag="desert"):
    percent: Percent

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        count = max(1, len(kingdom.adventurers) * self.percent // 100)
        for deserter in sample(kingdom, kingdom.adventurers, count):
            dismiss(kingdom, deserter)


class Clone(_FighterEffect, frozen=True, tag="clone"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        model = kingdom.event_stream.pick(kingdom.adventurers)
        if cell := kingdom.grid.closest(model.at, kingdom.free):
            name = spawning.unique_name(kingdom, model.name.rstrip("0123456789 "))
            copy = msgspec.structs.replace(model, id=kingdom.next_id(), at=cell, name=name, home=0)
            copy.kills = 0
            spawning.announce_recruit(kingdom, kingdom.add(copy))


class Scatter(_FighterEffect, frozen=True, tag="scatter"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in kingdom.adventurers:
            movement.teleport(kingdom, adventurer)


class ChangeGear(_FighterEffect, frozen=True, tag="gear"):
    tiers: Annotated[int, msgspec.Meta(ge=-100, le=100)]

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in self._candidates(kingdom):
            adventurer.gear = self._tier(kingdom, adventurer)
            kingdom.update_stats(adventurer)

    def describe(self) -> Message:
        return self._message("up" if self.tiers > 0 else "down", tiers=abs(self.tiers))

    def _tier(self, kingdom: Kingdom, adventurer: Fighter) -> int:
        return max(0, min(kingdom.rules.top_gear, adventurer.gear + self.tiers))

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        return [each for each in kingdom.adventurers if self._tier(kingdom, each) != each.gear]


class BestGear(_FighterEffect, frozen=True, tag="best_gear"):
    count: Level

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        chosen = sample(kingdom, self._candidates(kingdom), kingdom.scale(self.count))
        for adventurer in chosen:
            adventurer.gear = kingdom.rules.top_gear
            kingdom.update_stats(adventurer)
        _announce_chosen(kingdom, chosen)

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        return [each for each in kingdom.adventurers if each.gear < kingdom.rules.top_gear]


class Potions(_FighterEffect, frozen=True, tag="potions"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in self._candidates(kingdom):
            adventurer.potions = kingdom.rules.potions_carried

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        most = kingdom.rules.potions_carried
        return [each for each in kingdom.adventurers if each.potions < most]


class Teach(_FighterEffect, frozen=True, tag="teach"):
    xp: Positive

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in kingdom.adventurers:
            earnings.gain_xp(kingdom, adventurer, self.xp)


class ForgetSkills(_FighterEffect, frozen=True, tag="forget_skills"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in kingdom.adventurers:
            adventurer.skill, adventurer.blows = 1, 0

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        return [each for each in kingdom.adventurers if each.skill > 1]


class ShuffleStats(_FighterEffect, frozen=True, tag="deal_stats"):
    """Split each adventurer's total of attack and defence between the two at random."""

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in kingdom.adventurers:
            attack, total = adventurer.base.damage, adventurer.base.damage + adventurer.base.defence
            deals = [deal for deal in range(total // 4, total * 3 // 4 + 1) if deal != attack]
            shift = kingdom.event_stream.pick(deals or [attack]) - attack
            boons = Modifier("damage", shift), Modifier("defence", -shift)
            spawning.add_boons(kingdom, adventurer, boons)


class ShuffleLevels(KingdomEffect, frozen=True, tag="deal_levels"):
    def possible(self, kingdom: Kingdom) -> bool:
        return len({adventurer.level for adventurer in kingdom.adventurers}) > 1

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        """Rotate the levels round a shuffled ring, so that some are sure to change."""
        ring = sample(kingdom, kingdom.adventurers, len(kingdom.adventurers))
        held = [(adventurer.level, adventurer.xp) for adventurer in ring]
        for place, adventurer in enumerate(ring):
            adventurer.level, adventurer.xp = held[place - 1]
            kingdom.update_stats(adventurer)


class Trade(KingdomEffect, frozen=True, tag="trade"):
    """Swap the stats or the places of two adventurers who differ in them."""

    what: Literal["stats", "places"]

    def possible(self, kingdom: Kingdom) -> bool:
        return len({self._values(adventurer) for adventurer in kingdom.adventurers}) > 1

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        adventurers = kingdom.adventurers
        one = kingdom.event_stream.pick(adventurers)
        different = [each for each in adventurers if self._values(each) != self._values(one)]
        other = kingdom.event_stream.pick(different)
        if self.what == "places":
            kingdom.swap(one, other)
        else:
            gaps = zip(_TRADED, self._values(one), self._values(other), strict=True)
            boons = tuple(Modifier(stat, theirs - own) for stat, own, theirs in gaps)
            spawning.add_boons(kingdom, one, boons)
            spawning.add_boons(kingdom, other, tuple(boon.times(-1) for boon in boons))
        _announce_chosen(kingdom, [one, other])

    def describe(self) -> Message:
        return self._message(self.what)

    def _values(self, adventurer: Fighter) -> tuple[int, ...]:
        if self.what == "places":
            return adventurer.at
        return tuple(getattr(adventurer.base, stat) for stat in _TRADED)
