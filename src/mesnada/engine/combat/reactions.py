"""The queue of triggers that have fired, and that run when the current action is over."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from mesnada.core.dice import Dice
from mesnada.engine.combat.creatures import Hook
from mesnada.engine.combat.effects.triggers import Moment
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.ranks import at_rank

MAX_CHAIN_DEPTH = 4
"""The longest chain of reactions, so that two fighters who counter each other stop."""

Hooks = Mapping[str, list[Hook]]


class Reaction(NamedTuple):
    hook: Hook
    owner: Fighter
    other: Fighter | None
    amount: int
    depth: int


class Reactions:
    """A first-in, first-out queue. It is empty between commands, so it is never saved."""

    def __init__(self, dice: Dice, find_hooks: Callable[[Fighter], Hooks]) -> None:
        self._dice = dice
        self._find_hooks = find_hooks
        self._hooks: dict[Fighter, Hooks] = {}
        self._queue: deque[Reaction] = deque()
        self._depth = 0

    def hooks(self, owner: Fighter) -> Hooks:
        """A fighter's triggers by moment, cached until its traits change."""
        if owner not in self._hooks:
            self._hooks[owner] = self._find_hooks(owner)
        return self._hooks[owner]

    def forget(self, owner: Fighter) -> None:
        self._hooks.pop(owner, None)

    def roll_triggers(self, owner: Fighter, moment: Moment) -> list[Hook]:
        """The owner's triggers that fire at this moment. It advances counters and rolls dice."""
        hooks = self.hooks(owner).get(moment)
        if not hooks or self._depth >= MAX_CHAIN_DEPTH:
            return []
        return [hook for hook in hooks if self._fires(owner, hook)]

    def add(
        self, hooks: Iterable[Hook], owner: Fighter, other: Fighter | None = None, amount: int = 0
    ) -> None:
        for hook in hooks:
            self._queue.append(Reaction(hook, owner, other, amount, self._depth + 1))

    def fire(
        self, owner: Fighter, moment: Moment, other: Fighter | None = None, amount: int = 0
    ) -> None:
        self.add(self.roll_triggers(owner, moment), owner, other, amount)

    def drain(self) -> Iterator[Reaction]:
        """Yield and remove each reaction, including those added along the way."""
        while self._queue:
            reaction = self._queue.popleft()
            self._depth = reaction.depth
            yield reaction
        self._depth = 0

    @staticmethod
    def spend(owner: Fighter, hook: Hook) -> None:
        if hook.trigger.once:
            owner.spent += (hook.key,)
        if (rounds := at_rank(hook.trigger.cooldown, owner.level)) > 0:
            owner.cooldowns[hook.key] = rounds

    def _fires(self, owner: Fighter, hook: Hook) -> bool:
        trigger, key = hook.trigger, hook.key
        if key in owner.cooldowns or key in owner.spent or trigger.unless in owner.statuses:
            return False
        if trigger.every > 1:
            owner.counters[key] = (owner.counters.get(key, 0) + 1) % trigger.every
            if owner.counters[key]:
                return False
        return trigger.chance == 100 or self._dice.chance(trigger.chance)
