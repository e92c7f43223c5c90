"""The siege's `Mode`: its content kinds, save format and bots."""

from functools import partial

from mesnada.engine.bots import random_bot
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, STRUCTURES, WARES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.game import Mode
from mesnada.modes.siege import specs
from mesnada.modes.siege.bots import lazy, planner
from mesnada.modes.siege.events import SiegeEvent
from mesnada.modes.siege.setup import SiegeSetup, simulation_setup
from mesnada.modes.siege.snapshot import SiegeSnapshot
from mesnada.modes.siege.start import restore, start

MODE = Mode(
    id="siege",
    revision=2,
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
        specs.ASSAULTS,
        specs.LANDS,
        specs.RULES,
    ),
    kinds_on_board=(specs.GROUNDS, specs.SURVIVORS, specs.ZOMBIES, STRUCTURES),
    kinds_named_together=(WARES,),
    setup_type=SiegeSetup,
    snapshot_type=SiegeSnapshot,
    event_type=SiegeEvent,
    start=start,
    restore=restore,
    bots={
        "random": random_bot,
        "greedy": lazy.greedy,
        "planner": planner.planner,
        "idle": lazy.idle,
        "no-craft": partial(planner.planner, crafting=False),
        "dark": lazy.dark,
        "corner": lazy.corner,
        "turtle": lazy.turtle,
    },
    simulation_setup=simulation_setup,
    turn_limit=4000,
)
