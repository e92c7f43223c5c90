"""What the ruler's orders cost, when they are refused, and what they do. None takes a turn."""

from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Region
from mesnada.engine.board import require_inside
from mesnada.engine.combat import damage
from mesnada.modes.realm import earnings, events, spawning
from mesnada.modes.realm.commands import Build, Buy, Offer, Order, Repair, Withdraw
from mesnada.modes.realm.effects.base import perform
from mesnada.modes.realm.pieces import Active, Bounty, Building, Piece
from mesnada.modes.realm.random_events import EVENTS, GOODS, GoodsSpec
from mesnada.modes.realm.specs import BUILDINGS, BuildingSpec
from mesnada.modes.realm.state import Kingdom


class Crown:
    def __init__(self, kingdom: Kingdom) -> None:
        self._kingdom = kingdom
        self._catalog = kingdom.catalog

    def building_price(self, plan: BuildingSpec) -> int:
        return earnings.priced(self._kingdom, plan.price) * self._kingdom.laws.building // 100

    def repair_price(self, building: Building) -> int:
        kingdom, most = self._kingdom, building.stats.max_hp
        whole = damage.percent_of(
            self.building_price(kingdom.plan(building)), kingdom.rules.repair_percent
        )
        return -(-whole * (most - building.hp) // most)

    def goods_price(self, goods: GoodsSpec) -> int:
        return earnings.priced(self._kingdom, goods.price)

    def prices(self) -> dict[str, int]:
        """Of every building, and of all goods but the rare ones that are not on sale."""
        plans, goods = self._catalog[BUILDINGS].values(), self._catalog[GOODS].values()
        return {plan.id: self.building_price(plan) for plan in plans if plan.limit} | {
            each.id: self.goods_price(each) for each in goods if each.shop or self.dealer(each)
        }

    def built(self, kind: str) -> int:
        return sum(building.kind == kind for building in self._kingdom.buildings.values())

    def dealer(self, goods: GoodsSpec) -> Active | None:
        """The active event that has some rare goods on sale."""
        for active in self._kingdom.active.values():
            if goods.id in self._catalog[EVENTS][active.id].sells and goods.id not in active.sold:
                return active
        return None

    def plots(self) -> Region:
        return spawning.plots(self._kingdom) & self._domain()

    def best_plot(self) -> Cell | None:
        """The nearest to the castle, with room to walk round it if there is any such."""
        kingdom, plots = self._kingdom, self.plots()
        roomy = plots & ~kingdom.chart.around(kingdom.layers["buildings"])
        return kingdom.chart.closest(kingdom.castle.at, roomy or plots)

    def quarry_at(self, cell: Cell) -> Piece | None:
        piece = self._kingdom.at.get(cell)
        hostile = piece and piece.layer in ("foes", "lairs") and self._kingdom.shows(piece)
        return piece if hostile else None

    def proposal(self, offer: Offer) -> Bounty:
        """The bounty as it would stand. Offering again for the same thing raises the reward."""
        quarry = self.quarry_at(offer.cell) if offer.bounty == "kill" else None
        standing = self._standing(offer)
        return Bounty(
            offer.bounty,
            offer.cell,
            offer.gold + (standing.gold if standing else 0),
            quarry.id if quarry else 0,
            self._kingdom.rules.defend_turns if offer.bounty == "defend" else 0,
        )

    def cost(self, order: Order) -> int:
        """Raises a `Refusal` for an order that cannot be carried out."""
        match order:
            case Build():
                price = self._judge_building(order)
            case Repair():
                price = self.repair_price(self._damaged_at(order.cell))
            case Buy():
                price = self._judge_goods(self._catalog[GOODS][order.goods])
            case Offer():
                price = self._judge_bounty(order)
            case Withdraw():
                price = -self._refund_at(order.cell)
        if price > self._kingdom.gold:
            raise Refusal("not_enough_gold", price=price, gold=self._kingdom.gold)
        return price

    def carry_out(self, order: Order) -> None:
        kingdom, price = self._kingdom, self.cost(order)
        kingdom.gold -= price
        match order:
            case Build(kind, cell):
                cell = cell or self.best_plot()
                assert cell, "an order with no plot is refused"
                spawning.erect(kingdom, kind, cell)
                kingdom.emit(events.Built(order.noun, cell, price))
            case Repair(cell):
                building = self._damaged_at(cell)
                building.hp = building.stats.max_hp
                kingdom.emit(events.Repaired(kingdom.noun(building), price))
            case Buy():
                goods = self._catalog[GOODS][order.goods]
                if dealer := self.dealer(goods):
                    dealer.sold += (goods.id,)
                kingdom.emit(events.Bought(order.noun, price))
                perform(kingdom, goods.deeds, order.noun)
            case Offer():
                self._post(order)
            case Withdraw(cell):
                kingdom.bounties = [bounty for bounty in kingdom.bounties if bounty.at != cell]
                kingdom.emit(events.Withdrawn(cell, -price))
                self._spread_word()

    def _post(self, offer: Offer) -> None:
        kingdom, bounty, standing = self._kingdom, self.proposal(offer), self._standing(offer)
        kingdom.bounties = [*(each for each in kingdom.bounties if each is not standing), bounty]
        kingdom.emit(events.Offered(bounty.kind, bounty.at, bounty.gold))
        self._spread_word()

    def _spread_word(self) -> None:
        """All who are fit to go out think again at once."""
        for adventurer in self._kingdom.adventurers:
            if adventurer.errand and adventurer.errand.task not in ("flee", "retreat", "rest"):
                adventurer.errand = None

    def _standing(self, offer: Offer) -> Bounty | None:
        bounties = self._kingdom.bounties
        return next((b for b in bounties if (b.kind, b.at) == (offer.bounty, offer.cell)), None)

    def _domain(self) -> Region:
        kingdom, region = self._kingdom, 0
        for building in kingdom.buildings.values():
            region |= kingdom.chart.disc(building.at, kingdom.rules.build_range)
        return region & kingdom.seen

    def _judge_building(self, order: Build) -> int:
        kingdom, plan, cell = self._kingdom, self._catalog[BUILDINGS][order.building], order.cell
        if not plan.limit:
            raise Refusal("not_buildable", building=order.noun)
        if self.built(plan.id) >= plan.limit:
            raise Refusal("building_limit", building=order.noun, limit=plan.limit)
        if cell is None:
            if not self.plots():
                raise Refusal("no_plot_left")
            return self.building_price(plan)
        require_inside(kingdom.chart, cell)
        if not self._domain() & kingdom.chart.bit(cell):
            raise Refusal("outside_domain", cell=cell, range=kingdom.rules.build_range)
        if cell in kingdom.at or cell in kingdom.sites:
            raise Refusal("plot_taken", cell=cell)
        if not self.plots() & kingdom.chart.bit(cell):
            raise Refusal("cramped_plot", cell=cell)
        return self.building_price(plan)

    def _damaged_at(self, cell: Cell) -> Building:
        kingdom = self._kingdom
        require_inside(kingdom.chart, cell)
        building = kingdom.at.get(cell)
        if not isinstance(building, Building) or building.side != "player":
            raise Refusal("no_building_there", cell=cell)
        if building.hp == building.stats.max_hp:
            raise Refusal("building_whole", building=kingdom.noun(building))
        return building

    def _refund_at(self, cell: Cell) -> int:
        """Only a part comes back, or a bounty would steer adventurers for nothing."""
        sums = [bounty.gold for bounty in self._kingdom.bounties if bounty.at == cell]
        if not sums:
            raise Refusal("no_bounty_there", cell=cell)
        return sum(sums) * self._kingdom.rules.refund_percent // 100

    def _judge_goods(self, goods: GoodsSpec) -> int:
        noun = GOODS.noun(goods.id)
        if not self.dealer(goods):
            if not goods.shop:
                raise Refusal("not_on_sale", goods=noun)
            if not self.built(goods.shop):
                raise Refusal("no_shop", goods=noun, shop=BUILDINGS.noun(goods.shop))
        if not any(deed.possible(self._kingdom) for deed in goods.deeds):
            raise Refusal("useless_goods", goods=noun)
        return self.goods_price(goods)

    def _judge_bounty(self, offer: Offer) -> int:
        kingdom, most = self._kingdom, self._kingdom.rules.most_bounties
        require_inside(kingdom.chart, offer.cell)
        if offer.gold < 1:
            raise Refusal("bad_number", typed=offer.gold, least=1)
        if offer.bounty == "kill" and not self.quarry_at(offer.cell):
            raise Refusal("no_quarry", cell=offer.cell)
        if len(kingdom.bounties) >= most and not self._standing(offer):
            raise Refusal("too_many_bounties", limit=most)
        return offer.gold
