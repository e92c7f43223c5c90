"""Registers the battle as a mode: its content kinds, save format and bots."""

from mesnada.engine.bots import lazy_bot, random_bot
from mesnada.engine.game import Mode
from mesnada.engine.terrain import TILES
from mesnada.modes.battle import specs
from mesnada.modes.battle.events import BattleEvent
from mesnada.modes.battle.setup import BattleSetup, simulation_setup
from mesnada.modes.battle.snapshot import BattleSnapshot
from mesnada.modes.battle.start import restore, start

_ON_BOARD = (TILES, specs.HEROES, specs.ENEMIES, specs.ITEMS)

MODE = Mode(
    id="battle",
    revision=1,
    kinds=(*_ON_BOARD, specs.UPGRADES, specs.DIFFICULTIES, specs.MAPS, specs.RULES),
    kinds_on_board=_ON_BOARD,
    setup_type=BattleSetup,
    snapshot_type=BattleSnapshot,
    event_type=BattleEvent,
    start=start,
    restore=restore,
    bots={
        "random": random_bot,
        "greedy": lazy_bot("mesnada.modes.battle.bots.greedy", "greedy"),
        "planner": lazy_bot("mesnada.modes.battle.bots.planner", "planner"),
    },
    simulation_setup=simulation_setup,
    turn_limit=300,
)
