"""What the screen offers when time stops: the answers to a threat, or the order that fits."""

from functools import partial
from typing import NamedTuple

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.grid import Cell
from mesnada.core.message import Message, message
from mesnada.modes.realm import advice, answers, errands, scouting
from mesnada.modes.realm.commands import Answer, Build, Buy, OfferBounty, Order, Repair, Withdraw
from mesnada.modes.realm.events import Decision
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import Building
from mesnada.modes.realm.random_events import ANSWERS, AnswerSpec
from mesnada.ui.base import Ui
from mesnada.ui.cards import card
from mesnada.ui.prompts import Choice
from mesnada.ui.text import Line, Span

_MOST_SHORTCUTS = 4


class Shortcut(NamedTuple):
    """An order that one digit gives."""

    order: Order
    text: Line


class Decisions:
    def __init__(self, ui: Ui, realm: Realm) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._realm = realm
        self._kingdom = realm.kingdom

    def answer_choices(self) -> list[Choice]:
        """The menu of answers. Raises `Refusal` if no threat is open."""
        offered = [answer for _, answer in answers.on_offer(self._kingdom)]
        if not offered:
            raise Refusal("no_threat")
        return [
            self._ui.choice(
                number,
                ANSWERS.noun(answer.id),
                note=self._price(answer),
                details=partial(card, self._ui, ANSWERS, answer),
                refusal=refusal_of(self._realm.orders.cost, Answer(answer.id)),
            )
            for number, answer in enumerate(offered, 1)
        ]

    def answers_to(self, event_id: str) -> list[Shortcut]:
        """Each answer that a threat still takes. One that cannot be given now is dim."""
        offered = answers.on_offer(self._kingdom)
        found = [self._answer(answer) for threat, answer in offered if threat.id == event_id]
        return found[:_MOST_SHORTCUTS]

    def shortcuts(self, decision: Decision) -> list[Shortcut]:
        """The orders that would settle a decision, of those that can be given now."""
        cost = self._realm.orders.cost
        legal = [order for order in self._orders_for(decision) if not refusal_of(cost, order)]
        return [
            Shortcut(order, [Span(self._tr.format(self._wording(order)))])
            for order in legal[:_MOST_SHORTCUTS]
        ]

    def _price(self, answer: AnswerSpec) -> str:
        price = answers.price(self._kingdom, answer)
        return self._tr("realm.price", price=price) if price else self._tr("realm.no_gold")

    def _answer(self, answer: AnswerSpec) -> Shortcut:
        tr, order = self._tr, Answer(answer.id)
        refused = refusal_of(self._realm.orders.cost, order)
        name = f"{tr.format(order.noun, 'Plain')} ({self._price(answer)}). "
        gist = tr.find(f"{ANSWERS.name}.{answer.id}.description")
        gist = gist or " ".join(map(tr.format, answer.describe()))
        styles = ("dim", "dim") if refused else ("bold", "")
        return Shortcut(order, list(map(Span, (name, gist), styles)))

    def _orders_for(self, decision: Decision) -> list[Order]:
        kingdom = self._kingdom
        piece = kingdom.at.get(decision.at) if decision.at else None
        match decision.reason, piece:
            case "castle" | "damage", _:
                return [Repair(each.at) for each in advice.worn_buildings(kingdom)]
            case "siege", _ if advice.is_besieged(kingdom):
                return [advice.call_home(kingdom)]
            case "scouting", _ if advice.needs_scouts(kingdom):
                return list(map(self._scouts_for, scouting.spots(kingdom)[:2]))
            case "rout", Building():
                return [Withdraw(piece.at)]
            case "assault", _:
                return [
                    advice.assault(kingdom, each) for each in advice.lairs_within_reach(kingdom)
                ]
            case "lair", Building():
                return [*advice.counters(kingdom, piece)]
        return []

    def _scouts_for(self, cell: Cell) -> OfferBounty:
        """The least round sum that sends anyone to explore a cell."""
        gold = errands.reward_for(self._kingdom, "explore", cell, everyone=False)
        return OfferBounty("explore", cell, gold)

    def _wording(self, order: Order) -> Message:
        kingdom, gold = self._kingdom, abs(self._realm.orders.cost(order))
        if isinstance(order, Build | Buy | Answer):
            return message(f"realm.shortcut.{order.verb()}", what=order.noun, gold=gold)
        piece = kingdom.at.get(order.cell)
        key = order.bounty if isinstance(order, OfferBounty) else order.verb()
        what = kingdom.noun(piece) if piece else None
        return message(f"realm.shortcut.{key}", what=what, at=order.cell, gold=gold)
