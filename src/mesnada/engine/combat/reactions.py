"""The queue of triggers that have gone off and wait for the action in play to finish."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from mesnada.core.dice import Dice
from mesnada.engine.combat.creatures import Hook
from mesnada.engine.combat.effects.triggers import Moment
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.ranks import at_rank

DEEPEST = 4
"""How long a chain of reactions may be. Two fighters who counter each other must stop."""

Hooks = Mapping[str, list[Hook]]


class Reaction(NamedTuple):
    hook: Hook
    owner: Fighter
    other: Fighter | None
    amount: int
    depth: int


class Reactions:
    """First in, first out. It is empty between commands, so it is never saved."""

    def __init__(self, dice: Dice, find_hooks: Callable[[Fighter], Hooks]) -> None:
        self._dice = dice
        self._find_hooks = find_hooks
        self._hooks: dict[Fighter, Hooks] = {}
        self._waiting: deque[Reaction] = deque()
        self._depth = 0

    def hooks(self, owner: Fighter) -> Hooks:
        """A fighter's triggers by moment, cached until `forget`."""
        if owner not in self._hooks:
            self._hooks[owner] = self._find_hooks(owner)
        return self._hooks[owner]

    def forget(self, owner: Fighter) -> None:
        self._hooks.pop(owner, None)

    def due(self, owner: Fighter, moment: Moment) -> list[Hook]:
        """Count a moment for each of the owner's triggers, and return those that go off."""
        hooks = self.hooks(owner).get(moment)
        if not hooks or self._depth >= DEEPEST:
            return []
        return [hook for hook in hooks if self._goes_off(owner, hook)]

    def add(
        self, hooks: Iterable[Hook], owner: Fighter, other: Fighter | None = None, amount: int = 0
    ) -> None:
        for hook in hooks:
            self._waiting.append(Reaction(hook, owner, other, amount, self._depth + 1))

    def fire(
        self, owner: Fighter, moment: Moment, other: Fighter | None = None, amount: int = 0
    ) -> None:
        self.add(self.due(owner, moment), owner, other, amount)

    def drain(self) -> Iterator[Reaction]:
        """Each reaction, those that it sets off while the caller runs it included."""
        while self._waiting:
            reaction = self._waiting.popleft()
            self._depth = reaction.depth
            yield reaction
        self._depth = 0

    @staticmethod
    def spend(owner: Fighter, hook: Hook) -> None:
        if hook.trigger.once:
            owner.spent += (hook.key,)
        if (rounds := at_rank(hook.trigger.cooldown, owner.level)) > 0:
            owner.cooldowns[hook.key] = rounds

    def _goes_off(self, owner: Fighter, hook: Hook) -> bool:
        trigger, key = hook.trigger, hook.key
        if key in owner.cooldowns or key in owner.spent:
            return False
        if trigger.every > 1:
            owner.counters[key] = (owner.counters.get(key, 0) + 1) % trigger.every
            if owner.counters[key]:
                return False
        return trigger.chance == 100 or self._dice.chance(trigger.chance)
