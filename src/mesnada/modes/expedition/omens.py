"""Omens: the realm's events, as they bear on a warband."""

from collections import Counter
from typing import Literal

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.fields import Amount, Data, Percent, Positive, Signed
from mesnada.core.errors import Invalid, under_key
from mesnada.core.message import Message, message
from mesnada.engine.combat.crafting import amount
from mesnada.engine.combat.effects.bonuses import Bonus
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS
from mesnada.modes.realm.random_events import EVENTS

Answer = Literal["accept", "refuse"]
ANSWERS: tuple[Answer, ...] = ("accept", "refuse")

Twist = Literal[
    "loot", "market", "workshop", "recruit", "ambush", "rust", "forget", "share", "gamble"
]
"""What an omen can do that takes no figure. `fates.py` carries each of them out."""

CLONE = "clone"
"""As an ally: a copy of the leader."""


class Spell(Data, frozen=True, omit_defaults=True):
    """What holds over the next few battles."""

    battles: Positive
    heroes: tuple[Bonus, ...] = ()
    enemies: tuple[Bonus, ...] = ()
    foe: str | None = None
    """One more enemy in each."""
    ally: str | None = None
    """A hero who steps in when the others have fallen."""
    gold: Amount = 100
    experience: Amount = 100
    prices: Positive = 100

    def parts(self) -> list[Message]:
        told = [
            message(f"rule.spell.{side}", bonuses=[bonus.describe() for bonus in bonuses])
            for side, bonuses in (("heroes", self.heroes), ("enemies", self.enemies))
            if bonuses
        ]
        if self.foe:
            told.append(message("rule.spell.foe", foe=ENEMIES.noun(self.foe)))
        if self.ally == CLONE:
            told.append(message("rule.spell.clone"))
        elif self.ally:
            told.append(message("rule.spell.ally", ally=HEROES.noun(self.ally)))
        shares = {"gold": self.gold, "experience": self.experience, "prices": self.prices}
        return told + [
            message(f"rule.spell.{key}", change=f"{share - 100:+}")
            for key, share in shares.items()
            if share != 100
        ]


class Fate(Data, frozen=True, omit_defaults=True):
    """What follows from one answer to an omen."""

    price: Amount = 0
    """Gold without which the answer cannot be given."""
    gold: Amount = 0
    tithe: Percent = 0
    """The share of the purse that is lost."""
    health: Signed = 0
    """Percent gained or lost by each hero standing. It never kills."""
    revive: Percent = 0
    experience: Amount = 0
    leader: tuple[Bonus, ...] = ()
    """For good."""
    items: tuple[str, ...] = ()
    spell: Spell | None = None
    twist: Twist | None = None

    def check(self, catalog: Catalog) -> None:
        catalog.require(ITEMS, "items", *self.items)
        if self.spell and self.spell.foe:
            catalog.require(ENEMIES, "spell.foe", self.spell.foe)
        if self.spell and self.spell.ally and self.spell.ally != CLONE:
            catalog.require(HEROES, "spell.ally", self.spell.ally)

    def parts(self) -> list[Message]:
        figures = {
            "price": self.price,
            "tithe": self.tithe,
            "wound": max(0, -self.health),
            "gold": self.gold,
            "revive": self.revive,
            "mend": max(0, self.health),
            "experience": self.experience,
        }
        told = [message(f"rule.fate.{key}", figure=n) for key, n in figures.items() if n]
        if self.leader:
            told.append(message("rule.fate.leader", bonuses=[b.describe() for b in self.leader]))
        if self.items:
            items = [amount(ITEMS.noun(item), n) for item, n in Counter(self.items).items()]
            told.append(message("rule.fate.items", items=items))
        if spell := self.spell:
            told.append(message("rule.fate.spell", battles=spell.battles, parts=spell.parts()))
        if self.twist:
            told.append(message(f"rule.twist.{self.twist}"))
        return told or [message("rule.fate.nothing")]


class OmenSpec(Spec, frozen=True, kw_only=True):
    """It has the id, the name and the weight of one of the realm's events."""

    accept: Fate
    refuse: Fate = Fate()

    def fate(self, answer: Answer) -> Fate:
        return self.accept if answer == "accept" else self.refuse

    def check(self, catalog: Catalog) -> None:
        catalog.require(EVENTS, "", self.id)
        if self.accept.price and self.refuse.price:
            raise Invalid("refuse.price", message("fault.expedition.no_free_answer"))
        for answer in ANSWERS:
            with under_key(answer):
                self.fate(answer).check(catalog)

    def describe(self) -> list[Message]:
        return [message(f"rule.omen.{each}", parts=self.fate(each).parts()) for each in ANSWERS]


OMENS = Kind("omens", OmenSpec)
