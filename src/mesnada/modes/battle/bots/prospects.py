"""A fighter's health some turns from now, when the dice are still to be rolled."""

from collections.abc import Callable


class Prospect:
    """Every health that a fighter may be left with, and how likely each is.

    Carrying the odds along spares the search from branching on each hit and miss.
    """

    __slots__ = ("_after", "_odds", "_worth_at", "alive", "worth")

    def __init__(self, odds: dict[int, float], worth_at: Callable[[int], float]) -> None:
        self._odds = odds
        self._worth_at = worth_at
        self._after: dict[tuple[int, float], Prospect] = {}
        self.alive = sum(odds.values())
        """The chance that the fighter still stands."""
        self.worth = sum(chance * worth_at(hp) for hp, chance in odds.items())

    def struck(self, damage: int, chance: float) -> "Prospect":
        """The prospect after a blow that lands with some chance, from 0 to 1."""
        if known := self._after.get((damage, chance)):
            return known
        odds = {hp: share * (1 - chance) for hp, share in self._odds.items() if chance < 1}
        for hp, share in self._odds.items():
            if hp > damage:
                odds[hp - damage] = odds.get(hp - damage, 0) + share * chance
        after = self._after[damage, chance] = Prospect(odds, self._worth_at)
        return after
