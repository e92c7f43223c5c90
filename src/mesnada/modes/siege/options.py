"""Lists the commands that are legal now. Where there are very many, it gives a sample."""

from collections.abc import Iterator

from mesnada.core.errors import refusal_of
from mesnada.core.grid import SIDES
from mesnada.engine.combat import casting, skills
from mesnada.engine.combat.crafting import MATERIALS, STRUCTURES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.commands import Command
from mesnada.modes.siege import actions, posts, workshop
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.free_actions import FreeActions
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Duty, Survivor
from mesnada.modes.siege.waves import Waves

_SAMPLE = 2


def while_preparing(arena: SiegeState, free_actions: FreeActions) -> list[Command]:
    return [verbs.Begin(), *_skill_choices(arena, free_actions)]


def in_play(
    arena: SiegeState, selected: Survivor, waves: Waves, free_actions: FreeActions
) -> list[Command]:
    commands = list(_actions(arena, selected)) if selected.can_act else []
    commands += [verbs.Rest(), verbs.Advance()]
    if waves.has_next:
        commands.append(verbs.NextWave())
    if not refusal_of(posts.require_wall, arena, waves.facing.edge):
        commands.append(verbs.Order(verbs.EVERYONE, Duty("wall")))
    assault = waves.facing.assault
    for weapon in dict.fromkeys([None, assault.weapon if assault else None]):
        if not refusal_of(free_actions.require_weapon, weapon):
            commands.append(verbs.Arm(weapon))
    return [*commands, *_gear(arena, selected), *_orders(arena, selected)]


def _skill_choices(arena: SiegeState, free_actions: FreeActions) -> Iterator[Command]:
    """A few skills for each survivor to learn. The sample shifts after each pick."""
    for survivor in arena.party:
        budget = free_actions.skill_budget(survivor)
        known = skills.learnable(arena.catalog, survivor.kind)
        allowed = [
            each for each in known if not refusal_of(budget.with_skill, survivor.chosen, each)
        ]
        stride = max(1, len(allowed) // _SAMPLE)
        for skill in allowed[(arena.dice.seed + len(survivor.chosen)) % stride :: stride][:_SAMPLE]:
            yield verbs.Learn(survivor.kind, skill.id)
        yield from (verbs.Forget(survivor.kind, skill) for skill in survivor.chosen[-1:])


def _actions(arena: SiegeState, survivor: Survivor) -> Iterator[Command]:
    catalog = arena.catalog
    open_sides = (way for way in SIDES if not refusal_of(actions.destination, arena, survivor, way))
    yield from map(verbs.Walk, open_sides)
    yield from (verbs.Attack(zombie.at) for zombie in arena.targets_of(survivor)[:_SAMPLE])
    yield from (verbs.Gather(cell) for cell in actions.nodes_beside(arena, survivor))
    for learnt, skill in skills.active_skills(catalog, survivor).items():
        if (action := skill.action) and learnt not in survivor.cooldowns:
            found = casting.candidates(arena, survivor, action)
            for target in found[: _SAMPLE if action.aimed else 1]:
                yield verbs.Cast(skill.id, cell=target.at if action.aimed else None)
    for structure in catalog[STRUCTURES]:
        if not refusal_of(actions.require_structure, arena, structure):
            for cell in actions.build_sites(arena, survivor)[-_SAMPLE:]:
                yield verbs.Build(structure, cell)
    for material in (each for each in catalog[MATERIALS] if arena.stock[each]):
        if not refusal_of(actions.require_remedy, arena, survivor, material):
            yield verbs.Consume(material)


def _gear(arena: SiegeState, selected: Survivor) -> Iterator[Command]:
    worn, pieces = selected.gear, arena.catalog[GEAR]
    yield from (verbs.Craft(recipe) for recipe in workshop.craftable(arena))
    yield from (verbs.Equip(piece) for piece in pieces if arena.stock[piece] and piece not in worn)
    yield from (verbs.Unequip(piece) for piece in worn if not pieces[piece].innate)


def _orders(arena: SiegeState, selected: Survivor) -> Iterator[Command]:
    yield from (verbs.Select(each.kind) for each in arena.survivors if each is not selected)
    for task in verbs.TASKS:
        if task not in ("go", "wall"):
            yield verbs.Order(verbs.EVERYONE, Duty(task))
    yield verbs.Order(verbs.EVERYONE, Duty("go", cell=selected.at))
    yield verbs.Order(selected.kind, casts=not selected.casts)
