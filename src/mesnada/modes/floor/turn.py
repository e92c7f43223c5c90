"""The order of a turn: free commands, the action, blows, monsters, and then the ground."""

from mesnada.core.errors import Refusal
from mesnada.core.grid import SIDES, Direction
from mesnada.engine.commands import Command, Wait
from mesnada.engine.events import Waited
from mesnada.modes.floor import (
    ai,
    attacks,
    blows,
    effects,
    fire,
    movement,
    supplies,
    switching,
    triggers,
)
from mesnada.modes.floor.commands import Step, Strike, Switch, Use, UseSkill
from mesnada.modes.floor.events import Stepped
from mesnada.modes.floor.specs.grounds import GROUNDS
from mesnada.modes.floor.state import World


def is_free(command: Command) -> bool:
    """Whether the hero still has its action after the command."""
    return isinstance(command, Switch | Use)


def check(world: World, command: Command) -> None:
    """Raise the `Refusal` that a command would meet."""
    match command:
        case Step(direction):
            _check_step(world, direction)
        case Strike():
            attacks.check(world, command)
        case Switch():
            switching.check(world, command)
        case Use() | UseSkill():
            supplies.check(world, command)
        case Wait():
            pass
        case _:
            raise Refusal("wrong_mode", command=str(command))


def _check_step(world: World, direction: Direction) -> None:
    if direction not in SIDES:
        raise Refusal("no_diagonals")
    cell = world.hero.at.step(direction)
    if cell not in world.grid:
        raise Refusal("in_the_way", ground=GROUNDS.noun("wall"))
    if not can_step(world, direction):
        raise Refusal("in_the_way", ground=GROUNDS.noun(world.terrain[cell].id))


def can_step(world: World, direction: Direction) -> bool:
    """Whether a step is accepted: onto the cell, into a monster, or behind a barrel."""
    cell = world.hero.at.step(direction)
    if cell not in world.grid:
        return False
    if world.grid.bit(cell) & (world.passable(world.hero) | world.board.enemy_cells):
        return True
    return bool(world.terrain[cell].bursts) and movement.can_push_barrel(world, cell, direction)


def open_steps(world: World) -> list[Step]:
    """The steps that are accepted and are not attacks."""
    free = (way for way in SIDES if not world.board.unit_at(world.hero.at.step(way)))
    return [Step(way) for way in free if can_step(world, way)]


def act(world: World, command: Command) -> None:
    """Carry out a command that has been checked, and nothing that follows it."""
    world.sight_at_action = world.watched = world.perceived()
    world.origin = world.hero.at
    match command:
        case Step(direction):
            _step(world, direction)
        case Strike():
            attacks.perform(world, command)
        case Switch():
            switching.perform(world, command)
        case Use() | UseSkill():
            supplies.perform(world, command)
        case _:
            world.events.append(Waited(world.hero.ref))
            triggers.note(world, "wait")
            if not world.queue:
                return
    effects.resolve_queue(world)
    world.look()


def _step(world: World, direction: Direction) -> None:
    hero, cell = world.hero, world.hero.at.step(direction)
    if world.board.unit_at(cell):
        attacks.perform(world, Strike(direction, 1))
    elif movement.is_webbed(world, hero):
        movement.struggle(world, hero)
    else:
        if world.terrain[cell].bursts:
            movement.push_barrel(world, cell, direction)
        if world.grid.bit(cell) & world.passable(hero):  # What a barrel leaves may be a wall.
            world.events.append(Stepped(direction, cell))
            if "sidestep" in world.build.hooks and world.marked() & world.grid.bit(hero.at):
                triggers.note(world, "sidestep")
            movement.enter(world, hero, cell, direction)


def finish(world: World) -> None:
    """Everything that follows the hero's action."""
    blows.land_all(world)
    after_blows(world)


def after_blows(world: World) -> None:
    world.watched, world.risks = 0, ()
    effects.resolve_queue(world)
    ai.monsters_act(world)
    if world.hero.alive:
        fire.ground_acts(world)
    effects.resolve_queue(world)
    world.look()
    if world.hero.alive:
        world.turn += 1
        world.item_used = False
