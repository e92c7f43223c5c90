"""Running a questionary question inside the game's own screen."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, merge_key_bindings
from prompt_toolkit.layout import (
    AnyContainer,
    DynamicContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.output import ColorDepth, DummyOutput
from questionary import Question

from mesnada.catalog.translator import Translator
from mesnada.frontends.styles import EFFECTS, colours_of
from mesnada.frontends.terminal import chrome
from mesnada.frontends.terminal.console import PAPER, Console
from mesnada.frontends.terminal.keyboard import ESCAPE_WAIT, Keyboard
from mesnada.ui.prompts import Leave
from mesnada.ui.text import Lines

# prompt_toolkit's names for the two ends of the grey scale differ from everyone else's.
_GREYS = {"white": "gray", "bright_white": "white"}


@cache
def toolkit_style(style: str) -> str:
    ink, paper = (name and _GREYS.get(name, name).replace("_", "") for name in colours_of(style))
    colours = [f"fg:ansi{ink}"] * bool(ink) + [f"bg:ansi{paper}"] * bool(paper)
    return " ".join(colours + [effect for effect in style.split() if effect in EFFECTS])


class Questions:
    def __init__(self, console: Console, keyboard: Keyboard, tr: Translator) -> None:
        self.console = console
        self.tr = tr
        self._keyboard = keyboard

    @property
    def settings(self) -> dict[str, Any]:
        """What every question is made with."""
        depth = ColorDepth.DEPTH_4_BIT if self.console.colour else ColorDepth.DEPTH_1_BIT
        return {"input": self.console.input, "output": self.console.output, "color_depth": depth}

    def tokens(self, lines: Lines) -> StyleAndTextTuples:
        tokens: StyleAndTextTuples = []
        for spans in lines:
            tokens += [(toolkit_style(style), self.console.writable(text)) for text, style in spans]
            tokens.append(("", "\n"))
        return tokens[:-1]

    def panel(self, lines: Callable[[], Lines], width: Callable[[], int] | None = None) -> Window:
        """A window exactly as tall as its lines, which are made anew for each frame."""
        control = FormattedTextControl(lambda: self.tokens(lines()))
        return Window(control, height=lambda: len(lines()), width=width)

    def run(
        self, question: Question, screen: AnyContainer, focus: Window, keys: KeyBindings
    ) -> str:
        """The answer that a key gave to `finish`."""
        console, app = self.console, question.application
        plea = Window(FormattedTextControl(lambda: self.tokens(chrome.plea(self.tr, console.size))))
        shown = DynamicContainer(lambda: plea if console.too_small else screen)
        whole = HSplit([shown], height=lambda: console.size.rows, style=toolkit_style(PAPER))
        app.layout = Layout(HSplit([screen]), focused_element=focus)
        app.layout.container = whole
        bindings = [app.key_bindings or KeyBindings(), keys, self._system_keys()]
        app.key_bindings = merge_key_bindings(bindings)
        app.ttimeoutlen = ESCAPE_WAIT
        app.before_render += self._clearing_on_resize()
        console.on_return = lambda: _redraw(app)
        console.go_home()
        self._keyboard.lend()
        try:
            answer: str = app.run(pre_run=lambda: _pass_on_errors(app), set_exception_handler=False)
        except (EOFError, OSError):
            raise Leave from None
        finally:
            console.on_return = lambda: None
        return answer

    def _system_keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("<any>", filter=Condition(lambda: self.console.too_small), eager=True)
        def ignore(event: KeyPressEvent) -> None:
            """Nothing may be chosen unseen."""

        keys.add("c-c", eager=True)(lambda event: _fail(event.app, KeyboardInterrupt()))
        keys.add("<sigint>")(lambda event: _fail(event.app, KeyboardInterrupt()))
        keys.add("c-d", eager=True)(lambda event: _fail(event.app, EOFError()))
        keys.add("c-z", eager=True)(lambda event: self.console.suspend())
        keys.add("c-l", eager=True)(lambda event: _redraw(event.app))
        return keys

    def _clearing_on_resize(self) -> Callable[[Application[Any]], None]:
        last = self.console.size

        def clear(app: Application[Any]) -> None:
            nonlocal last
            if last != self.console.size:
                last = self.console.size
                app.renderer.clear()

        return clear


def finish(app: Application[Any], answer: str) -> None:
    _leave_standing(app)
    app.exit(result=answer)


def _fail(app: Application[Any], error: BaseException) -> None:
    if not app.is_done:
        _leave_standing(app)
        app.exit(exception=error)


def _leave_standing(app: Application[Any]) -> None:
    """Keep the question on screen until the next frame covers it: wiping it would flicker."""
    app.renderer.output = DummyOutput()
    app.erase_when_done = True


def _redraw(app: Application[Any]) -> None:
    app.renderer.clear()
    app.invalidate()


def _pass_on_errors(app: Application[Any]) -> None:
    """prompt_toolkit would print a traceback and wait for Enter."""

    def handle(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if app.is_running and "exception" in context:
            _fail(app, context["exception"])

    asyncio.get_running_loop().set_exception_handler(handle)
