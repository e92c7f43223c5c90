"""What every subcommand shares: content, language, error messages and exit statuses."""

import locale
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.catalog.sources import ENGLISH
from mesnada.catalog.translator import Translator
from mesnada.core import files
from mesnada.core.errors import Invalid, MesnadaError
from mesnada.core.limits import LARGEST_SEED
from mesnada.core.text import whole_number
from mesnada.play.audit import open_catalog

if TYPE_CHECKING:
    from mesnada.session import Session

F = TypeVar("F", bound=Callable[..., Any])

OK, CHECK_FAILED, WRONG_CALL = 0, 1, 2
CRASHED = 70

PATH = click.Path(path_type=Path, readable=False)
"""Unchecked, so that a fault is told in the player's language."""


class Whole(click.ParamType[int]):
    """A whole number within limits, in ASCII digits."""

    name = "number"

    def __init__(self, least: int, most: int) -> None:
        self._least, self._most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        number = whole_number(str(value).strip())
        if number is None or not self._least <= number <= self._most:
            self.fail(f"it must be a whole number from {self._least} to {self._most}.", param, ctx)
        return number


SEED = Whole(-LARGEST_SEED, LARGEST_SEED)


def content_options(command: F) -> F:
    lang = click.option("--lang", metavar="CODE", help="The language: en, es, or a pack's.")
    pack = click.option(
        "--pack",
        "packs",
        type=PATH,
        multiple=True,
        metavar="DIR",
        help="A content pack; repeatable.",
    )
    return lang(pack(command))


def echo(text: str) -> None:
    """Print a line. Left to pick the stream, click writes UTF-8 to an ASCII one."""
    click.echo(text, file=sys.stdout)


def complain(text: str) -> None:
    with suppress(OSError):
        sys.stdout.flush()
    with suppress(OSError):
        sys.stderr.write(f"{text}\n")


def dumb_terminal() -> bool:
    return os.environ.get("TERM") == "dumb"


def wants_colour() -> bool:
    return sys.stdout.isatty() and not dumb_terminal() and not os.environ.get("NO_COLOR")


def at_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


class Run:
    """One run's content and voice. It is ready to speak before any pack has been read."""

    def __init__(self) -> None:
        self.catalog = Catalog()
        self.tr = Translator(self.catalog)
        self.session: Session | None = None

    def open(self, lang: str | None, packs: Sequence[Path], *, scripted: bool = False) -> None:
        """Read the packs and settle the language. Output for a program ignores the system's."""
        if lang is None and not scripted and sys.stdout.isatty():
            wishes = _system_languages()
        else:
            wishes = _spellings(lang or ENGLISH)
        self._speak(wishes)
        if packs:
            self.catalog = open_catalog(packs)
            self.tr = Translator(self.catalog)
        if not self._speak(wishes) and lang is not None:
            raise Invalid("--lang", schema.unknown(lang, self.catalog.languages))

    def explain(self, error: MesnadaError) -> str:
        place = f"{error.key}: " if isinstance(error, Invalid) and error.key else ""
        return place + self.tr.format(error.reason)

    def report_crash(self, error: Exception) -> int:
        if isinstance(error, OSError) and error.filename is None:  # The output cannot be written.
            complain(f"mesnada: {self.tr.format(files.cause_of(error))}")
            return WRONG_CALL
        from mesnada.cli.crashes import write_report

        report = write_report(error, self.session)
        save_manager = self.session and self.session.save_manager
        told = [
            self.tr("save.crash"),
            self.tr("save.crash_saved") * bool(save_manager and save_manager.saving),
        ]
        told.append(self.tr("save.crash_report", file=report) if report else repr(error))
        complain(f"mesnada: {' '.join(filter(None, told))}")
        return CRASHED

    def _speak(self, wishes: Sequence[str]) -> bool:
        known = [code for code in wishes if code in self.catalog.languages]
        if known:
            self.tr.set_language(known[0])
        return bool(known)


def _spellings(code: str) -> list[str]:
    """`es_MX.UTF-8` stands for `es_mx`, `es-mx` or, failing those, `es`."""
    name = code.strip().lower().partition(".")[0].replace("-", "_")
    return [name, name.replace("_", "-"), name.partition("_")[0]]


def _system_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        return _spellings(
            locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        )
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), "")
    return [spelling for code in setting.split(":") for spelling in _spellings(code)]
