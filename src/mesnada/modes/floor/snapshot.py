"""The saved form of a floor."""

import msgspec

from mesnada.catalog.fields import Amount, Count, Data
from mesnada.core.grid import Cell, Region
from mesnada.engine.game import Game, Snapshot
from mesnada.modes.floor.actors import Actor, Find
from mesnada.modes.floor.build import Perks
from mesnada.modes.floor.memory import Memory
from mesnada.modes.floor.state import Timers, World

Cells = tuple[Cell, ...]


class Place(Data, frozen=True):
    """Which floor this is."""

    land: str
    dusk: Count
    """The turn on which dusk falls."""
    layout: str | None = None
    lair: str | None = None
    """The room that is the whole floor: a boss's, or the lesson."""
    puzzle_turns: Count | None = None


class FloorSnapshot(Snapshot, frozen=True, kw_only=True):
    place: Place
    board: tuple[str, ...]
    hero: Actor
    partner: Actor | None
    monsters: tuple[Actor, ...]
    switch_on: Count
    guarding: bool
    item_used: bool
    items: tuple[str, ...]
    gold: Count
    finds: tuple[tuple[Cell, Find], ...]
    fire: tuple[Cells, ...]
    smoke: tuple[Cells, ...]
    fuses: tuple[Cells, ...]
    webs: Cells
    known_board: tuple[str, ...]
    known_finds: tuple[tuple[Cell, Find], ...]
    known_webs: Cells
    known_rooted: Cells
    perks: Perks = Perks()
    rearguard: tuple[Actor, ...] = ()
    arrived_on: Count = 0
    empowered: Amount = 0
    spent: dict[str, Count] = msgspec.field(default_factory=dict)


def take(game: Game, world: World, memory: Memory, place: Place) -> FloorSnapshot:
    def cells(region: Region) -> Cells:
        return tuple(world.grid.cells(region))

    def timers(regions: Timers) -> tuple[Cells, ...]:
        return tuple(map(cells, regions))

    return FloorSnapshot(
        **Snapshot.fields_of(game),
        place=place,
        board=world.terrain.rows,
        hero=world.hero,
        partner=world.partner,
        monsters=tuple(world.monsters),
        switch_on=world.switch_on,
        guarding=world.guarding,
        item_used=world.item_used,
        items=world.bag,
        gold=world.gold,
        finds=tuple(sorted(world.finds.items())),
        fire=timers(world.fire),
        smoke=timers(world.smoke),
        fuses=timers(world.fuses),
        webs=cells(world.webs),
        known_board=memory.terrain.rows,
        known_finds=tuple(sorted(memory.finds.items())),
        known_webs=cells(memory.webs),
        known_rooted=cells(memory.rooted),
        perks=world.build.perks,
        rearguard=world.rearguard,
        arrived_on=world.arrived_on,
        empowered=world.empowered,
        spent=dict(world.spent),
    )
