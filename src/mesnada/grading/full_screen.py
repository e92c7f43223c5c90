"""Playing a check's script on the full screen, by its keys, in a terminal that is in memory."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mesnada.catalog.translator import Translator
from mesnada.core.errors import MesnadaError
from mesnada.core.message import message
from mesnada.frontends.lines.frontend import LinesFrontend
from mesnada.frontends.terminal.device import Size
from mesnada.frontends.terminal.frontend import TerminalFrontend
from mesnada.frontends.terminal.scripted import ScriptedTerminal
from mesnada.grading.capture import CapturingWriter, Frame
from mesnada.grading.keys import Keys, Typist
from mesnada.ui.prompts import Ending, Notice, Prompt
from mesnada.ui.views import View

WINDOW = Size(80, 24)


class ScriptedScreen(TerminalFrontend):
    """The full screen, with a player at the keys who follows a script.

    `reader` is a line front end on that script. It is told all that the screen is, so it can check
    the `expect` lines, but each answer that it reads reaches the game only as keys. The exception
    is the first `opening` answers, which merely lead to where the check begins.
    """

    def __init__(
        self, reader: LinesFrontend, writer: CapturingWriter, tr: Translator, opening: int
    ) -> None:
        self._terminal = ScriptedTerminal(iter(self._press, None), WINDOW)
        super().__init__(self._terminal, tr)
        self._reader = reader
        self._writer = writer
        self._opening = opening
        self._prompt = Prompt(id="", question="")
        self._typist = Typist(lambda: self._prompt)
        self._keys: Keys = iter(())
        self._answer = ""
        self._awaited = False
        """Whether the game has yet to get an answer from the keys that are being pressed."""
        self._dismissal: list[str] | None = None
        """While something that line input lacks is shown: the key that closes it, until pressed."""

    def ask(self, prompt: Prompt) -> str:
        self._prompt, self.settings.animations = prompt, False
        if prompt.id == "confirm" and self._answer != "abandon":  # Line input is only warned.
            with self._dismissed_by("y" if prompt.view else "1"):
                return "yes" if self._opening else super().ask(prompt)
        if self._opening:
            self._opening -= 1
            self._remarks.clear()
            return self._reader.ask(prompt)
        answer = super().ask(prompt)
        self._awaited = False
        return answer

    def refuse(self, code: str, text: str) -> None:
        self._reader.refuse(code, text)
        super().refuse(code, text)

    def notify(self, notice: Notice) -> None:
        self._reader.notify(notice)
        with self._dismissed_by("enter"):
            super().notify(notice)

    def conclude(self, view: Callable[[], View], ending: Ending) -> bool:
        with self._dismissed_by("enter"):
            return super().conclude(view, ending)

    @contextmanager
    def _dismissed_by(self, key: str) -> Iterator[None]:
        self._dismissal = [key]
        yield
        self._dismissal = None

    def _press(self) -> str:
        key = self._next_key()
        self._writer.pressed(key)
        return key

    def _next_key(self) -> str:
        if self._dismissal is not None:
            self._look()
            if not self._dismissal:
                raise MesnadaError(message("grade.stuck"))
            return self._dismissal.pop()
        while (key := next(self._keys, None)) is None:
            self._look()
            if self._awaited:
                raise MesnadaError(message("grade.dead_keys", answer=self._answer))
            self._answer = self._reader.ask(self._prompt)
            self._awaited = not self._typist.browsed(self._answer)
            self._keys = self._typist.keys(self._answer)
        return key

    def _look(self) -> None:
        self._writer.frames.append(Frame(self._terminal.frame, WINDOW, self._layout.cell_at))
