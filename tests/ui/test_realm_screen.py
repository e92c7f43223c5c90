"""The realm on the full screen: its map, its panels, the mouse and the end."""

import pytest
import tomli_w

from mesnada.core.grid import parse_cell
from mesnada.modes.realm.commands import Wait
from mesnada.modes.realm.events import Died, HiddenRaid, Killed, Levelled
from mesnada.modes.realm.setup import new_game
from mesnada.modes.realm.specs import ADVENTURERS, MONSTERS, rules_of
from mesnada.ui.keymap import Keymap
from mesnada.ui.text import plain
from tests.support.game_screen import table_for
from tests.support.program import screen


def realm(*pieces, **more):
    """A scenario with pieces written as `kind CELL` or `kind CELL HP`."""
    units = [
        {"kind": kind, "at": at} | ({"hp": int(hp[0])} if hp else {})
        for kind, at, *hp in map(str.split, pieces)
    ]
    return {"mode": "realm", "fortune": False, "dice": "hit", "units": units, **more}


@pytest.fixture
def press(tmp_path):
    def run(keys, setup, size="80x24"):
        path = tmp_path / "realm.toml"
        path.write_text(tomli_w.dumps(setup))
        return screen(keys, "--scenario", path, "--seed", 7, size=size)

    return run


def click(cell):
    """A click on a cell at 80x24, where the map is centred on the castle at Y15."""
    x, y = parse_cell(cell)
    return f"<click {27 + 2 * (x - 24)},{11 + y - 14}>"


def panel_rows(table):
    return [" ".join(plain(row).split()) for panel in table.view().panels for row in panel.lines]


def notices(table):
    return [call.args[0] for call in table.ui.frontend.notify.call_args_list]


@pytest.mark.parametrize(("size", "castle"), [("120x36", "==="), ("160x50", "M_M_M")])
def test_cells_grow_with_the_window(press, size, castle):
    assert castle in press("", realm(), size)


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        (click("W17") + "6", "You build a market at W17"),
        (click("Y11") + "<enter>", "You offer 100 gold to kill what is at Y11."),
        (click("O9") + "<enter>", "You offer 100 gold to explore O9."),
        (click("AA15") + "<enter>", "You offer 100 gold to defend AA15."),
        (click("Y15"), "Repair the building at Y15 for 500 gold?"),
        (click("Y15") + "<enter>", "1500 gold"),
        (click("Y15") + "y", "You repair the castle for 500 gold."),
        (click("O9") + "<enter>" + click("O9") + "y", "You withdraw the bounty at O9"),
    ],
)
def test_a_click_begins_the_order_that_suits_its_cell(press, keys, result):
    assert result in press(keys, realm("castle Y15 1500", "temple AA15", "orc Y11"))


def test_a_click_on_far_ground_centres_the_map_and_takes_no_turn(catalog):
    table, cell = table_for(catalog, realm()), parse_cell("AE15")
    assert table.presenter.interpret(table.click(cell).answer, None) is None
    assert (table.view().board.focus, table.game.turn) == (cell, 1)


def test_an_enemys_row_says_what_it_did_and_threatens(catalog):
    table = table_for(catalog, realm("orc Y14"))
    table.run([Wait()])
    dealt, rows = 3000 - table.game.kingdom.castle.hp, panel_rows(table)
    assert rows[rows.index(f"o Orc hit for {dealt}") + 1] == "threatens the castle"
    board = table.view().board
    assert board.threatened & board.grid.bit(parse_cell("Y15"))


def test_a_spy_is_drawn_and_listed_as_no_enemy(catalog):
    table, cell = table_for(catalog, realm("spy Y12")), parse_cell("Y12")
    board, disguise = table.view().board, table.game.kingdom.at[cell].disguise
    assert board.tokens[cell].picture == catalog[ADVENTURERS][disguise].picture
    assert (cell in board.foes, board.threatened) == (False, 0)
    assert "Spy" not in " ".join(panel_rows(table))


def test_a_shot_and_a_death_are_cued(catalog):
    table = table_for(catalog, realm("arrow_tower W15", "goblin W11 1"))
    table.run([Wait()])
    cues = [(cue.kind, str(cue.at), cue.origin) for each in notices(table) for cue in each.cues]
    assert cues == [("hit", "W11", parse_cell("W15")), ("fall", "W11", None)]


def test_an_enemy_that_comes_into_sight_is_one_alarm(catalog):
    table = table_for(catalog, realm("orc Y7"))
    table.run([Wait(), Wait()])
    assert [each.alarming for each in notices(table)] == [True, False]


def test_the_log_puts_harm_first_and_folds_repeats(catalog):
    table, kill = table_for(catalog, realm()), Killed("Lope", MONSTERS.noun("orc"))
    news = [Levelled("Tota", 2), kill, kill, HiddenRaid(), Died("Oria", parse_cell("A1"))]
    table.log_events(table.turn(), news)
    assert list(map(plain, table.view().log)) == [
        "Oria dies at A1.",
        "Drums in the fog: a raid is on its way.",
        "Lope slays an orc. x2",
        "Tota reaches level 2.",
    ]


@pytest.mark.parametrize(("name", "title"), [("Blanca 2", "guerrera"), ("Lope", "guerrero")])
def test_a_class_agrees_with_its_adventurer_in_spanish(catalog, name, title):
    table, cell = table_for(catalog, realm("warrior Y13"), language="es"), parse_cell("Y13")
    table.game.kingdom.at[cell].name = name
    assert plain(table.presenter.look(cell)[0]) == f"W {name}, {title} de nivel 1"
    assert set(rules_of(catalog).women) < set(rules_of(catalog).names)


def test_the_texts_follow_a_changed_key(catalog):
    table = table_for(catalog, realm())
    table.ui.frontend.settings.keymap = Keymap({"realm.build": ("z",)})
    prompt = table.presenter.prompt()
    assert [key.names for key in prompt.keys if key.action == "build"] == [("z",)]
    assert "(z)" in prompt.question


def test_a_defeat_names_who_struck_last(catalog):
    table = table_for(catalog, realm("castle Y15 1", "orc Y14"))
    table.run([Wait()])
    assert list(map(plain, table.presenter.end_cause())) == [
        "An orc deals the castle its last blow."
    ]


def test_a_victory_names_the_last_lair(catalog):
    table = table_for(catalog, realm("crypt Y11 1", "warrior Y12"))
    table.run([table.game.parse("bounty kill Y11 1500"), Wait()])
    assert list(map(plain, table.presenter.end_cause())) == ["The crypt at Y11 is razed!"]
    assert ("Lairs razed", "1/1") in table.presenter.end_figures()


def test_the_rematch_of_a_resumed_realm_keeps_its_pace(catalog):
    assert table_for(catalog, {"mode": "realm", "pace": "stormy"}).presenter.rematch(
        None
    ) == new_game("stormy")
