"""Plays one turn of a flight: the plane, its shots, an arrival, bullets, enemies, then blows.

Things move one at a time and hit the first thing in their way, so nothing can pass through anything
by swapping places with it or by being fast.
"""

from mesnada.core.grid import Cell
from mesnada.engine.commands import Command, Move, Wait
from mesnada.engine.events import Event, Moved, Waited
from mesnada.modes.flight import weapons
from mesnada.modes.flight.ai import Drift, Lay
from mesnada.modes.flight.blows import Blow, shape_noun
from mesnada.modes.flight.collisions import Collisions
from mesnada.modes.flight.commands import Fire
from mesnada.modes.flight.events import (
    Arrived,
    BlowAnnounced,
    BlowLanded,
    CameRound,
    Fired,
    MineLaid,
)
from mesnada.modes.flight.perks import Blink, Parry
from mesnada.modes.flight.specs import AIRCRAFT, BULLET, MOST_ENEMIES, TRACERS
from mesnada.modes.flight.state import Aircraft, Forecast, Plan, Sky

_BULLET = TRACERS.noun(BULLET)


def play(sky: Sky, command: Command, forecast: Forecast) -> list[Event]:
    """Play a legal command and the rest of the turn. `forecast` is from before the command."""
    return _Turn(sky, command, forecast).play()


class _Turn:
    def __init__(self, sky: Sky, command: Command, forecast: Forecast) -> None:
        self._sky = sky
        self._plane = sky.plane
        self._command = command
        self._forecast = forecast
        self._collisions = Collisions(sky)
        self._enemy_at = self._collisions.enemy_at
        self._events = self._collisions.events
        self._bullet_reach = sky.reach(BULLET)

    def play(self) -> list[Event]:
        sky = self._sky
        planned = list(zip(sky.enemies, self._forecast.plans, strict=True))
        self._apply_command()
        shots, sky.shots = sky.shots, []
        weapons.fly_shots(self._collisions, shots)
        self._arrive()
        # All enemies fire before any moves, so that a moving enemy meets every new bullet.
        self._fly_bullets(planned)
        for enemy, plan in planned:
            if plan.path and enemy.alive:
                self._move_enemy(enemy, plan)
        for enemy in sky.enemies:
            if enemy.alive and enemy.blow and enemy.blow.turn == sky.turn:
                self._land_blow(enemy, enemy.blow)
        sky.enemies = [enemy for enemy in sky.enemies if enemy.alive]
        self._announce_blows()
        sky.pickups = [pickup for pickup in sky.pickups if pickup.until > sky.turn]
        sky.turn += 1
        return self._events

    def _apply_command(self) -> None:
        match self._command:
            case Move() as move:
                self._move_plane(move)
            case Fire():
                weapons.fire(self._collisions)
            case _:
                self._events.append(Waited(self._plane.ref))

    def _move_plane(self, move: Move) -> None:
        sky, plane = self._sky, self._plane
        cell = sky.destination(move, self._forecast.danger)
        cells = plane.at.distance(cell)
        self._events.append(Moved(plane.ref, cell, move.direction, cells))
        plane.at = cell
        if cells > 1 and (blink := sky.ready(Blink)):
            self._collisions.use_perk(blink)
        if enemy := self._enemy_at.get(cell):
            self._collisions.crash(enemy)
        if cell in sky.bullets:
            sky.bullets.remove(cell)
            self._collisions.hurt_plane(_BULLET)
        for pickup in [each for each in sky.pickups if each.at == cell and plane.alive]:
            weapons.take(self._collisions, pickup)

    def _arrive(self) -> None:
        sky = self._sky
        if enemy := sky.arrival:
            sky.arrival = None
            sky.enemies.append(enemy)
            self._events.append(Arrived(enemy.ref))
            self._collisions.occupy(enemy)

    def _fly_bullets(self, planned: list[tuple[Aircraft, Plan]]) -> None:
        sky = self._sky
        bullets, sky.bullets = sky.bullets, []
        for enemy, plan in planned:
            if plan.fires and enemy.alive:
                self._events.append(Fired(enemy.ref))
                bullets.append(enemy.at)
        stops = [self._fly_bullet(bullet) for bullet in bullets]
        if self._plane.at not in stops:
            return
        if isinstance(self._command, Wait) and (parry := sky.ready(Parry)):
            self._collisions.use_perk(parry)
            weapons.fly_shots(self._collisions, [self._plane.at])
        else:
            self._collisions.hurt_plane(_BULLET)

    def _fly_bullet(self, start: Cell) -> Cell | None:
        """Move one bullet, and return the cell of the aircraft that stopped it, if one did."""
        end = start.x - self._bullet_reach
        for x in range(start.x - 1, max(0, end) - 1, -1):
            cell = Cell(x, start.y)
            if cell == self._plane.at or cell in self._enemy_at:
                return cell
        if end >= 0:
            self._sky.bullets.append(Cell(end, start.y))
        return None

    def _move_enemy(self, enemy: Aircraft, plan: Plan) -> None:
        for cell in plan.path:
            if cell in self._enemy_at or not enemy.alive:
                return
            left, enemy.at = enemy.at, cell
            del self._enemy_at[left]
            if left.span(cell) > 1:
                self._events.append(CameRound(enemy.ref))
            self._collisions.occupy(enemy)
            self._lay_mine(enemy, left)

    def _lay_mine(self, layer: Aircraft, cell: Cell) -> None:
        """A mine takes the cell that its layer has just left, which was marked."""
        sky, tactic = self._sky, self._sky.tactic(layer)
        if isinstance(tactic, Lay) and tactic.lays_on(cell) and len(sky.enemies) < MOST_ENEMIES:
            mine = Aircraft.of(sky.catalog[AIRCRAFT][tactic.mine], cell, since=sky.turn)
            sky.enemies.append(mine)
            self._events.append(MineLaid(mine.ref))
            self._collisions.occupy(mine)

    def _land_blow(self, enemy: Aircraft, blow: Blow) -> None:
        enemy.blow = None
        if isinstance(tactic := self._sky.tactic(enemy), Drift):
            self._collisions.burst(enemy, tactic.damage)
        else:
            self._events.append(BlowLanded(enemy.ref, blow.shape, blow.at))
        if self._plane.at in blow.cells(self._sky.grid):
            self._collisions.hurt_plane(shape_noun(blow.shape))

    def _announce_blows(self) -> None:
        sky = self._sky
        for enemy in sky.enemies:
            if not enemy.blow:
                age = sky.turn - enemy.since
                enemy.blow = sky.tactic(enemy).announce(enemy.at, self._plane.at, age, sky.turn)
                if enemy.blow:
                    self._events.append(BlowAnnounced(enemy.ref, enemy.blow.shape))
