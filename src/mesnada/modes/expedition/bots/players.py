"""The expedition's `planner` and `greedy` bots."""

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
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.mode import MODE as SIEGE


def planner(run: Run, stream: Stream) -> Hint:
    return _fight_hint(run, "planner", stream) or RoadPlanner(run).hint()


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
    if isinstance(fight, Skirmish):
        return with_skills(fight, BATTLE.bots[bot], stream)
    if isinstance(fight, Siege):
        return SIEGE.bots[bot](fight, stream)
    return FLIGHT.bots[bot](fight, stream)
