"""How an adventurer chooses what to do: by reward, danger and distance."""

from collections.abc import Iterator
from typing import NamedTuple

from mesnada.core.grid import AROUND, Cell, Region
from mesnada.modes.realm import bounties, earnings
from mesnada.modes.realm.pieces import Bounty, Building, Errand, Fighter
from mesnada.modes.realm.specs import CHEST, PORTAL
from mesnada.modes.realm.state import Kingdom

_SURROUNDINGS = 4
_HAUNT_CELLS, _HAUNT_TURNS = 9, 15


class Lure(NamedTuple):
    errand: Errand
    worth: int
    danger: int = 0


def choose(kingdom: Kingdom, adventurer: Fighter) -> Errand:
    best = max(_lures(kingdom, adventurer), key=lambda lure: appeal(kingdom, adventurer, lure))
    return best.errand


def appeal(kingdom: Kingdom, adventurer: Fighter, lure: Lure) -> int:
    temper = kingdom.rules.temper
    fear = max(0, lure.danger - adventurer.level - adventurer.gear)
    way = 0 if lure.errand.task in ("idle", "roam") else adventurer.at.span(lure.errand.goal)
    return lure.worth - way * temper.per_cell - fear * temper.per_danger


def takers(kingdom: Kingdom, bounty: Bounty) -> list[Fighter]:
    """The adventurers who would drop everything else for a bounty, as things stand."""
    offer = _bounty_lure(kingdom, bounty)
    return [
        adventurer
        for adventurer in kingdom.adventurers
        if appeal(kingdom, adventurer, offer)
        >= max(appeal(kingdom, adventurer, lure) for lure in _lures(kingdom, adventurer))
    ]


def seekers(kingdom: Kingdom, bounty: Bounty) -> list[Fighter]:
    """The adventurers who are after a bounty now. A quarry may have moved since they set out."""
    wanted = _bounty_lure(kingdom, bounty).errand
    return [
        each
        for each in kingdom.adventurers
        if each.errand
        and (each.errand.task, each.errand.quarry) == (wanted.task, wanted.quarry)
        and (wanted.quarry or each.errand.goal == wanted.goal)
    ]


def strength(kingdom: Kingdom) -> int:
    return sum(adventurer.level + adventurer.gear for adventurer in kingdom.adventurers)


def strength_for(kingdom: Kingdom, lair: Building) -> int:
    """About how strong the company must be to take a lair."""
    return kingdom.den(lair).danger * kingdom.rules.strength_per_danger


def price_for(kingdom: Kingdom, adventurer: Fighter, ware: str | None) -> int | None:
    """What the adventurer would pay in a shop, if it wants the ware and has the gold."""
    rules = kingdom.rules
    if ware == "gear" and adventurer.gear < rules.top_gear:
        price = earnings.priced(kingdom, rules.gear_prices[adventurer.gear])
    elif ware == "potions" and adventurer.potions < rules.potions_carried:
        price = earnings.priced(kingdom, rules.potion_price)
    else:
        return None
    return price if price <= adventurer.purse else None


def home_of(kingdom: Kingdom, fighter: Fighter) -> Building:
    return kingdom.buildings.get(fighter.home, kingdom.castle)


def _lures(kingdom: Kingdom, adventurer: Fighter) -> Iterator[Lure]:
    temper = kingdom.rules.temper
    yield Lure(Errand("idle", home_of(kingdom, adventurer).at), 0)
    for bounty in kingdom.bounties:
        yield _bounty_lure(kingdom, bounty)
    for building in kingdom.buildings.values():
        if kingdom.lately_struck(building) and kingdom.count("foes", building.at, _SURROUNDINGS):
            yield Lure(Errand("rescue", building.at), temper.rescue)
        ware = kingdom.plan(building).sells
        if ware and (price := price_for(kingdom, adventurer, ware)) is not None:
            yield Lure(Errand(ware, building.at, price), temper.shop)
    known = [lair for lair in kingdom.lairs.values() if kingdom.shows(lair)]
    for lair in known:
        errand = Errand("assault", lair.at, quarry=lair.id)
        yield Lure(errand, temper.glory, _danger(kingdom, lair.at))
    yield from _finds(kingdom, adventurer, known)


def _finds(kingdom: Kingdom, adventurer: Fighter, lairs: list[Building]) -> Iterator[Lure]:
    """The nearest prey, treasure and fog, away from any lair that is known."""
    temper, chart, here = kingdom.rules.temper, kingdom.chart, adventurer.at
    safe = kingdom.land & ~kingdom.keep_clear_of(lairs)
    if prey := kingdom.nearest(here, kingdom.layers["foes"] & kingdom.in_sight & safe):
        yield Lure(Errand("hunt", prey.at, quarry=prey.id), temper.hunt, _danger(kingdom, prey.at))
    if cell := chart.closest(here, kingdom.sited & kingdom.seen & safe):
        kind = kingdom.sites[cell].kind
        worth = {CHEST: temper.chest, PORTAL: temper.portal}.get(kind, temper.ruins)
        yield Lure(Errand("loot" if kind == CHEST else "visit", cell), worth)
    if adventurer.health >= temper.rests_until and (cell := _haunt(kingdom, adventurer, safe)):
        yield Lure(Errand("roam", cell), temper.roam)
    if cell := chart.closest(here, safe & ~kingdom.seen):
        worth = temper.explore * kingdom.calling(adventurer).roams // 100
        yield Lure(Errand("explore", cell), worth - kingdom.castle.at.span(cell) * temper.per_cell)


def _haunt(kingdom: Kingdom, adventurer: Fighter, safe: Region) -> Cell | None:
    """Somewhere round the castle to look for prey. No dice, so that screens may ask too."""
    side = AROUND[(adventurer.id + kingdom.turn // _HAUNT_TURNS) * 3 % len(AROUND)]
    spot = [kingdom.castle.at, *kingdom.chart.ray(kingdom.castle.at, side, _HAUNT_CELLS)][-1]
    return kingdom.chart.closest(spot, safe & kingdom.routes.ground & kingdom.seen)


def _bounty_lure(kingdom: Kingdom, bounty: Bounty) -> Lure:
    goal = bounties.destination(kingdom, bounty)
    errand = Errand(bounties.TASKS[bounty.kind], goal, bounty.gold, bounty.quarry)
    glory = kingdom.rules.temper.glory if bounty.quarry in kingdom.lairs else 0
    return Lure(errand, bounty.gold + glory, _danger(kingdom, goal))


def _danger(kingdom: Kingdom, cell: Cell) -> int:
    """What is known to be round a cell. Friends who are there already make it less."""
    near = kingdom.chart.disc(cell, _SURROUNDINGS)
    lairs = kingdom.on(kingdom.layers["lairs"] & kingdom.seen & near)
    dread = sum(kingdom.den(kingdom.lairs[lair.id]).danger for lair in lairs)
    foes = (kingdom.layers["foes"] & kingdom.in_sight & near).bit_count()
    return max(dread, foes) - (kingdom.layers["troops"] & near).bit_count()
