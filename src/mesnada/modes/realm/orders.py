"""Pricing, checking and carrying out the player's orders. An order takes no turn."""

from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Region
from mesnada.engine.board import require_inside
from mesnada.engine.combat import damage
from mesnada.modes.realm import answers, earnings, events, spawning
from mesnada.modes.realm.commands import Answer, Build, Buy, OfferBounty, Order, Repair, Withdraw
from mesnada.modes.realm.effects.base import apply_effects
from mesnada.modes.realm.pieces import ActiveEvent, Bounty, Building, Piece
from mesnada.modes.realm.random_events import ANSWERS, EVENTS, GOODS, GoodsSpec
from mesnada.modes.realm.specs import BUILDINGS, BuildingSpec
from mesnada.modes.realm.state import Kingdom


class Orders:
    """The rules of building, repairing, buying, offering bounties and answering threats."""

    def __init__(self, kingdom: Kingdom) -> None:
        self._kingdom = kingdom
        self._catalog = kingdom.catalog

    def building_price(self, spec: BuildingSpec) -> int:
        """The price of a new building. A guild costs more for each guild of another class."""
        kingdom = self._kingdom
        rivals = kingdom.guilds - kingdom.built(spec.id) if kingdom.is_guild(spec.id) else 0
        return self._with_laws(spec.price + kingdom.rules.rivalry * rivals)

    def repair_price(self, building: Building) -> int:
        price = self._with_laws(self._kingdom.building_spec(building).price)
        full_repair = damage.percent_of(price, self._kingdom.rules.repair_percent)
        return -(-full_repair * (building.stats.max_hp - building.hp) // building.stats.max_hp)

    def goods_price(self, goods: GoodsSpec) -> int:
        return earnings.current_price(self._kingdom, goods.price)

    def prices(self) -> dict[str, int]:
        """The current price of each building and of all goods, except rare ones not on sale."""
        specs, goods = self._catalog[BUILDINGS].values(), self._catalog[GOODS].values()
        return {spec.id: self.building_price(spec) for spec in specs if spec.limit} | {
            each.id: self.goods_price(each) for each in goods if each.shop or self.seller(each)
        }

    def seller(self, goods: GoodsSpec) -> ActiveEvent | None:
        """The active event that has these rare goods on sale, if any."""
        for active in self._kingdom.active.values():
            if goods.id in self._catalog[EVENTS][active.id].sells and goods.id not in active.sold:
                return active
        return None

    def plots(self) -> Region:
        return spawning.plots(self._kingdom) & self._build_area()

    def best_plot(self) -> Cell | None:
        """The plot nearest the castle, preferring those that touch no other building."""
        kingdom, plots = self._kingdom, self.plots()
        roomy = plots & ~kingdom.grid.around(kingdom.layers["buildings"])
        return kingdom.grid.closest(kingdom.castle.at, roomy or plots)

    def target_at(self, cell: Cell) -> Piece | None:
        piece = self._kingdom.at.get(cell)
        if piece and piece.layer in ("enemies", "lairs") and self._kingdom.is_visible(piece):
            return piece
        return None

    def bounty_for(self, offer: OfferBounty) -> Bounty:
        """The bounty that an offer would create. A repeated offer adds to the existing reward."""
        target = self.target_at(offer.cell) if offer.bounty == "kill" else None
        existing = self._existing_bounty(offer)
        return Bounty(
            offer.bounty,
            offer.cell,
            offer.gold + (existing.gold if existing else 0),
            target.id if target else 0,
            self._kingdom.rules.defend_turns if offer.bounty == "defend" else 0,
        )

    def cost(self, order: Order) -> int:
        """The gold that an order costs. Raises `Refusal` if it cannot be carried out."""
        match order:
            case Build():
                price = self._check_build(order)
            case Repair():
                price = self.repair_price(self._damaged_building(order.cell))
            case Buy():
                price = self._check_purchase(self._catalog[GOODS][order.goods])
            case OfferBounty():
                price = self._check_bounty(order)
            case Withdraw():
                price = -self._refund_at(order.cell)
            case Answer():
                price = answers.check(self._kingdom, self._catalog[ANSWERS][order.answer])
        if price > self._kingdom.gold:
            raise Refusal("not_enough_gold", price=price, gold=self._kingdom.gold)
        return price

    def execute(self, order: Order) -> None:
        kingdom, price = self._kingdom, self.cost(order)
        kingdom.gold -= price
        match order:
            case Build(kind, cell):
                cell = cell or self.best_plot()
                assert cell, "an order with no plot is refused"
                spawning.build(kingdom, kind, cell)
                kingdom.emit(events.Built(order.noun, cell, price))
            case Repair(cell):
                building = self._damaged_building(cell)
                building.hp = building.stats.max_hp
                kingdom.emit(events.Repaired(kingdom.noun(building), price))
            case Buy():
                goods = self._catalog[GOODS][order.goods]
                if seller := self.seller(goods):
                    seller.sold += (goods.id,)
                kingdom.emit(events.Bought(order.noun, price))
                apply_effects(kingdom, goods.deeds, order.noun)
            case OfferBounty():
                bounty, old = self.bounty_for(order), self._existing_bounty(order)
                kingdom.bounties = [*(each for each in kingdom.bounties if each is not old), bounty]
                kingdom.emit(events.BountyOffered(bounty.kind, bounty.at, bounty.gold))
                self._reset_errands()
            case Withdraw(cell):
                kingdom.bounties = [bounty for bounty in kingdom.bounties if bounty.at != cell]
                kingdom.emit(events.BountyWithdrawn(cell, -price))
                self._reset_errands()
            case Answer(answer):
                answers.give(kingdom, self._catalog[ANSWERS][answer], price)

    def _with_laws(self, price: int) -> int:
        return earnings.current_price(self._kingdom, price) * self._kingdom.laws.building // 100

    def _reset_errands(self) -> None:
        """Make every adventurer who is not fleeing or resting choose a new errand."""
        for adventurer in self._kingdom.adventurers:
            if not adventurer.recovering:
                adventurer.errand = None

    def _existing_bounty(self, offer: OfferBounty) -> Bounty | None:
        bounties = self._kingdom.bounties
        return next((b for b in bounties if (b.kind, b.at) == (offer.bounty, offer.cell)), None)

    def _build_area(self) -> Region:
        kingdom = self._kingdom
        cells = (building.at for building in kingdom.buildings.values())
        return kingdom.grid.discs(cells, kingdom.rules.build_range) & kingdom.seen

    def _check_build(self, order: Build) -> int:
        kingdom, spec, cell = self._kingdom, self._catalog[BUILDINGS][order.building], order.cell
        if not spec.limit:
            raise Refusal("not_buildable", building=order.noun)
        if kingdom.built(spec.id) >= spec.limit:
            raise Refusal("building_limit", building=order.noun, limit=spec.limit)
        if cell is None:
            if not self.plots():
                raise Refusal("no_plot_left")
            return self.building_price(spec)
        require_inside(kingdom.grid, cell)
        if not self._build_area() & kingdom.grid.bit(cell):
            raise Refusal("outside_domain", cell=cell, range=kingdom.rules.build_range)
        if cell in kingdom.at or cell in kingdom.sites:
            raise Refusal("plot_taken", cell=cell)
        if not self.plots() & kingdom.grid.bit(cell):
            raise Refusal("cramped_plot", cell=cell)
        return self.building_price(spec)

    def _damaged_building(self, cell: Cell) -> Building:
        kingdom = self._kingdom
        require_inside(kingdom.grid, cell)
        building = kingdom.at.get(cell)
        if not isinstance(building, Building) or building.side != "player":
            raise Refusal("no_building_there", cell=cell)
        if building.hp == building.stats.max_hp:
            raise Refusal("building_whole", building=kingdom.noun(building))
        return building

    def _refund_at(self, cell: Cell) -> int:
        """The refund for withdrawing. It is partial, so that steering adventurers has a cost."""
        sums = [bounty.gold for bounty in self._kingdom.bounties if bounty.at == cell]
        if not sums:
            raise Refusal("no_bounty_there", cell=cell)
        return sum(sums) * self._kingdom.rules.refund_percent // 100

    def _check_purchase(self, goods: GoodsSpec) -> int:
        noun = GOODS.noun(goods.id)
        if not self.seller(goods):
            if not goods.shop:
                raise Refusal("not_on_sale", goods=noun)
            if not self._kingdom.built(goods.shop):
                raise Refusal("no_shop", goods=noun, shop=BUILDINGS.noun(goods.shop))
        if not any(deed.possible(self._kingdom) for deed in goods.deeds):
            raise Refusal("useless_goods", goods=noun)
        return self.goods_price(goods)

    def _check_bounty(self, offer: OfferBounty) -> int:
        kingdom, limit = self._kingdom, self._kingdom.rules.most_bounties
        require_inside(kingdom.grid, offer.cell)
        if offer.gold < 1:
            raise Refusal("bad_number", typed=offer.gold, least=1)
        if offer.bounty == "kill" and not self.target_at(offer.cell):
            raise Refusal("no_quarry", cell=offer.cell)
        if len(kingdom.bounties) >= limit and not self._existing_bounty(offer):
            raise Refusal("too_many_bounties", limit=limit)
        return offer.gold
