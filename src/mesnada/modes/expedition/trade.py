"""What a merchant sells, and at what prices."""

from mesnada.engine.combat.damage import percent_of
from mesnada.engine.combat.gear import GEAR
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.modes.expedition import offers
from mesnada.modes.expedition.choices import ShopChoice
from mesnada.modes.expedition.offers import Stack
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.state import Journey
from mesnada.modes.floor.specs.heroes import SUPPLIES
from mesnada.modes.floor.specs.perks import RELICS


def stall(journey: Journey, stop: Stop, market: ShopChoice) -> list[Stack]:
    """Everything for sale, including what is sold out, so that menu numbers never shift."""
    catalog = journey.catalog
    stacks = offers.market(catalog, stop)
    if stop.kind != "merchant":
        return stacks
    heroes = offers.recruits(catalog, stop)
    free = [hero for hero in heroes if hero in market.sold or not journey.band.has(hero)]
    return stacks + [Stack(hero) for hero in free[:1]]


def price(journey: Journey, stack: Stack) -> int:
    unit = percent_of(_list_price(journey, stack.ware), journey.tier.prices)
    for lasting in journey.lasting_effects():
        unit = percent_of(unit, lasting.prices)
    return unit * stack.count


def resale_price(journey: Journey, ware: str) -> int:
    """What a merchant pays for one. It uses the lower price, so reselling never makes a profit."""
    lower = min(_list_price(journey, ware), price(journey, Stack(ware)))
    return lower * journey.rules.resale // 100


def _list_price(journey: Journey, ware: str) -> int:
    catalog, rules = journey.catalog, journey.rules
    if ware in catalog[ITEMS]:
        return rules.item_prices.get(ware, catalog[ITEMS][ware].price)
    if ware in catalog[GEAR]:
        return next((grade for grade in rules.grades if ware in grade.gear), rules.grade(0)).price
    prices = {SUPPLIES: rules.supply_price, RELICS: rules.relic_price, HEROES: rules.hero_price}
    return next((n for kind, n in prices.items() if ware in catalog[kind]), rules.material_price)
