"""A unit's stats, and the modifiers that change them."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from mesnada.catalog.fields import Count, Data, Signed
from mesnada.core.limits import MAX_SPEED
from mesnada.core.message import Message, Noun, message

StatName = Literal[
    "max_hp", "damage", "move", "accuracy", "evasion", "defence", "reduction", "piercing",
    "exposure", "critical", "critical_damage", "block", "dealt", "taken", "speed", "sight",
    "healing", "experience", "recoil", "reach", "power", "penetration",
]  # fmt: skip


class Stats(Data, frozen=True, omit_defaults=True):
    """The defaults are those of the classic game: no defence, no criticals, no blocks."""

    max_hp: Count
    damage: Count = 0
    move: Count = 0
    accuracy: Count = 100
    evasion: Count = 0
    defence: Count = 0
    reduction: Count = 0
    """Subtracted from each hit taken, before defence."""
    piercing: Count = 0
    """Added to each hit dealt, ignoring defence."""
    exposure: Count = 0
    """Added to each hit taken, ignoring defence."""
    critical: Count = 0
    critical_damage: Count = 150
    block: Count = 0
    dealt: Count = 100
    taken: Count = 100
    speed: Count = 100
    """Energy gained each round. An action costs 100, and modifiers stop at `MAX_SPEED`."""
    sight: Count = 0
    healing: Count = 100
    """The percentage of any healing that takes effect."""
    experience: Count = 100
    recoil: Count = 0
    """The percentage of the damage dealt that returns to the attacker."""
    reach: Count = 1
    """How far a weapon strikes, where attacks have a range and no shape."""
    power: Count = 100
    """The percentage of `damage` that an attack deals, before any reduction."""
    penetration: Count = 0
    """The percentage of the target's defence that an attack ignores."""


class Modifier(Data, frozen=True, omit_defaults=True):
    stat: StatName
    add: Signed = 0
    percent: Signed = 0

    def times(self, count: int) -> "Modifier":
        return Modifier(self.stat, self.add * count, self.percent * count)

    def describe(self) -> Message:
        parts: list[object] = [f"{self.add:+}"] if self.add else []
        if self.percent:
            parts.append(message("grammar.percent", number=f"{self.percent:+}"))
        return message("rule.modifier", amount=parts or ["+0"], stat=Noun("stats", self.stat))


def apply_modifiers(base: Stats, modifiers: Iterable[Modifier]) -> Stats:
    """Apply all additions and then all percentages, so that their order does not matter."""
    totals: dict[str, tuple[int, int]] = {}
    for modifier in modifiers:
        add, percent = totals.get(modifier.stat, (0, 0))
        totals[modifier.stat] = add + modifier.add, percent + modifier.percent
    changed = {}
    for stat, (add, percent) in totals.items():
        lowest = 1 if stat == "max_hp" else 0
        changed[stat] = max(lowest, (getattr(base, stat) + add) * (100 + percent) // 100)
    if changed.get("speed", base.speed) > MAX_SPEED:
        changed["speed"] = MAX_SPEED
    return msgspec.structs.replace(base, **changed)
