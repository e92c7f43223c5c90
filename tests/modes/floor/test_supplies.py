"""Things to throw or drink, skills, and finds."""

import pytest

from mesnada.modes.floor.specs.heroes import FEATS, SUPPLIES
from tests.modes.floor.drawing import CATALOG, HP, RULES, attack_of, draw

SUPPLY, FEAT = CATALOG[SUPPLIES], CATALOG[FEATS]


def skilled(picture, skill, hp=HP, **keys):
    return draw(picture, units={"K": {"skills": [skill], "hp": hp}}, **keys)


def test_one_item_a_turn_is_free():
    game = draw("K", items=["elixir"] * 2, units={"K": {"hp": 1}}).play("use elixir")
    assert game.unit("knight").hp == 1 + SUPPLY["elixir"].action.effects[0].amount
    assert (game.state["turn"], game.refusal("use elixir")) == (1, "one_item_a_turn")
    assert game.play("wait", "use elixir").state["items"] == []


@pytest.mark.parametrize("order", [("use flask D1", "switch"), ("switch", "use flask D1")])
def test_an_item_and_a_switch_go_in_either_order(order):
    game = draw("K....", "archer", items=["flask"]).play(*order)
    assert (game.picture, game.state["turn"]) == ("A.***", 1)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("use smoke B1", "not_in_bag"),
        ("use elixir", "full_health"),
        ("use seed", "nobody_fallen"),
        ("use flask", "incomplete"),
        ("use flask Z9", "off_board"),
        ("use flask C1", "bad_aim"),
        ("use flask D1", "bad_aim"),
        ("use cape B1", "bad_aim"),
        ("skill heal", "no_such_skill"),
    ],
)
def test_a_use_that_would_be_wasted_is_refused(command, code):
    game = draw("K~#.", "archer", items=["elixir", "seed", "flask", "cape"])
    assert game.refusal(command) == code


def test_a_seed_raises_the_fallen_partner():
    game = draw("K", {"kind": "mage", "hp": 0}, items=["seed"]).play("use seed", "switch")
    assert game.picture == "M"


def test_a_cape_leaps_out_of_a_blow_and_keeps_the_action():
    game = draw("oK. ...", items=["cape"]).play("wait", "use cape C2", "wait")
    assert (game.picture, game.lost("knight")) == ("o.. ..K", 0)


def test_a_cape_never_strands_a_walker():
    assert draw("K~ ~.", items=["cape"]).refusal("use cape B2") == "bad_aim"


def test_smoke_hides_and_stops_announcements_until_it_thins():
    game = draw("K.~~~r", items=["smoke"]).play("use smoke C1", "wait")
    assert (game.shown("bandit"), game.told("announce")) == (None, [])
    assert game.play(*["wait"] * (RULES.smoke_turns - 1)).shown("bandit")


def test_smoke_does_not_hide_or_stop_a_blow_already_announced():
    game = draw("K.~~~r", items=["smoke"]).play("wait", "use smoke C1")
    assert game.state["forecast"]["stay"] == attack_of("bandit", "shot").damage
    assert game.play("wait").lost("knight") == attack_of("bandit", "shot").damage


@pytest.mark.parametrize(("picture", "after"), [("K.o", "Ko."), ("K:o", "K:."), ("K.0", "K0.")])
def test_a_hook_pulls(picture, after):
    assert draw(picture, items=["hook"]).play("use hook C1").picture == after


def test_a_skill_takes_the_action_and_then_cools_down():
    game = skilled("K..z", "lightning").play("skill lightning D1")
    assert (game.state["turn"], game.refusal("skill lightning B1")) == (2, "skill_not_ready")
    game.play(*["wait"] * (FEAT["lightning"].cooldown - 2))
    assert game.refusal("skill lightning B1") == "skill_not_ready"
    assert game.play("wait", "skill lightning B1").told("skill")


def test_shallows_carry_lightning_to_all_who_stand_in_them():
    game = skilled("K,ogr", "lightning", on=dict.fromkeys("Kog", ",")).play("skill lightning B1")
    shock = FEAT["lightning"].action.effects[0].amount
    assert [game.lost(kind) for kind in ("knight", "ogre", "gargoyle", "bandit")] == [
        shock, shock, 0, 0,
    ]  # fmt: skip


def test_a_frost_arrow_cancels_a_blow():
    game = skilled("K..b", "frost_arrow").play("wait", "skill frost_arrow D1")
    assert (game.lost("knight"), game.shown("boar")["statuses"]) == (0, {"stunned": 1})


def test_a_molotov_burns_and_the_heal_skill_heals():
    assert skilled("K..f", "molotov").play("skill molotov D1").lost("flower") == RULES.fire_damage
    healed = skilled("K", "heal", hp=1).play("skill heal").unit("knight").hp
    assert healed == 1 + FEAT["heal"].action.effects[0].amount


def test_finds_are_picked_up_by_walking_and_an_item_stays_if_the_bag_is_full():
    finds = [{"at": "B1", "gold": 7, "item": "hook"}]
    game = draw("K.", finds=finds).play("move right")
    assert (game.state["gold"], game.state["items"], game.state["finds"]) == (7, ["hook"], [])
    game = draw("K.", finds=finds, items=["seed"] * RULES.bag_size).play("move right")
    assert game.state["gold"] == 7
    assert game.state["finds"] == [{"at": "B1", "gold": 0, "item": "hook", "prize": False}]
