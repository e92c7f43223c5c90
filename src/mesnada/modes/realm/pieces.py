"""The things on a realm's map. The same structs are used in play and in saves."""

from typing import Any, Literal

import msgspec

from mesnada.catalog.fields import Count, Data
from mesnada.core.grid import Cell
from mesnada.engine.stats import Modifier
from mesnada.engine.units import Unit
from mesnada.modes.realm.specs import Level, SmallCount

Role = Literal["adventurer", "guard", "monster", "building", "lair"]
Layer = Literal["troops", "enemies", "disguised", "buildings", "lairs"]
Aim = Literal["march", "rob", "hunt", "wreck", "keep", "prowl", "escape"]
BountyKind = Literal["explore", "kill", "defend"]
Reason = Literal[
    "threat", "horde", "castle", "damage", "siege", "rout", "assault", "scouting", "lair",
    "bargain", "gold",
]  # fmt: skip
"""Why `advance` stops."""
Task = Literal[
    "idle", "roam", "explore", "hunt", "loot", "visit", "gear", "potions", "flee", "retreat",
    "rest", "rescue", "assault", "scout", "slay", "defend", "patrol",
]  # fmt: skip
RECOVERY_TASKS: tuple[Task, ...] = ("flee", "retreat", "rest")

_LAYERS: dict[Role, Layer] = {
    "adventurer": "troops",
    "guard": "troops",
    "monster": "enemies",
    "building": "buildings",
    "lair": "lairs",
}


class Errand(Data, frozen=True, omit_defaults=True):
    """What an adventurer or a guard is trying to do, and where."""

    task: Task
    goal: Cell
    gold: Count = 0
    """The bounty to earn, or the price to pay."""
    quarry: Count = 0
    """The id of the target, or 0."""


class Piece(Unit, kw_only=True):
    """A fighter or a building. `base` is permanent; `modifiers` come only from active events."""

    id: Count
    role: Role
    energy: Count = 0
    event: str | None = None
    """The id of the event that brought it, if any."""

    @property
    def layer(self) -> Layer:
        return _LAYERS[self.role]

    @property
    def sight(self) -> int:
        return max(1, self.stats.sight)

    @property
    def hp_percent(self) -> int:
        return self.hp * 100 // self.stats.max_hp

    def describe(self) -> dict[str, Any]:
        stats = {"attack": self.stats.damage, "defence": self.stats.defence, "sight": self.sight}
        return super().describe() | {"role": self.role} | stats


class Fighter(Piece, kw_only=True):
    name: str = ""
    level: Level = 1
    xp: Count = 0
    skill: Level = 1
    blows: Count = 0
    """Attacks made, which count towards skill and the special move."""
    kills: Count = 0
    gear: SmallCount = 0
    purse: Count = 0
    potions: Count = 0
    boons: tuple[Modifier, ...] = ()
    """Permanent modifiers, each applied to the result of the one before."""
    home: Count = 0
    """The id of the guild, post or lair that it came from."""
    errand: Errand | None = None
    foe: str | None = None
    """The kind of whatever it fought in its last action."""
    aim: Aim = "march"
    post: Cell | None = None
    """The cell that a keeper guards, or that a prowler is heading for."""
    disguise: str | None = None

    @property
    def layer(self) -> Layer:
        return "disguised" if self.disguise else _LAYERS[self.role]

    @property
    def recovering(self) -> bool:
        return bool(self.errand and self.errand.task in RECOVERY_TASKS)

    def describe(self) -> dict[str, Any]:
        own = ("name", "level", "xp", "skill", "kills", "gear", "purse", "potions", "disguise")
        task: str = self.errand.task if self.errand else "idle"
        if self.role == "monster":
            task = self.aim
        return {
            **super().describe(),
            **{key: getattr(self, key) for key in own},
            "speed": self.stats.speed * self.stats.move,
            "task": "fight" if self.foe else task,
        }


class Building(Piece, kw_only=True):
    """One of the player's buildings, or a lair."""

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
    """The id of the target, for a bounty to kill."""
    turns: Count = 0
    """Turns left, for a bounty to defend; turns since it was offered, for one to kill."""


class ActiveEvent(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A timed event in progress, with its turns left and the rare goods already sold."""

    id: str
    turns: Count
    sold: tuple[str, ...] = ()


class Threat(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """An event that can be answered, or whose answer still holds."""

    id: str
    turns: Count
    """Turns left to answer it or, once it is answered, for which the answer holds."""
    answer: str | None = None
