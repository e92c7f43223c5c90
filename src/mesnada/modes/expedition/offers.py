"""The enemies, loot, wares and skills that a run offers. They depend on the seed, not on play."""

from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Data, Positive
from mesnada.core.dice import Stream
from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS
from mesnada.modes.expedition.route import Stop, shuffled
from mesnada.modes.expedition.specs import BOSSES, ELITES, SCHOOLS, EliteSpec, SchoolSpec, rules_of
from mesnada.modes.expedition.warband import RunFighter
from mesnada.modes.floor.specs.heroes import SUPPLIES
from mesnada.modes.floor.specs.perks import TALENTS

_MAX_ITEMS_IN_LOOT = 2
_SUPPLIES_ON_SALE = 2


class Stack(Data, frozen=True, omit_defaults=True):
    """A quantity of one ware: an item, a piece of gear, a material, a relic or a hero."""

    ware: str
    count: Positive = 1


class Encounter(NamedTuple):
    enemies: list[str]
    """A boss or an elite comes first."""
    elite: EliteSpec | None = None


def encounter(catalog: Catalog, stop: Stop) -> Encounter:
    """The enemies at a stop. An ambush at an omen counts as an elite battle."""
    land, stream = stop.land, stop.stream("foes")
    if stop.kind == "boss":
        return Encounter([land.boss, *catalog[BOSSES][land.boss].escort])
    crowd = stop.interpolate(land.crowd)
    enemies = (shuffled(stream, land.enemies) * crowd)[:crowd]
    enemies.sort(key=lambda kind: not catalog[ENEMIES][kind].move)
    if stop.kind == "battle":
        return Encounter(enemies)
    return Encounter(enemies, stream.pick(list(catalog[ELITES].values())))


def gear(catalog: Catalog, stop: Stop, *, extra_grades: int = 0) -> list[Stack]:
    """The gear on offer, drawn from a small pool for each seed so that runs differ."""
    rules = rules_of(catalog)
    grade = rules.grade(stop.land.grade + extra_grades)
    hoard = shuffled(Stream(stop.seed, f"hoard {rules.grades.index(grade)}"), grade.gear)
    pieces = shuffled(stop.stream(f"gear {extra_grades}"), hoard[: rules.hoard])
    return [Stack(piece) for piece in pieces[: rules.offers]]


def loot(catalog: Catalog, stop: Stop) -> list[Stack]:
    """The rewards of a win, of which the player takes one."""
    rules, extra_grades = rules_of(catalog), 0 if stop.kind == "battle" else 1
    pieces, relics = gear(catalog, stop, extra_grades=extra_grades), [*map(Stack, stop.relics)]
    if stop.kind == "floor" or (stop.kind == "boss" and relics):
        return relics
    if stop.kind in ("boss", "omen") or not rules.item_prices:
        return pieces
    item = stop.stream("item").pick(list(rules.item_prices))
    count = rules.grade(stop.land.grade + extra_grades).price // rules.item_prices[item]
    items = Stack(item, min(max(1, count), _MAX_ITEMS_IN_LOOT))
    return [*relics, *pieces[: max(1, rules.offers - 1 - len(relics))], items]


def salvage(catalog: Catalog, stop: Stop, purpose: str = "salvage") -> list[Stack]:
    """The materials of one random recipe: materials picked singly would rarely craft anything."""
    recipe = stop.stream(purpose).pick(list(catalog[RECIPES].values()))
    return [Stack(ware, count) for ware, count in recipe.materials.items() if count]


def market(catalog: Catalog, stop: Stop) -> list[Stack]:
    """A merchant's wares, or the black market's at an omen."""
    rules = rules_of(catalog)
    if stop.kind == "omen":
        return gear(catalog, stop, extra_grades=len(rules.grades))
    pieces = [*gear(catalog, stop)[:2], *gear(catalog, stop, extra_grades=1)[:1]]
    items = [*rules.item_prices]
    if stop.relics:  # A run with relics has floors, on which to use supplies.
        others = (supply for supply in catalog[SUPPLIES] if supply not in catalog[ITEMS])
        items += [*shuffled(stop.stream("supplies"), others)[:_SUPPLIES_ON_SALE], *stop.relics]
    return [*map(Stack, items), *dict.fromkeys(pieces), *salvage(catalog, stop, "stall")]


def recruits(catalog: Catalog, stop: Stop) -> list[str]:
    """The heroes who could join here. The first one not yet in the warband is offered."""
    return shuffled(stop.stream("hero"), catalog[HEROES])


def pact(catalog: Catalog, stop: Stop) -> str:
    """The pact on offer here, drawn from the few that this seed allows."""
    rules = rules_of(catalog)
    known = shuffled(Stream(stop.seed, "pacts"), rules.pacts)[: rules.pacts_known]
    return stop.stream("pact").pick(known)


def talent_offers(catalog: Catalog, seed: int, hero: RunFighter, level: int) -> list[str]:
    """The first of the hero's talents, in this level's order, that it has not learnt."""
    own = (talent.id for talent in catalog[TALENTS].values() if talent.hero == hero.kind)
    order = shuffled(Stream(seed, f"talents {hero.kind} {level}"), own)
    return [talent for talent in order if talent not in hero.talents][: rules_of(catalog).offers]


def schools(catalog: Catalog, seed: int) -> list[SchoolSpec]:
    """The schools of this run. Every level offers the same ones, so a build can be planned."""
    return shuffled(Stream(seed, "schools"), catalog[SCHOOLS].values())[: rules_of(catalog).schools]


def skill_offers(catalog: Catalog, seed: int, hero: str, level: int) -> dict[str, str]:
    """The skills that a level offers a hero, one from each school, mapped to their schools."""
    rules, skills = rules_of(catalog), catalog[SKILLS]
    stream = Stream(seed, f"lessons {hero}")
    best_offered: dict[str, str] = {}
    offered: dict[str, str] = {}
    for each_level in range(1, level + 1):
        offered = {}
        for school in schools(catalog, seed):
            pool = school.late if each_level >= rules.late_level else school.early
            # `heal+` sorts after `heal`: offer only grades above any offered before.
            candidates = [s for s in pool if s > best_offered.get(skills[s].family, "")]
            if candidates:
                family = skills[stream.pick(candidates)].family
                skill = min(s for s in candidates if skills[s].family == family)
                offered[skill], best_offered[family] = school.id, skill
    return offered
