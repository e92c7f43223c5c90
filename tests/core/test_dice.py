"""Seeded chance, and the hills made from it."""

import statistics
from collections import Counter

import pytest

from mesnada.core import noise
from mesnada.core.dice import Dice, Stream
from mesnada.core.grid import Direction, Grid


def draws(stream, count=5):
    return [stream.below(1000) for _ in range(count)]


def test_a_stream_depends_on_its_seed_and_its_name():
    streams = [Stream(1, "a"), Stream(2, "a"), Stream(-1, "a"), Stream(1, "b")]
    assert len({tuple(draws(stream)) for stream in streams}) == 4


def test_numbers_are_even():
    stream = Stream(0, "test")
    tally = Counter(stream.below(6) for _ in range(6000))
    assert sorted(tally) == list(range(6))
    assert all(900 < count < 1100 for count in tally.values())


def test_dice_go_on_from_their_counts_whatever_other_streams_drew():
    dice = Dice(7)
    draws(dice.stream("combat"))
    restored = Dice(7, drawn=dice.drawn())
    draws(restored.stream("loot"))
    assert draws(restored.stream("combat")) == draws(dice.stream("combat"))


@pytest.mark.parametrize(
    ("rolls", "lands", "comes_up"),
    [("hit", True, False), ("miss", False, False), ("lucky", True, True)],
)
def test_fixed_rolls(rolls, lands, comes_up):
    dice = Dice(1, rolls)
    assert {dice.roll_hit(percent) for percent in (1, 99)} == {lands}
    assert {dice.chance(percent) for percent in (1, 99)} == {comes_up}
    assert not dice.chance(0)


def test_hills_are_smooth_and_within_their_peak():
    heights = noise.value_noise(Grid(30, 20), Stream(1, "test"), 6)
    slopes = [abs(h - heights[c.step(Direction.LEFT)]) for c, h in heights.items() if c.x]
    assert all(0 <= height < noise.PEAK for height in heights.values())
    assert max(slopes) <= noise.PEAK / 6 + 1
    assert statistics.pstdev(heights.values()) > noise.PEAK / 10
