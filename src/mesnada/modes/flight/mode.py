"""Registers the flight as a mode: its content kinds, save format and bots."""

from mesnada.engine.bots import random_bot
from mesnada.engine.game import Mode
from mesnada.modes.flight import bots, specs
from mesnada.modes.flight.events import FlightEvent
from mesnada.modes.flight.perks import PERKS
from mesnada.modes.flight.setup import FlightSetup, simulation_setup
from mesnada.modes.flight.snapshot import FlightSnapshot
from mesnada.modes.flight.start import restore, start

MODE = Mode(
    id="flight",
    revision=1,
    kinds=(specs.AIRCRAFT, specs.TRACERS, specs.SCENERY, specs.LANDSCAPE, PERKS, specs.RULES),
    kinds_on_board=(specs.AIRCRAFT, specs.TRACERS, specs.SCENERY, specs.LANDSCAPE),
    setup_type=FlightSetup,
    snapshot_type=FlightSnapshot,
    event_type=FlightEvent,
    start=start,
    restore=restore,
    bots={
        "random": random_bot,
        "trigger": bots.only_fires,
        "greedy": bots.greedy,
        "planner": bots.planner,
    },
    simulation_setup=simulation_setup,
    turn_limit=5000,
)
