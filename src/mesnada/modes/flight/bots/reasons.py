"""Puts a bot's command into words, for a hint."""

from mesnada.core.message import Message, message
from mesnada.engine.commands import Command
from mesnada.engine.events import Hurt
from mesnada.modes.flight import turn
from mesnada.modes.flight.pickups import PICKUPS
from mesnada.modes.flight.specs import AIRCRAFT
from mesnada.modes.flight.state import Forecast, Sky


def reason_for(sky: Sky, forecast: Forecast, command: Command) -> Message:
    here = sky.plane.at
    there = sky.destination(command, forecast.danger)
    if there in forecast.danger:
        hurt = any(isinstance(event, Hurt) for event in turn.play(sky.copy(), command, forecast))
        return message("hint.flight.cornered" if hurt else "hint.flight.stopped_first")
    if here in forecast.danger:
        return message("hint.flight.dodge")
    if here in forecast.warned and there != here:
        return message("hint.flight.leave_blow")
    for pickup in sky.pickups:
        if there.distance(pickup.at) < here.distance(pickup.at) <= sky.turns_left(pickup):
            return message("hint.flight.fetch", pickup=PICKUPS.noun(pickup.kind), at=pickup.at)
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
    if sky.level and there.x > here.x:
        return message("hint.flight.close_in", **target)
    return message("hint.flight.reposition")
