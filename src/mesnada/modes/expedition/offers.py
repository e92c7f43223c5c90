"""What each stop holds and each level teaches. None of it depends on how the run was played."""

from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Data, Positive
from mesnada.core.dice import Stream
from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.battle.specs import ENEMIES, HEROES
from mesnada.modes.expedition.route import Stop, shuffled
from mesnada.modes.expedition.specs import BOSSES, ELITES, SCHOOLS, EliteSpec, SchoolSpec, rules_of

_MOST_ITEMS = 2


class Lot(Data, frozen=True, omit_defaults=True):
    ware: str
    count: Positive = 1


class Encounter(NamedTuple):
    foes: list[str]
    """A boss or an elite comes first."""
    elite: EliteSpec | None = None


def encounter(catalog: Catalog, stop: Stop) -> Encounter:
    """Who waits at a stop. An omen's ambush is an elite's."""
    land, stream = stop.land, stop.stream("foes")
    if stop.kind == "boss":
        return Encounter([land.boss, *catalog[BOSSES][land.boss].escort])
    crowd = stop.between(land.crowd)
    foes = (shuffled(stream, land.enemies) * crowd)[:crowd]
    foes.sort(key=lambda kind: not catalog[ENEMIES][kind].move)
    if stop.kind == "battle":
        return Encounter(foes)
    return Encounter(foes, stream.pick(list(catalog[ELITES].values())))


def gear(catalog: Catalog, stop: Stop, *, finer: int = 0) -> list[Lot]:
    """A run only ever finds a few pieces of each grade, so no two are won with the same kit."""
    rules = rules_of(catalog)
    grade = rules.grade(stop.land.grade + finer)
    hoard = shuffled(Stream(stop.seed, f"hoard {rules.grades.index(grade)}"), grade.gear)
    pieces = shuffled(stop.stream(f"gear {finer}"), hoard[: rules.hoard])
    return [Lot(piece) for piece in pieces[: rules.offers]]


def loot(catalog: Catalog, stop: Stop) -> list[Lot]:
    """What a win lets the player take one of."""
    rules, finer = rules_of(catalog), int(stop.kind != "battle")
    pieces = gear(catalog, stop, finer=finer)
    if stop.kind in ("boss", "omen") or not rules.item_prices:
        return pieces
    item = stop.stream("item").pick(list(rules.item_prices))
    count = rules.grade(stop.land.grade + finer).price // rules.item_prices[item]
    return [*pieces[: max(1, rules.offers - 1)], Lot(item, min(max(1, count), _MOST_ITEMS))]


def salvage(catalog: Catalog, stop: Stop, purpose: str = "salvage") -> list[Lot]:
    """The raw materials of one recipe. Odd handfuls of eleven materials would never make one."""
    recipe = stop.stream(purpose).pick(list(catalog[RECIPES].values()))
    return [Lot(ware, count) for ware, count in recipe.materials.items() if count]


def market(catalog: Catalog, stop: Stop) -> list[Lot]:
    """A merchant's stall; at an omen, the black market's."""
    rules = rules_of(catalog)
    if stop.kind == "omen":
        return gear(catalog, stop, finer=len(rules.grades))
    pieces = [*gear(catalog, stop)[:2], *gear(catalog, stop, finer=1)[:1]]
    return [
        *map(Lot, rules.item_prices),
        *dict.fromkeys(pieces),
        *salvage(catalog, stop, "stall"),
    ]


def strangers(catalog: Catalog, stop: Stop) -> list[str]:
    """Heroes in the order in which they would offer to join. The first who is free does."""
    return shuffled(stop.stream("hero"), catalog[HEROES])


def pact(catalog: Catalog, stop: Stop) -> str:
    rules = rules_of(catalog)
    known = shuffled(Stream(stop.seed, "pacts"), rules.pacts)[: rules.pacts_known]
    return stop.stream("pact").pick(known)


def schools(catalog: Catalog, seed: int) -> list[SchoolSpec]:
    """The few that teach in one run. Each level offers them again, so a build can be followed."""
    return shuffled(Stream(seed, "schools"), catalog[SCHOOLS].values())[: rules_of(catalog).schools]


def lessons(catalog: Catalog, seed: int, hero: str, level: int) -> dict[str, str]:
    """The skills that a level offers a hero, one from each school, with that school."""
    rules, skills = rules_of(catalog), catalog[SKILLS]
    stream = Stream(seed, f"lessons {hero}")
    best_dealt: dict[str, str] = {}
    hand: dict[str, str] = {}
    for each_level in range(1, level + 1):
        hand = {}
        for school in schools(catalog, seed):
            pool = school.late if each_level >= rules.late_level else school.early
            # `heal+` sorts after `heal`: nothing is dealt that the hero could have bettered.
            fresh = [s for s in pool if s > best_dealt.get(skills[s].family, "")]
            if fresh:
                family = skills[stream.pick(fresh)].family
                skill = min(s for s in fresh if skills[s].family == family)
                hand[skill], best_dealt[family] = school.id, skill
    return hand
