"""One map in play: its ground, who and what stands on it, and the stock."""

from collections.abc import Sequence

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Region
from mesnada.core.message import Noun
from mesnada.modes.siege.events import PickedUp
from mesnada.modes.siege.specs import GROUNDS, SURVIVORS, ZOMBIES, Find, GroundSpec, rules_of
from mesnada.modes.siege.survivors import Survivor
from mesnada.rules.arena import Arena
from mesnada.rules.crafting import STRUCTURES, Stock
from mesnada.rules.events import Event, Fell
from mesnada.rules.field import require_inside
from mesnada.rules.fighters import Fighter
from mesnada.rules.natures import Nature
from mesnada.rules.terrain import Terrain
from mesnada.rules.units import Side


def nature_of(catalog: Catalog, kind: str, side: Side) -> Nature:
    if side == "enemy":
        return Nature(ZOMBIES.noun(kind), catalog[ZOMBIES][kind])
    family = SURVIVORS if kind in catalog[SURVIVORS] else STRUCTURES
    return Nature(family.noun(kind), catalog[family][kind])


class Camp(Arena):
    def __init__(self, catalog: Catalog, dice: Dice, terrain: Terrain, stock: Stock) -> None:
        self.rules = rules_of(catalog)
        super().__init__(catalog, dice, self.rules.levels)
        self.terrain = terrain
        self.grid = terrain.grid
        self.stock = stock
        self.party: list[Survivor] = []
        """The dead too, since they return on the next map."""
        self.structures: list[Fighter] = []
        self.zombies: list[Fighter] = []
        self.loot: dict[Cell, dict[str, int]] = {}
        self.slain = 0
        self.occupants: dict[Cell, Fighter] = {}
        self.taken: Region = 0
        self.horde: Region = 0

    @property
    def survivors(self) -> list[Survivor]:
        return [survivor for survivor in self.party if survivor.present]

    @property
    def standing(self) -> list[Survivor]:
        return [survivor for survivor in self.party if survivor.hp]

    @property
    def free(self) -> Region:
        return self.terrain.walkable & ~self.taken

    def fighters(self) -> list[Fighter]:
        return [*self.survivors, *self.structures, *self.zombies]

    def team(self, side: Side) -> Sequence[Fighter]:
        return self.zombies if side == "enemy" else self.survivors

    def nature(self, fighter: Fighter) -> Nature:
        return nature_of(self.catalog, fighter.kind, fighter.side)

    def noun(self, fighter: Fighter) -> Noun:
        return self.nature(fighter).noun

    def grace(self, fighter: Fighter) -> int:
        return self.rules.down_rounds if isinstance(fighter, Survivor) else 0

    def ground(self, cell: Cell) -> GroundSpec:
        return self.catalog[GROUNDS][self.terrain[cell].id]

    def nodes(self, material: str | None = None) -> Region:
        """The cells that give a material, or with none named, anything."""
        grounds = self.catalog[GROUNDS].values()
        return sum(self.terrain.region_of(ground) for ground in grounds if ground.gives(material))

    def around(self, region: Region, reach: int = 1) -> Region:
        """A region and all within a range of it. A diagonal step counts as one."""
        for _ in range(min(reach, max(self.grid.width, self.grid.height))):
            region |= self.grid.beside(region) | self.grid.diagonal_to(region)
        return region

    def threats(self) -> Region:
        """The zombies near enough to a survivor for the others to come and help."""
        if not self.horde:
            return 0
        party = self.grid.region(survivor.at for survivor in self.standing)
        return self.around(party, self.rules.rally) & self.horde

    def prey(self, hunter: Fighter) -> list[Fighter]:
        """The zombies within reach, the weakest first."""
        near = self.around(self.grid.bit(hunter.at), hunter.stats.reach) & self.horde
        found = (self.occupants[cell] for cell in self.grid.cells(near)) if near else ()
        return sorted((zombie for zombie in found if zombie.hp), key=lambda zombie: zombie.hp)

    def require_room(self, cell: Cell) -> None:
        require_inside(self.grid, cell)
        if cell in self.occupants:
            raise Refusal("cell_taken", cell=cell, unit=self.noun(self.occupants[cell]))
        if not self.terrain[cell].walkable:
            raise Refusal("bad_ground", cell=cell, ground=GROUNDS.noun(self.terrain[cell].id))

    def add(self, fighter: Fighter) -> None:
        """Put a fighter on its cell as it is. `enter` readies one that is new."""
        if isinstance(fighter, Survivor):
            self.party.append(fighter)
        else:
            (self.zombies if fighter.side == "enemy" else self.structures).append(fighter)
        self.dress(fighter)
        if fighter.hp or fighter.down:
            self._place(fighter)

    def step(self, fighter: Fighter, cell: Cell) -> list[Event]:
        """Move to a cell that is free, or change places with the survivor on it."""
        movers = [fighter]
        self._lift(fighter)
        if other := self.occupants.get(cell):
            self._lift(other)
            other.at = fighter.at
            self._place(other)
            movers.append(other)
        fighter.at = cell
        self._place(fighter)
        if fighter.side == "enemy":
            return []
        return [event for mover in movers for event in self.pick_up(mover, mover.at)]

    def pick_up(self, survivor: Fighter, cell: Cell) -> list[Event]:
        wares = self.loot.pop(cell, None)
        for ware, count in (wares or {}).items():
            self.stock.add(ware, count)
        return [PickedUp(survivor.who, wares)] if wares else []

    def roll(self, finds: Sequence[Find], into: dict[str, int]) -> dict[str, int]:
        for find in finds:
            if find.chance == 100 or self.dice.chance(find.chance, "loot"):
                into[find.noun.id] = into.get(find.noun.id, 0) + find.count
        return into

    def take_away(self, fighter: Fighter) -> None:
        self._lift(fighter)
        if not isinstance(fighter, Survivor):
            (self.zombies if fighter.side == "enemy" else self.structures).remove(fighter)

    def remove(self, fighter: Fighter, killer: Fighter | None) -> list[Event]:
        self.take_away(fighter)
        if fighter.side == "player":
            return [Fell(fighter.who)]
        self.slain += 1
        spec = self.catalog[ZOMBIES][fighter.kind]
        if wares := self.roll(spec.drops, self.loot.get(fighter.at, {})):
            self.loot[fighter.at] = wares
        return [Fell(fighter.who), *self._reward(killer, spec.xp)]

    def _reward(self, killer: Fighter | None, experience: int) -> list[Event]:
        events = []
        for survivor in self.survivors:
            earned = experience
            if survivor is not killer:
                earned, survivor.assists = divmod(
                    survivor.assists + experience, self.rules.helpers_share
                )
            events += self.train(survivor, earned)
        return events

    def _place(self, fighter: Fighter) -> None:
        self.occupants[fighter.at] = fighter
        self._toggle(fighter)

    def _lift(self, fighter: Fighter) -> None:
        del self.occupants[fighter.at]
        self._toggle(fighter)

    def _toggle(self, fighter: Fighter) -> None:
        bit = self.grid.bit(fighter.at)
        self.taken ^= bit
        if fighter.side == "enemy":
            self.horde ^= bit
