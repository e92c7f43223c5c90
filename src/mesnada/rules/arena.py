"""Where fighters meet: blows, effects, reactions, falls and levels, for any mode.

A mode says who is there and what becomes of the dead. It calls `settle` after each action.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.message import Noun
from mesnada.rules import damage
from mesnada.rules.effects.base import RANKS, Effect, Use
from mesnada.rules.effects.blows import Fuse, Strike
from mesnada.rules.events import Event, Healed, Missed
from mesnada.rules.fight_events import Absorbed, Afflicted, Downed, HealedBy, Levelled, Rose
from mesnada.rules.fighters import Fighter, Hook
from mesnada.rules.natures import Nature, outfit_of
from mesnada.rules.reactions import Reaction, Reactions
from mesnada.rules.stats import Modifier, Stats, modified
from mesnada.rules.statuses import STATUSES
from mesnada.rules.units import Side, Unit


class Arena(ABC):
    def __init__(self, catalog: Catalog, dice: Dice, levels: Sequence[int]) -> None:
        """`levels` is the further experience that each level after the first takes."""
        self.catalog = catalog
        self.dice = dice
        self.reactions = Reactions(dice)
        self.fuses: list[Fuse] = []
        self._levels = levels[: RANKS - 1]
        self._falling: dict[Fighter, Fighter | None] = {}
        """Those whose health has run out in this action, and who is to blame."""

    @abstractmethod
    def fighters(self) -> list[Fighter]:
        """Everyone and everything that can be hurt, those who are down included."""

    @abstractmethod
    def nature(self, fighter: Fighter) -> Nature: ...

    @abstractmethod
    def remove(self, fighter: Fighter, killer: Fighter | None) -> list[Event]:
        """Take the dead away."""

    def team(self, side: Side) -> Sequence[Fighter]:
        """Those whom the side's skills count as allies."""
        return [fighter for fighter in self.fighters() if fighter.side == side]

    def grace(self, fighter: Fighter) -> int:
        """The rounds that a fighter stays down before dying."""
        return 0

    def dress(self, fighter: Fighter) -> None:
        fighter.wear(outfit_of(self.catalog, fighter, self.nature(fighter)))

    def enter(self, fighter: Fighter) -> list[Event]:
        """Ready a newcomer for its first round."""
        self.dress(fighter)
        fighter.energy = fighter.stats.speed
        self.reactions.fire(fighter, "start")
        return self.settle()

    def apply(
        self, effects: Iterable[Effect], target: Fighter, use: Use, blame: Fighter | None
    ) -> list[Event]:
        """`blame` is who gets the credit if the effects kill."""
        events: list[Event] = []
        for effect in effects:
            shield = target.shield
            events += (
                HealedBy(event.unit, event.amount, event.left, use.cause)
                if type(event) is Healed
                else event
                for event in effect.apply(self, use)
            )
            if not isinstance(effect, Strike):  # A blow accounts for itself.
                events += self.account(target, shield, blame)
        return events

    def attack(
        self,
        attacker: Fighter,
        target: Fighter,
        strike: Strike | None = None,
        cause: Noun | None = None,
    ) -> list[Event]:
        """One blow: a plain one, or else the strike of some skill or trigger."""
        reactions, armed = self.reactions, strike is None or strike.weapon
        offence = reactions.due(attacker, "attack") if armed else []
        defence = reactions.due(target, "attacked")
        might = _boosted(attacker, offence, strike.modifiers(attacker.level) if strike else [])
        guard = _boosted(target, defence, [])
        if not ((strike and strike.sure) or self.dice.lands(damage.hit_chance(might, guard))):
            reactions.add(offence, attacker)
            reactions.add(defence, target)
            return [Missed(attacker.who, target.who)]
        shield = target.shield
        hit = damage.land(attacker, might, target, guard, self.dice)
        events = [hit, *self.account(target, shield, attacker)]
        if strike and cause:
            use = Use(cause, target, attacker, attacker.level, hit.damage)
            events += self.apply(strike.effects, target, use, attacker)
        reactions.add(offence, attacker, target, hit.damage)
        if armed:
            reactions.fire(attacker, "hit", target, hit.damage)
        reactions.add(defence, target, attacker, hit.damage)
        reactions.fire(target, "struck", attacker, hit.damage)
        return events

    def account(self, target: Fighter, shield: int, blame: Fighter | None) -> list[Event]:
        """Note what some harm did to a fighter whose shield was as given."""
        if not (target.hp or target.down):
            self._falling.setdefault(target, blame)
        if target.shield < shield:
            return [Absorbed(target.who, shield - target.shield, target.shield)]
        return []

    def inflict(
        self, target: Fighter, status: str, severity: int, cause: Noun, source: Unit | None = None
    ) -> list[Event]:
        spec = self.catalog[STATUSES][status]
        barred = any(other in target.statuses for other in spec.barred_by)
        if barred or severity < 1 or not target.alive or status in self.nature(target).spec.immune:
            return []
        by = source.kind if source and source.side != target.side else None
        suffered = spec.stacked(target.statuses.get(status), severity, by)
        if (worse := spec.becomes) and suffered.severity >= worse.at:
            target.statuses.pop(status, None)
            events = self.inflict(target, worse.status, worse.severity, cause, source)
        else:
            target.statuses[status] = suffered
            events = [Afflicted(target.who, status, suffered.severity, cause)]
        self.dress(target)
        return events

    def raise_up(self, fighter: Fighter, cause: Noun, percent: int) -> list[Event]:
        fighter.hp = max(1, damage.percent_of(fighter.stats.max_hp, percent))
        fighter.down, fighter.rising = 0, None
        return [Rose(fighter.who, cause, fighter.hp)]

    def next_level(self, fighter: Fighter) -> int | None:
        """The experience that the next level takes; `None` at the top."""
        return self._levels[fighter.level - 1] if fighter.level <= len(self._levels) else None

    def train(self, fighter: Fighter, experience: int) -> list[Event]:
        fighter.xp += experience * fighter.stats.experience // 100
        events: list[Event] = []
        while (needed := self.next_level(fighter)) is not None and fighter.xp >= needed:
            fighter.xp -= needed
            fighter.level += 1
            before = fighter.stats.max_hp
            fighter.base = self.nature(fighter).spec.gain.added_to(fighter.base)
            self.dress(fighter)
            fighter.hp += max(0, fighter.stats.max_hp - before) * fighter.alive
            events.append(Levelled(fighter.who, fighter.level))
        if needed is None:
            fighter.xp = 0
        return events

    def settle(self) -> list[Event]:
        """Run the reactions to the last action. Only then do the fallen go down or leave."""
        events = self._react()
        while self._falling:
            fighter, killer = next(iter(self._falling.items()))
            events += self._fall(fighter, killer)
            del self._falling[fighter]
            events += self._react()
        return events

    def _react(self) -> list[Event]:
        return [event for reaction in self.reactions.drain() for event in self._run(reaction)]

    def _run(self, reaction: Reaction) -> list[Event]:
        hook, owner, other, amount, _ = reaction
        trigger, events = hook.trigger, []
        if target := owner if trigger.target == "self" else other:
            use = Use(hook.cause, target, owner, owner.level, amount, hook.severity)
            events = self.apply(trigger.effects, target, use, self._behind(hook, owner))
        if events or trigger.modifiers:  # What changed nothing is kept for another time.
            self.reactions.spend(owner, hook)
        return events

    def _behind(self, hook: Hook, owner: Fighter) -> Fighter | None:
        """A status is the doing of whoever inflicted it."""
        if hook.cause.section != STATUSES.name:
            return owner
        suffered = owner.statuses.get(hook.cause.id)
        foes = self.team("enemy" if owner.side == "player" else "player")
        return next((foe for foe in foes if suffered and foe.kind == suffered.by), None)

    def _fall(self, fighter: Fighter, killer: Fighter | None) -> list[Event]:
        if fighter.alive:
            return []
        fighter.statuses, fighter.mendings, fighter.shield = {}, (), 0
        self.dress(fighter)
        self.reactions.fire(fighter, "death", killer)
        events = self._react()
        if fighter.hp:
            return events
        if grace := self.grace(fighter):
            fighter.down = fighter.down or grace + 1  # The round in play is not one of them.
        if fighter.down:
            return [*events, Downed(fighter.who, fighter.down - 1)]
        if killer and killer.side != fighter.side:
            killer.kills += 1
            self.dress(killer)
            self.reactions.fire(killer, "kill")
        return events + self.remove(fighter, killer)


def _boosted(fighter: Fighter, hooks: list[Hook], modifiers: list[Modifier]) -> Stats:
    for hook in hooks:
        modifiers += (bonus.at(fighter.level, hook.severity) for bonus in hook.trigger.modifiers)
    return modified(fighter.stats, modifiers) if modifiers else fighter.stats
