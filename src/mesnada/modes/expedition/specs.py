"""The expedition's content format: stops, lands, elites, bosses, schools, tiers and rules."""

from typing import Annotated, Literal, TypeVar

import msgspec

from mesnada.catalog.content import BaseRulesSpec, Catalog, DrawnSpec, Kind, Spec, check_each
from mesnada.catalog.fields import Amount, Color, Data, Percent, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat.crafting import MATERIALS, require_ware
from mesnada.engine.combat.effects.bonuses import Bonus
from mesnada.engine.combat.effects.buffs import SimpleEffect
from mesnada.engine.combat.fighters import Level
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.ranks import RANKS
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.stats import Modifier
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS, EnemySpec, MapSpec
from mesnada.modes.expedition.patterns import AnyPattern
from mesnada.modes.flight.perks import PERKS
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.floor.specs.heroes import SUPPLIES
from mesnada.modes.floor.specs.perks import CONDITIONS, RELICS, TALENTS
from mesnada.modes.floor.specs.places import REGIONS
from mesnada.modes.siege.specs import LandSpec as SiegeMap

T = TypeVar("T")

NonEmpty = Annotated[tuple[T, ...], msgspec.Meta(min_length=1)]
OneToSix = Annotated[int, msgspec.Meta(ge=1, le=6)]
StopKind = Literal[
    "floor", "battle", "elite", "siege", "crossing", "omen", "merchant", "camp", "shrine", "boss"
]


def _require_wearable(catalog: Catalog, key: str, *pieces: str) -> None:
    """A run has no innate gear, such as a survivor's fists."""
    catalog.require(GEAR, key, *pieces)
    if innate := [piece for piece in pieces if catalog[GEAR][piece].innate]:
        raise Invalid(key, message("fault.expedition.innate", piece=innate[0]))


class StopSpec(DrawnSpec, frozen=True, kw_only=True):
    """How a kind of stop is drawn on the route, and what winning it is worth."""

    gold: Amount = 0
    experience: Amount = 0


class EliteSpec(Spec, frozen=True, kw_only=True):
    """The gear and skills that turn an ordinary enemy into an elite."""

    gear: NonEmpty[str]
    skills: tuple[str, ...] = ()

    def check(self, catalog: Catalog) -> None:
        _require_wearable(catalog, "gear", *self.gear)
        catalog.require(SKILLS, "skills", *self.skills)

    def describe(self) -> list[Message]:
        kit = [*map(GEAR.noun, self.gear), *map(SKILLS.noun, self.skills)]
        return [message("rule.elite", kit=kit)]


class BossSpec(EnemySpec, frozen=True, kw_only=True):
    pattern: AnyPattern
    percent: Percent
    """The share of a hero's health that the pattern takes."""
    every: Annotated[int, msgspec.Meta(ge=2)]
    """Turns from one pattern to the next; one fewer at half health."""
    effects: tuple[SimpleEffect, ...] = ()
    escort: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        check_each(catalog, "effects", self.effects)
        catalog.require(ENEMIES, "escort", *self.escort)
        catalog.require(STATUSES, "immune", *self.immune)

    def describe(self) -> list[Message]:
        return [*super().describe(), *self.describe_pattern()]

    def describe_pattern(self) -> list[Message]:
        harm = [message("rule.effect.harm", percent=self.percent)]
        harm += [effect.describe() for effect in self.effects]
        values = {"every": self.every, "harm": harm, "cells": self.pattern.describe()}
        facts = [message("rule.boss.pattern", pattern=self.pattern.noun, **values)]
        if self.immune:
            facts.append(message("rule.boss.immune", statuses=[*map(STATUSES.noun, self.immune)]))
        return facts


class LandSpec(MapSpec, frozen=True, kw_only=True):
    columns: Annotated[tuple[NonEmpty[StopKind], ...], msgspec.Meta(min_length=1, max_length=12)]
    """For each step of the route, the stop kinds that are shuffled among its lanes."""
    region: str | None = None
    """Where its floors and its boss's lair come from. With none, its boss is a classic battle."""
    featured: tuple[str, ...] = ()
    """Each of its floors has one of these monsters in every group, and says so on the route."""
    enemies: NonEmpty[str]
    crowd: tuple[OneToSix, OneToSix]
    """The number of enemies in a battle at the start of the land, and at its end."""
    strength: tuple[Positive, Positive]
    """Enemy health and damage at the start and the end, in percent of a classic enemy's."""
    ferocity: Positive
    """A further percentage on damage only, to make battles deadlier but not longer."""
    accuracy: Amount
    """Added to its enemies' chance to hit, to keep up with the heroes' evasion."""
    level: Level
    """The rank of its elites' skills."""
    boss: str
    outpost: str
    grade: Amount
    """Which of the rules' grades of gear it drops, from 0. Elites and bosses drop the next."""
    riches: Positive
    """A percentage applied to each stop's gold and experience."""
    phase: Positive
    """The flight's phase in which its crossings start."""

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        catalog.require(ENEMIES, "enemies", *self.enemies)
        catalog.require(BOSSES, "boss", self.boss)
        catalog.require(OUTPOSTS, "outpost", self.outpost)
        catalog.require(REGIONS, "region", *filter(None, [self.region]))
        catalog.require(FOES, "featured", *self.featured)
        if any(catalog[FOES][foe].boss for foe in self.featured):
            raise Invalid("featured", message("fault.floor.boss_in_group"))
        if self.region is None and any("floor" in column for column in self.columns):
            raise Invalid("region", message("fault.missing_key"))
        if any("boss" in column for column in self.columns):
            raise Invalid("columns", message("fault.expedition.boss_on_the_way"))

    def describe(self) -> list[Message]:
        enemies = [ENEMIES.noun(kind) for kind in dict.fromkeys(self.enemies)]
        return [
            *super().describe(),
            message("rule.land", foes=enemies, boss=BOSSES.noun(self.boss)),
        ]


class SchoolSpec(Spec, frozen=True, kw_only=True):
    """Skills that work well together, split into those for early and for late levels."""

    color: Color
    early: NonEmpty[str]
    late: NonEmpty[str]

    def check(self, catalog: Catalog) -> None:
        catalog.require(SKILLS, "early", *self.early)
        catalog.require(SKILLS, "late", *self.late)

    def describe(self) -> list[Message]:
        skills = [SKILLS.noun(skill) for skill in dict.fromkeys(self.early + self.late)]
        return [message("rule.school", skills=skills)]


class TierSpec(Spec, frozen=True, kw_only=True):
    conditions: tuple[str, ...] = ()
    """They hold on every floor."""
    strength: Positive = 100
    """Percent of the health and the damage of every enemy in a battle or a siege."""
    phases: Amount = 0
    """How many phases later its crossings start."""
    healing: Percent
    """The share of their health that winning a battle or a siege gives the heroes back."""
    prices: Positive = 100

    def check(self, catalog: Catalog) -> None:
        catalog.require(CONDITIONS, "conditions", *self.conditions)

    def describe(self) -> list[Message]:
        facts = []
        if self.conditions:
            names = [*map(CONDITIONS.noun, self.conditions)]
            facts.append(message("rule.tier_conditions", conditions=names))
        if (self.strength, self.prices) != (100, 100):
            facts.append(message("rule.tier", **msgspec.structs.asdict(self)))
        if self.phases:
            facts.append(message("rule.tier_phases", phases=self.phases))
        return facts


class Grade(Data, frozen=True):
    price: Positive
    gear: NonEmpty[str]


class Scaling(Data, frozen=True):
    """Percentages applied to the other modes' values."""

    defence: Positive
    cooldowns: Positive
    recipes: Positive
    potions: Positive
    seeds: Positive
    ailments: Positive
    """Applies to the damage that a status adds to each hit, or takes from it."""
    strikes: Amount
    """Added to the boost of every skill that strikes."""


class HeroStats(Data, frozen=True):
    """A hero's health and damage in a run, where slow or frail heroes need more."""

    hp: Positive
    damage: Positive


class Daylight(Data, frozen=True):
    """A battle's turn limit, which stops players from stalling to use a healing skill."""

    turns: Positive
    boss_turns: Positive
    gold: Amount
    """Paid for each turn of daylight left after a win."""
    harm: Annotated[int, msgspec.Meta(ge=1, le=100)]
    """The percentage of health lost on the first turn of night. It grows by this each turn."""


class CrossingRules(Data, frozen=True):
    turns: Positive
    wound: Percent
    gold: Amount
    """Paid for each point scored in the flight."""
    perks: dict[str, str] = msgspec.field(default_factory=dict)
    """What each hero who is standing brings to the flight."""


class SiegeRules(Data, frozen=True):
    interval: Positive
    range: Positive
    """The longest attack range of a hero in a siege."""
    stock: dict[str, Amount]
    kept: Percent = 25
    """The share of the most plentiful material that a win leaves to the warband."""
    warning: Positive = 5
    """The fewest rounds ahead that a wave is announced."""
    arrival: Positive = 15
    """The most rounds that a wave takes to come in."""


class RulesSpec(BaseRulesSpec, frozen=True, kw_only=True):
    lands: NonEmpty[str]
    lanes: Annotated[int, msgspec.Meta(ge=1, le=3)]
    default_heroes: tuple[str, str]
    heroes: dict[str, HeroStats]
    most_heroes: Annotated[int, msgspec.Meta(ge=2, le=5)]
    gold: Amount
    items: tuple[str, ...]
    levels: Annotated[tuple[Positive, ...], msgspec.Meta(max_length=RANKS - 1)]
    level_gain: tuple[Modifier, ...]
    prize_experience: Amount
    """For picking up a floor's prize."""
    talent_skills: dict[str, str]
    """The skill that a talent stands for in battles and sieges."""
    schools: OneToSix
    """How many schools one run uses. They teach the heroes who have no talents."""
    late_level: Level
    offers: OneToSix
    grades: NonEmpty[Grade]
    hoard: Positive
    """How many pieces of each grade one run can find."""
    item_prices: dict[str, Positive]
    material_price: Positive
    supply_price: Positive
    relic_price: Positive
    hero_price: Positive
    resale: Percent
    rest: Percent
    shrine: Percent
    pacts: NonEmpty[str]
    pacts_known: Positive
    pact_price: tuple[Bonus, ...]
    elite_strength: tuple[Modifier, ...]
    nerve: Percent
    """The share of its health at which the last enemy flees, unless it is an elite or a boss."""
    scaling: Scaling
    daylight: Daylight
    crossing: CrossingRules
    siege: SiegeRules
    points: Positive
    """The score for each stop passed. It is multiplied by the tier's number."""

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        catalog.require(LANDS, "lands", *self.lands)
        catalog.require(HEROES, "default_heroes", *self.default_heroes)
        catalog.require(HEROES, "heroes", *self.heroes)
        catalog.require(ITEMS, "items", *self.items)
        catalog.require(ITEMS, "item_prices", *self.item_prices)
        catalog.require(SKILLS, "pacts", *self.pacts)
        _require_wearable(catalog, "grades", *(p for grade in self.grades for p in grade.gear))
        catalog.require(TALENTS, "talent_skills", *self.talent_skills)
        catalog.require(SKILLS, "talent_skills", *self.talent_skills.values())
        catalog.require(HEROES, "crossing.perks", *self.crossing.perks)
        catalog.require(PERKS, "crossing.perks", *self.crossing.perks.values())
        for ware in self.siege.stock:
            require_ware(catalog, ware, "siege.stock")
        _require_wearable(catalog, "siege.stock", *self.siege.stock.keys() & catalog[GEAR])

    def grade(self, number: int) -> Grade:
        return self.grades[min(number, len(self.grades) - 1)]


STOPS = Kind("stops", StopSpec)
LANDS = Kind("territories", LandSpec)
OUTPOSTS = Kind("outposts", SiegeMap)
ELITES = Kind("elites", EliteSpec)
BOSSES = Kind("bosses", BossSpec)
SCHOOLS = Kind("schools", SchoolSpec)
TIERS = Kind("tiers", TierSpec)
RULES = Kind("expedition", RulesSpec)

WARES: tuple[Kind[Spec], ...] = (ITEMS, SUPPLIES, GEAR, MATERIALS, HEROES, RELICS)
"""What can be found or bought."""
LESSONS: tuple[Kind[Spec], ...] = (TALENTS, SKILLS)
"""What can be learnt."""


def rules_of(catalog: Catalog) -> RulesSpec:
    return catalog[RULES]["rules"]


def kind_of(catalog: Catalog, ware: str) -> Kind[Spec]:
    return next(kind for kind in WARES if ware in catalog[kind])


def goes_in_bag(catalog: Catalog, ware: str) -> bool:
    return ware in catalog[ITEMS] or ware in catalog[SUPPLIES]


def noun_of(catalog: Catalog, ware: str) -> Noun:
    return kind_of(catalog, ware).noun(ware)


def enemy_noun(catalog: Catalog, kind: str) -> Noun:
    return (BOSSES if kind in catalog[BOSSES] else ENEMIES).noun(kind)
