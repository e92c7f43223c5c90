"""The warband (heroes, gold and belongings) and the fighter class for heroes and enemies."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Self

import msgspec

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.fields import Count
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell
from mesnada.core.limits import LARGEST_BOARD
from mesnada.core.message import Noun, message
from mesnada.engine.combat.crafting import MATERIALS, Stock
from mesnada.engine.combat.creatures import Creature, CreatureSpec, derive_traits
from mesnada.engine.combat.effects.bonuses import Bonus
from mesnada.engine.combat.fighters import ACTION_ENERGY, Fighter
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.stats import Modifier, apply_modifiers
from mesnada.engine.units import Side, Unit, UnitRef
from mesnada.modes.battle import specs as classic
from mesnada.modes.battle.specs import HEROES, FighterSpec
from mesnada.modes.expedition.specs import BOSSES, enemy_noun, goes_in_bag, kind_of, rules_of
from mesnada.modes.floor.specs.perks import RELICS, TALENTS

_NOWHERE = Cell(0, 0)
_MAX_SPEED = 100 * ACTION_ENERGY


class RunFighter(Fighter, kw_only=True):
    """A classic hero or enemy that can wear gear, learn skills and suffer statuses."""

    place: Count | None = None
    """In a battle, its index in the warband. `None` for allies and enemies."""
    talents: tuple[str, ...] = ()

    @classmethod
    def of(cls, spec: FighterSpec, side: Side, at: Cell = _NOWHERE) -> Self:
        # Its attack shape already limits its range, so its reach is unlimited.
        base = msgspec.structs.replace(spec.stats, reach=LARGEST_BOARD)
        return cls(spec.id, side, at, spec.hp, base, spec.flies)

    def recompute_stats(self, catalog: Catalog) -> None:
        self.set_traits(derive_traits(catalog, self, creature_of(catalog, self)))

    def copy_with(self, catalog: Catalog, **changes: object) -> Self:
        """A changed copy, with no statuses, cooldowns or counters and the same share of health."""
        copy = msgspec.structs.replace(self, statuses={}, cooldowns={}, counters={}, **changes)
        copy.recompute_stats(catalog)
        copy.hp = self.scaled_hp(copy.stats.max_hp)
        return copy


def unit_noun(catalog: Catalog, unit: Unit | UnitRef) -> Noun:
    return HEROES.noun(unit.kind) if unit.side == "player" else enemy_noun(catalog, unit.kind)


def is_leader(catalog: Catalog, fighter: Fighter) -> bool:
    """Whether the fighter is a boss or an elite. Elites are the only enemies with gear."""
    return fighter.side == "enemy" and (bool(fighter.gear) or fighter.kind in catalog[BOSSES])


def creature_of(catalog: Catalog, fighter: Fighter) -> Creature:
    immune = getattr(catalog[classic.ENEMIES].get(fighter.kind), "immune", ())
    return Creature(unit_noun(catalog, fighter), _creature_spec(immune))


@lru_cache
def _creature_spec(immune: tuple[str, ...]) -> CreatureSpec:
    return CreatureSpec(id="champion", glyph="@", color="white", hp=1, immune=immune)


def restore_fighter(catalog: Catalog, saved: RunFighter, side: str, key: str) -> RunFighter:
    """A saved fighter with its stats recomputed. Raises `Invalid` if it is impossible."""
    catalog.require(HEROES if side == "player" else classic.ENEMIES, key, saved.kind)
    catalog.require(GEAR, key, *saved.gear)
    catalog.require(SKILLS, key, *saved.skills)
    catalog.require(TALENTS, key, *saved.talents)
    catalog.require(STATUSES, key, *saved.statuses)
    hp, saved = saved.hp, saved.copy()
    saved.recompute_stats(catalog)
    valid = saved.side == side and saved.hp == hp and saved.stats.max_hp and not saved.down
    if not valid or max(saved.energy, saved.stats.speed) > _MAX_SPEED:
        raise Invalid(key, message("fault.impossible"))
    return saved


def as_modifiers(bonuses: Iterable[Bonus]) -> tuple[Modifier, ...]:
    return tuple(bonus.at(1) for bonus in bonuses)


def with_skill(catalog: Catalog, known: Iterable[str], skill: str) -> tuple[str, ...]:
    """The known skills plus a new one, keeping only the highest grade of each family."""
    skills = catalog[SKILLS]
    best: dict[str, str] = {}
    for each in (*known, skill):
        best[skills[each].family] = max(each, best.get(skills[each].family, ""))
    return tuple(best.values())


class Warband:
    """The heroes, in the order in which they go into battle, and all that they carry."""

    def __init__(
        self,
        catalog: Catalog,
        heroes: list[RunFighter],
        gold: int,
        bag: Iterable[str],
        stock: Stock,
    ) -> None:
        self.catalog = catalog
        self.heroes = heroes
        self.gold = gold
        self.bag = list(bag)
        self.stock = stock
        self.relics: list[str] = []

    @property
    def standing(self) -> list[RunFighter]:
        """The living heroes."""
        return [hero for hero in self.heroes if hero.alive]

    @property
    def leader(self) -> RunFighter:
        return (self.standing or self.heroes)[0]

    @property
    def room_in_bag(self) -> int:
        return classic.rules_of(self.catalog).item_slots - len(self.bag)

    @property
    def full(self) -> bool:
        return len(self.heroes) >= rules_of(self.catalog).most_heroes

    @property
    def spare_gear(self) -> list[str]:
        return [piece for piece in self.catalog[GEAR] if self.stock[piece]]

    @property
    def belongings(self) -> list[str]:
        """The id of everything that is carried and not worn, without repeats."""
        materials = [ware for ware in self.catalog[MATERIALS] if self.stock[ware]]
        return [*self.spare_gear, *dict.fromkeys(self.bag), *materials]

    def has(self, kind: str) -> bool:
        return any(hero.kind == kind for hero in self.heroes)

    def hero(self, kind: str) -> RunFighter:
        for hero in self.heroes:
            if hero.kind == kind:
                return hero
        raise Refusal("not_in_warband", hero=HEROES.noun(kind))

    def count(self, ware: str) -> int:
        return self.bag.count(ware) + self.stock[ware]

    def add(self, ware: str, count: int = 1) -> int:
        """Add as many as there is room for, and return that number."""
        if kind_of(self.catalog, ware) is RELICS:
            self.relics.append(ware)
            return 1
        if not goes_in_bag(self.catalog, ware):
            self.stock.add(ware, count)
            return count
        count = min(count, self.room_in_bag)
        self.bag += [ware] * count
        return count

    def items_of(self, kind: Kind[Spec]) -> tuple[str, ...]:
        """The items that a battle, or a floor, can use."""
        return tuple(item for item in self.bag if item in self.catalog[kind])

    def set_items(self, kind: Kind[Spec], items: Iterable[str]) -> None:
        """Replace the items of one kind with those that a fight has left."""
        self.bag = [item for item in self.bag if item not in self.catalog[kind]]
        for item in items:
            self.add(item)

    def remove(self, ware: str) -> None:
        if ware in self.bag:
            self.bag.remove(ware)
        else:
            self.stock.take(ware)

    def require_gold(self, price: int) -> None:
        if price > self.gold:
            raise Refusal("not_enough_gold", price=price, gold=self.gold)

    def enlist(self, kind: str) -> RunFighter:
        hero = RunFighter.of(self.catalog[HEROES][kind], "player")
        self.heroes.append(hero)
        return hero

    def update_stats(self, hero: RunFighter, *modifiers: Modifier) -> None:
        """Add any modifiers and recompute a hero's stats, keeping its share of health."""
        before = hero.copy()
        hero.modifiers += modifiers
        hero.recompute_stats(self.catalog)
        hero.hp = before.scaled_hp(hero.stats.max_hp)

    def teach(self, hero: RunFighter, lesson: Noun) -> None:
        """Add a skill, or a talent and the skill that it stands for away from the floors."""
        skill: str | None = lesson.id
        if lesson.section == TALENTS.name:
            hero.talents += (lesson.id,)
            skill = rules_of(self.catalog).talent_skills.get(lesson.id)
        if skill:
            hero.skills = with_skill(self.catalog, hero.skills, skill)
        self.update_stats(hero)

    def next_level(self, hero: RunFighter) -> int | None:
        """The experience that the hero's next level takes, or `None` at the top level."""
        levels = rules_of(self.catalog).levels
        return levels[hero.level - 1] if hero.level <= len(levels) else None

    def gain_experience(self, hero: RunFighter, experience: int) -> range:
        """Add experience, and return the levels gained."""
        first = hero.level + 1
        hero.xp += experience
        while (needed := self.next_level(hero)) is not None and hero.xp >= needed:
            hero.xp -= needed
            self.promote(hero)
        if needed is None:
            hero.xp = 0
        return range(first, hero.level + 1)

    def promote(self, hero: RunFighter) -> None:
        before = hero.stats.max_hp
        hero.level += 1
        hero.base = apply_modifiers(hero.base, rules_of(self.catalog).level_gain)
        hero.recompute_stats(self.catalog)
        if hero.alive:
            hero.hp += max(0, hero.stats.max_hp - before)
