"""Bringing monsters and bombs onto a floor in the middle of a fight."""

from mesnada.core import paths
from mesnada.core.grid import Cell, Region
from mesnada.modes.floor import movement
from mesnada.modes.floor.actors import Actor, new_monster
from mesnada.modes.floor.events import Changed
from mesnada.modes.floor.state import World

_MOST_MONSTERS = 400
"""Summoning stops here, so that a pack's summoner of summoners cannot fill the board."""
_NEAR = 3


def summon(world: World, foe: str, near: Cell) -> Actor | None:
    """Add a monster on the nearest safe cell, if there is one. It acts from the next turn."""
    monster = new_monster(world.foes[foe], near, awake=True, alert=True)
    cell = _nearest_free(world, near, world.passable(monster) & ~world.hazards(monster))
    if cell is None or len(world.monsters) >= _MOST_MONSTERS:
        return None
    monster.at, monster.alerted_on, monster.latecomer = cell, world.turn, True
    world.board.add(monster)
    world.report(Changed(monster.ref, "summoned"), cell)
    return monster


def place_bomb(world: World, ground: str, near: Cell) -> None:
    """Put a ground that bursts, already lit, on the nearest cell of what it leaves behind."""
    grid, terrain = world.grid, world.terrain
    bomb = terrain.tiles[ground]
    bare = terrain.region_of(terrain.tiles[bomb.becomes]) & ~grid.region(world.finds)
    if cell := _nearest_free(world, near, bare & grid.around(grid.bit(near))):
        terrain.paint(grid.bit(cell), bomb)
        movement.light_fuses(world, grid.bit(cell))


def _nearest_free(world: World, near: Cell, allowed: Region) -> Cell | None:
    grid, centre = world.grid, world.grid.bit(near)
    free = allowed & ~world.board.occupied & grid.around(centre, _NEAR)
    return grid.first(paths.nearest(grid, centre, free))
