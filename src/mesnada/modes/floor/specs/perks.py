"""Perks change a floor's rules: the pair's relics, a hero's talents, and a place's conditions."""

from typing import Annotated, Literal

import msgspec

from mesnada.catalog.content import Catalog, Kind, Spec, check_each
from mesnada.catalog.fields import Signed
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, message
from mesnada.engine.shapes import AnyShape
from mesnada.modes.floor.specs.foes import FOES, check_effects
from mesnada.modes.floor.specs.grounds import GROUNDS, require_harmless_ground
from mesnada.modes.floor.specs.heroes import ROLES, AnyArrival, Burst
from mesnada.modes.floor.specs.places import Patch, Tint
from mesnada.modes.floor.specs.triggers import Trigger

BuildName = Literal["fire", "force", "dance", "storm", "shadow", "powder"]
"""A family of perks that work well together."""
RuleName = Literal[
    "lock", "dodge_lock", "sight", "push_reach", "quick_accuracy", "notice", "stir_turns",
    "fight_noise", "dusk",
]  # fmt: skip
Trait = Literal[
    "flies", "fireproof", "blastproof", "never_misses", "dodges_full_blows", "ignores_armour",
    "many_items", "knows_map", "no_arrival", "no_sleep", "no_springs",
]  # fmt: skip

JOINS_EVERY = 5
"""A condition adds one monster for each this many that the floor has."""


class PerkSpec(Spec, frozen=True, kw_only=True):
    triggers: Annotated[tuple[Trigger, ...], msgspec.Meta(max_length=4)] = ()
    uses: Annotated[int, msgspec.Meta(ge=1, le=99)] | None = None
    """How many times its triggers work on one floor."""
    build: BuildName | None = None

    def check(self, catalog: Catalog) -> None:
        check_each(catalog, "triggers", self.triggers)

    def describe(self) -> list[Message]:
        facts = [trigger.describe() for trigger in self.triggers]
        return [*facts, message("rule.perk.uses", uses=self.uses)] if self.uses else facts


class SharedPerkSpec(PerkSpec, frozen=True, kw_only=True):
    """A perk that holds for whichever hero is on the cell."""

    traits: tuple[Trait, ...] = ()
    changes: dict[RuleName, Signed] = msgspec.field(default_factory=dict)
    """What it adds to the figures of `floor.rules`."""

    def describe(self) -> list[Message]:
        changes = (
            message(f"rule.perk.change.{name}_{'up' if change > 0 else 'down'}", change=abs(change))
            for name, change in self.changes.items()
        )
        return [
            *(message(f"rule.perk.trait.{t}") for t in self.traits),
            *super().describe(),
            *changes,
        ]


class RelicSpec(SharedPerkSpec, frozen=True, kw_only=True):
    heroes: tuple[str, ...] = ()
    """It is only offered to a pair with one of these. Left out, it suits any pair."""

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        catalog.require(ROLES, "heroes", *self.heroes)

    def suits(self, pair: tuple[str, ...]) -> bool:
        return not self.heroes or any(hero in self.heroes for hero in pair)


class TalentSpec(PerkSpec, frozen=True, kw_only=True):
    """A perk that only works while its hero is on the cell."""

    hero: str
    attack: AnyShape | None = None
    arrival: AnyArrival | None = None

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        catalog.require(ROLES, "hero", self.hero)
        if isinstance(self.arrival, Burst):
            check_effects(catalog, "arrival.effects", self.arrival.effects)

    def describe(self) -> list[Message]:
        attack = [message("rule.perk.attack"), self.attack.describe()] if self.attack else []
        arrival = self.arrival.describe() if self.arrival else []
        return [*attack, *arrival, *super().describe()]


class ConditionSpec(SharedPerkSpec, frozen=True, kw_only=True):
    """A perk of the floor itself, good or bad, such as fog. Omens and tiers bring them."""

    joins: str | None = None
    """A monster that is added to each group."""
    patch: Patch | None = None
    tint: Tint | None = None

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        if self.joins:
            catalog.require(FOES, "joins", self.joins)
            if catalog[FOES][self.joins].boss:
                raise Invalid("joins", message("fault.floor.boss_in_group"))
        if self.patch:
            require_harmless_ground(catalog, "patch.ground", self.patch.ground)

    def describe(self) -> list[Message]:
        facts = []
        if self.joins:
            facts.append(message("rule.perk.joins", foe=FOES.noun(self.joins), count=JOINS_EVERY))
        if self.patch:
            facts.append(message("rule.perk.patch", ground=GROUNDS.noun(self.patch.ground)))
        return [*facts, *super().describe()]


RELICS = Kind("relics", RelicSpec)
TALENTS = Kind("talents", TalentSpec)
CONDITIONS = Kind("conditions", ConditionSpec)
