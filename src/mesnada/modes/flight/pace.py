"""Rates in events per 100 turns, so that speeds can grow by less than a whole cell a turn."""

from mesnada.catalog.fields import Amount, Data, Positive

PERIOD = 100


class Ramp(Data, frozen=True):
    """A number that grows with the level, which is how many phases have raised the difficulty."""

    start: Positive
    gain: Amount = 0

    def at(self, level: int) -> int:
        return self.start + self.gain * level


def times_on_turn(rate: int, turn: int) -> int:
    """How many times something with this rate happens on a turn. Turns count from 1."""
    return turn * rate // PERIOD - (turn - 1) * rate // PERIOD
