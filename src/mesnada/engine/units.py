"""Units: the heroes, enemies and anything else that stands on a board."""

from functools import cached_property
from typing import Any, Literal, Self

import msgspec

from mesnada.catalog.fields import Count, Data
from mesnada.core.grid import Cell
from mesnada.engine.stats import Modifier, Stats, apply_modifiers

Side = Literal["player", "enemy"]


def opposite(side: Side) -> Side:
    return "enemy" if side == "player" else "player"


class UnitRef(Data, frozen=True):
    """A unit as it was when an event happened."""

    kind: str
    side: Side
    at: Cell


class Unit(msgspec.Struct, dict=True, eq=False, omit_defaults=True, forbid_unknown_fields=True):
    kind: str
    side: Side
    at: Cell
    hp: Count
    base: Stats
    flies: bool = False
    modifiers: tuple[Modifier, ...] = ()

    @cached_property
    def stats(self) -> Stats:
        """The base stats with the modifiers applied. `base` itself is never edited."""
        return apply_modifiers(self.base, self.modifiers) if self.modifiers else self.base

    def copy(self) -> Self:
        """A copy that can change without changing this unit. It keeps the cached stats."""
        unit = msgspec.structs.replace(self)
        unit.__dict__.update(self.__dict__)
        return unit

    def set_modifiers(self, modifiers: tuple[Modifier, ...]) -> None:
        self.modifiers = modifiers
        self.__dict__.pop("stats", None)
        self.hp = min(self.hp, self.stats.max_hp)

    def take_damage(self, damage: int) -> None:
        self.hp = max(0, self.hp - damage)

    def scaled_hp(self, max_hp: int) -> int:
        """Its health scaled to another maximum, rounded down so that rescaling never heals."""
        return max(1 if self.alive else 0, self.hp * max_hp // self.stats.max_hp)

    @property
    def alive(self) -> bool:
        return self.hp > 0

    @property
    def ref(self) -> UnitRef:
        return UnitRef(self.kind, self.side, self.at)

    def describe(self) -> dict[str, Any]:
        """The unit as scripts and programs see it."""
        return {
            "kind": self.kind,
            "side": self.side,
            "at": str(self.at),
            "hp": self.hp,
            "max_hp": self.stats.max_hp,
            "damage": self.stats.damage,
            "statuses": {},
        }
