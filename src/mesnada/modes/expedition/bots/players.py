"""The expedition's bots. The planner's variants differ from it only on floors."""

from functools import partial

from mesnada.core.dice import Stream
from mesnada.core.message import message
from mesnada.engine.game import Hint
from mesnada.modes.battle.mode import MODE as BATTLE
from mesnada.modes.expedition.bots.road_planner import RoadPlanner
from mesnada.modes.expedition.bots.skill_use import with_skills
from mesnada.modes.expedition.commands import Continue
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.modes.expedition.game import Run
from mesnada.modes.flight.mode import MODE as FLIGHT
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.mode import MODE as FLOOR
from mesnada.modes.floor.specs.perks import BuildName
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.mode import MODE as SIEGE


def planner(
    run: Run, stream: Stream, *, on_floors: str = "planner", build: BuildName | None = None
) -> Hint:
    """Given a build, it takes that build's relics and talents whenever it can."""
    if isinstance(run.fighting, Floor):
        return FLOOR.bots[on_floors](run.fighting, stream)
    return _fight_hint(run, "planner", stream) or RoadPlanner(run, build).hint()


solo = partial(planner, on_floors="solo")
restless = partial(planner, on_floors="restless")
diver = partial(planner, on_floors="diver")
camper = partial(planner, on_floors="camper")


def greedy(run: Run, stream: Stream) -> Hint:
    """Between fights, it takes the first option."""
    hint = _fight_hint(run, "greedy", stream)
    return hint or Hint(run.options()[0], message("hint.expedition.first"))


def _fight_hint(run: Run, bot: str, stream: Stream) -> Hint | None:
    fight = run.fight
    if fight is None:
        return None
    if fight.outcome:
        return Hint(Continue(), message("hint.expedition.continue"))
    if isinstance(fight, Floor):
        return FLOOR.bots[bot](fight, stream)
    if isinstance(fight, Skirmish):
        return with_skills(fight, BATTLE.bots[bot], stream)
    if isinstance(fight, Siege):
        return SIEGE.bots[bot](fight, stream)
    return FLIGHT.bots[bot](fight, stream)
