"""The switch: one hero leaves the cell, and the other arrives on it."""

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.grid import SIDES, Direction
from mesnada.modes.floor import effects, harm, movement, triggers
from mesnada.modes.floor.actors import Actor
from mesnada.modes.floor.commands import Switch
from mesnada.modes.floor.events import Changed, Displaced, Switched
from mesnada.modes.floor.specs.effects import cover
from mesnada.modes.floor.specs.grounds import GROUNDS
from mesnada.modes.floor.specs.heroes import ROLES, Burst, Guard, Roll, Trade
from mesnada.modes.floor.state import World


def check(world: World, switch: Switch) -> None:
    partner, grid, direction = world.partner, world.grid, switch.direction
    if partner is None:
        raise Refusal("no_partner")
    name, arrival = ROLES.noun(partner.kind), world.roles[partner.kind].arrival
    if not partner.alive:
        raise Refusal("partner_fallen", hero=name)
    if world.lock:
        raise Refusal("switch_locked", turns=world.lock)
    if direction and not isinstance(arrival, Roll | Trade):
        raise Refusal("arrives_in_place", hero=name)
    if direction and direction not in SIDES:
        raise Refusal("no_diagonals")
    cell = world.hero.at
    if direction and isinstance(arrival, Roll):
        cell = cell.step(direction)
        if cell not in grid or world.board.unit_at(cell):
            raise Refusal("no_room_to_roll", hero=name)
    elif direction:
        cell = _trading_partner(world, direction).at
    if not grid.bit(cell) & world.passable(partner):
        raise Refusal("cannot_stand", hero=name, tile=GROUNDS.noun(world.terrain[cell].id))


def _trading_partner(world: World, direction: Direction) -> Actor:
    """The first monster in sight on one side."""
    for cell in world.grid.ray(world.hero.at, direction, world.rules.sight):
        monster = world.board.unit_at(cell)
        if monster and world.sees(monster):
            if world.spec(monster).heavy:
                raise Refusal("too_heavy")
            ground = world.terrain[world.hero.at]
            if not (monster.flies or ground.walkable or ground.swallows):
                raise Refusal("no_room_to_trade")
            return monster
        if world.terrain[cell].solid:
            break
    raise Refusal("nobody_to_trade")


def all_switches(world: World) -> list[Switch]:
    """The switches that would be accepted."""
    partner = world.partner
    if world.lock or not (partner and partner.alive):
        return []
    ways = (None, *SIDES) if world.roles[partner.kind].aims_arrival else (None,)
    return [each for each in map(Switch, ways) if not refusal_of(check, world, each)]


def perform(world: World, switch: Switch) -> None:
    leaving, hero, grid = world.hero, world.partner, world.grid
    assert hero, "it has been checked"
    dodging = bool(world.marked() & grid.bit(leaving.at))
    world.switch_on = world.turn + (world.rules.dodge_lock if dodging else world.rules.lock)
    world.webs &= ~grid.bit(leaving.at)
    triggers.note(world, "leave")
    world.swap_heroes()
    world.arrived_on = world.turn
    world.events.append(Switched(leaving.ref, hero.ref, dodging))
    match world.role.arrival, switch.direction:
        case Roll(), Direction() as direction:
            world.events.append(Displaced(hero.ref, "rolls", hero.at.step(direction)))
            movement.enter(world, hero, hero.at.step(direction), direction)
        case Trade(), Direction() as direction:
            _trade(world, hero, _trading_partner(world, direction))
        case arrival, _:
            movement.settle(world, hero)
            if isinstance(arrival, Guard):
                world.guarding = True
                world.events.append(Changed(hero.ref, "guards"))
            elif isinstance(arrival, Burst):
                cells = grid.cells(cover(grid, arrival.area, grid.bit(hero.at)))
                effects.apply_all(world, arrival.effects, hero, cells)
    triggers.note(world, "arrive")


def _trade(world: World, hero: Actor, monster: Actor) -> None:
    """Its blow stays where it was aimed, which is where the monster now stands."""
    world.events.append(Displaced(hero.ref, "trades", monster.at))
    world.board.move_to(hero, monster.at)
    harm.alert(world, monster)
    triggers.note(world, "trade", monster)
    movement.settle(world, monster)
    movement.settle(world, hero)
