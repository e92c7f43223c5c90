"""What the planner values. The figures were found by simulating matches on the meadow."""

from collections.abc import Callable

from mesnada.rules.stats import Stats

LIFE = 100.0
KILL = 100.0
BOLD = 0.5
PATIENCE = 40.0
DISCOUNT = 0.85
OPENING = 0.5
EXPOSURE = 0.3
ROUTE = 100.0
SWITCH = 1.0
ITEM = 2500.0
SLOW = 1.0
ROOTED = 1.0
POWER = 1.0
RANGED = 1.0
WIDTH = 5
DEPTH = 3


def _force(stats: Stats) -> float:
    return max(1.0, stats.damage * stats.accuracy / 100)


def hero_worth(stats: Stats) -> Callable[[int], float]:
    force = 50 * (_force(stats) / 50) ** POWER
    return lambda hp: force * (hp + LIFE)


def impatience(turn: int) -> float:
    return 1 + (turn / PATIENCE) ** 2


def enemy_worth(stats: Stats, turn: int) -> Callable[[int], float]:
    force = _force(stats) * BOLD * impatience(turn)
    force *= ROOTED if not stats.move else SLOW if stats.move == 1 else 1
    return lambda hp: force * (hp + KILL)
