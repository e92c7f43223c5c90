"""When a random event fires, and which. What an event does is the business of each mode."""

from collections.abc import Iterable

from mesnada.catalog.content import Spec
from mesnada.catalog.fields import Amount, Percent, Positive
from mesnada.core.dice import Dice, W, by_weight
from mesnada.core.message import Message, message

TICKS_A_TURN = 10
STREAM = "events"


def in_turns(ticks: int) -> int:
    """Rounded up, so that whatever lasts at all lasts a turn."""
    return -(-ticks // TICKS_A_TURN)


class Pace(Spec, frozen=True, kw_only=True):
    """How often events come. Its times are in ticks."""

    grace: Amount
    interval: Positive
    chance: Percent
    cooldown: Amount

    def checks_on(self, turn: int, last: int | None) -> bool:
        """Whether a turn has a check, given the turn on which the last event began."""
        since_grace = turn - in_turns(self.grace)
        rested = last is None or turn - last >= in_turns(self.cooldown)
        return rested and since_grace >= 0 and since_grace % in_turns(self.interval) == 0

    def draw(self, dice: Dice, turn: int, last: int | None, candidates: Iterable[W]) -> W | None:
        """The event that fires on a turn, if any. The candidates are read only when one does."""
        if self.checks_on(turn, last) and dice.chance(self.chance, STREAM):
            return by_weight(dice.stream(STREAM), candidates)
        return None

    def describe(self) -> list[Message]:
        turns = {key: in_turns(getattr(self, key)) for key in ("grace", "interval", "cooldown")}
        return [message("rule.pace", chance=self.chance, **turns)]
