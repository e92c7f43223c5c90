"""Where the bots go when they are not fighting, and what they drink."""

from collections.abc import Iterator
from typing import NamedTuple

from mesnada.core.errors import refusal_of
from mesnada.core.grid import SIDES, Cell, Region
from mesnada.core.message import message
from mesnada.engine.commands import Command, Wait
from mesnada.engine.game import Hint
from mesnada.modes.floor import attacks, supplies, switching, travel
from mesnada.modes.floor.commands import Leave, Step, Use, UseSkill
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.specs.effects import Heal, Revive

_TIME_TO_LEAVE = 45
"""The turns before dusk at which a bot heads for the exit."""
_WEAK = 0.35
_GUARDS_WITHIN = 4


class Errand(NamedTuple):
    goals: Region
    reason: str


def errands(floor: Floor, *, hurry: bool) -> Iterator[Errand]:
    """The places worth going to, the most pressing first."""
    known = floor.known
    grid, terrain, hero = known.grid, known.terrain, known.hero
    heroes = [each for each in (hero, known.partner) if each]
    weak = sum(each.hp for each in heroes) < _WEAK * sum(each.stats.max_hp for each in heroes)
    way_out = Errand(0 if floor.boss else terrain.where("exit"), "exit")
    springs = [
        c
        for c in grid.cells(terrain.where("heals"))
        if hero.hp + terrain[c].heals * 0.8 <= hero.stats.max_hp
    ]
    if floor.turns_to_dusk > _TIME_TO_LEAVE and not hurry:
        yield Errand(grid.region(springs), "spring")
    if hurry or weak or floor.turns_to_dusk <= _TIME_TO_LEAVE:
        yield way_out
    else:
        yield Errand(travel.wanted_finds(known), "find")
    yield Errand(travel.frontier(known, floor.memory), "explore")
    if not (hurry or weak or floor.turns_to_dusk <= _TIME_TO_LEAVE):
        prizes = grid.region(cell for cell, find in known.finds.items() if find.prize)
        guards = grid.around(prizes, _GUARDS_WITHIN) & floor.memory.rooted
        yield Errand(known.role.attack.reach(grid, guards, terrain.where("blocks")), "prize")
    yield way_out
    yield Errand(
        known.role.attack.reach(
            grid, known.board.enemy_cells | floor.memory.rooted, terrain.where("blocks")
        ),
        "fight",
    )
    if floor.boss:  # With a map of the lair, there is nothing to explore that would lead to it.
        middle = grid.bit(Cell(grid.width // 2, grid.height // 2))
        yield Errand(grid.around(middle, 2), "fight")


def next_errand(floor: Floor, *, hurry: bool, switches: bool) -> tuple[Errand, Command]:
    """The first errand that has a way to it, and the command that begins that way."""
    known = floor.known
    here = known.grid.bit(known.hero.at)
    for errand in errands(floor, hurry=hurry):
        if errand.reason == "exit" and errand.goals & here:
            return errand, Leave()
        command = travel.next_command(known, floor.memory, errand.goals)
        if isinstance(command, Step) or (command and switches):
            return errand, command
    return Errand(0, "stuck"), _force_a_way(floor, hurry=hurry)


def _force_a_way(floor: Floor, *, hurry: bool) -> Command:
    """With no safe way, take one past whatever is rooted, and break the barrels that block it."""
    known, grid = floor.known, floor.known.grid
    here = grid.bit(known.hero.at)
    ground = known.passable(known.hero) | known.terrain.where("bursts")
    if known.fire or known.fuses:
        safe = grid.beside(here) & known.passable(known.hero) & ~known.hazards(known.hero)
        ways = [way for way in SIDES if grid.shift(here, way) & safe]
        return Step(ways[0]) if ways and here & known.hazards(known.hero) else Wait()
    for errand in errands(floor, hurry=hurry):
        steps = travel.first_steps(grid, here, errand.goals, ground)
        for way in (way for way in SIDES if grid.shift(here, way) & steps):
            if not refusal_of(floor.check, Step(way)):
                return Step(way)
            cell = known.hero.at.step(way)
            return next(s for s in attacks.all_strikes(known) if cell in attacks.cells_of(known, s))
    return next(iter(switching.all_switches(known)), Wait())


def remedy(floor: Floor) -> Hint | None:
    """Raise a fallen partner, or heal when none of it would be wasted."""
    known = floor.known
    commands: list[Use | UseSkill] = [*map(Use, known.bag)]
    if not travel.threats(known):
        commands += map(UseSkill, known.hero.skills)
    for command in commands:
        for effect in supplies.action_of(known, command).effects:
            heals = (
                isinstance(effect, Heal)
                and known.hero.hp + effect.amount <= known.hero.stats.max_hp
            )
            if (heals or isinstance(effect, Revive)) and not refusal_of(floor.check, command):
                return Hint(command, message("hint.floor.heal" if heals else "hint.floor.revive"))
    return None
