"""What the planner values, all in one currency: damage a turn, times health.

Two sides that trade blows wear each other down at those rates (Lanchester's square law), so a
fighter is worth what it deals for as long as it lasts. The figures come from simulated matches.
"""

from collections.abc import Callable

from mesnada.engine.stats import Stats

DISCOUNT = 0.85
"""What a gain is worth for each turn that it is put off. At 1, nothing would ever be urgent."""

OPENING = 0.8
EXPOSURE = 0.3
"""How much of next turn's blows to count, given and taken. Those taken can often be dodged."""

SWITCH = 1.0
"""Switching is free, but it should not be suggested for nothing."""

ITEM = 2500.0
"""About a blow's worth. An item that is not used is kept for another battle."""

_LIFE = 100
"""Merely standing is worth this much health, so a kill counts for more than a wound."""

_BOLDNESS = 0.8
"""Below 1, an even trade of blows is declined while something better may turn up."""

_URGE_CHASED = 100.0
_URGE_UNCHASED = 2000.0

_PATIENCE_TURNS = 80
_GREATEST_IMPATIENCE = 8


def hero_worth(stats: Stats) -> Callable[[int], float]:
    """What a hero is worth at each health."""
    return _worth(stats, 1)


def enemy_worth(stats: Stats, turn: int) -> Callable[[int], float]:
    """What it is worth to be rid of an enemy at each health."""
    return _worth(stats, _BOLDNESS * _impatience(turn))


def urge(turn: int, *, chased: bool) -> float:
    """The worth of a step towards the enemy. If none can come to the hero, waiting is no use."""
    return (_URGE_CHASED if chased else _URGE_UNCHASED) * _impatience(turn) ** 2


def _worth(stats: Stats, scale: float) -> Callable[[int], float]:
    force = scale * max(1, stats.damage * stats.accuracy / 100)
    return lambda hp: force * (hp + _LIFE)


def _impatience(turn: int) -> float:
    """A hero can dodge for ever, and a bot with no memory cannot tell that it is doing so.

    So it grows bolder as the turns pass, which breaks any stand-off. It then calms down again,
    because a long battle may only be a long walk.
    """
    spent = turn % _PATIENCE_TURNS / _PATIENCE_TURNS
    return 1 + _GREATEST_IMPATIENCE * spent**4  # The power keeps it calm for most of the time.
