"""Bonuses: stat modifiers as content defines them, by rank and with an optional condition."""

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
    """The name shown for a stat. `damage` is shown as "attack", to tell it from `dealt`."""
    return Noun("stats", "attack" if stat == "damage" else stat)


def format_stat(stat: StatName, value: str) -> Message | str:
    return _percentage(value) if stat in _PERCENTAGES else value


def _percentage(value: str) -> Message:
    return message("rule.fight.percentage", figure=value)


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
        amounts = [format_stat(self.stat, _format_signed(self.add, rank))] if self.add else []
        if self.percent:
            amounts.append(_percentage(_format_signed(self.percent, rank)))
        text = message("rule.modifier", amount=amounts or ["+0"], stat=stat_noun(self.stat))
        if self.per_kill:
            text = message("rule.bonus.per_kill", bonus=text)
        return message(f"rule.bonus.{self.when}", bonus=text) if self.when else text


def _format_signed(value: Ranked, rank: int | None) -> str:
    """A value with its sign. Ranks that share a sign show it once: `-7/14/21`."""
    text = str(format_ranked(value, rank))
    if not text.startswith("-"):
        return f"+{text}"
    return text.replace("/-", "/") if text.count("/") == text.count("/-") else text
