"""The things on a realm's map, as they are played and as they are saved."""

from typing import Any, Literal

import msgspec

from mesnada.catalog.fields import Count, Data
from mesnada.core.grid import Cell
from mesnada.engine.stats import Modifier
from mesnada.engine.units import Unit
from mesnada.modes.realm.specs import Few, Level

Role = Literal["adventurer", "guard", "monster", "building", "lair"]
Layer = Literal["troops", "foes", "masked", "buildings", "lairs"]
Aim = Literal["march", "rob", "keep", "prowl", "escape"]
BountyKind = Literal["explore", "kill", "defend"]
Task = Literal[
    "idle", "roam", "explore", "hunt", "loot", "visit", "gear", "potions", "flee", "retreat",
    "rest", "rescue", "assault", "scout", "slay", "defend", "patrol",
]  # fmt: skip

_LAYERS: dict[Role, Layer] = {
    "adventurer": "troops",
    "guard": "troops",
    "monster": "foes",
    "building": "buildings",
    "lair": "lairs",
}


class Errand(Data, frozen=True, omit_defaults=True):
    task: Task
    goal: Cell
    gold: Count = 0
    """The bounty or the price behind it."""
    quarry: Count = 0
    """The id of whoever it is after."""


class Piece(Unit, kw_only=True):
    """Its `base` is what it has for good, and its `modifiers` are the active events' alone."""

    id: Count
    role: Role
    energy: Count = 0
    event: str | None = None
    """The timed event that brought it."""

    @property
    def layer(self) -> Layer:
        return _LAYERS[self.role]

    @property
    def sight(self) -> int:
        return max(1, self.stats.sight)

    @property
    def health(self) -> int:
        """In percent."""
        return self.hp * 100 // self.stats.max_hp

    def describe(self) -> dict[str, Any]:
        stats = self.stats
        figures = {"attack": stats.damage, "defence": stats.defence, "sight": self.sight}
        return super().describe() | {"role": self.role} | figures


class Fighter(Piece, kw_only=True):
    name: str = ""
    level: Level = 1
    xp: Count = 0
    skill: Level = 1
    blows: Count = 0
    gear: Few = 0
    purse: Count = 0
    potions: Count = 0
    boons: tuple[Modifier, ...] = ()
    """Changes for good. Each works on the result of the one before."""
    home: Count = 0
    """The id of the guild, post or lair that it came from."""
    errand: Errand | None = None
    foe: str | None = None
    """The kind of whatever it fought in its last action."""
    aim: Aim = "march"
    post: Cell | None = None
    """Where a monster that is not marching keeps to, or is heading."""
    disguise: str | None = None

    @property
    def layer(self) -> Layer:
        return "masked" if self.disguise else _LAYERS[self.role]

    def describe(self) -> dict[str, Any]:
        own = ("name", "level", "xp", "skill", "gear", "purse", "potions", "disguise")
        task = self.aim if self.role == "monster" else self.errand.task if self.errand else "idle"
        return {
            **super().describe(),
            **{key: getattr(self, key) for key in own},
            "speed": self.stats.speed * self.stats.move,
            "task": "fight" if self.foe else task,
        }


class Building(Piece, kw_only=True):
    """The crown's, or a lair."""

    progress: int = 0
    """Towards the next recruit or raid, in hundredths of a turn."""
    struck: Count = 0
    """The last turn on which it was attacked."""

    def describe(self) -> dict[str, Any]:
        return {"id": self.kind} | super().describe()


class Site(Data, frozen=True, omit_defaults=True):
    """Something to step on: a chest, a portal or ruins."""

    kind: str
    at: Cell
    gold: Count = 0
    xp: Count = 0
    stolen: bool = False
    event: str | None = None


class Bounty(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    kind: BountyKind
    at: Cell
    gold: Count
    quarry: Count = 0
    turns: Count = 0
    """What is left of a watch."""


class Active(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A timed event while it lasts."""

    id: str
    turns: Count
    sold: tuple[str, ...] = ()
