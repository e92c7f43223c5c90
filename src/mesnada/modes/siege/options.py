"""The commands that a siege will accept just now; a sample of those that take a cell."""

from collections.abc import Iterator

from mesnada.core.errors import refusal_of
from mesnada.core.grid import SIDES
from mesnada.engine.combat import casting, skills
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, STRUCTURES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.commands import Command
from mesnada.modes.siege import actions
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.free_actions import FreeActions
from mesnada.modes.siege.state import Camp
from mesnada.modes.siege.survivors import Duty, Survivor
from mesnada.modes.siege.waves import Waves

_SAMPLE = 2


def while_preparing(camp: Camp, free_actions: FreeActions) -> list[Command]:
    return [verbs.Begin(), *_lessons(camp, free_actions)]


def in_play(camp: Camp, selected: Survivor, waves: Waves) -> list[Command]:
    commands = list(_actions(camp, selected)) if selected.can_act else []
    commands += [verbs.Rest(), verbs.Advance()]
    if waves.more:
        commands.append(verbs.NextWave())
    return [*commands, *_gear(camp, selected), *_orders(camp, selected)]


def _lessons(camp: Camp, free_actions: FreeActions) -> Iterator[Command]:
    """A few for each survivor, and different ones after each choice."""
    for survivor in camp.party:
        allowance = free_actions.allowance(survivor)
        known = skills.learnable(camp.catalog, survivor.kind)
        open_ = [
            skill for skill in known if not refusal_of(allowance.adding, survivor.chosen, skill)
        ]
        stride = max(1, len(open_) // _SAMPLE)
        for skill in open_[(camp.dice.seed + len(survivor.chosen)) % stride :: stride][:_SAMPLE]:
            yield verbs.Learn(survivor.kind, skill.id)
        yield from (verbs.Forget(survivor.kind, skill) for skill in survivor.chosen[-1:])


def _actions(camp: Camp, survivor: Survivor) -> Iterator[Command]:
    catalog = camp.catalog
    yield from (
        verbs.Walk(way) for way in SIDES if not refusal_of(actions.destination, camp, survivor, way)
    )
    yield from (verbs.Attack(zombie.at) for zombie in camp.prey(survivor)[:_SAMPLE])
    yield from (verbs.Gather(cell) for cell in actions.nodes_beside(camp, survivor))
    for learnt, skill in skills.active_skills(catalog, survivor).items():
        if (action := skill.action) and learnt not in survivor.cooldowns:
            found = casting.candidates(camp, survivor, action)
            for target in found[: _SAMPLE if action.aimed else 1]:
                yield verbs.Cast(skill.id, cell=target.at if action.aimed else None)
    for structure in catalog[STRUCTURES]:
        if not refusal_of(actions.require_structure, camp, structure):
            yield from (
                verbs.Build(structure, at) for at in actions.sites(camp, survivor)[-_SAMPLE:]
            )
    for material in catalog[MATERIALS]:
        if camp.stock[material] and not refusal_of(
            actions.require_remedy, camp, survivor, material
        ):
            yield verbs.Consume(material)


def _gear(camp: Camp, selected: Survivor) -> Iterator[Command]:
    worn, pieces = selected.gear, camp.catalog[GEAR]
    for recipe in camp.catalog[RECIPES].values():
        if not camp.stock.lacking(recipe, camp.party):
            yield verbs.Craft(recipe.id)
    yield from (verbs.Equip(piece) for piece in pieces if camp.stock[piece] and piece not in worn)
    yield from (verbs.Unequip(piece) for piece in worn if not pieces[piece].innate)


def _orders(camp: Camp, selected: Survivor) -> Iterator[Command]:
    yield from (verbs.Select(each.kind) for each in camp.survivors if each is not selected)
    for duty in (Duty("guard"), Duty("follow"), Duty("hunt"), Duty("gather")):
        yield verbs.Order(verbs.EVERYONE, duty)
    yield verbs.Order(verbs.EVERYONE, Duty("go", cell=selected.at))
    yield verbs.Order(selected.kind, casts=not selected.casts)
