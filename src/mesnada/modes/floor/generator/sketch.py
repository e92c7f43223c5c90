"""A floor's ground while it is being generated."""

from mesnada.catalog.content import Catalog
from mesnada.core import paths
from mesnada.core.dice import Stream
from mesnada.core.grid import Cell, Grid, Region
from mesnada.modes.floor.specs.grounds import GROUNDS, FloorMap


class Sketch:
    def __init__(self, catalog: Catalog, grid: Grid, stream: Stream) -> None:
        self.grounds = catalog[GROUNDS]
        self.grid = grid
        self.stream = stream
        self.terrain = FloorMap(
            [self.grounds["wall"].mark * grid.width] * grid.height, self.grounds
        )
        self.inside = self.rectangle(Cell(1, 1), grid.width - 2, grid.height - 2)
        """Every cell but those of the outer wall."""
        self.drawn: Region = 0
        """The cells of drawn rooms, which nothing else may change."""

    def rectangle(self, corner: Cell, width: int, height: int) -> Region:
        columns = range(max(0, corner.x), min(self.grid.width, corner.x + width))
        rows = range(max(0, corner.y), min(self.grid.height, corner.y + height))
        return self.grid.region(Cell(x, y) for y in rows for x in columns)

    def paint(self, region: Region, ground: str) -> None:
        self.terrain.paint(region & self.inside & ~self.drawn, self.grounds[ground])

    def where(self, ground: str) -> Region:
        return self.terrain.region_of(self.grounds[ground])

    @property
    def firm(self) -> Region:
        """The cells that a walker can always cross, whatever has burnt."""
        return self.terrain.where("firm")

    def pick(self, region: Region) -> Cell | None:
        return self.stream.pick(list(self.grid.cells(region))) if region else None

    def blot(self, centre: Cell, size: int, within: Region) -> Region:
        """A ragged patch of about this many cells, grown from a centre."""
        grid, blot = self.grid, self.grid.bit(centre)
        while (missing := size - blot.bit_count()) > 0:
            edge = list(grid.cells(grid.beside(blot) & within & ~blot))
            if not edge:
                break
            count = min(missing, 1 + len(edge) // 2)
            blot |= grid.region(self.stream.pick(edge) for _ in range(count))
        return blot

    def distances(self, start: Cell, through: Region) -> list[Region]:
        """The cells at each number of steps from a start."""
        mover = paths.Mover(self.grid, 1, through, through)
        return [wave for _, wave in mover.waves(self.grid.bit(start))]
