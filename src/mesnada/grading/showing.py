"""One requirement's plays, shown as they happen."""

import json
from collections.abc import Callable
from functools import partial

from mesnada.catalog.documents import Table
from mesnada.catalog.translator import Translator
from mesnada.core.message import Message
from mesnada.grading.capture import Facts
from mesnada.grading.checklist import Play, Requirement
from mesnada.grading.report import STYLES, Report
from mesnada.grading.runner import Audience, Runner, Staging, seen_paths
from mesnada.grading.verdicts import Verdict, verdict_on
from mesnada.ui.prompts import Notice, Prompt
from mesnada.ui.text import Line, Lines, Span, line

Show = Callable[[Lines], None]


class Showing:
    def __init__(self, runner: Runner, tr: Translator, report: Report, show: Show) -> None:
        self._runner = runner
        self._tr = tr
        self._report = report
        self._show = show

    def present(self, requirement: Requirement) -> Verdict:
        tr, report, (number, _, ruling, plays) = self._tr, self._report, requirement
        self._tell(tr("grade.heading", number=number, text=tr(f"requirement.{number}")))
        if ruling:
            self._tell(tr("grade.ruling", ruling=report.ruling(ruling)), "")
        for name in seen_paths(" ".join(play.script + play.then for play in plays)):
            self._tell(f"seen.{name}: {tr(f'grade.seen.{name}')}", "dim")
        results = [(play, self._play(play, n, len(plays))) for n, play in enumerate(plays, 1)]
        verdict = verdict_on(requirement, results)
        self._show([line(""), *report.entry(verdict)])
        return verdict

    def _play(self, play: Play, number: int, of: int) -> Message | None:
        tr, staging = self._tr, self._runner.staging(play)
        title = tr("grade.play", number=number, of=of, seed=staging.seed)
        self._show([line(""), line(f"#### {title}" + f" ({play.case})" * bool(play.case), "bold")])
        self._tell(tr(f"grade.start.{play.start}"), "")
        if staging.scenario:
            self._show([line(f"  {row}", "dim") for row in as_toml(staging.scenario)])
        if play.roll is not None:
            self._tell(tr("grade.roll", roll=play.roll), "")
        if play.quiet:
            self._tell(tr("grade.quiet"), "")
        seat = partial(_Spectator, tr=tr, show=self._show, play=play, staging=staging)
        if failure := self._runner.run(staging, seat):
            self._tell(f"[{tr('grade.status.failed')}] {tr.format(failure)}", STYLES["failed"])
        return failure

    def _tell(self, text: str, style: str = "bold") -> None:
        self._show(self._report.wrapped(text, style))


class _Spectator(Audience):
    """Passes on what it sees, but for the way to the start and rounds that repeat."""

    def __init__(
        self,
        state: Callable[[], Facts],
        *,
        tr: Translator,
        show: Show,
        play: Play,
        staging: Staging,
    ) -> None:
        super().__init__(state)
        self._tr = tr
        self._show = show
        self._play = play
        self._staging = staging
        self._watching = not staging.opening
        self._screen: Lines = ()

    def reach(self, number: int) -> None:
        staging, was_watching = self._staging, self._watching
        self._watching = number > staging.opening and number not in staging.repeats
        if number in staging.repeats[:1]:
            self._show([line(self._tr("grade.repeats", times=self._play.times - 1), "bold")])
        if not was_watching:
            self._draw(self._screen)

    def held(self, expectation: str) -> None:
        claim = expectation.partition(" ")[2]
        self._pass_on([line(f"  [{self._tr('grade.holds')}] {claim}", "bold green")])

    def prompt(self, prompt: Prompt, screen: Lines, news: Lines) -> None:
        super().prompt(prompt, screen, news)
        self._screen = screen
        self._draw(news)

    def answer(self, text: str) -> None:
        super().answer(text)
        question = self.standing.question if self.standing else ""
        asked: Line = [Span(f"{question} > "), Span(text, "bold cyan")]
        self._pass_on([asked])

    def notice(self, notice: Notice) -> None:
        super().notice(notice)
        if notice.kind != "farewell" or self._staging.scenario is None:
            self._pass_on(notice.lines)

    def error(self, code: str, text: str) -> None:
        super().error(code, text)
        self._pass_on([line(f"! {text}")])

    def _draw(self, screen: Lines) -> None:
        if not self._play.quiet:
            self._pass_on(screen)

    def _pass_on(self, lines: Lines) -> None:
        if self._watching:
            self._show(lines)


def as_toml(scenario: Table) -> list[str]:
    """A unit or a row of the board to a line, as a person would write the file."""
    rows = []
    for key, value in scenario.items():
        if key in ("units", "board"):
            rows += [f"{key} = [", *(f"  {_inline(item)}," for item in value), "]"]
        else:
            rows.append(f"{key} = {_inline(value)}")
    return rows


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_inline(item)}' for key, item in value.items())} }}"
    return json.dumps(value)
