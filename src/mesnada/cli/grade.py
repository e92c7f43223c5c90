"""`mesnada grade`: the assignment's requirements, checked by playing the game."""

import json
import shutil
import sys
from pathlib import Path

import click

from mesnada.cli import common
from mesnada.cli.common import Run, content_options, echo
from mesnada.cli.help import Command
from mesnada.core.errors import Invalid
from mesnada.core.message import message
from mesnada.core.text import excerpt, parse_int
from mesnada.frontends.encoding import is_unicode
from mesnada.frontends.lines.writers import TextWriter
from mesnada.grading.checklist import Requirement, requirements
from mesnada.grading.report import Report
from mesnada.grading.runner import Runner
from mesnada.grading.verdicts import judge, tally
from mesnada.grading.walkthrough import Walkthrough
from mesnada.ui.prompts import Notice
from mesnada.ui.text import Lines

_MIN_WIDTH, _MAX_WIDTH = 40, 120
_PIPED_WIDTH = 1000
"""Wide enough to keep each requirement on one line, for grep."""


@click.command(cls=Command)
@click.option("--show", metavar="N")
@click.option("--json", "as_json", is_flag=True)
@common.NO_COLOR
@content_options
@click.pass_obj
def grade(
    run: Run,
    show: str | None,
    as_json: bool,
    no_color: bool,
    lang: str | None,
    packs: tuple[Path, ...],
) -> int:
    """Play scripts against the classic game and report on each requirement; exit 1 if any fails.

    No save is read or written.
    """
    run.open(lang, packs, scripted=as_json)
    tr, runner = run.tr, Runner(run.catalog, run.tr)
    chosen = requirements() if show is None else (_find_requirement(show),)
    writer = TextWriter(sys.stdout, echo=False, colour=common.wants_colour() and not no_color)
    report = Report(tr, _width())

    def write(lines: Lines) -> None:
        writer.notice(Notice("grade", lines))

    if show is not None and not as_json:
        verdicts = [Walkthrough(runner, tr, report, write).show(chosen[0])]
    else:
        verdicts = [judge(runner, requirement) for requirement in chosen]
    pack_names = [pack.name for pack in run.catalog.packs]
    if as_json:
        entries = [verdict.describe(tr) for verdict in verdicts]
        document = {**tally(verdicts), "packs": pack_names, "requirements": entries}
        echo(json.dumps(document, indent=2, ensure_ascii=not is_unicode(sys.stdout)))
    elif show is None:
        write(list(report.lines(verdicts, pack_names)))
    return common.CHECK_FAILED if any(verdict.failures for verdict in verdicts) else common.OK


def _find_requirement(typed: str) -> Requirement:
    listed, number = requirements(), parse_int(typed.strip())
    if number is None or not 1 <= number <= len(listed):
        raise Invalid("--show", message("grade.no_such", typed=excerpt(typed), last=len(listed)))
    return listed[number - 1]


def _width() -> int:
    if not sys.stdout.isatty():
        return _PIPED_WIDTH
    return max(_MIN_WIDTH, min(_MAX_WIDTH, shutil.get_terminal_size().columns - 1))
