"""Whatever is typed or stored, the outcome is a result or a clear error, and never a crash."""

import json
import tempfile
import tomllib
from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest
import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mesnada.catalog import sources
from mesnada.catalog.translator import Translator
from mesnada.core.errors import Refusal
from mesnada.play.match import Match
from mesnada.play.modes import MODE_IDS
from mesnada.play.scenarios import setup_from
from tests.saves.homes import EXAMPLE_PACK, SHOPPING, TO_BATTLE, Home, write_pack
from tests.support.program import mesnada


def quick_settings(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


ODD_VALUES = [
    *(0, 1, -1, 2, 7, 50, 100, 101, 10**6, 2**64, -(2**64), 0.5, True, False),
    *("", " ", "x", "knight", "ogre", "tree", "A1", "Z99", "\x1b[2J", "{0}", "龍", "."),
    *([], [0], [0, 0], [-1, 200], ["knight"], [[]], {}, {"kind": "knight"}),
]
REMOVED = object()

SCENARIO = {
    "mode": "battle",
    "dice": "hit",
    "gold": 5,
    "board": [".&..", "..~^"],
    "units": [
        {"kind": "knight", "at": "A1", "hp": 10, "modifiers": [{"stat": "move", "add": 1}]},
        {"kind": "ogre", "at": "C1", "max_hp": 60, "damage": 5, "move": 1, "accuracy": 50},
    ],
    "reserve": {"kind": "archer", "hp": 5},
    "items": ["elixir", "seed"],
    "map": "marsh",
}
A_FEW_TURNS = ["look B1", "use elixir", "attack", "hint", "switch", "wait", "auto 1"]


def paths_in(value):
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (step,)
            yield from ((step, *path) for path in paths_in(value[step]))


def edited(document, path, value):
    holder = copy = deepcopy(document)
    for step in path[:-1]:
        holder = holder[step]
    if value is REMOVED:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return copy


@st.composite
def corrupted(draw, document, write, extras=()):
    """The bytes of a sound document with one value changed, or with a stretch of them replaced."""
    if draw(st.integers(0, 4)) < 4:
        path = draw(st.sampled_from(list(paths_in(document))))
        value = draw(st.sampled_from([REMOVED, *ODD_VALUES, *extras]))
        return write(edited(document, path, value)).encode()
    data = write(document).encode()
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=8)) + data[start + draw(st.integers(0, 2000)) :]


def assert_clear(result, *statuses):
    assert result.status in statuses, result.err
    assert bool(result.err) == bool(result.status)
    assert "\x1b" not in result.out + result.err


@cache
def words():
    texts = [sources.shipped_texts(language, "words") for language in ("en", "es")]
    names = (text for each in texts for key, text in each.items() if key.endswith(".name"))
    return [*names, "elixir", "cape", "knight", "D4", "ZZ999", "0", "1", "-1", "²", "9" * 30]


LINES = st.lists(st.deferred(lambda: st.sampled_from(words())) | st.text(max_size=6), max_size=4)


@pytest.mark.parametrize("mode", MODE_IDS)
def test_any_line_is_a_command_or_a_refusal(catalog, mode):
    game = Match.start(catalog, 1, setup_from({"mode": mode})).game
    tr = Translator(catalog)

    @quick_settings(100)
    @given(st.sampled_from(["", *(command.verb() for command in game.commands())]), LINES)
    def parse(verb, rest):
        try:
            command = game.parse(" ".join([verb, *rest]))
        except Refusal as refusal:
            outcome = tr.format(refusal.reason)
        else:
            outcome = str(command)
            assert game.parse(outcome) == command
        assert outcome.isprintable()

    parse()


@quick_settings(12)
@given(st.integers(0, 12), st.lists(LINES.map(" ".join).map(str.encode) | st.binary(), max_size=8))
def test_any_lines_at_any_prompt(prompt, lines):
    lead = [line.encode() for line in ["Ana", *SHOPPING, *TO_BATTLE][:prompt]]
    assert_clear(mesnada("--seed", 1, lines=b"\n".join([*lead, *lines])), 0)


@quick_settings(30)
@given(corrupted(SCENARIO, tomli_w.dumps))
def test_any_scenario(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.toml")
        path.write_bytes(data)
        assert_clear(mesnada("--scenario", path, "--seed", 1, lines=A_FEW_TURNS), 0, 2)


def whole_pack():
    """The example, and every key of the classic game's tiles and rules."""
    document = tomllib.loads((EXAMPLE_PACK / "bog.toml").read_text(encoding="utf-8"))
    for kind in ("tiles", "battle", "difficulties"):
        entries = sources.shipped_entries(kind)
        document[kind] = {e.id: e.keys for e in entries if e.file.parent.name == "battle"}
    return document


@quick_settings(20)
@given(corrupted(whole_pack(), tomli_w.dumps))
def test_any_pack(data):
    lines = ["Ana", "start", "buy lancer", "buy archer", "buy stew", "upgrade lancer aim"]
    lines += ["continue", "lancer", "archer", "bog", "easy", "D4", "wait", "use stew"]
    with tempfile.TemporaryDirectory() as folder:
        pack = write_pack(Path(folder), data)
        assert_clear(mesnada("--pack", pack, "--seed", 1, lines=lines), 0, 2)


SAVE = {**Home.sample("battle"), "profile": Home.sample("profile")["profile"]}


@quick_settings(40)
@given(corrupted(SAVE, json.dumps, [None]))
def test_any_save_is_opened_or_kept(data):
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        home.put(data)
        opened = home.visit("adventures", "records", "back", "resume", *A_FEW_TURNS)
        assert_clear(opened, 0)
        welcomed_back = any(text in opened.out for text in ("again, Ana", "de nuevo, Ana"))
        assert welcomed_back or data in home.contents().values()


@cache
def recorded():
    with tempfile.TemporaryDirectory() as folder:
        scenario, replay = Path(folder, "game.toml"), Path(folder, "game.replay")
        scenario.write_text(tomli_w.dumps(SCENARIO))
        mesnada("--scenario", scenario, "--seed", 1, "--record", replay, lines=["wait", "attack"])
        return [json.loads(line) for line in replay.read_text().splitlines()]


@quick_settings(30)
@given(st.deferred(lambda: corrupted(recorded(), lambda a: "\n".join(map(json.dumps, a)), [None])))
def test_any_replay(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.replay")
        path.write_bytes(data)
        verified = mesnada("replay", path, "--verify")
        assert verified.status in (0, 1, 2), verified.err
        assert str(path) in verified.out + verified.err
