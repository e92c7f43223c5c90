"""Falling, placing the partner, and the ends of a match."""

import pytest

from tests.modes.battle.drawing import AsciiBattle, rows


def just_fallen(reserve="A"):
    picture = """
        oKo.
        &~^.
    """
    return AsciiBattle(picture, hp={"K": 50}, reserve=reserve, items=["seed"]).play("wait")


def test_when_a_hero_falls_the_turn_ends_at_once():
    battle = just_fallen()
    assert battle.kinds == ["wait", "hit", "fall"]
    assert battle.picture == rows("o.o. &~^.")
    assert battle["reserve"] == {"kind": "archer", "hp": 150, "max_hp": 150}


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("place B1", "same_cell"),
        ("place A1", "occupied"),
        ("place A2", "blocked"),
        ("place B2", "blocked"),
        ("place E1", "off_board"),
        ("wait", "place_first"),
        ("use seed", "place_first"),
    ],
)
def test_the_partner_needs_another_free_cell_that_it_may_stand_on(command, code):
    assert just_fallen().refusal(command) == code


def test_a_flyer_may_be_placed_on_trees_and_water():
    cells = ["D1", "A2", "B2", "C2", "D2"]
    assert just_fallen("M").game.options() == [f"place {cell}" for cell in cells]


def test_placing_is_followed_by_the_players_next_turn():
    battle = just_fallen().play("place C2")
    assert (battle.kinds, battle["turn"], battle.hp("A")) == (["place"], 2, 150)
    assert battle["reserve"] == {"kind": "knight", "hp": 0, "max_hp": 300}
    assert battle.refusal("place D1") == "nobody_to_place"


def test_with_both_fallen_a_seed_is_too_late_and_nothing_is_paid():
    battle = AsciiBattle("Ko.", hp={"K": 1, "A": 0}, reserve="A", items=["seed"], gold=7).play(
        "wait"
    )
    profile = battle.game.state["profile"]
    assert (battle["outcome"], profile["gold"], profile["items"]) == ("lost", 7, ["seed"])


def test_a_partner_with_nowhere_to_stand_loses_the_match():
    assert AsciiBattle("~Ko", hp={"K": 1}, reserve="A").play("wait")["outcome"] == "lost"


@pytest.mark.parametrize("picture", ["oK.", "oKo ooo"])
def test_a_win_pays_250_however_many_enemies(picture):
    battle = AsciiBattle(picture, hp={"o": 1}, gold=7).play("attack")
    assert (battle["outcome"], battle.game.state["profile"]["gold"]) == ("won", 257)
    assert battle.refusal("wait") == "game_over"


def test_abandoning_pays_nothing_and_only_used_items_are_gone():
    battle = AsciiBattle("K..o", items=["cape", "elixir"]).play("use cape right", "abandon")
    profile = battle.game.state["profile"]
    assert (battle["outcome"], profile["gold"], profile["items"]) == ("abandoned", 0, ["elixir"])
