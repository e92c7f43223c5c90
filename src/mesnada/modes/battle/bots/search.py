"""The planner's beam search: extend the few best plans by every next turn, and repeat."""

from typing import NamedTuple

from mesnada.modes.battle.bots import weights
from mesnada.modes.battle.bots.forecast import Action, Forecast, Position

_DEPTH = 3
_BEAM_WIDTH = 6
_EFFORT_BUDGET = 1500
"""The budget for each level of the search, in the units of `Forecast.effort`."""


class Plan(NamedTuple):
    choice: int
    """Which of the caller's choices the plan begins with."""
    position: Position
    gain: float = 0
    rating: float = 0
    """The gain so far, plus an estimate for the next turn."""
    turns: int = 0

    def then(self, action: Action, forecast: Forecast) -> "Plan":
        gain, position = forecast.play(self.position, action)
        weight = weights.DISCOUNT**self.turns
        gain = self.gain + weight * gain
        rating = gain + weight * weights.DISCOUNT * forecast.estimate(position)
        return Plan(self.choice, position, gain, rating, self.turns + 1)


def best_choice(forecast: Forecast, plans: list[Plan]) -> int:
    """Search ahead from the plans, and return the `choice` that begins the best one."""
    for _ in range(plans[0].turns, _DEPTH):
        beam = _beam(forecast, plans)
        if len({plan.choice for plan, _ in beam}) < 2:
            break
        plans = []
        for plan, actions in beam:
            plans += [plan.then(action, forecast) for action in actions] or [plan]
    return max(plans, key=lambda plan: plan.rating).choice


def _beam(forecast: Forecast, plans: list[Plan]) -> list[tuple[Plan, list[Action]]]:
    """The best plans that fit in the effort budget, each with the actions that can follow."""
    beam: dict[object, tuple[Plan, list[Action]]] = {}
    spent = 0
    for plan in sorted(plans, key=lambda plan: -plan.rating):
        # Plans that differ only in which hero was hurt would crowd out the rest.
        key = plan.position.at, plan.position.enemies
        if key in beam:
            continue
        actions = list(forecast.actions(plan.position))
        spent += len(actions) * forecast.effort
        if spent > _EFFORT_BUDGET or len(beam) == _BEAM_WIDTH:
            break
        beam[key] = plan, actions
    return list(beam.values())
