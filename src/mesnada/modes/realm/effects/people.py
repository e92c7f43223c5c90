"""Deeds that befall adventurers, monsters and buildings."""

from typing import Annotated, Literal

import msgspec

from mesnada.catalog.fields import Percent, Positive
from mesnada.core.message import Message, Noun
from mesnada.engine.combat.effects.health import Harm, Heal
from mesnada.engine.stats import Modifier, StatName
from mesnada.modes.realm import combat, earnings, events, spawning, walking
from mesnada.modes.realm.effects.base import KingdomEffect, some
from mesnada.modes.realm.laws import Group, Modifiers, member_of
from mesnada.modes.realm.pieces import Fighter
from mesnada.modes.realm.specs import ADVENTURERS, Few, Level, Recruit
from mesnada.modes.realm.state import Kingdom

_TRADED: tuple[StatName, ...] = ("max_hp", "damage", "defence")


def _single_out(kingdom: Kingdom, adventurers: list[Fighter]) -> None:
    kingdom.emit(events.Chosen(tuple(adventurer.name for adventurer in adventurers)))


def dismiss(kingdom: Kingdom, adventurer: Fighter) -> None:
    kingdom.remove(adventurer)
    kingdom.emit(events.Left(adventurer.name))


class Touch(KingdomEffect, frozen=True, tag="touch"):
    """One of the effects that every mode shares, on each member of a group."""

    on: Group
    effect: Heal | Harm

    def possible(self, kingdom: Kingdom) -> bool:
        healing = isinstance(self.effect, Heal)
        return any(piece.health < 100 or not healing for piece in kingdom.group(self.on))

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for piece in kingdom.group(self.on):
            kingdom.emit(*self.effect.apply_to(piece, cause))
            combat.bury(kingdom, piece)

    def describe(self) -> Message:
        return self._sentence(who=member_of(self.on), effect=self.effect.describe())


class Restore(KingdomEffect, frozen=True, tag="restore"):
    """Full health, whatever hinders healing."""

    on: Group

    def possible(self, kingdom: Kingdom) -> bool:
        return any(piece.health < 100 for piece in kingdom.group(self.on))

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for piece in kingdom.group(self.on):
            piece.hp = piece.stats.max_hp

    def describe(self) -> Message:
        return self._sentence(who=member_of(self.on))


class Empower(KingdomEffect, frozen=True, tag="empower"):
    on: Literal["adventurers", "enemies"]
    modifiers: Modifiers
    all: bool = False

    def possible(self, kingdom: Kingdom) -> bool:
        return bool(self._candidates(kingdom))

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        candidates = self._candidates(kingdom)
        for fighter in candidates if self.all else some(kingdom, candidates, 1):
            spawning.endow(kingdom, fighter, self.modifiers)
            if fighter.side == "enemy":
                kingdom.emit(events.Mutated(kingdom.noun(fighter), fighter.at))
            elif not self.all:
                _single_out(kingdom, [fighter])

    def describe(self) -> Message:
        changes = [modifier.describe() for modifier in self.modifiers]
        return self._sentence("all" * self.all, who=member_of(self.on), changes=changes)

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        return [kingdom.fighters[piece.id] for piece in kingdom.group(self.on)]


class Join(KingdomEffect, frozen=True, tag="join"):
    """Those who come with a timed event leave with it."""

    level: Level
    gear: Few = 0
    band: Few = 0
    """How many come, before intensity. With none, it is a single stranger."""

    def possible(self, kingdom: Kingdom) -> bool:
        return bool(kingdom.free)

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for _ in range(kingdom.intense(self.band) or 1):
            kind = kingdom.event_stream.pick(list(kingdom.catalog[ADVENTURERS]))
            recruit = Recruit(kind, self.level, gear=self.gear)
            if newcomer := spawning.enlist(kingdom, recruit, kingdom.castle.at):
                newcomer.event = cause.id if cause.id in kingdom.active else None
                spawning.welcome(kingdom, newcomer)

    def describe(self) -> Message:
        return self._sentence("band" if self.band else "")


class _OnAdventurers(KingdomEffect, frozen=True):
    def possible(self, kingdom: Kingdom) -> bool:
        return bool(self._candidates(kingdom))

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        return kingdom.adventurers


class Betray(_OnAdventurers, frozen=True, tag="betray"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        traitor = kingdom.event_stream.pick(kingdom.adventurers)
        kingdom.lift(traitor)
        traitor.side, traitor.role, traitor.home = "enemy", "monster", 0
        traitor.errand = traitor.event = None
        kingdom.put(traitor, traitor.at)
        kingdom.refresh(traitor)
        kingdom.emit(events.Betrayed(traitor.name, traitor.at))


class Desert(_OnAdventurers, frozen=True, tag="desert"):
    percent: Percent

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        company = kingdom.adventurers
        for deserter in some(kingdom, company, max(1, len(company) * self.percent // 100)):
            dismiss(kingdom, deserter)


class Clone(_OnAdventurers, frozen=True, tag="clone"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        model = kingdom.event_stream.pick(kingdom.adventurers)
        if cell := kingdom.chart.closest(model.at, kingdom.free):
            name = spawning.numbered(kingdom, model.name.rstrip("0123456789 "))
            twin = msgspec.structs.replace(model, id=kingdom.next_id(), at=cell, name=name, home=0)
            spawning.welcome(kingdom, kingdom.admit(twin))


class Scatter(_OnAdventurers, frozen=True, tag="scatter"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in kingdom.adventurers:
            walking.teleport(kingdom, adventurer)


class Regear(_OnAdventurers, frozen=True, tag="gear"):
    tiers: Annotated[int, msgspec.Meta(ge=-100, le=100)]

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in self._candidates(kingdom):
            adventurer.gear = self._tier(kingdom, adventurer)
            kingdom.refresh(adventurer)

    def describe(self) -> Message:
        return self._sentence("up" if self.tiers > 0 else "down", tiers=abs(self.tiers))

    def _tier(self, kingdom: Kingdom, adventurer: Fighter) -> int:
        return max(0, min(kingdom.rules.top_gear, adventurer.gear + self.tiers))

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        return [each for each in kingdom.adventurers if self._tier(kingdom, each) != each.gear]


class BestGear(_OnAdventurers, frozen=True, tag="best_gear"):
    count: Level

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        chosen = some(kingdom, self._candidates(kingdom), kingdom.intense(self.count))
        for adventurer in chosen:
            adventurer.gear = kingdom.rules.top_gear
            kingdom.refresh(adventurer)
        _single_out(kingdom, chosen)

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        return [each for each in kingdom.adventurers if each.gear < kingdom.rules.top_gear]


class Potions(_OnAdventurers, frozen=True, tag="potions"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in self._candidates(kingdom):
            adventurer.potions = kingdom.rules.potions_carried

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        most = kingdom.rules.potions_carried
        return [each for each in kingdom.adventurers if each.potions < most]


class Teach(_OnAdventurers, frozen=True, tag="teach"):
    xp: Positive

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in kingdom.adventurers:
            earnings.learn(kingdom, adventurer, self.xp)


class ForgetSkills(_OnAdventurers, frozen=True, tag="forget_skills"):
    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in kingdom.adventurers:
            adventurer.skill, adventurer.blows = 1, 0

    def _candidates(self, kingdom: Kingdom) -> list[Fighter]:
        return [each for each in kingdom.adventurers if each.skill > 1]


class DealStats(_OnAdventurers, frozen=True, tag="deal_stats"):
    """Attack and defence are on one scale, so their total means something."""

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        for adventurer in kingdom.adventurers:
            attack, total = adventurer.base.damage, adventurer.base.damage + adventurer.base.defence
            deals = [deal for deal in range(total // 4, total * 3 // 4 + 1) if deal != attack]
            shift = kingdom.event_stream.pick(deals or [attack]) - attack
            boons = Modifier("damage", shift), Modifier("defence", -shift)
            spawning.endow(kingdom, adventurer, boons)


class DealLevels(KingdomEffect, frozen=True, tag="deal_levels"):
    def possible(self, kingdom: Kingdom) -> bool:
        return len({adventurer.level for adventurer in kingdom.adventurers}) > 1

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        """Each passes its level on round a random ring, so that some are sure to change."""
        ring = some(kingdom, kingdom.adventurers, len(kingdom.adventurers))
        held = [(adventurer.level, adventurer.xp) for adventurer in ring]
        for place, adventurer in enumerate(ring):
            adventurer.level, adventurer.xp = held[place - 1]
            kingdom.refresh(adventurer)


class Trade(KingdomEffect, frozen=True, tag="trade"):
    """Two adventurers who differ exchange their stats, or their places."""

    what: Literal["stats", "places"]

    def possible(self, kingdom: Kingdom) -> bool:
        return len({self._share(adventurer) for adventurer in kingdom.adventurers}) > 1

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        company = kingdom.adventurers
        one = kingdom.event_stream.pick(company)
        other = kingdom.event_stream.pick(
            [e for e in company if self._share(e) != self._share(one)]
        )
        if self.what == "places":
            kingdom.swap(one, other)
        else:
            gaps = zip(_TRADED, self._share(one), self._share(other), strict=True)
            boons = tuple(Modifier(stat, theirs - own) for stat, own, theirs in gaps)
            spawning.endow(kingdom, one, boons)
            spawning.endow(kingdom, other, tuple(boon.times(-1) for boon in boons))
        _single_out(kingdom, [one, other])

    def describe(self) -> Message:
        return self._sentence(self.what)

    def _share(self, adventurer: Fighter) -> tuple[int, ...]:
        if self.what == "places":
            return adventurer.at
        return tuple(getattr(adventurer.base, stat) for stat in _TRADED)
