"""What the plane does to the sky: firing, the flight of its shots, and taking pickups."""

from mesnada.core.grid import Cell
from mesnada.engine.events import Healed
from mesnada.modes.flight.collisions import Collisions
from mesnada.modes.flight.events import Fired, PickedUp
from mesnada.modes.flight.perks import Flame, Veer
from mesnada.modes.flight.pickups import PICKUPS, Pickup, Points, Repair, Shockwave, Spread
from mesnada.modes.flight.specs import SHOT


def fire(collisions: Collisions) -> None:
    sky = collisions.sky
    collisions.events.append(Fired(sky.plane.ref))
    x, y = sky.plane.at
    rows = (y - 1, y, y + 1) if sky.spread_turns() else (y,)
    sky.shots += [Cell(x, row) for row in rows if 0 <= row < sky.grid.height]
    if flame := sky.ready(Flame):
        _breathe(collisions, flame)


def take(collisions: Collisions, pickup: Pickup) -> None:
    sky, plane = collisions.sky, collisions.sky.plane
    sky.pickups.remove(pickup)
    prize = sky.catalog[PICKUPS][pickup.kind].prize
    points = prize.points if isinstance(prize, Points) else 0
    collisions.events.append(PickedUp(plane.ref, pickup.kind, points))
    match prize:
        case Repair() if plane.hp < plane.stats.max_hp:
            plane.hp += 1
            collisions.events.append(Healed(plane.ref, 1, plane.hp))
        case Spread(turns):
            sky.spread_until = sky.turn + turns
        case Shockwave(damage):
            sky.bullets.clear()
            for enemy in sky.enemies:
                collisions.harm(enemy, damage)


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
            if enemy.alive:
                collisions.hit(enemy, flame.damage)
