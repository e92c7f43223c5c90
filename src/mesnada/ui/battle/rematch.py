"""Setting up another battle like the one just played."""

from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.mix import Mix
from mesnada.modes.battle.setup import (
    BattleSetup,
    FighterSetup,
    centre,
    default_start,
    generated_setup,
)
from mesnada.modes.battle.specs import DIFFICULTIES, MAPS
from mesnada.ui.base import Ui


def rematch_setup(ui: Ui, battle: Battle, last: BattleSetup | None) -> BattleSetup | None:
    """The same heroes, map and difficulty on a new board, or `None` if they are not all known."""
    catalog, profile, grid = ui.catalog, ui.profile, battle.board.grid
    kinds = list(battle.loadout.heroes)
    if last and last.units and last.units[0].kind != kinds[0]:
        kinds.reverse()
    heroes = [hero for hero in map(profile.hero, kinds) if hero]
    difficulty = catalog[DIFFICULTIES].get(battle.difficulty or "")
    named_map = catalog[MAPS].get(battle.map or "")
    if len(heroes) < 2 or difficulty is None:
        return None
    return generated_setup(
        catalog,
        ui.session.seed,
        heroes=[FighterSetup(hero.kind, modifiers=hero.modifiers(catalog)) for hero in heroes],
        at=default_start(catalog, named_map) if named_map and named_map.rows else centre(grid),
        grid=grid,
        mix=named_map.shares if named_map else _mix(battle),
        enemies=difficulty.enemies,
        difficulty=battle.difficulty,
        items=tuple(profile.items),
        map_id=battle.map,
    )


def _mix(battle: Battle) -> Mix:
    """A custom map's percentages, which are not stored, as its board shows them."""
    marks = "".join(battle.board.terrain.rows)
    trees, water, lava = (100 * marks.count(mark) // len(marks) for mark in "&~^")
    return Mix(100 - trees - water - lava, trees, water, lava)
