"""The cells that each enemy threatens next turn, for the screen and the bots."""

from typing import NamedTuple

from mesnada.core.grid import Region
from mesnada.engine.units import Unit
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.specs import ENEMIES


class Threat(NamedTuple):
    enemy: Unit
    strikes: Region
    devours: Region


def threats(battle: Battle) -> list[Threat]:
    """For each enemy, the cells where it would attack or eat a hero who ended the turn there."""
    grid, terrain = battle.board.grid, battle.board.terrain
    cover = terrain.breakable
    found = []
    for enemy in battle.enemies:
        spec = battle.catalog[ENEMIES][enemy.kind]
        here = grid.bit(enemy.at)
        strikes = spec.attack.reach(grid, here, cover, terrain.walls)
        found.append(Threat(enemy, strikes, grid.beside(here) if spec.devours else 0))
        if not (enemy.flies or spec.attack.spares_tiles):
            # A tree that this enemy can fell gives no cover from those that act after it.
            trees = grid.cells(strikes & cover)
            cover ^= grid.region(c for c in trees if terrain.hp_at(c) <= enemy.stats.damage)
    return found
