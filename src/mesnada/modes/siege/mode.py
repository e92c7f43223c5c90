"""The siege as a mode."""

from mesnada.modes.siege import muster, restoring, setups, specs
from mesnada.modes.siege.bots import planner
from mesnada.modes.siege.events import SiegeEvent
from mesnada.modes.siege.snapshot import SiegeSnapshot
from mesnada.rules.bots import at_random
from mesnada.rules.crafting import MATERIALS, RECIPES, STRUCTURES
from mesnada.rules.game import Mode
from mesnada.rules.gear import GEAR
from mesnada.rules.skills import SKILLS
from mesnada.rules.statuses import STATUSES

MODE = Mode(
    id="siege",
    revision=1,
    kinds=(
        specs.GROUNDS,
        specs.SURVIVORS,
        specs.ZOMBIES,
        STATUSES,
        GEAR,
        MATERIALS,
        SKILLS,
        RECIPES,
        STRUCTURES,
        specs.LANDS,
        specs.RULES,
    ),
    shown_together=(specs.GROUNDS, specs.SURVIVORS, specs.ZOMBIES, STRUCTURES),
    setup_type=setups.SiegeSetup,
    snapshot_type=SiegeSnapshot,
    event_type=SiegeEvent,
    start=muster.start,
    restore=restoring.restore,
    bots={
        "random": at_random,
        "greedy": planner.greedy,
        "planner": planner.planner,
        "idle": planner.idle,
        "no-craft": planner.no_craft,
    },
    trial=setups.for_trial,
    stalls_after=4000,
)
