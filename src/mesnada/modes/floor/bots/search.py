"""Looking ahead, by playing the real rules on copies of what the player knows."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from mesnada.core.dice import Dice
from mesnada.core.errors import refusal_of
from mesnada.core.grid import SIDES
from mesnada.engine.commands import Command, Wait
from mesnada.modes.floor import attacks, supplies, switching, turn
from mesnada.modes.floor.bots.scoring import Scorer
from mesnada.modes.floor.commands import Step, Use, UseSkill
from mesnada.modes.floor.forecast import Forecast, forecast
from mesnada.modes.floor.specs.effects import Heal, Revive
from mesnada.modes.floor.state import World

Switching = Literal["when_best", "never", "always"]

_BEAM = (4,)
"""How many lines are followed into each further turn. The modes are balanced for two turns in all,
which is about as far as a person looks."""
_LATER = 0.9
"""What a turn is worth beside the one before it."""
_ITEM_WORTH = 45
_AIMS_TRIED = 2


class Line(NamedTuple):
    """A way of playing the next turns."""

    first: tuple[Command, ...]
    forecast: Forecast
    """Of the first turn."""
    world: World
    """After the last turn."""
    gained: float
    promise: float

    @property
    def score(self) -> float:
        return self.gained + self.promise


def best_line(known: World, scorer: Scorer, policy: Switching) -> Line:
    lines = [
        Line(commands, outcome, outcome.after, gain, scorer.promise(outcome.after))
        for commands, outcome, gain in _turns(known, scorer, policy, with_items=True)
    ]
    weight = 1.0
    for width in _BEAM:
        lines.sort(key=lambda line: -line.score)
        if not any(monster.alert for monster in lines[0].world.monsters):
            break
        weight *= _LATER
        lines = [_extend(line, scorer, policy, weight) for line in lines[:width]]
    return max(lines, key=lambda line: line.score)


def _extend(line: Line, scorer: Scorer, policy: Switching, weight: float) -> Line:
    """The line with its best next turn added."""
    if not line.world.hero.alive:
        return line
    longer = (
        line._replace(
            world=outcome.after,
            gained=line.gained + weight * gain,
            promise=weight * scorer.promise(outcome.after),
        )
        for _, outcome, gain in _turns(line.world, scorer, policy, with_items=False)
    )
    return max(longer, key=lambda each: each.score)


def _turns(
    world: World, scorer: Scorer, policy: Switching, *, with_items: bool
) -> Iterator[tuple[tuple[Command, ...], Forecast, float]]:
    """Each turn worth trying, with what it leads to and what it gains."""
    switches = [] if policy == "never" else switching.all_switches(world)
    openings: list[Command | None] = [] if policy == "always" and switches else [None]
    openings += switches
    if with_items and not world.item_used:
        openings += _uses(world, [Use(item) for item in dict.fromkeys(world.bag)])
    for opening in openings:
        start = world
        if opening:
            start = world.copy(Dice(0, "hit"))
            turn.act(start, opening)
        cost = _ITEM_WORTH if isinstance(opening, Use) else 0
        for action in _actions(start, brief=opening is not None):
            outcome = forecast(start, [action])
            gain = scorer.gain(world, outcome)
            if outcome.rolled:
                chance = start.hero.stats.accuracy / 100
                if start.marked():  # A miss may leave a blow to land.
                    missed = scorer.gain(world, forecast(start, [action], "miss"))
                else:
                    missed = gain - scorer.damage_dealt(start, outcome.after)
                gain = chance * gain + (1 - chance) * missed
            commands = (opening, action) if opening else (action,)
            yield commands, outcome, gain - cost


def _actions(world: World, *, brief: bool) -> list[Command]:
    """With `brief`, a hero who can attack from a safe cell tries nothing else."""
    if not world.hero.alive:
        return [Wait()]
    grid, here = world.grid, world.grid.bit(world.hero.at)
    strikes: list[Command] = [*attacks.strikes_on_monsters(world)[:3]]
    if world.hero.skills:
        strikes += _uses(world, [UseSkill(skill) for skill in world.hero.skills])
    if brief and strikes and not here & world.hazards(world.hero):
        aimed = all(not world.is_full(world.attack_of(m)) for m in world.monsters if m.blow)
        if aimed or world.guarding or not here & world.marked():
            return strikes
    free = world.passable(world.hero) & ~world.board.occupied
    steps = [Step(way) for way in SIDES if grid.shift(here, way) & free]
    return [*strikes, *steps] if strikes else [*steps, Wait()]


def _uses(world: World, commands: list[Use] | list[UseSkill]) -> Iterator[Command]:
    """Aimed at the nearest monsters. Healing is left to the bot, which needs no search for it."""
    for command in commands:
        action = supplies.action_of(world, command)
        if any(isinstance(effect, Heal | Revive) for effect in action.effects):
            continue
        aimed: list[Command] = [command]
        if action.range:
            cells = world.grid.cells(supplies.aims(world, action) & world.board.enemy_cells)
            nearest = sorted(cells, key=world.hero.at.distance)[:_AIMS_TRIED]
            aimed = [replace(command, cell=cell) for cell in nearest]
        yield from (each for each in aimed if not refusal_of(turn.check, world, each))
