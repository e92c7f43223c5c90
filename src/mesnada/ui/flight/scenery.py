"""The backdrop: a sky that pales towards the horizon, its clouds, and the land that slides below.

It depends only on the seed and the turn, so it is never saved.
"""

from functools import lru_cache

from mesnada.core.dice import Stream
from mesnada.core.grid import Grid
from mesnada.modes.flight.pace import PERIOD
from mesnada.modes.flight.specs import ScenerySpec
from mesnada.ui.views import Ground

LAND_ROWS = 3
"""The rows of land that are drawn under the sky. Nothing flies there."""
_FIELDS = Ground('"', "#5c8a48", "#1c3018", "sparse")


def backdrop(
    layers: list[ScenerySpec], shades: tuple[str, ...], sky: Grid, seed: int, turn: int
) -> list[list[Ground]]:
    """The rows of the sky and then those of the land, with each layer over those before it."""
    rows = []
    for y in range(sky.height + LAND_ROWS):
        is_land = y >= sky.height
        base = _FIELDS if is_land else _open_air(shades[y * len(shades) // sky.height])
        row = [base] * sky.width
        for layer in (each for each in layers if each.land == is_land):
            ground = Ground(
                layer.glyph, layer.color, layer.background or base.background, layer.texture
            )
            flown = turn * layer.speed // PERIOD
            for x in range(sky.width):
                if _covers(layer, seed, flown + x, y):
                    row[x] = ground
        rows.append(row)
    return rows


def _open_air(shade: str) -> Ground:
    return Ground(" ", shade, shade, "flat")


@lru_cache(maxsize=4096)
def _covers(layer: ScenerySpec, seed: int, x: int, y: int) -> bool:
    """Whether a cell is in a streak, or rests on the middle of one, which rounds a cloud's top."""
    on_a_streak = all(_in_streak(layer, seed, x + side, y + 1) for side in (-1, 0, 1))
    return on_a_streak or _in_streak(layer, seed, x, y)


def _in_streak(layer: ScenerySpec, seed: int, x: int, y: int) -> bool:
    # Shift each row by a different amount, or the streaks would line up in columns.
    stretch, offset = divmod(x + y * y, layer.length + 1)
    return offset < _streak_length(layer, seed, y, stretch)


@lru_cache(maxsize=4096)
def _streak_length(layer: ScenerySpec, seed: int, row: int, stretch: int) -> int:
    """How many cells the layer covers at the start of one stretch of a row."""
    stream = Stream(seed, f"{layer.id} {row} {stretch}")
    if stream.below(100) >= layer.cover:
        return 0
    return layer.length - stream.below((layer.length + 1) // 2)
