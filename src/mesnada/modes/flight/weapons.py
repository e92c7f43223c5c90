"""The plane's weapons: firing, and the flight of its shots."""

from mesnada.core.grid import Cell
from mesnada.modes.flight.collisions import Collisions
from mesnada.modes.flight.events import Fired
from mesnada.modes.flight.perks import Flame, Veer
from mesnada.modes.flight.specs import SHOT


def fire(collisions: Collisions) -> None:
    sky = collisions.sky
    collisions.events.append(Fired(sky.plane.ref))
    sky.shots.append(sky.plane.at)
    if flame := sky.ready(Flame):
        _breathe(collisions, flame)


def fly_shots(collisions: Collisions, shots: list[Cell]) -> None:
    """Move these shots, the foremost first. Those that fly on are added to the sky."""
    sky = collisions.sky
    reach, veers = sky.reach(SHOT), bool(sky.ready(Veer))
    for shot in sorted(shots, reverse=True):
        end = Cell(shot.x + reach, shot.y)
        for cell in _cells_swept(collisions, shot, reach, veers):
            if enemy := collisions.enemy_at.get(cell):
                collisions.hit(enemy)
                break
        else:
            # A plane that blinks can overtake a slow shot, which is then lost.
            if sky.plane.at.x < end.x < sky.grid.width and end not in sky.shots:
                sky.shots.append(end)


def _cells_swept(collisions: Collisions, shot: Cell, reach: int, veers: bool) -> list[Cell]:
    rows = [shot.y]
    if veers and not any(y == shot.y and x > shot.x for x, y in collisions.enemy_at):
        rows = [shot.y - 1, shot.y + 1]
    columns = range(shot.x + 1, min(collisions.sky.grid.width, shot.x + reach + 1))
    return [Cell(x, y) for x in columns for y in rows]


def _breathe(collisions: Collisions, flame: Flame) -> None:
    """Burn what is just ahead. The flame is saved if there is nothing to burn."""
    sky = collisions.sky
    cells = flame.cells(sky.plane.at, sky.grid)
    enemies = [collisions.enemy_at[cell] for cell in cells if cell in collisions.enemy_at]
    if enemies or any(cell in sky.bullets for cell in cells):
        collisions.use_perk(flame)
        sky.bullets = [bullet for bullet in sky.bullets if bullet not in cells]
        for enemy in enemies:
            collisions.hit(enemy, flame.damage)
