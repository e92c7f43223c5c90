"""The full-screen front end, which sends each prompt to a menu, a text box or the board."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from rich.color import ColorSystem

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal import bars
from mesnada.frontends.terminal.animation import FRAME_SECONDS, FRAMES, Animation
from mesnada.frontends.terminal.board_screen import BoardScreen
from mesnada.frontends.terminal.device import Device, Input, Mouse, Size
from mesnada.frontends.terminal.end_screen import with_ending
from mesnada.frontends.terminal.layout import Controls, Layout
from mesnada.frontends.terminal.menus import KeyBox, Menu, TextBox
from mesnada.frontends.terminal.pages import Page
from mesnada.frontends.terminal.screen import Screen, menu_key
from mesnada.ui.controls import Key
from mesnada.ui.prompts import Choice, Ending, Notice, Prompt, Settings
from mesnada.ui.text import Line, Lines, line, plain
from mesnada.ui.views import BoardView, Cue, View

_WATCH_SECONDS = 0.04
_LONGEST_REMARK = 230
"""In characters. Anything longer gets a page."""


class TerminalFrontend:
    full_screen = True

    def __init__(self, device: Device, tr: Translator) -> None:
        self.settings = Settings()
        self.screen = Screen(device, tr)
        self._device = device
        self._tr = tr
        tints = device.color_system in (ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT)
        self._layout = Layout(tr, tints=tints)
        self._remarks: list[Line] = []
        self._cues: list[Cue] = []
        self._alarmed = False
        self._last_board: BoardView | None = None
        self._highlights: dict[tuple[str, str], str] = {}
        self._last_menu = ""

    def ask(self, prompt: Prompt) -> str:
        self._device.set_mouse(self.settings.mouse)
        remarks, self._remarks = self._remarks, []
        if sum(len(plain(remark)) for remark in remarks) > _LONGEST_REMARK and not prompt.view:
            self.notify(Notice("warning", remarks, title=self._tr("key.notice")))
            remarks = []
        self.screen.enter("board" if prompt.view else prompt.id)
        if prompt.needs_fresh_key or self._alarmed:
            self._device.drop_typeahead()
        elif prompt.drops_repeats:
            self._device.drop_repeats()
        self._alarmed = False
        if prompt.view:
            keymap, view = self.settings.keymap, prompt.view()
            board = BoardScreen(self.screen, self._layout, keymap, prompt, view, self.next_input)
            return board.answer([*prompt.guide, *remarks])
        self._cues.clear()
        if prompt.wants_key:
            return KeyBox(self.screen, prompt, remarks).ask()
        return self._type(prompt, remarks) if prompt.typed else self._choose(prompt, remarks)[0]

    def refuse(self, code: str, text: str) -> None:
        self._remarks.append(line(text, "bold yellow"))

    def notify(self, notice: Notice) -> None:
        if notice.logged:
            self._cues += notice.cues
            self._alarmed |= notice.alarming
        elif notice.title:
            Page(self.screen, notice.title, notice.lines, at_end=notice.kind == "log").show()
        else:
            self._remarks += notice.lines

    def watch(self, view: Callable[[], View]) -> bool:
        animation, self._cues = Animation(self._cues, self._last_board), []
        if self.settings.animations:
            controls = Controls(line(self._tr("key.running"), "bold"))
            self.draw(view(), replace(controls, overlay=animation.frame(2, controls.overlay)))
        if not self._device.has_input(_WATCH_SECONDS if self.settings.animations else 0):
            return False
        self._device.read(0)
        self._device.drop_typeahead()
        return True

    def conclude(self, view: Callable[[], View], ending: Ending) -> bool:
        tr, last_view = self._tr, view()
        remarks, self._remarks = self._remarks, []
        ending = replace(ending, summary=[*ending.summary, *remarks])
        self._animate(last_view, Controls())
        keys = [
            Key(("r",), "", ending.rematch),
            bars.screen_key(tr, "enter", "continue"),
            bars.screen_key(tr, "b", "board"),
            Key(self.settings.keymap["log"], "", tr("key.log")),
        ]
        covered = True
        while True:
            self.screen.enter("ending")
            frame = partial(self._ending_frame, last_view, keys, ending if covered else None)
            pressed = self.screen.next_input(frame)
            name = "" if isinstance(pressed, Mouse) else menu_key(pressed)
            if name in ("enter", "escape") or (name == "r" and ending.rematch):
                if not self._device.is_held():
                    return name == "r"
            elif name == "b":
                covered = not covered
            elif name in self.settings.keymap["log"]:
                self.show_history(last_view)

    def _ending_frame(
        self, view: View, keys: list[Key], ending: Ending | None, size: Size
    ) -> Lines:
        frame = self._layout.frame(view, Controls(keys=keys), size)
        footer = len(bars.key_rows(self._tr, keys, size.columns))
        return with_ending(self._tr, frame, ending, size, footer) if ending else frame

    def show_history(self, view: View) -> None:
        Page(self.screen, self._tr("menu.history.name"), view.history(), at_end=True).show()

    def draw(self, view: View, controls: Controls) -> None:
        self.screen.draw(partial(self._layout.frame, view, controls))
        self._last_board = view.board

    def next_input(self, view: View, controls: Controls) -> Input:
        """Show the board until there is input, after playing what has happened since the last."""
        self._last_menu = ""
        if animation := self._animate(view, controls):
            with_labels = self._layout.scale.down > 1
            still = animation.still(controls.overlay, view.board, with_labels=with_labels)
            controls = replace(controls, overlay=still)
        self._last_board = view.board
        return self.screen.next_input(partial(self._layout.frame, view, controls))

    def _animate(self, view: View, controls: Controls) -> Animation | None:
        """Play the cues that have built up. Any key cuts them short, and still counts."""
        if not self._cues:
            return None
        animation, self._cues = Animation(self._cues, self._last_board), []
        for number in range(FRAMES if self.settings.animations else 0):
            self.draw(view, replace(controls, overlay=animation.frame(number, controls.overlay)))
            if self._device.has_input(FRAME_SECONDS):
                break
        return animation

    def _choose(self, prompt: Prompt, remarks: Lines) -> tuple[str, str]:
        """A menu's answer, and the text that began a typed one."""
        # Only a menu that is asked again at once, as the shop is, keeps its place.
        asked = prompt.id, prompt.question
        last = self._highlights.get(asked) if self._last_menu.startswith(prompt.id) else None
        menu = Menu(self.screen, prompt, remarks, last)
        answer = menu.ask()
        self._highlights[asked], self._last_menu = menu.list.highlighted.answer, prompt.id
        if answer == "0":
            del self._highlights[asked]
        return answer, menu.typed

    def _type(self, prompt: Prompt, remarks: Lines) -> str:
        """A text box; behind a list, where there are ready answers to pick from."""
        ready = [choice for choice in prompt.choices if choice.number]
        way_back = [choice for choice in prompt.choices if not choice.number]
        while True:
            begun = ""
            if ready:
                typing = Choice(number=len(ready) + 1, answer="", label=prompt.typed or "")
                listed = replace(prompt, choices=[*ready, typing, *way_back])
                answer, begun = self._choose(listed, remarks)
                if not begun and answer != str(typing.number):
                    return answer
                remarks = ()
            typed = TextBox(self.screen, prompt, remarks, begun).ask()
            if typed or (way_back and not ready):
                return typed or "0"
