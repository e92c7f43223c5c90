"""When events fire, which, and what holds for all of them."""

import json
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest

from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.core.dice import Dice
from mesnada.modes.realm.random_events import EVENTS, candidates
from mesnada.modes.realm.specs import PACES
from mesnada.play.match import Match
from mesnada.ui.realm.narration import RealmNarrator
from tests.modes.realm.kit import COMPANY, do, field, of_kind, unit, units
from tests.support.program import mesnada

ALL = Catalog()[EVENTS]
TIMED = [event.id for event in ALL.values() if event.ticks]


def draws(pace, seed, turns=1000):
    dice, fired = Dice(seed), []
    for turn in range(10, turns + 1, 10):
        if event := pace.draw(dice, turn, fired[-1][0] if fired else None, ALL.values()):
            fired.append((turn, event.id))
    return fired


@pytest.fixture(scope="module")
def games(catalog):
    return [draws(catalog[PACES]["steady"], seed) for seed in range(1000)]


def test_checks_fall_every_thirty_turns_from_the_end_of_the_grace(catalog):
    steady = catalog[PACES]["steady"]
    assert [turn for turn in range(1, 250) if steady.has_check(turn, None)] == [150, 180, 210, 240]


def test_no_event_comes_in_the_grace_or_inside_a_cooldown(games):
    assert min(game[0][0] for game in games) == 150
    assert min(b[0] - a[0] for game in games for a, b in pairwise(game)) == 60


def test_three_checks_in_five_fire(games):
    assert sum(game[0][0] == 150 for game in games) / len(games) == pytest.approx(0.6, abs=0.04)


def test_shares_match_the_weights(games):
    counts = Counter(event for game in games for _, event in game)
    share = counts.total() / sum(event.weight for event in ALL.values())
    expected = {event.id: share * event.weight for event in ALL.values()}
    chi_squared = sum((counts[key] - wanted) ** 2 / wanted for key, wanted in expected.items())
    assert chi_squared < 76  # The 99th percentile for 50 degrees of freedom.


def test_the_stormy_pace_is_three_times_as_frequent(catalog, games):
    stormy = [draws(catalog[PACES]["stormy"], seed) for seed in range(100)]
    ratio = sum(map(len, stormy)) / sum(map(len, games[:100]))
    assert 2.8 < ratio < 3.5  # Its grace is shorter too.


def test_a_game_draws_at_its_pace(catalog):
    game, turns = field(catalog, dice="lucky", fortune=True, turn=140), []
    while game.turn < 280:
        turn, game.kingdom.castle.hp = game.turn, 3000
        if of_kind(do(game, "wait"), "fortune"):
            turns.append(turn)
    assert turns == [150, 210, 270]


def test_an_event_that_could_do_nothing_is_left_out(catalog):
    empty = {event.id for event in candidates(field(catalog).kingdom)}
    hurt = unit("mage", "C3", hp=1), unit("mages_guild", "R13", hp=1), unit("orc", "AC20")
    game = field(catalog, *COMPANY, *hurt)
    assert {event.id for event in candidates(game.kingdom)} == set(ALL)
    assert "earthquake" in empty
    assert not empty & {"traitor", "clone", "mana_seal", "fortification", "recruitment_surge"}
    do(game, "trigger inflation")
    assert set(ALL) - {event.id for event in candidates(game.kingdom)} == {"inflation"}


def test_intensity_grows_with_the_adventurers(catalog):
    def invaders(size):
        game = field(catalog, *(unit("mage", f"K{row + 1}") for row in range(size)))
        do(game, "trigger monster_invasion")
        return len(units(game, side="enemy"))

    assert [invaders(size) for size in (0, 10, 20)] == [7, 12, 18]


def test_there_are_fifty_one_events_in_their_families():
    families = Counter(event.family for event in ALL.values())
    assert families == {"threat": 20, "benefit": 15, "instant": 14, "structure": 2}
    assert sum(event.structure for event in ALL.values()) == 4
    assert sum(event.weight for event in ALL.values()) == 61


def test_every_event_has_a_test_of_its_effect():
    sources = "".join(path.read_text() for path in Path(__file__).parent.glob("test_*.py"))
    assert set(ALL) <= set(re.findall(r"def test_(\w+)\(catalog\)", sources))


@pytest.mark.parametrize("event", TIMED)
def test_a_timed_event_ends_on_time_and_leaves_no_modifier(catalog, event):
    game = field(catalog, *COMPANY, unit("temple", "R13"), unit("guard", "P13"), dice="miss")
    kingdom, turns = game.kingdom, ALL[event].ticks // 10
    usual, stats = kingdom.laws, {piece.id: piece.stats for piece in kingdom.pieces}
    prices = game.describe()["prices"]
    do(game, f"trigger {event}", f"wait {turns - 1}")
    assert game.describe()["events"] == [{"id": event, "turns": 1}]
    assert [over.id for over in of_kind(do(game, "wait"), "fortune_over")] == [event]
    assert (game.describe()["events"], game.describe()["prices"]) == ([], prices)
    assert (kingdom.laws, kingdom.raises) == (usual, None)
    assert not any(piece.modifiers for piece in kingdom.pieces)
    if event != "ancient_ruins":  # Their prize is for good.
        assert {each.id: each.stats for each in kingdom.pieces if each.id in stats} == stats


def test_an_event_triggered_again_starts_anew_and_does_not_stack(catalog):
    game = field(catalog, unit("warrior", "C3"))
    do(game, "trigger war_god", "wait 5", "trigger war_god")
    assert game.describe()["events"] == [{"id": "war_god", "turns": 30}]
    assert units(game)[0]["attack"] == 24


@pytest.mark.parametrize("board", [["."], ["..", ".."], None])
def test_all_events_at_once_are_told_and_saved_on_any_board(catalog, board):
    game = field(catalog, board=board) if board else field(catalog, *COMPANY, dice="random")
    narrators = [
        RealmNarrator(Translator(catalog, language), game.kingdom, brief=False)
        for language in ("en", "es")
    ]
    for event in ALL:
        game.kingdom.castle.hp = 3000
        for each in do(game, f"trigger {event}", "wait"):
            text = [narrator.narrate(each) for narrator in narrators]
            assert all(text) or each.kind in ("hit", "miss", "hurt", "heal")
        saved = msgspec.json.encode(game.snapshot())
        copy = Match.restore(catalog, "realm", json.loads(saved)).game
        assert (msgspec.json.encode(copy.snapshot()), copy.describe()) == (saved, game.describe())


PACK = """
[events.harvest]
name = "Harvest"
description = "Build while the barns are full."
family = "benefit"
ticks = 200
weight = 3
start = [{ kind = "tribute", gold = 50 }]
auras = [{ on = "troops", modifiers = [{ stat = "max_hp", percent = 25 }] }]
"""


def test_a_pack_adds_an_event(tmp_path):
    (tmp_path / "harvest.toml").write_text(PACK)
    catalog = Catalog([tmp_path])
    control = field(catalog, unit("mage", "C3"))
    assert "harvest" in [event.id for event in candidates(control.kingdom)]
    do(control, "trigger harvest")
    assert (control.describe()["gold"], units(control)[0]["max_hp"]) == (1554, 100)
    do(control, "wait 20")
    assert (units(control)[0]["hp"], units(control)[0]["max_hp"]) == (80, 80)


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ('start = [{ kind = "spawn", monsters = ["ork"], count = 1, where = "edges" }]', '"orc"'),
        ('laws = [{ law = "tax", value = 50 }]', "ticks: auras, laws"),
        ('start = [{ kind = "flood" }]', "start[0].kind"),
        ("ticks = 100", "would do nothing"),
    ],
)
def test_a_faulty_event_is_named(tmp_path, keys, fault):
    (tmp_path / "bad.toml").write_text(f'[events.bad]\nfamily = "threat"\n{keys}')
    checked = mesnada("content", "check", "--pack", tmp_path)
    assert checked.status == 1
    assert fault in checked.out
