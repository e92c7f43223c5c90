"""Crafting a ware together with every piece of gear that its recipe needs."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mesnada.core.errors import Refusal
from mesnada.engine.combat.crafting import RECIPES, RecipeSpec, describe_amounts, ware_noun
from mesnada.engine.events import Event
from mesnada.modes.siege.events import Crafted, Unequipped
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Survivor

_MOST_PARTS = 50
"""A pack's recipes could otherwise double the work at every step."""


class Plan(NamedTuple):
    steps: list[RecipeSpec]
    """The recipes to craft, in order. The last is the one that was asked for."""
    needs: dict[str, int]
    """What they take in all, from the stock or off the wearers."""
    missing: dict[str, int]
    wearers: Sequence[Survivor]


def plan_with(arena: SiegeState, recipe: RecipeSpec, wearers: Sequence[Survivor]) -> Plan:
    """How to craft a recipe, making any part that neither the stock nor the wearers have."""
    recipes, stock = arena.catalog[RECIPES], arena.stock
    steps: list[RecipeSpec] = []
    needs = Counter[str]()
    parts = 0

    def short_of(ware: str) -> int:
        return needs[ware] - stock.count_with_worn(ware, wearers)

    def include(step: RecipeSpec) -> None:
        nonlocal parts
        needs.update(step.needs)
        for piece in step.gear:
            if piece in recipes and short_of(piece) > 0 and parts < _MOST_PARTS:
                parts += 1
                needs[piece] -= recipes[piece].count
                include(recipes[piece])
        steps.append(step)

    include(recipe)
    missing = {ware: short for ware in needs if (short := short_of(ware)) > 0}
    return Plan(steps, +needs, missing, wearers)


def plan_for(arena: SiegeState, recipe: RecipeSpec, crafter: Survivor) -> Plan:
    """A plan that uses up the crafter's gear freely, and the others' only if it must."""
    own = plan_with(arena, recipe, [crafter])
    if not (own.missing and recipe.gear):
        return own
    return plan_with(arena, recipe, sorted(arena.party, key=lambda each: each is not crafter))


def craftable(arena: SiegeState) -> list[str]:
    recipes = arena.catalog[RECIPES].values()
    return [recipe.id for recipe in recipes if not plan_with(arena, recipe, arena.party).missing]


def require(arena: SiegeState, plan: Plan) -> None:
    if plan.missing:
        made = ware_noun(arena.catalog, plan.steps[-1].id)
        lacking = describe_amounts(arena.catalog, plan.missing)
        raise Refusal("lacks_materials", ware=made, lacking=lacking)


def craft(arena: SiegeState, plan: Plan) -> list[Event]:
    require(arena, plan)
    events: list[Event] = []
    for step in plan.steps:
        for wearer, piece in arena.stock.craft(step, plan.wearers):
            arena.recompute_stats(wearer)
            events.append(Unequipped(wearer.ref, piece))
        events.append(Crafted(step.id, step.count))
    return events
