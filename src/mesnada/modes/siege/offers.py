"""The commands that a siege will accept just now; a sample of those that take a cell."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from mesnada.core.errors import Refusal
from mesnada.core.grid import SIDES
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege import deeds
from mesnada.modes.siege.survivors import Duty
from mesnada.rules import casting, skills
from mesnada.rules.commands import Command
from mesnada.rules.crafting import MATERIALS, RECIPES, STRUCTURES
from mesnada.rules.gear import GEAR

if TYPE_CHECKING:
    from mesnada.modes.siege.game import Siege

_SAMPLE = 2


def options(siege: "Siege") -> list[Command]:
    if siege.preparing:
        return [verbs.Begin(), *_lessons(siege)]
    actions = _actions(siege) if siege.selected.can_act else ()
    calls = [verbs.NextWave()] * siege.waves.more
    return [*actions, verbs.Rest(), verbs.Advance(), *calls, *_gear(siege), *_orders(siege)]


def _passes(check: Callable[..., object], *arguments: object) -> bool:
    try:
        check(*arguments)
    except Refusal:
        return False
    return True


def _lessons(siege: "Siege") -> Iterator[Command]:
    """A few for each survivor, and different ones after each choice."""
    for survivor in siege.camp.party:
        allowance = siege.quartermaster.allowance(survivor)
        known = skills.learnable(siege.catalog, survivor.kind)
        open_ = [skill for skill in known if _passes(allowance.adding, survivor.chosen, skill)]
        stride = max(1, len(open_) // _SAMPLE)
        for skill in open_[(siege.dice.seed + len(survivor.chosen)) % stride :: stride][:_SAMPLE]:
            yield verbs.Learn(survivor.kind, skill.id)
        yield from (verbs.Forget(survivor.kind, skill) for skill in survivor.chosen[-1:])


def _actions(siege: "Siege") -> Iterator[Command]:
    camp, survivor, catalog = siege.camp, siege.selected, siege.catalog
    yield from (verbs.Walk(way) for way in SIDES if _passes(deeds.destination, camp, survivor, way))
    yield from (verbs.Attack(zombie.at) for zombie in camp.prey(survivor)[:_SAMPLE])
    yield from (verbs.Gather(cell) for cell in deeds.nodes_beside(camp, survivor))
    for learnt, skill in skills.actives(catalog, survivor).items():
        if (action := skill.action) and learnt not in survivor.cooldowns:
            found = casting.candidates(camp, survivor, action)
            for target in found[: _SAMPLE if action.aimed else 1]:
                yield verbs.Cast(skill.id, cell=target.at if action.aimed else None)
    for structure in catalog[STRUCTURES]:
        if _passes(deeds.require_structure, camp, structure):
            yield from (verbs.Build(structure, at) for at in deeds.sites(camp, survivor)[-_SAMPLE:])
    for material in catalog[MATERIALS]:
        if camp.stock[material] and _passes(deeds.require_remedy, camp, survivor, material):
            yield verbs.Consume(material)


def _gear(siege: "Siege") -> Iterator[Command]:
    camp, worn, pieces = siege.camp, siege.selected.gear, siege.catalog[GEAR]
    for recipe in siege.catalog[RECIPES].values():
        if not camp.stock.lacking(recipe, camp.party):
            yield verbs.Craft(recipe.id)
    yield from (verbs.Equip(piece) for piece in pieces if camp.stock[piece] and piece not in worn)
    yield from (verbs.Unequip(piece) for piece in worn if not pieces[piece].innate)


def _orders(siege: "Siege") -> Iterator[Command]:
    selected = siege.selected
    yield from (verbs.Select(each.kind) for each in siege.camp.survivors if each is not selected)
    for duty in (Duty("guard"), Duty("follow"), Duty("hunt"), Duty("gather")):
        yield verbs.Order(verbs.EVERYONE, duty)
    yield verbs.Order(verbs.EVERYONE, Duty("go", cell=selected.at))
    yield verbs.Order(selected.kind, casts=not selected.casts)
