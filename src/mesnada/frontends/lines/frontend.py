"""The line front end: reads answers from a script, writes output, and checks `expect` lines."""

from collections import deque
from collections.abc import Callable
from typing import Any

from mesnada.catalog.translator import Translator
from mesnada.core.errors import FileError, MesnadaError, Refusal
from mesnada.core.limits import KIB, LINE_BYTES
from mesnada.core.message import Message, message
from mesnada.frontends.lines import layout
from mesnada.frontends.lines.expectations import Expectation, is_expectation
from mesnada.frontends.lines.script import Script, ScriptLine
from mesnada.frontends.lines.writers import State, Writer, as_text
from mesnada.ui.prompts import Ending, Leave, Notice, Prompt, Settings
from mesnada.ui.text import Line, Lines, line
from mesnada.ui.views import View

_SCREEN_LINES = 10_000
"""The most lines of output that `expect screen` can see."""


class CheckFailed(MesnadaError):
    """An `expect` that did not hold, or a refusal under `--strict`."""


class LinesFrontend:
    full_screen = False

    def __init__(
        self, script: Script, writer: Writer, tr: Translator, state: State, *, strict: bool = False
    ) -> None:
        self.settings = Settings(animations=False)
        self._script = script
        self._writer = writer
        self._tr = tr
        self._state = state
        self._strict = strict
        script.before_reading = writer.flush
        self._prompt_id: str | None = None
        self._scene: Lines = ()
        self._menu: Lines = ()
        self._since_answer: deque[Line] = deque(maxlen=_SCREEN_LINES)
        self._last_answer = ScriptLine(0, "")
        self._error: str | None = None
        self._unexpected_refusal: Message | None = None
        """The last answer's refusal, until an `expect error` acknowledges it."""
        self._ended = False

    def ask(self, prompt: Prompt) -> str:
        self._show(prompt)
        for entry in self._script:
            if entry.text is not None and (not entry.text or is_expectation(entry.text)):
                if entry.text:
                    self._expect(entry.number, entry.text)
                if self._script.interactive:  # To a person, silence would look like a hang.
                    self._writer.answer(entry.text)
                    self._show(prompt)
                continue
            self._check_strict()
            self._last_answer, self._error = entry, None
            self._since_answer.clear()
            self._writer.answer("..." if entry.text is None else entry.text)
            if entry.text is None:
                raise Refusal("line_too_long", limit=LINE_BYTES // KIB)
            return entry.text
        raise Leave

    def refuse(self, code: str, text: str) -> None:
        self._error = code
        answer = self._last_answer.text or "..."
        self._unexpected_refusal = message("script.refused", answer=answer, text=text)
        self._since_answer.append(line(text))
        self._writer.error(code, text)

    def notify(self, notice: Notice) -> None:
        self._since_answer += notice.lines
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
            self._ended = True
            self._writer.end()
            self._writer.flush()

    def check_remaining_lines(self, *, wait: bool) -> None:
        """Check the `expect` lines left after play has ended, and ignore other lines."""
        self._prompt_id = None
        self._script.wait_for_input = wait
        if not self._script.interactive:
            for number, text in self._script:
                if text is not None and is_expectation(text):
                    self._expect(number, text)
        self._check_strict()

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

    def _expect(self, number: int, text: str) -> None:
        try:
            expectation = Expectation.parse(text)
        except Refusal as refusal:
            if self._script.interactive:
                self._writer.answer(text)
                raise
            raise FileError(self._script.name, refusal.reason, line=number) from None
        seen: dict[str, Any] = {**self._state(), "prompt": self._prompt_id, "error": self._error}
        seen["screen"] = as_text([*self._since_answer]) if "screen" in expectation.path else ""
        if failure := expectation.failure(seen):
            raise self._failure_at(number, failure)
        if expectation.path == "error":
            self._unexpected_refusal = None

    def _check_strict(self) -> None:
        unexpected, self._unexpected_refusal = self._unexpected_refusal, None
        if self._strict and unexpected:
            raise self._failure_at(self._last_answer.number, unexpected)

    def _failure_at(self, number: int, cause: Message) -> CheckFailed:
        place = f"{self._script.name}:{number}"
        return CheckFailed(message("fault.located", place=place, cause=cause))
