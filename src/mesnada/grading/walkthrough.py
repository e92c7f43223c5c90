"""`mesnada grade --show`: printing one requirement's plays as they run."""

import json
from collections.abc import Callable
from functools import partial

from mesnada.catalog.documents import Table
from mesnada.catalog.translator import Translator
from mesnada.core.message import Message
from mesnada.grading.capture import CapturingWriter, JsonObject
from mesnada.grading.checklist import Play, Requirement
from mesnada.grading.report import STYLES, Report
from mesnada.grading.runner import PlaySetup, Runner, seen_paths
from mesnada.grading.verdicts import Verdict, verdict_of
from mesnada.ui.prompts import Notice, Prompt
from mesnada.ui.text import Lines, Span, line

Output = Callable[[Lines], None]


class Walkthrough:
    def __init__(self, runner: Runner, tr: Translator, report: Report, write: Output) -> None:
        self._runner = runner
        self._tr = tr
        self._report = report
        self._write = write

    def show(self, requirement: Requirement) -> Verdict:
        tr, report, (number, _, ruling, plays) = self._tr, self._report, requirement
        self._paragraph(tr("grade.heading", number=number, text=tr(f"requirement.{number}")))
        if ruling:
            self._paragraph(tr("grade.ruling", ruling=report.ruling(ruling)), "")
        for name in seen_paths(" ".join(play.script + play.then for play in plays)):
            self._paragraph(f"seen.{name}: {tr(f'grade.seen.{name}')}", "dim")
        results = [(play, self._play(play, n, len(plays))) for n, play in enumerate(plays, 1)]
        verdict = verdict_of(requirement, results)
        self._write([line(""), *report.entry(verdict)])
        return verdict

    def _play(self, play: Play, number: int, of: int) -> Message | None:
        tr, setup = self._tr, self._runner.prepare(play)
        title = tr("grade.play", number=number, of=of, seed=setup.seed)
        case = f" ({play.case})" if play.case else ""
        self._write([line(""), line(f"#### {title}{case}", "bold")])
        self._paragraph(tr(f"grade.start.{play.start}"), "")
        if setup.scenario:
            self._write([line(f"  {row}", "dim") for row in as_toml(setup.scenario)])
        if play.roll is not None:
            self._paragraph(tr("grade.roll", roll=play.roll), "")
        if play.quiet:
            self._paragraph(tr("grade.quiet"), "")
        make_writer = partial(_EchoingWriter, tr=tr, write=self._write, play=play, setup=setup)
        if failure := self._runner.run(setup, make_writer):
            self._paragraph(f"[{tr('grade.status.failed')}] {tr.format(failure)}", STYLES["failed"])
        return failure

    def _paragraph(self, text: str, style: str = "bold") -> None:
        self._write(self._report.wrap(text, style))


class _EchoingWriter(CapturingWriter):
    """Prints the game as it is played, except for the opening lines and repeated rounds."""

    def __init__(
        self,
        state: Callable[[], JsonObject],
        tr: Translator,
        write: Output,
        play: Play,
        setup: PlaySetup,
    ) -> None:
        super().__init__(state)
        self._tr = tr
        self._write = write
        self._play = play
        self._setup = setup
        self._echoing = not setup.opening
        self._screen: Lines = ()

    def before_line(self, number: int) -> None:
        setup, was_echoing = self._setup, self._echoing
        self._echoing = number > setup.opening and number not in setup.repeats
        if number in setup.repeats[:1]:
            self._write([line(self._tr("grade.repeats", times=self._play.times - 1), "bold")])
        if not was_echoing:
            self._echo_screen(self._screen)

    def expectation_passed(self, expectation: str) -> None:
        claim = expectation.partition(" ")[2]
        self._echo([line(f"  [{self._tr('grade.holds')}] {claim}", "bold green")])

    def prompt(self, prompt: Prompt, screen: Lines, unseen: Lines) -> None:
        super().prompt(prompt, screen, unseen)
        self._screen = screen
        self._echo_screen(unseen)

    def answer(self, text: str) -> None:
        super().answer(text)
        question = self.pending.question if self.pending else ""
        self._echo([[Span(f"{question} > "), Span(text, "bold cyan")]])

    def notice(self, notice: Notice) -> None:
        super().notice(notice)
        if notice.kind != "farewell" or self._setup.scenario is None:
            self._echo(notice.lines)

    def error(self, code: str, text: str) -> None:
        super().error(code, text)
        self._echo([line(f"! {text}")])

    def _echo_screen(self, screen: Lines) -> None:
        if not self._play.quiet:
            self._echo(screen)

    def _echo(self, lines: Lines) -> None:
        if self._echoing:
            self._write(lines)


def as_toml(scenario: Table) -> list[str]:
    """The scenario as lines of TOML, with one unit or board row to a line."""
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
