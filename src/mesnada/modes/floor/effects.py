"""Carrying out the effects of `specs/effects.py` on a cell."""

from collections.abc import Iterable, Sequence

from mesnada.core import paths
from mesnada.core.grid import SIDES, Cell, Direction
from mesnada.engine.combat import damage
from mesnada.modes.floor import fire, harm, movement, spawning, triggers
from mesnada.modes.floor.actors import Actor, Find
from mesnada.modes.floor.build import perk_key
from mesnada.modes.floor.events import Changed, Displaced, GroundChanged, Stole, Triggered
from mesnada.modes.floor.specs import effects as specs
from mesnada.modes.floor.state import Queued, World, with_timer

_LONGEST_CHAIN = 40
"""Triggers set one another off this many times at most, since a pack's may do so for ever."""
_NEED_A_UNIT = (
    *(specs.Damage, specs.ExtraHit, specs.Burn, specs.Push, specs.Pull),
    *(specs.Stun, specs.Sleep, specs.Slay, specs.Cancel),
)


def apply_all(
    world: World, effects: Sequence[specs.AnyEffect], source: Actor, cells: Iterable[Cell]
) -> None:
    """Apply the effects to each cell, the farthest first so that pushed units do not collide."""
    if not effects:
        return
    origin = source.at
    for cell in sorted(cells, key=origin.distance, reverse=True):
        for effect in effects:
            if isinstance(effect, specs.HeroEffect):
                _on_heroes(world, effect)
                continue
            if target := world.board.unit_at(cell):
                _on_unit(world, effect, source, target)
            _on_cell(world, effect, source, cell)


def _on_heroes(world: World, effect: specs.HeroEffect) -> None:
    match effect:
        case specs.Revive(percent) if world.partner and not world.partner.alive:
            world.partner.hp = damage.percent_of(world.partner.stats.max_hp, percent)
            world.events.append(Changed(world.partner.ref, "revived"))
        case specs.Unlock():
            world.switch_on = min(world.switch_on, world.turn)
        case specs.Empower(percent):
            world.empowered = max(world.empowered, percent)
        case specs.RaiseGuard():
            world.guarding = True
        case specs.GiveItem(item) if len(world.bag) < world.rules.bag_size:
            world.bag += (item,)


def _on_monster(world: World, effect: specs.AnyEffect, monster: Actor) -> None:
    match effect:
        case specs.Sleep(turns) if not world.spec(monster).boss:
            harm.put_to_sleep(world, monster, turns)
        case specs.Slay() if not world.spec(monster).boss:
            harm.hurt(world, monster, monster.hp, harm.cause("deathblow"))
        case specs.Cancel() if monster.blow:
            monster.blow = None
            world.report(Changed(monster.ref, "falters"), monster.at)


def _on_unit(world: World, effect: specs.AnyEffect, source: Actor, target: Actor) -> None:
    match effect:
        case specs.ExtraHit(percent):
            harm.hit(world, source, target, damage.percent_of(source.stats.damage, percent))
        case specs.Damage(amount):
            harm.hit(world, source, target, amount)
        case specs.Heal(amount):
            world.report(damage.heal(target, amount), target.at)
        case specs.Burn() if not (target.fireproof or world.terrain[target.at].douses):
            harm.set_alight(world, target)
        case specs.Stun():
            harm.stun(world, target)
        case specs.Web() if not world.terrain[target.at].douses:
            world.report(Changed(target.ref, "webbed"), target.at)
        case specs.Hex() if target is world.hero:
            _force_switch(world)
        case specs.Steal(gold) if target.side == "player" and source.side == "enemy":
            _steal(world, source, gold)
        case _ if target.side == "enemy":
            _on_monster(world, effect, target)


def _on_cell(world: World, effect: specs.AnyEffect, source: Actor, cell: Cell) -> None:  # noqa: C901
    terrain, bit = world.terrain, world.grid.bit(cell)
    match effect:
        case specs.Damage():
            movement.light_fuses(world, bit)
        case specs.Ignite(bare):
            fire.ignite(world, bit, bare=bare)
        case specs.Web() if not (terrain[cell].solid or terrain[cell].douses):
            world.webs |= bit
        case specs.Smoke() if not terrain[cell].solid:
            world.smoke = with_timer(world.smoke, bit, world.rules.smoke_turns)
            world.look()
        case specs.Push(cells) if cell != source.at:
            farther = world.rules.push_reach if source.side == "player" else 0
            movement.push(world, cell, _away(source.at, cell), cells + farther)
        case specs.Pull(cells) if cell != source.at:
            movement.push(world, cell, _away(cell, source.at), cells, "pulled")
        case specs.Freeze() if terrain[cell].frozen:
            _freeze(world, cell)
        case specs.Shock(amount):
            for unit in _standing_in_pool(world, cell) or filter(None, [world.board.unit_at(cell)]):
                harm.hurt(world, unit, amount, harm.cause("lightning"))
        case specs.Cut() | specs.Fell():
            _clear(world, cell, "cut" if isinstance(effect, specs.Cut) else "felled")
        case specs.Leap() if source.alive and world.passable(source) & ~world.board.occupied & bit:
            world.report(Displaced(source.ref, "leaps", cell), source.at)
            movement.enter(world, source, cell)
        case specs.Pour(ground) if terrain[cell].id == "floor":
            terrain.paint(bit, terrain.tiles[ground])
        case specs.Summon(foe, count):
            for _ in range(count):
                spawning.summon(world, foe, cell)
        case specs.Bomb(ground):
            spawning.place_bomb(world, ground, cell)


def _away(origin: Cell, cell: Cell) -> Direction:
    """The side direction from one cell to another, by the longer of its two legs."""
    direction = origin.towards(cell)
    if direction in SIDES:
        return direction
    if abs(cell.x - origin.x) >= abs(cell.y - origin.y):
        return origin.towards(Cell(cell.x, origin.y))
    return origin.towards(Cell(origin.x, cell.y))


def _clear(world: World, cell: Cell, quality: str) -> None:
    bit = world.grid.bit(cell)
    if quality == "cut":
        world.webs &= ~bit
    if bit & world.terrain.where(quality):
        world.terrain.wear_out(bit)
        world.look()


def _standing_in_pool(world: World, cell: Cell) -> list[Actor]:
    """The walkers in the shallows that a cell is part of."""
    grid, shallows = world.grid, world.terrain.where("conducts")
    pool = paths.flood(grid, grid.bit(cell) & shallows, shallows)
    return [unit for unit in world.board.units if grid.bit(unit.at) & pool and not unit.flies]


def _freeze(world: World, cell: Cell) -> None:
    grid, terrain = world.grid, world.terrain
    ground, caught = terrain[cell], _standing_in_pool(world, cell)
    assert ground.frozen
    water = terrain.region_of(ground) if ground.conducts else 0
    terrain.paint(paths.flood(grid, grid.bit(cell), water), terrain.tiles[ground.frozen])
    if ground.conducts:
        world.report(GroundChanged("frozen", cell), cell)
    for unit in caught:
        harm.stun(world, unit)


def _steal(world: World, thief: Actor, gold: int) -> None:
    if thief.loot or not thief.alive or not (world.bag or world.gold):
        return
    if world.bag:
        thief.loot, world.bag = Find(item=world.bag[-1]), world.bag[:-1]
    else:
        thief.loot = Find(gold=min(gold, world.gold))
        world.gold -= thief.loot.gold
    world.events.append(Stole(thief.ref, thief.loot))


def _force_switch(world: World) -> None:
    leaving, partner = world.hero, world.partner
    if partner and partner.alive and world.grid.bit(leaving.at) & world.passable(partner):
        world.swap_heroes()
        world.switch_on, world.guarding = world.turn + world.rules.lock, False
        world.events.append(Changed(partner.ref, "hexed"))


def resolve_queue(world: World) -> None:
    """Carry out queued triggers and dead monsters' last effects, which may queue more."""
    if not (world.dying or world.queue):
        return
    _resolve_deaths(world)
    for _ in range(_LONGEST_CHAIN):
        if not (world.queue and world.hero.alive):
            break
        queued, world.queue = world.queue[0], world.queue[1:]
        _run_trigger(world, queued)
        _resolve_deaths(world)
    world.queue = ()


def _run_trigger(world: World, queued: Queued) -> None:
    """A trigger with nothing to act on does nothing, and costs its perk no use."""
    name, trigger, uses, _ = queued.hook
    hero = world.hero
    for_heroes = [e for e in trigger.effects if isinstance(e, specs.HeroEffect | specs.Heal)]
    for_cells = [effect for effect in trigger.effects if effect not in for_heroes]
    for_heroes = [effect for effect in for_heroes if not _is_wasted(world, effect)]
    cells = triggers.cells_of(world, trigger, queued.monster) if for_cells else []
    if all(isinstance(effect, _NEED_A_UNIT) for effect in for_cells):
        cells = [cell for cell in cells if world.board.unit_at(cell)]
    if all(isinstance(effect, specs.Push | specs.Pull) for effect in for_cells):
        heavy = {monster.at for monster in world.monsters if world.spec(monster).heavy}
        cells = [cell for cell in cells if cell not in heavy]
    if not (cells or for_heroes) or world.uses_left(name) == 0:
        return
    if uses:
        world.spent = {**world.spent, perk_key(name): world.spent.get(perk_key(name), 0) + 1}
    world.events.append(Triggered(name))
    apply_all(world, for_heroes, hero, [hero.at])
    apply_all(world, for_cells, hero, cells)


def _is_wasted(world: World, effect: specs.HeroEffect | specs.Heal) -> bool:
    match effect:
        case specs.Heal():
            return world.hero.hp == world.hero.stats.max_hp
        case specs.Unlock():
            return not world.lock
        case specs.RaiseGuard():
            return world.guarding
    return False


def _resolve_deaths(world: World) -> None:
    """Let dead monsters do their last: burst, leave bones, or give way to a twin."""
    while world.dying:
        fallen, world.dying = world.dying[0], world.dying[1:]
        spec = world.spec(fallen)
        apply_all(world, spec.on_death, fallen, [fallen.at])
        if spec.twin and fallen.twin_hp and (twin := spawning.summon(world, spec.twin, fallen.at)):
            twin.hp, twin.twin_hp, twin.met = min(twin.hp, fallen.twin_hp), 0, fallen.met
