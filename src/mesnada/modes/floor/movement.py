"""Entering a cell, and being moved: doors, ice, springs, finds, pushes and barrels."""

from typing import Literal

from msgspec.structs import replace

from mesnada.core.grid import Cell, Direction, Region
from mesnada.engine.combat import damage
from mesnada.modes.floor import harm, triggers
from mesnada.modes.floor.actors import Actor
from mesnada.modes.floor.events import Changed, Displaced, Found, GroundChanged
from mesnada.modes.floor.specs.foes import Lob
from mesnada.modes.floor.state import World, all_cells, with_timer

COLLISION = harm.cause("collision")


def enter(world: World, actor: Actor, cell: Cell, heading: Direction | None = None) -> None:
    """Move a unit to a cell, swapping with any there. With a heading, a walker slides on ice."""
    world.board.move_to(actor, cell)
    if heading and not actor.flies and world.terrain[cell].slides:
        _slide(world, actor, heading)
    settle(world, actor)


def settle(world: World, actor: Actor) -> None:
    """Let the ground act on a unit that has just come onto it."""
    terrain, cell = world.terrain, actor.at
    ground = terrain[cell]
    if ground.opens:
        terrain.wear_out(world.grid.bit(cell))
    if actor.side == "player" or ground.opens:
        world.look()
    if ground.swallows and not actor.flies:
        harm.swallow(world, actor)
        return
    if ground.douses and actor.burning:
        actor.burning = 0
        world.report(Changed(actor.ref, "doused"), cell)
    if ground.heals and actor.hp < actor.stats.max_hp:
        world.report(damage.heal(actor, ground.heals), cell)
        terrain.wear_out(world.grid.bit(cell))
    if actor.side == "player":
        _pick_up(world, actor)


def _slide(world: World, actor: Actor, heading: Direction) -> None:
    grid, terrain, end = world.grid, world.terrain, actor.at
    free = terrain.walkable & ~world.board.occupied
    for cell in grid.ray(end, heading):
        if not (terrain[end].slides and grid.bit(cell) & free):
            break
        end = cell
    if end != actor.at:
        if actor.side == "player" or (world.shows(actor.at) and world.shows(end)):
            world.events.append(Displaced(actor.ref, "slides", end))
        world.board.move_to(actor, end)


def _pick_up(world: World, hero: Actor) -> None:
    find = world.finds.get(hero.at)
    if find is None:
        return
    del world.finds[hero.at]
    world.gold += find.gold
    if find.item and len(world.bag) >= world.rules.bag_size:
        world.finds[hero.at] = replace(find, gold=0, prize=False)
        world.events.append(Found(hero.ref, world.finds[hero.at], taken=False))
        find = replace(find, item=None)
    if find.item:
        world.bag += (find.item,)
    if find.gold or find.item or find.prize:
        world.events.append(Found(hero.ref, find))


def is_webbed(world: World, actor: Actor) -> bool:
    return bool(world.webs & world.grid.bit(actor.at))


def struggle(world: World, actor: Actor) -> None:
    """Tear the web that a unit stands in, in place of its step."""
    world.webs &= ~world.grid.bit(actor.at)
    world.report(Changed(actor.ref, "struggles"), actor.at)


def push(
    world: World,
    cell: Cell,
    direction: Direction,
    cells: int = 1,
    how: Literal["pushed", "pulled"] = "pushed",
) -> None:
    """Push whatever is on a cell. Into a wall or another unit, it is hurt and stunned."""
    actor = world.board.unit_at(cell)
    if actor is None:
        if world.terrain[cell].bursts and not push_barrel(world, cell, direction):
            light_fuses(world, world.grid.bit(cell))
        return
    if actor.side == "enemy" and world.spec(actor).heavy:
        return
    for _ in range(cells):
        ahead = actor.at.step(direction)
        if world.board.unit_at(ahead) or not can_enter(world, actor, ahead):
            if how == "pushed":
                _collide(world, actor, ahead)
            break
        start = actor.at
        world.report(Displaced(actor.ref, how, ahead), start)
        enter(world, actor, ahead, direction)
        if not actor.alive:
            return
        _move_blow(world, actor, start)
    if actor.alive and actor.side == "enemy":
        harm.alert(world, actor)
        triggers.note(world, "push", actor)


def can_enter(world: World, actor: Actor, cell: Cell) -> bool:
    """Whether the ground lets in a unit that cannot stop. Water and chasms stop nobody."""
    if cell not in world.grid:
        return False
    return bool(world.grid.bit(cell) & world.passable(actor)) or world.terrain[cell].swallows


def _collide(world: World, actor: Actor, obstacle: Cell) -> None:
    other = world.board.unit_at(obstacle)
    harm.hurt(world, actor, world.rules.push_damage, COLLISION)
    harm.stun(world, actor)
    if actor.side == "enemy":
        triggers.note(world, "collide", actor)
    if other:
        harm.hurt(world, other, world.rules.push_damage, COLLISION)
    elif obstacle in world.grid:
        light_fuses(world, world.grid.bit(obstacle))


def _move_blow(world: World, monster: Actor, start: Cell) -> None:
    """A blow moves with its owner, unless it is a lob."""
    if (blow := monster.blow) and not isinstance(world.attack_of(monster), Lob):
        dx, dy = monster.at.x - start.x, monster.at.y - start.y
        moved = (Cell(x + dx, y + dy) for x, y in blow.cells)
        monster.blow = replace(blow, cells=tuple(cell for cell in moved if cell in world.grid))


def can_push_barrel(world: World, cell: Cell, direction: Direction) -> bool:
    """It rolls onto bare floor, and falls into water or a chasm."""
    ahead, terrain = cell.step(direction), world.terrain
    if ahead not in world.grid or world.board.unit_at(ahead) or ahead in world.finds:
        return False
    return terrain[ahead].swallows or terrain[ahead].id == terrain[cell].becomes


def push_barrel(world: World, cell: Cell, direction: Direction) -> bool:
    """Move a barrel one cell, with its fuse, and say whether it moved."""
    if not can_push_barrel(world, cell, direction):
        return False
    grid, terrain, ahead = world.grid, world.terrain, cell.step(direction)
    barrel, old = terrain[cell], grid.bit(cell)
    new = 0 if terrain[ahead].swallows else grid.bit(ahead)
    terrain.wear_out(old)
    terrain.paint(new, barrel)
    world.fuses = tuple(each ^ old | new if each & old else each for each in world.fuses)
    world.report(GroundChanged("rolled", ahead), cell)
    light_fuses(world, new & all_cells(world.fire))
    return True


def light_fuses(world: World, region: Region, turns: int = 2) -> None:
    """Make the barrels in a region burst at the end of the next turn."""
    barrels = region & world.terrain.where("bursts") & ~all_cells(world.fuses)
    if barrels:
        world.fuses = with_timer(world.fuses, barrels, turns)
        for cell in world.grid.cells(barrels):
            world.report(GroundChanged("fuse", cell), cell)
