"""Monsters' attacks: where each can be made from, announcing it, and landing it."""

from collections.abc import Sequence

from mesnada.core import paths
from mesnada.core.fov import disc
from mesnada.core.grid import SIDES, Cell, Direction, Region
from mesnada.engine.events import AttackedNothing, Missed
from mesnada.modes.floor import effects, harm, movement, triggers
from mesnada.modes.floor.actors import Actor, Blow, Risk
from mesnada.modes.floor.events import Announced, BlowHit, Displaced, Dodged, Guarded
from mesnada.modes.floor.specs.effects import cover
from mesnada.modes.floor.specs.foes import AnyAttack, Charge, Lob, Quick, Ring, Shot, Swing
from mesnada.modes.floor.state import World


def origins(world: World, monster: Actor, attack: AnyAttack) -> Region:
    """The cells from which the monster could make the attack on the hero."""
    grid, terrain = world.grid, world.terrain
    hero = grid.bit(world.hero.at)
    match attack:
        case Quick() | Swing():
            return grid.beside(hero)
        case Ring(area=area):
            return cover(grid, area, hero) & world.sight
        case Lob(range=reach):
            return disc(grid, world.hero.at, reach) & world.sight
    others = world.board.occupied & ~grid.bit(monster.at)
    if isinstance(attack, Charge):
        clear = world.passable(monster) & ~terrain.where("blocks")
        if not hero & (clear | terrain.where("swallows")):
            return 0
    else:
        clear = ~terrain.where("blocks")
    return grid.lines_from(hero, attack.range, clear & ~others) & world.sight


def make(world: World, monster: Actor, index: int, attack: AnyAttack) -> None:
    """Announce a blow, or make a quick attack at once."""
    hero, damage = world.hero, world.damage_to_hero(attack)
    if attack.cooldown:
        monster.ready_on = {**monster.ready_on, str(index): world.turn + attack.cooldown + 1}
    if not isinstance(attack, Quick):
        direction = monster.at.towards(hero.at)
        monster.blow = Blow(index, _cells(world, monster, attack, direction), direction, hero.kind)
        world.events.append(Announced(monster.ref, attack.shape, damage, world.is_full(attack)))
        return
    chance = max(0, world.rules.quick_accuracy - hero.stats.evasion)
    world.risks += (Risk(monster.ref, chance, damage),)
    if world.dice.roll_hit(chance):
        harm.hit(world, monster, hero, attack.damage)
        if hero.alive:
            effects.apply_all(world, attack.effects, monster, [hero.at])
    else:
        world.events.append(Missed(monster.ref, hero.ref))


def _cells(world: World, monster: Actor, attack: AnyAttack, way: Direction) -> tuple[Cell, ...]:
    grid, terrain, at = world.grid, world.terrain, monster.at
    match attack:
        case Shot() | Charge():
            line = []
            for cell in grid.ray(at, way, attack.range):
                if terrain[cell].blocks and cell != world.hero.at:
                    break
                line.append(cell)
                if isinstance(attack, Charge) and terrain[cell].swallows and not monster.flies:
                    break
            return tuple(line)
        case Swing():
            front = at.step(way)
            across = SIDES[2:] if way in SIDES[:2] else SIDES[:2]
            region = grid.region([front, *grid.neighbours(front, across)])
        case Ring(area=area):
            region = cover(grid, area, grid.bit(at))
        case Lob(area=area):
            region = cover(grid, area, grid.bit(world.hero.at))
        case _:
            raise AssertionError("a quick attack marks no cells")
    walls = terrain.where("solid") & ~terrain.where("bursts")
    return tuple(grid.cells(region & ~walls & ~grid.bit(at)))


def land_all(world: World) -> None:
    """Land the blows that were announced last turn, in the monsters' order."""
    for monster in [monster for monster in world.monsters if monster.blow]:
        if monster.blow and world.hero.alive:  # An earlier one may have killed or stunned it.
            blow, attack = monster.blow, world.attack_of(monster)
            monster.blow = None
            if not world.spec(monster).tireless:
                monster.struck_on = world.turn
            reported = len(world.events)
            if isinstance(attack, Shot | Charge):
                _land_line(world, monster, attack, blow)
            else:
                _land_area(world, monster, attack, blow)
            if len(world.events) == reported:
                world.report(AttackedNothing(monster.ref), monster.at)
    world.guarding = False


def _land_area(world: World, monster: Actor, attack: AnyAttack, blow: Blow) -> None:
    targets = [(cell, world.board.unit_at(cell)) for cell in blow.cells]
    reached = [
        c for c, target in targets if not target or _strike(world, monster, attack, blow, target)
    ]
    movement.light_fuses(world, world.grid.region(blow.cells))
    effects.apply_all(world, attack.effects, monster, reached)
    if isinstance(attack, Lob) and attack.dives and monster.alive:
        free = world.grid.region(blow.cells) & world.passable(monster) & ~world.board.occupied
        cell = world.grid.first(paths.nearest(world.grid, world.grid.bit(monster.at), free))
        if cell and monster.at.distance(world.hero.at) > 1:
            world.report(Displaced(monster.ref, "dives", cell), cell)
            movement.enter(world, monster, cell)


def _land_line(world: World, monster: Actor, attack: Shot | Charge, blow: Blow) -> None:
    """The line goes on until it hits something. It passes a hero who dodged it."""
    grid, terrain = world.grid, world.terrain
    passed: list[Cell] = []
    struck: list[Cell] = []
    stopped = False
    for cell in blow.cells:
        target = world.board.unit_at(cell)
        if target and (world.guarding and target is world.hero):
            _strike(world, monster, attack, blow, target)
            stopped = True
        elif target and _strike(world, monster, attack, blow, target):
            struck.append(cell)
            stopped = not (isinstance(attack, Shot) and attack.pierces)
        if stopped or (terrain[cell].blocks and not target):
            break
        if isinstance(attack, Charge) and not movement.can_enter(world, monster, cell):
            break
        passed.append(cell)
        if isinstance(attack, Charge) and terrain[cell].swallows and not monster.flies:
            break
    ahead = (passed[-1] if passed else monster.at).step(blow.direction)
    at_wall = not stopped and len(passed) < attack.range
    at_wall = at_wall and (ahead not in grid or terrain[ahead].blocks)
    if at_wall and ahead in grid:
        movement.light_fuses(world, grid.bit(ahead))
    if isinstance(attack, Charge):
        _run(world, monster, blow, passed, at_wall=at_wall)
    elif attack.pierces:
        struck = [cell for cell in passed if cell in struck or not world.board.unit_at(cell)]
    effects.apply_all(world, attack.effects, monster, struck)


def _run(
    world: World, monster: Actor, blow: Blow, passed: Sequence[Cell], *, at_wall: bool
) -> None:
    """Move a charging monster to the end of its run, where a wall stuns it."""
    if not (monster.alive and blow.cells and monster.at.step(blow.direction) == blow.cells[0]):
        return  # It has been traded away from its line.
    if free := [cell for cell in passed if not world.board.unit_at(cell)]:
        world.report(Displaced(monster.ref, "charges", free[-1]), monster.at)
        movement.enter(world, monster, free[-1], blow.direction)
    if at_wall:
        harm.stun(world, monster)


def _strike(world: World, monster: Actor, attack: AnyAttack, blow: Blow, target: Actor) -> bool:
    """Strike one unit, and say whether the blow got through."""
    if not target.alive:
        return False
    if target is world.hero and world.guarding:
        world.guarding = False
        world.events.append(Guarded(monster.ref, target.ref))
        harm.stun(world, monster)
        triggers.note(world, "guard", monster)
        return False
    if target.side == "player" and not world.is_full(attack) and target.kind != blow.aimed_at:
        world.events.append(Dodged(monster.ref, target.ref))
        triggers.note(world, "dodge", monster)
        return False
    harm.hit(world, monster, target, attack.damage, BlowHit)
    return True
