"""A unit's future health as a probability distribution."""

from collections.abc import Callable


class HealthOdds:
    """Each health that a unit may have, with its probability.

    Keeping the odds means that the search need not branch on every hit and miss.
    """

    __slots__ = ("_after", "_odds", "_value_at", "alive", "value")

    def __init__(self, odds: dict[int, float], value_at: Callable[[int], float]) -> None:
        self._odds = odds
        self._value_at = value_at
        self._after: dict[tuple[int, float], HealthOdds] = {}
        self.alive = sum(odds.values())
        """The chance that the unit is alive."""
        self.value = sum(chance * value_at(hp) for hp, chance in odds.items())

    def after_attack(self, damage: int, chance: float) -> "HealthOdds":
        """The odds after an attack that hits with the given chance, from 0 to 1."""
        if known := self._after.get((damage, chance)):
            return known
        odds = {hp: share * (1 - chance) for hp, share in self._odds.items() if chance < 1}
        for hp, share in self._odds.items():
            if hp > damage:
                odds[hp - damage] = odds.get(hp - damage, 0) + share * chance
        after = self._after[damage, chance] = HealthOdds(odds, self._value_at)
        return after
