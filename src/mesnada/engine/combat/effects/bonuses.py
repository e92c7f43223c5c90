"""Bonuses: stat modifiers as content defines them, by rank and with an optional condition."""

from collections.abc import Iterable
from typing import Literal

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Data
from mesnada.core.errors import Invalid
from mesnada.core.limits import MAX_SPEED
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat.effects.buffs import require_status
from mesnada.engine.combat.ranks import RANKS, Ranked, at_rank, grows, with_growth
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


def describe_unless(text: Message, status: str | None) -> Message:
    if status is None:
        return text
    return message("rule.fight.unless", text=text, status=Noun("statuses", status))


class Bonus(Data, frozen=True, omit_defaults=True):
    stat: StatName
    add: Ranked = 0
    percent: Ranked = 0
    when: Condition | None = None
    per_kill: bool = False
    unless: str | None = None
    """A status that suspends it."""

    def check(self, catalog: Catalog) -> None:
        if self.unless:
            require_status(catalog, self.unless, "unless")
        for key, value in (("add", self.add), ("percent", self.percent)):
            most = max(at_rank(value, rank) for rank in range(1, RANKS + 1))
            if self.stat == "speed" and most > MAX_SPEED:
                raise Invalid(key, message("fault.too_high", bound=MAX_SPEED, got=most))

    def at(self, rank: int, times: int = 1) -> Modifier:
        add, percent = at_rank(self.add, rank), at_rank(self.percent, rank)
        return Modifier(self.stat, add * times, percent * times)

    def describe(self, rank: int | None = None) -> Message:
        """What it adds. `describe_bonuses` also says when."""
        amounts = self._amounts(rank or 1) or ["+0"]
        text = message("rule.modifier", amount=amounts, stat=stat_noun(self.stat))
        if self.per_kill:
            text = message("rule.bonus.per_kill", bonus=text)
        text = describe_unless(text, self.unless)
        if rank is None and (grows(self.add) or grows(self.percent)):
            return with_growth(text, self._amounts(RANKS))
        return text

    def _amounts(self, rank: int) -> list[object]:
        amounts: list[object] = []
        if self.add:
            amounts.append(format_stat(self.stat, f"{at_rank(self.add, rank):+}"))
        if self.percent:
            amounts.append(_percentage(f"{at_rank(self.percent, rank):+}"))
        return amounts


def describe_bonuses(bonuses: Iterable[Bonus], rank: int | None) -> list[Message]:
    """A sentence for each condition, so that none is said twice."""
    groups: dict[Condition | None, list[Message]] = {}
    for bonus in bonuses:
        groups.setdefault(bonus.when, []).append(bonus.describe(rank))
    return [message(f"rule.bonus.{when or 'always'}", parts=each) for when, each in groups.items()]
