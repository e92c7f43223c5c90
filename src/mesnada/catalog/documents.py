"""Parsing TOML and JSON into plain data, refusing input that is too large or too deep."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from mesnada.core import files
from mesnada.core.errors import FileError, Invalid
from mesnada.core.limits import JSON_VALUES, NESTING, NUMBER_DIGITS, TOML_BYTES
from mesnada.core.message import message
from mesnada.core.text import excerpt

Table = dict[str, Any]

_TOO_DEEP = message("fault.too_deep", limit=NESTING)
_TOML_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
# tomllib takes quadratic time over a key of very many dotted parts, so it never gets one.
_OVERLONG_KEY = re.compile(
    rf"""(?:^|[\[{{,])[ \t]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{NESTING}}}""",
    re.MULTILINE,
)


def read_shipped(path: Path) -> Table:
    """Parse one of the game's own TOML files, which are all UTF-8."""
    return parse_toml(path.read_text(encoding="utf-8"), path)


def read_toml(path: Path) -> Table:
    """Parse a user's TOML file, in whatever encoding it was saved."""
    return parse_toml(files.decode(files.read_bytes(path, TOML_BYTES)), path)


def parse_toml(text: str, source: object) -> Table:
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # It comes along when a web page is copied.
    if _OVERLONG_KEY.search(text):
        raise FileError(source, _TOO_DEEP)
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise FileError(source, _TOO_DEEP) from None
    except ValueError as error:
        place = _TOML_PLACE.fullmatch(str(error))
        detail = place[1] if place else str(error)
        line = int(place[2]) if place and place[2] else text.rstrip().count("\n") + 1
        raise FileError(source, message("fault.not_toml", detail=detail), line=line) from None
    if _too_deep(table):
        raise FileError(source, _TOO_DEEP)
    if key := next(_overlong_numbers(table), None):
        reason = message("fault.long_number", limit=NUMBER_DIGITS)
        raise FileError(source, reason, key=excerpt(key.removeprefix("."), 120))
    return table


def parse_json(text: str) -> Any:
    if sum(map(text.count, ",[{")) > JSON_VALUES:  # One of these comes before each value.
        raise Invalid("", message("fault.too_wide", limit=JSON_VALUES))
    try:
        data = msgspec.json.decode(text)
    except RecursionError:
        raise Invalid("", _TOO_DEEP) from None
    except (msgspec.DecodeError, ValueError) as error:
        detail = str(error).removeprefix("JSON is malformed: ")
        raise Invalid("", message("fault.not_json", detail=detail)) from None
    if _too_deep(data):
        raise Invalid("", _TOO_DEEP)
    return data


def normalise(data: Any, verbatim: frozenset[str] = frozenset()) -> Any:
    """Lower-case and trim all keys and strings, except the values of the `verbatim` keys."""
    if isinstance(data, str):
        return data.strip().lower()
    if isinstance(data, list | tuple):
        return [normalise(item, verbatim) for item in data]
    if not isinstance(data, dict):
        return data
    table: Table = {}
    for raw_key, value in data.items():
        key = raw_key.strip().lower()
        if key in table:
            raise Invalid(key, message("fault.repeated_key"))
        table[key] = value if key in verbatim else normalise(value, verbatim)
    return table


def _overlong_numbers(data: Any, key: str = "") -> Iterator[str]:
    """The keys of numbers so long that Python might refuse even to print them."""
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _overlong_numbers(value, f"{key}.{name}")
    elif isinstance(data, list):
        for index, value in enumerate(data):
            yield from _overlong_numbers(value, f"{key}[{index}]")
    elif isinstance(data, int) and abs(data) >= 10**NUMBER_DIGITS:
        yield key


def _too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(NESTING + 1):
        level = [item for item in level if isinstance(item, dict | list)]
        if not level:
            return False
        level = [
            child for item in level for child in (item.values() if isinstance(item, dict) else item)
        ]
    return True
