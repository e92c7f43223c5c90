"""The planner, its variants that each lack one skill, and the greedy bot."""

from mesnada.core import paths
from mesnada.core.dice import Stream
from mesnada.core.grid import SIDES, Region
from mesnada.core.message import message
from mesnada.engine.commands import Command
from mesnada.engine.game import Hint
from mesnada.modes.floor import attacks, switching, travel
from mesnada.modes.floor.bots import errands, reasons
from mesnada.modes.floor.bots.scoring import Scorer, camps_near, impatience
from mesnada.modes.floor.bots.search import Switching, best_line
from mesnada.modes.floor.commands import Leave, Step
from mesnada.modes.floor.forecast import forecast
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.puzzles import puzzle_hint
from mesnada.modes.floor.state import World

_TOO_NEAR = 3


def planner(floor: Floor, stream: Stream) -> Hint:
    return puzzle_hint(floor) or _plan(floor)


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
    walking_on = Hint(command, message(f"hint.floor.{errand.reason}"))
    if isinstance(command, Leave):
        return walking_on
    prey = 0 if hurry or not floor.turns_to_dusk else _cells_to_attack_from(known)
    if not (prey or _must_think(known, command)):
        switches = switching.all_switches(known) if policy == "always" else []
        return walking_on._replace(command=switches[0]) if switches else walking_on
    camp = camps_near(known) if camps and travel.threats(known) and not impatience(known) else 0
    scorer = Scorer(known, camp or prey or errand.goals, camps=camp)
    line = best_line(known, scorer, policy)
    return Hint(line.first[0], reasons.reason(known, line, errand.reason))


def _cells_to_attack_from(known: World) -> Region:
    """The cells, of those that it can get to, from which the hero could attack an alert monster."""
    grid, terrain = known.grid, known.terrain
    hunters = (m for m in known.monsters if m.alert and known.spec(m).gait != "rooted")
    cells = grid.region(monster.at for monster in hunters)
    if not cells:
        return 0
    near = grid.around(grid.bit(known.hero.at), known.rules.sight)
    reachable = paths.flood(grid, grid.bit(known.hero.at), known.passable(known.hero) & near)
    return known.role.attack.reach(grid, cells, terrain.where("blocks")) & reachable


def _must_think(known: World, command: Command) -> bool:
    """Whether simply walking on would be careless, or would pass up an attack."""
    hero = known.hero
    if hero.burning or known.grid.bit(hero.at) & (known.hazards(hero) | known.marked()):
        return True
    if not known.monsters:
        return False
    if attacks.strikes_on_monsters(known):
        return True
    outcome = forecast(known, [command])
    hunted = any(monster.at.distance(hero.at) <= _TOO_NEAR for monster in travel.threats(known))
    return bool(outcome.damage or outcome.risks or hunted)
