"""Changing keys under Options and in `keys.toml`, and the help that follows them."""

import re
import tomllib
from contextlib import suppress
from itertools import combinations

import pytest

from mesnada.core.dice import Stream
from mesnada.core.errors import Refusal
from mesnada.ui.key_file import read_keymap
from mesnada.ui.keymap import DEFAULT_KEYS, Keymap, share_a_board
from mesnada.ui.rebinding import keymap_from, rebind
from tests.support.menus import run, scenario_file
from tests.support.program import ROOT, screen

TO_KEYS = "Ana; options; keys"
ANA = ("--name", "Ana", "--seed", 3)
TUTORIAL = "a<enter>"


@pytest.fixture
def keys_file(tmp_path):
    return tmp_path / "keys.toml"


def saved(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def warnings(result):
    return [each["text"] for each in result.objects if each.get("kind") == "warning"]


def assert_sound(keymap):
    assert [action for action in DEFAULT_KEYS if not keymap[action]] == []
    pairs = (pair for pair in combinations(DEFAULT_KEYS, 2) if share_a_board(*pair))
    assert [(a, b) for a, b in pairs if set(keymap[a]) & set(keymap[b])] == []


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_action_has_a_label(catalog, language):
    assert [a for a in DEFAULT_KEYS if not catalog.text(language, f"controls.{a}.name")] == []


def test_no_series_of_changes_leaves_an_action_without_a_key_of_its_own():
    stream, keymap = Stream(1, "keys"), Keymap()
    keys = sorted({key for each in DEFAULT_KEYS.values() for key in each})
    for _ in range(300):
        assert_sound(keymap)
        with suppress(Refusal):
            keymap = rebind(keymap, stream.pick(list(DEFAULT_KEYS)), stream.pick(keys))
        assert keymap_from(keymap.changed).changed == keymap.changed
    assert len(keymap.changed) > 20


@pytest.mark.parametrize(
    ("action", "key", "changed"),
    [
        ("battle.attack", "g", {"battle.attack": ("g",)}),
        ("battle.attack", "m", {"battle.attack": ("m",), "battle.move": ("f",)}),
        ("hint", "h", {"hint": ("h",), "left": ("left", "a")}),
        ("up", "z", {"up": ("up", "z")}),
    ],
)
def test_a_key_in_use_on_the_same_board_is_given_up_or_swapped(action, key, changed):
    assert rebind(Keymap(), action, key).changed == changed


@pytest.mark.parametrize(
    ("answers", "code"),
    [
        ("battle; battle.attack; Esc", "key_reserved"),
        ("battle; battle.attack; key Ctrl+C", "key_reserved"),
        ("battle; battle.attack; intro", "key_reserved"),
        ("battle; battle.attack; left", "key_reserved"),
        ("battle; battle.attack; key 0", "key_is_digit"),
        ("battle; battle.attack; y", "key_answers"),
        ("battle; battle.attack; zz", "not_a_key"),
        ("expedition; 1; tab", "key_steers"),
        ("battle; battle.switch; x", "key_needed"),
        ("battle; battle.attack; .", "key_needed"),
    ],
)
def test_a_refused_key_changes_nothing(tmp_path, keys_file, answers, code):
    result = run(f"{TO_KEYS}; {answers}", "--home", tmp_path)
    assert (result.errors, result.prompts[-1]) == ([code], "options.key")
    assert not keys_file.exists()


def test_typed_keys_are_saved_and_can_be_reset(tmp_path, keys_file):
    run(f"{TO_KEYS}; battle; 2; tecla Espacio; 0; 1; wait; Ñ", "--home", tmp_path)
    assert saved(keys_file) == {"wait": "ñ", "battle": {"attack": "space"}}
    run(f"{TO_KEYS}; reset", "--home", tmp_path)
    assert saved(keys_file) == {}
    assert list(tmp_path.glob("keys*")) == [keys_file]


def test_a_pressed_key_acts_and_the_lesson_the_row_and_the_help_name_it():
    rebound = f"7522G<esc><esc><esc>{TUTORIAL}"
    board = screen(rebound, *ANA)
    assert "press g to aim" in board
    assert "g attack" in board
    assert re.search(r" g +aim an attack", screen(f"{rebound}?", *ANA))
    assert "Turn 5 " in screen(f"{rebound}dddgg", *ANA)
    assert "Turn 4 " in screen(f"{rebound}dddff", *ANA)


def test_a_lesson_follows_a_key_that_is_changed_in_the_middle_of_it():
    assert "press g to aim" in screen(f"{TUTORIAL}<esc>4522g<esc><esc><esc><esc>", *ANA)


def test_changed_steps_are_listed_one_by_one():
    rebound = f"7511z<esc><esc><esc>{TUTORIAL}"
    assert "z/a/s/d step" in screen(rebound, *ANA)
    assert re.search(r"Up, z +move up", screen(f"{rebound}?", *ANA))


def test_the_expeditions_help_lists_the_battles_keys(tmp_path):
    scenario = tmp_path / "run.toml"
    scenario.write_text('mode = "expedition"')
    page = screen("11?", "--scenario", scenario, size="120x60")
    assert re.search(r"e, i +see the warband", page)
    assert re.search(r" f +aim an attack", page)


@pytest.mark.parametrize(("language", "last"), [("en", "or a switch."), ("es", "«sí».")])
def test_the_battles_help_fits_the_usual_window(language, last):
    assert last in screen(f"{TUTORIAL}?", *ANA, "--lang", language)


def test_the_mouse_can_be_turned_off_and_stays_off(tmp_path):
    click_on_language = "<click 8,4>"
    assert "Which language?" in screen(f"7{click_on_language}", *ANA)
    assert "Which language?" not in screen(f"74{click_on_language}", *ANA, "--home", tmp_path)
    assert "Which language?" not in screen(f"7{click_on_language}", *ANA, "--home", tmp_path)


def test_a_scenario_uses_the_homes_keys(tmp_path, keys_file):
    keys_file.write_text('wait = "z"')
    scenario = scenario_file(tmp_path, "K.....o")
    assert "Turn 2 " in screen("z", "--scenario", scenario, "--home", tmp_path)


@pytest.mark.parametrize(
    "data",
    [
        'wait = "ñ"\n[battle]\nattack = ["space", "g"]\n'.encode(),
        'wait = "n\N{COMBINING TILDE}"\nbattle = { attack = ["space", "g"] }'.encode(),
        'wait = "ñ"\r\nbattle.attack = [" ", "g"]'.encode("utf-8-sig"),
        'Wait = "Ñ"\r\n[Battle]\r\nATTACK = ["Espacio", "G", "g"]\r\n'.encode("utf-16"),
        '# Mías\nwait = ["ñ"]\n"battle.attack" = ["Space ", "g"]\n'.encode("cp1252"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(catalog, keys_file, data):
    keys_file.write_bytes(data)
    changed = {"wait": ("ñ",), "battle.attack": ("space", "g")}
    assert read_keymap(catalog, keys_file).changed == changed


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("wait = z", "keys.toml:1: this is not valid TOML"),
        ('battle.atack = "g"', 'battle.atack: there is no such action. Did you mean "battle.at'),
        ('[battle]\nwait = "z"', "battle.wait: this action is on every board"),
        ("wait = 5", "wait: expected a key in quotes"),
        ("wait = []", "wait: an action needs at least one key"),
        ('wait = "esc"', "wait: Esc cannot be used"),
        ('wait = "z"\nWait = "q"', "wait: this key is given twice"),
        ('wait = "z"\nsiege.craft = "z"', 'wait: "z" is given to siege.craft too'),
        ('wait = "m"', 'wait: "m" would leave battle.move with no key'),
    ],
)
def test_a_faulty_file_is_explained_and_left_alone(tmp_path, keys_file, text, said):
    keys_file.write_text(text)
    result = run("Ana", "--home", tmp_path)
    [warning] = warnings(result)
    assert str(keys_file) in warning
    assert said in warning
    assert (result.prompts[-1], keys_file.read_text()) == ("main", text)


@pytest.mark.parametrize(
    ("text", "kept"), [('hint = "q"\nwait = oops', {}), ('hint = "q"  # Mine.', {"hint": "q"})]
)
def test_options_keeps_a_copy_of_a_file_written_by_hand(tmp_path, keys_file, text, kept):
    keys_file.write_text(text)
    run(f"{TO_KEYS}; 1; wait; z; look; f2", "--home", tmp_path)
    assert saved(keys_file) == {"wait": "z", "look": "f2", **kept}
    assert [copy.read_text() for copy in tmp_path.glob("keys.old-*")] == [text]


def test_keys_that_cannot_be_saved_still_hold(tmp_path, keys_file):
    keys_file.mkdir()
    result = run(f"{TO_KEYS}; 1; wait; z; wait", "--home", tmp_path)
    assert "were not saved" in warnings(result)[-1]
    assert result.of_type("prompt")[-1]["options"] == ["key z", "back"]


@pytest.mark.parametrize(("page", "wait"), [("playing.md", "z"), ("guia.md", "ñ")])
def test_the_manuals_example_file_is_read(catalog, keys_file, page, wait):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    keys_file.write_text(re.search(r"```ini\n(.*?)```", text, re.DOTALL)[1], encoding="utf-8")
    keymap = read_keymap(catalog, keys_file)
    assert (keymap["wait"], keymap["battle.attack"]) == ((wait,), ("space", "f"))
