"""The planner bot, which searches a few turns ahead. It also gives the game's hints."""

from collections.abc import Iterator
from typing import NamedTuple

from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.core.grid import Cell, Region
from mesnada.core.message import Message
from mesnada.engine.commands import Command, Wait
from mesnada.engine.game import Hint
from mesnada.engine.units import Unit
from mesnada.modes.battle.bots import hero_options, reasons, routes, weights
from mesnada.modes.battle.bots.forecast import Action, Forecast
from mesnada.modes.battle.bots.healing import healing_hint
from mesnada.modes.battle.bots.search import Plan, best_choice
from mesnada.modes.battle.commands import Place, Switch, Use
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.item_effects import Leap
from mesnada.modes.battle.specs import ITEMS
from mesnada.modes.battle.threats import threats

_PLACEMENT_SAMPLE = 64
"""How many attack cells, and how many others, to try when placing the partner."""


class _Candidate(NamedTuple):
    """One way to play this turn."""

    hero: Unit
    command: Command
    action: Action
    bias: float = 0
    """A bonus or penalty for what the forecast cannot see."""
    route_reason: Message | None = None
    leap: Use | None = None
    """An item to use first."""


def planner(battle: Battle, stream: Stream) -> Hint:
    """The first command of the best plan. The same position always gives the same hint."""
    if battle.placing:
        return _place(battle)
    return healing_hint(battle) or _play(battle)


def _play(battle: Battle) -> Hint:
    heroes = [battle.hero]
    if battle.partner and battle.partner.alive:
        heroes.append(hero_options.copy_at(battle.partner, battle.hero.at))
    forecast = Forecast(battle, heroes)
    available = heroes[:1] if refusal_of(battle.check, Switch()) else heroes
    candidates = [*_candidates(battle, available, forecast.hazard_cells), *_leaps(battle)]
    plans = [
        Plan(choice, forecast.now, candidate.bias).then(candidate.action, forecast)
        for choice, candidate in enumerate(candidates)
    ]
    best = candidates[best_choice(forecast, plans)]
    if best.leap:
        return Hint(best.leap, reasons.for_leap(battle, best.hero, best.command))
    if best.hero is not battle.hero:
        return Hint(Switch(), reasons.for_switch(battle, best.hero, best.command))
    return Hint(best.command, reasons.for_action(battle, best.command, best.route_reason))


def _candidates(battle: Battle, heroes: list[Unit], hazards: Region) -> Iterator[_Candidate]:
    """Every useful command of each hero. Waiting comes first, so that it wins a tie."""
    grid = battle.board.grid
    route_hero, step = _best_route(battle, heroes, hazards)
    chased = any(enemy.stats.move for enemy in battle.enemies)
    bonus = weights.approach_bonus(battle.turn, chased=chased)
    for index, hero in enumerate(heroes):
        here = grid.bit(hero.at)
        actions: dict[Command, Action] = {Wait(): Action(index, here)}
        for attack, cells in hero_options.attacks(battle, hero).items():
            if hero_options.enemies_on(battle, cells) or (step and attack == step.command):
                actions[attack] = Action(index, here, grid.region(cells))
        for cell, move in hero_options.moves(battle, hero).items():
            actions[move] = Action(index, grid.bit(cell))
        bias = -weights.SWITCH_COST * index
        for command, action in actions.items():
            if step and hero is route_hero and command == step.command:
                yield _Candidate(hero, command, action, bias + bonus, step.reason)
            else:
                yield _Candidate(hero, command, action, bias)


def _best_route(battle: Battle, heroes: list[Unit], hazards: Region) -> tuple[Unit, Hint | None]:
    """The hero with the best route to an enemy, and its first step. It guides a short search."""
    avoid = hazards
    for threat in threats(battle):
        if not threat.enemy.stats.move:
            avoid |= threat.strikes
    found = [(h, route) for h in heroes if (route := routes.approach(battle, h, avoid=avoid))]
    if not found:
        return heroes[0], None
    hero, route = min(found, key=lambda pair: pair[1].cost)
    return hero, route.first_step


def _leaps(battle: Battle) -> Iterator[_Candidate]:
    """Each possible leap, followed by an attack or a wait."""
    grid = battle.board.grid
    leaps = {
        use.direction: use
        for use in battle.uses()
        if use.direction and isinstance(battle.catalog[ITEMS][use.item].effect, Leap)
    }
    for direction, leap in leaps.items():
        hero = hero_options.copy_at(battle.hero, battle.hero.at.step(direction))
        there = grid.bit(hero.at)
        yield _Candidate(hero, Wait(), Action(0, there), -weights.ITEM_COST, leap=leap)
        for attack, cells in hero_options.attacks(battle, hero).items():
            if hero_options.enemies_on(battle, cells):
                action = Action(0, there, grid.region(cells))
                yield _Candidate(hero, attack, action, -weights.ITEM_COST, leap=leap)


def _place(battle: Battle) -> Hint:
    """Choose where to place the partner, rating each cell by the turns that follow."""
    assert battle.partner, "a battle with nobody to place is over"
    grid = battle.board.grid
    forecast = Forecast(battle, [battle.partner])
    cells = _placement_cells(battle, battle.partner)
    starts = [forecast.now._replace(at=grid.bit(cell)) for cell in cells]
    plans = [Plan(n, start, rating=forecast.estimate(start)) for n, start in enumerate(starts)]
    best = cells[best_choice(forecast, plans)]
    return Hint(Place(best), reasons.for_placement(battle, battle.partner, best))


def _placement_cells(battle: Battle, partner: Unit) -> list[Cell]:
    """Cells from which the partner can attack at once, and a sample of the rest."""
    grid = battle.board.grid
    enemies = grid.region(enemy.at for enemy in battle.enemies)
    terrain = battle.board.terrain
    attack_from = battle.spec(partner).attack.reach(grid, enemies, terrain.breakable, terrain.walls)
    cells = [cell for cell in grid.cells(attack_from) if not refusal_of(battle.check, Place(cell))]
    cells = cells[:: 1 + len(cells) // _PLACEMENT_SAMPLE]
    return [*cells, *(place.cell for place in battle.placements(most=_PLACEMENT_SAMPLE))]
