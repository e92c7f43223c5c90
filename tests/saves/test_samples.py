"""Saves written by released versions. They must load for ever: add samples, and never edit one."""

import pytest

from mesnada.saves.format import FORMAT
from tests.saves.homes import SAMPLES, changed, warnings
from tests.tools.pin_release import GAMES


def test_every_format_has_a_sample():
    assert {int(path.name.split("-")[1]) for path in SAMPLES.glob("format-*.json")} == set(
        range(1, FORMAT + 1)
    )


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_every_sample_opens_without_a_warning(home, sample):
    home.put(sample.read_bytes())
    opened = home.visit("inventory", "back", "adventures", "records", options=["--lang", "en"])
    assert (opened.status, opened.errors, warnings(opened)) == (0, [], [])
    assert "Good to see you again, Ana" in opened.out


def test_format_1_profile(home):
    home.put((SAMPLES / "format-1-profile.json").read_bytes())
    opened = home.visit("adventures", "records")
    assert opened.state["profile"] == {
        "name": "Ana",
        "gold": 195,
        "items": ["elixir", "seed"],
        "heroes": [
            {"kind": "knight", "max_hp": 350, "damage": 45, "move": 1},
            {"kind": "archer", "max_hp": 150, "damage": 100, "move": 3},
        ],
    }
    assert "Caballero y Arquero" in opened.out


def test_format_1_records_stay_unmarked_and_the_mouse_is_on(home):
    stored = home.sample("profile")
    home.put(stored)
    home.visit("options", "animations off")
    profile = home.saved["profile"]
    assert home.saved["format"] == FORMAT
    assert within(stored["profile"], profile)
    assert (profile["marked_records"], profile["options"]["mouse"]) == ({}, True)


@pytest.mark.parametrize(("name", "marks"), [("battle", []), ("flight", ["scenario"])])
def test_a_format_1_game_is_marked_only_if_a_scenario_made_its_profile(home, name, marks):
    home.put(home.sample(name))
    home.visit("resume", "wait")
    assert (home.saved["format"], home.saved["game"]["marks"]) == (FORMAT, marks)


def test_format_2_profile(home):
    stored = home.sample("profile", 2)
    home.put(stored)
    page = " ".join(home.visit("adventures", "records").out.split())
    assert "1. Giant and Dragon Wanderer 420 331 5" in page
    assert "1. Knight and Archer Meadow, Normal A 23 7" in page
    home.visit("options", "animations off")
    assert home.saved["profile"] == changed(stored["profile"], "options.animations", False)
    assert not home.saved["profile"]["options"]["mouse"]


def test_format_1_battle(home):
    home.put((SAMPLES / "format-1-battle.json").read_bytes())
    game = home.visit("resume").state["game"]
    assert (game["turn"], game["trees"], game["reserve"]["hp"]) == (4, {"D5": 30}, 150)
    assert [(unit["kind"], unit["at"], unit["hp"]) for unit in game["units"]] == [
        ("knight", "D4", 210),
        ("witch", "G4", 150),
        ("flower", "A3", 250),
        ("ogre", "B2", 300),
    ]
    home.visit("resume", "switch")
    assert home.saved["game"]["state"]["drawn"] == home.sample("battle")["game"]["state"]["drawn"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_that_went_through_an_editor_still_opens(home, encoding):
    text = (SAMPLES / "format-1-battle.json").read_text().replace(',"', ',\r\n  "')
    home.put(text.encode(encoding))
    assert home.visit("resume").prompts[-1].startswith("battle.")


def within(stored, again):
    """Whether all that was stored is still there. A later format may add to it."""
    if isinstance(stored, dict):
        return all(key in again and within(value, again[key]) for key, value in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(again) and all(map(within, stored, again))
    return stored == again


FIRST_FORMATS = {"floor": 2}
"""For each kind of game that the first format did not have."""


@pytest.mark.parametrize(
    ("name", "version"),
    [(name, n) for name in GAMES for n in range(FIRST_FORMATS.get(name, 1), FORMAT + 1)],
)
def test_a_game_of_each_kind_and_format_opens_whole_and_goes_on(home, name, version):
    stored = home.sample(name, version)
    home.put(stored)
    assert home.visit("resume").errors == []
    home.visit("options", "animations on")  # Writes the save again, with no turn played.
    assert home.saved["format"] == FORMAT
    assert within(stored["game"]["state"], home.saved["game"]["state"])
    assert within(stored["profile"] | {"throwaway": False}, home.saved["profile"])
    assert home.saved["game"]["totals"] == stored["game"].get("totals")
    played = home.visit("resume", "auto 2")
    assert played.errors == []
    assert home.saved["game"]["state"]["turn"] > stored["game"]["state"]["turn"]
