"""`mesnada replay`, over the stored samples and damaged copies of them."""

import json

import pytest

from tests.support.program import mesnada
from tests.tools.record_samples import NAMES, SAMPLES, events_of

SAMPLE = SAMPLES / "meadow.replay"


@pytest.fixture
def entries():
    return [json.loads(line) for line in SAMPLE.read_text().splitlines()]


@pytest.fixture
def replayed(tmp_path):
    def replay(content, *options):
        if isinstance(content, list):
            content = "".join(f"{json.dumps(entry)}\n" for entry in content)
        path = tmp_path / "copy.replay"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return mesnada("replay", path, *options)

    return replay


@pytest.mark.parametrize("name", NAMES)
def test_the_stored_samples_still_play_as_recorded(name):
    result = mesnada("replay", SAMPLES / f"{name}.replay", "--verify")
    advice = "if the rules changed on purpose: python -m tests.tools.record_samples"
    assert (result.status, result.err) == (0, ""), advice


@pytest.mark.parametrize("name", NAMES)
def test_the_stored_samples_still_give_the_same_events(catalog, name):
    stored = (SAMPLES / f"{name}.events").read_text().splitlines()
    assert events_of(catalog, SAMPLES / f"{name}.replay") == stored


@pytest.mark.parametrize("change", [{"command": "abandon"}, {"command": "dance"}, {"check": "0"}])
def test_the_first_turn_that_differs_is_named(replayed, entries, change):
    entries[5] |= change
    result = replayed(entries, "--verify")
    assert (result.status, result.err.count("\n")) == (1, 1)
    assert f"turn {entries[5]['turn']} differs" in result.err


@pytest.mark.parametrize(
    ("index", "change"), [(0, {"seed": 8}), (0, {"check": "0"}), (-1, {"end": "abandoned"})]
)
def test_another_seed_start_or_ending_fails(replayed, entries, index, change):
    entries[index] |= change
    result = replayed(entries, "--verify")
    assert (result.status, "differs" in result.err) == (1, True)


def test_a_recording_cut_short_fails(replayed, entries):
    result = replayed(entries[:4], "--verify")
    assert (result.status, "cut short" in result.err) == (1, True)


@pytest.mark.parametrize(("change", "status"), [("hp = 999", 1), ('color = "blue"', 0)])
def test_changed_figures_are_told_and_changed_looks_are_not(tmp_path, change, status):
    (tmp_path / "pack.toml").write_text(f"[heroes.knight]\n{change}\n")
    result = mesnada("replay", SAMPLE, "--verify", "--pack", tmp_path)
    assert (result.status, "content has changed" in result.err) == (status, bool(status))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-8-sig") * 2,
        lambda text: "# a note\n\n" + text.replace("\n", "  \n  "),
        lambda text: text.replace('"battle"', '" BATTLE "').replace('"command"', '"Command"'),
    ],
    ids=["utf-16", "joined", "spaces", "case"],
)
def test_a_file_as_people_save_it_verifies(replayed, saved):
    result = replayed(saved(SAMPLE.read_text()), "--verify")
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize(
    ("index", "change", "told"),
    [
        (0, {"replay": 2}, ":1: replay: format 2 comes from a newer Mesnada"),
        (0, {"mode": "chess"}, ':1: mode: "chess" is unknown'),
        (0, {"seed": "7"}, ":1: seed: expected a whole number"),
        (0, {"setup": {"mode": "battle", "units": []}}, ":1: setup.units: exactly one hero"),
        (0, {"setup": None}, ":1: setup.mode: this key is required"),
        (0, {"state": {}}, ":1: state"),
        (2, {"comand": "wait"}, ':3: comand: unknown key. Did you mean "command"?'),
    ],
)
def test_a_malformed_line_is_named(replayed, entries, index, change, told):
    entries[index] |= change
    for options in ([], ["--verify"]):
        result = replayed(entries, *options)
        assert (result.status, told in result.err) == (2, True), result.err


@pytest.mark.parametrize(
    ("content", "told"),
    [("", "no recorded game"), ("Ana\n", ":1: this is not valid JSON"), ("[]", ":1: expected")],
)
def test_a_file_that_is_no_replay(replayed, content, told):
    result = replayed(content, "--verify")
    assert (result.status, told in result.err) == (2, True)


def test_into_a_pipe_it_prints_every_command_and_board(entries):
    result = mesnada("replay", SAMPLE)
    shown = [line[2:] for line in result.out.splitlines() if line.startswith("> ")]
    assert shown == [entry["command"] for entry in entries[1:-1]]
    assert result.out.count("A B C D E F G H") == len(shown) + 1


def test_a_recording_cannot_send_escape_codes_to_the_terminal(replayed, entries):
    entries[0]["rules"] = entries[1]["command"] = "\x1b[2J"
    for result in (replayed(entries), replayed(entries, "--verify")):
        assert "[2j" in result.out + result.err
        assert "\x1b" not in result.out + result.err
