"""Noting the moments that perks react to, and finding the cells that they act on.

A trigger is tested at its moment and queued. `effects.resolve_queue` carries it out afterwards, so
that no effect interrupts a blow or a push halfway.
"""

from mesnada.core.grid import Cell
from mesnada.modes.floor.actors import Actor
from mesnada.modes.floor.specs.effects import cover
from mesnada.modes.floor.specs.triggers import Moment, Trigger
from mesnada.modes.floor.state import Queued, World


def note(world: World, moment: Moment, monster: Actor | None = None) -> None:
    """Queue the triggers for a moment. What the player cannot see sets nothing off."""
    hooks = world.build.hooks.get(moment)
    if not hooks or (monster and not world.grid.bit(monster.at) & world.sight_at_action):
        return
    for hook in hooks:
        if hook.hero in (None, world.hero.kind) and _holds(world, hook.trigger, monster):
            world.queue += (Queued(hook, monster),)


def _holds(world: World, trigger: Trigger, monster: Actor | None) -> bool:
    if trigger.when == "fresh":
        return world.arrived_on == world.turn
    if trigger.when == "fighting":
        return any(each.alert for each in _in_sight(world))
    if trigger.when is None or monster is None:
        return True
    beside = monster.at.span(world.hero.at) <= 1
    return {
        "asleep": not monster.awake,
        "exposed": world.is_exposed(monster),
        "stunned": world.is_stunned(monster),
        "burning": monster.burning > 0,
        "announcing": monster.blow is not None,
        "weak": 2 * monster.hp <= monster.stats.max_hp,
        "beside": beside,
        "far": not beside,
        "wet": world.terrain[monster.at].douses,
    }[trigger.when]


def _in_sight(world: World) -> list[Actor]:
    seen = world.sight & world.sight_at_action
    return [monster for monster in world.monsters if world.grid.bit(monster.at) & seen]


def cells_of(world: World, trigger: Trigger, monster: Actor | None) -> list[Cell]:
    """The cells that a trigger acts on, which never include the hero's own."""
    grid, centre = world.grid, _centre(world, trigger, monster)
    if centre is None or centre not in grid:
        return []
    region = cover(grid, trigger.area, grid.bit(centre)) & ~grid.bit(world.hero.at)
    return list(grid.cells(region))


def _centre(world: World, trigger: Trigger, monster: Actor | None) -> Cell | None:
    hero = world.hero.at
    if trigger.at == "hero":
        return hero
    if trigger.at == "origin":
        return world.origin
    if trigger.at == "nearest":
        hunters = (each.at for each in _in_sight(world) if each.alert)
        return min(hunters, key=hero.distance, default=None)
    if monster is None or monster.at == hero:
        return None
    if trigger.at == "behind":
        return monster.at.step(hero.towards(monster.at))
    is_gone = not monster.alive and trigger.on != "kill" and trigger.area == "cell"
    return None if is_gone else monster.at
