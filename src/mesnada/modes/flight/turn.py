"""Plays one turn of a flight: the plane, its shots, an arrival, the bullets, then each enemy.

Things move one at a time and hit the first thing in their way, so nothing can pass through anything
by swapping places with it or by being fast.
"""

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.combat import damage
from mesnada.engine.commands import Command, Move
from mesnada.engine.events import Event, Hit, Moved, Waited
from mesnada.modes.flight.commands import Fire
from mesnada.modes.flight.events import Arrived, CameRound, Fired, ShotDown, Wrecked
from mesnada.modes.flight.specs import AIRCRAFT, BULLET, SHOT, TRACERS
from mesnada.modes.flight.state import Aircraft, Forecast, Plan, Sky

_BULLET = TRACERS.noun(BULLET)


def play(sky: Sky, command: Command, forecast: Forecast) -> list[Event]:
    """Play a legal command and the rest of the turn. `forecast` is from before the command."""
    return _Turn(sky).play(command, forecast)


class _Turn:
    def __init__(self, sky: Sky) -> None:
        self._sky = sky
        self._plane = sky.plane
        self._enemy_at = {enemy.at: enemy for enemy in sky.enemies}
        self._bullet_reach = sky.reach(BULLET)
        self._events: list[Event] = []
        self._hurt = False

    def play(self, command: Command, forecast: Forecast) -> list[Event]:
        sky = self._sky
        planned = list(zip(sky.enemies, forecast.plans, strict=True))
        self._apply_command(command)
        self._fly_shots()
        self._arrive()
        flying, sky.bullets = sky.bullets, []
        for bullet in flying:
            self._fly_bullet(bullet)
        # All enemies fire before any moves, so that a moving enemy meets every new bullet.
        for enemy, plan in planned:
            if plan.fires and enemy.alive:
                self._events.append(Fired(enemy.ref))
                self._fly_bullet(enemy.at)
        for enemy, plan in planned:
            if plan.path and enemy.alive:
                self._move_enemy(enemy, plan)
        sky.enemies = [enemy for enemy in sky.enemies if enemy.alive]
        sky.turn += 1
        return self._events

    def _apply_command(self, command: Command) -> None:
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
                    self._hurt_plane(_BULLET)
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
        """Move one bullet. An enemy in its way stops it, and takes no damage."""
        end = start.x - self._bullet_reach
        for x in range(start.x - 1, max(0, end) - 1, -1):
            cell = Cell(x, start.y)
            if cell == self._plane.at:
                self._hurt_plane(_BULLET)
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

    def _move_enemy(self, enemy: Aircraft, plan: Plan) -> None:
        for cell in plan.path:
            if cell in self._enemy_at or not enemy.alive:
                return
            wrapped = cell.x > enemy.at.x
            del self._enemy_at[enemy.at]
            enemy.at = cell
            if wrapped:
                self._events.append(CameRound(enemy.ref))
            self._occupy(enemy)

    def _occupy(self, enemy: Aircraft) -> None:
        """Record an enemy on its new cell, and collide it with whatever is there."""
        sky, cell = self._sky, enemy.at
        self._enemy_at[cell] = enemy
        if cell in sky.bullets:
            sky.bullets.remove(cell)
        if cell == self._plane.at:
            self._crash(enemy)
        elif cell in sky.shots:
            sky.shots.remove(cell)
            self._hit(enemy)

    def _hit(self, enemy: Aircraft) -> None:
        enemy.hp -= 1
        self._events.append(Hit(self._plane.ref, enemy.ref, 1, enemy.hp))
        if not enemy.alive:
            del self._enemy_at[enemy.at]
            self._events.append(ShotDown(enemy.ref, self._sky.spec(enemy).points))

    def _crash(self, enemy: Aircraft) -> None:
        self._hurt_plane(AIRCRAFT.noun(enemy.kind))
        enemy.hp = 0
        del self._enemy_at[enemy.at]
        self._events.append(Wrecked(enemy.ref))

    def _hurt_plane(self, cause: Noun) -> None:
        """Take a heart, at most once a turn."""
        if not self._hurt:
            self._hurt = True
            self._events.append(damage.hurt(self._plane, 1, cause))
