"""Triggers (effects that run at a moment, such as on a hit) and the entries that have them."""

from collections.abc import Sequence
from typing import Literal, Protocol

from mesnada.catalog.content import Catalog, Spec, check_each
from mesnada.catalog.fields import Data, Percent, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, message
from mesnada.engine.combat.effects.attacks import AnyEffect
from mesnada.engine.combat.effects.bonuses import Bonus, describe_bonuses, describe_unless
from mesnada.engine.combat.effects.buffs import require_status
from mesnada.engine.combat.ranks import Ranked, ranked_message

Moment = Literal["start", "round", "attack", "hit", "attacked", "struck", "kill", "death"]
"""`attack` and `attacked` come before the roll; `hit` and `struck` only on a hit."""

_BEFORE_THE_ROLL = ("attack", "attacked")
_WITHOUT_OPPONENT = ("start", "round")


class Trigger(Data, frozen=True, omit_defaults=True):
    on: Moment
    effects: tuple[AnyEffect, ...] = ()
    target: Literal["self", "other"] = "self"
    """Who gets the effects. The other fighter in an attack gets them only on a hit."""
    modifiers: tuple[Bonus, ...] = ()
    """These apply only to the attack that set the trigger off."""
    chance: Percent = 100
    every: Positive = 1
    cooldown: Ranked = 0
    once: bool = False
    unless: str | None = None
    """A status that keeps it from firing."""

    def describe(self, rank: int | None = None) -> Message:
        when = message(f"rule.moment.{self.on}")
        if self.every > 1:
            when = message(f"rule.every.{self.on}", every=self.every)
        if self.chance < 100:
            when = message("rule.trigger.chance", when=when, chance=self.chance)
        if self.once:
            when = message("rule.trigger.once", when=when)
        when = describe_unless(when, self.unless)
        parts = [effect.describe(rank) for effect in self.effects]
        if bonuses := [bonus.describe(rank) for bonus in self.modifiers]:
            parts.insert(0, message("rule.trigger.bonuses", bonuses=bonuses))
        text_id = "rule.trigger.cooling" if self.cooldown else "rule.trigger.plain"
        rounds = ranked_message("rule.fight.rounds", rank, rounds=self.cooldown)
        return message(text_id, when=when, parts=parts, rounds=rounds)

    def check(self, catalog: Catalog) -> None:
        if not (self.effects or self.modifiers):
            raise Invalid("effects", message("fault.missing_key"))
        if self.modifiers and self.on not in _BEFORE_THE_ROLL:
            raise Invalid("modifiers", message("fault.modifiers_need_blow"))
        if self.target == "other" and self.on in _WITHOUT_OPPONENT:
            raise Invalid("target", message("fault.no_other", moment=self.on))
        if self.unless:
            require_status(catalog, self.unless, "unless")
        check_each(catalog, "modifiers", self.modifiers)
        check_each(catalog, "effects", self.effects)


class Traits(Protocol):
    """The modifiers and triggers that an entry gives to the fighter who has it."""

    @property
    def modifiers(self) -> Sequence[Bonus]: ...

    @property
    def triggers(self) -> Sequence[Trigger]: ...


def describe_traits(traits: Traits, rank: int | None = None) -> list[Message]:
    bonuses = describe_bonuses(traits.modifiers, rank)
    return bonuses + [trigger.describe(rank) for trigger in traits.triggers]


class TraitSpec(Spec, frozen=True, kw_only=True):
    """A piece of gear, a skill or a status."""

    modifiers: tuple[Bonus, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    def check(self, catalog: Catalog) -> None:
        check_each(catalog, "modifiers", self.modifiers)
        check_each(catalog, "triggers", self.triggers)

    def describe(self) -> list[Message]:
        return self.describe_at(None)

    def describe_at(self, rank: int | None) -> list[Message]:
        """Describe the entry at one rank, or at all five if `rank` is `None`."""
        return describe_traits(self, rank)
