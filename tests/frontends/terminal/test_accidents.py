"""No accident at the keys costs gold, a turn or a hero. These tests send a terminal's own bytes."""

import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser

from mesnada.frontends.terminal.sequences import Decoder
from tests.frontends.terminal.devices import NEW_PLAYER, send

UP, DOWN, RIGHT = "\x1b[A", "\x1b[B", "\x1b[C"
UNKNOWN = [
    "\x1b[2;5~",  # Ctrl+Insert
    "\x1b[2$",  # Shift+Insert, in rxvt
    "\x1b[[F",
    "\x1b[53;5u",
    "\x1b[27;6;53~",
    "\x1b[?62;4;22c",
    "\x1b[?2026;2$y",
    "\x1b[I",
    "\x1bO5R",
    "\x1bO1;2S",
    "\x1b]11;rgb:1111/2222/5555\x07",
    "\x1b]52;c;MTIz\x1b\\",
    "\x1bP1$r5m\x1b\\",
]
HELD_ENTER = ["\r", (0.66, "\r"), *[(0.04, "\r")] * 40]
"""X11's default delay before the first repeat, and its rate."""


def decoded(*reads):
    decoder, inputs = Decoder(), []
    for data in reads:
        presses = []
        parser = Vt100Parser(presses.append)
        parser.feed_and_flush(data)
        inputs += [*decoder.feed(presses), *decoder.pause()]
    return inputs


@pytest.mark.parametrize("sequence", UNKNOWN, ids=ascii)
def test_an_unknown_sequence_is_dropped_wherever_it_is_split(sequence):
    assert decoded(sequence + "z") == ["z"]
    assert decoded(sequence[0], sequence[1:], "z") == ["escape", "z"]
    for cut in range(2, len(sequence)):
        assert decoded(sequence[:cut], sequence[cut:], "z") == ["z"], cut


def test_every_alt_chord_is_dropped():
    chords = [*map(chr, range(32, 128)), "\r", "ñ", UP]
    assert [chord for chord in chords if decoded(f"\x1b{chord}")] == []
    assert decoded("\x1b[1;3A") == []


def test_escape_counts_when_doubled_or_while_the_mouse_moves():
    assert decoded("\x1b\x1b") == ["escape", "escape"]
    assert decoded("\x1b\x1b[<35;9;9M") == ["escape"]


@pytest.mark.parametrize("gap", [0, 0.01, 0.3])
def test_ctrl_insert_buys_nothing(gap):
    shown = send(["1", "\x1b[2", (gap, ";5~")], *NEW_PLAYER).text()
    assert "Shop" in shown
    assert "Ana · 500 gold" in shown


@pytest.mark.parametrize("chord", ["\x1b6", "\x1b[", "\x1bO", "\x1b]"], ids=ascii)
def test_an_alt_chord_does_nothing_and_the_keys_go_on_working(duel_options, chord):
    shown = send([chord, (1.5, ".")], *duel_options).text()
    assert "Your Archer waits" in shown
    assert "Turn 2 " in shown


def test_enter_held_from_the_winning_blow_stops_at_the_end_screen(arena):
    options = arena("knight A1", "ogre B1 1")
    assert "r rematch" in send(["f", *HELD_ENTER], *options).text()
    assert "Turn 1 " in send(["f", *HELD_ENTER, "r"], *options).text()


def test_enter_held_on_the_title_buys_no_hero_but_a_second_press_does():
    assert "Ana · 500 gold" in send(HELD_ENTER, *NEW_PLAYER).text()
    assert "Ana · 300 gold" in send(["\r", "\r"], *NEW_PLAYER).text()


def test_a_double_click_does_not_reach_the_next_screen():
    click = "\x1b[<0;8;5M\x1b[<0;8;5m"
    assert "Ana · 500 gold" in send([click, (0.15, click)], *NEW_PLAYER).text()
    assert "Ana · 300 gold" in send([click, click], *NEW_PLAYER).text()


def test_keys_that_piled_up_are_dropped_at_the_first_wound(arena):
    shown = send(["." * 40], *arena("knight A1", "ogre B1")).text()
    assert "Turn 2 " in shown
    assert "250/300" in shown


def test_keys_that_piled_up_count_while_nothing_happens(duel_options):
    assert "Turn 6 " in send(["." * 5], *duel_options).text()


def test_keys_pressed_ahead_neither_answer_a_warning_nor_reach_the_next_menu(duel_options):
    assert "will burn you for 8" in send([RIGHT + "y"], *duel_options).text()
    assert "Ana · 500 gold" in send(["155"], *NEW_PLAYER).text()


def test_the_wheel_scrolls_a_list_and_never_moves_a_hero(duel_options):
    wheel = "\x1b[<65;20;6M" * 3
    assert "Turn 1 " in send([wheel], *duel_options).text()
    assert "> 4 G Giant" in send(["1", wheel], *NEW_PLAYER).text()


def test_with_the_mouse_off_the_wheels_arrows_move_no_hero(duel_options):
    console = send([DOWN * 3, UP * 3], *duel_options, mouse=False)
    assert "Turn 1 " in console.text()
    assert "\x1b[?1000l\x1b[?1007l" in console.wire.output
    assert "Turn 2 " in send([DOWN], *duel_options, mouse=False).text()


def test_caps_lock_changes_nothing(duel_options):
    for keys, options in (("112c", NEW_PLAYER), ("smd\rxx", duel_options)):
        assert send(keys.upper(), *options).text() == send(keys, *options).text()


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        (["6", "\x1bOv"], "from C3 to D3"),
        (["4", "\x1bOt"], "from C3 to B3"),
        (["8", "\x1bOx"], "from C3 to C2"),
        (["2", "\x1bOr"], "from C3 to C4"),
        (["5", "\x1bOu", "\x1b[E"], "Your Knight waits"),
    ],
)
def test_the_keypad_steps_whichever_codes_it_sends(arena, keys, told):
    for key in keys:
        assert told in send([key], *arena("knight C3", "flower H8")).text()


def test_a_paste_is_never_played_as_keys_but_can_be_a_command(duel_options):
    paste = "\x1b[200~move down 2\r\x1b[201~"
    assert "Turn 1 " in send([paste], *duel_options).text()
    assert "from A2 to A4" in send([":", paste, "\r"], *duel_options).text()
