"""What perks do to a floor before its first turn. They have their own dice, so that a floor is
otherwise the same with and without them."""

from mesnada.core import paths
from mesnada.core.dice import Stream
from mesnada.modes.floor.actors import Actor, new_monster
from mesnada.modes.floor.generator.sketch import blot
from mesnada.modes.floor.specs.perks import JOINS_EVERY, ConditionSpec
from mesnada.modes.floor.specs.places import Patch
from mesnada.modes.floor.state import World


def apply(world: World) -> None:
    residents = list(world.monsters)
    for spec in world.build.specs.values():
        if isinstance(spec, ConditionSpec):
            stream = Stream(world.dice.seed, f"condition {spec.id}")
            if spec.patch:
                _scatter(world, spec.patch, stream)
            if spec.joins:
                for member in residents[::JOINS_EVERY]:
                    _add_near(world, spec.joins, member)
    if "no_springs" in world.build.traits:
        world.terrain.wear_out(world.terrain.where("heals"))
    if "no_sleep" in world.build.traits:
        for monster in world.monsters:
            monster.awake = monster.awake or not world.spec(monster).statue


def _scatter(world: World, patch: Patch, stream: Stream) -> None:
    grid, terrain = world.grid, world.terrain
    for _ in range(patch.count):
        bare = terrain.region_of(terrain.tiles["floor"])
        if bare:
            centre = stream.pick(list(grid.cells(bare)))
            terrain.paint(blot(grid, stream, centre, patch.size, bare), terrain.tiles[patch.ground])


def _add_near(world: World, foe: str, member: Actor) -> None:
    grid, terrain = world.grid, world.terrain
    rooted = grid.region(each.at for each in world.monsters if world.spec(each).gait == "rooted")
    taken = world.board.occupied | grid.beside(rooted) | terrain.where("opens")
    joined = paths.flood(grid, grid.bit(member.at), terrain.walkable)
    free = joined & terrain.where("firm") & ~terrain.where("exit") & ~taken
    if cell := grid.first(paths.nearest(grid, grid.bit(member.at), free)):
        world.board.add(new_monster(world.foes[foe], cell, awake=False))
