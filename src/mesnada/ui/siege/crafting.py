"""The choices in the crafting, equipment, building and remedy menus."""

from functools import partial

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.message import Noun, word
from mesnada.engine.combat import gear
from mesnada.engine.combat.crafting import (
    MATERIALS,
    RECIPES,
    describe_amounts,
    ware_noun,
)
from mesnada.engine.combat.gear import GEAR, GearSpec
from mesnada.modes.siege import actions, workshop
from mesnada.modes.siege import commands as verbs
from mesnada.ui.prompts import Choice
from mesnada.ui.siege import forecasts
from mesnada.ui.siege.details import SiegeMenu
from mesnada.ui.text import Line, Lines, line


class CraftingMenus(SiegeMenu):
    def recipes(self) -> list[Choice]:
        """The craftable recipes, best upgrade first, then the rest, nearest to craftable first."""
        tr, arena = self._tr, self._siege.arena
        ranked = []
        for number, recipe in enumerate(self._catalog[RECIPES].values(), 1):
            plan = workshop.plan_with(arena, recipe, arena.party)
            lacking = plan.missing
            owned = arena.stock.count_with_worn(recipe.id, arena.party)
            note = tr("siege.owned", count=owned) if owned else tr("siege.can_make")
            choice = self._choice(number, recipe.id, self._format_amounts(lacking) or note)
            choice.refusal = refusal_of(workshop.require, arena, plan)
            shortfall = sum(count * 100 // plan.needs[ware] for ware, count in lacking.items())
            piece = None if lacking else self._catalog[GEAR].get(recipe.id)
            gain = max(forecasts.gain(arena, each, piece) for each in arena.party) if piece else 1
            ranked.append((shortfall, -gain, number, choice))
        return [choice for *_, choice in sorted(ranked)]

    def spare_gear(self) -> list[Choice]:
        stock, choices = self._siege.arena.stock, []
        for number, piece in enumerate(self._catalog[GEAR].values(), 1):
            if stock[piece.id]:
                note = self._tr("siege.in_stock", slot=_slot(piece), count=stock[piece.id])
                choices.append(choice := self._choice(number, piece.id, note))
                # Line input does not ask who will wear it: it is the selected survivor.
                if not self._ui.frontend.full_screen and piece.id in self._siege.selected.gear:
                    choice.refusal = Refusal("already_worn", ware=GEAR.noun(piece.id))
        if not choices:
            raise Refusal("no_spare_gear")
        return choices

    def worn_gear(self) -> list[Choice]:
        me = self._siege.selected
        choices = [
            self._choice(number, piece.id, self._tr.format(_slot(piece)), ask_wearer=False)
            for number, piece in enumerate(self._catalog[GEAR].values(), 1)
            if piece.id in me.gear and not piece.innate
        ]
        if not choices:
            raise Refusal("nothing_worn", unit=self._siege.arena.noun(me))
        return choices

    def wearers(self, piece: GearSpec, *, putting_on: bool, crafting: bool) -> list[Choice]:
        tr, arena = self._tr, self._siege.arena
        choices = []
        party = sorted(enumerate(arena.party, 1), key=lambda p: -forecasts.gain(arena, p[1], piece))
        for number, survivor in party:
            old = gear.worn_in(self._catalog, survivor.gear, piece.slot)
            choice = self._ui.choice(number, arena.noun(survivor), details=tuple)
            if (old is piece) == putting_on:
                code = "already_worn" if putting_on else "not_worn"
                choice.refusal = Refusal(code, ware=GEAR.noun(piece.id))
            elif putting_on:
                choice.note = ", ".join(map(tr.format, forecasts.changes(arena, survivor, piece)))
                choice.details = partial(self._compare, piece, old)
            choices.append(choice)
        if crafting:
            label = tr("siege.choice.stock")
            choices.append(self._ui.choice(len(choices) + 1, word(verbs.STOCK), label=label))
        return choices

    def structures(self) -> list[Choice]:
        arena, choices = self._siege.arena, []
        for number, structure in enumerate(actions.buildable(arena), 1):
            note, recipe = f"x{arena.stock[structure]}", self._catalog[RECIPES].get(structure)
            if recipe and not arena.stock[structure]:
                lacking = workshop.plan_with(arena, recipe, arena.party).missing
                note = self._format_amounts(lacking) or self._tr("siege.can_make")
            choice = self._choice(number, structure, note)
            choice.refusal = refusal_of(actions.require_structure, arena, structure)
            choices.append(choice)
        return choices

    def remedies(self) -> list[Choice]:
        arena, me, choices = self._siege.arena, self._siege.selected, []
        usable = [material.id for material in self._catalog[MATERIALS].values() if material.effects]
        for number, material in enumerate(usable, 1):
            choice = self._choice(number, material, f"x{arena.stock[material]}")
            choice.refusal = refusal_of(actions.require_remedy, arena, me, material)
            choices.append(choice)
        return choices

    def _format_amounts(self, wares: dict[str, int]) -> str:
        return ", ".join(map(self._tr.format, describe_amounts(self._catalog, wares)))

    def _choice(self, number: int, ware: str, note: str, *, ask_wearer: bool = True) -> Choice:
        """A menu entry for a ware. In full screen, picking gear then asks who will wear it."""
        ask_wearer = ask_wearer and self._ui.frontend.full_screen and ware in self._catalog[GEAR]
        return self._ui.choice(
            number,
            ware_noun(self._catalog, ware),
            answer=f"{ware} {verbs.FOR}" if ask_wearer else ware,
            note=note,
            details=partial(self._details.ware, ware),
        )

    def _compare(self, new: GearSpec, old: GearSpec | None) -> Lines:
        def describe(key: str, piece: GearSpec, style: str = "") -> Line:
            facts = " ".join(map(self._tr.format, piece.describe()))
            return line(self._tr(key, ware=GEAR.noun(piece.id), facts=facts), style)

        gains = describe("siege.gains", new, "green")
        return [gains, describe("siege.loses", old)] if old else [gains]


def _slot(piece: GearSpec) -> Noun:
    return Noun("slots", piece.slot)
