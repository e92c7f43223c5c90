"""The flight's bots. Like the player, they cannot see enemies that are not yet announced."""

from mesnada.core.dice import Stream
from mesnada.core.grid import Cell
from mesnada.core.message import Message, message
from mesnada.engine.commands import Command, Wait
from mesnada.engine.events import Event, Hit, Hurt
from mesnada.engine.game import Hint
from mesnada.modes.flight import turn
from mesnada.modes.flight.commands import Fire
from mesnada.modes.flight.events import ShotDown
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.specs import AIRCRAFT
from mesnada.modes.flight.state import Aircraft, Forecast, Sky

_FIRE = Fire()
_FIRING_DISTANCE = 7
"""The columns that a bot keeps from its target: near enough to hit, far enough to dodge."""
_HORIZON = 6
_EFFORT_BUDGET = 2400
"""The path cells that one rollout may simulate. It shortens the horizon in a huge sky."""
_DISCOUNT = 0.9
"""A gain is multiplied by this for each turn of delay, so the planner never puts it off."""
_REWARDS: dict[type[Event], int] = {Hit: 1, ShotDown: 2, Hurt: -100}


def only_fires(flight: Flight, stream: Stream) -> Hint:
    """Fire every turn. This is the baseline that a skilled bot must beat."""
    return Hint(_FIRE, message("hint.flight.blind"))


def greedy(flight: Flight, stream: Stream) -> Hint:
    """Avoid the marked cells, line up with an enemy and fire, with no look-ahead."""
    forecast = flight.sky.forecast()
    command = _greedy_command(flight.sky, forecast)
    return Hint(command, _reason(flight.sky, forecast, command))


def planner(flight: Flight, stream: Stream) -> Hint:
    """Try each command on a copy of the sky, play on greedily, and pick the best result."""
    sky = flight.sky
    forecast = sky.forecast()
    # The greedy command comes first, so it wins a tie.
    commands = dict.fromkeys([_greedy_command(sky, forecast), _FIRE, *sky.steers(), Wait()])
    work = 1 + len(forecast.danger) + len(sky.shots) + sum(len(p.path) for p in forecast.plans)
    horizon = max(1, min(_HORIZON, _EFFORT_BUDGET // work))
    best = max(commands, key=lambda command: _rollout(sky.copy(), forecast, command, horizon))
    return Hint(best, _reason(sky, forecast, best))


def _rollout(sky: Sky, forecast: Forecast, command: Command, horizon: int) -> float:
    reward = 0.0
    for ahead in range(horizon):
        if ahead:
            forecast = sky.forecast()
            command = _greedy_command(sky, forecast)
        events = turn.play(sky, command, forecast)
        reward += _DISCOUNT**ahead * sum(_REWARDS.get(type(event), 0) for event in events)
    return reward


def _greedy_command(sky: Sky, forecast: Forecast) -> Command:
    here, target = sky.plane.at, _best_target(sky)
    if target and target.at.y == here.y and here not in forecast.danger:
        return _FIRE
    aim = target.at if target else Cell(sky.grid.width - 1, sky.grid.height // 2)
    goal = Cell(max(0, aim.x - _FIRING_DISTANCE), aim.y)

    def cost(command: Command) -> tuple[bool, int, int]:
        cell = sky.destination(command, forecast.danger)
        return cell in forecast.danger, abs(cell.y - goal.y), cell.distance(goal)

    return min([_FIRE, *sky.steers()], key=cost)


def _best_target(sky: Sky) -> Aircraft | None:
    """The enemy ahead that is quickest to shoot down, allowing for shots already in the air."""
    here, best, least = sky.plane.at, None, 0
    for enemy in sky.enemies:
        x, y = enemy.at
        hits_left = enemy.hp - sum(shot.y == y and shot.x < x for shot in sky.shots)
        turns = hits_left + abs(y - here.y)
        if x > here.x and hits_left > 0 and (best is None or turns < least):
            best, least = enemy, turns
    return best


def _reason(sky: Sky, forecast: Forecast, command: Command) -> Message:
    here = sky.plane.at
    there = sky.destination(command, forecast.danger)
    if there in forecast.danger:
        hurt = any(isinstance(event, Hurt) for event in turn.play(sky.copy(), command, forecast))
        return message("hint.flight.cornered" if hurt else "hint.flight.stopped_first")
    if here in forecast.danger:
        return message("hint.flight.dodge")
    ahead = [enemy for enemy in sky.enemies if enemy.at.x > there.x]
    if not ahead:
        return message("hint.flight.get_ready")
    nearest = min(ahead, key=lambda enemy: (abs(enemy.at.y - there.y), enemy.at.x))
    target = {"target": AIRCRAFT.noun(nearest.kind), "at": nearest.at}
    if there == here:
        key = "hint.flight.in_line" if nearest.at.y == here.y else "hint.flight.lead"
        return message(key, **target)
    if abs(nearest.at.y - there.y) < abs(nearest.at.y - here.y):
        return message("hint.flight.line_up", **target)
    return message("hint.flight.reposition")
