"""Using an item or a skill: some effects, on an area round a cell in sight."""

from mesnada.core import paths
from mesnada.core.errors import MissingArgument, Refusal
from mesnada.core.grid import Cell, Region
from mesnada.engine.board import require_inside
from mesnada.engine.events import ItemUsed
from mesnada.modes.floor import effects, triggers
from mesnada.modes.floor.commands import Use, UseSkill
from mesnada.modes.floor.events import SkillUsed
from mesnada.modes.floor.specs.effects import Heal, Leap, Revive, Sleep, cover
from mesnada.modes.floor.specs.heroes import FEATS, ROLES, SUPPLIES, Action
from mesnada.modes.floor.state import World


def action_of(world: World, command: Use | UseSkill) -> Action:
    if isinstance(command, Use):
        return world.catalog[SUPPLIES][command.item].action
    return world.catalog[FEATS][command.skill].action


def check(world: World, command: Use | UseSkill) -> None:
    hero = world.hero
    if isinstance(command, Use):
        if command.item not in world.bag:
            raise Refusal("not_in_bag", item=SUPPLIES.noun(command.item))
        if world.item_used and "many_items" not in world.build.traits:
            raise Refusal("one_item_a_turn")
    elif command.skill not in hero.skills:
        raise Refusal("no_such_skill", hero=ROLES.noun(hero.kind), skill=FEATS.noun(command.skill))
    elif (turns := hero.ready_on.get(command.skill, 0) - world.turn) > 0:
        raise Refusal("skill_not_ready", skill=FEATS.noun(command.skill), turns=turns)
    _check_aim(world, action_of(world, command), command.cell)


def _check_aim(world: World, action: Action, cell: Cell | None) -> None:
    hero, kinds = world.hero, set(map(type, action.effects))
    if action.range and cell is None:
        raise MissingArgument("cell")
    if cell:
        require_inside(world.grid, cell)
        if not world.grid.bit(cell) & aims(world, action):
            raise Refusal("bad_aim", cell=cell)
    if (
        kinds == {Sleep}
        and action.area == "cell"
        and not (cell and world.board.opponent_at(cell, hero))
    ):
        raise Refusal("no_monster_there")
    if kinds == {Heal} and not action.range and hero.hp >= hero.stats.max_hp:
        raise Refusal("full_health", hero=ROLES.noun(hero.kind))
    if kinds == {Revive} and not (world.partner and not world.partner.alive):
        raise Refusal("nobody_fallen")


def aims(world: World, action: Action) -> Region:
    """The cells that an action can be aimed at."""
    grid, terrain, hero = world.grid, world.terrain, world.hero
    here = grid.bit(hero.at)
    cells = grid.around(here, action.range) & world.sight
    cells &= ~terrain.where("solid") | terrain.where("bursts")
    if not any(isinstance(effect, Leap) for effect in action.effects):
        return cells
    # A walker leaps only to where it could walk in sight, so that it can never be stranded.
    ground = world.passable(hero)
    joined = ground if hero.flies else paths.flood(grid, here, ground & world.sight)
    return cells & joined & ~world.board.occupied


def cells_of(world: World, command: Use | UseSkill) -> list[Cell]:
    centre = world.grid.bit(command.cell or world.hero.at)
    return list(world.grid.cells(cover(world.grid, action_of(world, command).area, centre)))


def perform(world: World, command: Use | UseSkill) -> None:
    hero = world.hero
    if isinstance(command, Use):
        slot = world.bag.index(command.item)
        world.bag, world.item_used = world.bag[:slot] + world.bag[slot + 1 :], True
        world.events.append(ItemUsed(hero.ref, command.item))
        triggers.note(world, "use")
    else:
        ready_on = world.turn + world.catalog[FEATS][command.skill].cooldown
        hero.ready_on = {**hero.ready_on, command.skill: ready_on}
        world.events.append(SkillUsed(hero.ref, command.skill))
    effects.apply_all(world, action_of(world, command).effects, hero, cells_of(world, command))
