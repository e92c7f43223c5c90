"""Properties of crowded random skies, at every speed up to one that crosses the sky in a turn."""

from collections import Counter
from itertools import combinations

import pytest

from mesnada.core.dice import Stream
from mesnada.core.grid import Grid
from mesnada.engine.commands import Wait
from mesnada.modes.flight import turn
from mesnada.modes.flight.commands import Fire
from mesnada.modes.flight.specs import enemy_kinds
from mesnada.modes.flight.start import restore as restore_flight
from tests.modes.flight.helpers import fly, kinds, start_flight

PHASES = (1, 4, 6, 9, 14, 22, 40, 110)


PERKS = ("guard", "aim", "blink", "bulk", "breath")
PICKUPS = ("medal", "repair", "spread", "shockwave")


def crowded(catalog, seed):
    """One sky in three has every kind of enemy, two perks and a pickup beside the plane."""
    mixed = seed % 3 == 2
    choices = enemy_kinds(catalog) if mixed else ["rammer", "gunner"]
    stream = Stream(seed, "sky")
    free = list(Grid(20, stream.pick([2, 4, 10])))
    height = free[-1].y + 1
    cells = [free.pop(stream.below(len(free))) for _ in range(22)]
    plane, enemies, bullets, shots = cells[0], cells[1:9], cells[9:15], cells[15:]
    craft = [f"{stream.pick(choices)} {at} {1 + stream.below(5)}" for at in enemies]
    beside = str(Grid(20, height).neighbours(plane)[0])
    return start_flight(
        catalog,
        f"plane {plane} 99",
        *craft,
        seed=seed,
        board=["." * 20] * height,
        bullets=list(map(str, bullets)),
        shots=[str(shot) for shot in shots if shot.x > plane.x],
        phase=PHASES[seed % len(PHASES)],
        perks=[stream.pick(PERKS), stream.pick(PERKS)] if mixed else [],
        pickups=[{"kind": stream.pick(PICKUPS), "at": beside}] if mixed else [],
    )


@pytest.fixture(scope="module")
def turns(catalog):
    """Every command tried on every turn: the marks, the sky before and after, and the events."""
    tried = []
    for seed in range(70):
        flight, stream = crowded(catalog, seed), Stream(seed, "pilot")
        for _ in range(8):
            before, marked = flight.sky.copy(), flight.describe()["danger"]
            for command in flight.options():
                after = before.copy()
                craft = list(zip(before.enemies, after.enemies, strict=True))
                events = turn.play(after, command, before.forecast())
                tried.append((marked, command, before, after, craft, events))
            flight.apply(stream.pick(flight.options()))
            restore_flight(catalog, flight.snapshot())  # Raises if it could not be loaded.
    return tried


def test_a_plane_on_an_unmarked_cell_is_never_hurt(turns):
    seen = Counter()
    for marked, _, _, after, _, events in turns:
        seen[str(after.plane.at) in marked, kinds(events).count("hurt")] += 1
    assert set(seen) == {(False, 0), (True, 0), (True, 1)}
    assert min(seen[False, 0], seen[True, 1]) > 500


def test_the_random_skies_reach_every_kind_of_event(turns):
    seen = {event.kind for *_, events in turns for event in events}
    assert {"mine_laid", "blow_landed", "shielded", "pickup_taken", "perk"} <= seen


def test_only_a_shot_and_a_bullet_ever_share_a_cell(turns):
    for _, _, _, sky, _, _ in turns:
        craft = [sky.plane.at, *(enemy.at for enemy in sky.enemies)]
        for cells in (craft + sky.shots, craft + sky.bullets):
            assert len(set(cells)) == len(cells)


def count(cells, origin, side):
    return sum(cell.y == origin.y and (cell.x - origin.x) * side > 0 for cell in cells)


def test_nothing_ends_a_turn_on_the_other_side_of_something_in_its_row(turns):
    compared = 0
    for _, command, before, after, craft, events in turns:
        if before.perks:  # A blink passes over things, and a parry turns a bullet round.
            continue
        muzzles = [e.unit.at for e in events if e.kind == "fire" and e.unit.side == "enemy"]
        came_round = "come_round" in kinds(events)
        shots = [*before.shots, before.plane.at] if isinstance(command, Fire) else before.shots
        moves = [(old.at, new.at) for old, new in craft if new.alive and not came_round]
        moves = [(old, new) for old, new in moves if old.y == new.y]
        for old, new in moves:
            assert count(after.shots, new, 1) <= count(shots, old, 1)
        if before.plane.at.y == after.plane.at.y:
            moves.append((before.plane.at, after.plane.at))
        for old, new in moves:
            bullets = before.bullets + muzzles
            assert count(after.bullets, new, -1) <= count(bullets, old, -1) + (old in muzzles)
            assert count(after.bullets, new, 1) <= count(bullets, old, 1)
        for (old, new), (other_old, other_new) in combinations(moves, 2):
            if old.y == other_old.y:
                assert (old.x < other_old.x) == (new.x < other_new.x)
                compared += 1
    assert compared > 5000


def head_on(catalog, phase, opening, *craft, **more):
    """The kinds of event in a one-row sky, up to the first collision."""
    flight = start_flight(catalog, "plane A1", *craft, board=["." * 20], phase=phase, **more)
    flight.progress.next_arrival = 1000
    seen = kinds(fly(flight, opening))
    while not {"hit", "hurt", "come_round"} & set(seen) and flight.turn < 45:
        seen += kinds(flight.apply(Wait()))
    return [kind for kind in seen if kind in ("hit", "hurt", "come_round")]


@pytest.mark.parametrize("phase", PHASES)
def test_things_on_a_collision_course_meet_from_every_distance(catalog, phase):
    for cell in (f"{column}1" for column in "BCDEFGHIJKLMNOPQRST"):
        assert head_on(catalog, phase, "fire", f"rammer {cell}")[0] == "hit"
        for opening in ("wait", "move right"):
            assert head_on(catalog, phase, opening, f"rammer {cell}") == ["hurt"]
            assert head_on(catalog, phase, opening, bullets=[cell]) == ["hurt"]
