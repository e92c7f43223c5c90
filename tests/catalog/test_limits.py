"""Each stated limit: what just fits is taken, and what does not is refused by name."""

import pytest

from mesnada.core.limits import JSON_VALUES, KIB, MIB
from tests.saves.homes import Home, warnings
from tests.support.program import mesnada

ALONE = 'mode = "battle"\nunits = [{ kind = "knight", at = "A1" }]\n'


@pytest.fixture
def scenario(tmp_path):
    def run(text, lines=()):
        (tmp_path / "game.toml").write_bytes(text.encode())
        return mesnada("--scenario", tmp_path / "game.toml", "--json", lines=lines)

    return run


def assert_refused(result, limit):
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert limit in result.err


def test_a_generated_board_is_8x8_to_100x100():
    for size in ("8x8", "100x100"):
        assert mesnada("board", "--size", size, "--json").status == 0
    for size in ("7x8", "8x101"):
        assert_refused(mesnada("board", "--size", size), "100")


def test_a_scenarios_board_is_at_most_100x100(scenario):
    assert scenario(f'{ALONE}board = ["{"." * 100}"]').status == 0
    assert_refused(scenario(f'{ALONE}board = ["{"." * 101}"]'), "100x100")


def test_a_name_is_24_characters():
    played = mesnada("--json", lines=["ñ" * 25, "ñ" * 24])
    assert (played.errors, played.state["profile"]["name"]) == (["long_name"], "ñ" * 24)
    assert "24" in played.of_type("error")[0]["text"]


def test_a_line_is_4_kib():
    lines = ["Ana", "shop".ljust(4 * KIB + 1), "x" * MIB, "shop".ljust(4 * KIB)]
    played = mesnada("--json", lines=lines)
    assert (played.errors, played.prompts[-1]) == (["line_too_long"] * 2, "shop")
    assert "4 KiB" in played.of_type("error")[0]["text"]


def test_a_scenario_or_a_pack_file_is_1_mib(scenario, pack):
    assert scenario(ALONE.ljust(MIB, "#")).status == 0
    assert_refused(scenario(ALONE.ljust(MIB + 1, "#")), "1 MiB")
    assert_refused(mesnada("--pack", pack("#" * (MIB + 1))), "1 MiB")


def test_a_save_or_a_replay_is_32_mib(tmp_path):
    home = Home(tmp_path)
    home.put(b"")
    with home.files.save.open("wb") as file:
        file.truncate(32 * MIB + 1)
    assert_refused(mesnada("replay", home.files.save, "--verify"), "32 MiB")
    assert "32 MiB" in warnings(home.visit())[0]


def test_a_save_or_a_line_of_a_replay_is_a_million_values(tmp_path):
    home = Home(tmp_path)
    home.put(b"[%s0]" % (b"0," * JSON_VALUES))
    assert_refused(mesnada("replay", home.files.save), "limit of 1000000")
    assert "limit of 1000000" in warnings(home.visit())[0]


@pytest.mark.parametrize("depth", [33, 20_000])
def test_nesting_is_32_deep(scenario, pack, tmp_path, depth):
    nest, home = "[" * depth + "]" * depth, Home(tmp_path)
    for text in (f"a = {nest}", "a." * depth + "a = 1"):
        assert_refused(scenario(text), "limit of 32")
        assert_refused(mesnada("--pack", pack(text)), "limit of 32")
    home.put(nest.encode())
    assert_refused(mesnada("replay", home.files.save, "--verify"), "limit of 32")
    assert "limit of 32" in warnings(home.visit())[0]


def test_what_is_32_deep_gets_as_far_as_its_keys(scenario):
    assert_refused(scenario(f"{ALONE}a = {'[' * 31}{']' * 31}"), "unknown key")


def test_auto_is_10000_turns(scenario):
    doomed = ALONE.replace('"A1" }', '"A1", hp = 1 }, { kind = "flower", at = "B1", hp = 999 }')
    played = scenario(doomed, ["auto 10001", "attack"])
    assert played.errors == ["too_many_turns"]
    assert "10000" in played.of_type("error")[0]["text"]
    assert (
        scenario(ALONE.replace("}", '}, { kind = "ogre", at = "B1" }'), ["auto 10000"]).errors == []
    )


@pytest.mark.parametrize("number", ["9" * 200, "0x" + "f" * 5000], ids=["decimal", "hex"])
def test_a_number_too_long_to_print_is_refused(pack, number):
    refused = mesnada("--pack", pack(f"[heroes.knight]\nhp = {number}"))
    assert_refused(refused, "heroes.knight.hp: a number has at most 100 digits")
