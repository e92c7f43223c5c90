"""The realm as a mode."""

from mesnada.modes.realm import bots, founding, setups, specs
from mesnada.modes.realm.events import RealmEvent
from mesnada.modes.realm.fortunes.entries import EVENTS, GOODS
from mesnada.modes.realm.snapshot import RealmSnapshot
from mesnada.rules.bots import at_random
from mesnada.rules.game import Mode
from mesnada.rules.terrain import TILES

MODE = Mode(
    id="realm",
    revision=1,
    kinds=(TILES, *specs.PIECES, specs.SITES, EVENTS, GOODS, specs.PACES, specs.RULES),
    shown_together=(TILES, *specs.PIECES, specs.SITES),
    setup_type=setups.RealmSetup,
    snapshot_type=RealmSnapshot,
    event_type=RealmEvent,
    start=founding.start,
    restore=founding.restore,
    bots={"random": at_random, "idle": bots.idle, "greedy": bots.greedy, "planner": bots.planner},
    trial=setups.for_trial,
    stalls_after=2000,
)
