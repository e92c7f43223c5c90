"""Registers the expedition: its content kinds, set-up, snapshot and bots."""

from mesnada.engine.bots import lazy_bot, random_bot
from mesnada.engine.game import Mode
from mesnada.modes.battle.mode import MODE as BATTLE
from mesnada.modes.battle.specs import ENEMIES, ITEMS
from mesnada.modes.expedition import specs
from mesnada.modes.expedition.events import RunEvent
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.setup import RunSetup, simulation_setup
from mesnada.modes.expedition.snapshot import RunSnapshot
from mesnada.modes.expedition.start import restore, start
from mesnada.modes.flight.mode import MODE as FLIGHT
from mesnada.modes.floor.mode import MODE as FLOOR
from mesnada.modes.floor.specs.heroes import SUPPLIES
from mesnada.modes.realm.random_events import EVENTS
from mesnada.modes.siege.mode import MODE as SIEGE

_FIGHT_MODES = (BATTLE, SIEGE, FLIGHT, FLOOR)
_OWN_REVISION = 2
_BOTS = ("greedy", "planner", "solo", "restless", "diver", "camper")

MODE = Mode(
    id="expedition",
    revision=_OWN_REVISION + sum(mode.revision for mode in _FIGHT_MODES),
    kinds=(
        *(kind for mode in _FIGHT_MODES for kind in mode.kinds),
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
    kinds_on_board=(specs.STOPS,),
    # A supply with the id of an item is that item on a floor, so those two kinds may share ids.
    kinds_named_together=(
        tuple(kind for kind in specs.WARES if kind is not SUPPLIES),
        tuple(kind for kind in specs.WARES if kind is not ITEMS),
        specs.LESSONS,
        (ENEMIES, specs.BOSSES),
    ),
    setup_type=RunSetup,
    snapshot_type=RunSnapshot,
    event_type=RunEvent,
    start=start,
    restore=restore,
    bots={
        "random": random_bot,
        **{name: lazy_bot("mesnada.modes.expedition.bots.players", name) for name in _BOTS},
    },
    simulation_setup=simulation_setup,
    turn_limit=8000,
)
