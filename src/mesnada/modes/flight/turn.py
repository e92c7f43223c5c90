"""One turn of the sky: the plane, its shots, an arrival, the bullets, and then each enemy.

Things move one at a time and meet the first thing in their way, so nothing can slip through
anything by trading places with it or by being fast.
"""

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.combat import damage
from mesnada.engine.commands import Command, Move
from mesnada.engine.events import Event, Hit, Moved, Waited
from mesnada.modes.flight.commands import Fire
from mesnada.modes.flight.events import Arrived, CameRound, Fired, ShotDown, Wrecked
from mesnada.modes.flight.specs import AIRCRAFT, BULLET, SHOT, TRACERS
from mesnada.modes.flight.state import Craft, Outlook, Plan, Sky

_BULLET = TRACERS.noun(BULLET)


def play(sky: Sky, command: Command, outlook: Outlook) -> list[Event]:
    """Play a legal command and all that follows it. The outlook is the one from before it."""
    return _Turn(sky).play(command, outlook)


class _Turn:
    def __init__(self, sky: Sky) -> None:
        self._sky = sky
        self._plane = sky.plane
        self._enemy_at = {enemy.at: enemy for enemy in sky.enemies}
        self._bullet_reach = sky.reach(BULLET)
        self._events: list[Event] = []
        self._hurt = False

    def play(self, command: Command, outlook: Outlook) -> list[Event]:
        sky = self._sky
        planned = list(zip(sky.enemies, outlook.plans, strict=True))
        self._pilot(command)
        self._fly_shots()
        self._arrive()
        flying, sky.bullets = sky.bullets, []
        for bullet in flying:
            self._fly_bullet(bullet)
        # Every bullet is away before any enemy moves, so none lands on a cell after its check.
        for enemy, plan in planned:
            if plan.fires and enemy.alive:
                self._events.append(Fired(enemy.ref))
                self._fly_bullet(enemy.at)
        for enemy, plan in planned:
            if plan.path and enemy.alive:
                self._follow(enemy, plan)
        sky.enemies = [enemy for enemy in sky.enemies if enemy.alive]
        sky.turn += 1
        return self._events

    def _pilot(self, command: Command) -> None:
        sky, plane = self._sky, self._plane
        match command:
            case Move(direction):
                cell = plane.at.step(direction)
                self._events.append(Moved(plane.ref, cell, direction, 1))
                plane.at = cell
                if enemy := self._enemy_at.get(cell):
                    self._crash(enemy)
                if cell in sky.bullets:
                    sky.bullets.remove(cell)
                    self._touch_plane(_BULLET)
            case Fire():
                self._events.append(Fired(plane.ref))
                sky.shots.append(plane.at)
            case _:
                self._events.append(Waited(plane.ref))

    def _fly_shots(self) -> None:
        sky = self._sky
        width, reach = sky.grid.width, sky.reach(SHOT)
        flying, sky.shots = sorted(sky.shots, reverse=True), []
        for start, y in flying:
            for x in range(start + 1, min(width, start + reach + 1)):
                if enemy := self._enemy_at.get(Cell(x, y)):
                    self._hit(enemy)
                    break
            else:
                if start + reach < width:
                    sky.shots.append(Cell(start + reach, y))

    def _fly_bullet(self, start: Cell) -> None:
        """A bullet does the enemies no harm, but they stop it."""
        end = start.x - self._bullet_reach
        for x in range(start.x - 1, max(0, end) - 1, -1):
            cell = Cell(x, start.y)
            if cell == self._plane.at:
                self._touch_plane(_BULLET)
                return
            if cell in self._enemy_at:
                return
        if end >= 0:
            self._sky.bullets.append(Cell(end, start.y))

    def _arrive(self) -> None:
        sky = self._sky
        if enemy := sky.arrival:
            sky.arrival = None
            sky.enemies.append(enemy)
            self._events.append(Arrived(enemy.ref))
            self._occupy(enemy)

    def _follow(self, enemy: Craft, plan: Plan) -> None:
        for cell in plan.path:
            if cell in self._enemy_at or not enemy.alive:
                return
            came_round = cell.x > enemy.at.x
            del self._enemy_at[enemy.at]
            enemy.at = cell
            if came_round:
                self._events.append(CameRound(enemy.ref))
            self._occupy(enemy)

    def _occupy(self, enemy: Craft) -> None:
        """An enemy meets whatever is on the cell that it has come to."""
        sky, cell = self._sky, enemy.at
        self._enemy_at[cell] = enemy
        if cell in sky.bullets:
            sky.bullets.remove(cell)
        if cell == self._plane.at:
            self._crash(enemy)
        elif cell in sky.shots:
            sky.shots.remove(cell)
            self._hit(enemy)

    def _hit(self, enemy: Craft) -> None:
        enemy.hp -= 1
        self._events.append(Hit(self._plane.ref, enemy.ref, 1, enemy.hp))
        if not enemy.alive:
            del self._enemy_at[enemy.at]
            self._events.append(ShotDown(enemy.ref, self._sky.spec(enemy).points))

    def _crash(self, enemy: Craft) -> None:
        self._touch_plane(AIRCRAFT.noun(enemy.kind))
        enemy.hp = 0
        del self._enemy_at[enemy.at]
        self._events.append(Wrecked(enemy.ref))

    def _touch_plane(self, cause: Noun) -> None:
        if not self._hurt:
            self._hurt = True
            self._events.append(damage.hurt(self._plane, 1, cause))
