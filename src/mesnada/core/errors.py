"""Errors caused by the user's input. Each carries a `Message`, which is translated later."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from mesnada.core.message import Message, Noun, message
from mesnada.core.text import closest


class MesnadaError(Exception):
    """The base class of errors that the user can fix."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason.id, dict(reason.values))
        self.reason = reason

    def __reduce__(self) -> tuple[Any, ...]:
        # Lets any of these cross from a worker process, whatever its constructor takes.
        return Exception.__new__, (type(self), *self.args), vars(self)


class Refusal(MesnadaError):
    """An answer or a command that was not carried out, and so changed nothing."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(Message(f"error.{code}", values))
        self.code = code


class MissingArgument(Refusal):
    """An incomplete command. The UI asks for the missing `slot`; programs see a refusal."""

    def __init__(self, slot: str, nouns: Iterable[Noun] = ()) -> None:
        super().__init__("incomplete", what=message(f"slot.{slot}"))
        self.slot = slot
        self.nouns = tuple(nouns)
        """What could fill the slot, when it is not a number or a cell."""


class Invalid(MesnadaError):
    """A wrong value in a document, at a key such as `units[1].hp`."""

    def __init__(self, key: str, reason: Message) -> None:
        super().__init__(reason)
        self.key = key

    def under(self, parent: str) -> "Invalid":
        dot = "." if parent and self.key and not self.key.startswith("[") else ""
        return Invalid(f"{parent}{dot}{self.key}", self.reason)

    def in_file(self, file: object, line: int | None = None) -> "FileError":
        return FileError(file, self.reason, line=line, key=self.key)


class FileError(MesnadaError):
    """A file that cannot be used, with the line and key at fault when they are known."""

    def __init__(
        self, file: object, cause: Message, *, line: int | None = None, key: str = ""
    ) -> None:
        place = str(file) if line is None else f"{file}:{line}"
        place = f"{place}: {key}" if key else place
        super().__init__(message("fault.located", place=place, cause=cause))
        self.file, self.key, self.cause = file, key, cause


def refusal_of(check: Callable[..., object], *arguments: object) -> Refusal | None:
    """Call a check, and return its `Refusal` instead of raising it."""
    try:
        check(*arguments)
    except Refusal as refusal:
        return refusal
    return None


@contextmanager
def under_key(key: str) -> Iterator[None]:
    """Put a parent key in front of the key of any `Invalid` that the block raises."""
    try:
        yield
    except Invalid as fault:
        raise fault.under(key) from None


def suggestion(typed: str, known: Iterable[str]) -> Message | str:
    """A "Did you mean …?" message for a near miss, or an empty string."""
    guess = closest(typed, known)
    return message("fault.suggestion", guess=guess) if guess else ""
