"""Whether a lone walker can get out of a floor, whatever burns."""

from mesnada.core import paths
from mesnada.modes.floor import fire


def is_never_stranded(world):
    """Whether the exit is reached with every bridge gone, from anywhere that a walker can get to.

    It must hold both while the trees and barrels stand, and once they have all burnt.
    """
    grid, terrain = world.grid, world.terrain
    start, bridges = grid.bit(world.hero.at), terrain.where("collapses")
    cleared = terrain.walkable | terrain.where("burns") | terrain.where("bursts")
    for ground in (terrain.walkable, cleared):
        reached = paths.flood(grid, start, ground)
        way_out = paths.flood(grid, terrain.where("exit"), ground & ~bridges)
        if reached & ~bridges & ~way_out:
            return False
    return True


def burn(world, region):
    """Light a region of a floor with nobody on it, and let the real rules burn it out."""
    for unit in world.board.units:
        world.board.remove(unit)
    fire.ignite(world, region, bare=True)
    while world.fire or world.fuses:
        fire.ground_acts(world)


def reaches_exit(world):
    grid, terrain = world.grid, world.terrain
    return bool(
        paths.flood(grid, grid.bit(world.hero.at), terrain.walkable) & terrain.where("exit")
    )
