"""The scrolling background. It depends only on the seed and the turn, so it is never saved."""

from collections.abc import Iterable
from functools import lru_cache

from mesnada.core.dice import Stream
from mesnada.core.grid import Grid
from mesnada.modes.flight.pace import PERIOD
from mesnada.modes.flight.specs import ScenerySpec

CLEAR = " "


def scenery(layers: Iterable[ScenerySpec], grid: Grid, seed: int, turn: int) -> list[str]:
    """Rows of glyphs, with each layer drawn over those before it."""
    rows = [[CLEAR] * grid.width for _ in range(grid.height)]
    for layer in layers:
        flown = turn * layer.speed // PERIOD
        for y, row in enumerate(rows):
            for x in range(grid.width):
                # Shift each row by a different amount, or the streaks would line up in columns.
                stretch, offset = divmod(flown + x + y * y, layer.length + 1)
                if offset < _streak_length(layer, seed, y, stretch):
                    row[x] = layer.glyph
    return ["".join(row) for row in rows]


@lru_cache(maxsize=4096)
def _streak_length(layer: ScenerySpec, seed: int, row: int, stretch: int) -> int:
    """How many cells the layer covers at the start of one stretch of a row."""
    stream = Stream(seed, f"{layer.id} {row} {stretch}")
    if stream.below(100) >= layer.cover:
        return 0
    return layer.length - stream.below((layer.length + 1) // 2)
