"""What only packs have: walls, drawn maps, scattered grounds, and items made of shared effects."""

import pytest

from mesnada.api import Program, Refused, new_game
from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.engine.game import SimulationCase
from mesnada.modes.battle.specs import MAPS
from mesnada.modes.battle.threats import threats
from mesnada.play.match import Match
from mesnada.play.modes import load_mode
from mesnada.play.scenarios import setup_from
from tests.modes.battle.drawing import AsciiBattle, scenario
from tests.modes.floor.drawing import generated
from tests.saves.homes import EXAMPLE_PACK
from tests.support.program import mesnada

WALL = '[tiles.wall]\nglyph = "#"\nmark = "#"\ncolor = "white"\nwalkable = false\nwall = true\n'
TILE = '[tiles.mud]\nglyph = ";"\nmark = ";"\ncolor = "yellow"\n'
ITEM = '[items.odd]\nglyph = "?"\ncolor = "red"\nprice = 1\n[items.odd.effect]\nkind = "action"\n'


@pytest.fixture(scope="module")
def example():
    return Catalog([EXAMPLE_PACK])


@pytest.fixture(autouse=True)
def _check_the_example_pack_once(monkeypatch, example):
    """The API checks every pack that it opens, which would take most of these tests' time."""
    monkeypatch.setattr("mesnada.api.game.open_catalog", lambda p: Catalog(p) if p else example)


def drawn_map(*rows):
    return f'{WALL}[maps.odd]\nboard = """\n' + "\n".join(rows) + '"""'


@pytest.mark.parametrize("hero", "KMD")
def test_a_wall_stops_walkers_flyers_and_the_cape(hero):
    battle = AsciiBattle(f"{hero}#.", items=["cape"])
    assert battle.refusal("move right") == battle.refusal("use cape right")


@pytest.mark.parametrize("hero", "AMGD")
def test_a_wall_stops_every_ranged_attack(hero):
    assert AsciiBattle(f"{hero}#f").play("attack right").hp("f") == 250
    assert AsciiBattle(f"{hero}.f").play("attack right").hp("f") < 250


def test_a_flyer_goes_round_a_wall_before_it_shoots(example):
    battle = AsciiBattle("K#w ...")
    assert battle.play("wait").kinds == ["wait", "move"]
    match = Match.start(example, 0, setup_from(scenario("K#w ...")))
    grid = match.game.board.grid
    reached = threats(match.game)[0].strikes & match.game.board.terrain.walkable
    assert [str(cell) for cell in grid.cells(reached)] == ["C2"]
    for _ in range(4):
        assert battle.play("wait").picture[0][1] == "#"
    assert battle.hp("K") < 300


def test_a_drawn_map_is_the_same_for_every_seed_and_its_enemies_are_not(example):
    games = [new_game(seed=seed, map="keep").state["game"] for seed in range(4)]
    assert all(game["board"] == example[MAPS]["keep"].rows for game in games)
    assert len({str(game["units"]) for game in games}) == 4


@pytest.mark.parametrize("bot", ["random", "greedy", "planner"])
def test_nobody_ever_stands_in_a_wall(example, bot):
    mode = load_mode("battle")
    for seed in range(4):
        setup = mode.simulation_setup(example, SimulationCase(seed, seed * 3, map="keep"))
        game, stream = mode.start(example, seed, setup), Stream(seed, "bot")
        while not game.outcome and game.turn < 15:
            game.apply(mode.bots[bot](game, stream).command)
            assert not game.board.occupied & game.board.terrain.walls


def test_a_hero_is_placed_on_the_drawn_map_but_not_in_its_wall():
    with Program(name="Ana", packs=[EXAMPLE_PACK]) as program:
        program.send("start", "buy mage", "buy giant", "continue", "mage", "giant", "keep", "easy")
        assert ("B2" in program.options(), "# # #" in program.screen) == (False, True)
        with pytest.raises(Refused, match="there is a wall there"):
            program.send("B2")
        program.send("F4", "expect game.units.mage.at == F4")


def test_a_scattered_ground_takes_a_share_of_the_plains_and_changes_nothing_else(pack):
    folder = pack(TILE + 'scatter = { replaces = "plains", percent = 25 }')
    call = ("board", "--seed", 1, "--count", 5, "--json")
    for muddy, plain in zip(
        mesnada(*call, "--pack", folder).objects, mesnada(*call).objects, strict=True
    ):
        cells = "".join(muddy["board"])
        assert cells.count(";") == pytest.approx((cells.count(";") + cells.count(".")) / 4, abs=2)
        assert muddy | {"board": [row.replace(";", ".") for row in muddy["board"]]} == plain


def test_a_ground_heals_whoever_ends_a_turn_on_it():
    battle = AsciiBattle("K,", hp={"K": 280})
    assert [battle.play(each).hp("K") for each in ("wait", "move right", "wait")] == [280, 292, 300]


def test_an_item_acts_on_the_foes_in_its_range_and_takes_no_turn():
    battle = AsciiBattle("K..w ..o.", items=["firepot"], rolls=[100] * 9).play("use firepot")
    assert (battle.hp("o"), battle.hp("w"), battle["turn"], battle["items"]) == (225, 150, 1, [])
    assert AsciiBattle("K..o", items=["firepot"]).refusal("use firepot") == "nobody_in_range"


def test_an_items_modifier_lasts_and_is_saved():
    def after_the_ogres_blow(*commands):
        battle = AsciiBattle("Ko", items=["firepot"], rolls=[60] * 2).play(*commands)
        return battle.game.clone().apply("wait")[-1]["kind"]

    assert after_the_ogres_blow("wait") == "hit"
    assert after_the_ogres_blow("use firepot", "wait") == "miss"


def test_an_item_that_fells_the_last_enemy_wins_and_the_planner_uses_it():
    battle = AsciiBattle("K.o", items=["firepot"], hp={"o": 75})
    assert battle.play(battle.game.hint())["outcome"] == "won"


def test_an_item_may_cost_its_user_their_life(pack):
    folder = pack(ITEM + 'target = "self"\neffects = [{ kind = "harm", percent = 100 }]')
    assert AsciiBattle("K..o", items=["odd"], packs=[folder]).play("use odd")["outcome"] == "lost"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (drawn_map(*["........"] * 7), "maps.odd.board: "),
        (drawn_map(*["...#...."] * 8), "no walker can get from A1 to E1"),
        (drawn_map(*["########"] * 7, "####...."), "leaves no room for 5 enemies"),
        (drawn_map(*["########"] * 8), "leaves no room"),
        (drawn_map(*["........"] * 7, "...?...."), "maps.odd.board"),
        (drawn_map(*["........"] * 7, "......."), "maps.odd.board"),
        ("[maps.odd]\nwidth = 9", "maps.odd.height: a map needs"),
        (TILE + "wall = true", "tiles.mud.wall: a wall is"),
        (TILE + 'scatter = { replaces = "water", percent = 5 }', "only replace one that is like"),
        (TILE + 'scatter = { replaces = "plain", percent = 5 }', 'Did you mean "plains"?'),
        (ITEM + 'target = "self"', "items.odd.effect.effects"),
    ],
    ids=range(11),
)
def test_what_could_not_be_played_is_refused(pack, text, told):
    result = mesnada("--pack", pack(text))
    assert (result.status, told in result.err) == (2, True), result.err


def test_the_example_packs_room_brings_its_monster_to_generated_floors(example):
    floors = (generated(seed, catalog=example).world for seed in range(30))
    assert any(monster.kind == "heron" for floor in floors for monster in floor.monsters)
