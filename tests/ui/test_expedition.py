"""The expedition's screens: its map, what it passes on to its fights, and its end."""

import pytest

from mesnada.core.grid import Cell, parse_cell
from mesnada.core.message import Noun
from mesnada.engine.commands import Wait
from mesnada.modes.expedition.events import Arrived
from mesnada.modes.floor.actors import new_monster
from mesnada.ui.keymap import Keymap
from mesnada.ui.narration import Urgency
from mesnada.ui.text import plain
from tests.modes.expedition.runs import fight_out, hint, make_strong
from tests.support.game_screen import table_for
from tests.support.program import mesnada, screen


def on_the_map(catalog, language="en", **setup):
    table = table_for(catalog, {"mode": "expedition", **setup}, language=language, seed=3)
    table.game.journey.queue.clear()
    return table


def play(table, *lines):
    for line in lines:
        table.run([table.game.parse(line)])


def marks_of(board):
    return {cell: board.rows[cell.y][cell.x] for cell in board.grid}


@pytest.fixture
def start(tmp_path):
    scenario = tmp_path / "run.toml"
    scenario.write_text('mode = "expedition"\nheroes = ["knight", "mage"]')
    return "--scenario", scenario, "--seed", 3


@pytest.mark.parametrize(("land", "glyph"), [(1, "&"), (2, "~"), (3, "^")])
def test_each_land_has_its_own_backdrop(catalog, land, glyph):
    board = on_the_map(catalog, land=land).view().board
    foreground = [board.legend[mark].glyph for mark in "".join(board.rows[-2:])]
    assert max(foreground, key=foreground.count) == glyph


def test_every_stop_ahead_is_a_token_with_a_picture(catalog):
    table = on_the_map(catalog)
    tokens = table.view().board.tokens
    assert tokens.keys() == table.game.journey.route.stops.keys()
    assert all(token.picture for token in tokens.values())


def test_the_map_shows_the_way_walked_and_only_the_roads_still_open(catalog):
    table = on_the_map(catalog)
    journey = make_strong(table.game).journey
    while len(journey.trail[-1]) < 3 or table.game.fight or journey.queue:
        if table.game.fighting:
            fight_out(table.game)
        table.run([hint(table.game, "greedy")])
    board = table.view().board
    glyphs = {cell: board.legend[mark].glyph for cell, mark in marks_of(board).items()}
    assert sorted(cell.x for cell, glyph in glyphs.items() if glyph == "o") == [0, 1, 2, 3, 4]
    assert min(cell.x for cell, glyph in glyphs.items() if glyph in "-/\\") == 5
    assert board.tokens.keys() == {journey.at, *journey.route.reachable(journey.at)}


def test_the_cursor_previews_a_far_stop_and_a_click_goes_only_to_a_near_one(start):
    assert "Ogre King" in screen("11" + "<right>" * 6, *start)
    assert "No road leads to I3" in screen("11<click 46,7>", *start)
    assert "dusk in 300" in screen("11<click 5,11>", *start)


def test_the_look_cursor_crosses_the_land_between_the_stops(start):
    assert "Close woods" in screen("11x<down>", *start)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_whole_map_and_its_key_fit_the_smallest_usual_window(start, language):
    shown = screen("11", *start, "--lang", language)
    assert "G    H    I" in shown
    assert "250/250" in shown
    assert ("O Floor" if language == "en" else "O Paraje") in shown


def test_the_warband_key_follows_the_keymap(catalog):
    table = on_the_map(catalog)
    table.ui.frontend.settings.keymap = Keymap({"expedition.warband": ("z",)})
    assert [key.names for key in table.presenter.prompt().keys] == [("z",)]


def test_a_battle_takes_clicks_and_says_what_each_enemy_did(catalog):
    table = on_the_map(catalog, road=["battle"])
    play(table, "go A1")
    assert table.click(parse_cell("B6")).answer.startswith("move down")
    play(table, "wait")
    rows = [plain(row) for panel in table.view().panels for row in panel.lines]
    assert table.log.deeds
    assert all(any(deed.text in row for row in rows) for deed in table.log.deeds.values())


@pytest.mark.parametrize("stop", ["floor", "battle", "siege", "crossing"])
def test_a_fight_is_told_as_its_own_mode_tells_it(catalog, stop):
    table = on_the_map(catalog, road=[stop])
    play(table, "go A1")
    outer, inner, run = table.presenter.narrator, table.presenter._fight.narrator, table.game
    commands = 2 if stop == "siege" else 5  # One `advance` lasts a whole wave.
    events = [event for _ in range(commands) for event in run.apply(hint(run, "greedy"))]
    assert events
    assert run.fighting
    for question in ("cues", "actor", "urgency", "deed", "is_alarming"):
        assert [*map(getattr(outer, question), events)] == [*map(getattr(inner, question), events)]


def test_reaching_a_stop_drops_the_keys_that_piled_up(catalog):
    narrator = on_the_map(catalog).presenter.narrator
    assert narrator.urgency(Arrived(Cell(0, 0), "battle")) == Urgency.ALARM


def test_the_end_gives_figures_and_a_rematch_even_to_a_resumed_run(catalog):
    table = on_the_map(catalog, heroes=["mage", "giant"], tier="squire", gold=999)
    assert table.presenter.end_figures() == [("Stops", "0/15"), ("Tier", "Squire")]
    again = table.presenter.rematch(None)
    assert (again.heroes, again.tier, again.gold) == (("mage", "giant"), "squire", None)


def test_the_end_counts_the_relics(start):
    start[1].write_text('mode = "expedition"\nrelics = ["hourglass", "ram_horn"]')
    assert "2 relics" in screen("11:abandon<enter>y", *start)


def test_only_the_last_purchase_is_told_in_the_shop(catalog):
    table = on_the_map(catalog, road=["merchant"], gold=999)
    play(table, "go A1", "buy elixir", "sell elixir")
    table.presenter.prompt()
    notices = [call.args[0] for call in table.ui.frontend.notify.call_args_list]
    (receipt,) = [notice for notice in notices if not notice.logged]
    assert "You sell" in plain(receipt.lines[0])


def test_a_defeat_names_the_fatal_blow_rather_than_what_the_armour_did(catalog):
    table = on_the_map(catalog, dice="hit", road=["battle"])
    for hero in table.game.journey.band.heroes:
        hero.gear, hero.hp = ("heavy_armour",), 1
    play(table, "go A1")
    while not table.game.outcome:
        table.run([table.game.options()[0] if table.game.fight.placing else Wait()])
    assert "hits your Archer" in plain(table.presenter.end_cause()[0])


def test_a_floor_on_the_route_shows_its_place_its_monster_and_its_relics(catalog):
    table = on_the_map(catalog, tier="squire")
    stop = table.game.journey.ahead[0]
    text = " ".join(map(plain, table.presenter.look(stop.at)))
    nouns = [Noun("layouts", stop.layout), Noun("foes", stop.foe), Noun("conditions", "wolves")]
    for noun in (*nouns, *(Noun("relics", relic) for relic in stop.relics)):
        assert table.ui.tr.format(noun) in text


def test_a_death_on_a_floor_says_what_would_have_saved_the_hero(catalog):
    table = on_the_map(catalog, items=["smoke"], road=["floor"])
    table.game.journey.band.heroes[1].hp = 0
    play(table, "go A1")
    world = table.game.fight.world
    world.hero.hp = 1
    ogre = new_monster(world.foes["ogre"], world.hero.at.step("right"), awake=True, alert=True)
    world.board.add(ogre)
    play(table, "wait")
    assert "falls" in table.presenter.warning(Wait())
    play(table, "wait")
    blow, advice = map(plain, table.presenter.end_cause())
    assert "The Ogre hits your Knight" in blow
    assert advice == "A step left would have saved you. Still in the bag: Smoke pot."
    picture = "\n".join(map(plain, table.presenter.end_picture()))
    assert (picture.count("RIP"), "(O,O)" in picture) == (2, True)
    assert "foes.ogre" in table.ui.profile.seen


def test_only_a_new_players_first_run_opens_with_the_lesson(tmp_path):
    options = "--name", "Ana", "--home", tmp_path, "--seed", 1
    first = screen("e12", *options)
    assert "First Steps" in first
    assert "let o walk for you" in first
    assert "what does your Knight learn" in screen("e<up><enter>12", *options)


def test_the_relics_key_lists_what_each_does_and_its_uses(tmp_path):
    scenario = tmp_path / "floor.toml"
    scenario.write_text('mode = "floor"\nrelics = ["music_box"]')
    shown = " ".join(screen("e", "--scenario", scenario).split())
    assert "Music Box. When you wait" in shown
    assert "Left: 3." in shown


def test_a_runs_first_siege_opens_with_the_runs_own_rules(tmp_path):
    scenario = tmp_path / "run.toml"
    scenario.write_text('mode = "expedition"\nroad = ["siege"]')
    page = " ".join(screen("11<enter>", "--scenario", scenario).split())
    assert "it falls, the stop is lost" in page
    assert "next map" not in page


def test_asking_for_a_hero_offers_only_those_who_fit_what_was_typed(tmp_path):
    scenario = tmp_path / "run.toml"
    scenario.write_text(
        'mode = "expedition"\nheroes = ["knight", "mage"]\nstock = { katana = 1, bow = 1 }'
    )
    typed = ["1", "1", "equip katana knight", "equip heavy_armour", "equip katana"]
    result = mesnada("--json", "--scenario", scenario, lines=typed)
    assert [each["code"] for each in result.objects if each["type"] == "error"] == ["not_carried"]
    prompts = [each for each in result.objects if each["type"] == "prompt"]
    assert prompts[-1]["options"] == ["mage", "back"]
