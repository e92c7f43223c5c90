"""Registers the flight as a mode: its content kinds, save format and bots."""

from mesnada.engine.bots import random_bot
from mesnada.engine.game import Mode
from mesnada.modes.flight import specs
from mesnada.modes.flight.bots import lazy, players
from mesnada.modes.flight.events import FlightEvent
from mesnada.modes.flight.perks import PERKS
from mesnada.modes.flight.pickups import PICKUPS
from mesnada.modes.flight.setup import FlightSetup, simulation_setup
from mesnada.modes.flight.snapshot import FlightSnapshot
from mesnada.modes.flight.start import restore, start

_DRAWN = (specs.AIRCRAFT, specs.TRACERS, PICKUPS, specs.SCENERY, specs.LANDSCAPE)

MODE = Mode(
    id="flight",
    revision=2,
    kinds=(*_DRAWN, PERKS, specs.RULES),
    kinds_on_board=_DRAWN,
    setup_type=FlightSetup,
    snapshot_type=FlightSnapshot,
    event_type=FlightEvent,
    start=start,
    restore=restore,
    bots={
        "random": random_bot,
        "trigger": lazy.only_fires,
        "hugger": lazy.hugger,
        "camper": lazy.camper,
        "collector": lazy.collector,
        "greedy": players.greedy,
        "planner": players.planner,
    },
    simulation_setup=simulation_setup,
    turn_limit=5000,
)
