"""Recording all that a player does, at the keys or in lines, as a script for line input.

In a menu, both front ends give the same answers. In a game they do not: the full screen scrolls,
asks before a danger, and lets a key cut a long command short. So there the script takes the
commands that were carried out, and not the answers that led to them.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from mesnada.core import files
from mesnada.core.errors import MissingArgument, Refusal
from mesnada.core.limits import LINE_BYTES
from mesnada.core.message import message
from mesnada.core.text import fold, printable
from mesnada.engine.commands import Abandon, Command
from mesnada.engine.events import Event
from mesnada.replays.scripts import first_line, game_checks, profile_checks
from mesnada.ui.base import BACK, Ui
from mesnada.ui.prompts import Ending, Notice, Prompt
from mesnada.ui.views import View

_PAUSE_MENU = "game.menu"
_NOT_COMMANDS = ("hint", "help", "log", "restart")
"""Answers in a game that reach no `Game`, and that line input takes too."""


class ScriptRecorder:
    """A front end that stands before the real one, and takes note of what passes."""

    def __init__(self, ui: Ui, path: Path, arguments: Sequence[object]) -> None:
        """Begin to record `ui`. `arguments` are those that will run the script."""
        self._ui, self._session, self._frontend = ui, ui.session, ui.frontend
        self.full_screen, self.settings = ui.frontend.full_screen, ui.frontend.settings
        ui.frontend = self
        if self.full_screen:
            ui.apply = self._apply
        self._path, self._arguments = path, list(arguments)
        self._lines: list[str] = []
        self._stopped = False
        self._answer_written = False
        self._to_confirm: str | None = None
        """The prompt whose recorded answer a `confirm` would now be about."""
        self._paused = self._asked_for_menu = self._in_practice = False
        self._checked_up_to = -1
        self._last_state: dict[str, Any] | None = None
        """The state at the prompt where the player left."""

    def ask(self, prompt: Prompt) -> str:
        self._before_prompt(prompt)
        try:
            answer = self._frontend.ask(prompt)
        except BaseException:
            self._last_state, self._answer_written = self._session.state(), False
            raise
        self._last_state = None
        self._record(prompt, answer)
        return answer

    def refuse(self, code: str, text: str) -> None:
        if self._answer_written:
            self._write(f"expect error == {code}")
        self._frontend.refuse(code, text)

    def notify(self, notice: Notice) -> None:
        if notice.kind == "welcome":
            self._record_name()
        self._frontend.notify(notice)

    def watch(self, view: Callable[[], View]) -> bool:
        return self._frontend.watch(view)

    def conclude(self, view: Callable[[], View], ending: Ending) -> bool:
        practice = self._session.practice
        if not practice:
            self._write_checks(self._session.state())
        again = self._frontend.conclude(view, ending)
        if self.full_screen and practice and ending.rematch:
            self._write("yes" if again else "no")  # Line input asks whether to try again.
        elif again and "--scenario" in self._arguments:
            self._stop("script.not_recorded.scenario")
        elif again:
            self._write("rematch")
        return again

    def close(self) -> None:
        """Write the file. Leaving has ended any lesson, so its state may no longer be known."""
        if state := self._last_state or (not self._in_practice and self._session.state()):
            self._write_checks(state)
        lines = [first_line(self._path, self._arguments), *self._lines, ""]
        with files.file_errors(self._path):
            self._path.write_text("\n".join(lines), encoding="utf-8")

    def _before_prompt(self, prompt: Prompt) -> None:
        self._in_practice = self._session.practice is not None
        if not self.full_screen:
            return
        if prompt.id == _PAUSE_MENU and not self._paused:
            self._write("menu")
        elif self._asked_for_menu and not self._ui.in_game:  # That key leaves a puzzle at once.
            self._write(Abandon.verb(), "yes")
        under_pause_menu = prompt.id == "confirm" or prompt.id.startswith("options")
        self._paused = prompt.id == _PAUSE_MENU or (self._paused and under_pause_menu)
        self._asked_for_menu = False

    def _record(self, prompt: Prompt, typed: str) -> None:
        self._answer_written = False
        if prompt.id != "confirm":
            self._to_confirm = None
        if prompt.id == "name":
            return  # It may be the number of a saved name, so it is taken from the profile.
        in_game = self._ui.in_game and not self._paused
        if self.full_screen and in_game:
            self._asked_for_menu = typed == "menu"
            if fold(typed) in _NOT_COMMANDS and (typed != "restart" or self._in_practice):
                self._write(fold(typed))
            return
        if prompt.assumed:
            self._write(prompt.assumed)
        answer = self._in_words(prompt, typed) if self.full_screen else typed
        if self.full_screen and prompt.id == "confirm" and self._to_confirm != _PAUSE_MENU:
            # Line input goes ahead unasked, so a no undoes the answer that led here.
            if answer in ("no", BACK) and self._to_confirm and not self._stopped:
                self._lines.pop()
        elif _fits_in_a_line(answer):
            self._write(answer)
            self._answer_written, self._to_confirm = True, self._to_confirm or prompt.id
        else:
            self._stop("script.not_recorded.answer")

    def _in_words(self, prompt: Prompt, typed: str) -> str:
        """A choice's word in place of its number, which would tell a reader nothing."""
        words = {str(choice.number): choice.answer for choice in prompt.choices}
        answer = words.get(typed, typed)
        if [*words.values()].count(answer) > 1 or prompt.wants_key:
            return typed
        return "puzzles" if (prompt.id, answer) == ("main", "tutorial") else answer

    def _record_name(self) -> None:
        profile = self._session.profile
        if profile.funded or profile.seen or self._session.match:
            self._warn("script.not_recorded.profile")
        if "--name" in self._arguments:
            return
        if _fits_in_a_line(profile.name) and profile.name.isalpha():
            self._write(profile.name)
        else:
            self._arguments += ["--name", profile.name]

    def _apply(self, command: Command) -> list[Event]:
        lines = [str(command), "yes"] if isinstance(command, Abandon) else [str(command)]
        try:
            return self._session.apply(command)
        except MissingArgument:
            lines = []  # The player is asked for the rest, and then the whole command comes here.
            raise
        except Refusal as refusal:
            lines.append(f"expect error == {refusal.code}")
            raise
        finally:
            if not self._paused:  # The pause menu's answers already say `abandon` and `yes`.
                self._write(*lines)

    def _write_checks(self, state: dict[str, Any]) -> None:
        if len(self._lines) != self._checked_up_to:
            self._write(*profile_checks(state["profile"]))
            self._write(*game_checks(state["game"]) if state["game"] else ())
            self._checked_up_to = len(self._lines)

    def _write(self, *lines: str) -> None:
        if not self._stopped:
            self._lines += lines

    def _warn(self, text_id: str) -> None:
        """Tell the player now, and whoever reads the script later."""
        if not self._stopped:
            self._session.warnings.append(message(text_id))
            self._write(f"# {self._ui.tr(text_id)}")

    def _stop(self, text_id: str) -> None:
        self._warn(text_id)
        self._stopped = True


def _fits_in_a_line(answer: str) -> bool:
    """Whether line input would read this as the same answer, and not as a comment or a check."""
    words = answer.split()
    if not words or words[0].lower() == "expect" or any(word[0] == "#" for word in words):
        return False
    return answer == printable(answer) and len(answer.encode()) <= LINE_BYTES
