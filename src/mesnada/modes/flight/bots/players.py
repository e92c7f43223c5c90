"""The two bots that play to score: `greedy`, and the `planner` that gives hints."""

from mesnada.core.dice import Stream
from mesnada.engine.commands import Command, Wait
from mesnada.engine.events import Event, Hit, Hurt
from mesnada.engine.game import Hint
from mesnada.modes.flight import turn
from mesnada.modes.flight.bots.reasons import reason_for
from mesnada.modes.flight.bots.steering import FIRE, bold, careful
from mesnada.modes.flight.events import PickedUp, ShotDown
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.perks import Parry
from mesnada.modes.flight.state import Forecast, Sky

_HORIZON = 5
_EFFORT_BUDGET = 2400
"""The path cells that one rollout may simulate. It shortens the horizon in a huge sky."""
_DISCOUNT = 0.9
"""A gain is multiplied by this for each turn of delay, so the planner never puts it off."""
_REWARDS: dict[type[Event], int] = {Hit: 1, ShotDown: 2, PickedUp: 15, Hurt: -100}
_BONUS_REWARD = 0.3
"""For each point of a close kill's bonus."""
_STREAK_REWARD = 3
"""For each close kill in the streak that a rollout ends with."""


def greedy(flight: Flight, stream: Stream) -> Hint:
    """Avoid the marked cells, line up with an enemy and fire, with no look-ahead."""
    forecast = flight.sky.forecast()
    command = careful(flight.sky, forecast)
    return Hint(command, reason_for(flight.sky, forecast, command))


def planner(flight: Flight, stream: Stream) -> Hint:
    """Try each command on a copy of the sky, play on by rule of thumb, and pick the best result."""
    sky = flight.sky
    forecast = sky.forecast()
    # The rule of thumb's command comes first, so it wins a tie.
    commands = dict.fromkeys([bold(sky, forecast), *_worth_trying(sky, forecast)])
    work = 1 + len(forecast.danger) + len(sky.shots) + sum(len(p.path) for p in forecast.plans)
    horizon = max(1, min(_HORIZON, _EFFORT_BUDGET // work))
    best = max(commands, key=lambda command: _rollout(sky.copy(), forecast, command, horizon))
    return Hint(best, reason_for(sky, forecast, best))


def _worth_trying(sky: Sky, forecast: Forecast) -> list[Command]:
    """Firing and the safe steps. Waiting beats firing only with a perk or a streak to keep."""
    safe = [s for s in sky.steers() if sky.destination(s, forecast.danger) not in forecast.danger]
    return [FIRE, *safe, Wait()] if sky.ready(Parry) or sky.streak else [FIRE, *safe]


def _rollout(sky: Sky, forecast: Forecast, command: Command, horizon: int) -> float:
    reward = 0.0
    for ahead in range(horizon):
        if ahead:
            forecast = sky.forecast()
            command = bold(sky, forecast)
        reward += _DISCOUNT**ahead * sum(map(_reward, turn.play(sky, command, forecast)))
    return reward + _STREAK_REWARD * sky.streak


def _reward(event: Event) -> float:
    bonus = event.bonus if isinstance(event, ShotDown) else 0
    return _REWARDS.get(type(event), 0) + _BONUS_REWARD * bonus
