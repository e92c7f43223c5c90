"""One line in, some lines out, with `expect` lines checked on the way."""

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
from mesnada.ui.prompts import Leave, Notice, Prompt
from mesnada.ui.text import Line, Lines, line
from mesnada.ui.views import View

_SCREEN_LINES = 10_000
"""How much of a long run of turns `expect screen` can see."""


class CheckFailed(MesnadaError):
    """An `expect` that did not hold, or a refusal under `--strict`."""


class LinesFrontend:
    full_screen = False
    animations = False

    def __init__(
        self, script: Script, writer: Writer, tr: Translator, state: State, *, strict: bool = False
    ) -> None:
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
        self._answered = ScriptLine(0, "")
        self._error: str | None = None
        self._unexpected: Message | None = None
        """The last answer's refusal, until an `expect error` owns up to it."""
        self._ended = False

    def ask(self, prompt: Prompt) -> str:
        self._show(prompt)
        for entry in self._script:
            if entry.text is not None and is_expectation(entry.text):
                self._expect(entry.number, entry.text)
                continue
            self._be_strict()
            self._answered, self._error = entry, None
            self._since_answer.clear()
            self._writer.answer("..." if entry.text is None else entry.text)
            if entry.text is None:
                raise Refusal("line_too_long", limit=LINE_BYTES // KIB)
            return entry.text
        raise Leave

    def refuse(self, code: str, text: str) -> None:
        self._error = code
        self._unexpected = message("script.refused", answer=self._answered.text or "...", text=text)
        self._since_answer.append(line(text))
        self._writer.error(code, text)

    def notify(self, notice: Notice) -> None:
        self._since_answer += notice.lines
        self._writer.notice(notice)
        if notice.title:  # A page pushes the choices out of sight.
            self._menu = ()

    def watch(self, view: Callable[[], View]) -> bool:
        return False

    def conclude(self, view: Callable[[], View], summary: Lines, again: str = "") -> bool:
        self.notify(Notice("summary", [*layout.view_lines(view()), *summary]))
        self._scene = self._menu = ()
        return False

    def end(self) -> None:
        """The last output. Nothing follows it, whatever goes wrong afterwards."""
        if not self._ended:
            self._ended = True
            self._writer.end()
            self._writer.flush()

    def check_the_rest(self, *, wait: bool) -> None:
        """Judge the `expect` lines that are left once play is over, and ignore the others."""
        self._prompt_id = None
        self._script.patient = wait
        for number, text in () if self._script.typed else self._script:
            if text is not None and is_expectation(text):
                self._expect(number, text)
        self._be_strict()

    def _show(self, prompt: Prompt) -> None:
        """Print only what has changed, so that a slip does not bring the whole board again."""
        scene, menu = layout.scene(prompt), layout.menu(prompt, self._tr)
        moved_on = bool(scene) and scene != self._scene
        news = [*scene, *menu] if moved_on else []
        if not moved_on and (menu != self._menu or prompt.id != self._prompt_id):
            news = menu
        self._scene, self._menu, self._prompt_id = scene or self._scene, menu, prompt.id
        self._since_answer += [*news, line(prompt.question)]
        self._writer.prompt(prompt, [*scene, *menu], news)

    def _expect(self, number: int, text: str) -> None:
        try:
            expectation = Expectation.read(text)
        except Refusal as refusal:
            if self._script.typed:
                self._writer.answer(text)
                raise
            raise FileError(self._script.name, refusal.reason, line=number) from None
        seen: dict[str, Any] = {**self._state(), "prompt": self._prompt_id, "error": self._error}
        seen["screen"] = as_text([*self._since_answer]) if "screen" in expectation.path else ""
        if failure := expectation.failure(seen):
            raise self._failed(number, failure)
        if expectation.path == "error":
            self._unexpected = None

    def _be_strict(self) -> None:
        unexpected, self._unexpected = self._unexpected, None
        if self._strict and unexpected:
            raise self._failed(self._answered.number, unexpected)

    def _failed(self, number: int, cause: Message) -> CheckFailed:
        place = f"{self._script.name}:{number}"
        return CheckFailed(message("fault.located", place=place, cause=cause))
