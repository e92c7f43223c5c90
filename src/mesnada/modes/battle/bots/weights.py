"""The weights that the planner rates positions with, in units of damage a turn times health.

Two sides wear each other down at those rates (Lanchester's square law), so a unit is worth the
damage that it deals while it lives. The numbers were tuned on simulated matches.
"""

from collections.abc import Callable

from mesnada.engine.stats import Stats

DISCOUNT = 0.85
"""A gain is multiplied by this for each turn of delay. At 1, nothing would ever be urgent."""

DEALT_SHARE = 0.8
TAKEN_SHARE = 0.3
"""The share of next turn's damage to count. Damage taken counts less, as it can be dodged."""

SWITCH_COST = 1.0
"""A small penalty, so that a switch is never suggested for nothing."""

ITEM_COST = 2500.0
"""About the value of one hit, since an unused item is kept for another battle."""

_ALIVE_BONUS = 100
"""Being alive is worth this much health, so a kill counts for more than a wound."""

_BOLDNESS = 0.8
"""Below 1, the bot declines an even trade of hits and waits for a better one."""

_APPROACH_CHASED = 100.0
_APPROACH_UNCHASED = 2000.0

_PATIENCE_TURNS = 80
_MAX_IMPATIENCE = 8


def unit_value(stats: Stats, scale: float = 1) -> Callable[[int], float]:
    """The value of a unit, as a function of its health."""
    damage_a_turn = scale * max(1, stats.damage * stats.accuracy / 100)
    return lambda hp: damage_a_turn * (hp + _ALIVE_BONUS)


def enemy_value(stats: Stats, turn: int) -> Callable[[int], float]:
    """The value of killing an enemy, as a function of its health."""
    return unit_value(stats, _BOLDNESS * _impatience(turn))


def approach_bonus(turn: int, *, chased: bool) -> float:
    """The value of a step towards the enemy. It is higher if no enemy can come to the hero."""
    return (_APPROACH_CHASED if chased else _APPROACH_UNCHASED) * _impatience(turn) ** 2


def _impatience(turn: int) -> float:
    """A factor that makes the bot bolder as turns pass, which ends any stand-off.

    The bot has no memory, so it cannot tell that it has been dodging for ever. The factor resets
    periodically, because a long battle may only be a long walk.
    """
    spent = turn % _PATIENCE_TURNS / _PATIENCE_TURNS
    return 1 + _MAX_IMPATIENCE * spent**4  # The power keeps it calm for most of the time.
