"""Statuses, such as poison, and how they stack when inflicted again."""

from typing import Literal

from mesnada.catalog.content import Catalog, Kind
from mesnada.catalog.fields import Color, Data, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import Message, message
from mesnada.engine.combat.effects.buffs import require_status
from mesnada.engine.combat.effects.triggers import TraitSpec
from mesnada.engine.combat.fighters import ActiveStatus


class Escalation(Data, frozen=True):
    """The worse status that replaces another when its severity reaches `at`."""

    at: Positive
    status: str
    severity: Positive


class StatusSpec(TraitSpec, frozen=True, kw_only=True):
    """A status. Its modifiers, healing and damage are multiplied by its severity."""

    color: Color = "yellow"
    rounds: Positive | None = None
    """Left out, it lasts as many rounds as its severity."""
    again: Literal["greater", "add"] = "add"
    weight: Positive = 1
    """How many times a new severity counts when it is added to the old."""
    helpless: bool = False
    becomes: Escalation | None = None
    barred_by: tuple[str, ...] = ()

    def stack(self, old: ActiveStatus | None, severity: int, by: str | None) -> ActiveStatus:
        if old is None:
            return ActiveStatus(severity, self.rounds or severity, by)
        if self.again == "greater":
            worst = max(old.severity, severity)
            return ActiveStatus(worst, self.rounds or max(old.turns, severity), by)
        added = severity * self.weight
        return ActiveStatus(old.severity + added, self.rounds or old.turns + added, by)

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        for status in self.barred_by:
            require_status(catalog, status, "barred_by")
        if self.becomes:
            require_status(catalog, self.becomes.status, "becomes.status")
            worse = catalog[STATUSES].get(self.becomes.status)
            if worse and worse.becomes:
                raise Invalid("becomes.status", message("fault.worsens_twice"))

    def describe_at(self, rank: int | None) -> list[Message]:
        facts = [message("rule.status.per_point", fact=each) for each in super().describe_at(rank)]
        if self.helpless:
            facts.append(message("rule.status.helpless"))
        if self.rounds:
            facts.append(message("rule.status.lasts", rounds=self.rounds))
        else:
            facts.append(message("rule.status.lasts_severity"))
        facts.append(message(f"rule.status.{self.again}", weight=self.weight))
        if worse := self.becomes:
            values = {"at": worse.at, "severity": worse.severity}
            status = STATUSES.noun(worse.status)
            facts.append(message("rule.status.becomes", status=status, **values))
        if barring := [STATUSES.noun(other) for other in self.barred_by]:
            facts.append(message("rule.status.barred", statuses=barring))
        return facts


STATUSES = Kind("statuses", StatusSpec)
