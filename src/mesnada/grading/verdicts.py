"""Deciding whether each requirement passes, and describing the result as plain data."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from mesnada.catalog.translator import Translator
from mesnada.core.message import Message, message
from mesnada.grading.checklist import Play, Requirement
from mesnada.grading.runner import Runner

Status = Literal["passed", "failed", "not_checkable"]
STATUSES: tuple[Status, ...] = ("passed", "failed", "not_checkable")


class Verdict(NamedTuple):
    requirement: Requirement
    failures: Sequence[Message]

    @property
    def status(self) -> Status:
        if not self.requirement.plays:
            return "not_checkable"
        return "failed" if self.failures else "passed"

    def describe(self, tr: Translator) -> dict[str, Any]:
        number, section, ruling, plays = self.requirement
        return {
            "number": number,
            "section": section,
            "text": tr(f"requirement.{number}"),
            "status": self.status,
            "ruling": tr(f"ruling.{ruling}.text") if ruling else None,
            "detail": "\n".join(map(tr.format, self.failures)) or None,
            "where": None if plays else tr(f"grade.where.{number}"),
        }


def judge(runner: Runner, requirement: Requirement) -> Verdict:
    return verdict_of(requirement, ((play, runner.check(play)) for play in requirement.plays))


def verdict_of(requirement: Requirement, results: Iterable[tuple[Play, Message | None]]) -> Verdict:
    failures = [
        message("grade.in_case", case=play.case, cause=failure) if play.case else failure
        for play, failure in results
        if failure
    ]
    return Verdict(requirement, failures)


def tally(verdicts: Sequence[Verdict]) -> dict[str, int]:
    counts = Counter(verdict.status for verdict in verdicts)
    return {"total": len(verdicts)} | {status: counts[status] for status in STATUSES}
