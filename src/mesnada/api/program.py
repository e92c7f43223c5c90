"""The whole program, menus included, answered from Python one line at a time."""

import io
import weakref
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, Self

from mesnada.api.errors import Refused, as_bad_setup
from mesnada.api.game import StrPath
from mesnada.catalog import schema
from mesnada.catalog.translator import Translator
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.limits import LINE_BYTES
from mesnada.frontends.lines.expectations import is_expectation
from mesnada.frontends.lines.frontend import LinesFrontend
from mesnada.frontends.lines.script import Script, ScriptLine, clean_line
from mesnada.frontends.lines.writers import event_object, screen_text
from mesnada.play.audit import open_catalog
from mesnada.play.modes import load_mode
from mesnada.play.scenarios import open_scenario
from mesnada.session import Session
from mesnada.ui.app import App
from mesnada.ui.base import Ui
from mesnada.ui.prompts import Leave, Notice, Prompt
from mesnada.ui.text import Lines


class Program:
    """What `mesnada --json` offers, in this process. The arguments are those of its options."""

    def __init__(
        self,
        mode: str | None = None,
        *,
        seed: int = 0,
        name: str | None = None,
        scenario: StrPath | None = None,
        packs: Iterable[StrPath] = (),
        lang: str | None = None,
        home: StrPath | None = None,
    ) -> None:
        with as_bad_setup():
            catalog = open_catalog([Path(pack) for pack in packs])
            if lang is not None and lang not in catalog.languages:
                raise Invalid("lang", schema.unknown_value(lang, catalog.languages))
            mode_id = None if mode is None else load_mode(mode).id
            match = open_scenario(catalog, Path(scenario), seed, mode_id) if scenario else None
            app = App(
                name=name,
                mode=mode_id,
                scenario=match,
                keep_language=lang is not None,
                may_ask_name=False,
            )
            session = Session(catalog, seed=seed, home=None if home is None else Path(home))
            self._tr = Translator(catalog, lang) if lang else Translator(catalog)
            self._output, self._thread = _Output(), _ProgramThread()
            frontend = LinesFrontend(self._thread, self._output, self._tr, session.state)
            self._session, self._frontend = session, frontend
            ui = Ui(session, self._tr, frontend)
            self._thread.start(lambda: _run_app(app, ui, frontend))
        # A program that is never closed must not keep its thread, or its lock on a save.
        weakref.finalize(self, self._thread.answers.put, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def prompt(self) -> str | None:
        """The id of the open prompt, or `None` once the program has ended."""
        return self._output.asked.id if self._output.asked else None

    @property
    def screen(self) -> str:
        """The open prompt in full: its board or menu, and its question."""
        return self._output.screen

    @property
    def state(self) -> dict[str, Any]:
        """A fresh copy of the state that `--json` shows and `expect` walks."""
        return self._session.state()

    def options(self) -> list[str]:
        """Answers that will be accepted; a sample where there are very many."""
        return self._output.asked.accepted() if self._output.asked else []

    def send(self, *lines: str) -> list[dict[str, Any]]:
        """Give lines as a script would, and return their events. A refused one raises `Refused`."""
        events = self._output.events = []
        for text in filter(None, map(clean_line, "\n".join(lines).splitlines())):
            if is_expectation(text):
                self.expect(text)
            else:
                self._answer(text)
        self._output.events = []
        return events

    def expect(self, claim: str) -> None:
        """Check a claim such as `profile.gold == 300`, and raise `AssertionError` if false."""
        __tracebackhide__ = True  # pytest then points at the caller's line.
        try:
            failure = self._frontend.check(claim.strip(), strict=True)
        except Refusal as refusal:
            raise ValueError(self._tr.format(refusal.reason)) from None
        if failure:
            raise AssertionError(self._tr.format(failure.reason))

    def close(self) -> None:
        """End the input, which saves the game if there is a home."""
        if self.prompt:
            self._thread.give(None)

    def _answer(self, text: str) -> None:
        if self.prompt is None:
            raise Refused("program_ended", self._tr("error.program_ended"))
        self._thread.give(ScriptLine(0, text if len(text.encode()) <= LINE_BYTES else None))
        if self._output.refused:
            raise Refused(*self._output.refused)


class _ProgramThread(Script):
    """Runs the program, and is the script that it reads.

    The menus are nested loops that block at each prompt, so they need a stack of their own. The
    caller waits while this thread runs, so the two never work at once.
    """

    def __init__(self) -> None:
        super().__init__("", io.BytesIO())
        self.answers: SimpleQueue[ScriptLine | None] = SimpleQueue()
        """`None` ends the input."""
        self._pauses: SimpleQueue[BaseException | None] = SimpleQueue()

    def start(self, run: Callable[[], None]) -> None:
        Thread(target=self._run, args=[run], name="mesnada", daemon=True).start()
        self._wait()

    def give(self, answer: ScriptLine | None) -> None:
        """Return at the next prompt or the end, or raise what the program raised."""
        self.answers.put(answer)
        self._wait()

    def __iter__(self) -> Iterator[ScriptLine]:
        self._pauses.put(None)
        if answer := self.answers.get():
            yield answer

    def _run(self, run: Callable[[], None]) -> None:
        try:
            run()
        except BaseException as error:
            self._pauses.put(error)
        else:
            self._pauses.put(None)

    def _wait(self) -> None:
        if error := self._pauses.get():
            raise error


class _Output:
    """A writer that keeps the latest prompt, events and refusal."""

    def __init__(self) -> None:
        self.asked: Prompt | None = None
        self.screen = ""
        self.events: list[dict[str, Any]] = []
        self.refused: tuple[str, str] | None = None

    def prompt(self, prompt: Prompt, screen: Lines, unseen: Lines) -> None:
        self.asked, self.screen = prompt, screen_text(prompt, screen)

    def answer(self, text: str) -> None:
        self.refused = None

    def notice(self, notice: Notice) -> None:
        self.events.append(event_object(notice))

    def error(self, code: str, text: str) -> None:
        self.refused = code, text

    def end(self) -> None:
        self.asked, self.screen = None, ""

    def flush(self) -> None:
        """Nothing is written."""


def _run_app(app: App, ui: Ui, frontend: LinesFrontend) -> None:
    try:
        with closing(ui.session), suppress(Leave):
            app.run(ui)
        ui.show_warnings()
    finally:
        frontend.end()
