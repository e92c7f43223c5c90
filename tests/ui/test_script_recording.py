"""`--record-script`: whatever is done at the keys becomes a strict script that ends the same."""

import pytest

from mesnada.cli.suite import run_script
from mesnada.core.dice import Stream
from mesnada.play.modes import MODE_IDS
from tests.saves.homes import EXAMPLE_PACK, Home
from tests.support.menus import TO_BATTLE, answers, scenario_file
from tests.support.program import mesnada, screen

KEYS = [
    *"0123456789abcefimnostvwxy.?>",
    *["<enter>"] * 9,
    *["<up>", "<down>", "<left>", "<right>", "<tab>", "<esc>"] * 2,
    "<click 14,8>",
    ":auto 3<enter>",
]
TO_BOARD = "Ana<enter>112c2111<enter><enter>"


@pytest.fixture
def script(tmp_path):
    return tmp_path / "visit.mesnada"


def lines_of(script):
    return script.read_text(encoding="utf-8").splitlines()


def answers_in(script):
    return [line for line in lines_of(script)[1:] if not line.startswith("expect")]


def press_at_random(script, mode, seed, presses):
    """Record random keys: in the menus from the name prompt on, or in a mode's default game."""
    stream, options = Stream(seed, f"keys {mode}"), ["--seed", seed, "--record-script", script]
    keys = "".join(stream.pick(KEYS) for _ in range(presses))
    if mode:
        script.with_suffix(".toml").write_text(f'mode = "{mode}"')
        options += ["--scenario", script.with_suffix(".toml")]
    screen(keys if mode else f"Ana<enter>{keys}", *options)


def test_menus_are_recorded_in_words_with_their_refusals(script):
    screen("Ana<enter>1123<esc>4<esc>", "--seed", 7, "--record-script", script)
    assert lines_of(script) == [
        "# mesnada --seed 7 --script visit.mesnada --strict",
        *answers("Ana; start; buy knight; buy archer; buy mage; expect error == not_enough_gold"),
        *answers("back; inventory; back; expect profile.gold == 100; expect profile.items == []"),
        "expect profile.heroes.count == 2",
    ]
    assert run_script(script) is None


def test_a_game_is_recorded_as_the_commands_that_its_keys_gave(script, tmp_path):
    scenario = scenario_file(tmp_path, "K...o .....", reserve="A", items=["cape"])
    screen("<enter><right><tab>.", "--scenario", scenario, "--record-script", script)
    assert answers_in(script) == ["move right 1", "switch", "wait"]
    assert "expect game.units.0.at == B1" in lines_of(script)
    assert run_script(script) is None


def test_a_recording_notices_when_the_game_changes(script):
    mesnada("--record-script", script, "--seed", 7, lines=answers(f"{TO_BATTLE}; auto 3"))
    assert run_script(script) is None
    script.write_text(script.read_text().replace("--seed 7", "--seed 8"))
    assert "expected game." in run_script(script)


def test_the_seed_that_chance_chose_and_the_packs_are_written_down(script):
    lines = answers("José María; start; buy lancer; buy mage; continue; 6; 3; keep; easy; F4; wait")
    played = mesnada("--record-script", script, "--pack", EXAMPLE_PACK, "--json", lines=lines)
    assert f"--seed {played.state['game']['seed']} " in lines_of(script)[0]
    assert run_script(script) is None


def test_a_rematch_is_recorded(script):
    keys = f"{TO_BOARD}:auto 300<enter>r."
    screen(keys, "--seed", 7, "--record-script", script)
    assert answers_in(script)[-2:] == ["rematch", "wait"]
    assert run_script(script) is None


@pytest.mark.parametrize(
    ("keys", "recorded"),
    [
        ("<esc>77y", "menu; abandon; yes; expect profile.gold == 100"),
        ("<esc>5517n", "main-menu; adventures; expect profile.gold == 100"),
        ("<esc>55171", "main-menu; adventures; expedition; expect profile.gold == 100"),
    ],
)
def test_a_stray_key_at_a_confirmation_is_no_answer(script, keys, recorded):
    screen(TO_BOARD + keys, "--seed", 7, "--record-script", script)
    assert recorded in "; ".join(lines_of(script))
    assert run_script(script) is None


def test_an_item_that_is_aimed_afterwards_is_one_line(script):
    scenario = script.with_suffix(".toml")
    scenario.write_text('mode = "floor"\nitems = ["flask"]')
    keys = "<enter>:use flask<enter><right><enter>"
    screen(keys, "--seed", 1, "--scenario", scenario, "--record-script", script)
    assert [len(line.split()) for line in answers_in(script)] == [3]


def test_a_profile_with_a_past_is_warned_of(script, tmp_path):
    home = Home(tmp_path / "home")
    home.visit("start", "buy knight")
    assert "may not run as recorded" in home.visit("shop", options=["--record-script", script]).out


@pytest.mark.parametrize("other", ["--script", "--scenario", "--record"])
def test_it_never_overwrites_another_file_of_the_run(script, other):
    script.write_text('mode = "battle"')
    result = mesnada(other, script, "--record-script", script)
    assert (result.status, script.read_text()) == (2, 'mode = "battle"')


@pytest.mark.parametrize("mode", [None, *MODE_IDS])
def test_random_keys_give_a_script_that_passes(script, mode):
    press_at_random(script, mode, seed=1, presses=30)
    assert len(answers_in(script)) > 2
    assert run_script(script) is None
