"""The shop and the inventory."""

import pytest

from tests.support.menus import TO_BATTLE, TO_SHOP, run

TWO_HEROES = f"{TO_SHOP}; buy knight; buy archer"
TO_INVENTORY = "back; inventory"


def profile(text, *options):
    return run(text, *options).state["profile"]


def test_the_500_gold_comes_once_on_the_first_start():
    assert profile("Ana; shop; back")["gold"] == 0
    assert profile(f"{TO_SHOP}; back; start; back; start")["gold"] == 500
    again = run(f"{TO_BATTLE}; abandon; yes; start")
    assert (again.prompts[-1], again.state["profile"]["gold"]) == ("shop", 100)


@pytest.mark.parametrize(
    ("order", "price"),
    [
        ("buy mage", 200),
        ("buy giant", 200),
        ("buy dragon", 200),
        ("buy seed", 50),
        ("buy elixir", 25),
        ("buy cape", 75),
        ("upgrade knight health", 80),
        ("upgrade knight damage", 125),
        ("upgrade knight mobility", 500),
    ],
)
def test_prices(rich, order, price):
    assert profile(f"{TWO_HEROES}; {order}", *rich)["gold"] == 4600 - price


@pytest.mark.parametrize(
    ("before", "order", "code"),
    [
        ("buy cape", "buy seed", "gold_reserved"),
        ("buy knight", "upgrade knight damage", "gold_reserved"),
        ("buy knight", "upgrade knight mobility", "not_enough_gold"),
        ("buy knight", "mejorar movilidad", "not_enough_gold"),
        ("buy knight", "buy knight", "already_owned"),
        ("buy knight", "upgrade mage health", "not_owned"),
        ("buy knight", "continue", "need_two_heroes"),
        ("buy seed", "upgrade", "no_heroes"),
        ("buy seed", "buy ogre", "unknown_word"),
        ("buy seed", "buy elixir 2", "extra_words"),
        ("buy knight; buy mage", "buy archer", "not_enough_gold"),
    ],
)
def test_a_refused_deal_costs_nothing(before, order, code):
    result = run(f"{TO_SHOP}; {before}; {order}")
    assert (result.errors, result.prompts[-1]) == ([code], "shop")
    assert result.state["profile"] == profile(f"{TO_SHOP}; {before}")


def test_gold_may_be_spent_down_to_the_price_of_the_missing_heroes():
    result = run(f"{TO_SHOP}; buy cape; buy elixir; buy mage; buy giant; continue")
    assert (result.errors, result.state["profile"]["gold"]) == ([], 0)


def test_the_bag_holds_ten_items(rich):
    result = run(TWO_HEROES + "; buy elixir" * 11, *rich)
    assert (result.errors, result.state["profile"]["items"]) == (["bag_full"], ["elixir"] * 10)


def test_upgrades_repeat_and_go_into_battle(rich):
    upgrades = "upgrade archer health; " * 3 + "upgrade archer damage; upgrade archer mobility"
    state = run(f"{TWO_HEROES}; {upgrades}; continue; archer; knight; 1; 1; D4", *rich).state
    knight, archer = state["profile"]["heroes"]
    assert (archer["max_hp"], archer["damage"], archer["move"]) == (300, 110, 4)
    assert (knight["max_hp"], knight["damage"], knight["move"]) == (300, 45, 1)
    assert state["game"]["units"][0]["hp"] == 300


def test_everything_can_be_bought_by_numbers():
    result = run("Ana; 1; 1; 2; 9; 2; 13; 5; 12")
    assert result.prompts[-5:] == ["shop.hero", "shop", "shop.info", "shop", "heroes.main"]
    assert [hero["max_hp"] for hero in result.state["profile"]["heroes"]] == [300, 200]


def test_numbers_never_shift_as_things_are_bought():
    assert profile(f"{TO_SHOP}; 1; 2; 7; 7") == profile(f"{TWO_HEROES}; buy elixir; buy elixir")


@pytest.mark.parametrize(
    ("thing", "figure"), [("dragon", "250"), ("elixir", "50"), ("damage", "+10")]
)
def test_details_give_the_figures(thing, figure):
    events = run(f"{TO_SHOP}; info {thing}").of_type("event")
    (told,) = (event for event in events if event["kind"] == "info")
    assert figure in told["text"]


@pytest.mark.parametrize(("item", "loss"), [("seed", 25), ("elixir", 13), ("cape", 38)])
def test_items_sell_for_half_rounded_down(item, loss):
    sold = profile(f"{TWO_HEROES}; buy {item}; {TO_INVENTORY}; sell {item}")
    assert (sold["gold"], sold["items"]) == (100 - loss, [])


@pytest.mark.parametrize(
    ("order", "code"),
    [("sell knight", "heroes_not_sold"), ("sell cape", "not_owned"), ("info mage", "not_owned")],
)
def test_only_owned_items_are_sold(order, code):
    result = run(f"{TWO_HEROES}; buy seed; {TO_INVENTORY}; {order}")
    assert (result.errors, result.state["profile"]["gold"]) == ([code], 50)


def test_an_item_cannot_be_sold_while_an_unfinished_battle_holds_it():
    battle = f"{TWO_HEROES}; buy seed; continue; knight; archer; meadow; easy; D4"
    result = run(f"{battle}; menu; main-menu; inventory; sell seed")
    assert result.errors == ["item_in_battle"]
