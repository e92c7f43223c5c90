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
    if not region:
        return 0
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
    """Barrels burst, fire spreads and burns, lava scalds, and smoke thins.

    Fire that the player could not have seen coming catches now and hurts from the next turn, so
    that the forecast is right: oil, which may flash from afar, and whatever a blast lights. The
    hero is also spared, for this turn, a fire that spreads from out of sight.
    """
    grid, terrain = world.grid, world.terrain
    due, world.fuses = (world.fuses or (0,))[0], _tick(world.fuses)
    blasts = _burst(world, due) if due else 0
    burning = all_cells(world.fire)
    sources = burning | terrain.where("ignites")
    alight = [unit for unit in world.board.units if unit.burning]
    if not (sources or blasts or alight or world.smoke or terrain.where("burn_percent")):
        return
    carried = grid.region(unit.at for unit in alight if not unit.flies)
    ending, world.fire = (world.fire or (0,))[0], _tick(world.fire)
    spread = (grid.beside(sources) | carried) & ~ending
    spread &= ~terrain.where("melts") | grid.beside(burning)
    oil = spread & terrain.where("flashes")
    caught = ignite(world, spread & ~oil, fuse=1)
    foreseen = caught & (grid.beside(sources & world.sight_at_action) | carried)
    for unit in world.board.units:
        _burn(world, unit, burning | (foreseen if unit.side == "player" else caught))
    _burn_out(world, ending)
    ignite(world, oil | blasts, fuse=1)
    world.smoke = _tick(world.smoke)


def _tick(timers: Timers) -> Timers:
    return timers[1:] if any(timers[1:]) else ()


def _burn(world: World, unit: Actor, fire: Region) -> None:
    if unit.fireproof or not unit.alive:
        return
    ground = world.terrain[unit.at]
    if world.grid.bit(unit.at) & fire:
        harm.set_alight(world, unit)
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
        here = grid.bit(cell)
        gaps = grid.beside(paths.flood(grid, here, terrain.where("collapses")))
        gap = grid.first(paths.nearest(grid, here, gaps & terrain.where("swallows")))
        terrain.paint(here, terrain[gap] if gap else terrain.tiles[terrain[cell].becomes])
        world.report(GroundChanged("collapses", cell), cell)
        if unit := world.board.unit_at(cell):
            movement.settle(world, unit)


def _burst(world: World, barrels: Region) -> Region:
    """Burst the barrels in a region, and return the cells that their blasts cover."""
    grid, terrain = world.grid, world.terrain
    barrels &= terrain.where("bursts")
    for cell in grid.cells(barrels):
        amount, blast = terrain[cell].bursts, grid.around(grid.bit(cell))
        terrain.wear_out(grid.bit(cell))
        if grid.bit(cell) & world.sight or blast & world.sight & ~terrain.where("solid"):
            world.events.append(GroundChanged("bursts", cell))
        for unit in world.board.units:
            if grid.bit(unit.at) & blast and not world.is_blastproof(unit):
                harm.hurt(world, unit, amount, BURST)
        harm.make_noise(world, cell, world.rules.burst_noise)
    return grid.around(barrels)
