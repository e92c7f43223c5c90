"""Whoever stands on a board."""

from functools import cached_property
from typing import Any, Literal

import msgspec

from mesnada.catalog.specs import Count, Data
from mesnada.core.grid import Cell
from mesnada.rules.stats import Modifier, Stats, modified

Side = Literal["player", "enemy"]


class Who(Data, frozen=True):
    """A unit as an event remembers it, wherever it goes afterwards."""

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
        """The figures as they count now. The base is never edited, so nothing leaves a trace."""
        return modified(self.base, self.modifiers) if self.modifiers else self.base

    def set_modifiers(self, modifiers: tuple[Modifier, ...]) -> None:
        self.modifiers = modifiers
        self.__dict__.pop("stats", None)
        self.hp = min(self.hp, self.stats.max_hp)

    def suffer(self, damage: int) -> None:
        self.hp = max(0, self.hp - damage)

    @property
    def alive(self) -> bool:
        return self.hp > 0

    @property
    def who(self) -> Who:
        return Who(self.kind, self.side, self.at)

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
