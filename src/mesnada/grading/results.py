"""The results of a run, and the forms of them that programs read: JSON, JUnit and CSV."""

import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby
from typing import Any, NamedTuple
from xml.etree import ElementTree

from mesnada.catalog.translator import Translator
from mesnada.core.text import printable
from mesnada.grading.checklist import outline
from mesnada.grading.points import Points, earned, score, worth
from mesnada.grading.verdicts import Verdict, tally

_COLUMNS = ("number", "section", "text", "status", "points", "earned", "detail", "ruling", "where")
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@])""")
"""Where a formula could start. A Spanish spreadsheet also starts a cell after a semicolon."""


class Results(NamedTuple):
    verdicts: Sequence[Verdict]
    packs: Sequence[str]
    points: Points | None = None

    def by_section(self) -> list[tuple[str, list[Verdict]]]:
        order = list(outline().sections)
        ordered = sorted(self.verdicts, key=lambda each: order.index(each.requirement.section))
        groups = groupby(ordered, lambda each: each.requirement.section)
        return [(section, list(group)) for section, group in groups]

    def describe(self, verdict: Verdict, tr: Translator) -> dict[str, Any]:
        """A verdict as plain data. Without a file of points, each requirement is worth one."""
        points = self.points or {verdict.requirement.number: Decimal(1)}
        gained = earned(verdict, points)
        return verdict.describe(tr) | {
            "points": _plain_number(worth(verdict, points)),
            "earned": None if gained is None else _plain_number(gained),
        }


def as_document(results: Results, tr: Translator) -> dict[str, Any]:
    document: dict[str, Any] = {**tally(results.verdicts), "packs": results.packs}
    if results.points:
        totals = score(results.verdicts, results.points)._asdict()
        document["score"] = {name: _plain_number(total) for name, total in totals.items()}
    return document | {"requirements": [results.describe(each, tr) for each in results.verdicts]}


def as_junit(results: Results, tr: Translator) -> str:
    """A suite for each section. A requirement that no program can judge is a skipped test."""
    root = ElementTree.Element("testsuites", _counts("mesnada grade", results.verdicts))
    for section, verdicts in results.by_section():
        suite = ElementTree.SubElement(root, "testsuite", _counts(section, verdicts))
        for verdict in verdicts:
            entry = verdict.describe(tr)
            name = printable(f"{entry['number']} {entry['text']}")
            case = ElementTree.SubElement(suite, "testcase", classname=section, name=name)
            if entry["detail"]:
                causes = [printable(cause) for cause in entry["detail"].split("\n")]
                ElementTree.SubElement(case, "failure", message=causes[0]).text = "\n".join(causes)
            elif entry["where"]:
                ElementTree.SubElement(case, "skipped", message=printable(entry["where"]))
    ElementTree.indent(root)
    declaration = '<?xml version="1.0" encoding="utf-8"?>'
    return f"{declaration}\n{ElementTree.tostring(root, encoding='unicode')}\n"


def as_csv(results: Results, tr: Translator) -> str:
    """A row for each requirement, after the mark by which Excel recognises UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_COLUMNS)
    for verdict in results.verdicts:
        entry = results.describe(verdict, tr)
        writer.writerow(_cell(entry[column]) for column in _COLUMNS)
    return f"\ufeff{out.getvalue()}"


def _cell(value: object) -> object:
    """Text on one line, with an apostrophe before whatever a spreadsheet would calculate."""
    return _FORMULA.sub(r"\1'", printable(value)) if isinstance(value, str) else value


def _counts(name: str, verdicts: Sequence[Verdict]) -> dict[str, str]:
    counts = tally(verdicts)
    names = {"tests": "total", "failures": "failed", "skipped": "not_checkable"}
    return {"name": name, "errors": "0"} | {ours: str(counts[key]) for ours, key in names.items()}


def _plain_number(amount: Decimal) -> int | float:
    return int(amount) if amount == int(amount) else float(amount)
