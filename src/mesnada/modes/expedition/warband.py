"""The heroes, and all that they carry from stop to stop."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Self

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Count
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell
from mesnada.core.limits import LARGEST_BOARD
from mesnada.core.message import Noun, message
from mesnada.engine.combat.crafting import MATERIALS, Stock
from mesnada.engine.combat.creatures import Creature, CreatureSpec, derive_traits
from mesnada.engine.combat.fighters import ACTION, Fighter
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.stats import Modifier, modified
from mesnada.engine.units import Side, Unit
from mesnada.modes.battle import specs as classic
from mesnada.modes.battle.specs import HEROES, ITEMS, FighterSpec
from mesnada.modes.expedition.specs import BOSSES, foe_noun, rules_of

_NOWHERE = Cell(0, 0)
_FASTEST = 100 * ACTION


class Champion(Fighter, kw_only=True):
    """A classic hero or enemy that can wear gear, learn skills and suffer statuses."""

    place: Count | None = None
    """In a battle, which of the warband's heroes it is."""

    @classmethod
    def of(cls, spec: FighterSpec, side: Side, at: Cell = _NOWHERE) -> Self:
        # The shape of its attack limits a blow, so its reach must not.
        base = msgspec.structs.replace(spec.stats, reach=LARGEST_BOARD)
        return cls(spec.id, side, at, spec.hp, base, spec.flies)

    def recompute_stats(self, catalog: Catalog) -> None:
        self.set_traits(derive_traits(catalog, self, creature_of(catalog, self)))

    def twin(self, catalog: Catalog, **changes: object) -> Self:
        """A copy that shares nothing, dressed anew. It has the same share of its health."""
        double = msgspec.structs.replace(self, statuses={}, cooldowns={}, counters={}, **changes)
        double.recompute_stats(catalog)
        double.hp = self.share_of(double.stats.max_hp)
        return double

    def share_of(self, max_hp: int) -> int:
        """Its health out of another maximum. It is rounded down, so changing never heals."""
        return max(int(self.alive), self.hp * max_hp // self.stats.max_hp)


def unit_noun(catalog: Catalog, unit: Unit) -> Noun:
    return HEROES.noun(unit.kind) if unit.side == "player" else foe_noun(catalog, unit.kind)


def is_leader(catalog: Catalog, fighter: Fighter) -> bool:
    """Whether the fighter is a boss, or an elite: the only ordinary enemy with gear."""
    return fighter.side == "enemy" and (bool(fighter.gear) or fighter.kind in catalog[BOSSES])


def creature_of(catalog: Catalog, fighter: Fighter) -> Creature:
    immune = getattr(catalog[classic.ENEMIES].get(fighter.kind), "immune", ())
    return Creature(unit_noun(catalog, fighter), _plain_nature(immune))


@lru_cache
def _plain_nature(immune: tuple[str, ...]) -> CreatureSpec:
    return CreatureSpec(id="champion", glyph="@", color="white", hp=1, immune=immune)


def reloaded(catalog: Catalog, saved: Champion, side: str, key: str) -> Champion:
    """A champion out of a save, dressed. Raises `Invalid` for one that no run could have."""
    catalog.require(HEROES if side == "player" else classic.ENEMIES, key, saved.kind)
    catalog.require(GEAR, key, *saved.gear)
    catalog.require(SKILLS, key, *saved.skills)
    catalog.require(STATUSES, key, *saved.statuses)
    hp, saved = saved.hp, saved.copy()
    saved.recompute_stats(catalog)
    sound = saved.side == side and saved.hp == hp and saved.stats.max_hp and not saved.down
    if not sound or max(saved.energy, saved.stats.speed) > _FASTEST:
        raise Invalid(key, message("fault.impossible"))
    return saved


def with_skill(catalog: Catalog, known: Iterable[str], skill: str) -> tuple[str, ...]:
    """Of two grades of one skill only the higher is kept, which is the one that sorts last."""
    skills = catalog[SKILLS]
    best: dict[str, str] = {}
    for each in (*known, skill):
        best[skills[each].family] = max(each, best.get(skills[each].family, ""))
    return tuple(best.values())


class Warband:
    def __init__(
        self, catalog: Catalog, heroes: list[Champion], gold: int, bag: Iterable[str], stock: Stock
    ) -> None:
        self.catalog = catalog
        self.heroes = heroes
        """In the order in which they go into battle."""
        self.gold = gold
        self.bag = list(bag)
        self.stock = stock

    @property
    def standing(self) -> list[Champion]:
        return [hero for hero in self.heroes if hero.alive]

    @property
    def leader(self) -> Champion:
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
        """Each thing that is carried and not worn, once."""
        materials = [ware for ware in self.catalog[MATERIALS] if self.stock[ware]]
        return [*self.spare_gear, *dict.fromkeys(self.bag), *materials]

    def has(self, kind: str) -> bool:
        return any(hero.kind == kind for hero in self.heroes)

    def hero(self, kind: str) -> Champion:
        for hero in self.heroes:
            if hero.kind == kind:
                return hero
        raise Refusal("not_in_warband", hero=HEROES.noun(kind))

    def count(self, ware: str) -> int:
        return self.bag.count(ware) + self.stock[ware]

    def add(self, ware: str, count: int = 1) -> int:
        """Returns how many there was room for."""
        if ware not in self.catalog[ITEMS]:
            self.stock.add(ware, count)
            return count
        count = min(count, self.room_in_bag)
        self.bag += [ware] * count
        return count

    def remove(self, ware: str) -> None:
        if ware in self.bag:
            self.bag.remove(ware)
        else:
            self.stock.take(ware)

    def require_gold(self, price: int) -> None:
        if price > self.gold:
            raise Refusal("not_enough_gold", price=price, gold=self.gold)

    def enlist(self, kind: str) -> Champion:
        hero = Champion.of(self.catalog[HEROES][kind], "player")
        self.heroes.append(hero)
        return hero

    def refit(self, hero: Champion, *lasting: Modifier) -> None:
        """After a change of gear or skills. A hero keeps its share of health, not its figure."""
        before = hero.copy()
        hero.modifiers += lasting
        hero.recompute_stats(self.catalog)
        hero.hp = before.share_of(hero.stats.max_hp)

    def next_level(self, hero: Champion) -> int | None:
        levels = rules_of(self.catalog).levels
        return levels[hero.level - 1] if hero.level <= len(levels) else None

    def train(self, hero: Champion, experience: int) -> range:
        """Returns the levels gained."""
        first = hero.level + 1
        hero.xp += experience
        while (needed := self.next_level(hero)) is not None and hero.xp >= needed:
            hero.xp -= needed
            self.promote(hero)
        if needed is None:
            hero.xp = 0
        return range(first, hero.level + 1)

    def promote(self, hero: Champion) -> None:
        before = hero.stats.max_hp
        hero.level += 1
        hero.base = modified(hero.base, rules_of(self.catalog).level_gain)
        hero.recompute_stats(self.catalog)
        hero.hp += max(0, hero.stats.max_hp - before) * hero.alive
