"""The ruler's orders one word at a time: a menu, a cursor on the map, and a reward."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import cast

from mesnada.core.errors import MissingArgument, Refusal, refusal_of
from mesnada.core.grid import Cell
from mesnada.core.message import word
from mesnada.engine.commands import Command
from mesnada.modes.realm import commands, errands
from mesnada.modes.realm.commands import BOUNTIES, Build, Buy, Order, Repair, Withdraw
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import BountyKind, Piece
from mesnada.modes.realm.random_events import EVENTS, GOODS
from mesnada.modes.realm.specs import BUILDINGS
from mesnada.ui.base import BACK
from mesnada.ui.cards import card
from mesnada.ui.controls import Aiming, Key, Offer
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.realm.pages import landmark
from mesnada.ui.text import Lines, line

_REWARDS = (100, 200, 300, 400, 600, 800, 1200)
_NOWHERE: dict[type[Command], str] = {
    Build: "no_plot_left",
    Repair: "nothing_to_repair",
    Withdraw: "no_bounties",
    commands.Offer: "no_quarry_known",
}


class Steps:
    def __init__(self, presenter: Presenter[Realm]) -> None:
        self._presenter = presenter
        self._ui = presenter.ui
        self._tr = presenter.tr
        self._realm = presenter.game
        self._kingdom = presenter.game.kingdom
        self._crown = presenter.game.crown

    def ask(self, order: str, missing: MissingArgument) -> Step:
        """Raises a `Refusal` where no answer could make the order a legal one."""
        match missing.slot:
            case "building":
                return self._menu("building", "build", self._buildings(), then="cell")
            case "goods":
                return self._menu("goods", "buy", self._goods())
            case "bounty":
                return self._menu("bounty", "bounty", self._bounties())
            case "reward":
                return self._rewards(order)
            case "cell":
                return self._cell(order)
        if not self._realm.triggers:
            raise Refusal("scenario_only")
        nouns = map(EVENTS.noun, self._realm.catalog[EVENTS])
        return self._menu("fortune", "trigger", list(map(self._ui.choice, count(1), nouns)))

    def _menu(self, slot: str, verb: str, choices: list[Choice], then: str | None = None) -> Step:
        prompt = Prompt(
            id=f"realm.{slot}",
            choices=choices,
            question=self._tr(f"realm.ask.{slot}", gold=self._kingdom.gold),
            title=self._tr.format(word(verb), "Plain"),
        )
        return Step(prompt, then)

    def _buildings(self) -> list[Choice]:
        crown, plans = self._crown, self._realm.catalog[BUILDINGS].values()
        return [
            self._ui.choice(
                number,
                BUILDINGS.noun(plan.id),
                glyph=landmark(plan),
                note=self._tr(
                    "realm.plan_note",
                    price=crown.building_price(plan),
                    built=crown.built(plan.id),
                    limit=plan.limit,
                ),
                details=partial(card, self._ui, BUILDINGS, plan),
                refusal=refusal_of(crown.cost, Build(plan.id)),
            )
            for number, plan in enumerate((plan for plan in plans if plan.limit), 1)
        ]

    def _goods(self) -> list[Choice]:
        return [
            self._ui.choice(
                number,
                GOODS.noun(goods.id),
                note=self._tr("realm.price", price=self._crown.goods_price(goods)),
                details=partial(card, self._ui, GOODS, goods),
                refusal=refusal_of(self._crown.cost, Buy(goods.id)),
            )
            for number, goods in enumerate(self._realm.catalog[GOODS].values(), 1)
        ]

    def _bounties(self) -> list[Choice]:
        choices = []
        for number, noun in enumerate(BOUNTIES, 1):
            kind = cast(BountyKind, noun.id)
            cells = self._marks(kind)
            refusal = (
                refusal_of(self._crown.cost, commands.Offer(kind, cells[0], 1))
                if cells
                else Refusal("no_quarry_known")
            )
            choices.append(self._ui.choice(number, noun, refusal=refusal))
        return choices

    def _marks(self, kind: BountyKind) -> list[Cell]:
        """The likeliest cells for a bounty, the best first."""
        kingdom, chart, seat = self._kingdom, self._kingdom.chart, self._kingdom.castle.at
        if kind == "kill":
            foes = [piece for piece in kingdom.pieces if self._crown.quarry_at(piece.at)]
            return [foe.at for foe in sorted(foes, key=self._urgency)]
        if kind == "defend":
            return [building.at for building in kingdom.buildings.values()]
        right, bottom = chart.last
        corners = [
            Cell(x, y) for x in (right // 8, right * 7 // 8) for y in (bottom // 6, bottom * 5 // 6)
        ]
        fog = (chart.closest(corner, chart.everywhere & ~kingdom.seen) for corner in corners)
        return list(dict.fromkeys(filter(None, fog))) or [seat]

    def _urgency(self, foe: Piece) -> tuple[int, ...]:
        """Nests first, then lairs from the weakest, and then monsters from the nearest."""
        if foe.role == "lair":
            return 0, not foe.event, foe.hp
        return 1, self._kingdom.castle.at.span(foe.at)

    def _cell(self, order: str) -> Step:
        """The order is read with each cell in turn, so the cursor offers what the game accepts."""
        verb = self._presenter.verb_of(order)
        ending = " 1" if verb == commands.Offer.verb() else ""
        seat, lit = self._kingdom.castle.at, None
        sample = self._realm.parse(f"{order} {seat}{ending}")
        if isinstance(sample, commands.Offer):
            stops = self._marks(sample.bounty)
        elif isinstance(sample, Build):
            stops = list(filter(None, [self._crown.best_plot()]))
            lit = list(self._kingdom.chart.cells(self._crown.plots()))
        elif isinstance(sample, Withdraw):
            stops = [bounty.at for bounty in self._kingdom.bounties]
        else:
            damaged = (each for each in self._kingdom.buildings.values() if each.health < 100)
            stops = [building.at for building in sorted(damaged, key=lambda each: each.health)]
        if not stops:
            raise Refusal(_NOWHERE[type(sample)])

        def order_at(cell: Cell) -> Order:
            return cast(Order, self._realm.parse(f"{order} {cell}{ending}"))

        question = self._tr(f"realm.ask.{verb}_cell")
        aiming = Aiming(
            question=question,
            start=stops[0],
            offer=partial(self._offer, order_at),
            lit=stops if lit is None else lit,
            stops=stops,
        )
        prompt = self._presenter.step_prompt(
            "cell",
            question=question,
            aiming=lambda: aiming,
            keys=[Key(("escape",), BACK, self._tr("key.back"))],
            options=lambda: [
                *(str(c) for c in stops if not refusal_of(self._crown.cost, order_at(c))),
                BACK,
            ],
        )
        return Step(prompt)

    def _offer(self, order_at: Callable[[Cell], Order], cell: Cell) -> Offer:
        order = order_at(cell)
        if refusal := refusal_of(self._crown.cost, order):
            return Offer(None, [line(self._tr.format(refusal.reason), "yellow")])
        told: Lines = self._presenter.look(cell)
        if isinstance(order, Build):
            told = [line(self._tr("realm.build_here", building=order.noun, at=cell), "green")]
        return Offer(str(cell), told)

    def _rewards(self, order: str) -> Step:
        """Each sum shows how many would answer it. Any other can be typed."""
        kingdom, least = self._kingdom, cast(commands.Offer, self._realm.parse(f"{order} 1"))
        self._crown.cost(least)
        choices = []
        sums = [gold for gold in _REWARDS if gold <= kingdom.gold] or [kingdom.gold]
        for gold in sums:
            bounty = self._crown.proposal(commands.Offer(least.bounty, least.cell, gold))
            label = self._tr("realm.takers", count=len(errands.takers(kingdom, bounty)))
            choices.append(Choice(number=gold, answer=str(gold), label=label))
        question = self._tr("realm.ask.reward")
        return Step(Prompt(id="realm.reward", question=question, choices=choices), figure=True)
