"""The classic game as a mode."""

from mesnada.modes.battle import muster, setups, specs
from mesnada.modes.battle.events import BattleEvent
from mesnada.modes.battle.snapshot import BattleSnapshot
from mesnada.rules.bots import at_random, imported_when_asked
from mesnada.rules.game import Mode
from mesnada.rules.terrain import TILES

MODE = Mode(
    id="battle",
    revision=1,
    kinds=(
        TILES,
        specs.HEROES,
        specs.ENEMIES,
        specs.ITEMS,
        specs.UPGRADES,
        specs.DIFFICULTIES,
        specs.MAPS,
        specs.RULES,
    ),
    shown_together=(TILES, specs.HEROES, specs.ENEMIES, specs.ITEMS),
    setup_type=setups.BattleSetup,
    snapshot_type=BattleSnapshot,
    event_type=BattleEvent,
    start=muster.start,
    restore=muster.restore,
    bots={
        "random": at_random,
        "greedy": imported_when_asked("mesnada.modes.battle.bots.greedy", "greedy"),
        "planner": imported_when_asked("mesnada.modes.battle.bots.planner", "planner"),
    },
    trial=setups.for_trial,
    stalls_after=300,
)
