"""The state of a realm, with the indexes that speed up searches of its map."""

from collections.abc import Iterable
from typing import TypeVar, get_args

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice, Stream
from mesnada.core.grid import Cell, Region
from mesnada.core.limits import LARGEST_FIGURE
from mesnada.core.message import Noun
from mesnada.engine.events import Event
from mesnada.engine.stats import Stats, apply_modifiers
from mesnada.engine.terrain import Terrain
from mesnada.modes.realm import pace, specs
from mesnada.modes.realm.chronicle import Chronicle, Fate, Hero
from mesnada.modes.realm.events import LairFound
from mesnada.modes.realm.geometry import RealmMap, Routes
from mesnada.modes.realm.laws import ROLES, Aura, Group, Laws
from mesnada.modes.realm.pieces import (
    ActiveEvent,
    Bounty,
    BountyKind,
    Building,
    Fighter,
    Layer,
    Piece,
    Reason,
    Site,
    Threat,
)

P = TypeVar("P", bound=Piece)


def _cap_stats(stats: Stats) -> Stats:
    """Limit each stat, so that the difference between two fighters still fits in a modifier."""
    values = msgspec.structs.astuple(stats)
    if max(values) <= LARGEST_FIGURE:
        return stats
    return Stats(*(min(value, LARGEST_FIGURE) for value in values))


class Kingdom:
    """Everything on the map, the treasury and the active events. Pieces move only through it."""

    castle: Building

    def __init__(self, catalog: Catalog, dice: Dice, terrain: Terrain) -> None:
        self.catalog = catalog
        self.dice = dice
        self.rules = specs.rules_of(catalog)
        self.specs = {spec.id: spec for kind in specs.PIECES for spec in catalog[kind].values()}
        self.nouns = {each: kind.noun(each) for kind in specs.PIECES for each in catalog[kind]}
        self.terrain = terrain
        self.grid = RealmMap(terrain.grid.width, terrain.grid.height)
        self.routes = Routes(self.grid, terrain.walkable)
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
        self.active: dict[str, ActiveEvent] = {}
        self.last_event: int | None = None
        self.threats: dict[str, Threat] = {}
        self.muster_turn: int | None = None
        """The turn on which the horde musters early, unless the adventurers grow stronger."""
        self.last_turn: int | None = None
        """The turn on which the realm is lost, once the horde has mustered."""
        self.chronicle = Chronicle()
        self.stops_off: set[Reason] = set()
        self.noticed: dict[str, int] = {}
        """The last turn on which each recent decision was open."""

        # Derived from the fields above, and so not saved.
        self.at: dict[Cell, Piece] = {}
        self.layers: dict[Layer, Region] = dict.fromkeys(get_args(Layer), 0)
        self.occupied: Region = 0
        self.site_cells: Region = 0
        self.in_sight: Region = 0
        self.laws = Laws(self.rules.tax)
        self.auras: tuple[Aura, ...] = ()
        self.raises: str | None = None
        """The monster that dead fighters rise as, if an active event says so."""
        self.news: list[Event] = []

    def emit(self, *events: Event) -> None:
        self.news += events

    @property
    def event_stream(self) -> Stream:
        """The dice for random events, kept apart so that fights and AI do not affect them."""
        return self.dice.stream(pace.STREAM)

    @property
    def ai_stream(self) -> Stream:
        return self.dice.stream("whim")

    def noun(self, piece: Piece) -> Noun:
        return self.nouns[piece.kind]

    def fighter_spec(self, fighter: Fighter) -> specs.FighterSpec:
        spec = self.specs[fighter.kind]
        assert isinstance(spec, specs.FighterSpec), "no two kinds of piece share an id"
        return spec

    def building_spec(self, building: Building) -> specs.BuildingSpec:
        return self.catalog[specs.BUILDINGS][building.kind]

    def lair_spec(self, lair: Building) -> specs.LairSpec:
        return self.catalog[specs.LAIRS][lair.kind]

    @property
    def pieces(self) -> list[Piece]:
        return [*self.buildings.values(), *self.fighters.values(), *self.lairs.values()]

    @property
    def adventurers(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.role == "adventurer"]

    @property
    def main_lairs(self) -> list[Building]:
        """The lairs that must be razed to win: those that no event brought."""
        return [lair for lair in self.lairs.values() if not lair.event]

    @property
    def known_lairs(self) -> list[Building]:
        return list(filter(self.is_visible, self.lairs.values()))

    @property
    def monster_level(self) -> int:
        """The level of the monsters that are born now."""
        return min(self.rules.top_level, 1 + self.turn // self.rules.monster_level_every)

    def in_force(self, event_id: str) -> bool:
        """Whether an event or the answer to it is running."""
        threat = self.threats.get(event_id)
        return event_id in self.active or bool(threat and threat.answer and threat.turns)

    def built(self, kind: str) -> int:
        return sum(building.kind == kind for building in self.buildings.values())

    def is_guild(self, kind: str) -> bool:
        return self.catalog[specs.BUILDINGS][kind].recruits in self.catalog[specs.ADVENTURERS]

    @property
    def guilds(self) -> int:
        return sum(self.is_guild(building.kind) for building in self.buildings.values())

    def guilds_of(self, adventurer_kind: str) -> int:
        standing = map(self.building_spec, self.buildings.values())
        return sum(spec.recruits == adventurer_kind for spec in standing)

    def has_bounty(self, kind: BountyKind) -> bool:
        return any(bounty.kind == kind for bounty in self.bounties)

    def has_bounty_on(self, piece: Piece) -> bool:
        return any(bounty.quarry == piece.id for bounty in self.bounties)

    def hero(self, adventurer: Fighter, fate: Fate = "serves") -> Hero:
        """An adventurer as the chronicle tells of it."""
        kind = self.noun(adventurer)
        return Hero(adventurer.name, kind, adventurer.level, adventurer.kills, fate, self.turn)

    def group(self, group: Group) -> list[Piece]:
        return [piece for piece in self.pieces if piece.role in ROLES[group]]

    def find(self, piece_id: int) -> Piece | None:
        return self.fighters.get(piece_id) or self.lairs.get(piece_id)

    def pieces_in(self, region: Region) -> list[Piece]:
        return [self.at[cell] for cell in self.grid.sparse_cells(region)]

    def nearest(self, centre: Cell, region: Region, radius: int | None = None) -> Piece | None:
        cell = self.grid.closest(centre, region, radius)
        return self.at[cell] if cell else None

    def count_near(self, layer: Layer, centre: Cell, radius: int) -> int:
        return (self.layers[layer] & self.grid.disc(centre, radius)).bit_count()

    def adventurers_near(self, centre: Cell, radius: int) -> list[Fighter]:
        near = self.pieces_in(self.layers["troops"] & self.grid.disc(centre, radius))
        return [self.fighters[each.id] for each in near if each.role == "adventurer"]

    @property
    def free(self) -> Region:
        return self.land & ~self.occupied & ~self.site_cells

    def is_explored(self, cell: Cell) -> bool:
        return bool(self.seen & self.grid.bit(cell))

    def is_visible(self, piece: Piece) -> bool:
        """Whether the player sees a piece. Buildings are remembered; fighters must be in sight."""
        known = self.seen if isinstance(piece, Building) else self.in_sight
        return bool(known & self.grid.bit(piece.at))

    def under_attack(self, building: Building) -> bool:
        return building.struck > 0 and self.turn - building.struck < self.rules.calm_after

    def scale(self, amount: int) -> int:
        """Scale an event's count or sum by the number of adventurers."""
        return amount * (100 + self.rules.intensity * len(self.adventurers)) // 100

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def add(self, piece: P) -> P:
        if isinstance(piece, Fighter):
            self.fighters[piece.id] = piece
        elif isinstance(piece, Building):
            table = self.lairs if piece.role == "lair" else self.buildings
            table[piece.id] = piece
        self.put(piece, piece.at)
        self.update_stats(piece)
        self._reset_routes(piece)
        return piece

    def remove(self, piece: Piece) -> None:
        for table in (self.fighters, self.buildings, self.lairs):
            table.pop(piece.id, None)
        self.lift(piece)
        self._reset_routes(piece)

    def lift(self, piece: Piece) -> None:
        """Take a piece off its cell, so that it can be moved or change sides."""
        del self.at[piece.at]
        self._toggle_bit(piece)

    def put(self, piece: Piece, cell: Cell) -> None:
        piece.at = cell
        self.at[cell] = piece
        self._toggle_bit(piece)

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
        self.site_cells |= self.grid.bit(site.at)

    def remove_site(self, site: Site) -> None:
        del self.sites[site.at]
        self.site_cells ^= self.grid.bit(site.at)

    def update_stats(self, piece: Piece) -> None:
        """Recompute a piece's stats. If its maximum health rises, its health rises as much."""
        before = piece.stats.max_hp
        if isinstance(piece, Fighter):
            piece.base = self._base_stats(piece)
        auras = (aura for aura in self.auras if aura.covers(piece))
        piece.set_modifiers(tuple(modifier for aura in auras for modifier in aura.modifiers))
        piece.hp += max(0, piece.stats.max_hp - before)

    def update_fog(self) -> None:
        """Recompute what the player's side sees now, and mark it explored."""
        self.in_sight = 0
        for piece in self.pieces:
            if piece.side == "player":
                self.in_sight |= self.grid.disc(piece.at, piece.sight)
        self.reveal(self.in_sight)

    def reveal(self, region: Region) -> None:
        found = self.pieces_in(region & ~self.seen & self.layers["lairs"])
        self.emit(*(LairFound(self.noun(lair), lair.at) for lair in found))
        self.seen |= region

    def guarded_area(self, lairs: Iterable[Building]) -> Region:
        """The cells that the keepers of these lairs defend."""
        return self.grid.discs((lair.at for lair in lairs), self.rules.leash)

    def _base_stats(self, fighter: Fighter) -> Stats:
        rules = self.rules
        growth = (modifier.times(fighter.level - 1) for modifier in rules.growth)
        stats = apply_modifiers(self.specs[fighter.kind].stats, growth)
        weapon = fighter.gear + (self.laws.weapons if fighter.role == "adventurer" else 0)
        stats = apply_modifiers(
            stats, (rules.weapon.times(weapon), rules.armour.times(fighter.gear))
        )
        for boon in fighter.boons:
            stats = apply_modifiers(_cap_stats(stats), [boon])
        return _cap_stats(stats)

    def _toggle_bit(self, piece: Piece) -> None:
        bit = self.grid.bit(piece.at)
        self.layers[piece.layer] ^= bit
        self.occupied ^= bit

    def _reset_routes(self, changed: Piece) -> None:
        if isinstance(changed, Building):
            walls = self.layers["buildings"] | self.layers["lairs"]
            self.routes = Routes(self.grid, self.terrain.walkable & ~walls)
