"""The report as one web page that needs no other file, with the plays of each check."""

import html
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path
from string import Template

from rich.color import ColorSystem

from mesnada.catalog.translator import Translator
from mesnada.core.text import printable
from mesnada.frontends.styles import rich_style
from mesnada.grading.report import Report
from mesnada.grading.results import Results
from mesnada.grading.verdicts import Verdict
from mesnada.ui.text import Line, Lines

_TEMPLATE = Path(__file__).with_name("web_page.html")


def _escaped(text: str) -> str:
    return html.escape(printable(text))


def _element(tag: str, text: str, css_class: str = "") -> str:
    attribute = f' class="{css_class}"' if css_class else ""
    return f"<{tag}{attribute}>{_escaped(text)}</{tag}>"


class WebPage:
    def __init__(self, results: Results, tr: Translator, plays: Mapping[int, Lines]) -> None:
        """`plays` has the walkthrough of each requirement, by its number."""
        self._results = results
        self._tr = tr
        self._report = Report(tr, results)
        self._plays = plays
        self._classes: dict[str, str] = {}
        """A short name for each set of CSS declarations, which many spans share."""

    def text(self) -> str:
        body = "\n".join(self._body())
        return Template(_TEMPLATE.read_text(encoding="utf-8")).substitute(
            language=_escaped(self._tr.language),
            title=_escaped(self._tr("grade.title")),
            styles="\n".join(f".{name} {{ {css} }}" for css, name in self._classes.items()),
            body=body,
        )

    def _body(self) -> Iterator[str]:
        tr, results = self._tr, self._results
        if results.packs:
            yield _element("p", tr("grade.packs", packs=list(results.packs)))
        yield from (_element("p", text, "summary") for text in self._report.summary())
        failed = [each.requirement.number for each in results.verdicts if each.failures]
        links = " ".join(f'<a href="#r{number}">{number}</a>' for number in failed)
        yield f"<nav>{links}</nav>"
        yield _element("p", tr("grade.open_one"))
        for section, verdicts in results.by_section():
            yield _element("h2", tr(f"grade.section.{section}"))
            for verdict in verdicts:
                yield from self._entry(verdict)

    def _entry(self, verdict: Verdict) -> Iterator[str]:
        entry, status = verdict.describe(self._tr), verdict.status
        yield f'<details id="r{entry["number"]}" class="{status}"><summary>'
        yield _element("span", str(entry["number"]), "number")
        yield _element("b", self._tr(f"grade.status.{status}"))
        yield _element("span", entry["text"], "text")
        yield _element("span", self._report.points(verdict), "points")
        for note in filter(None, [*(entry["detail"] or "").split("\n"), entry["where"]]):
            yield _element("small", note)
        rows = "\n".join(map(self._row, self._plays[entry["number"]]))
        yield f"</summary><pre>{rows}</pre></details>"

    def _row(self, spans: Line) -> str:
        runs = groupby(spans, lambda span: self._class_of(span.style))
        texts = ((name, _escaped("".join(span.text for span in run))) for name, run in runs)
        return "".join(f"<i class={name}>{text}</i>" if name else text for name, text in texts)

    def _class_of(self, style: str) -> str:
        if not style:
            return ""
        css = rich_style(style, ColorSystem.TRUECOLOR).get_html_style()
        return self._classes.setdefault(css, f"s{len(self._classes)}")
