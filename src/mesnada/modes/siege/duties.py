"""Standing orders: what survivors and towers do when the player does not act for them."""

from mesnada.core.grid import Cell, Region
from mesnada.core.paths import Mover, nearest
from mesnada.engine.combat import casting
from mesnada.engine.combat.fighters import ACTION_ENERGY
from mesnada.engine.events import Event
from mesnada.modes.siege import actions, blows, posts, tactics
from mesnada.modes.siege.events import Halted
from mesnada.modes.siege.specs import GROUNDS
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Duty, Survivor
from mesnada.modes.siege.waves import Waves

_FOLLOW_DISTANCE = 2
_POST_SLACK = 2
_COMMON_FIND_PERCENT = 50
"""Gatherers also go after a find this likely. Otherwise spare wood would mean no more sticks."""
_WORKING = ("gather", "defend", "spread")
"""The orders under which a survivor gathers when there is no fighting to do."""


def fire_towers(arena: SiegeState) -> list[Event]:
    events: list[Event] = []
    for tower in arena.towers:
        while tower.can_act and (targets := arena.targets_of(tower)):
            tower.energy -= ACTION_ENERGY
            events += arena.attack(tower, targets[0]) + arena.resolve()
    return events


class DutyTurn:
    """One survivor's turn under a standing order. A method that returns `True` has acted."""

    def __init__(
        self, arena: SiegeState, waves: Waves, survivor: Survivor, leader: Survivor
    ) -> None:
        self._arena = arena
        self._waves = waves
        self._survivor = survivor
        self._leader = leader
        self._events: list[Event] = []

    def play(self, *, dodging: bool = False) -> list[Event]:
        while self._survivor.can_act:
            dodged = dodging and self._dodge()
            self._survivor.energy -= ACTION_ENERGY
            if dodged:
                continue
            duties = (self._travel, self._build_wall, self._cast, self._fall_back, self._attack)
            if not any(duty() for duty in duties):
                self._work()
        return self._events

    def _dodge(self) -> bool:
        """Step towards the nearest unmarked cell, if there is time to reach one."""
        arena = self._arena
        if not blows.can_get_clear(arena, self._survivor):
            return False
        return self._approach(arena.free & ~arena.marked(), may_swap=False)

    def _build_wall(self) -> bool:
        """Work on the wall that faces the wave, and defend once no more of it can be built."""
        arena, survivor = self._arena, self._survivor
        if survivor.duty.task != "wall":
            return False
        gaps = posts.wall_gaps(arena, self._waves.facing.edge)
        if gaps and (wall := posts.wall_to_build(arena)):
            sites, reach = arena.grid.region(gaps), arena.rules.build_reach
            if site := arena.grid.first(sites & arena.free & arena.within(survivor.at, reach)):
                self._events += actions.build(arena, survivor, wall, site)
                return True
            if self._approach(arena.grid.around(sites, reach) & ~sites):
                return True
        survivor.duty = Duty("defend")
        return False

    def _travel(self) -> bool:
        """Step towards the cell of a `go` order. This outranks fighting, so a survivor can flee."""
        arena, goal = self._arena, self._survivor.duty.cell
        if goal is None:
            return False
        ends = nearest(arena.grid, arena.grid.bit(goal), arena.free | self._here)
        moved = self._approach(ends)
        if ends & self._here or not (moved or arena.threats()):
            self._survivor.duty = Duty()
            self._events.append(Halted("done", self._survivor.ref))
        return moved

    def _cast(self) -> bool:
        if self._survivor.casts and (choice := tactics.best_skill(self._arena, self._survivor)):
            self._events += casting.cast(self._arena, self._survivor, *choice)
            return True
        return False

    def _fall_back(self) -> bool:
        """Break off a fight that is far from the survivor's post, so that the order is obeyed."""
        arena, survivor = self._arena, self._survivor
        if survivor.duty.task not in ("defend", "spread") or not arena.zombies:
            return False
        if survivor.duty.task == "spread":
            post = posts.spread_post(arena, survivor, self._waves.facing.edge)
            zone = arena.within(post, _POST_SLACK)
        else:
            zone = arena.within(posts.home(arena), arena.rules.rally + _POST_SLACK)
        return self._approach(zone)

    def _attack(self) -> bool:
        arena = self._arena
        if targets := arena.targets_of(self._survivor):
            self._events += arena.attack(self._survivor, targets[0]) + arena.resolve()
        return bool(targets)

    def _work(self) -> None:
        """With nothing to attack from here: close in on zombies, follow, fetch loot or gather."""
        arena, survivor, task = self._arena, self._survivor, self._survivor.duty.task
        if task in ("guard", "go") or (task == "follow" and survivor is self._leader):
            return
        if task in ("defend", "spread") and (arena.zombies or self._waves.imminent):
            self._hold_post()
        elif enemies := self._enemies_to_chase():
            self._approach(arena.grid.around(enemies, survivor.stats.reach), may_swap=False)
        elif task == "follow":
            self._follow_leader()
        elif not self._fetch_loot() and task in _WORKING:
            self._gather()

    def _hold_post(self) -> None:
        """Go to a post that faces the wave. Defenders leave it for zombies near the store."""
        arena, survivor, edge = self._arena, self._survivor, self._waves.facing.edge
        grid, rally = arena.grid, arena.rules.rally
        if survivor.duty.task == "spread":
            post = grid.bit(posts.spread_post(arena, survivor, edge))
            self._approach(nearest(grid, post, arena.free | self._here))
        elif near := arena.within(posts.home(arena), rally + 1) & arena.board.enemy_cells:
            self._approach(grid.around(near, survivor.stats.reach), may_swap=False)
        else:
            self._approach(arena.within(posts.front(arena, edge), 1))

    def _enemies_to_chase(self) -> Region:
        """Followers chase only zombies near the leader, so that the party can hold a position."""
        arena, task = self._arena, self._survivor.duty.task
        if task == "follow":
            return arena.within(self._leader.at, _FOLLOW_DISTANCE + 1) & arena.board.enemy_cells
        return arena.board.enemy_cells if task == "hunt" else arena.threats()

    def _follow_leader(self) -> bool:
        return self._approach(self._arena.within(self._leader.at, _FOLLOW_DISTANCE))

    def _fetch_loot(self) -> bool:
        """Step towards loot. Each pile is left to the nearest survivor who would fetch it."""
        arena = self._arena
        fetchers = [
            other
            for other in arena.standing
            if other is self._survivor
            or (other is not self._leader and other.duty.task in ("hunt", *_WORKING))
        ]

        def fetcher(pile: Cell) -> Survivor:
            return min(fetchers, key=lambda other: other.at.distance(pile))

        mine = arena.grid.region(pile for pile in arena.loot if fetcher(pile) is self._survivor)
        return bool(mine) and self._approach(mine)

    def _gather(self) -> bool:
        arena, survivor = self._arena, self._survivor
        material = survivor.duty.material
        if material and not arena.nodes(material):
            survivor.duty = Duty("gather")
            self._events.append(Halted("spent", survivor.ref, (material,)))
            material = None
        beside = actions.nodes_beside(arena, survivor)
        if not material and beside and beside[0] in arena.terrain.damaged:
            return self._harvest(beside[0])
        for wanted in [material] if material else self._scarcest_first():
            for cell in beside:
                if arena.ground(cell).gives(wanted):
                    return self._harvest(cell)
            if self._approach(arena.grid.around(arena.nodes(wanted))):
                return True
        return self._follow_leader()  # No node can be reached, so stay with the others.

    def _scarcest_first(self) -> list[str]:
        arena = self._arena
        grounds = arena.catalog[GROUNDS].values()
        left: list[str] = []
        for ground in grounds:
            if ground.yields and arena.terrain.region_of(ground):
                common = (find for find in ground.finds if find.chance >= _COMMON_FIND_PERCENT)
                left += [ground.yields, *(find.material for find in common if find.material)]
        return sorted(left, key=lambda material: arena.stock[material])

    def _harvest(self, cell: Cell) -> bool:
        gathered = actions.harvest(self._arena, self._survivor, cell)
        if gathered.left == 0:  # Reporting every round of every worker would flood the log.
            self._events.append(gathered)
        return True

    def _approach(self, goals: Region, *, may_swap: bool = True) -> bool:
        """Step towards the nearest goal, swapping with a survivor in the way if `may_swap`.

        Nobody steps from a safe cell onto a marked one.
        """
        arena, here = self._arena, self._here
        if goals & here:
            return False
        party = arena.grid.region(other.at for other in arena.survivors) & ~here
        for ground in (arena.free, arena.free | party):
            stops = Mover(arena.grid, 1, ground, ground).best_first_stops(here, goals & arena.free)
            if stops & arena.free or not may_swap:
                stops &= arena.free
            if not (marked := arena.marked()) & here:
                stops &= ~marked
            if stops:
                self._events += arena.step(self._survivor, next(arena.grid.cells(stops)))
                return True
        return False

    @property
    def _here(self) -> Region:
        return self._arena.grid.bit(self._survivor.at)
