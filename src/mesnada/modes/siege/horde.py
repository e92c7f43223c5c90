"""The zombies' part of a round. One search serves them all, so the cost grows with their number."""

from mesnada.core.grid import SIDES, Cell, Region
from mesnada.modes.siege.camp import Camp
from mesnada.rules.events import Event
from mesnada.rules.fighters import ACTION, Fighter

_QUEUE_DETOUR = 8
"""The steps that a zombie will go round rather than wait behind one that is fighting."""


class Scent:
    """How far each zombie is from a cell that it could strike from, walls counting extra.

    It is Dijkstra's search, with all the cells that are equally far handled as one region.
    """

    def __init__(self, camp: Camp, quarry: Region) -> None:
        grid, walkable = camp.grid, camp.terrain.walkable
        goals = camp.around(quarry) & walkable & ~quarry
        tolls = (
            (camp.rules.wall_detour, camp.taken & ~camp.horde),
            (_QUEUE_DETOUR, goals & camp.horde),
        )
        self.rings: list[Region] = []
        """The cells that are so many steps away, the step onto each and its toll included."""
        self.depth: dict[Cell, int] = {}
        """The ring that each zombie should step into."""
        waiting: dict[int, Region] = {}
        seen = fresh = goals
        lost = camp.horde
        while lost and (fresh or waiting):
            now = len(self.rings)
            for toll, region in tolls:
                if slow := fresh & region:
                    waiting[now + toll] = waiting.get(now + toll, 0) | slow
                    fresh ^= slow
            self.rings.append(fresh | waiting.pop(now, 0))
            touching = grid.beside(self.rings[now])
            if found := touching & lost:
                self.depth.update(dict.fromkeys(grid.cells(found), now))
                lost ^= found
            fresh = touching & walkable & ~seen
            seen |= fresh


def advance(camp: Camp) -> list[Event]:
    """Each zombie, in the order in which they came, strikes, breaks through or steps."""
    events: list[Event] = []
    while zombies := [zombie for zombie in camp.zombies if zombie.can_act]:
        towers = (structure for structure in camp.structures if structure.stats.damage)
        quarry: list[Fighter] = [*camp.standing, *towers]
        marks = camp.grid.region(each.at for each in quarry)
        scent = Scent(camp, marks)
        danger = camp.around(marks, max(zombie.stats.reach for zombie in zombies))
        for zombie in zombies:
            if zombie.can_act:
                zombie.energy -= ACTION
                near = danger & camp.grid.bit(zombie.at)
                if victim := (near and _victim(zombie, quarry)) or _press_on(camp, zombie, scent):
                    events += camp.attack(zombie, victim) + camp.settle()
    return events


def _victim(zombie: Fighter, quarry: list[Fighter]) -> Fighter | None:
    """The nearest within reach, and of those the first: survivors come before towers."""
    reach = zombie.stats.reach
    near = [each for each in quarry if each.hp and each.at.span(zombie.at) <= reach]
    return min(near, key=lambda each: each.at.distance(zombie.at), default=None)


def _press_on(camp: Camp, zombie: Fighter, scent: Scent) -> Fighter | None:
    """Take a step, or else return the structure that is in the way."""
    if zombie.at not in scent.depth:
        return None
    ring, wall = scent.rings[scent.depth[zombie.at]], None
    for cell in camp.grid.neighbours(zombie.at, SIDES):
        if ring & camp.grid.bit(cell):
            other = camp.occupants.get(cell)
            if other is None:
                camp.step(zombie, cell)
                return None
            if other.side == "player" and other.hp:
                wall = other
    return wall
