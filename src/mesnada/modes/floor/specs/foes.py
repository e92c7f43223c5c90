"""Monsters. Each is a way of moving and a list of attacks, which combine freely."""

from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec

from mesnada.catalog.content import Catalog, DrawnSpec, Kind
from mesnada.catalog.fields import Amount, Data, Percent, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, message
from mesnada.modes.floor.specs.effects import (
    AnyEffect,
    Area,
    Bomb,
    Effects,
    GiveItem,
    Pour,
    Reach,
    Summon,
)
from mesnada.modes.floor.specs.grounds import GROUNDS, require_harmless_ground

Gait = Literal["chase", "flank", "hold", "rooted"]
"""Take the quickest way to where it can attack; go for the hero's far side; in sight, step only if
that lines up an attack; or never move."""


class Attack(Data, frozen=True, kw_only=True, tag_field="shape"):
    damage: Amount
    full: bool = False
    """A full blow hits either hero. Any other misses the partner who switches in."""
    cooldown: Annotated[int, msgspec.Meta(ge=0, le=99)] = 0
    """The turns before it can be used again."""
    effects: Effects = ()

    @property
    def shape(self) -> str:
        return str(self.__struct_config__.tag)

    def describe(self) -> list[Message]:
        values = msgspec.structs.asdict(self)
        if area := values.get("area"):
            values["area"] = message(f"rule.area.{area}")
        facts = [Message(f"rule.blow.{self.shape}", values)]
        if not isinstance(self, Quick):
            facts.append(message("rule.blow.full" if self.full else "rule.blow.aimed"))
        return [*facts, *(effect.describe() for effect in self.effects)]


class Quick(Attack, frozen=True, kw_only=True, tag="quick"):
    """A small attack on a side neighbour, with no warning and a roll to hit."""


class Swing(Attack, frozen=True, kw_only=True, tag="swing"):
    """A side neighbour and the two cells that flank it."""


class Ring(Attack, frozen=True, kw_only=True, tag="ring"):
    """An area round the monster."""

    area: Area = "sides"
    anyone: bool = False
    """Whether another monster there is reason enough to strike."""


class Shot(Attack, frozen=True, kw_only=True, tag="shot"):
    """A line, as far as the first thing in it."""

    range: Reach
    pierces: bool = False


class Charge(Attack, frozen=True, kw_only=True, tag="charge"):
    """A line, down which the monster runs until it hits something."""

    range: Reach


class Lob(Attack, frozen=True, kw_only=True, tag="lob"):
    """An area round the hero's cell, over anything between. It stays where it was aimed."""

    range: Reach
    area: Area = "cell"
    dives: bool = False
    """Whether the monster comes down there too."""


AnyAttack = Quick | Swing | Ring | Shot | Charge | Lob
Attacks = Annotated[tuple[AnyAttack, ...], msgspec.Meta(max_length=8)]


class Phase(Data, frozen=True):
    below: Percent
    """The percentage of health at which it begins."""
    attacks: Attacks
    effects: Effects = ()
    """Done once, to the monster's own cell."""


_TRAITS = (
    *("flies", "fireproof", "armour", "heavy", "statue", "relentless", "boss"),
    *("slow", "tireless", "shield"),
)


class Hatching(Data, frozen=True):
    into: str
    turns: Reach


class FoeSpec(DrawnSpec, frozen=True, kw_only=True):
    hp: Positive
    attacks: Attacks
    """It uses the first that it can."""
    gait: Gait = "chase"
    stride: Annotated[int, msgspec.Meta(ge=1, le=4)] = 1
    flies: bool = False
    fireproof: bool = False
    armour: Annotated[int, msgspec.Meta(ge=0, le=99)] = 0
    """The percentage of heroes' damage that it ignores, unless it is stunned."""
    heavy: bool = False
    """It cannot be pushed or traded with."""
    statue: Reach | None = None
    """Nothing wakes it but a wound, or a hero this near."""
    relentless: bool = False
    """It always knows where the hero is."""
    crosses: Literal["water", "walls"] | None = None
    """What it gets through besides open ground. Such a monster must be `heavy`."""
    slow: bool = False
    """It steps only on every other turn."""
    tireless: bool = False
    """Its blows do not wind it, so it announces the next as soon as one lands."""
    shield: bool = False
    """A hero straight in front of it does no harm, unless it is stunned."""
    trail: Effects = ()
    """Done to each cell that it steps off."""
    on_death: Effects = ()
    """Done to its cell when it dies, unless the ground swallowed it."""
    hatches: Hatching | None = None
    twin: str | None = None
    """A second body, with its own health, which takes over after each blow."""
    gold: Amount = 0
    boss: bool = False
    """The exit is shut while it lives."""
    phases: Annotated[tuple[Phase, ...], msgspec.Meta(max_length=5)] = ()

    def attacks_in(self, phase: int) -> Sequence[AnyAttack]:
        return self.phases[phase - 1].attacks if phase else self.attacks

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        if self.crosses and not self.heavy:
            raise Invalid("crosses", message("fault.floor.must_be_heavy"))
        check_effects(catalog, "trail", self.trail)
        check_effects(catalog, "on_death", self.on_death)
        if self.hatches:
            catalog.require(FOES, "hatches.into", self.hatches.into)
        if self.twin:
            catalog.require(FOES, "twin", self.twin)
            other = catalog[FOES][self.twin]
            bodies = {(each.hp, each.flies, each.crosses, each.phases) for each in (self, other)}
            if other.twin != self.id or bodies != {(self.hp, self.flies, self.crosses, ())}:
                raise Invalid("twin", message("fault.floor.unlike_twins"))
        for index, attack in enumerate(self.attacks):
            check_effects(catalog, f"attacks[{index}].effects", attack.effects)
        for index, phase in enumerate(self.phases):
            effects = [*phase.effects, *(e for attack in phase.attacks for e in attack.effects)]
            check_effects(catalog, f"phases[{index}]", effects)
            if index and phase.below >= self.phases[index - 1].below:
                raise Invalid(f"phases[{index}].below", message("fault.floor.phase_order"))

    def describe(self) -> list[Message]:
        facts = [message("rule.foe.health", hp=self.hp), message(f"rule.foe.{self.gait}")]
        values = {"cells": self.stride, "percent": self.armour, "distance": self.statue}
        if self.stride > 1:
            facts.append(Message("rule.foe.stride", values))
        facts += (Message(f"rule.foe.{name}", values) for name in _TRAITS if getattr(self, name))
        facts += (fact for attack in self.attacks for fact in attack.describe())
        facts += self._describe_changes()
        for phase in self.phases:
            facts.append(message("rule.foe.phase", percent=phase.below))
            facts += (effect.describe() for effect in phase.effects)
            new = (attack for attack in phase.attacks if attack not in self.attacks)
            facts += (fact for attack in new for fact in attack.describe())
        return facts

    def _describe_changes(self) -> list[Message]:
        facts = [message(f"rule.foe.crosses_{self.crosses}")] if self.crosses else []
        for name, effects in (("trail", self.trail), ("on_death", self.on_death)):
            if effects:
                facts += (message(f"rule.foe.{name}"), *(effect.describe() for effect in effects))
        if hatching := self.hatches:
            into = FOES.noun(hatching.into)
            facts.append(message("rule.foe.hatches", foe=into, turns=hatching.turns))
        if self.twin:
            facts.append(message("rule.foe.twin", foe=FOES.noun(self.twin)))
        return facts


FOES = Kind("foes", FoeSpec)


def check_effects(catalog: Catalog, key: str, effects: Sequence[AnyEffect]) -> None:
    for effect in effects:
        if isinstance(effect, Summon):
            catalog.require(FOES, key, effect.foe)
        if isinstance(effect, Bomb):
            catalog.require(GROUNDS, key, effect.ground)
            if not catalog[GROUNDS][effect.ground].bursts:
                raise Invalid(key, message("fault.floor.not_a_bomb"))
        if isinstance(effect, Pour):
            require_harmless_ground(catalog, key, effect.ground)
        if isinstance(effect, GiveItem):
            raise Invalid(key, message("fault.floor.perks_only"))
