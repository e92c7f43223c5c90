"""What comes into the sky: enemies and pickups. These are the only things that roll dice."""

from collections import Counter

from mesnada.core.dice import Dice, weighted_choice
from mesnada.core.grid import Cell
from mesnada.modes.flight.pickups import PICKUPS, Pickup, Repair
from mesnada.modes.flight.snapshot import Progress
from mesnada.modes.flight.specs import AIRCRAFT, MOST_ENEMIES
from mesnada.modes.flight.state import Aircraft, Sky


def new_enemy(sky: Sky, dice: Dice, kinds: tuple[str, ...], since: int) -> Aircraft | None:
    """One of these kinds, on a free cell of its edge. None if that edge is full."""
    stream = dice.stream("arrivals")
    spec = sky.catalog[AIRCRAFT][stream.pick(kinds)]
    assert spec.tactic, "only the plane has none"
    # The first enemies are simply there, so they cannot collide with a scenario's projectiles.
    taken = {sky.plane.at} if since else {sky.plane.at, *sky.shots, *sky.bullets}
    cells = [cell for cell in sky.airspace().free_edge(spec.tactic.heading) if cell not in taken]
    return Aircraft.of(spec, stream.pick(cells), since=since) if cells else None


def announce_enemy(sky: Sky, dice: Dice, progress: Progress) -> None:
    """Announce the next enemy, if it is time. One that a phase brings ignores the crowd."""
    rules, phase = sky.rules, progress.phase
    if sky.turn < progress.next_arrival or len(sky.enemies) >= MOST_ENEMIES:
        return
    if kinds := progress.due[:1] or _kinds_with_room(sky, phase):
        sky.arrival = new_enemy(sky, dice, kinds, since=sky.turn)
    if sky.arrival:
        progress.due = progress.due[1:]
        progress.next_arrival = sky.turn + rules.arrival_gap(phase)


def _kinds_with_room(sky: Sky, phase: int) -> tuple[str, ...]:
    up, specs = Counter(enemy.kind for enemy in sky.pilots()), sky.catalog[AIRCRAFT]
    if up.total() >= sky.rules.max_enemies(phase):
        return ()
    return tuple(kind for kind in sky.rules.wave(phase) if up[kind] < specs[kind].most)


def drop_pickup(sky: Sky, dice: Dice) -> Pickup | None:
    """Put a pickup in the right half of the sky, if it is time, near enough to be reached."""
    rules, plane = sky.rules.pickups, sky.plane
    if not sky.level or sky.turn % rules.every:
        return None
    taken = {plane.at, *sky.airspace().taken, *(pickup.at for pickup in sky.pickups)}
    columns = range(sky.grid.width // 2, sky.grid.width - 2)
    half = (Cell(x, y) for x in columns for y in range(sky.grid.height))
    cells = [cell for cell in half if cell not in taken and cell.distance(plane.at) < rules.lasts]
    hurt = plane.hp < plane.stats.max_hp
    useful = [s for s in sky.catalog[PICKUPS].values() if hurt or not isinstance(s.prize, Repair)]
    stream = dice.stream("pickups")
    if not cells or not (spec := weighted_choice(stream, useful)):
        return None
    sky.pickups.append(Pickup(spec.id, stream.pick(cells), until=sky.turn + rules.lasts - 1))
    return sky.pickups[-1]
