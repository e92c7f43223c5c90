"""Standing orders: what survivors and towers do with the actions that the player leaves them."""

from mesnada.core.grid import Cell, Region
from mesnada.core.paths import Mover, nearest
from mesnada.engine.combat import casting
from mesnada.engine.combat.fighters import ACTION
from mesnada.engine.events import Event
from mesnada.modes.siege import actions, tactics
from mesnada.modes.siege.events import Halted
from mesnada.modes.siege.specs import GROUNDS
from mesnada.modes.siege.state import Camp
from mesnada.modes.siege.survivors import Duty, Survivor

_AT_HEEL = 2


def man_towers(camp: Camp) -> list[Event]:
    events: list[Event] = []
    for tower in [structure for structure in camp.structures if structure.stats.damage]:
        while tower.can_act and (prey := camp.prey(tower)):
            tower.energy -= ACTION
            events += camp.attack(tower, prey[0]) + camp.resolve()
    return events


class Routine:
    """One survivor's round under a standing order."""

    def __init__(self, camp: Camp, survivor: Survivor, leader: Survivor) -> None:
        self._camp = camp
        self._survivor = survivor
        self._leader = leader
        self._events: list[Event] = []

    def play(self) -> list[Event]:
        while self._survivor.can_act:
            self._survivor.energy -= ACTION
            # The first thing that can be done is: those after it are never tried.
            _ = self._travel() or self._cast() or self._strike() or self._work()
        return self._events

    def _travel(self) -> bool:
        """It comes before fighting, so that a survivor can be ordered to run."""
        camp, goal = self._camp, self._survivor.duty.cell
        if goal is None:
            return False
        ends = nearest(camp.grid, camp.grid.bit(goal), camp.free | self._here)
        moved = self._approach(ends)
        if ends & self._here or not (moved or camp.threats()):
            self._finish(Duty(), Halted("done", self._survivor.ref))
        return moved

    def _cast(self) -> bool:
        choice = self._survivor.casts and tactics.best_skill(self._camp, self._survivor)
        if choice:
            self._events += casting.cast(self._camp, self._survivor, *choice)
        return bool(choice)

    def _strike(self) -> bool:
        camp = self._camp
        if prey := camp.prey(self._survivor):
            self._events += camp.attack(self._survivor, prey[0]) + camp.resolve()
        return bool(prey)

    def _work(self) -> bool:
        camp, task = self._camp, self._survivor.duty.task
        if task in ("guard", "go"):
            return False
        if task == "follow" and self._survivor is self._leader:
            return False  # Whoever is followed holds the position.
        if foes := self._foes():
            return self._approach(camp.grid.around(foes, self._survivor.stats.reach), passing=False)
        if task == "follow":
            return self._heel()
        return self._collect() or (task == "gather" and self._gather())

    def _foes(self) -> Region:
        """Followers fight only near the leader, so that a party can hold a position."""
        camp = self._camp
        if self._survivor.duty.task == "follow":
            return (
                camp.grid.around(camp.grid.bit(self._leader.at), _AT_HEEL + 1)
                & camp.board.enemy_cells
            )
        return camp.board.enemy_cells if self._survivor.duty.task == "hunt" else camp.threats()

    def _heel(self) -> bool:
        camp = self._camp
        return self._approach(camp.grid.around(camp.grid.bit(self._leader.at), _AT_HEEL))

    def _collect(self) -> bool:
        """Each pile of loot is left to the nearest of those who would fetch it."""
        camp = self._camp
        fetchers = [
            other
            for other in camp.standing
            if other is self._survivor
            or (other is not self._leader and other.duty.task in ("hunt", "gather"))
        ]

        def fetcher(pile: Cell) -> Survivor:
            return min(fetchers, key=lambda other: other.at.distance(pile))

        mine = camp.grid.region(pile for pile in camp.loot if fetcher(pile) is self._survivor)
        return bool(mine) and self._approach(mine)

    def _gather(self) -> bool:
        camp, survivor = self._camp, self._survivor
        material = survivor.duty.material
        if material and not camp.nodes(material):
            self._finish(Duty("gather"), Halted("spent", survivor.ref, (material,)))
            material = None
        beside = actions.nodes_beside(camp, survivor)
        if not material and beside and beside[0] in camp.terrain.damaged:
            return self._harvest(beside[0])
        for wanted in [material] if material else self._scarcest_first():
            for cell in beside:
                if camp.ground(cell).gives(wanted):
                    return self._harvest(cell)
            if self._approach(camp.grid.around(camp.nodes(wanted))):
                return True
        return self._heel()  # With nothing left within reach, there is safety in numbers.

    def _scarcest_first(self) -> list[str]:
        camp = self._camp
        grounds = camp.catalog[GROUNDS].values()
        left = [each.yields for each in grounds if each.yields and camp.terrain.region_of(each)]
        return sorted(left, key=lambda material: camp.stock[material])

    def _harvest(self, cell: Cell) -> bool:
        # Told only as the node runs out: a line a round for each worker would bury the log.
        gathered = actions.harvest(self._camp, self._survivor, cell)
        self._events += [gathered] * (gathered.left == 0)
        return True

    def _approach(self, goals: Region, *, passing: bool = True) -> bool:
        """Step towards the nearest goal. When `passing`, a survivor in the way changes places."""
        camp, here = self._camp, self._here
        if goals & here:
            return False
        party = camp.grid.region(other.at for other in camp.survivors) & ~here
        for ground in (camp.free, camp.free | party):
            stops = Mover(camp.grid, 1, ground, ground).best_first_stops(here, goals & camp.free)
            if stops := stops & camp.free or stops * passing:
                self._events += camp.step(self._survivor, next(camp.grid.cells(stops)))
                return True
        return False

    def _finish(self, then: Duty, why: Halted) -> None:
        self._survivor.duty = then
        self._events.append(why)

    @property
    def _here(self) -> Region:
        return self._camp.grid.bit(self._survivor.at)
