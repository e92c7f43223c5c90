"""The plays of one requirement, written down as they run, for `--show` and the web page."""

import json
from collections.abc import Callable
from functools import partial

from mesnada.catalog.documents import Table
from mesnada.catalog.translator import Translator
from mesnada.core.message import Message
from mesnada.frontends.terminal.device import PASTED
from mesnada.grading.capture import CapturingWriter, JsonObject
from mesnada.grading.checklist import Interface, Play, Requirement
from mesnada.grading.report import STYLES, ruling, wrap
from mesnada.grading.runner import PlaySetup, Runner, seen_paths
from mesnada.grading.verdicts import Verdict, verdict_of
from mesnada.ui.prompts import Notice, Prompt
from mesnada.ui.text import BAR, Line, Lines, Span, line


class Walkthrough:
    def __init__(
        self, runner: Runner, tr: Translator, requirement: Requirement, width: int
    ) -> None:
        self.requirement = requirement
        self.lines: list[Line] = []
        self._runner = runner
        self._tr = tr
        self._width = width

    def play(self) -> Verdict:
        """Judge the requirement, and fill in `lines`."""
        tr, (number, _, ruled, plays) = self._tr, self.requirement
        self._paragraph(tr("grade.heading", number=number, text=tr(f"requirement.{number}")))
        if ruled:
            self._paragraph(tr("grade.ruling", ruling=ruling(tr, ruled)), "")
        for name in seen_paths(" ".join(play.script + play.then for play in plays)):
            self._paragraph(f"seen.{name}: {tr(f'grade.seen.{name}')}", "dim")
        results = [(play, self._play(play, n, len(plays))) for n, play in enumerate(plays, 1)]
        return verdict_of(self.requirement, results)

    def _play(self, play: Play, number: int, of: int) -> Message | None:
        tr, setup = self._tr, self._runner.prepare(play)
        title = tr("grade.play", number=number, of=of, seed=setup.seed)
        case = f" ({play.case})" if play.case else ""
        self.lines += [line(""), line(f"#### {title}{case}", "bold")]
        self._paragraph(tr(f"grade.start.{play.start}"), "")
        if setup.scenario:
            self.lines += [line(f"  {row}", "dim") for row in as_toml(setup.scenario)]
        if play.roll is not None:
            self._paragraph(tr("grade.roll", roll=play.roll), "")
        if play.quiet:
            self._paragraph(tr("grade.quiet"), "")
        transcripts: list[_Transcript] = []

        def transcribe(interface: Interface, state: Callable[[], JsonObject]) -> CapturingWriter:
            kind = _KeysTranscript if interface == "screen" else _LinesTranscript
            transcripts.append(kind(state, tr, play, setup))
            return transcripts[-1]

        failure = self._runner.check(play, lambda interface: partial(transcribe, interface))
        for interface, transcript in zip(play.on, transcripts, strict=False):
            self.lines += [line(""), line(tr(f"grade.interface.{interface}"), "bold")]
            self.lines += transcript.finish()
        if failure:
            self._paragraph(f"[{tr('grade.status.failed')}] {tr.format(failure)}", STYLES["failed"])
        return failure

    def _paragraph(self, text: str, style: str = "bold") -> None:
        self.lines += wrap(text, self._width, style)


class _Transcript(CapturingWriter):
    """Writes down what is checked, except in the opening lines and in repeated rounds."""

    def __init__(
        self, state: Callable[[], JsonObject], tr: Translator, play: Play, setup: PlaySetup
    ) -> None:
        super().__init__(state)
        self._tr = tr
        self._play = play
        self._setup = setup
        self._lines: list[Line] = []
        self._writing = not setup.opening

    def finish(self) -> Lines:
        return self._lines

    def before_line(self, number: int) -> None:
        setup = self._setup
        self._writing = number > setup.opening and number not in setup.repeats
        if number in setup.repeats[:1]:
            self._lines.append(line(self._tr("grade.repeats", times=self._play.times - 1), "bold"))

    def expectation_passed(self, expectation: str) -> None:
        claim = expectation.partition(" ")[2]
        self._write([line(f"  [{self._tr('grade.holds')}] {claim}", "bold green")])

    def _write(self, lines: Lines) -> None:
        if self._writing:
            self._lines += lines


class _LinesTranscript(_Transcript):
    """All that line input prints."""

    _whole_screen: Lines = ()

    def before_line(self, number: int) -> None:
        was_writing = self._writing
        super().before_line(number)
        if not was_writing:
            self._write_screen(self._whole_screen)

    def prompt(self, prompt: Prompt, screen: Lines, unseen: Lines) -> None:
        super().prompt(prompt, screen, unseen)
        self._whole_screen = screen
        self._write_screen(unseen)

    def answer(self, text: str) -> None:
        super().answer(text)
        question = self.pending.question if self.pending else ""
        self._write([[Span(f"{question} > "), Span(text, "bold cyan")]])

    def notice(self, notice: Notice) -> None:
        super().notice(notice)
        self._write(notice.lines)

    def error(self, code: str, text: str) -> None:
        super().error(code, text)
        self._write([line(f"! {text}")])

    def _write_screen(self, screen: Lines) -> None:
        if not self._play.quiet:
            self._write([[span for span in row if BAR not in span.style] for row in screen])


class _KeysTranscript(_Transcript):
    """The keys pressed for each answer, and the last frame of the full screen."""

    _keys: list[Span] | None = None

    def answer(self, text: str) -> None:
        super().answer(text)
        self._keys = [Span(f"{text}:", "bold cyan")]
        self._write([self._keys])

    def pressed(self, key: str) -> None:
        if self._keys:
            named = len(key) > 1 and not key.startswith(PASTED)
            self._keys.append(Span(f" <{key}>" if named else f" {key.removeprefix(PASTED)}"))

    def finish(self) -> Lines:
        return [*self._lines, *(row for frame in self.frames[-1:] for row in frame.visible())]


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
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value)
