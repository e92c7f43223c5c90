"""A flight as players and scripts meet it."""

import pytest
import tomli_w

from mesnada.core.grid import Cell, parse_cell
from mesnada.engine.commands import Wait
from mesnada.modes.flight.commands import Fire
from mesnada.player.records import ModeRecords, Record
from mesnada.ui.keymap import Keymap
from mesnada.ui.text import plain
from mesnada.ui.views import Cue
from tests.modes.flight.helpers import scenario
from tests.support.game_screen import table_for
from tests.support.program import mesnada, screen
from tests.support.terminal import Terminal

LANGUAGES = pytest.mark.parametrize("language", ["en", "es"])


@pytest.fixture
def press(tmp_path):
    def run(keys, setup, size="80x24"):
        path = tmp_path / "flight.toml"
        path.write_text(tomli_w.dumps(setup))
        return screen(keys, "--scenario", path, "--seed", 3, size=size)

    return run


def notices(table):
    return [call.args[0] for call in table.ui.frontend.notify.call_args_list]


def test_every_dangerous_cell_shows_on_the_board(catalog):
    table = table_for(catalog, scenario("plane D5 99", phase=7))
    for _ in range(40):
        table.run([Fire()])
        board = table.view().board
        assert {*board.grid.cells(board.threatened), *board.foes} == table.game.danger()
        assert not board.deadly


def test_danger_is_deadly_on_the_last_heart(catalog):
    board = table_for(catalog, scenario("plane A1 1", bullets=["C1"])).view().board
    assert set(board.grid.cells(board.deadly)) == {Cell(1, 0), Cell(2, 0)}


@pytest.mark.parametrize(
    ("size", "plane"), [("80x24", " > "), ("120x36", " === "), ("160x50", r"|==\>")]
)
def test_the_sky_fills_the_window_and_the_plane_grows_with_it(press, size, plane):
    rows = press("", scenario("plane D5"), size).splitlines()
    panel_at = next(row.index("NEXT PHASE") for row in rows if "NEXT PHASE" in row)
    assert panel_at == int(size.partition("x")[0]) - 17
    assert any(plane in row[:panel_at].ljust(panel_at) for row in rows)


def test_the_sky_scrolls_unless_animations_are_off(catalog):
    table = table_for(catalog, scenario("plane A1"))

    def clouds():
        board = table.view().board
        cells = (cell for cell in table.game.sky.grid if cell.x < 19)
        return {cell for cell in cells if board.legend[board.rows[cell.y][cell.x]].glyph == "~"}

    before = clouds()
    table.run([Fire()])
    assert {Cell(x + 1, y) for x, y in clouds() if x < 18} == {c for c in before if c.x} != set()
    table.ui.frontend.settings.animations = False
    still = clouds()
    table.run([Fire()])
    assert clouds() == still


@LANGUAGES
def test_no_row_of_a_panel_is_wider_than_the_panel(catalog, language):
    table = table_for(catalog, scenario("plane D5 99", phase=15), language=language)
    for _ in range(60):
        table.run([Fire()])
        view = table.view()
        rows = [row for panel in view.panels for row in (*panel.lines, *(panel.brief or ()))]
        texts = ("".join(span.text for span in row) for row in rows)
        assert [text for text in texts if len(text) > view.panel_width] == []


@LANGUAGES
def test_the_panel_names_each_perk_and_counts_down_its_recharge(catalog, language):
    perks = ["breath", "guard", "aim", "blink", "bulk"]
    table = table_for(catalog, scenario("plane A1", bullets=["B1"], perks=perks), language=language)
    table.run([Fire()])
    view = table.view()
    rows = list(map(plain, view.panels[1].lines))
    assert (rows[0], len(rows)) == ({"en": "Breath in 7", "es": "Aliento en 7"}[language], 10)
    assert max(map(len, rows)) <= view.panel_width


def test_a_perks_rule_is_on_the_first_screen_and_in_the_help(press):
    shown = [
        "once in 30 turns" in press(keys, scenario(perks=["bulk"])) for keys in ("", ".", ".?")
    ]
    assert shown == [True, False, True]


def test_an_announced_blow_counts_down_on_the_board_and_then_is_marked(catalog):
    table, seen = table_for(catalog, scenario("plane D5", "kestrel J5")), []
    table.run([Wait()] * 3)
    for _ in range(3):
        board = table.view().board
        seen.append((board.marks.get(Cell(0, 3)), Cell(0, 3) in board.grid.cells(board.threatened)))
        table.run([Wait()])
    assert seen == [("3", False), ("2", False), (None, True)]


def test_an_enemys_row_counts_the_shots_on_their_way(catalog):
    table = table_for(
        catalog, scenario("plane A1", "rammer H1", "gunner T1", shots=["C1", "F1", "F2"])
    )
    assert [plain(row).split()[-1] for row in table.view().panels[1].lines[::2]] == ["5-2", "3"]


def test_spanish_contracts_the_article_before_an_ace(catalog):
    table = table_for(catalog, scenario("plane A1", "kestrel C1"), language="es")
    table.run([Fire()])
    assert "Alcanzas al Cernícalo" in plain(table.view().log[0])


def test_a_newcomer_is_explained_as_it_arrives(catalog):
    table = table_for(catalog, scenario("plane D5", phase=8))
    assert not table.presenter.prompt().guide
    table.run([Wait()] * 4)
    assert "shoot it first" in plain(table.presenter.prompt().guide[0])


@LANGUAGES
def test_every_event_of_the_later_phases_is_told_in_plain_text(tmp_path, language):
    path = tmp_path / "late.toml"
    craft = ("plane D5 2", "kestrel J5", "escort L5", "minelayer M2", "mine E6", "rammer G4 1")
    path.write_text(
        tomli_w.dumps(scenario(*craft, phase=9, pickups=[{"kind": "repair", "at": "D4"}]))
    )
    lines = ["look D4", "look J5", "move up", "fire", "look D5", "move down", *["fire"] * 12]
    played = mesnada("--scenario", path, "--lang", language, "--seed", 1, "--json", lines=lines)
    told = {each["kind"] for each in played.objects if each["type"] == "event" and each["text"]}
    assert {"pickup_taken", "mine_laid", "blow_announced", "blow_landed", "shielded"} <= told


def test_an_enemys_row_says_what_it_did_and_warns_of_the_blow_that_follows(catalog):
    table = table_for(catalog, scenario("plane A1", "rammer C1"))
    rows = []
    while table.game.sky.plane.hp == 3:
        rows.append(plain(table.view().panels[1].lines[1]).strip())
        table.run([Wait()])
    assert rows == ["holds", "flies", "flew · holds", "RAMS!"]


def test_an_arrival_is_an_alarm_and_a_kill_is_seen_to_fall(catalog):
    table = table_for(catalog, scenario("plane A1", "rammer C1 1"))
    table.run([Fire(), Wait()])
    kill, arrival = notices(table)
    assert (Cue("fall", Cell(2, 0)) in kill.cues, kill.alarming) == (True, False)
    assert (arrival.kind, arrival.alarming) == ("arrive", True)


@pytest.mark.parametrize(
    ("cell", "command"),
    [
        ("D5", "wait"),
        ("E5", "move right"),
        ("K5", "fire"),
        ("A5", "move left"),
        ("T1", "move up"),
        ("T9", "move right"),  # The step down would meet the bullet.
        ("D12", None),
    ],
)
def test_a_click_fires_along_the_row_or_flies_a_safe_step(catalog, cell, command):
    table = table_for(catalog, scenario("plane D5", bullets=["E6"]))
    assert table.click(parse_cell(cell)).answer == command


def test_a_whole_flight_by_mouse_ends_on_what_decided_it(press):
    setup = scenario("plane A1 1", "gunner C1 1", bullets=["E1"])
    end = " ".join(press("<click 30,3>" * 4, setup).split())
    assert "A bullet takes your last heart!" in end
    assert "Gunner 1 x 7 7" in end


def test_the_fire_key_can_be_changed(catalog):
    table = table_for(catalog, scenario())
    table.ui.frontend.settings.keymap = Keymap({"flight.fire": ("z",)})
    assert [key.names for key in table.presenter.prompt().keys if key.action == "fire"] == [("z",)]


@LANGUAGES
def test_the_end_shows_the_score_by_kind_and_the_place_among_the_records(catalog, language):
    setup = scenario("plane A1 1", "gunner C1 1", bullets=["B1"])
    table = table_for(catalog, setup, language=language, seed=16_777_215)
    earlier = tuple(Record("lost", 400, 16_000_000, score) for score in range(900, 0, -100))
    table.ui.profile.records["flight"] = ModeRecords(best=earlier)
    table.run([Fire()])
    rows = list(map(plain, table.presenter.summary()))
    words = " ".join(" ".join(rows).split())
    assert all(part in words for part in ("0 x 5 0", "1 x 7 7", ". 7 1 16777215"))
    assert max(map(len, rows)) <= 64


@LANGUAGES
def test_the_help_gives_each_enemys_figures(catalog, language):
    lines = table_for(catalog, scenario(), language=language).presenter.help()
    assert all(
        part in " ".join(map(plain, lines))
        for part in {"en": ("< Rammer: 5", "C Condor: 20"), "es": ("< Ariete: 5", "C Cóndor: 20")}[
            language
        ]
    )


def test_look_tells_what_is_on_a_cell_and_whether_it_is_safe(catalog):
    look = table_for(catalog, scenario("plane A1", "gunner T1", bullets=["C1"])).presenter.look
    assert "Gunner: 3 health left, worth 7 points." in plain(look(Cell(19, 0))[0])
    assert plain(look(Cell(2, 0))[0]) == "o Bullet. Flies 100 cells in 100 turns."
    assert [plain(look(Cell(x, 0))[-1]) for x in (0, 1)] == [
        "A1 is safe this turn.",
        "Ending this turn on B1 can cost a heart.",
    ]


def test_a_script_flies_by_words_or_numbers_and_is_told_what_is_safe(tmp_path):
    path = tmp_path / "duel.toml"
    path.write_text(tomli_w.dumps(scenario("plane A1", "rammer C2 2", bullets=["B1"])))
    lines = [
        "expect screen contains Safe: move down.",
        "expect screen contains 1 > o . .",
        "move up",
        "expect error == edge",
        "1",
        "expect prompt == flight.direction",
        "2",
        "disparar",
        "2",
        "expect prompt == flight.action",
        "expect game.score == 5",
        "expect game.units.plane.hp == 3",
        "expect game.turn == 4",
    ]
    played = mesnada("--scenario", path, "--strict", lines=lines)
    assert (played.status, played.err) == (0, "")


def test_a_flight_from_the_menu_is_saved_and_resumed(tmp_path):
    options = ["--home", tmp_path, "--name", "Ana", "--seed", 3, "--json"]
    left = mesnada(*options, lines=["adventures", "flight", "auto 12"]).state["game"]
    assert left["turn"] == 13
    assert mesnada(*options, lines=["resume"]).state["game"] == left


def test_a_screen_reader_gets_the_sky_in_words(catalog):
    table = table_for(catalog, scenario("plane B2", "rammer E4", bullets=["C2"]))
    table.ui.frontend.full_screen = False
    table.ui.profile.options = type(table.ui.profile.options)(screen_reader=True)
    view = table.view()
    assert view.title.startswith("3 hearts.")
    assert list(map(plain, view.words))[1:] == [
        "Bullet at C2: 1 right.",
        "Rammer at E4: 3 right and 2 down.",
    ]


def test_a_resumed_flight_has_a_rematch(tmp_path):
    options = ["--home", tmp_path, "--name", "Ana", "--seed", 3]
    mesnada(*options, lines=["adventures", "flight", "auto 12"])
    first, second = screen("<enter>", *options), screen("<enter>:abandon<enter>yr<enter>", *options)
    assert ("Turn 13 " in first, "Flight" in second, "Turn 1 " in second) == (True, True, True)


def test_by_keys_a_wrong_one_is_free_and_a_held_one_never_queues(tmp_path):
    with Terminal("play", "flight", "--name", "Ana", "--home", tmp_path, "--seed", 7) as game:
        game.see("how to play")
        game.press("<enter>", then=r"MESNADA +♥ ♥ ♥ .* Turn 1 ")
        game.press("zw", then="Turn 2 ")
        game.child.send(" " * 40 + "?")
        game.see("Your plane")
        assert int(game.press("<enter>", then=r"Turn (\d+) ")[1]) <= 4
