"""Games played with `auto`, a pack or a scenario, and the records that keep them apart."""

from contextlib import closing

import pytest

from mesnada.core.message import Noun
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from
from mesnada.player.records import MARKS, Record
from mesnada.session import Session
from mesnada.ui.menus.records import show_records
from mesnada.ui.text import plain
from tests.saves.homes import SHOPPING, TO_BATTLE, write_pack
from tests.support.game_screen import table_for
from tests.support.program import screen

FLY = ["adventures", "flight"]
SCORE = ["fire"] * 30
GIVE_UP = ["abandon", "yes"]


def summary(result):
    return next(event["text"] for event in result.of_type("event") if event["kind"] == "summary")


def marks_of_best(home, mode):
    """The marks of each listed game: among the records proper, and among the marked ones."""
    tallies = [home.saved["profile"][key].get(mode) for key in ("records", "marked_records")]
    return [[game["marks"] for game in tally["best"]] if tally else [] for tally in tallies]


def scenario(tmp_path, text):
    (tmp_path / "game.toml").write_text(text)
    return ["--scenario", tmp_path / "game.toml"]


def test_a_game_played_by_hand_with_hints_is_a_new_record(home):
    assert "A new record!" in summary(home.visit(*FLY, "hint", *SCORE, *GIVE_UP))
    assert "Number 2 in your records." in summary(home.visit(*FLY, *SCORE, *GIVE_UP))
    assert marks_of_best(home, "flight") == [[[], []], []]


def test_a_bots_higher_score_is_ranked_apart_even_after_resuming(home):
    home.visit(*FLY, *SCORE, *GIVE_UP)
    home.visit(*FLY, "auto 60")
    told = summary(home.visit("resume", "wait", *GIVE_UP))
    assert "Marked game: played with auto.\nNumber 1 among your marked games" in told
    assert "record" not in told
    assert marks_of_best(home, "flight") == [[[]], [["auto"]]]
    assert home.saved["profile"]["records"]["flight"]["abandoned"] == 1


def test_a_refused_auto_marks_nothing_and_a_mark_does_not_pass_to_the_next_game(home):
    played = home.visit(*FLY, "auto 1", *GIVE_UP, *FLY, "auto 99999", "wait")
    assert (played.errors, home.saved["game"]["marks"]) == (["too_many_turns"], [])


def test_the_mark_of_auto_survives_a_kill(home):
    with home.running(*FLY, "wait", "auto 3", "wait"):
        pass
    assert home.files.commands.exists()
    assert home.visit("resume").state["game"]["turn"] == 6
    assert home.saved["game"]["marks"] == ["auto"]


def test_a_bots_win_is_still_paid(home):
    won = home.visit(*SHOPPING, *TO_BATTLE, "auto 300")
    assert won.state["profile"]["gold"] == 75 + 250
    assert marks_of_best(home, "battle") == [[], [["auto"]]]


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("aircraft.rammer.points = 999", ["pack"]),
        ('aircraft.rammer.color = "blue"', []),
        ("heroes.knight.hp = 999", []),
    ],
)
def test_a_pack_marks_only_the_games_whose_figures_it_changes(home, tmp_path, text, marks):
    home.visit(*FLY, options=["--pack", write_pack(tmp_path / "pack", text)])
    assert home.saved["game"]["marks"] == marks


def test_a_pack_used_for_one_turn_marks_the_game_after_it_is_emptied(home, tmp_path):
    pack = write_pack(tmp_path / "pack", "aircraft.rammer.points = 999")
    home.visit(*FLY, *SCORE)
    home.visit("resume", "fire", options=["--pack", pack])
    write_pack(pack, 'aircraft.rammer.color = "blue"')
    ended = home.visit("resume", *GIVE_UP, options=["--pack", pack])
    assert "with a pack that changes figures" in summary(ended)
    home.visit("options", "animations off")
    assert marks_of_best(home, "flight") == [[], [["pack"]]]


def test_a_scenario_stays_marked_when_its_profile_is_adopted(home, tmp_path):
    home.visit(*SCORE, options=scenario(tmp_path, 'mode = "flight"'))
    assert "played from a scenario" in summary(home.visit("resume", *GIVE_UP))
    assert marks_of_best(home, "flight") == [[], [["scenario"]]]


def test_a_rematch_of_a_scenario_is_marked_and_a_game_from_the_menus_is_not(catalog):
    setup, from_menus = setup_from({"mode": "flight"}), setup_from({"mode": "flight"})
    games = [Match.start(catalog, 1, each) for each in (setup, setup, from_menus)]
    games[0].marks.add("scenario")
    with closing(Session(catalog)) as session:
        session.sign_in("Ana")
        for game in games:
            session.begin(game)
    assert [game.marks for game in games] == [{"scenario"}, {"scenario"}, set()]


@pytest.fixture
def short_run(tmp_path):
    """The options for a run of one easy battle: first its scenario's, and then its pack's."""
    pack = write_pack(tmp_path / "pack", 'expedition.rules.lands = ["greenwood"]')
    text = 'mode = "expedition"\nlevel = 5\nroad = ["battle"]'
    return [*scenario(tmp_path, text), "--pack", pack]


def test_a_marked_expedition_opens_no_tier_and_its_obituary_says_why(home, short_run):
    assert home.visit("auto 200", options=short_run).state["run"]["outcome"] == "won"
    assert [each for each in home.saved["profile"]["seen"] if each.startswith("tiers.")] == []
    (obituary,) = (home.folder / "obituaries").glob("*.txt")
    reasons = "with auto, with a pack that changes figures and from a scenario"
    assert reasons in obituary.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", ["every land", "Greenwood  --x", "Felled", "obituaries/", "unlock nothing."]),
        ("es", ["volvió a casa", "nivel 5", "Abatidos", "obituaries/", "no desbloquean nada."]),
    ],
)
def test_the_end_card_of_an_expedition_fits_a_small_window(home, short_run, language, texts):
    home.visit("auto 11", options=short_run)
    options = [*short_run[2:], "--home", home.folder, "--name", "Ana", "--lang", language]
    card = screen("<enter>:auto 200<enter>", *options)
    assert [text for text in texts if text not in card] == []


@pytest.mark.parametrize(
    ("setup", "setting"),
    [
        ({"mode": "battle", "map": "marsh", "difficulty": "hard"}, ["marsh", "hard"]),
        ({"mode": "expedition", "tier": "squire"}, ["squire"]),
        ({"mode": "siege", "maps": ["snow"]}, ["snow"]),
        ({"mode": "flight"}, []),
    ],
)
def test_a_record_keeps_its_map_and_difficulty(catalog, setup, setting):
    table = table_for(catalog, setup)
    table.abandon_silently()
    assert [noun.id for noun in table.match.record().setting] == setting


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_widest_records_fit_80_columns(catalog, language):
    ui = table_for(catalog, {"mode": "flight"}, language=language).ui
    heroes = (Noun("heroes", "knight"), Noun("heroes", "archer"))
    party = tuple(Noun("survivors", kind) for kind in ("jan", "karl", "betty", "moldor"))
    custom = (Noun("menu", "custom"), Noun("difficulties", "extreme"))
    seed = 16_777_215
    ui.profile.add_record("battle", Record("won", 1000, seed, None, heroes, custom, MARKS))
    camp = (Noun("lands", "camp"),)
    ui.profile.add_record("siege", Record("won", 1000, seed, 99_999, party, camp, MARKS))
    show_records(ui)
    rows = [plain(row) for row in ui.frontend.notify.call_args.args[0].lines]
    assert max(map(len, rows)) <= 76
    assert sum(row.endswith(str(seed)) and " A P " in row for row in rows) == 2
