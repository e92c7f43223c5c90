"""The zombies' turn. They share one path search, so its cost does not multiply with them."""

from collections.abc import Sequence

from mesnada.core.grid import SIDES, Cell, Region
from mesnada.core.paths import Mover
from mesnada.engine.combat.effects.base import PLAIN_ATTACK, AttackOptions
from mesnada.engine.combat.fighters import ACTION_ENERGY, Fighter
from mesnada.engine.events import Event
from mesnada.engine.stats import Modifier
from mesnada.modes.siege import blows
from mesnada.modes.siege.state import SiegeState

_QUEUE_DETOUR = 8
"""The longest detour that a zombie takes to avoid waiting behind one that is fighting."""


def dijkstra_map(arena: SiegeState, targets: Region, obstacles: Region) -> dict[Cell, Region]:
    """For each zombie's cell, the cells that are one step nearer to striking a target.

    Obstacles, and cells where a zombie is already fighting, cost extra steps.
    """
    grid, board, walkable = arena.grid, arena.board, arena.terrain.walkable
    goals = grid.around(targets) & walkable & ~targets
    tolls = {_QUEUE_DETOUR: goals & board.enemy_cells}
    tolls[arena.rules.wall_detour] = tolls.get(arena.rules.wall_detour, 0) | obstacles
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
    """Let each zombie, in order of arrival, announce a blow, attack or take a step."""
    events: list[Event] = []
    while zombies := [zombie for zombie in arena.zombies if zombie.can_act]:
        turn = _HordeTurn(arena, zombies)
        for zombie in zombies:
            if zombie.can_act:
                zombie.energy -= ACTION_ENERGY
                events += turn.play(zombie)
    return events


def attack_options(arena: SiegeState, zombie: Fighter, target: Fighter) -> AttackOptions:
    """A raider hits the store harder than anything else."""
    if (plunder := _plunder(arena, zombie)) and target is arena.store:
        return AttackOptions(modifiers=[Modifier("power", plunder - 100)])
    return PLAIN_ATTACK


def _plunder(arena: SiegeState, zombie: Fighter) -> int:
    assault = arena.assault_of(zombie)
    return assault.plunder if assault else 0


class _HordeTurn:
    """One action of every zombie, with the path searches that they share."""

    def __init__(self, arena: SiegeState, zombies: Sequence[Fighter]) -> None:
        self._arena = arena
        self._store = arena.store
        self._targets = [*arena.standing, *arena.towers, *filter(None, [self._store])]
        cells = arena.grid.region(target.at for target in self._targets)
        self._steps = dijkstra_map(arena, cells, arena.board.occupied & ~arena.board.enemy_cells)
        self._in_range = arena.grid.around(cells, max(zombie.stats.reach for zombie in zombies))
        self._raid_steps: dict[Cell, Region] = {}
        if self._store and any(_plunder(arena, zombie) for zombie in zombies):
            # Raiders run round survivors, but into walls.
            party = arena.grid.region(survivor.at for survivor in arena.survivors)
            self._raid_steps = dijkstra_map(arena, arena.grid.bit(self._store.at), party)

    def play(self, zombie: Fighter) -> list[Event]:
        arena = self._arena
        if blows.is_winding_up(arena, zombie):
            return []
        if blow := blows.announce(arena, zombie):
            return [blow]
        if self._store and self._store.hp and _plunder(arena, zombie):
            target = self._raid(zombie, self._store)
        else:
            closer = self._steps.get(zombie.at, 0)
            target = self._target_in_reach(zombie) or _step_or_find_wall(arena, zombie, closer)
        if target is None:
            return []
        return arena.attack(zombie, target, attack_options(arena, zombie, target)) + arena.resolve()

    def _raid(self, zombie: Fighter, store: Fighter) -> Fighter | None:
        """Make for the store, and return what to attack. A raider fights only when held up."""
        start = zombie.at
        if start.span(store.at) <= zombie.stats.reach:
            return store
        in_the_way = _step_or_find_wall(self._arena, zombie, self._raid_steps.get(start, 0))
        return in_the_way or (self._target_in_reach(zombie) if zombie.at == start else None)

    def _target_in_reach(self, zombie: Fighter) -> Fighter | None:
        near = self._in_range & self._arena.grid.bit(zombie.at)
        return _nearest_target(zombie, self._targets) if near else None


def _nearest_target(zombie: Fighter, targets: list[Fighter]) -> Fighter | None:
    """The nearest living target in reach. Ties go to the first listed: survivors come first."""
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
