"""The short menus for answering a wave, handing out weapons and choosing when `advance` stops."""

from collections.abc import Iterator

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.message import Noun, word
from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.commands import Command
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege import interrupts
from mesnada.modes.siege.events import Reason
from mesnada.modes.siege.specs import ASSAULTS, LANDS, Task
from mesnada.modes.siege.survivors import Duty
from mesnada.ui.prompts import Choice
from mesnada.ui.siege.details import SiegeMenu
from mesnada.ui.text import Lines, Span, columns, line

TACTICS = "tactics"
_ORDERS: tuple[Task, ...] = ("defend", "spread", "wall", "gather")


class TacticsMenus(SiegeMenu):
    def tactics(self) -> list[Choice]:
        """The party's orders and weapons. Each keeps its number, so that it can be learnt."""
        entries = [*self._orders(), *self._weapons()]
        choices = [
            Choice(number=number, answer=str(command), label=label, refusal=refusal)
            for number, (command, label, refusal) in enumerate(entries, 1)
        ]
        stops = word(verbs.Stops.verb())
        label = self._tr("siege.choice.stops")
        return [*choices, self._ui.choice(len(choices) + 1, stops, label=label)]

    def weapons(self) -> list[Choice]:
        """For `arm`: the usual weapons, and each one that can be crafted or is in the stock."""
        siege, catalog = self._siege, self._catalog
        usual = self._ui.choice(1, word(verbs.USUAL), label=self._tr("siege.choice.usual"))
        usual.refusal = refusal_of(siege.free_actions.require_weapon, None)
        choices = [usual]
        for number, noun in enumerate(verbs.weapons(catalog), 2):
            if noun.id in catalog[RECIPES] or siege.arena.stock[noun.id]:
                refusal = refusal_of(siege.free_actions.require_weapon, noun.id)
                choices.append(self._ui.choice(number, noun, refusal=refusal))
        return choices

    def stops(self) -> list[Choice]:
        """Picking a reason turns it the other way."""
        return [
            Choice(
                number=number,
                answer=str(verbs.Stops(reason, on=reason in self._siege.stops_off)),
                label=self._tr(f"halts.{reason}.description"),
                note=self._tr.format(self._state(reason)),
            )
            for number, reason in enumerate(interrupts.REASONS, 1)
        ]

    def stops_table(self) -> Lines:
        tr, reasons = self._tr, interrupts.REASONS
        rows = [[tr.format(verbs.reason_noun(r)), tr.format(self._state(r))] for r in reasons]
        table = [
            [Span(f"{row}  ", "cyan"), Span(tr(f"halts.{reason}.description"))]
            for reason, row in zip(reasons, columns(rows), strict=True)
        ]
        return [*table, line(tr("siege.stops_usage"), "dim")]

    def _state(self, reason: Reason) -> Noun:
        return word("off" if reason in self._siege.stops_off else "on")

    def _orders(self) -> Iterator[tuple[Command, str, Refusal | None]]:
        for task in _ORDERS:
            refusal = refusal_of(self._siege.free_actions.require_duty, Duty(task))
            yield verbs.Order(verbs.EVERYONE, Duty(task)), self._tr(f"siege.choice.{task}"), refusal

    def _weapons(self) -> Iterator[tuple[Command, str, Refusal | None]]:
        """The weapons that the campaign's assaults call for, if it has any."""
        require, catalog = self._siege.free_actions.require_weapon, self._catalog
        lands = (catalog[LANDS][land] for land in self._siege.campaign.lands)
        met = {assault for land in lands for assault in land.assaults}
        wanted = [each.weapon for each in catalog[ASSAULTS].values() if each.id in met]
        for weapon in dict.fromkeys(filter(None, wanted)):
            label = self._tr("siege.choice.arm", ware=GEAR.noun(weapon))
            yield verbs.Arm(weapon), label, refusal_of(require, weapon)
        if any(wanted):
            yield verbs.Arm(), self._tr("siege.choice.usual"), refusal_of(require, None)
