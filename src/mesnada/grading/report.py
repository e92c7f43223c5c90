"""The grading report as wrapped lines of text."""

import textwrap
from collections.abc import Iterator
from decimal import Decimal

from mesnada.catalog.translator import Translator
from mesnada.grading.points import earned, score, worth
from mesnada.grading.results import Results
from mesnada.grading.verdicts import STATUSES, Verdict, tally
from mesnada.ui.text import Line, Span, line

STYLES = {"passed": "green", "failed": "bold bright_red", "not_checkable": "cyan"}


class Report:
    def __init__(self, tr: Translator, results: Results, width: int = 100) -> None:
        self._tr = tr
        self._results = results
        self._width = width
        self._labels = {status: tr(f"grade.status.{status}") for status in STATUSES}
        self._label_width = max(map(len, self._labels.values()))

    def lines(self) -> Iterator[Line]:
        tr, (verdicts, packs, _), width = self._tr, self._results, self._width
        yield from wrap(tr("grade.title"), width, "bold")
        if packs:
            yield from wrap(tr("grade.packs", packs=list(packs)), width)
        for section, group in self._results.by_section():
            yield from (line(""), line(tr(f"grade.section.{section}"), "bold"))
            for verdict in group:
                yield from self.entry(verdict)
        if rulings := dict.fromkeys(filter(None, (v.requirement.ruling for v in verdicts))):
            yield from (line(""), line(tr("grade.rulings"), "bold"))
        for name in rulings:
            yield from wrap(ruling(tr, name), width, first="  ", indent=4)
        yield line("")
        style = STYLES["failed" if any(verdict.failures for verdict in verdicts) else "passed"]
        for text in self.summary():
            yield from wrap(text, width, style)
        yield from wrap(tr("grade.see_one"), width)

    def summary(self) -> Iterator[str]:
        tr, (verdicts, _, points) = self._tr, self._results
        yield tr("grade.summary", **tally(verdicts))
        if points:
            gained, possible, manual = score(verdicts, points)
            text = tr("grade.score", earned=self._amount(gained), possible=self._amount(possible))
            yield f"{text} {tr('grade.to_award', manual=self._amount(manual))}" if manual else text
        if failed := [verdict.requirement.number for verdict in verdicts if verdict.failures]:
            yield tr("grade.failed_list", numbers=failed)

    def entry(self, verdict: Verdict) -> Iterator[Line]:
        tr, fields = self._tr, verdict.describe(self._tr)
        style, text = STYLES[verdict.status], fields["text"]
        if name := verdict.requirement.ruling:
            text += " " + tr("grade.rests_on", ruling=tr(f"ruling.{name}.title"))
        head = f"{fields['number']:>4}  {self._labels[verdict.status]:<{self._label_width}}  "
        if points := self.points(verdict):
            head += f"{points:>9}  "
        first, *rest = wrap(text, self._width, indent=len(head))
        yield [Span(head, style), Span(first[0].text.lstrip(), style if verdict.failures else "")]
        yield from rest
        for note in filter(None, [*(fields["detail"] or "").split("\n"), fields["where"]]):
            yield from wrap(note, self._width, style, indent=len(head))

    def points(self, verdict: Verdict) -> str:
        """Such as `0/2.5`, or `?/1` for the instructor to judge. Empty without a file of points."""
        if not (points := self._results.points):
            return ""
        gained, most = earned(verdict, points), self._amount(worth(verdict, points))
        return f"{'?' if gained is None else self._amount(gained)}/{most}"

    def _amount(self, amount: Decimal) -> str:
        return self._tr.decimal(float(amount), ".12g")


def ruling(tr: Translator, name: str) -> str:
    return f"{tr(f'ruling.{name}.title')}: {tr(f'ruling.{name}.text')}"


def wrap(
    text: str, width: int, style: str = "", *, indent: int = 0, first: str | None = None
) -> list[Line]:
    margin = " " * indent
    rows = textwrap.wrap(
        text,
        width,
        initial_indent=margin if first is None else first,
        subsequent_indent=margin,
        break_on_hyphens=False,
        break_long_words=False,
    )
    return [line(row, style) for row in rows or [""]]
