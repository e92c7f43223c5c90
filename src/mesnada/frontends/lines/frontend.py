"""The line front end: reads answers from a script, writes output, and checks `expect` lines."""

from collections import deque
from collections.abc import Callable
from typing import Any, NoReturn

from mesnada.catalog.translator import Translator
from mesnada.core.errors import FileError, MesnadaError, Refusal
from mesnada.core.limits import KIB, LINE_BYTES
from mesnada.core.message import message
from mesnada.core.text import excerpt
from mesnada.frontends.lines import layout
from mesnada.frontends.lines.expectations import (
    Expectation,
    Failure,
    is_expectation,
    makes_a_claim,
    resembles_expectation,
)
from mesnada.frontends.lines.script import Script, ScriptLine
from mesnada.frontends.lines.writers import State, Writer, as_text, event_object
from mesnada.play.audit import all_kinds
from mesnada.ui.prompts import Ending, Leave, Notice, Prompt, Settings
from mesnada.ui.text import Line, Lines, line
from mesnada.ui.views import View

_KEPT = 10_000
"""The most lines that `expect screen` can see, and the most events that `expect events` can."""


class CheckFailed(MesnadaError):
    """An `expect` that did not hold, or a refusal under `--strict`."""


class LinesFrontend:
    full_screen = False

    def __init__(
        self, script: Script, writer: Writer, tr: Translator, state: State, *, strict: bool = False
    ) -> None:
        self.settings = Settings(animations=False)
        self.on_failure: Callable[[dict[str, Any]], None] = lambda details: None
        """Told of a failed check, if the output has not ended yet."""
        self._script = script
        self._writer = writer
        self._tr = tr
        self._state = state
        self._strict = strict
        script.before_reading = writer.flush
        self._prompt_id: str | None = None
        self._scene: Lines = ()
        self._menu: Lines = ()
        self._since_answer: deque[Line] = deque(maxlen=_KEPT + 1)
        self._notices: deque[Notice] = deque(maxlen=_KEPT + 1)
        self._last_answer = ScriptLine(0, "")
        self._error: str | None = None
        self._unexpected: Failure | None = None
        """What `--strict` holds against the last answer, until an `expect error` allows it."""
        self._ended = False
        self._has_expected = False

    @property
    def is_idle(self) -> bool:
        """Whether a stop now would cut no script short: no line is left, and none was a check."""
        return self._script.interactive or not (self._script.has_backlog or self._has_expected)

    def ask(self, prompt: Prompt) -> str:
        self._show(prompt)
        for entry in self._script:
            if entry.text is not None and (not entry.text or is_expectation(entry.text)):
                if entry.text:
                    self._expect(entry, entry.text)
                if self._script.interactive:  # To a person, silence would look like a hang.
                    self._writer.answer(entry.text)
                    self._show(prompt)
                continue
            self._check_strict()
            self._last_answer, self._error = entry, None
            self._since_answer.clear()
            self._notices.clear()
            self._writer.answer("..." if entry.text is None else entry.text)
            if entry.text is None:
                raise Refusal("line_too_long", limit=LINE_BYTES // KIB)
            if self._strict and makes_a_claim(entry.text):  # A name or a search can be any text.
                self._unexpected = _misspelt(entry.text)
            return entry.text
        raise Leave

    def refuse(self, code: str, text: str) -> None:
        self._error = code
        answer = self._last_answer.text or "..."
        self._unexpected = Failure(message("script.refused", answer=answer, text=text), None, code)
        self._since_answer.append(line(text))
        self._writer.error(code, text)

    def notify(self, notice: Notice) -> None:
        self._since_answer += notice.lines
        self._notices.append(notice)
        self._writer.notice(notice)
        if notice.title:  # A whole page scrolls the menu away, so print it again.
            self._menu = ()

    def watch(self, view: Callable[[], View]) -> bool:
        return False

    def conclude(self, view: Callable[[], View], ending: Ending) -> bool:
        self.notify(Notice("summary", [*layout.view_lines(view()), *layout.ending_lines(ending)]))
        self._scene = self._menu = ()
        return False

    def end(self) -> None:
        """Finish the output. Later calls do nothing."""
        if not self._ended:
            self._ended, self._prompt_id = True, None
            self._writer.end()
            self._writer.flush()

    def check_remaining_lines(self, *, wait: bool) -> None:
        """Check the `expect` lines left after play has ended, and ignore other answers."""
        self._prompt_id = None
        self._script.wait_for_input = wait
        if not self._script.interactive:
            for entry in self._script:
                if entry.text is not None and is_expectation(entry.text):
                    self._expect(entry, entry.text)
                elif self._strict:
                    self._check_ignored_line(entry)
        self._check_strict()

    def check(self, text: str, *, strict: bool) -> Failure | None:
        """Why an `expect` line does not hold now, if so. Raises `Refusal` for a malformed one."""
        expectation = Expectation.parse(text)
        seen: dict[str, Any] = {**self._state(), "prompt": self._prompt_id, "error": self._error}
        seen["screen"], seen["events"], kept = "", [], 0
        if expectation.root == "screen":
            seen["screen"], kept = as_text([*self._since_answer]), len(self._since_answer)
        elif expectation.root == "events":
            seen["events"], kept = [*map(event_object, self._notices)], len(self._notices)
        # With the earliest output gone, only a search of the rest can still prove anything.
        is_search = expectation.op in ("contains", "matches") and "." not in expectation.path
        if kept > _KEPT and not is_search:
            reason = message("script.too_much", wanted=str(expectation), limit=_KEPT)
            return Failure(reason, expectation.value)
        if expectation.path == "error" and self._error:
            self._unexpected = None
        failure = expectation.failure(seen)
        return failure or (expectation.mistake(seen, self._is_id) if strict else None)

    def _is_id(self, word: str) -> bool:
        return any(word in self._tr.catalog[kind] for kind in all_kinds().values())

    def _show(self, prompt: Prompt) -> None:
        """Print only what has changed, so that a typo does not print the whole board again."""
        scene, menu = layout.scene(prompt), layout.menu(prompt, self._tr)
        unseen: Lines = ()
        if scene and scene != self._scene:
            unseen = [*scene, *menu]
        elif menu != self._menu or prompt.id != self._prompt_id:
            unseen = menu
        self._scene, self._menu, self._prompt_id = scene or self._scene, menu, prompt.id
        self._since_answer += [*unseen, line(prompt.question)]
        self._writer.prompt(prompt, [*scene, *menu], unseen)

    def _expect(self, entry: ScriptLine, text: str) -> None:
        self._has_expected = True
        try:
            failure = self.check(text, strict=self._strict)
        except Refusal as refusal:
            if self._script.interactive:
                self._writer.answer(text)
                raise
            raise FileError(entry.file, refusal.reason, line=entry.number) from None
        if failure:
            self._fail(entry, failure)

    def _check_ignored_line(self, entry: ScriptLine) -> None:
        """Fail on a line after the end that may have been meant as a check."""
        if entry.text is None:
            self._fail(entry, Failure(message("error.line_too_long", limit=LINE_BYTES // KIB)))
        if resembles_expectation(entry.text):
            self._fail(entry, _misspelt(entry.text))

    def _check_strict(self) -> None:
        unexpected, self._unexpected = self._unexpected, None
        if self._strict and unexpected:
            self._fail(self._last_answer, unexpected)

    def _fail(self, entry: ScriptLine, failure: Failure) -> NoReturn:
        if not self._ended:
            where = {"file": entry.file, "line": entry.number}
            values = {"expected": failure.expected, "actual": failure.actual}
            self.on_failure({**where, **values, "text": self._tr.format(failure.reason)})
        place = f"{entry.file}:{entry.number}" if entry.number else "--name"
        raise CheckFailed(message("fault.located", place=place, cause=failure.reason))


def _misspelt(text: str) -> Failure:
    return Failure(message("script.misspelt", typed=excerpt(text, 80)), "expect", text.split()[0])
