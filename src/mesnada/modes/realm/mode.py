"""Registers the realm as a mode: its content, types and bots."""

from mesnada.engine.bots import random_bot
from mesnada.engine.game import Mode
from mesnada.engine.terrain import TILES
from mesnada.modes.realm import bots, lazy_bots, specs
from mesnada.modes.realm.events import RealmEvent
from mesnada.modes.realm.random_events import ANSWERS, EVENTS, GOODS
from mesnada.modes.realm.setup import RealmSetup, simulation_setup
from mesnada.modes.realm.snapshot import RealmSnapshot
from mesnada.modes.realm.start import restore, start

MODE = Mode(
    id="realm",
    revision=2,
    kinds=(TILES, *specs.PIECES, specs.SITES, EVENTS, GOODS, ANSWERS, specs.PACES, specs.RULES),
    kinds_on_board=(TILES, *specs.PIECES, specs.SITES),
    setup_type=RealmSetup,
    snapshot_type=RealmSnapshot,
    event_type=RealmEvent,
    start=start,
    restore=restore,
    bots={
        "random": random_bot,
        "idle": lazy_bots.idle,
        "rusher": lazy_bots.rusher,
        "builder": lazy_bots.builder,
        "warlord": lazy_bots.warlord,
        "greedy": bots.greedy,
        "planner": bots.planner,
    },
    simulation_setup=simulation_setup,
    turn_limit=2000,
)
