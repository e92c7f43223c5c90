"""`mesnada grade`: the assignment's requirements, checked by playing the game."""

import json
import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from mesnada.cli import common
from mesnada.cli.common import PATH, Run, content_options, echo
from mesnada.cli.help import Command
from mesnada.cli.progress import with_progress
from mesnada.core import files
from mesnada.core.errors import FileError, Invalid
from mesnada.core.message import message
from mesnada.frontends.encoding import is_unicode
from mesnada.frontends.lines.writers import TextWriter
from mesnada.grading import selection
from mesnada.grading.checklist import Requirement, requirements
from mesnada.grading.points import read_points
from mesnada.grading.report import Report
from mesnada.grading.results import Results, as_csv, as_document, as_junit
from mesnada.grading.runner import Runner
from mesnada.grading.verdicts import judge
from mesnada.grading.walkthrough import Walkthrough
from mesnada.grading.web_page import WebPage
from mesnada.ui.prompts import Notice
from mesnada.ui.text import Lines, line

_MIN_WIDTH, _MAX_WIDTH = 40, 120
_PIPED_WIDTH = 1000
"""Wide enough to keep each requirement on one line, for grep."""
_PAGE_WIDTH = 100


@click.command(cls=Command)
@click.option("--show", metavar="N")
@click.option("--only", metavar="LIST", multiple=True)
@click.option("--points", "points_file", type=PATH, metavar="FILE")
@click.option("--json", "as_json", is_flag=True)
@click.option("--junit", type=PATH, metavar="FILE")
@click.option("--csv", type=PATH, metavar="FILE")
@click.option("--html", type=PATH, metavar="FILE")
@common.NO_COLOR
@content_options
@click.pass_obj
def grade(
    run: Run,
    /,
    show: str | None,
    only: tuple[str, ...],
    points_file: Path | None,
    as_json: bool,
    no_color: bool,
    lang: str | None,
    packs: tuple[Path, ...],
    **asked_for: Path | None,
) -> int:
    """Play scripts against the classic game and report on each requirement; exit 1 if any fails.

    No save is read or written. Nothing is reported until every chosen check has been played.
    """
    run.open(lang, packs, scripted=as_json)
    tr, runner = run.tr, Runner(run.catalog, run.tr)
    chosen = _choose(show, only)
    points = read_points(points_file) if points_file else None
    reports = {form: path for form, path in asked_for.items() if path}
    _check_destinations(reports, points_file)

    plays: dict[int, Lines] = {}
    verdicts = []
    for requirement in with_progress(chosen, len(chosen), tr("grade.checking")):
        if show is None and "html" not in reports:
            verdicts.append(judge(runner, requirement))
        else:
            width = _PAGE_WIDTH if show is None else _width()
            walkthrough = Walkthrough(runner, tr, requirement, width)
            verdicts.append(walkthrough.play())
            plays[requirement.number] = walkthrough.lines
    results = Results(verdicts, [pack.name for pack in run.catalog.packs], points)

    forms = {"junit": as_junit, "csv": as_csv}
    for form, path in reports.items():
        text = WebPage(results, tr, plays).text() if form == "html" else forms[form](results, tr)
        with files.file_errors(path):
            path.write_bytes(text.encode())
    if as_json:
        document = as_document(results, tr)
        echo(json.dumps(document, indent=2, ensure_ascii=not is_unicode(sys.stdout)))
    else:
        report = Report(tr, results, _width())
        if show is None:
            lines = list(report.lines())
        else:
            lines = [*plays[chosen[0].number], line(""), *report.entry(verdicts[0])]
        colour = common.wants_colour() and not no_color
        TextWriter(sys.stdout, echo=False, colour=colour).notice(Notice("grade", lines))
    return common.CHECK_FAILED if any(verdict.failures for verdict in verdicts) else common.OK


def _choose(show: str | None, only: Sequence[str]) -> Sequence[Requirement]:
    if show is not None and only:
        raise Invalid("--only", message("grade.only_with_show"))
    if show is not None:
        return [selection.find(show, "--show")]
    return selection.select(",".join(only), "--only") if only else requirements()


def _check_destinations(reports: Mapping[str, Path], points_file: Path | None) -> None:
    """Refuse, before any check is played, a report that has no folder or would erase a file."""
    taken = {os.path.realpath(points_file): "points"} if points_file else {}
    for form, path in reports.items():
        with files.file_errors(path):
            if path.is_dir():
                raise FileError(path, message("fault.is_folder"))
            path.parent.stat()
        if (other := taken.setdefault(os.path.realpath(path), form)) != form:
            raise FileError(path, message("grade.same_file", one=f"--{other}", other=f"--{form}"))


def _width() -> int:
    if not sys.stdout.isatty():
        return _PIPED_WIDTH
    return max(_MIN_WIDTH, min(_MAX_WIDTH, shutil.get_terminal_size().columns - 1))
