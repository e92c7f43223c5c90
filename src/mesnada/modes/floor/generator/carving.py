"""Carving a floor's ground: rooms, open spaces, the ways between them, a river and patches."""

from itertools import combinations
from math import sqrt
from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.core import paths
from mesnada.core.grid import Cell, Direction, Region
from mesnada.modes.floor.generator.sketch import Sketch, blot
from mesnada.modes.floor.specs.places import LayoutSpec, River, RoomSpec

_CELLS_A_SITE = 95
_TRIES = 12
_LOOP_SLACK = 1.25
"""Two sites are joined unless a third is this much nearer to both. More makes more loops."""


class PlacedRoom(NamedTuple):
    spec: RoomSpec
    corner: Cell
    cells: Region
    mirrored: bool

    def cells_with(self, mark: str) -> list[Cell]:
        last = len(self.spec.rows[0]) - 1
        return [
            Cell(self.corner.x + (last - x if self.mirrored else x), self.corner.y + y)
            for x, y in self.spec.cells_with(mark)
        ]

    @property
    def centre(self) -> Cell:
        rows = self.spec.rows
        return Cell(self.corner.x + len(rows[0]) // 2, self.corner.y + len(rows) // 2)


def place_room(catalog: Catalog, sketch: Sketch, spec: RoomSpec) -> PlacedRoom | None:
    """Put a drawn room where it touches no other, with a path of floor all round it."""
    grid, stream, rows = sketch.grid, sketch.stream, spec.ground_rows(catalog)
    width, height = len(rows[0]), len(rows)
    for _ in range(_TRIES * 3):
        corner = Cell(
            2 + stream.below(grid.width - width - 3), 2 + stream.below(grid.height - height - 3)
        )
        cells = sketch.rectangle(corner, width, height)
        if not grid.around(cells, 3) & sketch.drawn:
            break
    else:
        return None
    mirrored = bool(stream.below(2))
    sketch.paint(grid.around(cells), "floor")
    by_mark: dict[str, list[Cell]] = {}
    for y, row in enumerate(rows, corner.y):
        for x, mark in enumerate(reversed(row) if mirrored else row, corner.x):
            by_mark.setdefault(mark, []).append(Cell(x, y))
    for mark, marked in by_mark.items():
        sketch.paint(grid.region(marked), sketch.terrain.legend[mark].id)
    sketch.drawn |= cells
    return PlacedRoom(spec, corner, cells, mirrored)


def open_spaces(sketch: Sketch, layout: LayoutSpec, rooms: list[PlacedRoom]) -> list[Cell]:
    """Clear spaces spread evenly between the rooms, and return their centres."""
    grid, stream = sketch.grid, sketch.stream
    inner = sketch.rectangle(Cell(3, 3), grid.width - 6, grid.height - 6)
    candidates = list(grid.cells(inner & ~grid.around(sketch.drawn, 2)))
    sites = [room.centre for room in rooms]
    for _ in range(
        max(3, grid.width * grid.height // _CELLS_A_SITE - len(rooms)) if candidates else 0
    ):
        tried = [stream.pick(candidates) for _ in range(_TRIES)]
        centre = max(tried, key=lambda cell: min((_gap(cell, each) for each in sites), default=0))
        sites.append(centre)
        if layout.shape == "round":
            space = blot(sketch.grid, sketch.stream, centre, 34 + stream.below(22), sketch.inside)
            space |= grid.beside(space) & grid.diagonal_to(space) & grid.around(grid.bit(centre), 2)
        else:
            width, height = 5 + stream.below(4), 4 + stream.below(3)
            space = sketch.rectangle(
                Cell(centre.x - width // 2, centre.y - height // 2), width, height
            )
        sketch.paint(space, "floor")
    return sites[len(rooms) :]


def join(sketch: Sketch, layout: LayoutSpec, sites: list[Cell]) -> None:
    """Carve wide ways between neighbouring sites. They form loops, so there is a way round."""
    nearest = {site: sorted(sites, key=lambda other: _gap(site, other))[1:7] for site in sites}
    for one, other in combinations(sites, 2):
        gap = _gap(one, other)
        if other not in nearest[one] or any(
            max(_gap(one, third), _gap(other, third)) * _LOOP_SLACK < gap for third in nearest[one]
        ):
            continue
        way = _way(sketch, one, other, straight=layout.shape == "square")
        way |= sketch.grid.shift(way, Direction.RIGHT)
        sketch.paint(way | sketch.grid.shift(way, Direction.DOWN), "floor")


def _way(sketch: Sketch, start: Cell, end: Cell, *, straight: bool) -> Region:
    x, y = start
    cells = [start]
    while (x, y) != end:
        across, down = abs(end.x - x), abs(end.y - y)
        if across and (straight or sketch.stream.below(across + down) < across):
            x += 1 if end.x > x else -1
        else:
            y += 1 if end.y > y else -1
        cells.append(Cell(x, y))
    return sketch.grid.region(cells)


def _gap(one: Cell, other: Cell) -> float:
    return sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2)


def add_river(sketch: Sketch, river: River) -> None:
    """A river from top to bottom, with a bridge on some of the ways that it cuts."""
    grid, stream = sketch.grid, sketch.stream
    x, last_bridge = grid.width // 3 + stream.below(grid.width // 3), -9
    for y in range(1, grid.height - 1):
        x = max(3, min(x + stream.below(3) - 1, grid.width - 6))
        water = sketch.rectangle(Cell(x, y), 2 + stream.below(2), 1)
        banks = (grid.shift(water, Direction.LEFT) | grid.shift(water, Direction.RIGHT)) & ~water
        crossing = not banks & ~sketch.where("floor") and not grid.around(water) & sketch.drawn
        if crossing and y - last_bridge > 5 and stream.below(2):
            last_bridge = y
        sketch.paint(water, river.bridge if last_bridge == y else river.ground)


def decorate(sketch: Sketch, layout: LayoutSpec) -> None:
    grid, stream = sketch.grid, sketch.stream
    scale = max(1, grid.width * grid.height // 880)
    for patch in layout.patches:
        for _ in range(patch.count * scale):
            floor = sketch.where("floor") & ~grid.around(sketch.drawn)
            if centre := sketch.pick(floor):
                size = max(1, patch.size - stream.below(patch.size // 2 + 1))
                sketch.paint(blot(sketch.grid, sketch.stream, centre, size, floor), patch.ground)
    if layout.lining:
        edge = grid.around(grid.everywhere & ~sketch.where("wall")) & sketch.where("wall")
        sketch.paint(
            grid.region(c for c in grid.cells(edge) if stream.below(100) < 70), layout.lining
        )


def connect(sketch: Sketch, start: Cell, ford: str) -> None:
    """Dig until a walker can get from the start to all firm ground outside the drawn rooms.

    Both ends of every bridge are then on that ground, so no fire can strand anyone.
    """
    grid, terrain = sketch.grid, sketch.terrain
    beside_bridges = grid.beside(terrain.where("collapses")) & ~terrain.where("swallows")
    sketch.paint(beside_bridges & ~terrain.walkable & ~sketch.where("wall"), "floor")
    diggable = sketch.inside & ~sketch.drawn
    while True:
        reached = paths.flood(grid, grid.bit(start), sketch.firm)
        cut_off = sketch.firm & ~reached & ~sketch.drawn
        trail = _trail(sketch, reached, cut_off, diggable | sketch.firm) if cut_off else 0
        if not trail:
            return
        wet = trail & (terrain.where("swallows") | terrain.where("collapses"))
        sketch.paint(trail & ~sketch.firm & ~wet, "floor")
        sketch.paint(wet, ford)


def _trail(sketch: Sketch, start: Region, goals: Region, through: Region) -> Region:
    """The cells of one shortest way from a region to a goal."""
    grid, waves, seen = sketch.grid, [start], start
    while waves[-1] and not waves[-1] & goals:
        waves.append(grid.beside(waves[-1]) & through & ~seen)
        seen |= waves[-1]
    trail, reach = 0, waves[-1] & goals
    for wave in reversed(waves[1:]):
        cell = wave & reach & -(wave & reach)
        trail, reach = trail | cell, grid.beside(cell)
    return trail
