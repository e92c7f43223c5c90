"""Wounds, stuns, deaths and noise, which are the same whatever causes them."""

from mesnada.core import paths
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.combat import damage
from mesnada.engine.events import Fell, Hit
from mesnada.modes.floor import triggers
from mesnada.modes.floor.actors import Actor, Find, after_defence
from mesnada.modes.floor.events import Changed, SteppedIn, Swallowed
from mesnada.modes.floor.state import World, all_cells


def cause(name: str) -> Noun:
    """A source of harm that is neither a unit nor a ground, such as `fire`."""
    return Noun("hazards", name)


def hit(world: World, attacker: Actor, target: Actor, amount: int, event: type[Hit] = Hit) -> None:
    if attacker.side == "player":
        amount = through_armour(world, target, amount)
    elif target.side == "player":
        amount = after_defence(target, amount)
        triggers.note(world, "hurt", attacker)
    else:
        triggers.note(world, "crossfire", target)
    target.take_damage(amount)
    world.report(event(attacker.ref, target.ref, amount, target.hp), target.at)
    _after_wound(world, target)


def through_armour(world: World, target: Actor, amount: int) -> int:
    """What is left of a hero's damage to a target."""
    if (
        target.side == "player"
        or world.is_stunned(target)
        or "ignores_armour" in world.build.traits
    ):
        return amount
    if target.facing and target.at.towards(world.hero.at) == target.facing:
        return 0
    return max(1, amount * (100 - world.spec(target).armour) // 100)


def hurt(world: World, target: Actor, amount: int, source: Noun) -> None:
    """Damage that takes no roll and meets no armour."""
    if target.alive and amount:
        world.report(damage.hurt(target, amount, source), target.at)
        _after_wound(world, target)


def swallow(world: World, target: Actor) -> None:
    """A walker over deep water or a chasm is gone."""
    world.report(Swallowed(target.ref, world.terrain[target.at].id, target.hp), target.at)
    target.hp = 0
    _die(world, target)


def stun(world: World, target: Actor) -> None:
    """Stun a monster for this turn and the next, and cancel its blow. Heroes are never stunned."""
    if target.alive and target.side == "enemy":
        target.stunned_until, target.blow = world.turn + 1, None
        world.report(Changed(target.ref, "stunned"), target.at)
        alert(world, target)
        triggers.note(world, "stun", target)


def set_alight(world: World, target: Actor) -> None:
    """Make a unit burn for one turn after it leaves the fire."""
    if not target.burning and target.side == "enemy":
        triggers.note(world, "ignite", target)
    target.burning = 1


def put_to_sleep(world: World, monster: Actor, turns: int) -> None:
    monster.awake, monster.alert, monster.blow, monster.stirring = False, False, None, 0
    monster.sleeps_until, monster.patrol = world.turn + turns, ()
    world.report(Changed(monster.ref, "sleeps"), monster.at)


def alert(world: World, monster: Actor) -> None:
    """Wake a monster and tell it where the hero is. It does nothing more this turn."""
    if not monster.alert:
        world.report(Changed(monster.ref, "notices" if monster.awake else "wakes"), monster.at)
        monster.awake = monster.alert = True
        monster.alerted_on, monster.stirring, monster.patrol = world.turn, 0, ()
        monster.sleeps_until = -1


def make_noise(world: World, at: Cell, loudness: int) -> None:
    """Alert the monsters within some steps. Sound goes round walls, and statues are deaf.

    The land's echo carries it farther, but only while there is room in the fight. Far monsters
    therefore join as near ones fall, and not all at once.
    """
    unaware = {
        monster.at: monster
        for monster in world.monsters
        if not monster.alert and monster.sleeps_until < world.turn
        if monster.awake or not world.spec(monster).statue
    }
    if not unaware:
        return
    grid, terrain, listening = world.grid, world.terrain, world.grid.region(unaware)
    heard, open_air = grid.bit(at), ~(terrain.where("solid") | terrain.where("opens"))
    for step in range(loudness + world.echo):
        heard |= grid.beside(heard) & open_air
        for cell in grid.cells(heard & listening):
            if step >= loudness and _hunters(world) >= world.rules.crowd:
                return
            alert(world, unaware[cell])
        listening &= ~heard


def _hunters(world: World) -> int:
    return sum(each.alert and world.spec(each).gait != "rooted" for each in world.monsters)


def _after_wound(world: World, target: Actor) -> None:
    if not target.alive:
        _die(world, target)
    elif target.side == "enemy":
        alert(world, target)


def _die(world: World, fallen: Actor) -> None:
    world.board.remove(fallen)
    world.report(Fell(fallen.ref), fallen.at)
    if fallen.side == "player":
        triggers.note(world, "fall")
    else:
        triggers.note(world, "kill", fallen)
    fallen.blow, fallen.burning = None, 0
    if fallen.side == "player":
        _bring_in_partner(world)
        return
    spec = world.spec(fallen)
    swallowed = world.terrain[fallen.at].swallows and not fallen.flies
    if (spec.on_death or fallen.twin_hp) and not swallowed:
        world.dying += (fallen,)
    loot = fallen.loot or Find()
    gold = loot.gold + (0 if fallen.latecomer else spec.gold)
    if gold or loot.item:
        _drop(world, fallen.at, Find(gold, loot.item))


def _drop(world: World, at: Cell, find: Find) -> None:
    grid = world.grid
    free = world.terrain.walkable & ~grid.region(world.finds)
    if cell := grid.first(paths.nearest(grid, grid.bit(at), free)):
        world.finds[cell] = find


def _bring_in_partner(world: World) -> None:
    """The partner takes the nearest cell that holds it and has a way to the exit."""
    partner, grid, terrain = world.partner, world.grid, world.terrain
    if not (partner and partner.alive):
        return
    ground = world.passable(partner)
    free = ground & ~world.board.occupied
    bridges = 0 if partner.flies else terrain.where("collapses")
    doomed = paths.flood(grid, bridges & grid.around(all_cells(world.fire)), bridges)
    ways = ground & ~doomed | terrain.where("bursts")
    with_way_out = paths.flood(grid, terrain.where("exit"), ways)
    cell = grid.first(paths.nearest(grid, grid.bit(world.hero.at), free & with_way_out or free))
    if cell is None:
        partner.hp = 0
        return
    world.hero, world.partner, world.guarding = partner, world.hero, False
    partner.at = cell
    world.board.add(partner)
    terrain.wear_out(grid.bit(cell) & terrain.where("opens"))
    world.events.append(SteppedIn(partner.ref))
    _call_up_rearguard(world)
    world.look()


def _call_up_rearguard(world: World) -> None:
    """A third hero takes the fallen one's place in reserve."""
    standing = next((hero for hero in world.rearguard if hero.alive), None)
    if standing and world.partner:
        world.rearguard = (*(h for h in world.rearguard if h is not standing), world.partner)
        world.partner = standing.copy()
        world.events.append(Changed(standing.ref, "reinforces"))
