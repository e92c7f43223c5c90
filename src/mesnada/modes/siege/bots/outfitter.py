"""What to craft and wear next, judged from the figures of the gear."""

from collections.abc import Iterator

from mesnada.core.message import message
from mesnada.engine.combat.crafting import RECIPES, Stock
from mesnada.engine.combat.gear import GEAR, GearSpec
from mesnada.engine.game import Hint
from mesnada.modes.siege.commands import Craft, Equip
from mesnada.modes.siege.state import Camp
from mesnada.modes.siege.survivors import Survivor

_ATTACK, _REDUCTION, _REACH, _EFFECT = 3, 6, 8, 14
"""What each is worth, in points of defence."""


def worth(piece: GearSpec) -> int:
    effects = len(piece.modifiers) + len(piece.triggers)
    figures = piece.defence + piece.attack * _ATTACK + piece.reduction * _REDUCTION
    return figures + (piece.range - 1) * _REACH + effects * _EFFECT


def makings(camp: Camp, ware: str, spare: Stock) -> list[str] | None:
    """The recipes, first to last, that turn what is spare into one ware, which they use up."""
    if spare[ware]:
        spare.add(ware, -1)
        return []
    recipe = camp.catalog[RECIPES].get(ware)
    if recipe is None or any(spare[each] < count for each, count in recipe.materials.items()):
        return None
    for material, count in recipe.materials.items():
        spare.add(material, -count)
    steps: list[str] = []
    for piece in recipe.gear:
        if (earlier := makings(camp, piece, spare)) is None:
            return None
        steps += earlier
    return [*steps, ware]


def improve(camp: Camp, *, crafting: bool, far_sighted: bool) -> Hint | None:
    """The first step towards the greatest gain for any one survivor.

    Only the far-sighted make a piece for the sake of a better one that takes it.
    """
    for _, survivor, piece in sorted(_gains(camp), key=lambda gain: -gain[0]):
        spare = Stock(camp.catalog, camp.stock)
        for worn in survivor.gear:
            spare.add(worn, camp.catalog[GEAR][worn].slot == piece.slot)
        steps = makings(camp, piece.id, spare)
        if steps is None or (steps and not crafting) or (steps[1:] and not far_sighted):
            continue
        named = {"unit": camp.noun(survivor), "ware": GEAR.noun(piece.id)}
        if steps[1:]:
            return Hint(Craft(steps[0]), message("hint.siege.towards", **named))
        command = (Craft if steps else Equip)(piece.id, survivor.kind)
        return Hint(command, message("hint.siege.better", **named))
    return None


def _gains(camp: Camp) -> Iterator[tuple[int, Survivor, GearSpec]]:
    pieces, recipes, stock = camp.catalog[GEAR], camp.catalog[RECIPES], camp.stock
    within_reach = [
        (piece, worth(piece))
        for piece in pieces.values()
        if stock[piece.id]
        or (
            piece.id in recipes
            and all(stock[each] >= count for each, count in recipes[piece.id].materials.items())
        )
    ]
    for survivor in camp.survivors:
        worn = {pieces[piece].slot: worth(pieces[piece]) for piece in survivor.gear}
        brawls = any(bonus.when == "unarmed" for bonus in camp.creature(survivor).spec.modifiers)
        for piece, value in within_reach:
            if (gain := value - worn.get(piece.slot, 0)) > 0 and not (
                brawls and piece.slot == "weapon"
            ):
                yield gain, survivor, piece
