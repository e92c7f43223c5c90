"""What each monster does on its part of a turn. It takes no roll, so it can be forecast."""

from mesnada.core.grid import Cell, Region
from mesnada.engine.events import Moved
from mesnada.modes.floor import blows, effects, harm, movement, spawning
from mesnada.modes.floor.actors import Actor
from mesnada.modes.floor.events import Changed
from mesnada.modes.floor.specs.effects import cover
from mesnada.modes.floor.specs.foes import AnyAttack, FoeSpec, Quick, Ring
from mesnada.modes.floor.state import World

_LONGEST_WAY = 30
_LONGEST_DETOUR = 14
"""How far a monster goes to get round the others, before it queues up behind them."""
_ESCAPED = 12
"""A thief this far away and out of sight is gone for good."""
_THIEF_RESTS = 3
"""A running thief stops for breath on one turn in this many."""


def monsters_act(world: World) -> None:
    for monster in list(world.monsters):
        busy = world.turn in (monster.struck_on, monster.alerted_on) or world.is_stunned(monster)
        if monster.alive and world.hero.alive and not busy:
            if monster.alert:
                _change_body(world, monster)
                if monster.alive:
                    _act(world, monster, world.spec(monster))
                    _raise_shield(world, monster)
            else:
                _idle(world, monster, world.spec(monster))


def _change_body(world: World, monster: Actor) -> None:
    """Hatch when the time has come, or switch with a twin after a blow."""
    spec = world.spec(monster)
    if spec.hatches and world.turn - monster.alerted_on >= spec.hatches.turns:
        world.board.remove(monster)
        monster.hp = 0
        spawning.summon(world, spec.hatches.into, monster.at)
    elif spec.twin and monster.twin_hp and world.is_winded(monster):
        monster.kind, monster.hp, monster.twin_hp = spec.twin, monster.twin_hp, monster.hp
        monster.ready_on, monster.burning = {}, 0
        world.report(Changed(monster.ref, "swaps"), monster.at)


def _raise_shield(world: World, monster: Actor) -> None:
    if world.spec(monster).shield and monster.at != world.hero.at:
        monster.facing = monster.at.towards(world.hero.at)


def _idle(world: World, monster: Actor, spec: FoeSpec) -> None:
    """Sleep or patrol, until the hero is noticed."""
    if not world.sees(monster) or monster.sleeps_until >= world.turn:
        monster.stirring = 0
        if monster.patrol:
            _patrol(world, monster)
        return
    distance = monster.at.distance(world.hero.at)
    if monster.awake:
        notices = True
    elif spec.statue:
        notices = distance <= spec.statue
    else:
        monster.stirring += 1
        notices = distance <= world.rules.notice or monster.stirring >= world.rules.stir_turns
    if notices:
        harm.alert(world, monster)
        harm.make_noise(world, monster.at, world.rules.shout_noise)


def _patrol(world: World, monster: Actor) -> None:
    goal = monster.patrol[0]
    if monster.at.distance(goal) <= 2:
        monster.patrol = (*monster.patrol[1:], goal)
    elif world.turn % 2:  # A patrol strolls.
        goals = world.grid.around(world.grid.bit(goal))
        _step(world, monster, _steps_towards(world, monster, goals, world.hazards(monster)))


def _act(world: World, monster: Actor, spec: FoeSpec) -> None:
    distance = monster.at.distance(world.hero.at)
    if monster.loot:
        _flee(world, monster, distance)
        return
    if distance > world.rules.give_up and not spec.relentless:
        monster.alert = False
        return
    if spec.phases and _next_phase(world, monster, spec):
        return
    attacks = {
        index: attack
        for index, attack in enumerate(spec.attacks_in(monster.phase))
        if monster.ready_on.get(str(index), 0) <= world.turn
    }
    origins = {index: blows.origins(world, monster, attack) for index, attack in attacks.items()}
    webs, trail = world.webs, world.grid.bit(monster.at)
    if spec.gait != "rooted" and not (spec.slow and world.turn % 2):
        trail |= _move(world, monster, spec, _union(origins))
    tore_a_web = world.webs != webs
    if tore_a_web or not (monster.alive and world.sees(monster)):
        return
    # A quick attack never comes from a monster that the player could not see coming.
    was_seen = not trail & ~world.sight_at_action
    here = world.grid.bit(monster.at)
    for index, attack in attacks.items():
        in_reach = here & origins[index] or _has_other_prey(world, monster, attack)
        if in_reach and (was_seen or not isinstance(attack, Quick)):
            blows.make(world, monster, index, attack)
            return


def _union(regions: dict[int, Region]) -> Region:
    union = 0
    for region in regions.values():
        union |= region
    return union


def _has_other_prey(world: World, monster: Actor, attack: AnyAttack) -> bool:
    if not (isinstance(attack, Ring) and attack.anyone):
        return False
    here = world.grid.bit(monster.at)
    return bool(cover(world.grid, attack.area, here) & world.board.enemy_cells & ~here)


def _next_phase(world: World, monster: Actor, spec: FoeSpec) -> bool:
    """Begin the monster's next phase if it is due. That takes its turn."""
    upcoming = spec.phases[monster.phase : monster.phase + 1]
    if not upcoming or monster.hp * 100 > upcoming[0].below * monster.stats.max_hp:
        return False
    monster.phase, monster.ready_on = monster.phase + 1, {}
    world.report(Changed(monster.ref, "enraged"), monster.at)
    effects.apply_all(world, upcoming[0].effects, monster, [monster.at])
    return True


def _move(world: World, monster: Actor, spec: FoeSpec, origins: Region) -> Region:
    """Step towards a cell to attack from, and out of harm. Returns the cells stepped on."""
    grid, trail = world.grid, 0
    unsafe = world.marked() | world.hazards(monster)
    goals = (origins or grid.beside(grid.bit(world.hero.at))) & ~unsafe
    if spec.gait == "flank":
        goals = _far_side(world, monster, spec) & goals or goals
    for _ in range(spec.stride):
        here = grid.bit(monster.at)
        if here & goals or not monster.alive:
            break
        holds = spec.gait == "hold" and here & world.sight and not grid.beside(here) & goals
        onward = 0 if holds else _steps_towards(world, monster, goals, unsafe)
        aside = grid.beside(here) & _free(world, monster) & ~unsafe if here & unsafe else 0
        moved = _step(world, monster, onward or aside)
        trail |= grid.bit(monster.at)
        if not (moved and onward):
            break
    return trail


def _far_side(world: World, monster: Actor, spec: FoeSpec) -> Region:
    """The hero's side that faces away from the nearest other monster, if it is within one turn."""
    grid, hero = world.grid, world.hero.at
    others = [each.at for each in world.monsters if each is not monster and each.alert]
    if not others:
        return 0
    nearest, free = min(others, key=hero.distance), _free(world, monster)
    reach = grid.bit(monster.at)
    for _ in range(spec.stride):
        reach |= grid.beside(reach) & free
    sides = [cell for cell in grid.neighbours(hero) if grid.bit(cell) & reach]
    return grid.bit(max(sides, key=lambda cell: _squared_distance(cell, nearest))) if sides else 0


def _flee(world: World, thief: Actor, distance: int) -> None:
    if distance > _ESCAPED and not world.sees(thief):
        world.board.remove(thief)
    elif world.turn % _THIEF_RESTS:
        grid, hero = world.grid, world.hero.at
        safe = _free(world, thief) & ~world.marked() & ~world.hazards(thief)
        farther = [c for c in grid.neighbours(thief.at) if hero.distance(c) > distance]
        _step(world, thief, grid.region(farther) & safe)


def _free(world: World, monster: Actor) -> Region:
    return world.passable(monster) & ~world.board.occupied


def _giving_way(world: World, monster: Actor) -> Region:
    """The cells of idle neighbours that stand their ground, with whom the monster may swap."""
    grid, here = world.grid, world.grid.bit(monster.at)
    neighbours = grid.beside(here) & world.board.enemy_cells & world.passable(monster)
    if not neighbours or world.spec(monster).gait == "hold":
        return 0
    others = filter(None, map(world.board.unit_at, grid.cells(neighbours)))
    return grid.region(
        other.at
        for other in others
        if world.spec(other).gait == "hold" and here & world.passable(other)
        if other.awake and not (other.blow or world.is_stunned(other))
        if not movement.is_webbed(world, other)
    )


def _steps_towards(world: World, monster: Actor, goals: Region, unsafe: Region) -> Region:
    """The first steps of the shortest safe ways to a goal: round monsters, or else behind them."""
    grid = world.grid
    free = _free(world, monster) & ~unsafe
    steps = grid.beside(grid.bit(monster.at)) & (free | _giving_way(world, monster) & ~unsafe)
    if not steps:
        return 0
    queue = world.passable(monster) & ~grid.bit(world.hero.at) & ~grid.bit(monster.at)
    farthest = grid.width * grid.height if world.spec(monster).relentless else _LONGEST_WAY
    for through, longest in ((free, _LONGEST_DETOUR), (queue, farthest)):
        wave = seen = goals & through
        for _ in range(longest):
            if arrived := wave & grid.beside(grid.bit(monster.at)):
                return arrived & steps
            wave = grid.beside(wave) & through & ~seen
            if not wave:
                break
            seen |= wave
    return 0


def _step(world: World, monster: Actor, choices: Region) -> bool:
    """Step to the choice nearest the hero, and say whether there was one."""
    if not choices:
        return False
    if movement.is_webbed(world, monster):
        movement.struggle(world, monster)
        return False
    grid, start = world.grid, monster.at
    options = [cell for cell in grid.neighbours(start) if grid.bit(cell) & choices]
    cell = min(options, key=lambda option: _squared_distance(option, world.hero.at))
    direction = start.towards(cell)
    if world.shows(start):
        world.report(Moved(monster.ref, cell, direction, 1), cell)
    movement.enter(world, monster, cell, direction)
    effects.apply_all(world, world.spec(monster).trail, monster, [start])
    return True


def _squared_distance(one: Cell, other: Cell) -> int:
    return (one.x - other.x) ** 2 + (one.y - other.y) ** 2
