"""Scenario files, and their faults."""

import pytest

from tests.support.program import mesnada

MODE = 'mode = "battle"\n'
KNIGHT = '{ kind = "knight", at = "A1" }'
DUEL = f'{MODE}board = """\n.&~\n..^\n"""\nunits = [{KNIGHT}, {{ kind = "ogre", at = "C2" }}]\n'


@pytest.fixture
def opened(tmp_path):
    def play(text, *options):
        path = tmp_path / "scene.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return mesnada("--json", "--seed", 1, "--scenario", path, *options)

    return play


def test_the_mode_alone_gives_the_default_game(opened):
    result = opened(MODE)
    game = result.state["game"]
    assert result.prompts == ["battle.switch"]
    assert (len(game["board"]), len(game["units"]), game["reserve"]["kind"]) == (8, 4, "archer")


def test_the_default_leader_makes_way_for_a_partner_of_his_kind(opened):
    game = opened(MODE + 'reserve = { kind = "Caballero" }').state["game"]
    assert (game["units"][0]["kind"], game["reserve"]["kind"]) == ("archer", "knight")


def test_what_is_left_out_is_absent_and_nothing_is_saved(opened, tmp_path, user_folder):
    state = opened(DUEL).state
    assert (state["game"]["board"], state["game"]["reserve"]) == ([".&~", "..^"], None)
    assert (state["profile"]["gold"], state["profile"]["items"]) == (0, [])
    assert [path.name for path in tmp_path.iterdir()] == ["scene.toml"]
    assert not user_folder.exists()


def test_the_hero_is_listed_first_wherever_it_was_written(opened):
    text = f'{MODE}units = [{{ kind = "witch", at = "C2" }}, {KNIGHT}]'
    assert [unit["kind"] for unit in opened(text).state["game"]["units"]] == ["knight", "witch"]


@pytest.mark.parametrize(
    "variant",
    [
        DUEL.replace("\n", "\r\n").encode("utf-8-sig"),
        DUEL.replace("\n", "\r\n").encode("utf-16"),
        f"# El ogro está aquí\n{DUEL}".encode("cp1252"),
        DUEL.upper(),
        DUEL.replace("\n", " \n\t"),
        DUEL.replace(" ", "\N{NO-BREAK SPACE}"),
        DUEL.replace("knight", " Caballero").replace("C2", "c 2"),
        DUEL.replace('"""\n.&~\n..^\n"""', '[". & ~", ". . ^"]'),
    ],
    ids=range(8),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(opened, variant):
    assert opened(variant).state == opened(DUEL).state


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "mode: this key is required"),
        ('mdoe = "battle"', 'Did you mean "mode"?'),
        ('mode = "batle"', 'Did you mean "battle"?'),
        (MODE + "gold = ", "scene.toml:2: this is not valid TOML"),
        (MODE + "glod = 5", 'glod: unknown key. Did you mean "gold"?'),
        (MODE + "gold = -1", "gold: it must be at least 0"),
        (MODE + 'gold = "5"', "gold: expected a whole number"),
        (MODE + 'dice = "hits"', 'Did you mean "hit"?'),
        (MODE + 'items = ["elixr"]', 'items[0]: "elixr" is unknown. Did you mean "elixir"?'),
        (MODE + f"items = {['seed'] * 11}", "items: there are 11, and the limit is 10"),
        (MODE + 'board = "..."', "units: exactly one hero"),
        (DUEL + 'reserve = { kind = "knight" }', "reserve.kind: the reserve must be a different"),
        (DUEL + 'reserve = { kind = "ogre" }', 'reserve.kind: "ogre" is unknown'),
        (DUEL.replace("ogre", "mage"), "units: exactly one hero"),
        (DUEL.replace("ogre", "orge"), 'units[1].kind: "orge" is unknown. Did you mean "ogre"?'),
        (DUEL.replace('"C2"', '"C2", hp = 0'), "units[1].hp: it must be at least 1"),
        (DUEL.replace('"C2"', '"C2", pv = 9'), "units[1].pv: unknown key"),
        (DUEL.replace("C2", "A1"), "units[1].at: Someone is already at A1"),
        (DUEL.replace("C2", "C1"), "units[1].at: There is water at C1"),
        (DUEL.replace("C2", "D1"), "units[1].at: D1 is off the board"),
        (DUEL.replace("C2", "2C"), "is not a cell"),
        (DUEL.replace("..^", "..#"), 'row 2 has "#"'),
        (DUEL.replace("..^", ".."), "row 2 has 2 cells, and the first has 3"),
        (DUEL.replace(".&~\n..^", "." * 101), "limit of 100x100"),
        (MODE + "items = " + "[" * 40 + "]" * 40, "limit of 32"),
        (MODE + "#" * 2**20, "limit of 1 MiB"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_named_with_its_place(opened, text, told):
    result = opened(text)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert "scene.toml" in result.err
    assert told in result.err
