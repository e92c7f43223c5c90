"""Each talent, on a drawn board that is played with and without it."""

import pytest

from mesnada.modes.floor.specs.perks import TALENTS
from tests.modes.floor.drawing import CATALOG, ROLE, draw
from tests.modes.floor.perk_cases import FRAIL, awake, case, lost, picture, play, state, status

KNIGHT, ARCHER, MAGE = (ROLE[kind].damage for kind in ("knight", "archer", "mage"))

CASES = [
    case("counterblow", "A.r", "knight", "wait, switch, wait", lost("bandit"), 0, KNIGHT),
    case("rally", "A.r", "knight", "wait, switch, wait", state("lock"), 1, 0),
    case("brace", "K.r", None, "wait, wait", lost("knight"), 50, 0),
    case(
        "cleave",
        "jKo",
        None,
        "attack",
        lost("ogre"),
        KNIGHT,
        KNIGHT * 160 // 100,
        units={"j": FRAIL},
    ),
    case("challenge", "A...r", "knight", "switch", picture, "K...r", "Kr..."),
    case("pommel", "Ko", None, "wait, attack", lost("knight"), 90, 0),
    case("longbow", "A....r", None, "attack right", lost("bandit"), 0, ARCHER),
    case("bodkin", "A.jr", None, "attack right", lost("bandit"), 0, ARCHER),
    case("fire_trail", "K.r ...", "archer", "switch down", state("fire"), [], ["A1"]),
    case("pinning_shot", "A.r", None, "attack right", state("webs"), [], ["C1"]),
    case("snap_shot", "K...r", "archer", "switch", lost("bandit"), 0, 32),
    case("point_blank", "Ar...", None, "attack right", picture, "Ar...", "A..r."),
    case("vertigo", "K.o", "mage", "switch right", awake("ogre"), True, False),
    case("scorch", "K..o", "mage", "switch right", state("fire"), [], ["A1", "B1"]),
    case("lance", "Mjr", None, "attack right", lost("bandit"), 0, MAGE),
    case("arc", "M.j ..r", None, "attack right", lost("bandit"), 0, 25),
    case("displacement", "K.or.", "mage", "switch right", picture, "o.Mr.", "o.M.r"),
    case(
        "sleight",
        "K.r",
        "mage",
        "switch right, attack left",
        lost("bandit"),
        MAGE,
        MAGE * 180 // 100,
    ),
    case("quake", "K.r.", "giant", "switch", picture, "G.r.", "G..r"),
    case("haymaker", "K.r", "giant", "switch, attack right", status("bandit"), [], ["stunned"]),
    case("crush", "Kr.", "giant", "switch", lost("bandit"), 0, 30),
    case("aftershock", "Gr.", "archer", "switch", picture, "Ar.", "A.r"),
    case("long_arm", "G..r", None, "attack right", picture, "G..r", "Gr.."),
    case(
        "bellow", "K.r", "giant", "wait, switch", lambda game: game.marks("bandit"), "B1 A1", None
    ),
    case("firestorm", "K.r", "dragon", "switch", status("bandit"), [], ["burning"]),
    case("backdraught", "D.r..", None, "attack right", state("fire"), [], ["C1", "D1", "E1"]),
    case(
        "tail_whip",
        "D..r .f..",
        None,
        "wait, move down",
        lambda game: game.picture[5:],
        "Df..",
        "D.f.",
    ),
    case(
        "devour",
        "Kf",
        {"kind": "dragon", "hp": 100, "max_hp": 240},
        "switch, wait",
        lost("dragon"),
        140,
        128,
        units={"f": FRAIL},
    ),
    case("terror", "D.r", None, "attack right", status("bandit"), [], ["stunned"]),
    case("banked_coals", "D.r", "archer", "switch", state("fire"), [], ["C1"]),
]


@pytest.mark.parametrize(("talent", "scene", "keys", "measure", "expected"), CASES)
def test_a_talent_changes_what_happens(talent, scene, keys, measure, expected):
    assert tuple(measure(play(scene, talents=each, **keys)) for each in ([], [talent])) == expected
    assert expected[0] != expected[1]


def test_every_talent_has_a_case_and_every_hero_six():
    assert {each.id for each in CASES} == set(CATALOG[TALENTS])
    assert sorted(talent.hero for talent in CATALOG[TALENTS].values()) == sorted([*ROLE] * 6)


def test_a_talent_does_nothing_for_the_other_hero():
    game = draw("G.r", "archer", talents=["pinning_shot"]).play("attack right")
    assert game.state["webs"] == []
