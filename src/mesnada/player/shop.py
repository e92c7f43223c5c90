"""Buying, upgrading and selling. Each `check_` raises the refusal that its deal would meet."""

from collections.abc import Sequence

from mesnada.core.errors import Refusal
from mesnada.core.limits import LARGEST_FIGURE
from mesnada.modes.battle.specs import HEROES, ITEMS, HeroSpec, ItemSpec, UpgradeSpec, rules_of
from mesnada.player.profile import Hero, Profile, most_times

HEROES_NEEDED = 2


def check_buy(profile: Profile, ware: HeroSpec | ItemSpec) -> None:
    if isinstance(ware, ItemSpec):
        if profile.items.full:
            raise Refusal("bag_full", slots=profile.items.size)
        _check_payment(profile, ware.price)
        return
    if profile.hero(ware.id):
        raise Refusal("already_owned", hero=HEROES.noun(ware.id))
    if profile.heroes.full:
        raise Refusal("warband_full", slots=profile.heroes.size)
    _check_payment(profile, ware.price, joining=ware.id)


def buy(profile: Profile, ware: HeroSpec | ItemSpec) -> None:
    check_buy(profile, ware)
    profile.gold -= ware.price
    if isinstance(ware, ItemSpec):
        profile.items.put(ware.id)
    else:
        profile.heroes.put(Hero(ware.id))


def check_owns_heroes(profile: Profile) -> None:
    if not profile.heroes:
        raise Refusal("no_heroes")


def check_upgrade(profile: Profile, bought: UpgradeSpec) -> None:
    check_owns_heroes(profile)
    _check_payment(profile, bought.price)


def upgrade(profile: Profile, kind: str, bought: UpgradeSpec) -> None:
    hero = profile.owned_hero(kind)
    check_upgrade(profile, bought)
    if hero.upgrades.get(bought.id, 0) >= most_times(bought):
        raise Refusal("fully_upgraded", hero=HEROES.noun(kind), limit=LARGEST_FIGURE)
    profile.gold -= bought.price
    hero.upgrades[bought.id] = hero.upgrades.get(bought.id, 0) + 1


def resale_price(profile: Profile, item: ItemSpec) -> int:
    return item.price * rules_of(profile.catalog).resale_percent // 100


def check_sell(profile: Profile, item: ItemSpec, lent: Sequence[str]) -> None:
    """`lent` is the bag of an unfinished battle: those items may yet be used there."""
    if item.id not in profile.items:
        raise Refusal("not_owned", thing=ITEMS.noun(item.id))
    if profile.items.count(item.id) <= lent.count(item.id):
        raise Refusal("item_in_battle", item=ITEMS.noun(item.id))


def sell(profile: Profile, item: ItemSpec, lent: Sequence[str]) -> None:
    check_sell(profile, item, lent)
    profile.items.take(item.id)
    profile.gold += resale_price(profile, item)


def check_ready(profile: Profile) -> None:
    if len(profile.heroes) < HEROES_NEEDED:
        raise Refusal("need_two_heroes", missing=HEROES_NEEDED - len(profile.heroes))


def _check_payment(profile: Profile, price: int, joining: str | None = None) -> None:
    """Without two heroes there is no battle, and so no more gold: their price is held back."""
    if price > profile.gold:
        raise Refusal("not_enough_gold", price=price, gold=profile.gold)
    owned = {hero.kind for hero in profile.heroes} | ({joining} if joining else set())
    missing = max(0, HEROES_NEEDED - len(owned))
    prices = sorted(hero.price for hero in profile.catalog[HEROES].values() if hero.id not in owned)
    if profile.gold - price < (held := sum(prices[:missing])):
        raise Refusal("gold_reserved", held=held, missing=missing)
