"""Packs that change and add things, played through the real screens."""

import re
import shlex

import pytest

from mesnada.api import new_game
from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.core.message import Noun
from tests.saves.homes import EXAMPLE_PACK, SHOPPING, TO_BATTLE, Home, warnings, write_pack
from tests.support.program import ROOT, mesnada


def play(pack, *lines, lang="en", seed=7):
    options = ["--pack", pack, "--lang", lang, "--seed", seed, "--name", "Ana", "--json"]
    played = mesnada(*options, lines=lines)
    assert (played.status, played.err, played.errors) == (0, "", [])
    return played


def duel(pack, hero, enemy, **setup):
    units = [{"at": "A1", **hero}, {"at": "B1", **enemy}]
    return new_game(packs=[pack], board=["...."] * 2, units=units, dice="hit", **setup)


def health(game):
    return [unit["hp"] for unit in game.state["game"]["units"]]


def test_two_lines_are_a_whole_pack(pack):
    played = play(pack("[heroes.knight]\nhp = 999"), *SHOPPING, *TO_BATTLE)
    knight = played.state["game"]["units"][0]
    assert (knight["hp"], knight["damage"]) == (999, 45)


def test_changed_figures_count_in_the_shop_and_on_the_board(pack):
    folder = pack("""
        battle.rules.starting_gold = 1000
        items.elixir.price = 1
        upgrades.health.modifier.add = 7
        maps.meadow.width = 11
        difficulties.normal.enemies = 6
    """)
    lines = [*SHOPPING[:-1], "upgrade knight health", *TO_BATTLE[1:]]
    state = play(folder, *lines).state
    assert state["profile"]["gold"] == 1000 - 400 - 1 - 80
    assert state["game"]["units"][0]["max_hp"] == 307
    assert (len(state["game"]["board"][0]), len(state["game"]["units"])) == (11, 7)


def test_a_changed_enemy_and_item_count_in_a_fight(pack):
    folder = pack("enemies.ogre.damage = 120\nitems.elixir.effect.amount = 7")
    game = duel(folder, {"kind": "knight"}, {"kind": "ogre"}, items=["elixir"])
    game.apply("wait")
    game.apply("use elixir")
    assert health(game) == [300 - 120 + 7, 300]


def test_a_later_pack_has_the_last_word_and_another_shape_starts_afresh(tmp_path):
    first = write_pack(tmp_path / "a", "[heroes.archer]\nhp = 1\ndamage = 2")
    second = write_pack(tmp_path / "b", '[heroes.archer]\nhp = 3\nattack = { shape = "sweep" }')
    game = new_game(packs=[first, second], units=[{"kind": "archer", "at": "A1"}])
    archer = game.state["game"]["units"][0]
    assert (archer["hp"], archer["damage"], "attack" in game.options()) == (3, 2, True)


def test_the_examples_hero_enemy_and_item_fight_by_their_figures():
    game = duel(EXAMPLE_PACK, {"kind": "lancer", "hp": 50}, {"kind": "hydra"}, items=["stew"])
    game.apply("use stew")
    game.apply("attack right")
    assert health(game) == [50 + 150 - 40, 350 - 70]


@pytest.mark.parametrize(
    ("lang", "words", "told"),
    [
        (
            "en",
            ("buy lancer", "buy stew", "upgrade lancer aim", "bog", "wait"),
            "Your Lancer waits",
        ),
        (
            "es",
            ("comprar lancera", "comprar guiso", "mejorar lancera puntería", "turbera", "esperar"),
            "Tu Lancera espera",
        ),
        (
            "fr",
            ("buy lancière", "buy stew", "upgrade lancer aim", "bog", "attendre"),
            "Votre Lancière attend",
        ),
    ],
)
def test_the_example_is_played_from_the_shop_into_battle(lang, words, told):
    hero, item, upgrade, land, wait = words
    shopping = ["start", hero, "buy archer", item, upgrade, "continue"]
    lines = [*shopping, "lancer", "archer", land, "extreme", "D4", "help", wait]
    played = play(EXAMPLE_PACK, *lines, lang=lang)
    assert told in played.out
    assert played.state["profile"]["gold"] == 0
    assert len(played.state["game"]["board"]) == 9
    assert play(EXAMPLE_PACK, *lines, "auto 3", lang=lang).state["game"]["turn"] > 2


def test_an_added_enemy_turns_up_on_generated_boards():
    boards = mesnada("board", "--seed", 1, "--count", 10, "--json", "--pack", EXAMPLE_PACK).objects
    assert "hydra" in {unit["kind"] for board in boards for unit in board["units"]}


def test_a_missing_translation_is_said_in_english():
    played = play(EXAMPLE_PACK, lang="fr")
    assert "Bienvenue, Ana." in played.out
    assert "Main menu" in played.out


def test_a_packs_language_is_an_option_and_can_be_done_without(tmp_path):
    home = Home(tmp_path)
    home.visit("options", "language français", options=["--pack", EXAMPLE_PACK])
    assert home.saved["profile"]["options"]["language"] == "fr"
    assert "Good to see you again" in home.visit().out


def test_the_exceptions_of_one_name_do_not_pass_to_another(pack):
    folder = pack({
        "heroes.toml": 'heroes.archer.name = "Bowman"',
        "locales/de.toml": 'enemies.ogre.name = "Oger"\ngrammar.a = "ein #"\n'
        'enemies.flower.name = "Blume"',
    })  # fmt: skip
    catalog = Catalog([folder])
    german = Translator(catalog, "de")
    assert Translator(catalog).format(Noun("heroes", "archer"), "a") == "a Bowman"
    assert german.format(Noun("enemies", "ogre"), "a") == "ein Oger"
    assert german.format(Noun("enemies", "flower"), "short") == "Blume"


def test_a_packs_text_stays_text(pack):
    folder = pack('[heroes.knight]\nname = "[/red]\\u001b[2J{gold}"')
    shown = mesnada("--pack", folder, lines=["Ana", *SHOPPING, *TO_BATTLE, "wait"]).out
    assert "Your [/red][2J{gold} waits." in shown
    assert "[/red][2J{gold}" in mesnada("content", "list", "heroes", "--pack", folder).out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_pack_as_people_save_it_reads_like_a_clean_one(pack, encoding):
    text = '[Heroes.Knight]\r\n HP\xa0=\xa0999 \r\nname = "Paladín"\r\ncolor = "Red"'
    folder = pack({"Mine.TOML": text.encode(encoding), "._Mine.toml": b"\0\5", "README.txt": "?"})
    shown = play(folder, *SHOPPING, *TO_BATTLE)
    assert (shown.state["game"]["units"][0]["hp"], "Paladín" in shown.out) == (999, True)


def test_huge_upgrades_stop_before_they_would_spoil_the_save(pack, tmp_path):
    home = Home(tmp_path / "home")
    options = ["--pack", pack("[upgrades.health]\nprice = 0\nmodifier.add = 1_000_000")]
    lines = [*SHOPPING[:-1], *["upgrade knight health"] * 2, *TO_BATTLE[1:]]
    assert home.visit(*lines, options=options).errors == ["fully_upgraded"]
    back = home.visit("resume", options=options)
    assert (warnings(back), back.state["game"]["units"][0]["hp"]) == ([], 1_000_300)


def test_a_faulty_pack_is_refused_before_the_game_opens(pack):
    refused = mesnada("--pack", pack("[enemies.ogre]\nhp = 0"), lines=["Ana"])
    assert (refused.status, refused.out) == (2, "")
    assert refused.err.endswith("pack.toml: enemies.ogre.hp: it must be at least 1, not 0.\n")


def test_what_the_modding_page_says_to_paste_works(tmp_path, monkeypatch):
    page = (ROOT / "docs" / "modding.md").read_text(encoding="utf-8")
    paste = re.search(r"cat > (\S+) <<'END'\n(.*?)END\n(.*?)```", page, re.DOTALL)
    write_pack(tmp_path, {paste[1]: paste[2]})
    monkeypatch.chdir(tmp_path)
    for command in paste[3].splitlines():
        ran = mesnada(*shlex.split(command)[1:], lines=["Ana", "start"])
        assert (ran.status, ran.err) == (0, "")
    assert "999" in ran.out


def test_a_drawn_room_keeps_the_case_of_its_letters(pack):
    hall = 'rooms.kings_hall = { foes = { K = "ogre_king" }, board = "@.K.>" }'
    floor = new_game("floor", seed=1, lair=True, packs=[pack({"a.toml": hall})])
    assert [unit["kind"] for unit in floor.state["game"]["units"]][1:] == ["ogre_king"]
