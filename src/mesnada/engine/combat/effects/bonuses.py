"""Modifiers as content writes them: by rank, and perhaps only on a condition."""

from typing import Literal

from mesnada.catalog.fields import Data
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat.ranks import Ranked, at_rank, format_ranked
from mesnada.engine.stats import Modifier, StatName

Condition = Literal["unarmed", "dark", "light"]

_PERCENTAGES = (
    "accuracy", "evasion", "critical", "critical_damage", "block", "dealt", "taken", "speed",
    "healing", "experience", "recoil", "power", "penetration",
)  # fmt: skip


def stat_noun(stat: StatName) -> Noun:
    """Next to defence and to the damage dealt, a fighter's own damage is called its attack."""
    return Noun("stats", "attack" if stat == "damage" else stat)


def in_units(stat: StatName, figure: str) -> Message | str:
    return _percentage(figure) if stat in _PERCENTAGES else figure


def _percentage(figure: str) -> Message:
    return message("rule.fight.percentage", figure=figure)


class Bonus(Data, frozen=True, omit_defaults=True):
    stat: StatName
    add: Ranked = 0
    percent: Ranked = 0
    when: Condition | None = None
    per_kill: bool = False

    def at(self, rank: int, times: int = 1) -> Modifier:
        add, percent = at_rank(self.add, rank), at_rank(self.percent, rank)
        return Modifier(self.stat, add * times, percent * times)

    def describe(self, rank: int | None = None) -> Message:
        amounts = [in_units(self.stat, _signed(self.add, rank))] * bool(self.add)
        amounts += [_percentage(_signed(self.percent, rank))] * bool(self.percent)
        told = message("rule.modifier", amount=amounts or ["+0"], stat=stat_noun(self.stat))
        if self.per_kill:
            told = message("rule.bonus.per_kill", bonus=told)
        return message(f"rule.bonus.{self.when}", bonus=told) if self.when else told


def _signed(figure: Ranked, rank: int | None) -> str:
    """`-7/14/21`: one sign does for all the ranks when they share it."""
    text = str(format_ranked(figure, rank))
    if not text.startswith("-"):
        return f"+{text}"
    return text.replace("/-", "/") if text.count("/") == text.count("/-") else text
