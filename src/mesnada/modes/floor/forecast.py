"""What a turn will do, found by playing it on a copy of what the player knows."""

from collections.abc import Sequence
from typing import NamedTuple

from mesnada.core.dice import Dice, Rolls
from mesnada.engine.commands import Command, Wait
from mesnada.engine.events import Event, Hit, Hurt, Missed
from mesnada.modes.floor import blows, turn
from mesnada.modes.floor.actors import Risk
from mesnada.modes.floor.events import Swallowed
from mesnada.modes.floor.state import World


class Forecast(NamedTuple):
    events: list[Event]
    """Everything that is certain, in order."""
    risks: list[Risk]
    rolled: bool
    """Whether the hero's attack can miss, in which case this is only one of the two ways."""
    after: World
    blow_damage: int
    """What announced blows will do to the heroes, with any push into a wall or a chasm."""

    @property
    def damage(self) -> int:
        """All the damage that the heroes are certain to take."""
        return sum(map(damage_to_heroes, self.events))


def damage_to_heroes(event: Event) -> int:
    if isinstance(event, Hit):
        return event.damage if event.target.side == "player" else 0
    if isinstance(event, Hurt | Swallowed):
        return event.damage if event.unit.side == "player" else 0
    return 0


class _FixedDice(Dice):
    """Every attack hits, or every attack misses. It notes whether it was asked."""

    asked = False

    def roll_hit(self, percent: int) -> bool:
        self.asked = True
        return self.rolls == "hit"


def forecast(known: World, commands: Sequence[Command], rolls: Rolls = "hit") -> Forecast:
    """Play some accepted commands, and wait if none of them ends the turn.

    `rolls` is how the hero's attacks turn out.
    """
    dice = _FixedDice(0, rolls)
    world = known.copy(dice)
    for command in commands:
        if world.hero.alive:
            turn.act(world, command)
    if world.hero.alive and all(map(turn.is_free, commands)):
        turn.act(world, Wait())
    rolled, dice.rolls = dice.asked, "miss"
    acted = len(world.events)
    blows.land_all(world)
    landed = len(world.events)
    turn.after_blows(world)
    certain = [event for event in world.events[landed:] if not isinstance(event, Missed)]
    blow_damage = sum(map(damage_to_heroes, world.events[acted:landed]))
    return Forecast(world.events[:landed] + certain, list(world.risks), rolled, world, blow_damage)
