"""Rates, which let a turn-based sky quicken by less than a whole cell a turn."""

from mesnada.catalog.fields import Amount, Data, Positive

PERIOD = 100
"""Every rate says how often something happens in this many turns."""


class Ramp(Data, frozen=True):
    """A figure that grows with the level, which is how many phases have brought a harder sky."""

    start: Positive
    gain: Amount = 0

    def at(self, level: int) -> int:
        return self.start + self.gain * level


def beats(rate: int, turn: int) -> int:
    """How often something happens on one turn, counted from 1, if it keeps evenly to its rate."""
    return turn * rate // PERIOD - (turn - 1) * rate // PERIOD
