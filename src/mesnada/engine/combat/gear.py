"""Weapons and armour: their stats and slots, and putting them on and taking them off."""

from collections.abc import Sequence
from typing import Literal, get_args

from mesnada.catalog.content import Catalog, Kind
from mesnada.catalog.fields import Amount, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat.effects.triggers import TraitSpec
from mesnada.engine.stats import Modifier

Slot = Literal["weapon", "hand", "head", "chest", "legs", "feet"]
SLOTS: tuple[Slot, ...] = get_args(Slot)


class GearSpec(TraitSpec, frozen=True, kw_only=True):
    slot: Slot
    attack: Amount = 0
    defence: Amount = 0
    reduction: Amount = 0
    range: Positive = 1
    innate: bool = False
    """Part of the body: never in the stock, and back whenever its slot is emptied."""

    def stat_modifiers(self) -> list[Modifier]:
        return [
            Modifier("damage", self.attack),
            Modifier("defence", self.defence),
            Modifier("reduction", self.reduction),
            Modifier("reach", self.range - 1),
        ]

    def describe_at(self, rank: int | None) -> list[Message]:
        shown = {"attack": self.attack, "defence": self.defence, "reduction": self.reduction}
        if self.range > 1:
            shown["range"] = self.range
        stats = [message(f"rule.gear.{key}", figure=n) for key, n in shown.items() if n]
        text_id = "rule.gear.figures" if stats else "rule.gear.slot"
        heading = message(text_id, slot=Noun("slots", self.slot), figures=stats)
        return [heading, *super().describe_at(rank)]


GEAR = Kind("gear", GearSpec)


def require_distinct_slots(catalog: Catalog, gear: Sequence[str]) -> None:
    if len({catalog[GEAR][piece].slot for piece in gear}) < len(gear):
        raise Invalid("gear", message("fault.slot_twice"))


def worn_in(catalog: Catalog, gear: Sequence[str], slot: Slot) -> GearSpec | None:
    pieces = catalog[GEAR]
    return next((pieces[worn] for worn in gear if pieces[worn].slot == slot), None)


def with_piece(catalog: Catalog, gear: Sequence[str], piece: GearSpec) -> tuple[str, ...]:
    """The gear with a piece in place of whatever had its slot, in the order of the slots."""
    pieces = catalog[GEAR]
    kept = [worn for worn in gear if pieces[worn].slot != piece.slot]
    return tuple(sorted([*kept, piece.id], key=lambda worn: SLOTS.index(pieces[worn].slot)))


def without_piece(catalog: Catalog, gear: Sequence[str], piece: GearSpec) -> tuple[str, ...]:
    """The gear with a piece removed. The slot's innate gear, if any, takes its place."""
    for other in catalog[GEAR].values():
        if other.innate and other.slot == piece.slot:
            return with_piece(catalog, gear, other)
    return tuple(worn for worn in gear if worn != piece.id)
