"""What floors are generated from: drawn rooms, layouts, and the lands that pick among them."""

from typing import Annotated, Literal

import msgspec

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.fields import Amount, Data
from mesnada.core import paths
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell
from mesnada.core.message import Message, message
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.floor.specs.grounds import GROUNDS, FloorMap

MONSTER, FIND, PRIZE, START = "m", "$", "*", "@"
"""Besides grounds, a room may show where a group's monsters, finds, the prize and the heroes go."""
LARGEST_ROOM = (13, 9)

Few = Annotated[int, msgspec.Meta(ge=0, le=30)]
Tint = Annotated[str, msgspec.Meta(pattern=r"^#[0-9a-f]{6}\Z")]
"""A colour that is mixed into the ground's."""
Side = Annotated[int, msgspec.Meta(ge=20, le=100)]


class RoomSpec(Spec, frozen=True, kw_only=True):
    role: Literal["fight", "prize", "nook", "lair", "lesson"]
    """For a group; with the floor's prize; with a find that few heroes reach; a boss's; or a new
    player's. The last two are whole floors."""
    lands: tuple[str, ...]
    board: str
    foes: dict[str, str] = msgspec.field(default_factory=dict)
    """Letters in the board that stand for particular monsters."""

    @property
    def rows(self) -> list[str]:
        return ["".join(row.split()) for row in self.board.splitlines() if row.strip()]

    def ground_rows(self, catalog: Catalog) -> list[str]:
        """The rows, with bare floor under everything that is not a ground."""
        marks = (MONSTER, FIND, PRIZE, START, *self.foes)
        bare = dict.fromkeys(map(ord, marks), catalog[GROUNDS]["floor"].mark)
        return [row.translate(bare) for row in self.rows]

    def cells_with(self, mark: str) -> list[Cell]:
        return [
            Cell(x, y) for y, row in enumerate(self.rows) for x, c in enumerate(row) if c == mark
        ]

    def check(self, catalog: Catalog) -> None:
        catalog.require(REGIONS, "lands", *self.lands)
        catalog.require(FOES, "foes", *self.foes.values())
        taken = {MONSTER, FIND, PRIZE, START, *(each.mark for each in catalog[GROUNDS].values())}
        if any(len(letter) != 1 or letter in taken for letter in self.foes):
            raise Invalid("foes", message("fault.floor.bad_letter"))
        terrain = FloorMap(self.ground_rows(catalog), catalog[GROUNDS])
        if self.role in ("lair", "lesson"):
            self._check_lair(terrain)
            return
        width, height = LARGEST_ROOM
        if terrain.grid.width > width or terrain.grid.height > height:
            raise Invalid("board", message("fault.floor.large_room", width=width, height=height))
        if terrain.where("exit") or len(self.cells_with(PRIZE)) != (self.role == "prize"):
            raise Invalid("board", message("fault.floor.room_marks"))
        grid = terrain.grid
        inside = paths.flood(grid, grid.region(self.cells_with(PRIZE)), terrain.where("firm"))
        if inside and all(map(grid.distance_to_edge, grid.cells(inside))):
            raise Invalid("board", message("fault.floor.sealed_prize"))

    def _check_lair(self, terrain: FloorMap) -> None:
        grid, starts = terrain.grid, self.cells_with(START)
        firm = terrain.walkable & ~terrain.where("collapses")
        if len(starts) != 1 or not paths.flood(grid, grid.region(starts), firm) & terrain.where(
            "exit"
        ):
            raise Invalid("board", message("fault.floor.no_way_out"))

    def describe(self) -> list[Message]:
        return [message(f"rule.room.{self.role}")]


class Patch(Data, frozen=True):
    """Blots of one ground, scattered over the open floor."""

    ground: str
    count: Few
    size: Annotated[int, msgspec.Meta(ge=1, le=60)]


class River(Data, frozen=True):
    ground: str
    ford: str
    """What replaces it where there must be a way across that cannot burn."""
    bridge: str


class LayoutSpec(Spec, frozen=True, kw_only=True):
    """A kind of place."""

    shape: Literal["round", "square"]
    """Of its open spaces. Square ones get straight lanes and doors."""
    lining: str | None = None
    """A ground that grows along the walls."""
    patches: Annotated[tuple[Patch, ...], msgspec.Meta(max_length=12)] = ()
    river: River | None = None

    def check(self, catalog: Catalog) -> None:
        if self.lining:
            catalog.require(GROUNDS, "lining", self.lining)
        catalog.require(GROUNDS, "patches", *(patch.ground for patch in self.patches))
        if river := self.river:
            catalog.require(GROUNDS, "river", river.ground, river.ford, river.bridge)
            if not catalog[GROUNDS][river.ford].firm:
                raise Invalid("river.ford", message("fault.floor.bad_ford"))


Group = Annotated[tuple[str, ...], msgspec.Meta(min_length=1, max_length=8)]


class RegionSpec(Spec, frozen=True, kw_only=True):
    """A land's floors."""

    layouts: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    groups: Annotated[tuple[Group, ...], msgspec.Meta(min_length=1)]
    """Monsters that go together."""
    group_count: Few
    hunter: str
    """What comes after dusk."""
    width: Side = 40
    height: Side = 22
    finds: Few = 3
    gold: Amount = 15
    prize: Amount = 100
    echo: Few = 0
    """The steps that every noise carries farther, so that one fight draws in the next group."""
    tint: Tint | None = None

    def check(self, catalog: Catalog) -> None:
        catalog.require(LAYOUTS, "layouts", *self.layouts)
        catalog.require(FOES, "groups", *(foe for group in self.groups for foe in group))
        catalog.require(FOES, "hunter", self.hunter)
        roles = {room.role for room in catalog[ROOMS].values() if self.id in room.lands}
        if not roles >= {"prize", "lair"}:
            raise Invalid("", message("fault.floor.needs_rooms"))


ROOMS = Kind("rooms", RoomSpec)
LAYOUTS = Kind("layouts", LayoutSpec)
REGIONS = Kind("regions", RegionSpec)


def land_number(catalog: Catalog, land: str) -> int:
    """The number by which a set-up names a land, from 1."""
    return 1 + list(catalog[REGIONS]).index(land)


def boss_of(catalog: Catalog, land: str) -> str | None:
    """The boss in a land's first lair, if it has one."""
    lairs = (room for room in catalog[ROOMS].values() if room.role == "lair" and land in room.lands)
    foes = (foe for lair in lairs for foe in lair.foes.values())
    return next((foe for foe in foes if catalog[FOES][foe].boss), None)
