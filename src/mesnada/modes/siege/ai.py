"""The zombies' turn. They share one path search, so its cost does not multiply with them."""

from mesnada.core.grid import SIDES, Cell, Region
from mesnada.core.paths import Mover
from mesnada.engine.combat.fighters import ACTION_ENERGY, Fighter
from mesnada.engine.events import Event
from mesnada.modes.siege.state import SiegeState

_QUEUE_DETOUR = 8
"""The longest detour that a zombie takes to avoid waiting behind one that is fighting."""


def dijkstra_map(arena: SiegeState, targets: Region) -> dict[Cell, Region]:
    """For each zombie's cell, the cells that are one step nearer to striking a target.

    Walls, and cells where a zombie is already fighting, cost extra steps.
    """
    grid, board, walkable = arena.grid, arena.board, arena.terrain.walkable
    goals = grid.around(targets) & walkable & ~targets
    tolls = {_QUEUE_DETOUR: goals & board.enemy_cells}
    walls = board.occupied & ~board.enemy_cells
    tolls[arena.rules.wall_detour] = tolls.get(arena.rules.wall_detour, 0) | walls
    next_steps: dict[Cell, Region] = {}
    unreached = board.enemy_cells
    for _, wave in Mover(grid, 1, walkable, walkable, tolls).waves(goals):
        if reached := grid.beside(wave) & unreached:
            next_steps.update(dict.fromkeys(grid.cells(reached), wave))
            unreached ^= reached
        if not unreached:
            break
    return next_steps


def play_zombies(arena: SiegeState) -> list[Event]:
    """Let each zombie, in order of arrival, attack a target, attack a wall or take a step."""
    events: list[Event] = []
    while zombies := [zombie for zombie in arena.zombies if zombie.can_act]:
        targets: list[Fighter] = [*arena.standing, *arena.towers]
        target_cells = arena.grid.region(target.at for target in targets)
        next_steps = dijkstra_map(arena, target_cells)
        in_range = arena.grid.around(target_cells, max(zombie.stats.reach for zombie in zombies))
        for zombie in zombies:
            if zombie.can_act:
                zombie.energy -= ACTION_ENERGY
                near = in_range & arena.grid.bit(zombie.at)
                target = _nearest_target(zombie, targets) if near else None
                closer = next_steps.get(zombie.at, 0)
                if target := target or _step_or_find_wall(arena, zombie, closer):
                    events += arena.attack(zombie, target) + arena.resolve()
    return events


def _nearest_target(zombie: Fighter, targets: list[Fighter]) -> Fighter | None:
    """The nearest living target in reach. Ties go to the first listed: survivors, then towers."""
    reach = zombie.stats.reach
    near = [each for each in targets if each.hp and each.at.span(zombie.at) <= reach]
    return min(near, key=lambda each: each.at.distance(zombie.at), default=None)


def _step_or_find_wall(arena: SiegeState, zombie: Fighter, closer: Region) -> Fighter | None:
    """Step into a free cell of `closer`, or else return the structure in the way."""
    wall = None
    for cell in arena.grid.neighbours(zombie.at, SIDES):
        if closer & arena.grid.bit(cell):
            other = arena.board.unit_at(cell)
            if other is None:
                arena.board.move_to(zombie, cell)
                return None
            if other.side == "player" and other.hp:
                wall = other
    return wall
