"""Buying, upgrading and selling. Each `check_` function raises the `Refusal` that a deal would."""

from collections.abc import Sequence

from mesnada.core.errors import Refusal
from mesnada.core.limits import LARGEST_FIGURE
from mesnada.modes.battle.specs import HEROES, ITEMS, HeroSpec, ItemSpec, UpgradeSpec, rules_of
from mesnada.player.profile import Hero, Profile, max_purchases

HEROES_NEEDED = 2


def check_buy(profile: Profile, product: HeroSpec | ItemSpec) -> None:
    if isinstance(product, ItemSpec):
        if profile.items.full:
            raise Refusal("bag_full", slots=profile.items.size)
        _check_payment(profile, product.price)
        return
    if profile.hero(product.id):
        raise Refusal("already_owned", hero=HEROES.noun(product.id))
    if profile.heroes.full:
        raise Refusal("warband_full", slots=profile.heroes.size)
    _check_payment(profile, product.price, new_hero=product.id)


def buy(profile: Profile, product: HeroSpec | ItemSpec) -> None:
    check_buy(profile, product)
    profile.gold -= product.price
    if isinstance(product, ItemSpec):
        profile.items.put(product.id)
    else:
        profile.heroes.put(Hero(product.id))


def check_owns_heroes(profile: Profile) -> None:
    if not profile.heroes:
        raise Refusal("no_heroes")


def check_upgrade(profile: Profile, spec: UpgradeSpec) -> None:
    check_owns_heroes(profile)
    _check_payment(profile, spec.price)


def upgrade(profile: Profile, kind: str, spec: UpgradeSpec) -> None:
    hero = profile.owned_hero(kind)
    check_upgrade(profile, spec)
    if hero.upgrades.get(spec.id, 0) >= max_purchases(spec):
        raise Refusal("fully_upgraded", hero=HEROES.noun(kind), limit=LARGEST_FIGURE)
    profile.gold -= spec.price
    hero.upgrades[spec.id] = hero.upgrades.get(spec.id, 0) + 1


def resale_price(profile: Profile, item: ItemSpec) -> int:
    return item.price * rules_of(profile.catalog).resale_percent // 100


def check_sell(profile: Profile, item: ItemSpec, in_battle: Sequence[str]) -> None:
    """Items that an unfinished battle has borrowed (`in_battle`) cannot be sold."""
    if item.id not in profile.items:
        raise Refusal("not_owned", thing=ITEMS.noun(item.id))
    if profile.items.count(item.id) <= in_battle.count(item.id):
        raise Refusal("item_in_battle", item=ITEMS.noun(item.id))


def sell(profile: Profile, item: ItemSpec, in_battle: Sequence[str]) -> None:
    check_sell(profile, item, in_battle)
    profile.items.take(item.id)
    profile.gold += resale_price(profile, item)


def check_ready(profile: Profile) -> None:
    if len(profile.heroes) < HEROES_NEEDED:
        raise Refusal("need_two_heroes", missing=HEROES_NEEDED - len(profile.heroes))


def _check_payment(profile: Profile, price: int, new_hero: str | None = None) -> None:
    """Refuse a price that is too high, or that leaves too little gold for two heroes.

    A battle needs two heroes, and without battles the player could never earn more.
    """
    if price > profile.gold:
        raise Refusal("not_enough_gold", price=price, gold=profile.gold)
    owned = {hero.kind for hero in profile.heroes} | ({new_hero} if new_hero else set())
    missing = max(0, HEROES_NEEDED - len(owned))
    prices = sorted(hero.price for hero in profile.catalog[HEROES].values() if hero.id not in owned)
    if profile.gold - price < (held := sum(prices[:missing])):
        raise Refusal("gold_reserved", held=held, missing=missing)
