"""Finding the way for `explore` and `travel`, in what the player knows."""

from mesnada.core.grid import SIDES, Grid, Region
from mesnada.engine.commands import Command, Wait
from mesnada.modes.floor import switching
from mesnada.modes.floor.actors import Actor
from mesnada.modes.floor.commands import Step, Switch
from mesnada.modes.floor.forecast import forecast
from mesnada.modes.floor.memory import Memory
from mesnada.modes.floor.state import World


def threats(known: World) -> list[Actor]:
    """The monsters in sight that are after the hero and can come for it, or have a blow ready."""
    return [
        monster
        for monster in known.monsters
        if monster.blow or (monster.alert and known.spec(monster).gait in ("chase", "flank"))
        if not monster.loot
    ]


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
    """Where a hero can go without being hurt, or using up a spring on the way."""
    unsafe = known.hazards(actor) | known.marked() | known.grid.beside(memory.rooted)
    blocked = known.board.enemy_cells | memory.rooted | known.terrain.where("heals")
    return known.passable(actor) & ~unsafe & ~blocked


def next_command(known: World, memory: Memory, goals: Region) -> Command | None:
    """The next command on a safe way to the nearest goal, or `None` if there is no such way.

    Where only the partner can fly there, it is a switch, or a wait for the lock to end.
    """
    grid, hero, partner = known.grid, known.hero, known.partner
    here, springs = grid.bit(hero.at), goals & known.terrain.where("heals")
    if steps := first_steps(grid, here, goals, safe_ground(known, memory, hero) | springs):
        return _step_onto(known, steps)
    if hero.flies or not (partner and partner.alive and partner.flies) or threats(known):
        return None
    steps = first_steps(grid, here, goals, safe_ground(known, memory, partner) | springs)
    if walkable := steps & safe_ground(known, memory, hero):
        return _step_onto(known, walkable)
    if steps and known.lock:
        return Wait()
    if steps and Switch() in switching.all_switches(known):
        return None if forecast(known, [Switch()]).damage else Switch()
    return None


def first_steps(grid: Grid, start: Region, goals: Region, through: Region) -> Region:
    """The cells beside the start that begin a shortest way to a goal."""
    beside = grid.beside(start)
    wave = seen = goals & through & ~start
    while wave and not wave & beside:
        wave = grid.beside(wave) & through & ~seen
        seen |= wave
    return wave & beside


def _step_onto(known: World, cells: Region) -> Step:
    """A step onto one of the cells, off the ice if there is a choice."""
    grid, at = known.grid, known.hero.at
    cells = cells & ~known.terrain.where("slides") or cells
    return next(Step(way) for way in SIDES if grid.shift(grid.bit(at), way) & cells)
