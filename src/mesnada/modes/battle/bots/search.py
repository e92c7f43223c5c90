"""A beam search: play every next turn out from the few best plans so far, and repeat."""

from collections.abc import Iterable
from typing import NamedTuple

from mesnada.modes.battle.bots import weights
from mesnada.modes.battle.bots.forecast import Action, Forecast, Position


class Plan(NamedTuple):
    opening: int
    """Which of the caller's choices the plan begins with."""
    position: Position
    gain: float
    rating: float
    """The gain so far, and a guess at what comes next."""


def extended(forecast: Forecast, plan: Plan, action: Action, turn: int) -> Plan:
    gain, position = forecast.play(plan.position, action)
    # What comes sooner counts for more, or there would never be a reason to do it now.
    weight = weights.DISCOUNT**turn
    gain = plan.gain + weight * gain
    rating = gain + weight * weights.DISCOUNT * forecast.promise(position)
    return Plan(plan.opening, position, gain, rating)


def best_opening(forecast: Forecast, plans: list[Plan], turns: range, width: int) -> int:
    for turn in turns:
        beam = _best(plans, width)
        if len({plan.opening for plan in beam}) == 1:
            break
        plans = []
        for plan in beam:
            actions = list(forecast.actions(plan.position))
            plans += [extended(forecast, plan, action, turn) for action in actions] or [plan]
    return max(plans, key=lambda plan: plan.rating).opening


def _best(plans: Iterable[Plan], width: int) -> list[Plan]:
    """The best plans, but only one for each way of standing, so that the beam stays varied."""
    best: dict[object, Plan] = {}
    for plan in sorted(plans, key=lambda plan: -plan.rating):
        best.setdefault((plan.position.at, plan.position.foes), plan)
        if len(best) == width:
            break
    return list(best.values())
