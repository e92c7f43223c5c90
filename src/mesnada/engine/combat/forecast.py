"""Foreseeing a fight by playing it on copies of the fighters, under the real rules.

A formula would miss healing, shields, statuses and whatever a pack adds. In a rehearsal every
attack that can hit does, and nothing else that takes luck happens.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mesnada.core.dice import Dice
from mesnada.core.message import Noun
from mesnada.engine.board import Board
from mesnada.engine.combat import upkeep
from mesnada.engine.combat.arena import Arena
from mesnada.engine.combat.creatures import Creature
from mesnada.engine.combat.effects.base import PLAIN_ATTACK, AttackOptions, Effect, EffectContext
from mesnada.engine.combat.fighters import ACTION_ENERGY, Fighter
from mesnada.engine.events import Event, Hit
from mesnada.engine.units import Side

MOST_ROUNDS = 60
"""A duel that lasts longer is given up, since the target may heal as fast as it is hurt."""


class Blow(NamedTuple):
    """An attack's chance, and what it does if it hits."""

    chance: int
    damage: int
    shielded: bool
    """Whether a shield takes all of it."""
    fatal: bool


class Duel(NamedTuple):
    """How a fight of one against one would go."""

    first: Blow
    hits: int | None
    """The hits that kill the target, or `None` if it outlasts `MOST_ROUNDS`."""
    attacker_falls: bool
    """Whether the attacker would fall before landing them all."""


class Skill(NamedTuple):
    """A skill that takes the place of a plain attack."""

    noun: Noun
    effects: Sequence[Effect]


class _LoadedDice(Dice):
    """Dice that hit whenever they can, and note each attack's chance."""

    def __init__(self) -> None:
        super().__init__(seed=0, rolls="hit")
        self.chances: list[int] = []

    def roll_hit(self, percent: int) -> bool:
        self.chances.append(percent)
        return percent > 0


class Rehearsal(Arena):
    """An arena with copies of a few fighters, which changes nothing in the real one.

    The fighters of the `spared` side are never left without health, so that the fight can go on.
    """

    def __init__(self, real: Arena, fighters: Iterable[Fighter], spared: Side) -> None:
        self._loaded_dice = _LoadedDice()
        super().__init__(real.catalog, Board(real.board.terrain), self._loaded_dice, real._levels)
        self._real = real
        self._spared = spared
        self.fallen: set[Fighter] = set()
        """The spared fighters who would have fallen."""
        for fighter in dict.fromkeys(fighters):
            self.board.add(self.board.copy_of(fighter))

    def creature(self, fighter: Fighter) -> Creature:
        return self._real.creature(fighter)

    def record_damage(
        self, target: Fighter, shield_before: int, killer: Fighter | None
    ) -> list[Event]:
        if target.side == self._spared and not target.hp:
            self.fallen.add(target)
            target.hp = 1
        return super().record_damage(target, shield_before, killer)

    def blow(
        self,
        attacker: Fighter,
        target: Fighter,
        skill: Skill | None = None,
        options: AttackOptions = PLAIN_ATTACK,
    ) -> Blow:
        """Play one attack between the copies of two real fighters."""
        attacker, target = self.board.copy_of(attacker), self.board.copy_of(target)
        chances, shield = self._loaded_dice.chances, target.shield
        chances.clear()
        if skill:
            context = EffectContext(skill.noun, target, attacker, attacker.level)
            events = self.apply(skill.effects, context, attacker)
        else:
            events = self.attack(attacker, target, options)
        chance = chances[0] if chances else 100
        self.resolve()
        damage = sum(event.damage for event in events if isinstance(event, Hit))
        return Blow(chance, damage, 0 < damage <= shield, target in self.fallen or not target.alive)


def duel(arena: Arena, attacker: Fighter, target: Fighter, opening: Skill | None = None) -> Duel:
    """Attack a target every round until it dies, while it closes in and strikes back."""
    stage = Rehearsal(arena, (attacker, target), spared=attacker.side)
    mine, theirs = stage.board.copy_of(attacker), stage.board.copy_of(target)
    in_range = opening or attacker.at.span(target.at) <= attacker.stats.reach
    steps = _steps_to_reach(target, attacker) if in_range else 0
    first = stage.blow(attacker, target, opening)
    mine.energy = max(0, mine.energy - ACTION_ENERGY)
    hits = 1 if first.damage else 0
    for _ in range(MOST_ROUNDS):
        while mine.can_act and theirs.alive:
            mine.energy -= ACTION_ENERGY
            if stage.blow(attacker, target).damage:
                hits += 1
        while theirs.can_act:
            theirs.energy -= ACTION_ENERGY
            if steps:
                steps -= 1
            else:
                stage.blow(target, attacker)
        if not (theirs.alive or theirs.down):
            return Duel(first, hits, mine in stage.fallen)
        upkeep.end_round(stage)
    return Duel(first, None, mine in stage.fallen)


def _steps_to_reach(walker: Fighter, goal: Fighter) -> int:
    """The steps, over open ground, that bring the goal within the walker's reach."""
    gaps = (abs(walker.at.x - goal.at.x), abs(walker.at.y - goal.at.y))
    return sum(max(0, gap - walker.stats.reach) for gap in gaps)
