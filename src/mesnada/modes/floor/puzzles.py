"""Puzzles, which are small drawn floors with one idea, and the search that solves them."""

from collections.abc import Callable, Hashable, Iterator, Sequence

import msgspec
from msgspec.structs import replace

from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.catalog.fields import Amount, Positive
from mesnada.core.dice import Dice
from mesnada.core.errors import refusal_of
from mesnada.core.grid import SIDES
from mesnada.core.message import message
from mesnada.engine.commands import Command, Wait
from mesnada.engine.events import Event
from mesnada.engine.game import Hint
from mesnada.modes.floor import attacks, supplies, switching, turn
from mesnada.modes.floor.commands import Step, Use, UseSkill
from mesnada.modes.floor.forecast import damage_to_heroes
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.setup import FloorSetup, HeroSetup, UnitSetup
from mesnada.modes.floor.start import start
from mesnada.modes.floor.state import World

Restriction = Callable[[Command, Sequence[Event]], bool]
"""Says whether a command, with the events that it led to, is ruled out."""

_MOST_TRIES = 20_000
"""A pack or a scenario may set a puzzle that is far too large to search."""


class PuzzleSpec(Spec, frozen=True, kw_only=True):
    """It is solved by killing every monster within some turns, without a wound."""

    board: str
    units: tuple[UnitSetup, ...]
    turns: Positive
    reserve: HeroSetup | None = None
    items: tuple[str, ...] = ()
    lock: Amount = 0

    @property
    def setup(self) -> FloorSetup:
        """Every attack hits, so that a puzzle has no luck in it."""
        return FloorSetup(
            mode="floor",
            dice="hit",
            board=self.board,
            units=self.units,
            reserve=self.reserve,
            items=self.items,
            lock=self.lock,
            puzzle_turns=self.turns,
        )

    def check(self, catalog: Catalog) -> None:
        start(catalog, 0, self.setup)


PUZZLES = Kind("puzzles", PuzzleSpec)


class SearchTooLong(Exception):
    """Raised when a search gives up, so that nobody takes it for proof of no solution."""


def puzzle_hint(floor: Floor) -> Hint | None:
    """The next command of a solution. `None` if the floor is no puzzle, or too large a one."""
    if floor.place.puzzle_turns is None:
        return None
    try:
        solution = solve(floor.world, floor.place.puzzle_turns)
    except SearchTooLong:
        return None
    if solution is None:
        return Hint(Wait(), message("tutorial.hint.too_late"))
    return Hint(solution[0], message("tutorial.hint.solves"))


def solve(
    world: World, last_turn: int, ruled_out: Restriction | None = None
) -> list[Command] | None:
    """The fewest commands that kill every monster in time without a wound, or `None`.

    The search is breadth-first, and plays the real rules on copies of the world.
    """
    lines: list[tuple[World, list[Command]]] = [(world, [])]
    reached: set[Hashable] = set()
    tries = 0
    while lines:
        longer = []
        for before, commands in lines:
            for command in _commands(before):
                tries += 1
                if tries > _MOST_TRIES:
                    raise SearchTooLong
                after = _after(before, command)
                if any(map(damage_to_heroes, after.events)):
                    continue
                if ruled_out and ruled_out(command, after.events):
                    continue
                if not after.monsters:
                    return [*commands, command]
                if after.turn <= last_turn and (position := _position(after)) not in reached:
                    reached.add(position)
                    longer.append((after, [*commands, command]))
        lines = longer
    return None


def _commands(world: World) -> Iterator[Command]:
    """Every command that the rules accept. Of equal solutions, the search finds the earlier."""
    aimed = attacks.strikes_on_monsters(world)
    yield from aimed
    yield Wait()
    yield from (Step(way) for way in SIDES if turn.can_step(world, way))
    yield from switching.all_switches(world)
    yield from (strike for strike in attacks.all_strikes(world) if strike not in aimed)
    yield from (use for use in _uses(world) if not refusal_of(turn.check, world, use))


def _uses(world: World) -> Iterator[Use | UseSkill]:
    """Each item and skill, at each cell that it can be aimed at."""
    uses: list[Use | UseSkill] = [*map(Use, dict.fromkeys(world.bag))]
    uses += map(UseSkill, world.hero.skills)
    for use in uses:
        action = supplies.action_of(world, use)
        if action.range:
            for cell in world.grid.cells(supplies.aims(world, action)):
                yield replace(use, cell=cell)
        else:
            yield use


def _after(world: World, command: Command) -> World:
    after = world.copy(Dice(0, "hit"))
    turn.act(after, command)
    if after.hero.alive and not turn.is_free(command):
        turn.finish(after)
    return after


def _position(world: World) -> Hashable:
    """All that the rest of a puzzle depends on, so that no position is searched twice."""
    units = msgspec.msgpack.encode([world.hero, world.partner, *world.monsters])
    ground = tuple(world.terrain.rows), world.fire, world.smoke, world.fuses, world.webs
    things = world.bag, world.item_used, tuple(world.finds.items())
    return world.turn, world.lock, world.guarding, units, ground, things
