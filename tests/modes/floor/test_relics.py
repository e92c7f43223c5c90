"""Each relic, on a drawn board. Most are played with and without it, to show what it changes."""

import pytest

from mesnada.modes.floor.specs.perks import RELICS
from tests.modes.floor.drawing import CATALOG, ROLE, RULES, asleep
from tests.modes.floor.perk_cases import (
    FRAIL,
    awake,
    case,
    lost,
    monsters,
    picture,
    play,
    state,
    status,
)

KNIGHT, ARCHER, GIANT = (ROLE[kind].damage for kind in ("knight", "archer", "giant"))
PUSH = RULES.push_damage


CASES = [
    case("ember_heart", "K.r", "archer", "switch, attack right", state("fire"), [], ["C1"]),
    case("tinderbox", "A.jr", None, "attack right", lost("bandit"), 0, 25, units={"j": FRAIL}),
    case("cinder_boots", "K..r ....", None, "wait, move down", state("fire"), [], ["A1"]),
    case("salamander_scale", "K.", None, "wait", lost("knight"), 25, 0, fire=["A1"]),
    case("bellows", "Kf", "dragon", "switch, wait, attack right", lost("flower"), 110, 146),
    case("leaking_lamp", "D.r.", None, "attack right", picture, "D.r.", "D%r%"),
    case("ram_horn", "Kr..", None, "attack", picture, "Kr..", "K.r.", units=asleep("r")),
    case("long_lever", "Kr...", "giant", "switch", picture, "G.r..", "G..r."),
    case("iron_spikes", "Kr#", "giant", "switch", lost("bandit"), PUSH, PUSH + GIANT),
    case("fishing_net", "Kr..", "giant", "switch", state("webs"), [], ["C1"]),
    case("matador_cape", "K.r..", "archer", "wait, switch, wait", picture, "A.r..", "A...r"),
    case("war_drum", "Kr..", None, "wait", picture, "Kr..", "K.r."),
    case("coiled_spring", "Kw....", None, "wait", picture, "Kw....", "K...w."),
    case("hourglass", "K.r", "archer", "wait, switch, wait", state("lock"), 1, 0),
    case(
        "twin_rings",
        "K.j",
        "archer",
        "switch, attack right",
        state("lock"),
        4,
        0,
        units={"j": FRAIL},
    ),
    case("parting_gift", "K.r", "archer", "switch", lost("bandit"), 0, ARCHER * 40 // 100),
    case("silver_mirror", "Ko", "archer", "wait, switch, wait", lost("archer"), 90, 0),
    case(
        "herald_baton", "K.r", "archer", "switch, attack right", lost("bandit"), 0, 112, dice="miss"
    ),
    case(
        "duelling_glove",
        "K.r",
        "archer",
        "wait, switch, wait",
        lost("bandit"),
        0,
        ARCHER * 60 // 100,
    ),
    case(
        "shared_cup",
        "K.r",
        {"kind": "archer", "hp": 100, "max_hp": 150},
        "wait, switch, wait",
        lost("archer"),
        50,
        40,
    ),
    case(
        "spinning_top",
        "Kr..",
        "giant",
        "switch, wait",
        lambda g: (g.picture, g.state["lock"]),
        ("G.r.", 4),
        ("Gr..", 0),
    ),
    case(
        "rain_stick",
        "K.r.",
        "archer",
        "switch, attack right",
        lost("bandit"),
        ARCHER,
        ARCHER * 3 // 2,
    ),
    case("copper_rod", "A.r", None, "wait, attack right", lost("bandit"), ARCHER, ARCHER + 30),
    case("winter_charm", "K.r", "archer", "wait, switch, wait", status("bandit"), [], ["stunned"]),
    case("weathervane", "K..r", None, "wait", lost("bandit"), 0, 35),
    case("bottled_cloud", "A.jr", None, "attack right", lost("bandit"), 0, 40, units={"j": FRAIL}),
    case("thunder_bell", "A.r", "knight", "wait, switch, wait", lost("bandit"), 0, 40),
    case(
        "kite",
        "K:",
        None,
        "wait",
        lambda g: "move right" in map(str, g.floor.options()),
        False,
        True,
    ),
    case("misericord", "Ko", None, "attack", monsters, 1, 0, units=asleep("o")),
    case("felt_slippers", "K..o", None, "wait", awake("ogre"), True, False, units=asleep("o")),
    case("poppy", "Ko", None, "attack, wait", awake("ogre"), True, False, dice="miss"),
    case("music_box", "K..o", None, "wait", awake("ogre"), True, False),
    case("squid_ink", "Kw", None, "wait", state("smoke"), [], ["B1"]),
    case("thieves_map", "K#>", None, "wait", state("exit"), None, "C1"),
    case("headsman_hood", "Ko", None, "attack", monsters, 1, 0, units={"o": {"hp": 2500}}),
    case("apple_of_discord", "K.fr", None, "wait, wait", status("bandit"), [], ["stunned"]),
    case(
        "powder_horn", "A..r", None, "attack right", state("fuses"), [], ["D1"], units={"r": FRAIL}
    ),
    case(
        "sapper_apron",
        "K..r ....",
        None,
        "wait, move down, wait",
        lambda g: (g.told("ground") != [], g.lost("knight")),
        (False, 0),
        (True, 0),
    ),
    case(
        "bandolier",
        "K..",
        None,
        "use flask C1",
        lambda g: any(c.verb() == "use" for c in g.floor.options()),
        False,
        True,
        items=["flask", "horn"],
    ),
    case(
        "alembic",
        "Ko",
        None,
        "use smoke A1, attack",
        lost("ogre"),
        KNIGHT,
        2 * KNIGHT,
        items=["smoke"],
    ),
    case("scavenger_sack", "K.fr", None, "wait, wait", state("items"), [], ["grenade"]),
    case("aqua_fortis", "KO", None, "attack", lost("ogre_king"), KNIGHT // 2, KNIGHT),
    case(
        "bloodstone",
        "Kj",
        None,
        "attack",
        lost("knight"),
        50,
        42,
        units={"j": FRAIL, "K": {"hp": 4950}},
    ),
    case("loaded_die", "Ko", None, "attack", lost("ogre"), 0, KNIGHT, dice="miss"),
    case(
        "borrowed_candle",
        "K.",
        None,
        "wait",
        lambda g: (g.state["items"], g.state["dusk"]),
        ([], 299),
        (["elixir"], 179),
    ),
    case(
        "phoenix_feather",
        "Kw",
        "archer",
        "wait",
        lambda g: g.state["reserve"]["hp"],
        0,
        1000,
        units={"K": FRAIL},
    ),
]


@pytest.mark.parametrize(("relic", "scene", "keys", "measure", "expected"), CASES)
def test_a_relic_changes_what_happens(relic, scene, keys, measure, expected):
    assert tuple(measure(play(scene, relics=each, **keys)) for each in ([], [relic])) == expected
    assert expected[0] != expected[1]


def test_every_relic_has_a_case():
    assert {each.id for each in CASES} == set(CATALOG[RELICS])
