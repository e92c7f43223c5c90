"""Scenarios, saves and packs: what is refused, and why."""

import json

import msgspec
import pytest

from mesnada.api import BadSetup, new_game
from mesnada.core.errors import Invalid
from mesnada.play.match import Match
from tests.modes.flight.helpers import scenario, start_flight


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        (scenario("ramer A1"), r'units\[0\].kind: "ramer" is unknown. Did you mean "rammer"'),
        (scenario("plane U1"), r"units\[0\].at: U1 is off the board, which runs from A1 to T10"),
        (scenario("plane 7"), r'units\[0\].at: "7" is not a cell'),
        (scenario("plane A1 0"), r"units\[0\].hp: it must be at least 1"),
        (scenario("plane A1", "plane A2"), "room for one plane, not 2"),
        (scenario("plane A1", "gunner A1"), r"units\[1\].at: Someone is already at A1"),
        (scenario("plane A1", bullets=["A1"]), r"bullets\[0\]: Someone is already at A1"),
        (scenario("plane C1", shots=["B1"]), r"shots\[0\]: a shot is always further right"),
        (scenario(*(f"gunner {c}{r}" for c in "OPQRST" for r in range(1, 11))), "limit is 50"),
        (scenario(board=["..&."]), 'board: row 1 has "&"'),
        (scenario(survive=0), "survive: it must be at least 1"),
        (scenario(perks=["aim", "gard"]), r'perks\[1\]: "gard" is unknown. Did you mean "guard"'),
        (scenario(pickups=[{"kind": "medl", "at": "A1"}]), r'pickups\[0\].kind: .* "medal"'),
        (scenario(pickups=[{"kind": "medal", "at": "Z1"}]), r"pickups\[0\].at: Z1 is off"),
        (scenario(kils=3), 'Did you mean "kills"'),
    ],
)
def test_an_impossible_scenario_names_its_fault(setup, fault):
    with pytest.raises(BadSetup, match=fault):
        new_game(**setup)


def test_a_scenario_may_use_spanish_names_and_leave_the_plane_out():
    units = new_game(**scenario("Artillero t3")).state["game"]["units"]
    assert [(unit["kind"], unit["at"]) for unit in units] == [("plane", "D5"), ("gunner", "T3")]


@pytest.mark.parametrize(
    ("damage", "key"),
    [
        (lambda s: s["plane"].update(hp=0), "plane.hp"),
        (lambda s: s["plane"].update(kind="rammer"), "plane"),
        (lambda s: s["enemies"][0].update(kind="plane"), "enemies[0].kind"),
        (lambda s: s["enemies"][0].update(hp=6), "enemies[0]"),
        (lambda s: s["enemies"][0].update(at=[-1, 0]), "enemies[0].at"),
        (lambda s: s.update(arrival=s["enemies"][0]), "arrival.at"),
        (lambda s: s.update(bullets=[[20, 0]]), "bullets[0]"),
        (lambda s: s["progress"].update(downed={"ogre": 1}), "progress.downed"),
        (lambda s: s["progress"].update(due=["ogre"]), "progress.due"),
        (lambda s: s.update(pickups=[{"kind": "x", "at": [1, 1], "until": 9}]), "pickups"),
        (
            lambda s: s["enemies"][0].update(blow={"shape": "band", "at": [1, 1], "turn": 0}),
            "enemies[0].blow.turn",
        ),
        (lambda s: s["progress"].update(phase=0), "progress.phase"),
    ],
)
def test_a_save_that_no_flight_could_reach_is_refused(catalog, damage, key):
    state = json.loads(msgspec.json.encode(start_flight(catalog).snapshot()))
    damage(state)
    with pytest.raises(Invalid) as refused:
        Match.restore(catalog, "flight", state)
    assert refused.value.key == f"state.{key}"


def test_a_pack_can_add_an_enemy(tmp_path):
    (tmp_path / "ace.toml").write_text("""
        [flight.rules]
        waves = [["ace"]]
        [aircraft.ace]
        glyph = "A"
        color = "red"
        hp = 1
        points = 20
        tactic = { kind = "ram", speed = { start = 200 }, swerve_within = 20 }
    """)
    game = new_game("flight", packs=[tmp_path], survive=10)
    while not game.outcome:
        game.apply("fire")
    state = game.state["game"]
    assert state["score"] == 20 * state["downed"]["ace"] > 0


@pytest.mark.parametrize(
    ("pack", "fault"),
    [
        ('[flight.rules]\nwaves = [["plane"]]', '"plane" is unknown'),
        ('[flight.rules]\naces = { every = 2, kinds = ["kestral"] }', 'Did you mean "kestrel"'),
        ('[aircraft.minelayer.tactic]\nmine = "rammer"', 'tactic.mine: "rammer" is unknown'),
        ("[flight.rules]\nstart_column = 21", "at most 20"),
        ("[tracers.bullet]\nspeed = { start = 50 }", "speed.start: it must be at least 100"),
        ('[aircraft.blimp]\nglyph = "B"\ncolor = "red"\nhp = 9', "tactic: this key is required"),
        ('[scenery.cloud]\nglyph = "o"', "clashes with tracers.bullet"),
    ],
)
def test_a_pack_that_would_break_the_rules_is_refused(tmp_path, pack, fault):
    (tmp_path / "pack.toml").write_text(pack)
    with pytest.raises(BadSetup, match=fault):
        new_game("flight", packs=[tmp_path])
