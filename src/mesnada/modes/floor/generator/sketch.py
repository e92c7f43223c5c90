"""A floor's ground while it is being generated."""

from bisect import bisect_right

from mesnada.core import paths
from mesnada.core.dice import Stream
from mesnada.core.grid import Cell, Grid, Region
from mesnada.modes.floor.specs.grounds import FloorMap


class Sketch:
    def __init__(self, rock: FloorMap, stream: Stream) -> None:
        """`rock` is a map of nothing but wall, which is copied."""
        self.grounds = rock.tiles
        self.grid = grid = rock.grid
        self.stream = stream
        self.terrain = rock.copy()
        self.inside = self.rectangle(Cell(1, 1), grid.width - 2, grid.height - 2)
        """Every cell but those of the outer wall."""
        self.drawn: Region = 0
        """The cells of drawn rooms, which nothing else may change."""

    def rectangle(self, corner: Cell, width: int, height: int) -> Region:
        columns = range(max(0, corner.x), min(self.grid.width, corner.x + width))
        rows = range(max(0, corner.y), min(self.grid.height, corner.y + height))
        row = (1 << len(columns)) - 1
        return sum(row * self.grid.bit(Cell(columns.start, y)) for y in rows)

    def paint(self, region: Region, ground: str) -> None:
        changed = region & self.inside & ~self.drawn & ~self.where(ground)
        self.terrain.paint(changed, self.grounds[ground])

    def where(self, ground: str) -> Region:
        return self.terrain.region_of(self.grounds[ground])

    @property
    def firm(self) -> Region:
        """The cells that a walker can always cross, whatever has burnt."""
        return self.terrain.where("firm")

    def pick(self, region: Region) -> Cell | None:
        """One of a region's cells. It is found by halving, since listing them all is slow."""
        if not region:
            return None
        skipped = self.stream.below(region.bit_count())
        place = bisect_right(
            range(region.bit_length()), skipped, key=lambda n: (region & (2 << n) - 1).bit_count()
        )
        return self.grid.first(1 << place)

    def distances(self, start: Cell, through: Region) -> list[Region]:
        """The cells at each number of steps from a start."""
        mover = paths.Mover(self.grid, 1, through, through)
        return [wave for _, wave in mover.waves(self.grid.bit(start))]


def blot(grid: Grid, stream: Stream, centre: Cell, size: int, within: Region) -> Region:
    """A ragged patch of about this many cells, grown from a centre."""
    patch = grid.bit(centre)
    while (missing := size - patch.bit_count()) > 0:
        edge = list(grid.cells(grid.beside(patch) & within & ~patch))
        if not edge:
            break
        count = min(missing, 1 + len(edge) // 2)
        patch |= grid.region(stream.pick(edge) for _ in range(count))
    return patch
