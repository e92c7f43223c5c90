"""A beam search: play every next turn out from the few best plans so far, and repeat."""

from typing import NamedTuple

from mesnada.modes.battle.bots import weights
from mesnada.modes.battle.bots.forecast import Action, Forecast, Position

_HORIZON = 3
_WIDEST_BEAM = 6
_EFFORT = 1500
"""The most to spend on each further turn, in the units of `Forecast.effort`."""


class Plan(NamedTuple):
    choice: int
    """Which of the caller's choices the plan begins with."""
    position: Position
    gain: float = 0
    rating: float = 0
    """The gain so far, and a guess at what comes next."""
    turns: int = 0

    def then(self, action: Action, forecast: Forecast) -> "Plan":
        gain, position = forecast.play(self.position, action)
        weight = weights.DISCOUNT**self.turns
        gain = self.gain + weight * gain
        rating = gain + weight * weights.DISCOUNT * forecast.promise(position)
        return Plan(self.choice, position, gain, rating, self.turns + 1)


def best_choice(forecast: Forecast, plans: list[Plan]) -> int:
    """The choice that begins the best continuation of any of the plans."""
    for _ in range(plans[0].turns, _HORIZON):
        beam = _beam(forecast, plans)
        if len({plan.choice for plan, _ in beam}) < 2:
            break
        plans = []
        for plan, actions in beam:
            plans += [plan.then(action, forecast) for action in actions] or [plan]
    return max(plans, key=lambda plan: plan.rating).choice


def _beam(forecast: Forecast, plans: list[Plan]) -> list[tuple[Plan, list[Action]]]:
    """The best plans that there is effort for, each with the turns that could follow it."""
    beam: dict[object, tuple[Plan, list[Action]]] = {}
    spent = 0
    for plan in sorted(plans, key=lambda plan: -plan.rating):
        # Plans that differ only in which hero was hurt would crowd out the other ideas.
        idea = plan.position.at, plan.position.foes
        if idea in beam:
            continue
        actions = list(forecast.actions(plan.position))
        spent += len(actions) * forecast.effort
        if spent > _EFFORT or len(beam) == _WIDEST_BEAM:
            break
        beam[idea] = plan, actions
    return list(beam.values())
