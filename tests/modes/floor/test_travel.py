"""`explore` and `travel`: where they go, and why they stop."""

import pytest

from mesnada.modes.floor.actors import Find
from tests.modes.floor.drawing import RULES, Drawn, cell, draw, generated

FAR = "." * (RULES.sight + 2)


@pytest.mark.parametrize(
    ("picture", "keys", "reason", "turns"),
    [
        (f"K{FAR}z...", {}, "monster", 3),
        (f"K{FAR}>...", {}, "exit", 3),
        (f"K{FAR}", {}, "explored", 2),
        (f"K{FAR}....", {"dusk": 2}, "dusk", 2),
    ],
)
def test_explore_stops_at_anything_new_and_says_why(picture, keys, reason, turns):
    game = draw(picture, **keys).play("explore")
    assert (game.stop, game.state["turn"] - 1) == (reason, turns)


def test_explore_stops_while_there_is_still_time_to_get_back_to_the_exit():
    game = draw(">K" + "." * 60, dusk=40).play("explore")
    assert game.stop == "late"
    assert 0 < game.play("travel A1").state["dusk"] <= 10


def test_travel_runs_on_from_a_hunter_far_behind_and_stops_for_one_that_is_near():
    assert draw("o.....K.....").play("wait", "travel L1").stop == "arrived"
    assert draw("o...K.......").play("wait", "travel L1").stop == "monster"


def test_a_new_find_stops_travel_but_not_explore_and_the_prize_stops_both():
    finds = [{"at": f"{chr(68 + RULES.sight)}1", "gold": 1}]
    assert draw(f"K{FAR}....", finds=finds).play("travel G1").stop == "find"
    game = draw(f"K{FAR}....", finds=finds).play("explore")
    assert (game.stop, game.state["gold"]) == ("explored", 1)
    game = draw(f"K{FAR}....")
    game.world.finds[cell(finds[0]["at"])] = Find(gold=1, prize=True)
    assert game.play("explore").stop == "prize"


def test_a_monster_that_cannot_get_at_the_hero_does_not_hold_up_explore():
    assert draw(f"o.:.K{FAR}").play("explore").stop == "explored"
    assert draw(f"o...K{FAR}").refusal("explore") == "monster_in_sight"


def test_a_wound_stops_a_walk():
    game = draw("K...")
    game.unit("knight").burning = 1
    assert (game.play("travel D1").stop, game.picture) == ("harm", ".K..")


def test_a_walk_stops_when_its_way_closes():
    game = draw('K...". ####"# ####"# ####*#').play("travel E1")
    assert (game.stop, game.lost("knight")) == ("no_way", 0)


def test_travel_arrives_and_can_be_limited_to_some_turns():
    game = draw("K....").play("travel E1 2")
    assert (game.picture, game.told("stop")) == ("..K..", [])
    assert (game.play("travel E1").stop, game.picture) == ("arrived", "....K")


def test_a_long_walk_does_not_stop_without_a_reason():
    rows = ["K" + "." * 79, "#" * 79 + ".", "." * 80, "." + "#" * 79, "." * 80]
    game = draw(" ".join(rows), dusk=999).play("explore")
    assert (game.stop, game.state["turn"] > 220) == ("explored", True)


@pytest.mark.parametrize(
    ("picture", "command", "code"),
    [
        (f"o.K{FAR}", "explore", "monster_in_sight"),
        ("K..", "explore", "nothing_to_explore"),
        ("K..", "travel A1", "already_there"),
        ("K..", "travel D1", "off_board"),
        ("K#.", "travel C1", "no_known_way"),
        (f"K{FAR}", f"travel {chr(66 + RULES.sight)}1", "no_known_way"),
        ("K^.", "travel C1", "no_known_way"),
        ("K~.", "travel C1", "no_known_way"),
        ("K... ##f#", "travel D1", "no_known_way"),
    ],
)
def test_a_walk_with_no_safe_known_way_is_refused(picture, command, code):
    assert draw(picture).refusal(command) == code


@pytest.mark.parametrize("harm", "^*{")
def test_travel_goes_round_harm_and_springs(harm):
    game = draw(f"K{harm}. ...", units={"K": {"hp": 9}}).play("travel C1")
    assert (game.stop, game.unit("knight").hp) == ("arrived", 9)


def test_travel_crosses_a_spring_when_there_is_no_other_way():
    assert draw("K{.").play("travel C1").picture == ".{K"


def test_travel_keeps_off_oil_that_is_about_to_catch():
    assert draw("K%. #%# #%*").refusal("travel C1") == "no_known_way"


def test_travel_allows_for_sliding():
    assert draw("K___. ...._").play("travel C1").picture == "._K_. ...._"
    assert draw("K___.").refusal("travel C1") == "no_known_way"
    assert draw("K__^ ....").play("travel C2").lost("knight") == 0


def test_with_a_monster_after_the_hero_travel_takes_one_step():
    game = draw("o..K...").play("travel G1")
    assert (game.stop, game.picture) == ("monster", ".o..K..")


@pytest.mark.parametrize("lock", [0, 4])
def test_travel_switches_at_the_water_and_waits_for_the_lock(lock):
    game = draw("K.~~.", "mage", lock=lock).play("travel E1")
    assert (game.stop, game.picture) == ("arrived", "..~~M")
    assert game.told("switch")[0]["unit"]["at"] == "B1"


def test_travel_walks_round_water_rather_than_switch():
    assert draw("K~. ...", "mage").play("travel C1").picture == ".~K ..."


def test_travel_does_not_switch_with_a_monster_after_the_hero():
    assert draw("o..K~.", "mage").refusal("travel F1") == "no_known_way"


def test_explore_fetches_what_it_has_seen():
    game = draw("K...", finds=[{"at": "D1", "gold": 3}]).play("explore")
    assert (game.stop, game.state["gold"]) == ("explored", 3)


def test_explore_remembers_a_flower_that_blocks_the_way():
    game = draw('."Kz.' + FAR, units={"z": {"kind": "flower"}})
    game.play("move left", "move left")
    assert (game.shown("flower"), game.refusal("explore")) == (None, "nothing_to_explore")


@pytest.mark.parametrize("seed", range(2))
def test_exploring_an_empty_floor_finds_the_exit_unhurt(seed):
    game = Drawn(generated(seed, dusk=9999), [])
    for monster in list(game.world.monsters):
        game.world.board.remove(monster)
    game.play("wait")
    while "explore" in map(str, game.floor.options()):
        game.play("explore")
    while game.world.hero.at != game.floor.exit:
        game.play(f"travel {game.floor.exit}")
    assert (game.play("leave").floor.outcome, game.lost("knight")) == ("won", 0)
