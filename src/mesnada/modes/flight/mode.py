"""The dogfight as a mode."""

from mesnada.modes.flight import bots, setups, specs, takeoff
from mesnada.modes.flight.events import FlightEvent
from mesnada.modes.flight.snapshot import FlightSnapshot
from mesnada.rules.bots import at_random
from mesnada.rules.game import Mode

MODE = Mode(
    id="flight",
    revision=1,
    kinds=(specs.AIRCRAFT, specs.TRACERS, specs.SCENERY, specs.RULES),
    shown_together=(specs.AIRCRAFT, specs.TRACERS, specs.SCENERY),
    setup_type=setups.FlightSetup,
    snapshot_type=FlightSnapshot,
    event_type=FlightEvent,
    start=takeoff.start,
    restore=takeoff.restore,
    bots={
        "random": at_random,
        "trigger": bots.only_fires,
        "greedy": bots.greedy,
        "planner": bots.planner,
    },
    trial=setups.for_trial,
    stalls_after=5000,
)
