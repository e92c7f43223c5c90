"""Combat between fighters: attacks, effects, reactions, deaths and levels.

A mode subclasses `Arena` to say what each fighter is, and calls `resolve` after each action.
"""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Self

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.message import Noun
from mesnada.engine.board import Board
from mesnada.engine.combat import damage
from mesnada.engine.combat.base import Combat
from mesnada.engine.combat.creatures import Creature, Hook, derive_traits, hooks_of
from mesnada.engine.combat.effects.attacks import PendingAttack, Strike
from mesnada.engine.combat.effects.base import PLAIN_ATTACK, AttackOptions, Effect, EffectContext
from mesnada.engine.combat.events import (
    Absorbed,
    Downed,
    FighterRevived,
    HealedBy,
    LevelledUp,
    StatusInflicted,
)
from mesnada.engine.combat.fighters import Fighter, combine
from mesnada.engine.combat.ranks import RANKS
from mesnada.engine.combat.reactions import Reaction, Reactions
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.events import Event, Fell, Healed, Missed
from mesnada.engine.stats import Modifier, Stats
from mesnada.engine.units import Side, opposite


class Arena(Combat[Fighter]):
    """Combat in which triggers queue up, and deaths wait until the whole action is over."""

    def __init__(
        self, catalog: Catalog, board: Board[Fighter], dice: Dice, levels: Sequence[int] = ()
    ) -> None:
        """`levels` is the experience needed to reach each level from the one before."""
        super().__init__(board, dice)
        self.catalog = catalog
        self.reactions = Reactions(dice, self._hooks_of)
        self.pending_attacks: list[PendingAttack] = []
        self._levels = levels[: RANKS - 1]
        self._dying: dict[Fighter, Fighter | None] = {}
        """Each fighter whose health ran out in this action, and its killer."""

    def copy(self, dice: Dice) -> Self:
        arena = super().copy(dice)
        arena.reactions = Reactions(dice, arena._hooks_of)
        arena.pending_attacks, arena._dying = list(self.pending_attacks), {}
        return arena

    @abstractmethod
    def creature(self, fighter: Fighter) -> Creature:
        """The content entry that the fighter was made from."""

    def fighters(self) -> list[Fighter]:
        """Everything that can be hurt, downed fighters included."""
        return self.board.units

    def team(self, side: Side) -> Sequence[Fighter]:
        """The fighters that the side's skills count as allies."""
        return list(self.board.sides[side])

    def rounds_down(self, fighter: Fighter) -> int:
        """How many rounds a fighter with no health lies downed before it dies."""
        return 0

    def kill(self, fighter: Fighter, killer: Fighter | None) -> list[Event]:
        """Take a dead fighter off the board. A mode extends this to drop loot and the like."""
        self.board.remove(fighter)
        self.reactions.forget(fighter)
        return [Fell(fighter.ref)]

    def recompute_stats(self, fighter: Fighter) -> None:
        """Call this after any change to a fighter's gear, skills, statuses or level."""
        fighter.set_traits(derive_traits(self.catalog, fighter, self.creature(fighter)))
        self.reactions.forget(fighter)

    def enter(self, fighter: Fighter) -> list[Event]:
        """Give a new fighter its starting energy, and run its `start` triggers."""
        self.recompute_stats(fighter)
        fighter.energy = fighter.stats.speed
        self.reactions.fire(fighter, "start")
        return self.resolve()

    def apply(
        self, effects: Iterable[Effect], context: EffectContext, killer: Fighter | None
    ) -> list[Event]:
        """Apply effects to the context's target. `killer` gets the credit if they kill it."""
        events: list[Event] = []
        for effect in effects:
            shield = context.target.shield
            events += (
                HealedBy(event.unit, event.amount, event.left, context.cause)
                if type(event) is Healed
                else event
                for event in effect.apply(self, context)
            )
            if not isinstance(effect, Strike):  # `attack` has recorded a strike's damage.
                events += self.record_damage(context.target, shield, killer)
        return events

    def attack(
        self, attacker: Fighter, target: Fighter, options: AttackOptions = PLAIN_ATTACK
    ) -> list[Event]:
        reactions = self.reactions
        on_attack = reactions.roll_triggers(attacker, "attack") if options.weapon else []
        on_attacked = reactions.roll_triggers(target, "attacked")
        offence = _attack_stats(attacker, on_attack, list(options.modifiers))
        defence = _attack_stats(target, on_attacked, [])
        if not (options.sure or self.dice.roll_hit(damage.hit_chance(offence, defence))):
            reactions.add(on_attack, attacker)
            reactions.add(on_attacked, target)
            return [Missed(attacker.ref, target.ref)]
        shield = target.shield
        hit = damage.deal_hit(attacker, offence, target, defence, self.dice)
        events = [hit, *self.record_damage(target, shield, attacker)]
        if options.cause:
            context = EffectContext(options.cause, target, attacker, attacker.level, hit.damage)
            events += self.apply(options.on_hit, context, attacker)
        reactions.add(on_attack, attacker, target, hit.damage)
        if options.weapon:
            reactions.fire(attacker, "hit", target, hit.damage)
        reactions.add(on_attacked, target, attacker, hit.damage)
        reactions.fire(target, "struck", attacker, hit.damage)
        return events

    def hurt(self, unit: Fighter, amount: int, cause: Noun) -> list[Event]:
        shield = unit.shield
        hurt = damage.hurt(unit, amount, cause)
        return [hurt, *self.record_damage(unit, shield, None), *self.resolve()]

    def remove_if_dead(self, unit: Fighter) -> list[Event]:
        return self.record_damage(unit, unit.shield, None) + self.resolve()

    def record_damage(
        self, target: Fighter, shield_before: int, killer: Fighter | None
    ) -> list[Event]:
        """Queue the target's death if it has no health, and report any shield that it lost."""
        if not (target.hp or target.down):
            self._dying.setdefault(target, killer)
        if target.shield < shield_before:
            return [Absorbed(target.ref, shield_before - target.shield, target.shield)]
        return []

    def inflict(
        self,
        target: Fighter,
        status: str,
        severity: int,
        cause: Noun,
        source: Fighter | None = None,
    ) -> list[Event]:
        """Give the target a status, or add to it, unless the target is immune."""
        spec = self.catalog[STATUSES][status]
        barred = any(other in target.statuses for other in spec.barred_by)
        immune = status in self.creature(target).spec.immune
        if barred or immune or severity < 1 or not target.alive:
            return []
        by = source.kind if source and source.side != target.side else None
        active = spec.stack(target.statuses.get(status), severity, by)
        if (worse := spec.becomes) and active.severity >= worse.at:
            target.statuses.pop(status, None)
            events = self.inflict(target, worse.status, worse.severity, cause, source)
        else:
            target.statuses[status] = active
            events = [StatusInflicted(target.ref, status, active.severity, cause)]
        self.recompute_stats(target)
        return events

    def revive(self, fighter: Fighter, cause: Noun, percent: int) -> list[Event]:
        fighter.hp = max(1, damage.percent_of(fighter.stats.max_hp, percent))
        fighter.down, fighter.rising = 0, None
        return [FighterRevived(fighter.ref, cause, fighter.hp)]

    def next_level(self, fighter: Fighter) -> int | None:
        """The experience that the next level takes, or `None` at the top level."""
        return self._levels[fighter.level - 1] if fighter.level <= len(self._levels) else None

    def gain_experience(self, fighter: Fighter, experience: int) -> list[Event]:
        fighter.xp += experience * fighter.stats.experience // 100
        events: list[Event] = []
        while (needed := self.next_level(fighter)) is not None and fighter.xp >= needed:
            fighter.xp -= needed
            fighter.level += 1
            before = fighter.stats.max_hp
            fighter.base = self.creature(fighter).spec.gain.added_to(fighter.base)
            self.recompute_stats(fighter)
            if fighter.alive:
                fighter.hp += max(0, fighter.stats.max_hp - before)
            events.append(LevelledUp(fighter.ref, fighter.level))
        if needed is None:
            fighter.xp = 0
        return events

    def resolve(self) -> list[Event]:
        """Run the reactions to the last action, then handle the deaths that it caused."""
        events = self._run_reactions()
        while self._dying:
            fighter, killer = next(iter(self._dying.items()))
            events += self._down_or_kill(fighter, killer)
            del self._dying[fighter]
            events += self._run_reactions()
        return events

    def _hooks_of(self, fighter: Fighter) -> dict[str, list[Hook]]:
        return hooks_of(self.catalog, fighter, self.creature(fighter))

    def _run_reactions(self) -> list[Event]:
        return [event for reaction in self.reactions.drain() for event in self._run(reaction)]

    def _run(self, reaction: Reaction) -> list[Event]:
        hook, owner, other, amount, _ = reaction
        trigger, events = hook.trigger, []
        if target := owner if trigger.target == "self" else other:
            context = EffectContext(hook.cause, target, owner, owner.level, amount, hook.severity)
            events = self.apply(trigger.effects, context, self._killer_for(hook, owner))
        if events or trigger.modifiers:  # A trigger that changed nothing is not used up.
            self.reactions.spend(owner, hook)
        return events

    def _killer_for(self, hook: Hook, owner: Fighter) -> Fighter | None:
        """Who gets credit for a kill: the trigger's owner, or whoever inflicted the status."""
        if hook.cause.section != STATUSES.name:
            return owner
        active = owner.statuses.get(hook.cause.id)
        enemies = self.team(opposite(owner.side))
        return next((enemy for enemy in enemies if active and enemy.kind == active.by), None)

    def _down_or_kill(self, fighter: Fighter, killer: Fighter | None) -> list[Event]:
        """Run a fighter's `death` triggers. Unless they save it, it is then downed or killed."""
        if fighter.alive:
            return []
        self.reactions.fire(fighter, "death", killer)  # First, since a status may bar a trigger.
        fighter.statuses, fighter.regenerations, fighter.shield = {}, (), 0
        self.recompute_stats(fighter)
        events = self._run_reactions()
        if fighter.hp:
            return events
        if rounds := self.rounds_down(fighter):
            fighter.down = fighter.down or rounds + 1  # The current round does not count.
        if fighter.down:
            return [*events, Downed(fighter.ref, fighter.down - 1)]
        if killer and killer.side != fighter.side:
            killer.kills += 1
            self.recompute_stats(killer)
            self.reactions.fire(killer, "kill")
        return events + self.kill(fighter, killer)


def _attack_stats(fighter: Fighter, hooks: list[Hook], modifiers: list[Modifier]) -> Stats:
    """A fighter's stats for one attack, with the modifiers of the triggers that it set off."""
    for hook in hooks:
        modifiers += (bonus.at(fighter.level, hook.severity) for bonus in hook.trigger.modifiers)
    return combine(fighter.stats, modifiers) if modifiers else fighter.stats
