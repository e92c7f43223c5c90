"""What every subcommand shares: content, language, error messages and exit statuses."""

import locale
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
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
from mesnada.core.message import message
from mesnada.core.text import excerpt, parse_int
from mesnada.frontends.streams import understands_escape_codes
from mesnada.play.audit import open_catalog

if TYPE_CHECKING:
    from mesnada.session import Session

F = TypeVar("F", bound=Callable[..., Any])

OK, CHECK_FAILED, USAGE_ERROR = 0, 1, 2
CRASHED = 70

PATH = click.Path(path_type=Path, readable=False)
"""click does not check the path, so that we can report errors in the player's language."""


class WrongCall(MesnadaError):
    """Arguments that cannot be parsed, so that no command has picked the language yet."""


class OneOf(click.Choice[str]):
    """One of some words, in either letter case."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if (word := str(value).casefold()) not in self.choices:
            raise WrongCall(schema.unknown_value(str(value), list(self.choices)))
        return word


class BoundedInt(click.ParamType[int]):
    """A whole number within limits, in ASCII digits."""

    name = "number"

    def __init__(self, low: int, high: int) -> None:
        self._low, self._high = low, high

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        number = parse_int(str(value).strip())
        if number is None or not self._low <= number <= self._high:
            values = {"low": self._low, "high": self._high, "typed": excerpt(str(value))}
            option = param.opts[0] if param else self.name
            raise WrongCall(message("cli.error.bad_number", option=option, **values))
        return number


SEED = BoundedInt(-LARGEST_SEED, LARGEST_SEED)
NO_COLOR = click.option("--no-color", is_flag=True)


def content_options(command: F) -> F:
    """Add `--lang` and `--pack` to a command."""
    lang = click.option("--lang", metavar="CODE")
    pack = click.option("--pack", "packs", type=PATH, multiple=True, metavar="DIR")
    return lang(pack(command))


def echo(text: str) -> None:
    """Print a line. Without `file`, click would write UTF-8 even to an ASCII stream."""
    click.echo(text, file=sys.stdout)


def print_error(text: str) -> None:
    with suppress(OSError):
        sys.stdout.flush()
    with suppress(OSError):
        sys.stderr.write(f"{text}\n")


def is_dumb_terminal() -> bool:
    return not understands_escape_codes(sys.stdout)


def wants_colour() -> bool:
    return not is_dumb_terminal() and not os.environ.get("NO_COLOR")


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


class Run:
    """The content, translator and session of one run. It can translate before `open`."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self._arguments = arguments
        self.catalog = Catalog()
        self.tr = Translator(self.catalog)
        self.session: Session | None = None
        self.may_stop: Callable[[], bool] = lambda: False
        """Whether Ctrl-C and the like are a normal end now, and leave no work unfinished."""

    def open(self, lang: str | None, packs: Sequence[Path], *, scripted: bool = False) -> None:
        """Load the packs and pick the language. Scripted output ignores the system's language."""
        if lang is None and not scripted and sys.stdout.isatty():
            preferred = _system_languages()
        else:
            preferred = _language_codes(lang or ENGLISH)
        self._select_language(preferred)
        if packs:
            self.catalog = open_catalog(packs)
            self.tr = Translator(self.catalog)
        if not self._select_language(preferred) and lang is not None:
            raise Invalid("--lang", schema.unknown_value(lang, self.catalog.languages))

    def open_unparsed(self) -> None:
        """`open` for help or a wrong call, which click meets before it has read every option.

        A faulty pack or an unknown language is passed over, so that the message still comes.
        """
        words = [part for argument in self._arguments for part in argument.split("=", 1)]
        languages = [value for option, value in pairwise(words) if option == "--lang"]
        packs = [Path(value) for option, value in pairwise(words) if option == "--pack"]
        scripted = "--script" in words or "--json" in words
        with suppress(MesnadaError):
            self.open(languages[-1] if languages else None, packs, scripted=scripted)

    def explain(self, error: MesnadaError) -> str:
        place = f"{error.key}: " if isinstance(error, Invalid) and error.key else ""
        return place + self.tr.format(error.reason)

    def report_crash(self, error: Exception) -> int:
        if isinstance(error, OSError) and error.filename is None:  # The output cannot be written.
            print_error(f"mesnada: {self.tr.format(files.describe_os_error(error))}")
            return USAGE_ERROR
        from mesnada.cli.crashes import write_report

        report = write_report(error, self.session)
        parts = [self.tr("save.crash")]
        if self.session and self.session.save_manager and self.session.save_manager.saving:
            parts.append(self.tr("save.crash_saved"))
        parts.append(self.tr("save.crash_report", file=report) if report else repr(error))
        print_error(f"mesnada: {' '.join(filter(None, parts))}")
        return CRASHED

    def _select_language(self, preferred: Sequence[str]) -> bool:
        """Switch to the first of these languages that exists. False if none does."""
        known = [code for code in preferred if code in self.catalog.languages]
        if known:
            self.tr.set_language(known[0])
        return bool(known)


def _language_codes(code: str) -> list[str]:
    """The codes to try for a locale: `es_MX.UTF-8` gives `es_mx`, `es-mx` and `es`."""
    name = code.strip().lower().partition(".")[0].replace("-", "_")
    return [name, name.replace("_", "-"), name.partition("_")[0]]


def _system_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        language_id = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return _language_codes(locale.windows_locale.get(language_id, ""))
    if _language_codes(os.environ.get("LC_ALL", ""))[0] in ("c", "posix"):
        return [ENGLISH]  # As in gettext, this asks for no translation, whatever LANGUAGE says.
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), "")
    return [variant for code in setting.split(":") for variant in _language_codes(code)]
