"""What a timed event changes while it lasts: laws for the kingdom, auras for its pieces."""

from collections.abc import Iterable
from typing import Annotated, Literal

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Data
from mesnada.core.message import Message, Noun, message
from mesnada.engine.stats import Modifier
from mesnada.modes.realm.pieces import Piece, Role
from mesnada.modes.realm.specs import ADVENTURERS, require_known

Group = Literal["adventurers", "troops", "buildings", "kingdom", "enemies"]
Modifiers = Annotated[tuple[Modifier, ...], msgspec.Meta(min_length=1)]

ROLES: dict[Group, tuple[Role, ...]] = {
    "adventurers": ("adventurer",),
    "troops": ("adventurer", "guard"),
    "buildings": ("building",),
    "kingdom": ("adventurer", "guard", "building"),
    "enemies": ("monster",),
}


def group_noun(group: Group) -> Noun:
    return Noun("groups", group)


class Laws(Data, frozen=True):
    """Current rates, in percent except for `room` (guild places) and `weapons` (tiers)."""

    tax: int
    prices: int = 100
    building: int = 100
    loot: int = 100
    recruiting: int = 100
    income: int = 100
    sharing: int = 0
    room: int = 0
    weapons: int = 0


class LawChange(Data, frozen=True):
    """A new value for one of the `Laws`, while an event lasts."""

    law: Literal[
        "tax", "prices", "building", "loot", "recruiting", "income", "sharing", "room", "weapons"
    ]
    value: Annotated[int, msgspec.Meta(ge=0, le=1000)]

    def describe(self) -> Message:
        return message(f"rule.realm.law.{self.law}", value=self.value)


def amend_laws(usual: Laws, changes: Iterable[LawChange]) -> Laws:
    """The laws after some changes. Changes to one law add up their differences from the usual."""
    laws = msgspec.structs.asdict(usual)
    for change in changes:
        laws[change.law] += change.value - getattr(usual, change.law)
    laws["tax"] = min(100, laws["tax"])
    return Laws(**{law: max(0, value) for law, value in laws.items()})


class Aura(Data, frozen=True, omit_defaults=True):
    """Modifiers for a whole group, including pieces that join it later."""

    on: Group
    modifiers: Modifiers
    only: str | None = None
    """Limits the aura to one class of adventurer."""

    def covers(self, piece: Piece) -> bool:
        return piece.role in ROLES[self.on] and self.only in (None, piece.kind)

    def check(self, catalog: Catalog) -> None:
        require_known(catalog, ADVENTURERS, "only", [self.only])

    def describe(self) -> Message:
        who = ADVENTURERS.noun(self.only) if self.only else group_noun(self.on)
        changes = [modifier.describe() for modifier in self.modifiers]
        return message("rule.realm.aura", who=who, changes=changes)
