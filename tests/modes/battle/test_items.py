"""The seed, the elixir and the cape."""

import pytest

from mesnada.core.grid import AROUND, Cell
from tests.modes.battle.drawing import AsciiBattle


@pytest.mark.parametrize(("before", "after"), [(100, 150), (280, 300)])
def test_the_elixir_heals_the_active_hero_up_to_its_maximum(before, after):
    battle = AsciiBattle("K..o", hp={"K": before, "A": 10}, reserve="A", items=["elixir"])
    battle.play("use elixir")
    assert (battle.hp("K"), battle["reserve"]["hp"]) == (after, 10)


def test_the_seed_restores_the_fallen_partner_to_full_health():
    battle = AsciiBattle("K..o", hp={"A": 0}, reserve="A", items=["seed"]).play("use seed")
    assert (battle["reserve"]["hp"], battle.picture) == (150, ["K..o"])


@pytest.mark.parametrize("way", AROUND)
def test_the_cape_moves_to_any_of_the_eight_neighbours(way):
    battle = AsciiBattle("... .K. ...", items=["cape"]).play(f"use cape {way}")
    assert battle["units"][0]["at"] == str(Cell(1, 1).step(way))


def test_the_cape_takes_a_flyer_over_water():
    assert AsciiBattle("M~", items=["cape"]).play("use cape right").picture == [".M"]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("use elixir", "full_health"),
        ("use seed", "nobody_fallen"),
        ("use cape right", "blocked"),
        ("use cape down", "blocked"),
        ("use cape down-right", "occupied"),
        ("use cape up-left", "edge"),
    ],
)
def test_an_item_that_would_do_nothing_is_refused_and_kept(command, code):
    battle = AsciiBattle("K& ~o", reserve="A", items=["seed", "elixir", "cape"])
    assert battle.refusal(command) == code


def test_only_what_is_in_the_bag_can_be_used():
    assert AsciiBattle("K..o", hp={"K": 1}, items=["seed"]).refusal("use elixir") == "not_in_bag"


def test_one_item_a_turn_and_it_does_not_end_the_turn():
    battle = AsciiBattle("K...o", hp={"K": 1}, items=["elixir", "cape", "elixir"]).play(
        "use elixir"
    )
    assert (battle["turn"], battle.picture) == (1, ["K...o"])
    assert battle.refusal("use cape right") == "one_item_a_turn"
    battle.play("wait", "use elixir")
    assert battle.game.state["profile"]["items"] == ["cape"]
