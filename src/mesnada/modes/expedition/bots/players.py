"""The bots of a whole run."""

from mesnada.core.dice import Stream
from mesnada.core.message import message
from mesnada.engine.game import Hint
from mesnada.modes.battle.mode import MODE as BATTLE
from mesnada.modes.expedition.bots.captain import Captain
from mesnada.modes.expedition.bots.tactician import with_skills
from mesnada.modes.expedition.commands import Onward
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.modes.expedition.game import Run
from mesnada.modes.flight.mode import MODE as FLIGHT
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.mode import MODE as SIEGE


def planner(run: Run, stream: Stream) -> Hint:
    return _in_a_stop(run, "planner", stream) or Captain(run).hint()


def greedy(run: Run, stream: Stream) -> Hint:
    """On the road it takes the first thing that it is offered."""
    if advice := _in_a_stop(run, "greedy", stream):
        return advice
    return Hint(run.options()[0], message("hint.expedition.first"))


def _in_a_stop(run: Run, bot: str, stream: Stream) -> Hint | None:
    fight = run.fight
    if fight is None:
        return None
    if fight.outcome:
        return Hint(Onward(), message("hint.expedition.continue"))
    if isinstance(fight, Skirmish):
        return with_skills(fight, BATTLE.bots[bot], stream)
    if isinstance(fight, Siege):
        return SIEGE.bots[bot](fight, stream)
    return FLIGHT.bots[bot](fight, stream)
