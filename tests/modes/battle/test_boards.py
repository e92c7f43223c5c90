"""The board generator."""

from collections import Counter

import pytest

from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Grid
from mesnada.modes.battle.generator import generate
from mesnada.modes.battle.mix import Mix, read_mix, read_size
from tests.modes.battle.guarantees import BoardCase, board_cases, broken_guarantees

MEADOW = Mix(60, 25, 10, 5)


@pytest.mark.parametrize(("count", "largest"), [(300, 12), (15, 40)])
def test_every_accepted_case_gives_a_board_with_every_guarantee(catalog, count, largest):
    broken = {
        str(case): broken_guarantees(catalog, case) for case in board_cases(catalog, count, largest)
    }
    assert {case: names for case, names in broken.items() if names} == {}


@pytest.mark.parametrize("mix", [MEADOW, Mix(30, 0, 70, 0), Mix(10, 18, 70, 2), Mix(11, 89, 0, 0)])
def test_the_hero_may_start_anywhere_on_the_most_crowded_boards(catalog, mix):
    grid = Grid(8, 8)
    for seed, cell in enumerate(grid):
        assert broken_guarantees(catalog, BoardCase(seed, grid, mix, cell, 5)) == []


def test_the_largest_board(catalog):
    assert broken_guarantees(catalog, BoardCase(1, Grid(100, 100), MEADOW, Cell(99, 0), 5)) == []


def test_counts_go_by_largest_remainder_with_ties_to_the_earlier_tile():
    assert MEADOW.counts(Grid(8, 8)) == (39, 16, 6, 3)
    assert Mix(25, 25, 25, 25).counts(Grid(9, 10)) == (23, 23, 22, 22)


@pytest.mark.parametrize("mark", "&~^")
def test_terrain_comes_in_patches_and_not_as_noise(catalog, mark):
    rows = generate(catalog, 3, Grid(40, 40), MEADOW, Cell(20, 20), 3).rows
    pairs = [row[x : x + 2] for row in rows for x in range(39) if row[x] == mark]
    # Drawn blindly, at most a quarter of them would have their like on the right.
    assert pairs.count(mark * 2) > len(pairs) * 0.4


def test_every_kind_of_enemy_is_about_as_common(catalog):
    boards = (generate(catalog, seed, Grid(8, 8), MEADOW, Cell(3, 3), 5) for seed in range(100))
    tally = Counter(kind.id for board in boards for kind, _ in board.enemies)
    assert len(tally) == 5
    assert all(70 < count < 130 for count in tally.values())


@pytest.mark.parametrize(
    ("mix", "code"),
    [
        (Mix(60, 25, 10, 4), "mix_sum"),
        (Mix(29, 0, 71, 0), "too_much_water"),
        (Mix(5, 90, 0, 5), "too_few_plains"),
    ],
)
def test_an_impossible_mix_is_refused_with_its_reason(catalog, mix, code):
    with pytest.raises(Refusal, match=code):
        generate(catalog, 1, Grid(8, 8), mix, Cell(0, 0), 5)


@pytest.mark.parametrize("typed", ["12x10", "12 X 10", "12×10", "12 10", "12,10"])
def test_a_size_is_columns_then_rows(typed):
    assert read_size(typed).last == Cell(11, 9)


@pytest.mark.parametrize("typed", ["60/25/10/5", "60 / 25 / 10 / 5", "60%, 25%, 10%, 5%"])
def test_a_mix_may_be_written_in_several_ways(typed):
    assert read_mix(typed) == MEADOW
