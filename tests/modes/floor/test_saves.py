"""Saving and restoring a floor."""

from random import Random

import pytest

from mesnada.core.errors import Invalid
from mesnada.play.match import Match
from tests.modes.floor.brawls import brawl, reopened, saved, saved_document
from tests.modes.floor.drawing import CATALOG, draw, generated
from tests.saves.homes import changed


@pytest.mark.parametrize("seed", range(10))
def test_a_save_and_a_restore_at_any_point_change_nothing(seed):
    floor, random = brawl(seed) if seed else generated(seed, dusk=9), Random(seed)
    for _ in range(20):
        twin = reopened(floor)
        assert (twin.describe(), twin.options()) == (floor.describe(), floor.options())
        if floor.outcome:
            break
        command = next(floor.steps(random.choice(floor.options())))
        assert twin.apply(command) == floor.apply(command)
        assert saved(twin) == saved(floor)


def test_a_lost_floor_is_restored():
    floor = draw("wK", units={"K": {"hp": 1}}).play("wait").floor
    assert reopened(floor).describe() == floor.describe()


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("board.0", "..", "board"),
        ("board.0", "#....", "monsters[0].at"),
        ("known_board", ["."], "known_board"),
        ("known_board.0", "?....", "known_board"),
        ("place.land", "moon", "place.land"),
        ("place.layout", "maze", "place.layout"),
        ("place.lair", "cave", "place.lair"),
        ("hero.kind", "boar", "hero.kind"),
        ("hero.at", [-1, 0], "hero.at"),
        ("hero.at", [0, 0], "monsters[0].at"),
        ("hero.hp", 0, "hero.hp"),
        ("hero.hp", 10**6, "hero"),
        ("hero.side", "enemy", "hero"),
        ("hero.skills", ["juggle"], "hero.skills"),
        ("partner.kind", "knight", "partner.kind"),
        ("partner.at", [9, 9], "partner.at"),
        ("monsters.0.kind", "knight", "monsters[0].kind"),
        ("monsters.0.at", [0, -1], "monsters[0].at"),
        ("monsters.0.hp", 0, "monsters[0].hp"),
        ("monsters.0.phase", 1, "monsters[0]"),
        ("monsters.0.patrol", [[7, 7]], "monsters[0].patrol"),
        ("monsters.0.loot", {"item": "sword"}, "monsters[0].loot"),
        ("monsters.0.blow.attack", 8, "monsters[0].blow"),
        ("monsters.0.blow.cells", [[5, 0]], "monsters[0].blow"),
        ("monsters.0.blow.direction", "up-left", "monsters[0].blow.direction"),
        ("items", ["sword"], "items"),
        ("gold", -1, "gold"),
        ("turn", 0, "turn"),
        ("fire", [[[9, 9]]], "fire"),
        ("smoke", [[]] * 99, "smoke"),
        ("fuses", [[[-1, -1]]], "fuses"),
        ("webs", [[0, 2]], "webs"),
        ("finds", [[[0, 0], {"item": "sword"}]], "finds"),
        ("known_finds", [[[0, 9], {}]], "known_finds"),
        ("known_rooted", [[9, 0]], "known_rooted"),
    ],
)
def test_a_damaged_save_is_refused_with_the_key_named(path, value, named):
    document = saved_document(draw("b..K. .....", "mage").play("wait").floor)
    with pytest.raises(Invalid) as refused:
        Match.restore(CATALOG, "floor", changed(document, path, value))
    assert refused.value.key == f"state.{named}"
