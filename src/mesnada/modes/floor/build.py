"""`Build`: a floor's rules and heroes as its relics, talents and conditions leave them."""

from typing import NamedTuple

from msgspec.structs import replace

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Data
from mesnada.core.message import Noun
from mesnada.modes.floor.specs.heroes import ROLES, NoArrival, RoleSpec
from mesnada.modes.floor.specs.perks import (
    CONDITIONS,
    RELICS,
    TALENTS,
    PerkSpec,
    RuleName,
    SharedPerkSpec,
    TalentSpec,
)
from mesnada.modes.floor.specs.rules import RulesSpec, rules_of
from mesnada.modes.floor.specs.triggers import Moment, Trigger

_RANGES: dict[RuleName, tuple[int, int]] = {
    "lock": (1, 99),
    "dodge_lock": (1, 99),
    "sight": (2, 12),
    "push_reach": (0, 9),
    "quick_accuracy": (0, 100),
    "notice": (1, 20),
    "stir_turns": (1, 99),
    "fight_noise": (1, 20),
    "dusk": (1, 10_000),
}
"""What perks can make of each figure, however many of them add up."""


class Perks(Data, frozen=True, omit_defaults=True):
    """The ids of the perks in play."""

    relics: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()


class Hook(NamedTuple):
    """A trigger, with the perk that it belongs to."""

    name: Noun
    trigger: Trigger
    uses: int | None
    hero: str | None
    """Who must be on the cell, for a talent."""


def perk_key(name: Noun) -> str:
    return f"{name.section}.{name.id}"


class Build:
    """It never changes during a floor, so every copy of a world shares one."""

    def __init__(self, catalog: Catalog, perks: Perks) -> None:
        self.perks = perks
        kinds = zip(
            (RELICS, TALENTS, CONDITIONS),
            (perks.relics, perks.talents, perks.conditions),
            strict=True,
        )
        self.specs: dict[Noun, PerkSpec] = {
            kind.noun(each): catalog[kind][each] for kind, ids in kinds for each in ids
        }
        shared = [spec for spec in self.specs.values() if isinstance(spec, SharedPerkSpec)]
        self.traits = frozenset(trait for spec in shared for trait in spec.traits)
        self.rules = _changed_rules(rules_of(catalog), shared)
        self.roles = {role.id: self._changed_role(role) for role in catalog[ROLES].values()}
        self.hooks: dict[Moment, list[Hook]] = {}
        for name, spec in self.specs.items():
            hero = spec.hero if isinstance(spec, TalentSpec) else None
            for trigger in spec.triggers:
                self.hooks.setdefault(trigger.on, []).append(Hook(name, trigger, spec.uses, hero))

    def _changed_role(self, role: RoleSpec) -> RoleSpec:
        for spec in self.specs.values():
            if isinstance(spec, TalentSpec) and spec.hero == role.id:
                role = replace(
                    role, attack=spec.attack or role.attack, arrival=spec.arrival or role.arrival
                )
        return replace(
            role,
            flies=role.flies or "flies" in self.traits,
            fireproof=role.fireproof or "fireproof" in self.traits,
            arrival=NoArrival() if "no_arrival" in self.traits else role.arrival,
        )


def _changed_rules(rules: RulesSpec, perks: list[SharedPerkSpec]) -> RulesSpec:
    figures = {}
    for name, (least, most) in _RANGES.items():
        if change := sum(perk.changes.get(name, 0) for perk in perks):
            figures[str(name)] = max(least, min(most, getattr(rules, name) + change))
    return replace(rules, **figures)
