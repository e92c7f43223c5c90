"""The grading report as wrapped lines of text."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from mesnada.catalog.translator import Translator
from mesnada.grading.verdicts import STATUSES, Verdict, tally
from mesnada.ui.text import Line, Span, line

STYLES = {"passed": "green", "failed": "bold bright_red", "not_checkable": "cyan"}


class Report:
    def __init__(self, tr: Translator, width: int) -> None:
        self._tr = tr
        self._width = width
        self._labels = {status: tr(f"grade.status.{status}") for status in STATUSES}
        self._label_width = max(map(len, self._labels.values()))

    def lines(self, verdicts: Sequence[Verdict], packs: Sequence[str]) -> Iterator[Line]:
        tr = self._tr
        yield from self.wrap(tr("grade.title"), "bold")
        if packs:
            yield from self.wrap(tr("grade.packs", packs=list(packs)))
        for section, group in groupby(verdicts, lambda verdict: verdict.requirement.section):
            yield from (line(""), line(tr(f"grade.section.{section}"), "bold"))
            for verdict in group:
                yield from self.entry(verdict)
        yield from (line(""), line(tr("grade.rulings"), "bold"))
        for ruling in dict.fromkeys(filter(None, (v.requirement.ruling for v in verdicts))):
            yield from self.wrap(self.ruling(ruling), first="  ", indent=4)
        yield line("")
        failed = [verdict.requirement.number for verdict in verdicts if verdict.failures]
        style = STYLES["failed" if failed else "passed"]
        yield from self.wrap(tr("grade.summary", **tally(verdicts)), style)
        if failed:
            yield from self.wrap(tr("grade.failed_list", numbers=failed), style)
        yield from self.wrap(tr("grade.see_one"))

    def entry(self, verdict: Verdict) -> Iterator[Line]:
        tr, fields = self._tr, verdict.describe(self._tr)
        style, text = STYLES[verdict.status], fields["text"]
        if ruling := verdict.requirement.ruling:
            text += " " + tr("grade.rests_on", ruling=tr(f"ruling.{ruling}.title"))
        head = f"{fields['number']:>4}  {self._labels[verdict.status]:<{self._label_width}}  "
        first, *rest = self.wrap(text, indent=len(head))
        yield [Span(head, style), Span(first[0].text.lstrip(), style if verdict.failures else "")]
        yield from rest
        for note in filter(None, [*(fields["detail"] or "").split("\n"), fields["where"]]):
            yield from self.wrap(note, style, indent=len(head))

    def ruling(self, name: str) -> str:
        return f"{self._tr(f'ruling.{name}.title')}: {self._tr(f'ruling.{name}.text')}"

    def wrap(
        self, text: str, style: str = "", *, indent: int = 0, first: str | None = None
    ) -> list[Line]:
        margin = " " * indent
        rows = textwrap.wrap(
            text,
            self._width,
            initial_indent=margin if first is None else first,
            subsequent_indent=margin,
            break_on_hyphens=False,
            break_long_words=False,
        )
        return [line(row, style) for row in rows or [""]]
