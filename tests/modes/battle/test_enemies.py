"""How each enemy strikes and hunts."""

import pytest

from tests.modes.battle.drawing import AsciiBattle, rows


@pytest.mark.parametrize(
    ("picture", "damage"),
    [
        ("Go", 50),
        ("G. .o", 50),
        ("Gg", 100),
        ("G&g", 100),
        ("G~g", 100),
        ("G..~~^.......w", 45),
        ("G. .c", 45),
        ("G.f", 30),
        ("G&&f", 30),
        ("G.o", 0),
        ("G.c", 0),
        ("G..g", 0),
        ("G. .g", 0),
        ("G.&.w", 0),
        ("G...f", 0),
        ("G. .f", 0),
    ],
)
def test_an_enemy_that_can_strike_the_hero_does_and_stays_put(picture, damage):
    battle = AsciiBattle(picture).play("wait")
    assert battle.hp("G") == 350 - damage
    assert not damage or battle.picture == rows(picture)
    assert battle["trees"] == {}


def test_the_cerberus_strikes_the_trees_round_it_too():
    battle = AsciiBattle("""
        K&.
        .co
        &.&
    """).play("wait")
    assert battle.struck_by("c") == {"A1", "B1", "A3", "C3"}


def test_attacks_pass_through_other_enemies():
    battle = AsciiBattle("G~fcw").play("wait")
    assert battle.struck_by("w") == {"A1"}
    assert (battle.hp("f"), battle.hp("c")) == (250, 400)


@pytest.mark.parametrize("enemy", "ogwc")
@pytest.mark.parametrize("ground", "&~")
def test_a_flying_hero_can_be_hit_over_anything(enemy, ground):
    battle = AsciiBattle(f"D{enemy}", over={"D": ground}).play("wait")
    assert (battle.kinds, battle["trees"]) == (["wait", "hit"], {})


@pytest.mark.parametrize("picture", ["Gf", "fG", "G f", "f G"])
def test_a_flower_eats_a_hero_on_her_four_sides_with_no_roll(picture):
    battle = AsciiBattle(picture, dice="miss").play("wait")
    assert battle.kinds == ["wait", "devour", "fall", "outcome"]


def test_a_flower_killed_first_eats_nobody():
    assert AsciiBattle("Kf", hp={"f": 45}).play("attack")["outcome"] == "won"


def test_enemies_act_in_order_and_every_deed_is_reported():
    battle = AsciiBattle("oK...c....f", dice="miss").play("wait")
    assert battle.kinds == ["wait", "miss", "move", "wait"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("K....o", "K...o."),
        ("K....c", "K...c."),
        ("K......g", "K...g..."),
        ("K..~~.g", "K..g~.."),
        ("K....f", "K....f"),
        ("K.^o", "K.o."),
        ("K.... ..... ..... ....w", "K...w ..... ..... ....."),
    ],
)
def test_an_enemy_out_of_reach_moves_by_its_own_gait(before, after):
    assert AsciiBattle(before).play("wait").picture == rows(after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("K... .... .... ...o", "K... .... ...o ...."),
        ("o... .... .... ...K", ".... o... .... ...K"),
        (".K... ..... ~~o~~", ".K... ..o.. ~~.~~"),
        ("..K.. ..... .~~~. ..o..", "..K.. ..... .~~~. .o..."),
    ],
)
def test_ties_go_up_down_left_right(before, after):
    assert AsciiBattle(before).play("wait").picture == rows(after)


def test_a_walker_goes_the_long_way_round_water():
    battle = AsciiBattle("""
        K.~o.
        ..~~.
        .....
    """)
    assert battle.play("wait").picture == rows("""
        K.~.o
        ..~~.
        .....
    """)
    assert battle.play(*["wait"] * 7).kinds == ["wait", "hit"]


@pytest.mark.parametrize("walker", "oc")
def test_a_walker_cuts_through_a_tree_when_that_is_quicker(walker):
    battle = AsciiBattle(f"""
        K..&{walker}
        ~.~~.
        ~.~~.
        ~....
    """)
    assert battle.play("wait").struck_by(walker) == {"D1"}
    assert battle.play("wait", "wait").picture[0] == f"K..{walker}."


def test_a_walker_steps_round_a_tree_when_that_is_quicker():
    battle = AsciiBattle("""
        K..&o
        .....
    """)
    assert battle.play("wait").picture == rows("""
        K..&.
        ....o
    """)


def test_the_witch_flies_to_a_clear_line():
    battle = AsciiBattle("""
        K.&.w
        ~~~~~
        .....
    """)
    assert battle.play("wait", "wait").struck_by("w") == {"A1"}


def test_with_no_way_there_it_comes_as_near_as_it_can_and_stays():
    battle = AsciiBattle("K~~...o")
    assert battle.play(*["wait"] * 3).picture == ["K~~o..."]
    assert battle.play("wait").kinds == ["wait", "wait"]


@pytest.mark.parametrize("flyer", "gw")
def test_flying_enemies_never_stop_over_open_water(flyer):
    battle = AsciiBattle(
        f"""
        ~~~~~~M
        ~~~~~~~
        ~~~~~~~
        {flyer}~~~~~~
        """,
        over={"M": "~"},
    )
    stops = {battle.play("wait")["units"][1]["at"] for _ in range(4)}
    assert stops <= {"A3", "B4"}
