"""Packs: new monsters, grounds and rooms with no Python, and the check that keeps them playable."""

import pytest
import tomli_w

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.modes.floor.bots.players import planner
from mesnada.modes.floor.forecast import forecast
from mesnada.modes.floor.specs.places import REGIONS
from tests.modes.floor.brawls import brawl, random_play, reopened, saved
from tests.modes.floor.drawing import RULES, draw, generated
from tests.modes.floor.escapes import is_never_stranded
from tests.modes.floor.mutants import faults_in, mutant
from tests.support.program import mesnada

MARSH = """
[foes.newt]
name = "Newt"
glyph = "d"
color = "green"
hp = 40
gait = "hold"
attacks = [{ shape = "shot", range = 4, damage = 11, effects = [{ kind = "pull", cells = 2 }] }]

[terrains.peat]
name = "Peat"
glyph = ";"
mark = ";"
color = "yellow"
burns = 1
flashes = true
becomes = "shallows"

[rooms.newt_pond]
name = "Newt pond"
role = "prize"
lands = ["marsh"]
foes = { n = "newt" }
board = '''
;;;;;
;n*n;
;;;;;
'''

[rooms.newt_hall]
name = "Newt hall"
role = "lair"
lands = ["marsh"]
board = "@;;>"

[regions.marsh]
name = "Newt marsh"
layouts = ["glades"]
groups = [["newt", "boar"]]
group_count = 2
hunter = "goblin"
"""


def test_a_pack_makes_a_monster_a_ground_and_a_room(pack, tmp_path):
    folder = pack(MARSH)
    catalog = Catalog([folder])
    game = draw("n;;;K", units={"n": {"kind": "newt"}}, catalog=catalog).play("wait", "wait")
    assert (game.picture, game.lost("knight")) == ("?;K;.", 11)
    assert draw("D.;;;", catalog=catalog).play("attack right").picture == "D.,,,"
    land = len(catalog[REGIONS])
    world = generated(1, catalog=catalog, land=land).world
    assert any(";;;;;" in row for row in world.terrain.rows)
    assert "newt" in {monster.kind for monster in world.monsters}

    scenario = tmp_path / "marsh.toml"
    scenario.write_text(f'mode = "floor"\nland = {land}')
    result = mesnada(
        "--pack", folder, "--scenario", scenario, "--seed", 1, lines=["explore", "hint"]
    )
    assert (result.status, result.err) == (0, "")


def test_hunters_leave_nothing_even_if_their_kind_carries_gold(pack):
    catalog = Catalog([pack('[regions.greenwood]\nhunter = "goblin"')])
    game = draw('K"..', catalog=catalog, dusk=1, units={"K": {"damage": 9999}}).play("wait")
    assert game.unit("goblin")
    game.play(*["attack"] * min(5, RULES.hunters_every - 1))
    assert (list(game.world.monsters), game.world.finds) == ([], {})


def test_a_ground_may_be_called_unknown(pack):
    folder = pack('[terrains.unknown]\nglyph = ";"\nmark = ";"\ncolor = "red"')
    assert draw("K;#.", catalog=Catalog([folder])).state["board"] == [".;# "]


def test_the_smallest_land_still_has_floors(pack):
    catalog = Catalog([pack("[regions.greenwood]\nwidth = 20\nheight = 20")])
    assert is_never_stranded(generated(0, catalog=catalog).world)


@pytest.mark.parametrize(
    ("entry", "keys", "named"),
    [
        ("terrains.floor", "burn_percent = 1", "terrains.floor"),
        ("terrains.spring", "walkable = false", "terrains.spring"),
        ("terrains.exit", "exit = false", "terrains.exit"),
        ("terrains.exit", "burns = 1", "terrains.exit.exit"),
        ("terrains.grass", 'becomes = "chasm"', "terrains.grass.becomes"),
        ("terrains.tree", 'becomes = "wall"', "terrains.tree.becomes"),
        ("terrains.shallows", 'frozen = "tree"', "terrains.shallows.frozen"),
        ("terrains.bridge", "cut = true", "terrains.bridge.becomes"),
        ("terrains.wall", "collapses = true", "terrains.wall.collapses"),
        ("terrains.chasm", "solid = true", "terrains.chasm.swallows"),
        ("terrains.barrel", "walkable = true", "terrains.barrel.walkable"),
        ("layouts.mill", 'river.ford = "lava"', "layouts.mill.river.ford"),
        ("rooms.den", 'board = "&&&\\n&*&\\n&&&"', "rooms.den.board"),
        ("rooms.den", 'board = "..."', "rooms.den.board"),
        ("rooms.kings_hall", 'board = "@=>"', "rooms.kings_hall.board"),
        ("regions.greenwood", 'hunter = "nobody"', "regions.greenwood.hunter"),
    ],
)
def test_content_that_could_hang_or_trap_is_refused_with_the_key_named(pack, entry, keys, named):
    assert named in faults_in(Catalog([pack(f"[{entry}]\n{keys}")]))


@pytest.mark.parametrize("seed", range(6))
def test_whatever_the_check_accepts_plays_and_saves(pack, seed):
    catalog = mutant(seed, lambda document: Catalog([pack(tomli_w.dumps(document))]))
    assert is_never_stranded(generated(seed, catalog=catalog).world)
    for number in range(2):
        for floor in random_play(brawl(seed * 2 + number, catalog, perks=12), seed, 12, walks=True):
            assert forecast(floor.known, []).blow_damage == floor.describe()["forecast"]["stay"]
            assert saved(reopened(floor)) == saved(floor)
        if seed % 3 == 0 and not floor.outcome:
            floor.check(planner(floor, Stream(0, "")).command)
