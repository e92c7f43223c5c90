"""Finding the way for `explore` and `travel`, in what the player knows."""

from mesnada.core import paths
from mesnada.core.grid import SIDES, Direction, Grid, Region
from mesnada.engine.commands import Command, Wait
from mesnada.modes.floor import blows, switching
from mesnada.modes.floor.actors import Actor
from mesnada.modes.floor.commands import Step, Switch
from mesnada.modes.floor.forecast import forecast
from mesnada.modes.floor.memory import Memory
from mesnada.modes.floor.state import World

_BACK = dict(
    zip(SIDES, (Direction.DOWN, Direction.UP, Direction.RIGHT, Direction.LEFT), strict=True)
)

_TURNS_TO_SPARE = 10
_NEAR = 4


def threats(known: World) -> list[Actor]:
    """The monsters in sight that are after the hero and can come for it, or have a blow ready."""
    return [m for m in known.monsters if (m.blow or _is_coming(known, m)) and not m.loot]


def near_threats(known: World) -> list[Actor]:
    """The threats that are too near to run from."""
    return [m for m in threats(known) if m.blow or m.at.distance(known.hero.at) <= _NEAR]


def _is_coming(known: World, monster: Actor) -> bool:
    """Whether it hunts the hero, and has a known way to a cell from which to attack."""
    spec, grid = known.spec(monster), known.grid
    if not monster.alert or spec.gait not in ("chase", "flank"):
        return False
    goals = grid.around(grid.bit(known.hero.at))
    for attack in spec.attacks_in(monster.phase):
        goals |= blows.origins(known, monster, attack)
    return bool(paths.flood(grid, grid.bit(monster.at), known.passable(monster)) & goals)


def is_late(known: World, turns_to_dusk: int) -> bool:
    """Whether the exit is known, and the way there would take about all the daylight left."""
    grid, ground = known.grid, known.passable(known.hero)
    reached, here = known.terrain.where("exit"), grid.bit(known.hero.at)
    for _ in range(turns_to_dusk - _TURNS_TO_SPARE):
        farther = reached | grid.beside(reached) & ground
        if farther & here or farther == reached:
            return False
        reached = farther
    return bool(reached)


def frontier(known: World, memory: Memory) -> Region:
    """The cells from which something new could be seen."""
    terrain = known.terrain
    lookouts = terrain.walkable | known.grid.everywhere & ~terrain.where("blocks")
    return known.grid.beside(memory.unknown) & lookouts


def wanted_finds(known: World) -> Region:
    """The finds that are worth walking to: not an item that the bag has no room for."""
    room = len(known.bag) < known.rules.bag_size
    return known.grid.region(c for c, f in known.finds.items() if room or f.gold or f.prize)


def safe_ground(known: World, memory: Memory, actor: Actor) -> Region:
    """Where a hero can go without being hurt."""
    unsafe = known.hazards(actor) | known.marked() | known.grid.beside(memory.rooted)
    return known.passable(actor) & ~unsafe & ~known.board.enemy_cells & ~memory.rooted


def next_command(known: World, memory: Memory, goals: Region) -> Command | None:
    """The next command on a safe way to the nearest goal, or `None` if there is no such way.

    Where only the partner can fly there, it is a switch, or a wait for the lock to end.
    """
    hero, partner = known.hero, known.partner
    if steps := _safe_first_steps(known, memory, hero, goals):
        return _step_onto(known, steps)
    if hero.flies or not (partner and partner.alive and partner.flies) or threats(known):
        return None
    steps = _safe_first_steps(known, memory, partner, goals)
    if walkable := steps & safe_ground(known, memory, hero) & ~known.terrain.where("slides"):
        return _step_onto(known, walkable)
    if steps and known.lock:
        return Wait()
    if steps and Switch() in switching.all_switches(known):
        return None if forecast(known, [Switch()]).damage else Switch()
    return None


def _safe_first_steps(known: World, memory: Memory, actor: Actor, goals: Region) -> Region:
    """A way goes round springs, so as not to use them up, unless there is no other."""
    grid, here = known.grid, known.grid.bit(known.hero.at)
    safe = safe_ground(known, memory, actor)
    avoided = known.terrain.where("heals") & ~goals
    slides = not actor.flies and known.terrain.where("slides")
    for through in dict.fromkeys((safe & ~avoided, safe)):
        if slides:
            steps = _first_steps_over_ice(known, goals, through)
        else:
            steps = first_steps(grid, here, goals, through)
        if steps:
            return steps
    return 0


def first_steps(grid: Grid, start: Region, goals: Region, through: Region) -> Region:
    """The cells beside the start that begin a shortest way to a goal."""
    beside = grid.beside(start)
    wave = seen = goals & through & ~start
    while wave and not wave & beside:
        wave = grid.beside(wave) & through & ~seen
        seen |= wave
    return wave & beside


def _first_steps_over_ice(known: World, goals: Region, through: Region) -> Region:
    """`first_steps` for a walker, who can only stop where a slide ends."""
    grid = known.grid
    seen = here = grid.bit(known.hero.at)
    waves = {way: _stops(known, here, way) & through for way in SIDES}
    while any(waves.values()):
        if arrived := [way for way, wave in waves.items() if wave & goals]:
            return sum(grid.shift(here, way) for way in arrived)
        for wave in waves.values():
            seen |= wave
        for first, wave in waves.items():
            waves[first] = 0
            for way in SIDES:
                waves[first] |= _stops(known, wave, way) & through & ~seen
    return 0


def _stops(known: World, starts: Region, way: Direction) -> Region:
    """Where a walker ends up after one step from each start."""
    grid, ice = known.grid, known.terrain.where("slides")
    free = known.terrain.walkable & ~known.board.enemy_cells
    slides_on = ice & grid.shift(free, _BACK[way])
    stops, moving = 0, starts
    while moving := grid.shift(moving, way) & free:
        stops |= moving & ~slides_on
        moving &= slides_on
    return stops


def _step_onto(known: World, cells: Region) -> Step:
    grid, at = known.grid, known.hero.at
    return next(Step(way) for way in SIDES if grid.shift(grid.bit(at), way) & cells)
