"""A merchant's prices."""

from mesnada.engine.combat.damage import percent_of
from mesnada.engine.combat.gear import GEAR
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.modes.expedition import offers
from mesnada.modes.expedition.choices import Market
from mesnada.modes.expedition.offers import Lot
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.state import Journey


def stall(journey: Journey, stop: Stop, market: Market) -> list[Lot]:
    """Everything on show, sold or not, so that menu numbers never shift."""
    catalog = journey.catalog
    lots = offers.market(catalog, stop)
    if stop.kind != "merchant":
        return lots
    heroes = offers.strangers(catalog, stop)
    free = [hero for hero in heroes if hero in market.sold or not journey.band.has(hero)]
    return lots + [Lot(hero) for hero in free[:1]]


def price(journey: Journey, lot: Lot) -> int:
    unit = percent_of(_list_price(journey, lot.ware), journey.tier.prices)
    for spell in journey.spells():
        unit = percent_of(unit, spell.prices)
    return unit * lot.count


def resale(journey: Journey, ware: str) -> int:
    """For one. It is a share of the lower price, so that no round trip can gain gold."""
    return min(_list_price(journey, ware), price(journey, Lot(ware))) * journey.rules.resale // 100


def _list_price(journey: Journey, ware: str) -> int:
    catalog, rules = journey.catalog, journey.rules
    if ware in catalog[ITEMS]:
        return rules.item_prices.get(ware, catalog[ITEMS][ware].price)
    if ware in catalog[GEAR]:
        return next((grade for grade in rules.grades if ware in grade.gear), rules.grade(0)).price
    return rules.hero_price if ware in catalog[HEROES] else rules.material_price
