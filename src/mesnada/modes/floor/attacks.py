"""Heroes' attacks: the classic shapes, among walls, trees and doors."""

from mesnada.core.errors import MissingArgument, Refusal
from mesnada.core.grid import AROUND, SIDES, Cell, Direction
from mesnada.engine import shapes
from mesnada.engine.events import AttackedNothing, Missed
from mesnada.modes.floor import effects, harm, movement, triggers
from mesnada.modes.floor.actors import Actor
from mesnada.modes.floor.commands import Strike
from mesnada.modes.floor.specs.effects import Cut
from mesnada.modes.floor.state import World


def check(world: World, strike: Strike) -> None:
    ways = world.role.attack.directions
    if ways and strike.direction is None:
        raise MissingArgument("direction")
    if ways and strike.direction not in ways:
        raise Refusal("no_diagonals")


def cells_of(world: World, strike: Strike) -> list[Cell]:
    """The cells that an attack covers."""
    shape, grid, origin = world.role.attack, world.grid, world.hero.at
    if isinstance(shape, shapes.Sweep) or strike.direction is None:
        return grid.neighbours(origin, AROUND)
    if isinstance(shape, shapes.Swing):
        return grid.neighbours(origin, [strike.direction])
    line = _line(world, strike.direction, shape.range or world.rules.sight, shape)
    if not isinstance(shape, shapes.Shot):
        return line
    if strike.distance is not None:
        return line[: strike.distance][-1:]
    known = world.perceived()
    targets = [cell for cell in line if world.board.unit_at(cell) and grid.bit(cell) & known]
    return (targets or line[-1:])[:1]


def _line(world: World, direction: Direction, length: int, shape: shapes.AnyShape) -> list[Cell]:
    """A line up to what stops the shape. A shot goes over trees; only a bolt stops at units."""
    line = []
    for cell in world.grid.ray(world.hero.at, direction, length):
        line.append(cell)
        ground = world.terrain[cell]
        arcs_over = isinstance(shape, shapes.Shot) and not (ground.solid or ground.opens)
        stopped = ground.blocks and not arcs_over
        if stopped or (isinstance(shape, shapes.Bolt) and world.board.unit_at(cell)):
            break
    return line


def all_strikes(world: World) -> list[Strike]:
    """Every attack that covers different cells."""
    shape = world.role.attack
    if isinstance(shape, shapes.Shot):
        lines = {way: _line(world, way, shape.range, shape) for way in SIDES}
        return [Strike(way, n) for way, line in lines.items() for n in range(1, len(line) + 1)]
    return [Strike(way) for way in shape.directions] or [Strike()]


def targets_of(world: World, strike: Strike) -> list[Actor]:
    return [unit for cell in cells_of(world, strike) if (unit := world.board.unit_at(cell))]


def strikes_on_monsters(world: World) -> list[Strike]:
    """The attacks that would strike a monster: most targets first, then the weakest target."""
    grid, shape = world.grid, world.role.attack
    if not shape.reach(grid, grid.bit(world.hero.at), 0) & world.board.enemy_cells:
        return []
    aimed = {each: targets for each in all_strikes(world) if (targets := targets_of(world, each))}
    return sorted(aimed, key=lambda s: (-len(aimed[s]), min(each.hp for each in aimed[s])))


def hit_chance(world: World, target: Actor) -> int:
    sure = world.empowered or world.is_exposed(target) or "never_misses" in world.build.traits
    return 100 if sure else min(100, world.hero.stats.accuracy)


def damage(world: World) -> int:
    """What the hero's next attack deals, before any armour."""
    return world.hero.stats.damage * (100 + world.empowered) // 100


def perform(world: World, strike: Strike) -> None:
    hero, role, cells = world.hero, world.role, cells_of(world, strike)
    targets = targets_of(world, strike)
    for target in targets:
        if not target.alive:
            continue
        chance = hit_chance(world, target)
        if chance == 100 or world.dice.roll_hit(chance):
            triggers.note(world, "hit", target)
            harm.hit(world, hero, target, damage(world))
            if target.alive and role.on_hit:
                effects.apply_all(world, role.on_hit, hero, [target.at])
        else:
            world.report(Missed(hero.ref, target.ref), target.at)
            triggers.note(world, "miss", target)
    if any(world.shows(target.at) for target in targets):
        world.empowered = 0
    elif not world.grid.region(cells) & world.terrain.where("bursts"):
        world.events.append(AttackedNothing(hero.ref))
    movement.light_fuses(world, world.grid.region(cells))
    if role.on_cells:
        effects.apply_all(world, role.on_cells, hero, cells)
    if Cut() in role.on_cells:
        world.webs &= ~world.grid.bit(hero.at)
    harm.make_noise(world, hero.at, world.rules.fight_noise)
