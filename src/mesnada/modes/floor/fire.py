"""Fire, and the rest of what the ground does at the end of a turn."""

from mesnada.core import paths
from mesnada.core.grid import Region
from mesnada.engine.combat.damage import percent_of
from mesnada.modes.floor import harm, movement
from mesnada.modes.floor.actors import Actor
from mesnada.modes.floor.events import Changed, GroundChanged
from mesnada.modes.floor.specs.grounds import GROUNDS
from mesnada.modes.floor.state import Timers, World, all_cells, with_timer

FIRE, BURST = harm.cause("fire"), harm.cause("burst")


def ignite(world: World, region: Region, *, bare: bool = False, fuse: int = 2) -> Region:
    """Set fire to what can burn in a region, and with `bare` to its dry floor too.

    Returns the cells that caught fire. Barrels are lit, webs vanish and ice melts.
    """
    grid, terrain = world.grid, world.terrain
    movement.light_fuses(world, region, fuse)
    if ice := region & terrain.where("melts"):
        terrain.wear_out(ice)
    if oil := region & terrain.where("flashes"):
        region |= paths.flood(grid, oil, terrain.where("flashes"))
    world.webs &= ~region
    region &= ~all_cells(world.fire)
    caught = region & terrain.where("burns")
    if caught:
        for ground in terrain.legend.values():
            if cells := caught & terrain.region_of(ground):
                world.fire = with_timer(world.fire, cells, ground.burns)
    if bare and (dry := region & terrain.walkable & ~caught & ~terrain.where("douses")):
        world.fire = with_timer(world.fire, dry, world.rules.fire_turns)
        caught |= dry
    return caught


def ground_acts(world: World) -> None:
    """Barrels burst, fire spreads and burns, lava scalds, and smoke thins."""
    grid, terrain = world.grid, world.terrain
    if world.fuses:
        due, world.fuses = world.fuses[0], _tick(world.fuses)
        _burst(world, due)
    burning = all_cells(world.fire)
    sources = burning | terrain.where("ignites")
    alight = [unit for unit in world.board.units if unit.burning]
    if not (sources or alight or world.smoke or terrain.where("burn_percent")):
        return
    spread = grid.beside(sources) | grid.region(unit.at for unit in alight if not unit.flies)
    spread &= ~terrain.where("melts") | grid.beside(burning)
    ending, world.fire = (world.fire or (0,))[0], _tick(world.fire)
    # Oil catches only after the burning: a whole pool could flash from out of the player's sight.
    oil = spread & terrain.where("flashes") & ~ending
    burning |= ignite(world, spread & ~oil & ~ending, fuse=1)
    for unit in world.board.units:
        _burn(world, unit, burning)
    _burn_out(world, ending)
    ignite(world, oil, fuse=1)
    world.smoke = _tick(world.smoke)
    world.look()


def _tick(timers: Timers) -> Timers:
    return timers[1:] if any(timers[1:]) else ()


def _burn(world: World, unit: Actor, fire: Region) -> None:
    if unit.fireproof or not unit.alive:
        return
    ground = world.terrain[unit.at]
    if world.grid.bit(unit.at) & fire:
        unit.burning = 1
        harm.hurt(world, unit, world.rules.fire_damage, FIRE)
    elif unit.burning and ground.douses:
        unit.burning = 0
        world.report(Changed(unit.ref, "doused"), unit.at)
    elif unit.burning:
        unit.burning -= 1
        harm.hurt(world, unit, world.rules.fire_damage, FIRE)
    if ground.burn_percent:
        scald = percent_of(unit.stats.max_hp, ground.burn_percent)
        harm.hurt(world, unit, scald, GROUNDS.noun(ground.id))


def _burn_out(world: World, region: Region) -> None:
    """What has burnt is gone. A bridge leaves the water or the chasm that it crossed."""
    grid, terrain = world.grid, world.terrain
    bridges = region & terrain.where("collapses")
    if burnt := region & terrain.where("burns") & ~bridges:
        terrain.wear_out(burnt)
    for cell in grid.cells(bridges) if bridges else ():
        gaps = (terrain[near] for near in grid.neighbours(cell) if terrain[near].swallows)
        terrain.paint(grid.bit(cell), next(gaps, terrain.tiles[terrain[cell].becomes]))
        world.report(GroundChanged("collapses", cell), cell)
        if unit := world.board.unit_at(cell):
            movement.settle(world, unit)


def _burst(world: World, barrels: Region) -> None:
    grid, terrain = world.grid, world.terrain
    for cell in grid.cells(barrels & terrain.where("bursts")) if barrels else ():
        amount, blast = terrain[cell].bursts, grid.around(grid.bit(cell))
        terrain.wear_out(grid.bit(cell))
        world.report(GroundChanged("bursts", cell), cell)
        for unit in world.board.units:
            if grid.bit(unit.at) & blast:
                harm.hurt(world, unit, amount, BURST)
        ignite(world, blast, fuse=1)
        harm.make_noise(world, cell, world.rules.burst_noise)
