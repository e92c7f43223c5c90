"""The state of the map being played: terrain, units, loot and the stock."""

from collections.abc import Sequence
from typing import Self, cast

from msgspec.structs import replace

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Count, Data
from mesnada.core.dice import Dice
from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Region
from mesnada.core.message import Noun
from mesnada.core.paths import nearest
from mesnada.engine.board import Board, require_inside
from mesnada.engine.combat.arena import Arena
from mesnada.engine.combat.crafting import MATERIALS, STRUCTURES, Stock
from mesnada.engine.combat.creatures import Creature
from mesnada.engine.combat.effects.attacks import PendingAttack
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.ranks import RANKS
from mesnada.engine.events import Event
from mesnada.engine.terrain import Terrain
from mesnada.engine.units import Side
from mesnada.modes.siege.events import PickedUp, Sacked
from mesnada.modes.siege.specs import (
    ASSAULTS,
    GROUNDS,
    SURVIVORS,
    ZOMBIES,
    AssaultSpec,
    Drop,
    GroundSpec,
    rules_of,
)
from mesnada.modes.siege.survivors import Survivor
from mesnada.modes.siege.zombies import Zombie


def creature_of(catalog: Catalog, kind: str, side: Side) -> Creature:
    if side == "enemy":
        return Creature(ZOMBIES.noun(kind), catalog[ZOMBIES][kind])
    family = SURVIVORS if kind in catalog[SURVIVORS] else STRUCTURES
    return Creature(family.noun(kind), catalog[family][kind])


def is_blow_of(pending: PendingAttack, zombie: Fighter) -> bool:
    """Whether it is a blow that the zombie has announced. It stands still until that lands."""
    return bool(pending.cells) and pending.origin == zombie.ref


class Depot(Data, frozen=True):
    """Where a map's store belongs. It is kept while the store itself lies sacked."""

    kind: str
    at: Cell
    sackings: Count = 0


class SiegeState(Arena):
    """One map in play. `survivors` leaves out the dead, and `standing` the downed too."""

    def __init__(
        self, catalog: Catalog, dice: Dice, terrain: Terrain, stock: Stock, top_level: int = RANKS
    ) -> None:
        self.rules = rules_of(catalog)
        super().__init__(catalog, Board(terrain), dice, self.rules.levels[: top_level - 1])
        self.grid = terrain.grid
        self.stock = stock
        self.party: list[Survivor] = []
        """Includes the dead, who return on the next map."""
        self.loot: dict[Cell, dict[str, int]] = {}
        self.slain = 0
        self.depot: Depot | None = None
        self._assault_creatures: dict[tuple[str, str], Creature] = {}

    def copy(self, dice: Dice) -> Self:
        arena = super().copy(dice)
        arena.stock = Stock(self.catalog, self.stock)
        arena.party = [cast(Survivor, arena.board.copy_of(survivor)) for survivor in self.party]
        arena.loot = {cell: dict(wares) for cell, wares in self.loot.items()}
        return arena

    @property
    def terrain(self) -> Terrain:
        return self.board.terrain

    @property
    def zombies(self) -> list[Zombie]:
        return cast(list[Zombie], self.board.sides["enemy"])

    @property
    def structures(self) -> list[Fighter]:
        return [unit for unit in self.board.sides["player"] if not isinstance(unit, Survivor)]

    @property
    def towers(self) -> list[Fighter]:
        return [structure for structure in self.structures if structure.stats.damage]

    @property
    def store(self) -> Fighter | None:
        """The structure that holds the stock, if the map has one and it stands."""
        unit = self.board.unit_at(self.depot.at) if self.depot else None
        return unit if unit and self.depot and unit.kind == self.depot.kind else None

    @property
    def survivors(self) -> list[Survivor]:
        return [survivor for survivor in self.party if survivor.present]

    @property
    def standing(self) -> list[Survivor]:
        return [survivor for survivor in self.party if survivor.hp]

    @property
    def free(self) -> Region:
        return self.terrain.walkable & ~self.board.occupied

    def fighters(self) -> list[Fighter]:
        return [*self.survivors, *self.structures, *self.zombies]

    def team(self, side: Side) -> Sequence[Fighter]:
        return self.zombies if side == "enemy" else self.survivors

    def creature(self, fighter: Fighter) -> Creature:
        """The fighter's entry. A zombie's also has the traits of its assault."""
        assault = self.assault_of(fighter)
        if assault is None:
            return creature_of(self.catalog, fighter.kind, fighter.side)
        key = fighter.kind, assault.id
        if key not in self._assault_creatures:
            noun, spec = creature_of(self.catalog, fighter.kind, fighter.side)
            modifiers, triggers = (
                spec.modifiers + assault.modifiers,
                spec.triggers + assault.triggers,
            )
            spec = replace(spec, modifiers=modifiers, triggers=triggers)
            self._assault_creatures[key] = Creature(noun, spec)
        return self._assault_creatures[key]

    def assault_of(self, fighter: Fighter) -> AssaultSpec | None:
        assault = fighter.assault if isinstance(fighter, Zombie) else None
        return self.catalog[ASSAULTS][assault] if assault else None

    def noun(self, fighter: Fighter) -> Noun:
        return self.creature(fighter).noun

    def rounds_down(self, fighter: Fighter) -> int:
        return self.rules.down_rounds if isinstance(fighter, Survivor) else 0

    def ground(self, cell: Cell) -> GroundSpec:
        return self.catalog[GROUNDS][self.terrain[cell].id]

    def within(self, cell: Cell, reach: int) -> Region:
        return self.grid.around(self.grid.bit(cell), reach)

    def nodes(self, material: str | None = None) -> Region:
        """The resource nodes that give a material. `None` means any material."""
        grounds = self.catalog[GROUNDS].values()
        return sum(self.terrain.region_of(ground) for ground in grounds if ground.gives(material))

    def threats(self) -> Region:
        """The zombies near enough to a survivor for the others to come and help."""
        if not self.board.enemy_cells:
            return 0
        party = self.grid.region(survivor.at for survivor in self.standing)
        return self.grid.around(party, self.rules.rally) & self.board.enemy_cells

    def marked(self) -> Region:
        """The cells on which the zombies' pending bursts and blows will land."""
        cells = 0
        for pending in self.pending_attacks:
            if pending.origin.side == "enemy":
                cells |= pending.region(self.grid)
        return cells

    def targets_of(self, attacker: Fighter) -> list[Fighter]:
        """The zombies within reach, the weakest first."""
        near = self.within(attacker.at, attacker.stats.reach) & self.board.enemy_cells
        found = filter(None, map(self.board.unit_at, self.grid.cells(near))) if near else ()
        return sorted((zombie for zombie in found if zombie.hp), key=lambda zombie: zombie.hp)

    def require_room(self, cell: Cell) -> None:
        require_inside(self.grid, cell)
        if other := self.board.unit_at(cell):
            raise Refusal("cell_taken", cell=cell, unit=self.noun(other))
        if not self.terrain[cell].walkable:
            raise Refusal("bad_ground", cell=cell, ground=GROUNDS.noun(self.terrain[cell].id))

    def add(self, fighter: Fighter) -> None:
        """Add a fighter, dead or alive, without firing triggers. A new one also needs `enter`."""
        if isinstance(fighter, Survivor):
            self.party.append(fighter)
        self.recompute_stats(fighter)
        if fighter.hp or fighter.down:
            self.board.add(fighter)

    def raise_structure(self, kind: str, cell: Cell, level: int) -> list[Event]:
        base = self.catalog[STRUCTURES][kind].stats_at(level)
        structure = Fighter(kind, "player", cell, base.max_hp, base, level=level)
        self.add(structure)
        return self.enter(structure)

    def mend_store(self) -> list[Event]:
        """Put up the store as new, at the party's best level, on its cell or as near as can be."""
        if self.depot is None:
            return []
        if store := self.store:
            self.board.remove(store)
        cell = self.grid.first(nearest(self.grid, self.grid.bit(self.depot.at), self.free))
        if cell is None:
            return []
        self.depot = replace(self.depot, at=cell)
        return self.raise_structure(self.depot.kind, cell, max(each.level for each in self.party))

    def step(self, survivor: Fighter, cell: Cell) -> list[Event]:
        """Move a survivor, who swaps places with any other on the cell, and pick up loot."""
        movers = filter(None, (survivor, self.board.unit_at(cell)))
        self.board.move_to(survivor, cell)
        return [event for mover in movers for event in self.pick_up(mover, mover.at)]

    def pick_up(self, survivor: Fighter, cell: Cell) -> list[Event]:
        wares = self.loot.pop(cell, {})
        for ware, count in wares.items():
            self.stock.add(ware, count)
        return [PickedUp(survivor.ref, wares)] if wares else []

    def roll_drops(self, drops: Sequence[Drop], into: dict[str, int]) -> dict[str, int]:
        for drop in drops:
            if drop.chance == 100 or self.dice.chance(drop.chance, "loot"):
                into[drop.noun.id] = into.get(drop.noun.id, 0) + drop.count
        return into

    def kill(self, fighter: Fighter, killer: Fighter | None) -> list[Event]:
        if self.depot and fighter is self.store:
            super().kill(fighter, killer)
            return [self._sack(fighter, self.depot)]
        events = super().kill(fighter, killer)
        if fighter.side == "player":
            return events
        self.pending_attacks = [
            each for each in self.pending_attacks if not is_blow_of(each, fighter)
        ]
        self.slain += 1
        spec = self.catalog[ZOMBIES][fighter.kind]
        if wares := self.roll_drops(spec.drops, self.loot.get(fighter.at, {})):
            self.loot[fighter.at] = wares
        return events + self._share_experience(killer, spec.xp)

    def _sack(self, store: Fighter, depot: Depot) -> Sacked:
        """Lose the stock's materials. Zombies have no use for gear."""
        self.depot = replace(depot, sackings=depot.sackings + 1)
        lost = {ware: self.stock.pop(ware) for ware in self.catalog[MATERIALS] if self.stock[ware]}
        return Sacked(store.ref, lost, self.rules.fed)

    def _share_experience(self, killer: Fighter | None, experience: int) -> list[Event]:
        events = []
        for survivor in self.survivors:
            earned = experience
            if survivor is not killer:
                total = survivor.assists + experience
                earned, survivor.assists = divmod(total, self.rules.helpers_share)
            events += self.gain_experience(survivor, earned)
        return events
