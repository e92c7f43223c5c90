"""The content format of omens: the realm's random events, with effects on a warband."""

from collections import Counter
from typing import Literal

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.fields import Amount, Data, Percent, Positive, Signed
from mesnada.core.errors import Invalid, under_key
from mesnada.core.message import Message, message
from mesnada.engine.combat.crafting import describe_amount
from mesnada.engine.combat.effects.bonuses import Bonus
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS
from mesnada.modes.floor.specs.perks import CONDITIONS
from mesnada.modes.realm.random_events import EVENTS

Answer = Literal["accept", "refuse"]
ANSWERS: tuple[Answer, ...] = ("accept", "refuse")

Twist = Literal[
    "loot", "market", "workshop", "recruit", "ambush", "rust", "forget", "share", "gamble"
]
"""Special effects that need no parameters. `omen_effects.py` implements them."""

CLONE = "clone"
"""The value of `ally` that means a copy of the leader."""


class LastingEffect(Data, frozen=True, omit_defaults=True):
    """An omen's effect on the next floors and battles. Gold, experience and prices are percents."""

    battles: Positive
    """How many floors and battles it lasts for."""
    condition: str | None = None
    """What it does to a floor."""
    heroes: tuple[Bonus, ...] = ()
    enemies: tuple[Bonus, ...] = ()
    foe: str | None = None
    """An extra enemy in each battle."""
    ally: str | None = None
    """A hero who steps in when the others have fallen."""
    gold: Amount = 100
    experience: Amount = 100
    prices: Positive = 100

    def describe(self) -> list[Message]:
        parts = [
            message(f"rule.spell.{side}", bonuses=[bonus.describe() for bonus in bonuses])
            for side, bonuses in (("heroes", self.heroes), ("enemies", self.enemies))
            if bonuses
        ]
        if self.condition:
            parts.insert(0, message("rule.spell.condition", name=CONDITIONS.noun(self.condition)))
        if self.foe:
            parts.append(message("rule.spell.foe", foe=ENEMIES.noun(self.foe)))
        if self.ally == CLONE:
            parts.append(message("rule.spell.clone"))
        elif self.ally:
            parts.append(message("rule.spell.ally", ally=HEROES.noun(self.ally)))
        percents = {"gold": self.gold, "experience": self.experience, "prices": self.prices}
        return parts + [
            message(f"rule.spell.{key}", change=f"{percent - 100:+}")
            for key, percent in percents.items()
            if percent != 100
        ]


class OmenEffect(Data, frozen=True, omit_defaults=True):
    """The effects of one answer to an omen."""

    price: Amount = 0
    """Gold that must be paid to give this answer."""
    gold: Amount = 0
    tithe: Percent = 0
    """The percentage of the warband's gold that is lost."""
    health: Signed = 0
    """Percent gained or lost by each hero standing. It never kills."""
    revive: Percent = 0
    experience: Amount = 0
    leader: tuple[Bonus, ...] = ()
    """Permanent bonuses for the leader."""
    items: tuple[str, ...] = ()
    spell: LastingEffect | None = None
    twist: Twist | None = None

    def check(self, catalog: Catalog) -> None:
        catalog.require(ITEMS, "items", *self.items)
        if self.spell and self.spell.condition:
            catalog.require(CONDITIONS, "spell.condition", self.spell.condition)
        if self.spell and self.spell.foe:
            catalog.require(ENEMIES, "spell.foe", self.spell.foe)
        if self.spell and self.spell.ally and self.spell.ally != CLONE:
            catalog.require(HEROES, "spell.ally", self.spell.ally)

    def describe(self) -> list[Message]:
        amounts = {
            "price": self.price,
            "tithe": self.tithe,
            "wound": max(0, -self.health),
            "gold": self.gold,
            "revive": self.revive,
            "mend": max(0, self.health),
            "experience": self.experience,
        }
        parts = [message(f"rule.fate.{key}", figure=n) for key, n in amounts.items() if n]
        if self.leader:
            parts.append(message("rule.fate.leader", bonuses=[b.describe() for b in self.leader]))
        if self.items:
            items = [
                describe_amount(ITEMS.noun(item), n) for item, n in Counter(self.items).items()
            ]
            parts.append(message("rule.fate.items", items=items))
        if self.twist:
            parts.append(message(f"rule.twist.{self.twist}"))
        if spell := self.spell:
            parts.append(message("rule.fate.spell", battles=spell.battles, parts=spell.describe()))
        return parts or [message("rule.fate.nothing")]


class OmenSpec(Spec, frozen=True, kw_only=True):
    """An omen. It takes its id, name and weight from one of the realm's events."""

    accept: OmenEffect
    refuse: OmenEffect = OmenEffect()

    def effect(self, answer: Answer) -> OmenEffect:
        return self.accept if answer == "accept" else self.refuse

    def check(self, catalog: Catalog) -> None:
        catalog.require(EVENTS, "", self.id)
        if self.accept.price and self.refuse.price:
            raise Invalid("refuse.price", message("fault.expedition.no_free_answer"))
        for answer in ANSWERS:
            with under_key(answer):
                self.effect(answer).check(catalog)

    def describe(self) -> list[Message]:
        return [message(f"rule.omen.{a}", parts=self.effect(a).describe()) for a in ANSWERS]


OMENS = Kind("omens", OmenSpec)
