"""The full-screen front end, which sends each prompt to a menu, a text box or the board."""

from collections.abc import Callable

from msgspec.structs import replace

from mesnada.catalog.translator import Translator
from mesnada.core.grid import Cell
from mesnada.frontends.terminal import chrome
from mesnada.frontends.terminal.board import Overlay
from mesnada.frontends.terminal.board_screen import BoardScreen
from mesnada.frontends.terminal.console import Console
from mesnada.frontends.terminal.keyboard import Keyboard
from mesnada.frontends.terminal.layout import Dock, Layout
from mesnada.frontends.terminal.menus import TYPE_IT, Menu, TextBox
from mesnada.frontends.terminal.pages import END, show_page
from mesnada.frontends.terminal.questions import Questions
from mesnada.ui.controls import Key
from mesnada.ui.prompts import Choice, Notice, Prompt
from mesnada.ui.text import Line, Lines, line, plain
from mesnada.ui.views import View

_FLASH_SECONDS = 0.15
_WATCH_SECONDS = 0.06
_LONGEST_REMARK = 230  # Characters. Anything longer gets a page.


class TerminalFrontend:
    full_screen = True

    def __init__(self, console: Console, tr: Translator) -> None:
        self.animations = True
        self.console = console
        self.keyboard = Keyboard(console)
        self._tr = tr
        self._layout = Layout(tr)
        self._questions = Questions(console, self.keyboard, tr)
        self._remarks: list[Line] = []
        self._flash: list[Cell] = []
        self._highlights: dict[tuple[str, str], str] = {}
        self._last_menu = ""

    def ask(self, prompt: Prompt) -> str:
        remarks, self._remarks = self._remarks, []
        if sum(len(plain(remark)) for remark in remarks) > _LONGEST_REMARK and not prompt.view:
            self.notify(Notice("warning", remarks, title=self._tr("key.notice")))
            remarks = []
        if prompt.needs_fresh_key:
            self.keyboard.drop_typeahead()
        if prompt.drops_repeats:
            self.keyboard.skip_repeats()
        if prompt.view:
            screen = BoardScreen(self._tr, prompt, prompt.view(), self.next_key)
            return screen.answer([*prompt.guide, *remarks])
        return self._type(prompt, remarks) if prompt.typed else self._choose(prompt, remarks)

    def refuse(self, code: str, text: str) -> None:
        self._remarks.append(line(text, "bold yellow"))

    def notify(self, notice: Notice) -> None:
        if notice.logged:
            self._flash += notice.flash if self.animations else ()
        elif notice.title:
            show_page(self.console, self.keyboard, self._tr, notice.title, notice.lines)
        else:
            self._remarks += notice.lines

    def watch(self, view: Callable[[], View]) -> bool:
        if self.animations:
            flash, self._flash = self._flash, []
            running = line(self._tr("key.running"), "bold")
            self.draw(view(), Dock(running, overlay=Overlay(flash=flash)))
        if not self.keyboard.waiting(_WATCH_SECONDS if self.animations else 0):
            return False
        self.keyboard.read()
        return True

    def conclude(self, view: Callable[[], View], summary: Lines, again: str = "") -> bool:
        keys = [Key(("r",), "", again), chrome.hint(self._tr, "enter", "continue")]
        keys.append(chrome.hint(self._tr, "v", "log"))
        remarks, self._remarks = self._remarks, []
        dock, last_view = Dock(keys=keys, remarks=[*summary, *remarks]), view()
        self.keyboard.drop_typeahead()
        while (name := self.next_key(last_view, dock).lower()) not in ("enter", "escape"):
            if again and name == "r":
                return True
            if name == "v":
                self.show_log(last_view)
        return False

    def show_log(self, view: View) -> None:
        """For a board that asks nothing, where the last turn may still overflow its frame."""
        title = self._tr("menu.history.name")
        lines = view.log or [line(self._tr("game.nothing_yet"))]
        show_page(self.console, self.keyboard, self._tr, title, lines, top=END)

    def draw(self, view: View, dock: Dock) -> None:
        console = self.console
        if console.too_small:
            console.draw(chrome.plea(self._tr, console.size))
        else:
            console.draw(self._layout.frame(view, dock, console.size))

    def next_key(self, view: View, dock: Dock) -> str:
        """Show the board until a key comes. A key cuts the flash of the last blows short."""
        flash, self._flash, self._last_menu = self._flash, [], ""
        while True:
            self.draw(view, replace(dock, overlay=replace(dock.overlay, flash=flash)))
            name = self.keyboard.read(_FLASH_SECONDS if flash else None)
            if name and not self.console.too_small:
                return name
            flash = []

    def _choose(self, prompt: Prompt, remarks: Lines) -> str:
        # Only a menu that is asked again at once, as the shop is, keeps its place.
        asked = prompt.id, prompt.question
        last = self._highlights.get(asked) if self._last_menu.startswith(prompt.id) else None
        menu = Menu(self._questions, prompt, remarks, last)
        answer = menu.ask()
        self._highlights[asked], self._last_menu = menu.highlighted.answer, prompt.id
        if answer == "0":
            del self._highlights[asked]
        return answer

    def _type(self, prompt: Prompt, remarks: Lines) -> str:
        """A text box; behind a list, where there are ready answers to pick from."""
        ready = [choice for choice in prompt.choices if choice.number]
        way_back = [choice for choice in prompt.choices if not choice.number]
        while True:
            if ready:
                typing = Choice(number=len(ready) + 1, answer=TYPE_IT, label=prompt.typed or "")
                answer = self._choose(replace(prompt, choices=[*ready, typing, *way_back]), remarks)
                if answer != str(typing.number):
                    return answer
                remarks = ()
            typed = TextBox(self._questions, prompt, remarks).ask()
            if typed or (way_back and not ready):
                return typed or "0"
