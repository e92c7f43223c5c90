"""Terrain: the tile on each cell, and the health of those that can be destroyed."""

from collections.abc import Mapping, Sequence
from typing import Generic, Self, TypeVar

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog, DrawnSpec, Kind, require_glyph
from mesnada.catalog.fields import Amount, Color, Data, Percent, Texture
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell, Grid, Region
from mesnada.core.limits import LARGEST_BOARD
from mesnada.core.message import Message, message


class TileSpec(DrawnSpec, frozen=True, kw_only=True):
    mark: str
    """The tile's character in files and JSON. Packs can change `glyph` without affecting it."""
    background: Color | None = None
    texture: Texture = "single"
    glows: bool = False
    """Whether it lights the cells round it."""
    walkable: bool = True
    hp: Amount = 0
    """Above 0, attacks can destroy the tile, and it stops a bolt."""
    becomes: str = "plains"
    """The tile that replaces it when it is destroyed."""
    burn_percent: Percent = 0

    @property
    def is_wall(self) -> bool:
        return False

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        require_glyph("mark", self.mark)
        catalog.require(TILES, "becomes", self.becomes)
        tiles = catalog[TILES]
        if self.hp and (self.walkable or not tiles[self.becomes].walkable):
            raise Invalid("hp", message("fault.bad_obstacle"))
        if (first := next(t for t in tiles.values() if t.mark == self.mark)).id != self.id:
            raise Invalid("mark", message("fault.glyph_taken", glyph=self.mark, other=first.id))

    def describe(self) -> list[Message]:
        facts = [message("rule.tile.open" if self.walkable else "rule.tile.blocks")]
        if self.hp:
            facts.append(message("rule.tile.falls", hp=self.hp, becomes=TILES.noun(self.becomes)))
        if self.burn_percent:
            facts.append(message("rule.tile.burns", percent=self.burn_percent))
        return facts


class Scatter(Data, frozen=True):
    """How much of another tile a new one replaces on generated boards."""

    replaces: str
    percent: Percent


class BattleTileSpec(TileSpec, frozen=True, kw_only=True):
    wall: bool = False
    """Not even flyers cross it, and it stops every shot, bolt and beam."""
    heal_percent: Percent = 0
    scatter: Scatter | None = None

    @property
    def is_wall(self) -> bool:
        return self.wall

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        if self.wall and (self.walkable or self.hp or self.id in _GENERATED):
            raise Invalid("wall", message("fault.bad_wall"))
        if self.scatter:
            if self.scatter.replaces not in _GENERATED:
                reason = schema.unknown_value(self.scatter.replaces, list(_GENERATED))
                raise Invalid("scatter.replaces", reason)
            # Only then is every enemy still within reach, as the generator promises.
            old = catalog[TILES][self.scatter.replaces]
            if (self.walkable, bool(self.hp)) != (old.walkable, bool(old.hp)):
                raise Invalid("scatter.replaces", message("fault.bad_scatter"))

    def describe(self) -> list[Message]:
        facts = [message("rule.tile.wall")] if self.wall else super().describe()
        if self.heal_percent:
            facts.append(message("rule.tile.heals", percent=self.heal_percent))
        return facts


TILES = Kind("tiles", BattleTileSpec)
_GENERATED = ("plains", "tree", "water", "lava")


T = TypeVar("T", bound=TileSpec)


class TileMap(Generic[T]):
    """A fixed-size map of tiles, stored as the rows of marks that files and JSON show."""

    def __init__(self, rows: Sequence[str], tiles: Mapping[str, T]) -> None:
        self.tiles = tiles
        self.legend = {tile.mark: tile for tile in tiles.values()}
        _check_rows(rows, list(self.legend))
        self.rows = tuple(rows)
        self.grid = Grid(len(rows[0]), len(rows))
        self.damaged: dict[Cell, int] = {}
        """The health left in each damaged tile."""
        self._regions = {mark: self.grid.region_of_marks(rows, mark) for mark in self.legend}
        self._wall_marks = [tile.mark for tile in tiles.values() if tile.is_wall]
        self._update_regions()

    def __getitem__(self, cell: Cell) -> T:
        return self.legend[self.rows[cell.y][cell.x]]

    def copy(self) -> Self:
        terrain = object.__new__(type(self))
        terrain.__dict__.update(self.__dict__)
        terrain.damaged, terrain._regions = dict(self.damaged), dict(self._regions)
        return terrain

    def region_of(self, tile: TileSpec) -> Region:
        return self._regions[tile.mark]

    def hp_at(self, cell: Cell) -> int:
        return self.damaged.get(cell, self[cell].hp)

    def breakable_by_hp(self) -> list[tuple[int, Region]]:
        """The breakable cells as `(health, region)` groups."""
        if not self.damaged:
            return self._breakable_groups
        damaged = self.grid.region(self.damaged)
        groups = [(hp, region & ~damaged) for hp, region in self._breakable_groups]
        return groups + [(hp, self.grid.bit(cell)) for cell, hp in self.damaged.items()]

    def strike(self, cell: Cell, damage: int) -> int:
        """Damage the tile on a cell, and return the health that it has left."""
        left = max(0, self.hp_at(cell) - damage)
        if left:
            self.damaged[cell] = left
        else:
            self.damaged.pop(cell, None)
            self.paint(self.grid.bit(cell), self.tiles[self[cell].becomes])
        return left

    def paint(self, region: Region, tile: T) -> None:
        """Put a tile on every cell of a region."""
        if not region:
            return
        rows = list(self.rows)
        for x, y in self.grid.cells(region):
            rows[y] = rows[y][:x] + tile.mark + rows[y][x + 1 :]
        self.rows = tuple(rows)
        for mark, cells in self._regions.items():
            self._regions[mark] = cells | region if mark == tile.mark else cells & ~region
        self._update_regions()

    def _update_regions(self) -> None:
        tiles = self.legend.values()
        self.walkable: Region = sum(self.region_of(tile) for tile in tiles if tile.walkable)
        self._breakable_groups = [(tile.hp, self.region_of(tile)) for tile in tiles if tile.hp]
        self.breakable: Region = sum(region for _, region in self._breakable_groups)
        self.walls: Region = sum(self._regions[mark] for mark in self._wall_marks)
        self.land: Region = self.walkable | self.breakable
        """The cells that can be walked on, now or once their tile is destroyed."""


Terrain = TileMap[TileSpec]


def _check_rows(rows: Sequence[str], marks: list[str]) -> None:
    if not rows or not rows[0]:
        raise Invalid("board", message("fault.empty_board"))
    width = len(rows[0])
    if max(width, len(rows)) > LARGEST_BOARD:
        size = f"{width}x{len(rows)}"
        raise Invalid("board", message("fault.huge_board", size=size, limit=LARGEST_BOARD))
    for number, row in enumerate(rows, 1):
        if unknown := row.translate(dict.fromkeys(map(ord, marks))):
            reason = message("fault.bad_mark", row=number, typed=unknown[0], known=" ".join(marks))
            raise Invalid("board", reason)
        if len(row) != width:
            reason = message("fault.ragged_board", row=number, got=len(row), width=width)
            raise Invalid("board", reason)
