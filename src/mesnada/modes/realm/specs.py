"""The types of the realm's content: fighters, buildings, lairs and rules."""

from collections.abc import Iterable
from typing import Annotated, Literal

import msgspec

from mesnada.catalog.content import BaseRulesSpec, Catalog, DrawnSpec, Kind, Spec
from mesnada.catalog.fields import Amount, Data, Percent, Positive
from mesnada.core.limits import LARGEST_BOARD
from mesnada.core.message import Message, Noun, message
from mesnada.engine.stats import Modifier, Stats
from mesnada.modes.realm.pace import Pace

CASTLE = "castle"
CHEST, PORTAL, RUINS, FLAG = "chest", "portal", "ruins", "flag"

SmallCount = Annotated[int, msgspec.Meta(ge=0, le=100)]
Level = Annotated[int, msgspec.Meta(ge=1, le=100)]
Names = Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
MapSize = Annotated[int, msgspec.Meta(ge=24, le=LARGEST_BOARD)]


def require_known(catalog: Catalog, kind: Kind[Spec], key: str, ids: Iterable[str | None]) -> None:
    """Raise `Invalid` for an id that the catalog lacks. `None`, an omitted key, is allowed."""
    catalog.require(kind, key, *(entry_id for entry_id in ids if entry_id is not None))


class PieceSpec(DrawnSpec, frozen=True, kw_only=True):
    """Anything with health that takes up a cell."""

    hp: Positive
    attack: Amount = 0
    range: Level = 1
    accuracy: Percent = 85
    defence: Amount = 0
    speed: Annotated[int, msgspec.Meta(ge=0, le=1000)] = 100
    sight: Level = 5
    loot: Amount = 0
    xp: Amount = 0

    @property
    def stats(self) -> Stats:
        others = {"defence": self.defence, "speed": self.speed, "sight": self.sight}
        return Stats(self.hp, self.attack, move=1, accuracy=self.accuracy, **others)

    def describe(self) -> list[Message]:
        facts = [message("rule.realm.body", hp=self.hp, defence=self.defence)]
        if self.attack:
            facts.append(message("rule.realm.attack", attack=self.attack, range=self.range))
        return facts


class SpecialMove(Data, frozen=True):
    """A class's special move, which replaces every Nth attack and never misses."""

    every: Positive
    percent: Positive
    per_skill: Amount
    splash: Literal["none", "self", "target"] = "none"
    """Whose neighbours it also hits."""

    def power(self, skill: int) -> int:
        return self.percent + self.per_skill * (skill - 1)

    def describe(self) -> Message:
        values = {"every": self.every, "percent": self.percent, "more": self.per_skill}
        return message(f"rule.realm.special.{self.splash}", **values)


class FighterSpec(PieceSpec, frozen=True, kw_only=True):
    special: SpecialMove | None = None
    roams: Amount = 100
    """How much it values exploring, in percent."""
    undead: bool = False
    disguised: bool = False

    def describe(self) -> list[Message]:
        facts = super().describe()
        return [*facts, self.special.describe()] if self.special else facts


class BuildingSpec(PieceSpec, frozen=True, kw_only=True):
    price: Amount
    limit: SmallCount
    """How many the player may build."""
    recruits: str | None = None
    room: SmallCount = 0
    every: Positive = 1
    """Turns from one recruit to the next."""
    income: Amount = 0
    heals: Percent = 0
    sells: Literal["potions", "gear"] | None = None

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        kind = GUARDS if self.recruits in catalog[GUARDS] else ADVENTURERS
        require_known(catalog, kind, "recruits", [self.recruits])

    def describe(self) -> list[Message]:
        facts = []
        if self.recruits:
            facts.append(message("rule.realm.recruits", room=self.room, every=self.every))
        if self.income:
            facts.append(message("rule.realm.income", gold=self.income))
        if self.sells:
            facts.append(message(f"rule.realm.sells.{self.sells}"))
        if self.heals:
            facts.append(message("rule.realm.heals", percent=self.heals))
        return [*facts, *super().describe()]


class Weakness(Data, frozen=True, tag_field="kind"):
    """What deals more damage to a lair and to the monsters that it breeds."""

    percent: Positive


class ClassWeakness(Weakness, frozen=True, tag="class"):
    """Adventurers of one class deal the percentage more for each of their guilds."""

    to: str

    def check(self, catalog: Catalog) -> None:
        require_known(catalog, ADVENTURERS, "weakness.to", [self.to])

    def describe(self) -> Message:
        return message("rule.realm.weak.class", to=ADVENTURERS.noun(self.to), percent=self.percent)

    def label(self) -> Message:
        return message("rule.realm.weak.label", to=ADVENTURERS.noun(self.to))


class BuildingWeakness(Weakness, frozen=True, tag="building"):
    """Everyone deals the percentage more for each building of one kind."""

    to: str

    def check(self, catalog: Catalog) -> None:
        require_known(catalog, BUILDINGS, "weakness.to", [self.to])

    def describe(self) -> Message:
        return message("rule.realm.weak.building", to=BUILDINGS.noun(self.to), percent=self.percent)

    def label(self) -> Message:
        return message("rule.realm.weak.label", to=BUILDINGS.noun(self.to))


class GearWeakness(Weakness, frozen=True, tag="gear"):
    """A fighter deals the percentage more for each tier of its gear."""

    def check(self, catalog: Catalog) -> None:
        """It names no other entry."""

    def describe(self) -> Message:
        return message("rule.realm.weak.gear", percent=self.percent)

    def label(self) -> Message:
        return message("rule.realm.weak.gear_label")


class LairSpec(PieceSpec, frozen=True, kw_only=True):
    breeds: Names
    aim: Literal["march", "rob", "hunt", "wreck"] = "march"
    """What its raids go for: the castle, the gold, the weakest adventurer or the towers."""
    tunnels: bool = False
    """Whether its raids come up on the outskirts instead of crossing the map."""
    weakness: ClassWeakness | BuildingWeakness | GearWeakness | None = None
    every: Positive
    """Turns from one raid to the next."""
    first: Amount = 0
    """Extra turns before its first raid."""
    raid: SmallCount
    grows: Amount = 0
    """Raids gain (turn / grows) squared monsters. With 0 they never grow."""
    keepers: SmallCount = 0
    prowlers: SmallCount = 0
    mends: Amount = 0
    danger: Amount
    """The level at which adventurers stop fearing it."""

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        require_known(catalog, MONSTERS, "breeds", self.breeds)
        if self.weakness:
            self.weakness.check(catalog)

    def describe(self) -> list[Message]:
        raids = message("rule.realm.breeds", monsters=monster_nouns(self.breeds), every=self.every)
        mends = [message("rule.realm.mends", hp=self.mends)] if self.mends else []
        return [raids, *self.traits(), *mends, *super().describe()]

    def traits(self) -> list[Message]:
        """How it raids and what it is weak to."""
        facts = [message(f"rule.realm.raids.{self.aim}")]
        if self.tunnels:
            facts.append(message("rule.realm.raids.tunnels"))
        if self.weakness:
            facts.append(self.weakness.describe())
        return facts


class Recruit(Data, frozen=True, omit_defaults=True):
    kind: str
    level: Level = 1
    skill: Level = 1
    gear: SmallCount = 0


class ErrandWeights(Data, frozen=True):
    """What each errand is worth to an adventurer, in gold, and when it flees or rests."""

    roam: Amount
    explore: Amount
    hunt: Amount
    chest: Amount
    shop: Amount
    portal: Amount
    ruins: Amount
    rescue: Amount
    glory: Amount
    per_cell: Amount
    per_danger: Amount
    flees_below: Percent
    rests_until: Percent
    rethinks_every: Positive


class Rally(Data, frozen=True):
    """What each remaining lair gains when another is razed."""

    health: Amount
    mends: Amount
    keepers: SmallCount
    danger: Amount


class Horde(Data, frozen=True):
    """The last stand, which ends a game that nothing else has."""

    last_turn: Positive
    turns: Positive
    earliest: Amount
    hopeless: Percent
    warning: Positive
    haste: Amount


class RulesSpec(BaseRulesSpec, frozen=True, kw_only=True):
    """The realm's tunable numbers. `content/realm/realm.toml` explains them."""

    width: MapSize
    height: MapSize
    trees: Annotated[int, msgspec.Meta(ge=0, le=30)]
    water: Annotated[int, msgspec.Meta(ge=0, le=30)]
    lair_pool: Names
    lairs_drawn: Level
    lairs: tuple[str, ...] = ()
    """If given, the lairs of every game, in place of a draw."""
    chests: SmallCount
    chest_gold: Positive
    company: tuple[Recruit, ...]
    starting_gold: Amount
    default_pace: str
    suggested_pace: str
    tax: Percent
    build_range: Level
    repair_percent: Amount
    rivalry: Amount
    potion_price: Amount
    potion_percent: Percent
    potions_carried: SmallCount
    gear_prices: tuple[Amount, ...]
    weapon: Modifier
    armour: Modifier
    growth: tuple[Modifier, ...]
    xp_step: Positive
    top_level: Level
    blows_a_skill: Positive
    top_skill: Level
    monster_level_every: Positive
    reward_growth: Amount
    recruit_level_every: Positive
    land_income: Amount
    wrath: Amount
    rally: Rally
    horde: Horde
    largest_raid: SmallCount
    keeper_every: Positive
    leash: Level
    calm_after: Positive
    theft: Amount
    sack: Amount
    most_bounties: Level
    bounty_range: Level
    refund_percent: Percent
    strength_per_danger: Amount
    lair_growth: Amount
    answer_turns: Positive
    defend_turns: Positive
    intensity: Amount
    advance_turns: Positive
    gold_milestone: Positive
    temper: ErrandWeights
    names: Names
    build_order: tuple[str, ...]
    women: tuple[str, ...] = ()
    """The names that take the feminine of a class, in the languages that have one."""

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        require_known(catalog, LAIRS, "lairs", self.lairs)
        require_known(catalog, LAIRS, "lair_pool", self.lair_pool)
        require_known(catalog, PACES, "suggested_pace", [self.suggested_pace])
        require_known(catalog, ADVENTURERS, "company", (each.kind for each in self.company))
        require_known(catalog, PACES, "default_pace", [self.default_pace])
        require_known(catalog, BUILDINGS, "build_order", self.build_order)

    @property
    def top_gear(self) -> int:
        return len(self.gear_prices)

    def xp_for(self, level: int) -> int:
        return self.xp_step * level * (level - 1) // 2


ADVENTURERS = Kind("adventurers", FighterSpec)
GUARDS = Kind("guards", FighterSpec)
MONSTERS = Kind("monsters", FighterSpec)
BUILDINGS = Kind("buildings", BuildingSpec)
LAIRS = Kind("lairs", LairSpec)
SITES = Kind("sites", DrawnSpec)
PACES = Kind("paces", Pace)
RULES = Kind("realm", RulesSpec)
PIECES: tuple[Kind[PieceSpec], ...] = (ADVENTURERS, GUARDS, MONSTERS, BUILDINGS, LAIRS)


def rules_of(catalog: Catalog) -> RulesSpec:
    return catalog[RULES]["rules"]


def monster_nouns(ids: Iterable[str]) -> list[Noun]:
    return [MONSTERS.noun(monster) for monster in dict.fromkeys(ids)]
