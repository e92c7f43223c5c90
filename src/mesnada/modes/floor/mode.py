"""Registers the floor as a mode: its content kinds, save format and bots."""

from mesnada.engine.bots import lazy_bot, random_bot
from mesnada.engine.game import Mode
from mesnada.modes.floor.events import FloorEvent
from mesnada.modes.floor.puzzles import PUZZLES
from mesnada.modes.floor.restore import restore
from mesnada.modes.floor.setup import FloorSetup, simulation_setup
from mesnada.modes.floor.snapshot import FloorSnapshot
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.floor.specs.grounds import GROUNDS
from mesnada.modes.floor.specs.heroes import FEATS, ROLES, SUPPLIES
from mesnada.modes.floor.specs.perks import CONDITIONS, RELICS, TALENTS
from mesnada.modes.floor.specs.places import LAYOUTS, REGIONS, ROOMS
from mesnada.modes.floor.specs.rules import RULES
from mesnada.modes.floor.start import start

_BOTS = ("greedy", "planner", "solo", "restless", "diver", "camper")

MODE = Mode(
    id="floor",
    revision=1,
    kinds=(
        *(GROUNDS, FOES, ROLES, SUPPLIES, FEATS, RELICS, TALENTS, CONDITIONS),
        *(ROOMS, LAYOUTS, REGIONS, PUZZLES, RULES),
    ),
    kinds_on_board=(GROUNDS, ROLES, SUPPLIES, FOES),
    setup_type=FloorSetup,
    snapshot_type=FloorSnapshot,
    event_type=FloorEvent,
    start=start,
    restore=restore,
    bots={
        "random": random_bot,
        **{name: lazy_bot("mesnada.modes.floor.bots.players", name) for name in _BOTS},
    },
    simulation_setup=simulation_setup,
    turn_limit=1500,
)
