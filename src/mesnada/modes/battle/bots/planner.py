"""The bot that looks a few turns ahead. It also gives the game's hints."""

from collections.abc import Iterator
from typing import NamedTuple

from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.core.grid import Cell, Region
from mesnada.core.message import Message
from mesnada.engine.commands import Command, Wait
from mesnada.engine.game import Hint
from mesnada.engine.units import Unit
from mesnada.modes.battle.bots import orders, reasons, routes, weights
from mesnada.modes.battle.bots.forecast import Action, Forecast
from mesnada.modes.battle.bots.search import Plan, best_choice
from mesnada.modes.battle.bots.supplies import first_aid
from mesnada.modes.battle.commands import Place, Switch, Use
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.item_effects import Leap
from mesnada.modes.battle.specs import ITEMS
from mesnada.modes.battle.threats import threats

_LANDINGS = 64
"""How many cells of each sort to weigh when placing the partner."""


class _Opening(NamedTuple):
    """A way to play this turn."""

    hero: Unit
    command: Command
    action: Action
    bias: float = 0
    """What it is worth beyond anything that the forecast can see."""
    route_reason: Message | None = None
    leap: Use | None = None
    """An item to use first."""


def planner(battle: Battle, stream: Stream) -> Hint:
    """The first command of the best plan. The same position always gets the same advice."""
    if battle.placing:
        return _place(battle)
    return first_aid(battle) or _play(battle)


def _play(battle: Battle) -> Hint:
    heroes = [battle.hero]
    if battle.partner and battle.partner.alive:
        heroes.append(orders.imagined_at(battle.partner, battle.hero.at))
    forecast = Forecast(battle, heroes)
    available = heroes[:1] if refusal_of(battle.check, Switch()) else heroes
    openings = [*_openings(battle, available, forecast.burning), *_leaps(battle)]
    plans = [
        Plan(choice, forecast.now, opening.bias).then(opening.action, forecast)
        for choice, opening in enumerate(openings)
    ]
    best = openings[best_choice(forecast, plans)]
    if best.leap:
        return Hint(best.leap, reasons.for_leap(battle, best.hero, best.command))
    if best.hero is not battle.hero:
        return Hint(Switch(), reasons.for_switch(battle, best.hero, best.command))
    return Hint(best.command, reasons.for_action(battle, best.command, best.route_reason))


def _openings(battle: Battle, heroes: list[Unit], burning: Region) -> Iterator[_Opening]:
    """Every useful command of each hero. Waiting comes first, so that it wins a tie."""
    grid = battle.board.grid
    guide, step = _guidance(battle, heroes, burning)
    urge = weights.urge(battle.turn, chased=any(enemy.stats.move for enemy in battle.enemies))
    for index, hero in enumerate(heroes):
        here = grid.bit(hero.at)
        actions: dict[Command, Action] = {Wait(): Action(index, here)}
        for attack, cells in orders.attacks(battle, hero).items():
            if orders.enemies_on(battle, cells) or (step and attack == step.command):
                actions[attack] = Action(index, here, grid.region(cells))
        for cell, move in orders.moves(battle, hero).items():
            actions[move] = Action(index, grid.bit(cell))
        bias = -weights.SWITCH * index
        for command, action in actions.items():
            if step and hero is guide and command == step.command:
                yield _Opening(hero, command, action, bias + urge, step.reason)
            else:
                yield _Opening(hero, command, action, bias)


def _guidance(battle: Battle, heroes: list[Unit], burning: Region) -> tuple[Unit, Hint | None]:
    """The hero with the best way to the enemy, and its first step: the goal beyond the search."""
    shunned = burning
    for threat in threats(battle):
        if not threat.enemy.stats.move:
            shunned |= threat.strikes
    found = [(h, route) for h in heroes if (route := routes.approach(battle, h, shunned=shunned))]
    if not found:
        return heroes[0], None
    hero, route = min(found, key=lambda pair: pair[1].cost)
    return hero, route.first_step


def _leaps(battle: Battle) -> Iterator[_Opening]:
    """Each leap that the bag allows, followed by an attack or by standing still."""
    grid = battle.board.grid
    leaps = {
        use.direction: use
        for use in battle.uses()
        if use.direction and isinstance(battle.catalog[ITEMS][use.item].effect, Leap)
    }
    for direction, leap in leaps.items():
        hero = orders.imagined_at(battle.hero, battle.hero.at.step(direction))
        there = grid.bit(hero.at)
        yield _Opening(hero, Wait(), Action(0, there), -weights.ITEM, leap=leap)
        for attack, cells in orders.attacks(battle, hero).items():
            if orders.enemies_on(battle, cells):
                action = Action(0, there, grid.region(cells))
                yield _Opening(hero, attack, action, -weights.ITEM, leap=leap)


def _place(battle: Battle) -> Hint:
    """The partner moves first once placed, so each cell is judged by the turns that follow."""
    assert battle.partner, "a battle with nobody to place is over"
    grid = battle.board.grid
    forecast = Forecast(battle, [battle.partner])
    cells = _landing_cells(battle, battle.partner)
    positions = [forecast.now._replace(at=grid.bit(cell)) for cell in cells]
    plans = [
        Plan(choice, position, rating=forecast.promise(position))
        for choice, position in enumerate(positions)
    ]
    best = cells[best_choice(forecast, plans)]
    return Hint(Place(best), reasons.for_placement(battle, battle.partner, best))


def _landing_cells(battle: Battle, partner: Unit) -> list[Cell]:
    """Cells from which to strike at once, and a sample of the rest of the board."""
    grid = battle.board.grid
    prey = grid.region(enemy.at for enemy in battle.enemies)
    posts = battle.spec(partner).attack.reach(grid, prey, battle.board.terrain.breakable)
    cells = [cell for cell in grid.cells(posts) if not refusal_of(battle.check, Place(cell))]
    cells = cells[:: 1 + len(cells) // _LANDINGS]
    return [*cells, *(place.cell for place in battle.placements(most=_LANDINGS))]
