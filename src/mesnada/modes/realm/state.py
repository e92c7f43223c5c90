"""The state of a realm, and the bookkeeping that keeps its indexes true."""

from collections.abc import Iterable
from typing import TypeVar, get_args

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice, Stream
from mesnada.core.grid import Cell, Region
from mesnada.core.limits import LARGEST_FIGURE
from mesnada.core.message import Noun
from mesnada.engine.events import Event
from mesnada.engine.stats import Stats, modified
from mesnada.engine.terrain import Terrain
from mesnada.modes.realm import pace, specs
from mesnada.modes.realm.chart import Chart, Routes
from mesnada.modes.realm.events import Found
from mesnada.modes.realm.laws import ROLES, Aura, Group, Laws
from mesnada.modes.realm.pieces import Active, Bounty, Building, Fighter, Layer, Piece, Site

P = TypeVar("P", bound=Piece)


def _capped(stats: Stats) -> Stats:
    """Boons multiply, and a gap between two fighters' figures must still fit in a modifier."""
    figures = msgspec.structs.astuple(stats)
    if max(figures) <= LARGEST_FIGURE:
        return stats
    return Stats(*(min(figure, LARGEST_FIGURE) for figure in figures))


class Kingdom:
    castle: Building

    def __init__(self, catalog: Catalog, dice: Dice, terrain: Terrain) -> None:
        self.catalog = catalog
        self.dice = dice
        self.rules = specs.rules_of(catalog)
        self.specs = {spec.id: spec for kind in specs.PIECES for spec in catalog[kind].values()}
        self.nouns = {each: kind.noun(each) for kind in specs.PIECES for each in catalog[kind]}
        self.terrain = terrain
        self.chart = Chart(terrain.grid.width, terrain.grid.height)
        self.routes = Routes(self.chart, terrain.walkable)
        self.land: Region = terrain.walkable
        """The ground that can be reached from the castle."""

        self.turn = 1
        self.gold = 0
        self.last_id = 0
        self.fighters: dict[int, Fighter] = {}
        self.buildings: dict[int, Building] = {}
        self.lairs: dict[int, Building] = {}
        self.sites: dict[Cell, Site] = {}
        self.bounties: list[Bounty] = []
        self.razed = 0
        self.seen: Region = 0
        self.active: dict[str, Active] = {}
        self.last_event: int | None = None

        # All that follows can be worked out from the above.
        self.at: dict[Cell, Piece] = {}
        self.layers: dict[Layer, Region] = dict.fromkeys(get_args(Layer), 0)
        self.taken: Region = 0
        self.sited: Region = 0
        self.in_sight: Region = 0
        self.laws = Laws(self.rules.tax)
        self.auras: tuple[Aura, ...] = ()
        self.raises: str | None = None
        """The monster that the fallen rise as."""
        self.news: list[Event] = []

    def emit(self, *events: Event) -> None:
        self.news += events

    @property
    def event_stream(self) -> Stream:
        """The dice of events, which neither fights nor wandering can shift."""
        return self.dice.stream(pace.STREAM)

    @property
    def ai_stream(self) -> Stream:
        return self.dice.stream("whim")

    def noun(self, piece: Piece) -> Noun:
        return self.nouns[piece.kind]

    def calling(self, fighter: Fighter) -> specs.FighterSpec:
        spec = self.specs[fighter.kind]
        assert isinstance(spec, specs.FighterSpec), "no two kinds of piece share an id"
        return spec

    def plan(self, building: Building) -> specs.BuildingSpec:
        return self.catalog[specs.BUILDINGS][building.kind]

    def den(self, lair: Building) -> specs.LairSpec:
        return self.catalog[specs.LAIRS][lair.kind]

    @property
    def pieces(self) -> list[Piece]:
        return [*self.buildings.values(), *self.fighters.values(), *self.lairs.values()]

    @property
    def adventurers(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.role == "adventurer"]

    @property
    def strongholds(self) -> list[Building]:
        """The lairs that must fall for a victory: all but those that an event brought."""
        return [lair for lair in self.lairs.values() if not lair.event]

    def group(self, group: Group) -> list[Piece]:
        return [piece for piece in self.pieces if piece.role in ROLES[group]]

    def find(self, piece_id: int) -> Piece | None:
        return self.fighters.get(piece_id) or self.lairs.get(piece_id)

    def on(self, region: Region) -> list[Piece]:
        return [self.at[cell] for cell in self.chart.few(region)]

    def nearest(self, centre: Cell, region: Region, radius: int | None = None) -> Piece | None:
        cell = self.chart.closest(centre, region, radius)
        return self.at[cell] if cell else None

    def count(self, layer: Layer, centre: Cell, radius: int) -> int:
        return (self.layers[layer] & self.chart.disc(centre, radius)).bit_count()

    def adventurers_near(self, centre: Cell, radius: int) -> list[Fighter]:
        near = self.on(self.layers["troops"] & self.chart.disc(centre, radius))
        return [self.fighters[each.id] for each in near if each.role == "adventurer"]

    @property
    def free(self) -> Region:
        return self.land & ~self.taken & ~self.sited

    def knows(self, cell: Cell) -> bool:
        return bool(self.seen & self.chart.bit(cell))

    def shows(self, piece: Piece) -> bool:
        """Whatever stays put is remembered; whatever moves must be in sight."""
        known = self.seen if isinstance(piece, Building) else self.in_sight
        return bool(known & self.chart.bit(piece.at))

    def lately_struck(self, building: Building) -> bool:
        return building.struck > 0 and self.turn - building.struck < self.rules.calm_after

    def intense(self, amount: int) -> int:
        """An event's figure, grown by the number of adventurers."""
        return amount * (100 + self.rules.intensity * len(self.adventurers)) // 100

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def admit(self, piece: P) -> P:
        if isinstance(piece, Fighter):
            self.fighters[piece.id] = piece
        elif isinstance(piece, Building):
            (self.lairs if piece.role == "lair" else self.buildings)[piece.id] = piece
        self.put(piece, piece.at)
        self.refresh(piece)
        self._reroute(piece)
        return piece

    def remove(self, piece: Piece) -> None:
        for table in (self.fighters, self.buildings, self.lairs):
            table.pop(piece.id, None)
        self.lift(piece)
        self._reroute(piece)

    def lift(self, piece: Piece) -> None:
        """Take a piece off its cell, so that it can be moved or change sides."""
        del self.at[piece.at]
        self._flip(piece)

    def put(self, piece: Piece, cell: Cell) -> None:
        piece.at = cell
        self.at[cell] = piece
        self._flip(piece)

    def move(self, piece: Piece, cell: Cell) -> None:
        self.lift(piece)
        self.put(piece, cell)

    def swap(self, one: Piece, other: Piece) -> None:
        here, there = one.at, other.at
        self.lift(other)
        self.move(one, there)
        self.put(other, here)

    def add_site(self, site: Site) -> None:
        self.sites[site.at] = site
        self.sited |= self.chart.bit(site.at)

    def remove_site(self, site: Site) -> None:
        del self.sites[site.at]
        self.sited ^= self.chart.bit(site.at)

    def refresh(self, piece: Piece) -> None:
        """Work a piece's figures out anew. Any maximum health that it gains comes filled."""
        before = piece.stats.max_hp
        if isinstance(piece, Fighter):
            piece.base = self._lasting(piece)
        auras = (aura for aura in self.auras if aura.covers(piece))
        piece.set_modifiers(tuple(modifier for aura in auras for modifier in aura.modifiers))
        piece.hp += max(0, piece.stats.max_hp - before)

    def survey(self) -> None:
        """Lift the fog round everyone on the player's side."""
        self.in_sight = 0
        for piece in self.pieces:
            if piece.side == "player":
                self.in_sight |= self.chart.disc(piece.at, piece.sight)
        self.reveal(self.in_sight)

    def reveal(self, region: Region) -> None:
        found = self.on(region & ~self.seen & self.layers["lairs"])
        self.emit(*(Found(self.noun(lair), lair.at) for lair in found))
        self.seen |= region

    def keep_clear_of(self, lairs: Iterable[Building]) -> Region:
        """The ground that the keepers of some lairs watch."""
        region = 0
        for lair in lairs:
            region |= self.chart.disc(lair.at, self.rules.leash)
        return region

    def _lasting(self, fighter: Fighter) -> Stats:
        rules = self.rules
        growth = (modifier.times(fighter.level - 1) for modifier in rules.growth)
        stats = modified(self.specs[fighter.kind].stats, growth)
        weapon = fighter.gear + self.laws.weapons * (fighter.role == "adventurer")
        stats = modified(stats, (rules.weapon.times(weapon), rules.armour.times(fighter.gear)))
        for boon in fighter.boons:
            stats = modified(_capped(stats), [boon])
        return _capped(stats)

    def _flip(self, piece: Piece) -> None:
        bit = self.chart.bit(piece.at)
        self.layers[piece.layer] ^= bit
        self.taken ^= bit

    def _reroute(self, changed: Piece) -> None:
        if isinstance(changed, Building):
            walls = self.layers["buildings"] | self.layers["lairs"]
            self.routes = Routes(self.chart, self.terrain.walkable & ~walls)
