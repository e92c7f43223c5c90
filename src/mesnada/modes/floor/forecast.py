"""What a turn will do, found by playing it on a copy of what the player knows."""

from collections.abc import Sequence
from typing import NamedTuple

from mesnada.core.dice import Dice, Rolls
from mesnada.engine.commands import Command, Wait
from mesnada.engine.events import Event, Hit, Hurt, Missed
from mesnada.engine.units import UnitRef
from mesnada.modes.floor import blows, turn
from mesnada.modes.floor.events import BlowHit, Swallowed
from mesnada.modes.floor.specs.foes import Quick
from mesnada.modes.floor.state import World


class Risk(NamedTuple):
    """A quick attack that will be made on the hero."""

    attacker: UnitRef
    chance: int
    damage: int


class Forecast(NamedTuple):
    events: list[Event]
    """Everything that is certain, in order."""
    risks: list[Risk]
    rolled: bool
    """Whether the hero's attack can miss, in which case this is only one of the two ways."""
    after: World

    @property
    def blow_damage(self) -> int:
        """What announced blows will do to the heroes."""
        hits = (event for event in self.events if isinstance(event, BlowHit))
        return sum(hit.damage for hit in hits if hit.target.side == "player")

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
    blows.land_all(world)
    landed = len(world.events)
    turn.after_blows(world)
    events, risks = world.events[:landed], []
    for event in world.events[landed:]:
        if isinstance(event, Missed):
            risks.append(_risk(world, event.attacker))
        else:
            events.append(event)
    return Forecast(events, risks, rolled, world)


def _risk(world: World, attacker: UnitRef) -> Risk:
    monster = world.board.unit_at(attacker.at)
    attacks = world.foes[attacker.kind].attacks_in(monster.phase if monster else 0)
    damage = max((each.damage for each in attacks if isinstance(each, Quick)), default=0)
    return Risk(attacker, world.rules.quick_accuracy, damage)
