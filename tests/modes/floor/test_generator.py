"""What every generated floor promises."""

from random import Random

import pytest

from mesnada.core import paths
from mesnada.modes.floor.specs.places import LAYOUTS, REGIONS
from tests.modes.floor.brawls import saved
from tests.modes.floor.drawing import CATALOG, draw, generated
from tests.modes.floor.escapes import burn, is_never_stranded, reaches_exit


@pytest.mark.parametrize("layout", CATALOG[LAYOUTS])
@pytest.mark.parametrize("seed", range(5))
def test_a_floor_has_one_exit_and_one_prize_a_quiet_start_and_a_way_out_after_any_fire(
    layout, seed
):
    floor = generated(seed, layout=layout)
    world, grid, random = floor.world, floor.world.grid, Random(seed)
    (prize,) = (cell for cell, find in world.finds.items() if find.prize)
    assert world.terrain.where("exit").bit_count() == 1
    assert paths.flood(grid, grid.bit(world.hero.at), world.terrain.walkable) & grid.bit(prize)
    assert world.monsters
    assert not floor.known.monsters
    assert is_never_stranded(world)
    for lit in (grid.region(random.sample(list(grid), 25)), grid.everywhere):
        burn(world, lit)
        assert reaches_exit(world)


@pytest.mark.parametrize("picture", ["K=>", ".=K>", ".=&K>"])
def test_the_check_notices_a_walker_who_could_be_stranded(picture):
    assert not is_never_stranded(draw(picture).world)


@pytest.mark.parametrize("land", range(1, len(CATALOG[REGIONS]) + 1))
def test_a_lair_has_a_boss_and_a_way_out_after_any_fire(land):
    floor = generated(0, land=land, lair=True)
    assert floor.boss
    burn(floor.world, floor.world.grid.everywhere)
    assert reaches_exit(floor.world)


def test_a_seed_gives_one_floor_whoever_walks_it():
    assert saved(generated(5)) == saved(generated(5)) != saved(generated(6))
    assert generated(5, "mage").world.terrain.rows == generated(5).world.terrain.rows
