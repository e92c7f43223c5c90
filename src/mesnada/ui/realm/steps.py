"""Prompts for the missing parts of an order: a menu, a cell on the map, or a reward."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import cast

from mesnada.core.errors import MissingArgument, Refusal, refusal_of
from mesnada.core.grid import Cell
from mesnada.core.message import word
from mesnada.engine.commands import Command
from mesnada.modes.realm import advice, errands, odds, scouting
from mesnada.modes.realm.commands import BOUNTIES, Build, Buy, OfferBounty, Order, Repair, Withdraw
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import BountyKind, Piece
from mesnada.modes.realm.random_events import EVENTS, GOODS
from mesnada.modes.realm.specs import BUILDINGS
from mesnada.ui.base import BACK
from mesnada.ui.cards import card
from mesnada.ui.controls import Aiming, Key, Offer
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.realm.board import building_glyph
from mesnada.ui.realm.decisions import Decisions
from mesnada.ui.text import Lines, line

_MOST_REWARDS = 6
_NO_CELL_REFUSALS: dict[type[Command], str] = {
    Build: "no_plot_left",
    Repair: "nothing_to_repair",
    Withdraw: "no_bounties",
    OfferBounty: "no_quarry_known",
}


class Steps:
    def __init__(self, presenter: Presenter[Realm], plot: Cell | None) -> None:
        """`plot` is the cell to build on, if a click has chosen it already."""
        self._plot = plot
        self._presenter = presenter
        self._ui = presenter.ui
        self._tr = presenter.tr
        self._realm = presenter.game
        self._kingdom = presenter.game.kingdom
        self._orders = presenter.game.orders

    def ask(self, order: str, missing: MissingArgument) -> Step:
        """The prompt for a missing word. Raises `Refusal` if no answer could be legal."""
        match missing.slot:
            case "building":
                then = None if self._plot else "cell"
                return self._menu("building", "build", self._buildings(), then)
            case "goods":
                return self._menu("goods", "buy", self._goods())
            case "bounty":
                return self._menu("bounty", "bounty", self._bounties())
            case "threat_answer":
                return self._menu(
                    "threat_answer", "answer", Decisions(self._ui, self._realm).answer_choices()
                )
            case "stop_reason" | "state":
                choices = list(map(self._ui.choice, count(1), missing.nouns))
                question = self._tr(f"realm.ask.{missing.slot}")
                return Step(self._presenter.step_prompt(missing.slot, choices, question=question))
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
        orders, building_specs = self._orders, self._realm.catalog[BUILDINGS].values()
        return [
            self._ui.choice(
                number,
                BUILDINGS.noun(spec.id),
                answer=f"{spec.id} {self._plot}" if self._plot else spec.id,
                glyph=building_glyph(spec),
                note=self._tr(
                    "realm.plan_note",
                    price=orders.building_price(spec),
                    built=self._kingdom.built(spec.id),
                    limit=spec.limit,
                )
                + self._against(Build(spec.id)),
                details=partial(card, self._ui, BUILDINGS, spec),
                refusal=refusal_of(orders.cost, Build(spec.id)),
            )
            for number, spec in enumerate((spec for spec in building_specs if spec.limit), 1)
        ]

    def _goods(self) -> list[Choice]:
        return [
            self._ui.choice(
                number,
                GOODS.noun(goods.id),
                note=self._tr("realm.price", price=self._orders.goods_price(goods))
                + self._against(Buy(goods.id)),
                details=partial(card, self._ui, GOODS, goods),
                refusal=refusal_of(self._orders.cost, Buy(goods.id)),
            )
            for number, goods in enumerate(self._realm.catalog[GOODS].values(), 1)
        ]

    def _against(self, order: Build | Buy) -> str:
        """For a menu's note: the known lair whose weakness a purchase works on, if any."""
        for lair in self._kingdom.known_lairs:
            if order in advice.counters(self._kingdom, lair):
                return self._tr("realm.against", lair=self._kingdom.noun(lair))
        return ""

    def _bounties(self) -> list[Choice]:
        choices = []
        for number, noun in enumerate(BOUNTIES, 1):
            kind = cast(BountyKind, noun.id)
            cells = self._bounty_cells(kind)
            refusal: Refusal | None = Refusal("no_quarry_known")
            if cells:
                refusal = refusal_of(self._orders.cost, OfferBounty(kind, cells[0], 1))
            choices.append(self._ui.choice(number, noun, refusal=refusal))
        return choices

    def _bounty_cells(self, kind: BountyKind) -> list[Cell]:
        """Suggested cells for a bounty, best first."""
        kingdom, castle_cell = self._kingdom, self._kingdom.castle.at
        if kind == "kill":
            enemies = [piece for piece in kingdom.pieces if self._orders.target_at(piece.at)]
            return [enemy.at for enemy in sorted(enemies, key=self._urgency)]
        if kind == "defend":
            return [building.at for building in kingdom.buildings.values()]
        return scouting.spots(kingdom) or [castle_cell]

    def _urgency(self, enemy: Piece) -> tuple[int, ...]:
        """Sort key: event lairs, then other lairs easiest first, then monsters nearest first."""
        if enemy.role == "lair":
            return 0, not enemy.event, -odds.readiness(self._kingdom, self._kingdom.lairs[enemy.id])
        return 1, self._kingdom.castle.at.span(enemy.at)

    def _cell(self, order: str) -> Step:
        """Ask for a cell. Each is tried in the order, so the cursor offers only legal ones."""
        verb = self._presenter.verb_of(order)
        ending = " 1" if verb == OfferBounty.verb() else ""
        castle_cell, lit = self._kingdom.castle.at, None
        sample = self._realm.parse(f"{order} {castle_cell}{ending}")
        if isinstance(sample, OfferBounty):
            stops = self._bounty_cells(sample.bounty)
        elif isinstance(sample, Build):
            best = self._orders.best_plot()
            stops = [best] if best else []
            lit = list(self._kingdom.grid.cells(self._orders.plots()))
        elif isinstance(sample, Withdraw):
            stops = [bounty.at for bounty in self._kingdom.bounties]
        else:
            damaged = (each for each in self._kingdom.buildings.values() if each.hp_percent < 100)
            stops = [building.at for building in sorted(damaged, key=lambda each: each.hp_percent)]
        if not stops:
            raise Refusal(_NO_CELL_REFUSALS[type(sample)])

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
                *(str(c) for c in stops if not refusal_of(self._orders.cost, order_at(c))),
                BACK,
            ],
        )
        return Step(prompt)

    def _offer(self, order_at: Callable[[Cell], Order], cell: Cell) -> Offer:
        order = order_at(cell)
        if refusal := refusal_of(self._orders.cost, order):
            return Offer(None, [line(self._tr.format(refusal.reason), "yellow")])
        text: Lines = self._presenter.look(cell)
        if isinstance(order, Build):
            text = [line(self._tr("realm.build_here", building=order.noun, at=cell), "green")]
        return Offer(str(cell), text)

    def _rewards(self, order: str) -> Step:
        """Ask for a reward, from the sum that draws most downwards. Any other can be typed."""
        kingdom, least = self._kingdom, cast(OfferBounty, self._realm.parse(f"{order} 1"))
        self._orders.cost(least)
        wanted, step = self._orders.bounty_for(least), errands.ROUND_SUM
        enough = errands.reward_for(kingdom, wanted.kind, wanted.at, wanted.quarry)
        cheapest: dict[int, int] = {}
        for gold in range(step, min(enough, kingdom.gold) + 1, step) or [kingdom.gold]:
            bounty = self._orders.bounty_for(OfferBounty(least.bounty, least.cell, gold))
            cheapest.setdefault(len(errands.takers(kingdom, bounty)), gold)
        choices = []
        for key, (going, gold) in enumerate(sorted(cheapest.items(), reverse=True), 1):
            label = self._tr("realm.takers", count=going)
            if self._ui.frontend.full_screen:  # It shows the key where plain text shows the sum.
                label = f"{gold} {label}"
            choices.append(Choice(number=gold, answer=str(gold), label=label, key=str(key)))
        question = self._tr("realm.ask.reward")
        return Step(
            Prompt(id="realm.reward", question=question, choices=choices[:_MOST_REWARDS]),
            takes_number=True,
        )
