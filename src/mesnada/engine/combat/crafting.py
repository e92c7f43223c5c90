"""Crafting: materials, recipes and the shared stock of wares (materials, gear and structures)."""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import cached_property

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog, Kind, Spec, check_each
from mesnada.catalog.fields import Amount, Positive
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat.creatures import CreatureSpec
from mesnada.engine.combat.effects.buffs import SimpleEffect
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.gear import GEAR, GearSpec, with_piece, without_piece, worn_in


class MaterialSpec(Spec, frozen=True, kw_only=True):
    effects: tuple[SimpleEffect, ...] = ()
    """What it does to whoever uses one up."""

    def check(self, catalog: Catalog) -> None:
        check_each(catalog, "effects", self.effects)

    def describe(self) -> list[Message]:
        parts = [effect.describe() for effect in self.effects]
        return [message("rule.fight.consumed", parts=parts)] if parts else []


class RecipeSpec(Spec, frozen=True, kw_only=True, dict=True):
    """How to make the gear, material or structure that has the same id."""

    materials: dict[str, Amount] = {}  # noqa: RUF012  (msgspec makes one for each instance)
    gear: tuple[str, ...] = ()
    count: Positive = 1

    @cached_property
    def needs(self) -> dict[str, int]:
        pieces = {piece: self.gear.count(piece) for piece in self.gear}
        return pieces | {material: count for material, count in self.materials.items() if count}

    def check(self, catalog: Catalog) -> None:
        require_ware(catalog, self.id, "")
        for material in self.materials:
            require_ware(catalog, material, "materials", MATERIALS)
        for piece in self.gear:
            require_ware(catalog, piece, "gear", GEAR)
        if any(catalog[GEAR][piece].innate for piece in self.gear):
            raise Invalid("gear", message("fault.innate_ingredient"))
        if loop := self._loop(catalog):
            raise Invalid("gear", message("fault.recipe_loop", loop=" > ".join(loop)))
        if not self.needs or self.id in self.needs:
            raise Invalid("materials", message("fault.bad_recipe"))

    def _loop(self, catalog: Catalog) -> list[str]:
        """The shortest chain of recipes through which this one needs its own product, if any."""
        recipes, seen, chains = catalog[RECIPES], set[str](), deque([[self.id]])
        while chains:
            chain = chains.popleft()
            for part in recipes[chain[-1]].gear:
                if part == self.id:
                    return [*chain, part]
                if part in recipes and part not in seen:
                    seen.add(part)
                    chains.append([*chain, part])
        return []

    def describe(self) -> list[Message]:
        needs = [
            describe_amount((GEAR if ware in self.gear else MATERIALS).noun(ware), count)
            for ware, count in self.needs.items()
        ]
        return [message("rule.recipe", count=self.count, needs=needs)]


MATERIALS = Kind("materials", MaterialSpec)
RECIPES = Kind("recipes", RecipeSpec)
STRUCTURES = Kind("structures", CreatureSpec)
WARES: tuple[Kind[Spec], ...] = (MATERIALS, GEAR, STRUCTURES)


def ware_noun(catalog: Catalog, ware: str) -> Noun:
    return next((kind for kind in WARES if ware in catalog[kind]), MATERIALS).noun(ware)


def describe_amount(ware: Noun, count: int) -> Message:
    """A message such as "10 sticks". A single piece of gear has no number."""
    single = count == 1 and ware.section != MATERIALS.name
    return message("rule.amount_single" if single else "rule.amount", count=count, ware=ware)


def describe_find(ware: Noun, count: int) -> Message:
    """An amount as the object of a verb, where a single thing needs its article: "a katana"."""
    if count == 1 and ware.section != MATERIALS.name:
        return message("rule.amount_one", ware=ware)
    return describe_amount(ware, count)


def describe_amounts(catalog: Catalog, counts: Mapping[str, int]) -> list[Message]:
    return [describe_amount(ware_noun(catalog, ware), count) for ware, count in counts.items()]


def require_ware(catalog: Catalog, ware: str, key: str, *kinds: Kind[Spec]) -> None:
    known = [each for kind in kinds or WARES for each in catalog[kind]]
    if ware not in known:
        raise Invalid(key, schema.unknown_value(ware, known))


class Stock(dict[str, int]):
    """The count of each ware that is not being worn. Wares with a count of 0 are left out.

    After a method changes a fighter's gear, the caller must recompute that fighter's stats.
    """

    def __init__(self, catalog: Catalog, counts: Mapping[str, int]) -> None:
        super().__init__({ware: count for ware, count in counts.items() if count})
        self._catalog = catalog

    def __missing__(self, ware: str) -> int:
        return 0

    def add(self, ware: str, count: int = 1) -> None:
        if total := self[ware] + count:
            self[ware] = total
        else:
            self.pop(ware, None)

    def take(self, ware: str) -> None:
        if not self[ware]:
            raise Refusal("not_in_stock", ware=ware_noun(self._catalog, ware))
        self.add(ware, -1)

    def count_with_worn(self, ware: str, wearers: Sequence[Fighter]) -> int:
        return self[ware] + sum(ware in wearer.gear for wearer in wearers)

    def missing_for(self, recipe: RecipeSpec, wearers: Sequence[Fighter]) -> dict[str, int]:
        return {
            ware: short
            for ware, count in recipe.needs.items()
            if (short := count - self.count_with_worn(ware, wearers if ware in recipe.gear else ()))
            > 0
        }

    def require(self, recipe: RecipeSpec, wearers: Sequence[Fighter]) -> None:
        if lacking := self.missing_for(recipe, wearers):
            made = ware_noun(self._catalog, recipe.id)
            raise Refusal(
                "lacks_materials", ware=made, lacking=describe_amounts(self._catalog, lacking)
            )

    def craft(self, recipe: RecipeSpec, wearers: Sequence[Fighter]) -> list[tuple[Fighter, str]]:
        """Make a recipe, and return the `(wearer, gear)` pairs that it used up.

        Gear that the stock lacks is taken from the wearers, in order.
        """
        self.require(recipe, wearers)
        removed = []
        for ware, count in recipe.needs.items():
            taken = min(count, self[ware])
            self.add(ware, -taken)
            for wearer in [each for each in wearers if ware in each.gear][: count - taken]:
                wearer.gear = without_piece(self._catalog, wearer.gear, self._catalog[GEAR][ware])
                removed.append((wearer, ware))
        self.add(recipe.id, recipe.count)
        return removed

    def equip(self, wearer: Fighter, piece: GearSpec) -> None:
        """Put a piece on, and whatever it replaces back in the stock."""
        if piece.id in wearer.gear:
            raise Refusal("already_worn", ware=GEAR.noun(piece.id))
        if not piece.innate:
            self.take(piece.id)
        if (old := worn_in(self._catalog, wearer.gear, piece.slot)) and not old.innate:
            self.add(old.id)
        wearer.gear = with_piece(self._catalog, wearer.gear, piece)

    def unequip(self, wearer: Fighter, piece: GearSpec) -> None:
        if piece.id not in wearer.gear or piece.innate:
            raise Refusal("innate_gear" if piece.innate else "not_worn", ware=GEAR.noun(piece.id))
        wearer.gear = without_piece(self._catalog, wearer.gear, piece)
        self.add(piece.id)
