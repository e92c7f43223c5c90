"""Pilots. They see what the player sees, and nothing of the arrivals still to be announced."""

from mesnada.core.dice import Stream
from mesnada.core.grid import Cell
from mesnada.core.message import Message, message
from mesnada.engine.commands import Command
from mesnada.engine.events import Event, Hit, Hurt
from mesnada.engine.game import Hint
from mesnada.modes.flight import turn
from mesnada.modes.flight.commands import Fire, destination
from mesnada.modes.flight.events import ShotDown
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.specs import AIRCRAFT
from mesnada.modes.flight.state import Craft, Outlook, Sky

_FIRE = Fire()
_STANDOFF = 7
"""The columns that a bot keeps from its quarry: near enough to hit, far enough to dodge."""
_HORIZON = 6
_EFFORT = 2400
"""Cells of flight paths that one try may play through. It shortens the horizon in a huge sky."""
_PATIENCE = 0.9
"""What the same gain is worth a turn later, so that the planner never puts it off."""
_WORTH: dict[type[Event], int] = {Hit: 1, ShotDown: 2, Hurt: -100}


def only_fires(flight: Flight, stream: Stream) -> Hint:
    """The yardstick for skill: what holding down one key is worth."""
    return Hint(_FIRE, message("hint.flight.blind"))


def greedy(flight: Flight, stream: Stream) -> Hint:
    """Keeps off the marked cells, lines up on an enemy and fires. It never looks further."""
    outlook = flight.sky.outlook()
    command = _by_instinct(flight.sky, outlook)
    return Hint(command, _reason(flight.sky, outlook, command))


def planner(flight: Flight, stream: Stream) -> Hint:
    """Tries each command on a copy of the sky, flies on by instinct, and takes the best."""
    sky = flight.sky
    outlook = sky.outlook()
    # Instinct comes first, and so wins a tie.
    commands = dict.fromkeys([_by_instinct(sky, outlook), _FIRE, *sky.steers()])
    work = 1 + len(outlook.danger) + len(sky.shots) + sum(len(p.path) for p in outlook.plans)
    horizon = max(1, min(_HORIZON, _EFFORT // work))
    best = max(commands, key=lambda command: _try(sky.copy(), outlook, command, horizon))
    return Hint(best, _reason(sky, outlook, best))


def _try(sky: Sky, outlook: Outlook, command: Command, horizon: int) -> float:
    worth = 0.0
    for ahead in range(horizon):
        if ahead:
            outlook = sky.outlook()
            command = _by_instinct(sky, outlook)
        events = turn.play(sky, command, outlook)
        worth += _PATIENCE**ahead * sum(_WORTH.get(type(event), 0) for event in events)
    return worth


def _by_instinct(sky: Sky, outlook: Outlook) -> Command:
    here, quarry = sky.plane.at, _quarry(sky)
    if quarry and quarry.at.y == here.y and here not in outlook.danger:
        return _FIRE
    aim = quarry.at if quarry else Cell(sky.grid.width - 1, sky.grid.height // 2)
    post = Cell(max(0, aim.x - _STANDOFF), aim.y)

    def cost(command: Command) -> tuple[bool, int, int]:
        cell = destination(here, command)
        return cell in outlook.danger, abs(cell.y - post.y), cell.distance(post)

    return min([_FIRE, *sky.steers()], key=cost)


def _quarry(sky: Sky) -> Craft | None:
    """The enemy ahead that takes least time to bring down, beyond what is already fired at it."""
    here, best, least = sky.plane.at, None, 0
    for enemy in sky.enemies:
        x, y = enemy.at
        wanted = enemy.hp - sum(shot.y == y and shot.x < x for shot in sky.shots)
        turns = wanted + abs(y - here.y)
        if x > here.x and wanted > 0 and (best is None or turns < least):
            best, least = enemy, turns
    return best


def _reason(sky: Sky, outlook: Outlook, command: Command) -> Message:
    here = sky.plane.at
    there = destination(here, command)
    if there in outlook.danger:
        hurt = any(isinstance(event, Hurt) for event in turn.play(sky.copy(), command, outlook))
        return message("hint.flight.cornered" if hurt else "hint.flight.stopped_first")
    if here in outlook.danger:
        return message("hint.flight.dodge")
    ahead = [enemy for enemy in sky.enemies if enemy.at.x > there.x]
    if not ahead:
        return message("hint.flight.get_ready")
    nearest = min(ahead, key=lambda enemy: (abs(enemy.at.y - there.y), enemy.at.x))
    target = {"target": AIRCRAFT.noun(nearest.kind), "at": nearest.at}
    if there == here:
        return message(
            "hint.flight.in_line" if nearest.at.y == here.y else "hint.flight.lead", **target
        )
    if abs(nearest.at.y - there.y) < abs(nearest.at.y - here.y):
        return message("hint.flight.line_up", **target)
    return message("hint.flight.reposition")
