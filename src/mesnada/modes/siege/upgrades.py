"""The better gear that is within the party's means. A key, `advance` and the bots all use it."""

from collections.abc import Iterator
from typing import NamedTuple

from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.gear import GEAR, GearSpec
from mesnada.modes.siege import workshop
from mesnada.modes.siege.commands import Craft, Equip
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Survivor

_ATTACK, _REDUCTION, _REACH, _EFFECT = 3, 6, 8, 14
"""What each is worth, in points of defence."""


class Upgrade(NamedTuple):
    gain: int
    survivor: Survivor
    piece: GearSpec
    in_stock: bool

    @property
    def command(self) -> Craft | Equip:
        return (Equip if self.in_stock else Craft)(self.piece.id, self.survivor.kind)


def worth(piece: GearSpec) -> int:
    effects = len(piece.modifiers) + len(piece.triggers)
    stats = piece.defence + piece.attack * _ATTACK + piece.reduction * _REDUCTION
    return stats + (piece.range - 1) * _REACH + effects * _EFFECT


def best(arena: SiegeState) -> Upgrade | None:
    return max(available(arena), key=lambda upgrade: upgrade.gain, default=None)


def available(arena: SiegeState) -> Iterator[Upgrade]:
    """Each piece that someone would gain by, and can have without stripping anyone else."""
    pieces = arena.catalog[GEAR]
    likely = [(piece, worth(piece)) for piece in pieces.values() if _is_likely(arena, piece)]
    rearmed = any(each.usual_weapon for each in arena.survivors)
    for survivor in arena.survivors:
        worn = {pieces[piece].slot: worth(pieces[piece]) for piece in survivor.gear}
        keeps_weapon = rearmed or _fights_unarmed(arena, survivor)
        for piece, value in likely:
            gain = value - worn.get(piece.slot, 0)
            if gain <= 0 or (keeps_weapon and piece.slot == "weapon"):
                continue
            in_stock = bool(arena.stock[piece.id])
            recipes = arena.catalog[RECIPES]
            if in_stock or not workshop.plan_with(arena, recipes[piece.id], [survivor]).missing:
                yield Upgrade(gain, survivor, piece, in_stock)


def _is_likely(arena: SiegeState, piece: GearSpec) -> bool:
    """A quick test that rules out most pieces: it is in the stock, or its own materials are."""
    stock, recipe = arena.stock, arena.catalog[RECIPES].get(piece.id)
    if stock[piece.id] or recipe is None:
        return bool(stock[piece.id])
    return all(stock[material] >= count for material, count in recipe.materials.items())


def _fights_unarmed(arena: SiegeState, survivor: Survivor) -> bool:
    return any(bonus.when == "unarmed" for bonus in arena.creature(survivor).spec.modifiers)
