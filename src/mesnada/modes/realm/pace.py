"""Decides when a random event fires, and which one."""

from collections.abc import Iterable

from mesnada.catalog.content import Spec
from mesnada.catalog.fields import Amount, Percent, Positive
from mesnada.core.dice import Dice, W, weighted_choice
from mesnada.core.message import Message, message

TICKS_A_TURN = 10
STREAM = "events"


def ticks_to_turns(ticks: int) -> int:
    """Convert ticks to turns, rounding up so that any duration lasts at least a turn."""
    return -(-ticks // TICKS_A_TURN)


class Pace(Spec, frozen=True, kw_only=True):
    """How often events come. Its times are in ticks."""

    grace: Amount
    interval: Positive
    chance: Percent
    cooldown: Amount

    def has_check(self, turn: int, last: int | None) -> bool:
        """Whether an event may fire on this turn, given the turn on which the last one began."""
        since_grace = turn - ticks_to_turns(self.grace)
        rested = last is None or turn - last >= ticks_to_turns(self.cooldown)
        return rested and since_grace >= 0 and since_grace % ticks_to_turns(self.interval) == 0

    def draw(self, dice: Dice, turn: int, last: int | None, candidates: Iterable[W]) -> W | None:
        """The event that fires on a turn, if any. The candidates are read only when one does."""
        if self.has_check(turn, last) and dice.chance(self.chance, STREAM):
            return weighted_choice(dice.stream(STREAM), candidates)
        return None

    def describe(self) -> list[Message]:
        keys = ("grace", "interval", "cooldown")
        turns = {key: ticks_to_turns(getattr(self, key)) for key in keys}
        return [message("rule.pace", chance=self.chance, **turns)]
