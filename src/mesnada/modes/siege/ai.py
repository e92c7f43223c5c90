"""The zombies' part of a round. One search serves them all, so the cost grows with their number."""

from mesnada.core.grid import SIDES, Cell, Region
from mesnada.core.paths import Mover
from mesnada.engine.combat.fighters import ACTION, Fighter
from mesnada.engine.events import Event
from mesnada.modes.siege.state import Camp

_QUEUE_DETOUR = 8
"""The steps that a zombie will go round rather than wait behind one that is fighting."""


def dijkstra_map(camp: Camp, targets: Region) -> dict[Cell, Region]:
    """For each zombie's cell, the cells that are one step nearer to striking a target.

    Walls, and cells where a zombie is already fighting, cost extra steps.
    """
    grid, board, walkable = camp.grid, camp.board, camp.terrain.walkable
    goals = grid.around(targets) & walkable & ~targets
    tolls = {_QUEUE_DETOUR: goals & board.enemy_cells}
    walls = board.occupied & ~board.enemy_cells
    tolls[camp.rules.wall_detour] = tolls.get(camp.rules.wall_detour, 0) | walls
    next_steps: dict[Cell, Region] = {}
    unreached = board.enemy_cells
    for _, wave in Mover(grid, 1, walkable, walkable, tolls).waves(goals):
        if reached := grid.beside(wave) & unreached:
            next_steps.update(dict.fromkeys(grid.cells(reached), wave))
            unreached ^= reached
        if not unreached:
            break
    return next_steps


def advance(camp: Camp) -> list[Event]:
    """Each zombie, in the order in which they came, strikes, breaks through or steps."""
    events: list[Event] = []
    while zombies := [zombie for zombie in camp.zombies if zombie.can_act]:
        towers = (structure for structure in camp.structures if structure.stats.damage)
        quarry: list[Fighter] = [*camp.standing, *towers]
        marks = camp.grid.region(each.at for each in quarry)
        next_steps = dijkstra_map(camp, marks)
        danger = camp.grid.around(marks, max(zombie.stats.reach for zombie in zombies))
        for zombie in zombies:
            if zombie.can_act:
                zombie.energy -= ACTION
                near = danger & camp.grid.bit(zombie.at)
                if victim := (near and _victim(zombie, quarry)) or _press_on(
                    camp, zombie, next_steps
                ):
                    events += camp.attack(zombie, victim) + camp.resolve()
    return events


def _victim(zombie: Fighter, quarry: list[Fighter]) -> Fighter | None:
    """The nearest within reach, and of those the first: survivors come before towers."""
    reach = zombie.stats.reach
    near = [each for each in quarry if each.hp and each.at.span(zombie.at) <= reach]
    return min(near, key=lambda each: each.at.distance(zombie.at), default=None)


def _press_on(camp: Camp, zombie: Fighter, next_steps: dict[Cell, Region]) -> Fighter | None:
    """Take a step, or else return the structure that is in the way."""
    ring, wall = next_steps.get(zombie.at, 0), None
    for cell in camp.grid.neighbours(zombie.at, SIDES):
        if ring & camp.grid.bit(cell):
            other = camp.board.unit_at(cell)
            if other is None:
                camp.board.move_to(zombie, cell)
                return None
            if other.side == "player" and other.hp:
                wall = other
    return wall
