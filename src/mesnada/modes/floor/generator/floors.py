"""Generating a whole floor: its ground, its start and exit, its monsters and its finds."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from mesnada.catalog.content import Catalog
from mesnada.core import paths
from mesnada.core.dice import Stream, weighted_choice
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell, Region
from mesnada.core.message import message
from mesnada.modes.floor.actors import Actor, Find, new_monster
from mesnada.modes.floor.generator import carving
from mesnada.modes.floor.generator.carving import PlacedRoom
from mesnada.modes.floor.generator.sketch import Sketch
from mesnada.modes.floor.specs import places
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.floor.specs.grounds import GROUNDS, FloorMap
from mesnada.modes.floor.specs.heroes import SUPPLIES
from mesnada.modes.floor.specs.places import LAYOUTS, ROOMS, LayoutSpec, RegionSpec, RoomSpec

T = TypeVar("T")

_ATTEMPTS = 40
_QUIET_START = 9
"""No monster starts within this many cells of the heroes."""
_LEAST_DETOUR = 8
"""The steps that going by the prize adds to the straight way."""


class Plan(NamedTuple):
    rows: Sequence[str]
    start: Cell | None = None
    monsters: Sequence[Actor] = ()
    finds: Mapping[Cell, Find] = {}
    layout: str | None = None
    lair: str | None = None


def generate(
    catalog: Catalog, seed: int, land: RegionSpec, layout: LayoutSpec | None = None
) -> Plan:
    """A floor that depends only on its arguments."""
    stream = Stream(seed, "floor")
    layout = layout or catalog[LAYOUTS][stream.pick(land.layouts)]
    grounds = catalog[GROUNDS]
    rock = FloorMap([grounds["wall"].mark * land.width] * land.height, grounds)
    # A pack's land may be too small to keep the prize out of the way, or its patches too unsafe.
    bare = replace(layout, patches=(), lining=None, river=None)
    for tried, remote_prize in ((layout, True), (layout, False), (bare, False)):
        for _ in range(_ATTEMPTS):
            attempt = _Attempt(catalog, land, tried, Sketch(rock, stream))
            if plan := attempt.plan(remote_prize=remote_prize):
                return plan
    raise Invalid("land", message("fault.floor.cannot_generate", layout=layout.id))


def with_foe(land: RegionSpec, foe: str) -> RegionSpec:
    """The land with a monster in every group, in place of the group's last."""
    groups = (group if foe in group else (*group[:-1], foe) for group in land.groups)
    return replace(land, groups=tuple(groups))


def drawn_plan(catalog: Catalog, seed: int, land: RegionSpec, role: str) -> Plan:
    """A floor that is one drawn room: a boss's lair, or the lesson."""
    stream, rooms = Stream(seed, "floor"), _rooms(catalog, land, role)
    if not rooms:
        raise Invalid(role, message("fault.floor.no_room"))
    spec = stream.pick(rooms)
    room = PlacedRoom(spec, Cell(0, 0), 0, mirrored=False)
    finds = {cell: _supply(catalog, stream, land) for cell in room.cells_with(places.FIND)}
    start = room.cells_with(places.START)[0]
    return Plan(spec.ground_rows(catalog), start, _residents(catalog, room), finds, lair=spec.id)


def _rooms(catalog: Catalog, land: RegionSpec, role: str) -> list[RoomSpec]:
    return [room for room in catalog[ROOMS].values() if room.role == role and land.id in room.lands]


def _residents(catalog: Catalog, room: PlacedRoom) -> list[Actor]:
    return [
        new_monster(catalog[FOES][kind], cell, awake=False)
        for letter, kind in room.spec.foes.items()
        for cell in room.cells_with(letter)
    ]


def _supply(catalog: Catalog, stream: Stream, land: RegionSpec) -> Find:
    supply = weighted_choice(stream, catalog[SUPPLIES].values())
    return Find(item=supply.id) if supply else Find(gold=land.gold)


def _shuffled(stream: Stream, items: Sequence[T]) -> list[T]:
    left = list(items)
    return [left.pop(stream.below(len(left))) for _ in items]


class _Attempt:
    """One try at a floor. It gives up if the floor turns out not to keep its promises."""

    def __init__(
        self, catalog: Catalog, land: RegionSpec, layout: LayoutSpec, sketch: Sketch
    ) -> None:
        self._catalog, self._land, self._layout = catalog, land, layout
        self._sketch, self._grid, self._stream = sketch, sketch.grid, sketch.stream
        self._monsters: dict[Cell, Actor] = {}
        self._finds: dict[Cell, Find] = {}

    def plan(self, *, remote_prize: bool) -> Plan | None:
        sketch, grid, layout = self._sketch, self._grid, self._layout
        rooms = self._place_rooms()
        spaces = carving.open_spaces(sketch, layout, rooms)
        if not (rooms and rooms[0].spec.role == "prize" and len(spaces) > 1):
            return None
        carving.join(sketch, layout, [*spaces, *(room.centre for room in rooms)])
        if layout.river:
            carving.add_river(sketch, layout.river)
        carving.decorate(sketch, layout)
        one = max(spaces, key=self._stream.pick(spaces).distance)
        start, exit_ = _shuffled(self._stream, [one, max(spaces, key=one.distance)])
        sketch.paint(grid.around(grid.bit(start)) | grid.bit(exit_), "floor")
        carving.connect(sketch, start, layout.river.ford if layout.river else "floor")
        sketch.paint(grid.bit(exit_), "exit")
        reached = paths.flood(grid, grid.bit(start), sketch.firm)
        prize = rooms[0].cells_with(places.PRIZE)[0]
        if not self._is_sound(reached, exit_, prize):
            return None
        if remote_prize and not self._is_remote(prize, start, exit_):
            return None
        quiet = grid.around(grid.bit(start), _QUIET_START - 1)
        self._fill_rooms(rooms, quiet)
        self._add_groups(rooms, [each for each in spaces if each != start], reached & ~quiet)
        self._add_finds(reached & sketch.where("floor") & ~grid.around(grid.bit(start), 3))
        monsters = list(self._monsters.values())
        return Plan(sketch.terrain.rows, start, monsters, self._finds, layout.id)

    def _place_rooms(self) -> list[PlacedRoom]:
        """The prize's room first. Then a nook, and rooms to fight in, as far as they fit."""
        area = self._grid.width * self._grid.height
        wanted = {"prize": 1, "nook": 1, "fight": max(1, area // 800)}
        rooms = []
        for role, count in wanted.items():
            specs = _shuffled(self._stream, _rooms(self._catalog, self._land, role))
            for _, spec in zip(range(count), cycle(specs), strict=False):
                if room := carving.place_room(self._catalog, self._sketch, spec):
                    rooms.append(room)
        return rooms

    def _is_sound(self, reached: Region, exit_: Cell, prize: Cell) -> bool:
        """Whether a walker gets to the exit and the prize, and no bridge leads anywhere else."""
        grid, terrain = self._grid, self._sketch.terrain
        bridges = terrain.where("collapses")
        passable_one_day = terrain.walkable | terrain.where("burns") | terrain.where("felled")
        bridge_ends = grid.beside(bridges) & ~bridges & (passable_one_day | terrain.where("bursts"))
        return not (grid.region([exit_, prize]) | bridge_ends) & ~reached

    def _is_remote(self, prize: Cell, start: Cell, exit_: Cell) -> bool:
        """Whether the prize is far from the start, and off the straight way."""
        grid, terrain = self._grid, self._sketch.terrain
        from_start = self._sketch.distances(start, terrain.walkable)
        from_exit = self._sketch.distances(exit_, terrain.walkable)

        def steps(waves: list[Region], cell: Cell) -> int:
            return next(n for n, wave in enumerate(waves) if wave & grid.bit(cell))

        by_the_prize = steps(from_start, prize) + steps(from_exit, prize)
        far_from_start = start.span(prize) > _QUIET_START + 2
        return far_from_start and by_the_prize - steps(from_start, exit_) >= _LEAST_DETOUR

    def _fill_rooms(self, rooms: list[PlacedRoom], quiet: Region) -> None:
        catalog, land, stream = self._catalog, self._land, self._stream
        for room in rooms:
            residents = _residents(catalog, room)
            self._monsters |= {m.at: m for m in residents if not self._grid.bit(m.at) & quiet}
            for cell in room.cells_with(places.FIND):
                self._finds[cell] = _supply(catalog, stream, land)
            for cell in room.cells_with(places.PRIZE):
                self._finds[cell] = Find(
                    land.prize, _supply(catalog, stream, land).item, prize=True
                )

    def _add_groups(self, rooms: list[PlacedRoom], spaces: list[Cell], allowed: Region) -> None:
        """A group for each room that marks places for one, and then for the open spaces."""
        grid, stream, land = self._grid, self._stream, self._land
        allowed &= ~self._sketch.terrain.where("opens") & ~self._sketch.terrain.where("exit")
        spaces = [
            each for each in _shuffled(stream, spaces) if grid.bit(each) & grid.around(allowed)
        ]
        spots = [grid.region(room.cells_with(places.MONSTER)) & allowed for room in rooms]
        in_rooms = [cells for cells in spots if cells]
        sites = [*in_rooms, *(grid.around(grid.bit(each), 2) & allowed for each in spaces)]
        groups = cycle(_shuffled(stream, land.groups))
        sites = sites[: land.group_count]
        for number, cells in enumerate(sites):
            # The last group in the open walks between its own space and another.
            on_patrol = number == len(sites) - 1 >= len(in_rooms) and len(spaces) > 1
            route = (spaces[0], spaces[number - len(in_rooms)]) if on_patrol else ()
            self._add_group(next(groups), cells, allowed, route)

    def _add_group(
        self, group: Sequence[str], cells: Region, allowed: Region, route: tuple[Cell, ...]
    ) -> None:
        grid = self._grid
        for kind in group:
            spec, taken = self._catalog[FOES][kind], grid.region(self._monsters)
            rooted = (
                m.at
                for m in self._monsters.values()
                if self._catalog[FOES][m.kind].gait == "rooted"
            )
            taken |= grid.beside(taken if spec.gait == "rooted" else grid.region(rooted))
            cell = self._sketch.pick(cells & ~taken or grid.around(cells, 2) & allowed & ~taken)
            if cell:
                walks = bool(route) and spec.gait != "rooted" and not spec.statue
                self._monsters[cell] = new_monster(spec, cell, awake=walks)
                self._monsters[cell].patrol = route if walks else ()

    def _add_finds(self, allowed: Region) -> None:
        """Gold and supplies lie about, and one spring."""
        sketch, land = self._sketch, self._land
        allowed &= ~self._grid.region((*self._monsters, *self._finds)) & ~sketch.drawn
        for number in range(land.finds + 1):
            if cell := sketch.pick(allowed):
                allowed &= ~self._grid.around(self._grid.bit(cell), 3)
                if number == 0:
                    sketch.paint(self._grid.bit(cell), "spring")
                elif number % 2:
                    self._finds[cell] = Find(gold=land.gold + self._stream.below(land.gold + 1))
                else:
                    self._finds[cell] = _supply(self._catalog, self._stream, land)
