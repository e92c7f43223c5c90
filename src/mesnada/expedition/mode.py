"""The run as a mode."""

from mesnada.expedition import muster, setups, specs
from mesnada.expedition.bots.players import greedy, planner
from mesnada.expedition.events import RunEvent
from mesnada.expedition.omens import OMENS
from mesnada.expedition.snapshot import RunSnapshot
from mesnada.modes.battle.mode import MODE as BATTLE
from mesnada.modes.flight.mode import MODE as FLIGHT
from mesnada.modes.realm.fortunes.entries import EVENTS
from mesnada.modes.siege.mode import MODE as SIEGE
from mesnada.rules.bots import at_random
from mesnada.rules.game import Mode

_JOINED = (BATTLE, SIEGE, FLIGHT)
_OWN_REVISION = 1

MODE = Mode(
    id="expedition",
    revision=_OWN_REVISION + sum(mode.revision for mode in _JOINED),
    kinds=(
        *(kind for mode in _JOINED for kind in mode.kinds),
        EVENTS,
        specs.STOPS,
        specs.LANDS,
        specs.OUTPOSTS,
        specs.ELITES,
        specs.BOSSES,
        OMENS,
        specs.SCHOOLS,
        specs.TIERS,
        specs.RULES,
    ),
    shown_together=(specs.STOPS,),
    setup_type=setups.RunSetup,
    snapshot_type=RunSnapshot,
    event_type=RunEvent,
    start=muster.start,
    restore=muster.restore,
    bots={"random": at_random, "greedy": greedy, "planner": planner},
    trial=setups.for_trial,
    stalls_after=4000,
)
