"""Decides what gear a bot crafts and equips next, by scoring its stats."""

from collections.abc import Iterator

from mesnada.core.message import message
from mesnada.engine.combat.crafting import RECIPES, RecipeSpec, Stock
from mesnada.engine.combat.gear import GEAR, GearSpec
from mesnada.engine.game import Hint
from mesnada.modes.siege.commands import Craft, Equip
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Survivor

_ATTACK, _REDUCTION, _REACH, _EFFECT = 3, 6, 8, 14
"""What each is worth, in points of defence."""


def _score(piece: GearSpec) -> int:
    effects = len(piece.modifiers) + len(piece.triggers)
    stats = piece.defence + piece.attack * _ATTACK + piece.reduction * _REDUCTION
    return stats + (piece.range - 1) * _REACH + effects * _EFFECT


def _has_materials(stock: Stock, recipe: RecipeSpec) -> bool:
    return all(stock[material] >= count for material, count in recipe.materials.items())


def crafting_steps(arena: SiegeState, ware: str, spare: Stock) -> list[str] | None:
    """The recipes to craft, in order, to get a ware, or `None`. Deducts the cost from `spare`."""
    if spare[ware]:
        spare.add(ware, -1)
        return []
    recipe = arena.catalog[RECIPES].get(ware)
    if recipe is None or not _has_materials(spare, recipe):
        return None
    for material, count in recipe.materials.items():
        spare.add(material, -count)
    steps: list[str] = []
    for piece in recipe.gear:
        if (earlier := crafting_steps(arena, piece, spare)) is None:
            return None
        steps += earlier
    return [*steps, ware]


def next_upgrade(arena: SiegeState, *, crafting: bool, plan_ahead: bool) -> Hint | None:
    """The first step towards the greatest gain for any one survivor.

    With `plan_ahead`, that step may be to craft an ingredient of a better piece.
    """
    for _, survivor, piece in sorted(_upgrades(arena), key=lambda gain: -gain[0]):
        spare = Stock(arena.catalog, arena.stock)
        for worn in survivor.gear:
            if arena.catalog[GEAR][worn].slot == piece.slot:
                spare.add(worn)
        steps = crafting_steps(arena, piece.id, spare)
        if steps is None or (steps and not crafting) or (len(steps) > 1 and not plan_ahead):
            continue
        values = {"unit": arena.noun(survivor), "ware": GEAR.noun(piece.id)}
        if len(steps) > 1:
            return Hint(Craft(steps[0]), message("hint.siege.towards", **values))
        command = (Craft if steps else Equip)(piece.id, survivor.kind)
        return Hint(command, message("hint.siege.better", **values))
    return None


def _upgrades(arena: SiegeState) -> Iterator[tuple[int, Survivor, GearSpec]]:
    pieces, recipes, stock = arena.catalog[GEAR], arena.catalog[RECIPES], arena.stock
    obtainable = [
        (piece, _score(piece))
        for piece in pieces.values()
        if stock[piece.id] or (piece.id in recipes and _has_materials(stock, recipes[piece.id]))
    ]
    for survivor in arena.survivors:
        worn = {pieces[piece].slot: _score(pieces[piece]) for piece in survivor.gear}
        unarmed = any(bonus.when == "unarmed" for bonus in arena.creature(survivor).spec.modifiers)
        for piece, value in obtainable:
            gain = value - worn.get(piece.slot, 0)
            if gain > 0 and not (unarmed and piece.slot == "weapon"):
                yield gain, survivor, piece
