"""How an adventurer chooses an errand, by weighing reward against danger and distance."""

from collections.abc import Iterator
from typing import NamedTuple

from mesnada.core.grid import AROUND, Cell, Region
from mesnada.modes.realm import bounties, earnings, odds
from mesnada.modes.realm.pieces import Bounty, BountyKind, Building, Errand, Fighter
from mesnada.modes.realm.specs import CHEST, PORTAL
from mesnada.modes.realm.state import Kingdom

ROUND_SUM = 100
"""Suggested rewards are multiples of this."""
_NEAR = 4
_ROAM_DISTANCE, _ROAM_TURNS = 9, 15


class Option(NamedTuple):
    """An errand that an adventurer could choose, with its worth in gold and its danger."""

    errand: Errand
    worth: int
    danger: int = 0


def choose(kingdom: Kingdom, adventurer: Fighter) -> Errand:
    options = _options(kingdom, adventurer)
    return max(options, key=lambda option: appeal(kingdom, adventurer, option)).errand


def appeal(kingdom: Kingdom, adventurer: Fighter, option: Option) -> int:
    temper = kingdom.rules.temper
    fear = max(0, option.danger - adventurer.level - adventurer.gear)
    cells = 0 if option.errand.task in ("idle", "roam") else adventurer.at.span(option.errand.goal)
    return option.worth - cells * temper.per_cell - fear * temper.per_danger


def takers(kingdom: Kingdom, bounty: Bounty) -> list[Fighter]:
    """The adventurers who would prefer this bounty to every other errand right now."""
    return [each for each in kingdom.adventurers if _shortfall(kingdom, each, bounty) <= 0]


def draws_everyone(kingdom: Kingdom, bounty: Bounty) -> bool:
    """Whether all are `takers`. It is asked every turn, so clear cases weigh no other errand."""
    temper, offer = kingdom.rules.temper, _bounty_option(kingdom, bounty)
    worths = (temper.hunt, temper.chest, temper.shop, temper.portal, temper.ruins, temper.rescue)
    unbeatable = max(*worths, *(each.gold + temper.glory for each in kingdom.bounties))
    return all(
        appeal(kingdom, each, offer) >= unbeatable or _shortfall(kingdom, each, bounty) <= 0
        for each in kingdom.adventurers
    )


def pursuers(kingdom: Kingdom, bounty: Bounty) -> list[Fighter]:
    """The adventurers now pursuing a bounty. Targets move, so they are matched by id."""
    wanted = _bounty_option(kingdom, bounty).errand
    return [
        each
        for each in kingdom.adventurers
        if each.errand
        and (each.errand.task, each.errand.quarry) == (wanted.task, wanted.quarry)
        and (wanted.quarry or each.errand.goal == wanted.goal)
    ]


def reward_for(
    kingdom: Kingdom, kind: BountyKind, at: Cell, quarry: int = 0, *, everyone: bool = True
) -> int:
    """The least round sum that draws every adventurer to a bounty, or else the first of them."""
    unpaid = Bounty(kind, at, 0, quarry)
    shortfalls = [_shortfall(kingdom, each, unpaid) for each in kingdom.adventurers] or [0]
    gold = max(shortfalls) if everyone else min(shortfalls)
    return max(1, -(-gold // ROUND_SUM)) * ROUND_SUM


def price_for(kingdom: Kingdom, adventurer: Fighter, item: str | None) -> int | None:
    """The price of an adventurer's next gear or potion. `None` if unneeded or unaffordable."""
    rules = kingdom.rules
    if item == "gear" and adventurer.gear < rules.top_gear:
        price = earnings.current_price(kingdom, rules.gear_prices[adventurer.gear])
    elif item == "potions" and adventurer.potions < rules.potions_carried:
        price = earnings.current_price(kingdom, rules.potion_price)
    else:
        return None
    return price if price <= adventurer.purse else None


def home_of(kingdom: Kingdom, fighter: Fighter) -> Building:
    return kingdom.buildings.get(fighter.home, kingdom.castle)


def _shortfall(kingdom: Kingdom, adventurer: Fighter, bounty: Bounty) -> int:
    """How much more gold a bounty needs to outbid an adventurer's best errand."""
    best = max(appeal(kingdom, adventurer, option) for option in _options(kingdom, adventurer))
    return best - appeal(kingdom, adventurer, _bounty_option(kingdom, bounty))


def _options(kingdom: Kingdom, adventurer: Fighter) -> Iterator[Option]:
    temper = kingdom.rules.temper
    yield Option(Errand("idle", home_of(kingdom, adventurer).at), 0)
    for bounty in kingdom.bounties:
        yield _bounty_option(kingdom, bounty)
    for building in kingdom.buildings.values():
        if kingdom.under_attack(building) and kingdom.count_near("enemies", building.at, _NEAR):
            yield Option(Errand("rescue", building.at), temper.rescue)
        item = kingdom.building_spec(building).sells
        if item and (price := price_for(kingdom, adventurer, item)) is not None:
            yield Option(Errand(item, building.at, price), temper.shop)
    known = kingdom.known_lairs
    for lair in known:
        errand = Errand("assault", lair.at, quarry=lair.id)
        yield Option(errand, temper.glory, _danger(kingdom, lair.at))
    yield from _nearby(kingdom, adventurer, known)


def _nearby(kingdom: Kingdom, adventurer: Fighter, lairs: list[Building]) -> Iterator[Option]:
    """The nearest monster, site, roaming spot and unexplored cell, away from known lairs."""
    temper, grid, here = kingdom.rules.temper, kingdom.grid, adventurer.at
    safe = kingdom.land & ~kingdom.guarded_area(lairs)
    if prey := kingdom.nearest(here, kingdom.layers["enemies"] & kingdom.in_sight & safe):
        hunt = Errand("hunt", prey.at, quarry=prey.id)
        yield Option(hunt, temper.hunt, _danger(kingdom, prey.at))
    if cell := grid.closest(here, kingdom.site_cells & kingdom.seen & safe):
        kind = kingdom.sites[cell].kind
        worth = {CHEST: temper.chest, PORTAL: temper.portal}.get(kind, temper.ruins)
        yield Option(Errand("loot" if kind == CHEST else "visit", cell), worth)
    rested = adventurer.hp_percent >= temper.rests_until
    if rested and (cell := _roaming_cell(kingdom, adventurer, safe)):
        yield Option(Errand("roam", cell), temper.roam)
    if cell := grid.closest(here, safe & ~kingdom.seen):
        worth = temper.explore * kingdom.fighter_spec(adventurer).roams // 100
        worth -= kingdom.castle.at.span(cell) * temper.per_cell
        yield Option(Errand("explore", cell), worth)


def _roaming_cell(kingdom: Kingdom, adventurer: Fighter, safe: Region) -> Cell | None:
    """A cell near the castle to roam to. It rolls no dice, so that the UI can call it too."""
    side = AROUND[(adventurer.id + kingdom.turn // _ROAM_TURNS) * 3 % len(AROUND)]
    spot = [kingdom.castle.at, *kingdom.grid.ray(kingdom.castle.at, side, _ROAM_DISTANCE)][-1]
    return kingdom.grid.closest(spot, safe & kingdom.routes.ground & kingdom.seen)


def _bounty_option(kingdom: Kingdom, bounty: Bounty) -> Option:
    goal = bounties.destination(kingdom, bounty)
    errand = Errand(bounties.TASKS[bounty.kind], goal, bounty.gold, bounty.quarry)
    glory = kingdom.rules.temper.glory if bounty.quarry in kingdom.lairs else 0
    return Option(errand, bounty.gold + glory, _danger(kingdom, goal))


def _danger(kingdom: Kingdom, cell: Cell) -> int:
    """The danger of the known lairs or monsters near a cell, less the allies already there."""
    near = kingdom.grid.disc(cell, _NEAR)
    lairs = kingdom.pieces_in(kingdom.layers["lairs"] & kingdom.seen & near)
    lair_danger = sum(odds.danger(kingdom, kingdom.lairs[lair.id]) for lair in lairs)
    enemies = (kingdom.layers["enemies"] & kingdom.in_sight & near).bit_count()
    return max(lair_danger, enemies) - (kingdom.layers["troops"] & near).bit_count()
