"""The planner, its variants that each lack one skill, and the greedy bot."""

from mesnada.core.dice import Stream
from mesnada.core.grid import SIDES
from mesnada.core.message import message
from mesnada.engine.game import Hint
from mesnada.modes.floor import attacks, switching, travel
from mesnada.modes.floor.bots import errands, reasons
from mesnada.modes.floor.bots.scoring import Scorer
from mesnada.modes.floor.bots.search import Switching, best_line
from mesnada.modes.floor.commands import Leave, Step
from mesnada.modes.floor.game import Floor


def planner(floor: Floor, stream: Stream) -> Hint:
    return _plan(floor)


def solo(floor: Floor, stream: Stream) -> Hint:
    """The planner, but it never chooses to switch."""
    return _plan(floor, policy="never")


def restless(floor: Floor, stream: Stream) -> Hint:
    """The planner, but it switches whenever it can."""
    return _plan(floor, policy="always")


def diver(floor: Floor, stream: Stream) -> Hint:
    """The planner, but it goes straight to the exit."""
    return _plan(floor, hurry=True)


def camper(floor: Floor, stream: Stream) -> Hint:
    """The planner, but it draws every fight to a doorway, or over water."""
    return _plan(floor, camps=True)


def greedy(floor: Floor, stream: Stream) -> Hint:
    """Attacks what is nearest, and ignores blows."""
    known, grid = floor.known, floor.known.grid
    if strikes := attacks.strikes_on_monsters(known):
        return Hint(strikes[0], message("hint.floor.nearest"))
    here, free = grid.bit(known.hero.at), known.passable(known.hero) & ~known.board.occupied
    hunted = grid.region(monster.at for monster in travel.threats(known))
    steps = travel.first_steps(grid, here, grid.beside(hunted), free)
    for way in (way for way in SIDES if grid.shift(here, way) & steps):
        return Hint(Step(way), message("hint.floor.nearest"))
    errand, command = errands.next_errand(floor, hurry=False, switches=False)
    return errands.remedy(floor) or Hint(command, message(f"hint.floor.{errand.reason}"))


def _plan(
    floor: Floor, policy: Switching = "when_best", *, hurry: bool = False, camps: bool = False
) -> Hint:
    known = floor.known
    if remedy := errands.remedy(floor):
        return remedy
    errand, command = errands.next_errand(floor, hurry=hurry, switches=policy != "never")
    here = known.grid.bit(known.hero.at)
    in_danger = known.hero.burning or here & known.hazards(known.hero)
    near = [m for m in known.monsters if m.alert or m.at.distance(known.hero.at) <= 5]
    if isinstance(command, Leave) or not (near or in_danger):
        switches = switching.all_switches(known) if policy == "always" else []
        return Hint(switches[0] if switches else command, message(f"hint.floor.{errand.reason}"))
    threats = travel.threats(known)
    goals = errand.goals
    if threats and not hurry and floor.turns_to_dusk:
        cells = known.grid.region(monster.at for monster in threats)
        goals = known.role.attack.reach(known.grid, cells, known.terrain.where("blocks")) | cells
    line = best_line(known, Scorer(known, goals, camps=camps and bool(threats)), policy)
    return Hint(line.first[0], reasons.reason(known, line, errand.reason))
