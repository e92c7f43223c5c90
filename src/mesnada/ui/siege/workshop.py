"""The recipe book and the equipment screen."""

from functools import partial

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.message import Noun, word
from mesnada.engine.combat import gear
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, STRUCTURES, amounts, ware_noun
from mesnada.engine.combat.gear import GEAR, GearSpec
from mesnada.modes.siege import actions
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.game import Siege
from mesnada.ui.base import Ui
from mesnada.ui.prompts import Choice
from mesnada.ui.siege import forecasts
from mesnada.ui.siege.dossiers import Dossiers
from mesnada.ui.text import Lines, line


class Workshop:
    def __init__(self, ui: Ui, siege: Siege, dossiers: Dossiers) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._catalog = siege.catalog
        self._siege = siege
        self._dossiers = dossiers

    def recipes(self) -> list[Choice]:
        """First what can be made now, the greatest gain on top, and then what lacks least."""
        tr, camp = self._tr, self._siege.camp
        ranked = []
        for number, recipe in enumerate(self._catalog[RECIPES].values(), 1):
            lacking = camp.stock.lacking(recipe, camp.party)
            owned = camp.stock.held(recipe.id, camp.party)
            note = tr("siege.owned", count=owned) if owned else tr("siege.can_make")
            choice = self._ware(number, recipe.id, self._listed(lacking) or note)
            choice.refusal = refusal_of(camp.stock.require, recipe, camp.party)
            share = sum(short * 100 // recipe.needs[ware] for ware, short in lacking.items())
            piece = None if lacking else self._catalog[GEAR].get(recipe.id)
            gain = max(forecasts.gain(camp, each, piece) for each in camp.party) if piece else 1
            ranked.append((share, -gain, number, choice))
        return [choice for *_, choice in sorted(ranked)]

    def spare_gear(self) -> list[Choice]:

        stock, choices = self._siege.camp.stock, []
        for number, piece in enumerate(self._catalog[GEAR].values(), 1):
            if stock[piece.id]:
                note = self._tr("siege.in_stock", slot=_slot(piece), count=stock[piece.id])
                choices.append(self._ware(number, piece.id, note))
        if not choices:
            raise Refusal("no_spare_gear")
        return choices

    def worn_gear(self) -> list[Choice]:
        me = self._siege.selected
        choices = [
            self._ware(number, piece.id, self._tr.format(_slot(piece)), asks=False)
            for number, piece in enumerate(self._catalog[GEAR].values(), 1)
            if piece.id in me.gear and not piece.innate
        ]
        if not choices:
            raise Refusal("nothing_worn", unit=self._siege.camp.noun(me))
        return choices

    def wearers(self, piece: GearSpec, *, putting_on: bool, crafting: bool) -> list[Choice]:
        tr, camp = self._tr, self._siege.camp
        choices = []
        party = sorted(enumerate(camp.party, 1), key=lambda p: -forecasts.gain(camp, p[1], piece))
        for number, survivor in party:
            old = gear.worn_in(self._catalog, survivor.gear, piece.slot)
            choice = self._ui.choice(number, camp.noun(survivor), details=tuple)
            if (old is piece) == putting_on:
                code = "already_worn" if putting_on else "not_worn"
                choice.refusal = Refusal(code, ware=GEAR.noun(piece.id))
            elif putting_on:
                choice.note = ", ".join(map(tr.format, forecasts.changes(camp, survivor, piece)))
                choice.details = partial(self._side_by_side, piece, old)
            choices.append(choice)
        if crafting:
            label = tr("siege.choice.stock")
            choices.append(self._ui.choice(len(choices) + 1, word(verbs.STOCK), label=label))
        return choices

    def structures(self) -> list[Choice]:
        camp, choices = self._siege.camp, []
        for number, structure in enumerate(self._catalog[STRUCTURES], 1):
            note, recipe = f"x{camp.stock[structure]}", self._catalog[RECIPES].get(structure)
            if recipe and not camp.stock[structure]:
                lacking = camp.stock.lacking(recipe, camp.party)
                note = self._listed(lacking) or self._tr("siege.can_make")
            choice = self._ware(number, structure, note)
            choice.refusal = refusal_of(actions.require_structure, camp, structure)
            choices.append(choice)
        return choices

    def remedies(self) -> list[Choice]:
        camp, me = self._siege.camp, self._siege.selected
        usable = [material.id for material in self._catalog[MATERIALS].values() if material.effects]
        choices = [self._ware(n, each, f"x{camp.stock[each]}") for n, each in enumerate(usable, 1)]
        for choice in choices:
            choice.refusal = refusal_of(actions.require_remedy, camp, me, choice.answer)
        return choices

    def _listed(self, wares: dict[str, int]) -> str:
        return ", ".join(map(self._tr.format, amounts(self._catalog, wares)))

    def _ware(self, number: int, ware: str, note: str, *, asks: bool = True) -> Choice:
        """At the keys, picking a piece of gear goes on to ask who is to wear it."""
        asks = asks and self._ui.frontend.full_screen and ware in self._catalog[GEAR]
        return self._ui.choice(
            number,
            ware_noun(self._catalog, ware),
            answer=f"{ware} {verbs.FOR}" if asks else ware,
            note=note,
            details=partial(self._dossiers.ware, ware),
        )

    def _side_by_side(self, new: GearSpec, old: GearSpec | None) -> Lines:
        tr = self._tr

        def told(kind: str, piece: GearSpec) -> str:
            facts = " ".join(map(tr.format, piece.describe()))
            return tr(f"siege.{kind}", ware=GEAR.noun(piece.id), facts=facts)

        return [line(told("gains", new), "green"), *([line(told("loses", old))] if old else ())]


def _slot(piece: GearSpec) -> Noun:
    return Noun("slots", piece.slot)
