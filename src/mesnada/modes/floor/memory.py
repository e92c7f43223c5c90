"""What the player knows of a floor. Forecasts, bots and travel are given nothing else."""

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.fov import disc
from mesnada.core.grid import Cell, Grid, Region
from mesnada.modes.floor.actors import Find
from mesnada.modes.floor.specs.grounds import GROUNDS, UNKNOWN, FloorMap
from mesnada.modes.floor.state import World


class Memory:
    def __init__(self, catalog: Catalog, grid: Grid, rows: tuple[str, ...] | None = None) -> None:
        grounds = {**catalog[GROUNDS], UNKNOWN.mark: UNKNOWN}  # A key that no pack's id can be.
        self.terrain = FloorMap(rows or [UNKNOWN.mark * grid.width] * grid.height, grounds)
        """Each cell as it was last seen."""
        self.finds: dict[Cell, Find] = {}
        self.webs: Region = 0
        self.rooted: Region = 0
        """Where a monster that stays put, rooted or asleep, was last seen."""
        self.visible: Region = 0
        """The cells whose units are shown."""
        self.lit: Region = 0
        """The same, and the walls and trees that border them."""

    @property
    def unknown(self) -> Region:
        return self.terrain.region_of(UNKNOWN)

    def update(self, world: World) -> None:
        grid, terrain = world.grid, world.terrain
        self.visible = visible = world.perceived()
        # A line of sight grazes a wall without reaching it, which would leave it full of holes.
        borders = grid.around(world.sight & ~terrain.where("opaque")) & terrain.where("blocks")
        self.lit = visible | borders & disc(grid, world.hero.at, world.rules.sight)
        for ground in terrain.legend.values():
            if changed := self.lit & terrain.region_of(ground) & ~self.terrain.region_of(ground):
                self.terrain.paint(changed, ground)
        self.finds = {cell: f for cell, f in self.finds.items() if not grid.bit(cell) & visible}
        self.finds |= {cell: f for cell, f in world.finds.items() if grid.bit(cell) & visible}
        self.webs = self.webs & ~visible | world.webs & visible
        rooted = (m.at for m in world.monsters if not m.awake or world.spec(m).gait == "rooted")
        self.rooted = self.rooted & ~visible | grid.region(rooted) & visible

    def reveal(self, world: World) -> None:
        """Learn all of the ground and the finds, though not the monsters."""
        for ground in world.terrain.legend.values():
            self.terrain.paint(world.terrain.region_of(ground), ground)
        self.finds = dict(world.finds)

    def known_world(self, world: World) -> World:
        """A copy of the world with only what is in sight or remembered, and dice of its own."""
        visible = self.visible
        known = world.copy(Dice(0, "hit"), self.terrain, visible)
        known.finds, known.webs = dict(self.finds), self.webs
        known.fire, known.smoke, known.fuses = (
            tuple(cells & visible for cells in timers) if any(c & visible for c in timers) else ()
            for timers in (world.fire, world.smoke, world.fuses)
        )
        for monster in known.monsters:
            monster.patrol = ()
        return known
