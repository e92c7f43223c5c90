"""A floor on the full screen and in plain text."""

import re

import pytest

from tests.support.program import mesnada, screen

CHARGE = """
mode = "floor"
dice = "hit"
board = '''
.........
.........
......^.>
'''
units = [
  {{ kind = "{hero}", at = "E2" }},
  {{ kind = "boar", at = "A2" }},
  {{ kind = "ogre", at = "I2", hp = 20, awake = false }},
]
reserve = {{ kind = "{partner}" }}
items = ["flask"]
"""


@pytest.fixture
def charge(tmp_path):
    """The options for a hero between a boar and a sleeping ogre."""

    def options(hero="giant", partner="dragon", without=None):
        lines = CHARGE.format(hero=hero, partner=partner).splitlines()
        path = tmp_path / "charge.toml"
        path.write_text("\n".join(line for line in lines if not (without and without in line)))
        return "--scenario", path

    return options


def panel(text):
    return " ".join(" ".join(row[44:].split()) for row in text.splitlines()[1:18])


def click_on(text, glyph):
    rows = text.splitlines()
    y, x = next((y, row[:46].find(glyph)) for y, row in enumerate(rows[1:], 2) if glyph in row[:46])
    return f"<click {x + 1},{y}>"


def test_the_panel_says_what_staying_and_switching_would_do(charge):
    shown = panel(screen(".", *charge()))
    assert re.search(r"Boar .* charges right: \d+", shown)
    assert re.search(r"IF YOU STAY The Boar hits you: \d+\.", shown)
    assert re.search(r"IF THE DRAGON COMES IN.*The Boar kills the Ogre\.", shown)
    assert re.search(r"Steps: \^ 0 v 0 < \d\d > \d\d", shown)


def test_a_forecast_names_the_relic_that_will_act(charge):
    options = charge(partner="archer", without="ogre")
    options[1].write_text(f'{options[1].read_text()}\nrelics = ["duelling_glove"]')
    assert re.search(r"COMES IN.*Duelling Glove! You hit the Boar", panel(screen(".", *options)))


def test_what_it_said_then_happens(charge):
    after = screen(".<tab>.", *charge())
    assert "The Ogre falls" in " ".join(after.split())
    assert re.search(r"Giant +\S+ (\d+)/\1 in 1", after)


def test_an_archer_s_switch_asks_for_the_roll_and_forecasts_it(charge):
    assert "roll to a side" in screen(".<tab>", *charge(partner="archer"))
    assert "rolls aside" in " ".join(screen(".<tab><up><tab>", *charge(partner="archer")).split())


def test_an_attack_that_can_miss_is_told_both_ways(charge):
    shown = screen(".f", *charge(hero="mage"))
    assert re.search(r"On a hit \(75%\).*\n.*On a miss: The Boar hits you", shown)


def test_a_flask_is_picked_from_the_bag_and_aimed(charge):
    assert "The fire hits the Boar" in " ".join(screen("i1", *charge()).split())
    assert "burning" in panel(screen("i1<enter>.", *charge()))


def test_a_step_onto_lava_asks_first(charge):
    calm = charge(without='"boar"')
    assert "Go on?" in screen("<down><right><right>", *calm)
    assert "Turn 3 " in screen("<down><right><right><enter>", *calm)


def test_a_floor_is_left_by_mouse_alone(tmp_path):
    path = tmp_path / "walk.toml"
    path.write_text(
        'mode = "floor"\nboard = "..#..\\n....>"\nunits = [{ kind = "knight", at = "A2" }]'
    )
    click = click_on(screen("", "--scenario", path), ">")
    assert "may leave" in screen(click, "--scenario", path)
    assert "walks out alive" in screen(click * 2, "--scenario", path)


@pytest.mark.parametrize("size", ["60x20", "80x24", "120x36"])
@pytest.mark.parametrize(("language", "stay"), [("en", "IF YOU STAY"), ("es", "SI TE QUEDAS")])
def test_a_crowd_never_hides_the_forecast(tmp_path, size, language, stay):
    cells = ["A4", "G4", "D1", "D7", "A1", "G1", "A7", "G7", "B2", "F6"]
    units = ", ".join(f'{{ kind = "bandit", at = "{at}" }}' for at in cells)
    board = "\\n".join(["." * 7] * 7)
    path = tmp_path / "crowd.toml"
    path.write_text(
        f'mode = "floor"\nboard = "{board}"\nunits = [{{ kind = "giant", at = "D4" }}, {units}]'
    )
    shown = screen(".", "--scenario", path, "--lang", language, size=size)
    assert stay in shown
    told = sum(map(int, re.findall(r"(?:hits you:|te quita) (\d+)", shown)))
    lines = ["wait", f"expect game.forecast.stay == {told}", "expect game.forecast.stay > 50"]
    assert mesnada("--scenario", path, lines=lines).status == 0


def test_a_screen_reader_is_told_the_blow_and_what_a_switch_would_do(charge):
    lines = ["menu", "options", "screen-reader on", "0", "return", "wait"]
    told = mesnada(*charge(partner="archer"), lines=lines).out.rpartition("== ")[2]
    assert "Boar at A2: 4 left." in told
    assert re.search(r"charges right: \d+, on B2, C2", told)
    assert re.search(r"If the Archer comes in:\n(.*\n)*.*The Boar kills the Ogre", told)
    assert "switch up:" in told
    assert ". . ." not in told


def scene(tmp_path, board, units, more=""):
    path = tmp_path / "scene.toml"
    path.write_text(f'mode = "floor"\ndice = "hit"\nboard = {board}\nunits = [{units}]\n{more}')
    return "--scenario", path


def test_the_arrow_towards_a_chosen_target_keeps_the_cursor_on_it(tmp_path):
    units = '{ kind = "archer", at = "A1" }, { kind = "bandit", at = "C1" }'
    assert "The Bandit falls" in screen("f<right><enter>", *scene(tmp_path, ["....."], units))


def test_a_fatal_wait_asks_first_in_few_words(tmp_path):
    units = '{ kind = "archer", at = "B1", hp = 5 }, { kind = "ogre", at = "C1" }'
    shown = screen("..", *scene(tmp_path, ["...."], units))
    assert "Your Archer falls!" in shown
    assert "Turn 2" in shown


def test_the_log_keeps_a_floors_events_in_their_order(tmp_path):
    units = '{ kind = "archer", at = "A1" }, { kind = "bandit", at = "C1" }'
    shown = screen(".<tab>", *scene(tmp_path, ["....."], units, 'reserve = { kind = "knight" }'))
    assert (
        shown.index("takes aim") < shown.index("takes the place of") < shown.index("Knight is on")
    )


def test_a_dart_is_offered_only_the_cells_that_it_can_be_thrown_at(charge):
    options = charge()
    options[1].write_text(options[1].read_text().replace("flask", "dart"))
    result = mesnada("--json", *options, lines=["use dart"])
    prompts = [each for each in result.objects if each["type"] == "prompt"]
    assert prompts[-1]["options"] == ["A2", "I2", "back"]


@pytest.fixture
def brawl(tmp_path):
    """The options for a Knight at B2 with some monsters."""

    def options(units, hp=280, more=""):
        path = tmp_path / "brawl.toml"
        path.write_text(
            f'mode = "floor"\ndice = "hit"\nboard = ["....", "....", "...."]\n{more}\n'
            f'units = [{{ kind = "knight", at = "B2", hp = {hp} }}, {units}]\n'
            'reserve = { kind = "archer" }'
        )
        return "--scenario", path

    return options


def test_remains_do_not_hide_the_bomb_that_a_bloater_leaves(brawl):
    shown = screen("<right>", *brawl('{ kind = "bloater", at = "C2", hp = 1 }'))
    assert (" 8 " in shown, "%" in shown, "-70" in shown) == (True, False, False)


def test_the_log_tells_of_a_fall_after_the_blow_that_caused_it(brawl):
    shown = screen(".y", *brawl('{ kind = "wolf", at = "C2" }', hp=5))
    assert re.search(r"hits your Knight for .* Your Knight falls", " ".join(shown.split()))


def test_a_wound_is_told_after_the_attack_that_came_before_it(brawl):
    shown = screen("<right>", *brawl('{ kind = "wolf", at = "C2", hp = 900 }'))
    assert shown.index("Your Knight hits") < shown.index("hits your Knight")


def test_a_crowded_log_leaves_out_other_news_before_a_wound(brawl):
    cells = ("A1", "B1", "C1", "A2", "A3", "B3", "C3")
    ogres = (f'{{ kind = "ogre", at = "{at}", hp = {900 + i} }}' for i, at in enumerate(cells))
    crowd = ", ".join(['{ kind = "wolf", at = "C2", hp = 900 }', *ogres])
    shown = " ".join(screen("<right>", *brawl(crowd)).split())
    assert re.search(r"Your Knight hits .* hits your Knight .* more in the history", shown)


def test_a_forecast_counts_blows_that_read_the_same(brawl):
    wolves = '{ kind = "wolf", at = "C2", hp = 1 }, { kind = "wolf", at = "A2", hp = 1 }'
    assert "You kill the Wolf. x2" in screen("f", *brawl(wolves))


def test_a_quick_attack_that_could_fell_the_hero_is_flagged(brawl):
    wolf = '{ kind = "wolf", at = "C2" }'
    assert "Your Knight may fall!" in panel(screen("", *brawl(wolf, hp=5)))
    assert "may fall! Go on?" in screen(".", *brawl(wolf, hp=5))
    assert "may fall" not in screen("", *brawl(wolf, hp=200))


@pytest.mark.parametrize(
    ("keys", "asks"), [(".", True), ("<up>", True), ("<left>", False), ("<right>", False)]
)
def test_taking_a_heavy_blow_asks_first_unless_it_is_for_an_attack(brawl, keys, asks):
    shown = screen(f".{keys}", *brawl('{ kind = "ogre", at = "C2" }'))
    assert ("Go on?" in shown) == asks


def test_a_blows_number_leaves_its_victims_letter_in_view(tmp_path):
    units = '{ kind = "knight", at = "A1", damage = 150 }, { kind = "ogre", at = "B1" }'
    shown = screen("<right>", *scene(tmp_path, ["." * 18] * 14, units), size="120x36")
    assert "o150" in shown


SHORT_LAIR = """
foes.ogre_king.hp = 1
[rooms.kings_hall]
board = '''
#########
#@O...+>#
#########
'''
"""


@pytest.mark.parametrize(
    ("keys", "tip"),
    [
        ("", None),
        ("<right>", "Explore (o) to find it."),
        ("<right>" * 6, "Leave with >."),
    ],
)
def test_once_the_boss_is_dead_a_tip_leads_to_the_exit(tmp_path, keys, tip):
    (pack := tmp_path / "pack").mkdir()
    (pack / "lair.toml").write_text(SHORT_LAIR)
    (scenario := tmp_path / "lair.toml").write_text('mode = "floor"\nlair = true\ndice = "hit"')
    text = screen(keys, "--scenario", scenario, "--pack", pack)
    told = re.search(r"exit \(>\) is open\. (.*\.)", text)
    assert (told and told[1]) == tip
