"""The two forms of line output: text for people, and JSON for programs."""

import json
from collections.abc import Callable
from typing import Any, Protocol, TextIO

from mesnada.frontends.encoding import is_unicode
from mesnada.ui.prompts import Notice, Prompt
from mesnada.ui.text import BAR, Lines, plain

State = Callable[[], dict[str, Any]]


def as_text(lines: Lines) -> str:
    return "\n".join(map(plain, lines))


def event_object(notice: Notice) -> dict[str, Any]:
    """A notice as `--json` and `expect events` show it."""
    fields = {"kind": notice.kind, "text": as_text(notice.lines).lstrip("\n")}
    return fields | {k: v for k, v in notice.data.items() if k not in ("type", *fields)}


def screen_text(prompt: Prompt, screen: Lines) -> str:
    return f"{as_text(screen)}\n{prompt.question}".lstrip("\n")


class Writer(Protocol):
    """Where the line front end sends its output."""

    def prompt(self, prompt: Prompt, screen: Lines, unseen: Lines) -> None:
        """Write a prompt. `screen` is all the text above it, and `unseen` the new part."""

    def answer(self, text: str) -> None: ...

    def notice(self, notice: Notice) -> None: ...

    def error(self, code: str, text: str) -> None: ...

    def end(self) -> None: ...

    def flush(self) -> None: ...


class TextWriter:
    """Writes text. `may_colour` can hold colour back for a while, as for a screen reader."""

    def __init__(
        self,
        out: TextIO,
        *,
        echo: bool,
        colour: bool,
        may_colour: Callable[[], bool] = lambda: True,
    ) -> None:
        self._out = out
        self._echo = echo
        self._colour = colour
        self._may_colour = may_colour
        self._asking = False

    def prompt(self, prompt: Prompt, screen: Lines, unseen: Lines) -> None:
        self._write(unseen)
        self._out.write(f"{prompt.question} > ")
        self._asking = True

    def answer(self, text: str) -> None:
        self._asking = False
        if self._echo:
            self._out.write(f"{text}\n")

    def notice(self, notice: Notice) -> None:
        self.end()
        self._write(notice.lines)

    def error(self, code: str, text: str) -> None:
        self._out.write(f"! {text}\n")

    def end(self) -> None:
        """Finish the line of a question that got no answer."""
        if self._asking:
            self._out.write("\n")
            self._asking = False

    def flush(self) -> None:
        self._out.flush()

    def _write(self, lines: Lines) -> None:
        if self._colour and self._may_colour():
            from mesnada.frontends.styles import ansi  # rich is too slow to import for a pipe.

            for spans in lines:
                # On a light background, white and yellow need a dark background.
                shown = (
                    span._replace(style=f"{span.style} on black")
                    if "white" in span.style or "yellow" in span.style
                    else span
                    for span in spans
                    if BAR not in span.style
                )
                self._out.write(ansi(list(shown), colour=True) + "\n")
        elif lines:
            self._out.write(as_text(lines) + "\n")


class JsonWriter:
    def __init__(self, out: TextIO, state: State) -> None:
        self._out = out
        self._state = state
        self._encoder = json.JSONEncoder(ensure_ascii=not is_unicode(out))

    def prompt(self, prompt: Prompt, screen: Lines, unseen: Lines) -> None:
        self._write(
            type="prompt",
            id=prompt.id,
            text=screen_text(prompt, screen),
            question=prompt.question,
            options=prompt.accepted(),
            state=self._state(),
        )

    def answer(self, text: str) -> None:
        """Answers are not echoed in JSON."""

    def notice(self, notice: Notice) -> None:
        self._write(type="event", **event_object(notice))

    def error(self, code: str, text: str) -> None:
        self._write(type="error", code=code, text=text)

    def failure(self, details: dict[str, Any]) -> None:
        self._write(type="failure", **details)

    def end(self) -> None:
        self._write(type="end", state=self._state())

    def flush(self) -> None:
        self._out.flush()

    def _write(self, /, **fields: object) -> None:
        self._out.write(self._encoder.encode(fields) + "\n")
