"""The sky that scrolls by. It comes from the seed and the turn alone, so no save holds it."""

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
                # Each row starts its stretches elsewhere, or the streaks would stand in columns.
                stretch, offset = divmod(flown + x + y * y, layer.length + 1)
                if offset < _streak(layer, seed, y, stretch):
                    row[x] = layer.glyph
    return ["".join(row) for row in rows]


@lru_cache(maxsize=4096)
def _streak(layer: ScenerySpec, seed: int, row: int, stretch: int) -> int:
    """The cells at the start of a stretch that the layer covers."""
    stream = Stream(seed, f"{layer.id} {row} {stretch}")
    if stream.below(100) >= layer.cover:
        return 0
    return layer.length - stream.below((layer.length + 1) // 2)
