"""Rules of thumb that pick a command from the sky as it stands, with no look-ahead."""

from mesnada.core.grid import Cell
from mesnada.engine.commands import Command
from mesnada.modes.flight.commands import Fire
from mesnada.modes.flight.state import Aircraft, Forecast, Sky

FIRE = Fire()
_SAFE_DISTANCE = 7
"""The columns that a careful pilot keeps from its target: near enough to hit, and far to dodge."""


def head_for(sky: Sky, forecast: Forecast, goal: Cell) -> Command:
    """The safe step that gets nearest to a cell, row first. Staying put is done by firing."""

    def cost(command: Command) -> tuple[int, int, int]:
        cell = sky.destination(command, forecast.danger)
        return risk(sky, forecast, cell), abs(cell.y - goal.y), cell.distance(goal)

    return min([FIRE, *sky.steers()], key=cost)


def risk(sky: Sky, forecast: Forecast, cell: Cell) -> int:
    """2 for a marked cell, 1 for one too deep in an announced blow to get out of, and else 0."""
    if cell in forecast.danger:
        return 2
    if cell not in forecast.warned:
        return 0
    moves = forecast.warned[cell] - 1
    offsets = range(-moves, moves + 1)
    near = (Cell(cell.x + dx, cell.y + dy) for dx in offsets for dy in offsets)
    ways_out = (each for each in near if each in sky.grid and each not in forecast.warned)
    return 0 if any(cell.distance(each) <= moves for each in ways_out) else 1


def careful(sky: Sky, forecast: Forecast) -> Command:
    """Line up with an enemy from a safe distance, and fire."""
    return _attack(sky, forecast, _best_target(sky), _SAFE_DISTANCE)


def bold(sky: Sky, forecast: Forecast) -> Command:
    """Fetch the pickups, and save the last shot at each enemy for close range, once that pays."""
    if not sky.level:
        return careful(sky, forecast)
    here, target, close = sky.plane.at, _best_target(sky), sky.rules.close_kills.within
    in_reach = target and target.at.y == here.y and target.at.x - here.x <= close
    if not in_reach and (pickup := nearest_pickup(sky)):
        return head_for(sky, forecast, pickup)
    if target and not in_reach and _hits_left(sky, target) == 1:
        return head_for(sky, forecast, Cell(target.at.x - close, target.at.y))
    return _attack(sky, forecast, target, close)


def nearest_pickup(sky: Sky) -> Cell | None:
    """The nearest of those that can be reached before they vanish."""
    here = sky.plane.at
    cells = (p.at for p in sky.pickups if here.distance(p.at) <= sky.turns_left(p))
    return min(cells, key=here.distance, default=None)


def _attack(sky: Sky, forecast: Forecast, target: Aircraft | None, distance: int) -> Command:
    here = sky.plane.at
    if target and target.at.y == here.y and not risk(sky, forecast, here):
        return FIRE
    aim = target.at if target else Cell(sky.grid.width - 1, sky.grid.height // 2)
    column = aim.x - (distance if target else _SAFE_DISTANCE)
    return head_for(sky, forecast, Cell(max(0, column), aim.y))


def _best_target(sky: Sky) -> Aircraft | None:
    """The enemy ahead that is quickest to shoot down, allowing for shots already in the air."""
    here, best, least, shielded = sky.plane.at, None, 0, sky.shielded()
    for enemy in sky.pilots():
        if enemy.at.x > here.x and enemy not in shielded and (hits := _hits_left(sky, enemy)) > 0:
            turns = hits + abs(enemy.at.y - here.y)
            if best is None or turns < least:
                best, least = enemy, turns
    return best


def _hits_left(sky: Sky, enemy: Aircraft) -> int:
    return enemy.hp - sky.shots_coming(enemy)
