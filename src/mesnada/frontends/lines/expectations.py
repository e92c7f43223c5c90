"""`expect PATH OP VALUE` lines: parsing one, and checking it against the state."""

import json
import operator
import re
import warnings
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from mesnada.catalog.documents import parse_json
from mesnada.core.errors import Invalid, Refusal, suggestion
from mesnada.core.grid import parse_cell
from mesnada.core.message import Message, message
from mesnada.core.text import closest, excerpt, fold, parse_int

_KEYWORD = re.compile(r"expect(?:\s+|$)", re.IGNORECASE)
_OPERATOR = r"(?:==|!=|<=|>=|<|>)(?![=<>])|(?<=\s)(?:contains|lacks|matches)(?=\s)"
_PARTS = re.compile(rf"([^\s=!<>]+)\s*({_OPERATOR})\s*(\S.*)", re.IGNORECASE)
_ABSENT = re.compile(r"([^\s=!<>]+)\s+absent", re.IGNORECASE)
_CLAIM = re.compile(rf"\S\s*(?:{_OPERATOR})\s*\S|\sabsent$", re.IGNORECASE)
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_NAMING_KEYS = ("kind", "id")
_LONGEST_SHOWN = 2000
_QUOTES = "\"'“”‘’«»"  # noqa: RUF001
_SLIP = 0.75
"""How alike two words are when a letter is missing or swapped: `orge` and `ogre`."""


def is_expectation(text: str) -> bool:
    return bool(_KEYWORD.match(text))


def makes_a_claim(text: str) -> bool:
    """Whether a line compares two things, as no answer does."""
    return bool(_CLAIM.search(text))


def resembles_expectation(text: str) -> bool:
    return makes_a_claim(text) or bool(closest(fold(text).partition(" ")[0], ["expect"]))


class Failure(NamedTuple):
    """Why a check failed, in words and as the two values."""

    reason: Message
    expected: Any = None
    actual: Any = None


class Expectation(NamedTuple):
    path: str
    op: str
    raw: str
    value: Any

    @classmethod
    def parse(cls, text: str) -> "Expectation":
        claim = _KEYWORD.sub("", text, count=1)
        if absent := _ABSENT.fullmatch(claim):
            return cls(absent[1].lower(), "absent", "", "absent")
        parts = _PARTS.fullmatch(claim)
        if not parts:
            raise Refusal("bad_expect", typed=excerpt(text, 80))
        path, op, raw = parts[1].lower(), parts[2].lower(), parts[3]
        literal = raw.lower() if raw.lower() in ("true", "false", "null") else raw
        try:
            expectation = cls(path, op, raw, parse_json(literal))
        except Invalid:
            # No text has the quotes of a broken string, so `lacks` would hold whatever happened.
            if op in ("lacks", "matches") and raw[0] in _QUOTES:
                raise Refusal("bad_string", typed=excerpt(raw, 80)) from None
            expectation = cls(path, op, raw, raw)
        if op == "matches":
            _pattern(expectation._text)
        return expectation

    def __str__(self) -> str:
        return f"{self.path} {self.op} {self.raw}".rstrip()

    @property
    def root(self) -> str:
        return self.path.partition(".")[0]

    def failure(self, state: Mapping[str, Any]) -> Failure | None:
        """Why the expectation is false for this state, or None if it holds."""
        try:
            actual = _resolve_path(state, self.path)
        except Invalid as fault:
            reason = message("script.no_path", wanted=str(self), reason=fault.reason)
            return None if self.op == "absent" else Failure(reason, self.value)
        return None if self._holds(actual) else self._failure("script.failed", actual)

    def mistake(self, state: Mapping[str, Any], is_id: Callable[[str], bool]) -> Failure | None:
        """Why a denial that holds proves nothing: a misspelt one holds whatever the game does."""
        if self.op == "!=":
            actual = _resolve_path(state, self.path)
            return self._failure("script.unlike", actual) if self._never_equals(actual) else None
        if self.op not in ("absent", "lacks") or self.root in ("screen", "events"):
            return None
        steps = self.path.split(".") + [self._text.lower()] * (self.op == "lacks")
        value, missing = _follow(state, steps)
        if not missing or parse_cell(missing[0]) or missing[0].isdigit():
            return None
        names = [each for each in value if isinstance(each, str)] if isinstance(value, list) else []
        meant = closest(missing[0], [*names, *_children(value)], _SLIP)
        if not meant or is_id(missing[0]):
            return None
        reason = message("script.slip", wanted=str(self), typed=missing[0], meant=meant)
        return Failure(reason, self.value, meant)

    def _never_equals(self, actual: Any) -> bool:
        """Whether the value is of another type, as `3OO` is, or written as in Python."""
        if actual is None:
            return self.raw.lower() == "none"
        if isinstance(actual, str):
            return self.value == self.raw and self.raw[0] in _QUOTES
        numbers = _is_number(actual) and _is_number(self.value)
        return not (self.value is None or numbers or type(actual) is type(self.value))

    def _failure(self, text_id: str, actual: Any) -> Failure:
        shown = excerpt(json.dumps(actual, ensure_ascii=False), _LONGEST_SHOWN)
        return Failure(message(text_id, wanted=str(self), actual=shown), self.value, actual)

    def _holds(self, actual: Any) -> bool:
        match self.op:
            case "==" | "!=":
                return self._equals(actual) == (self.op == "==")
            case "contains" | "lacks":
                holds_things = isinstance(actual, str | list | dict)
                return holds_things and self._is_in(actual) == (self.op == "contains")
            case "matches":
                return any(map(_pattern(self._text).search, _texts_of(actual)))
            case "absent":
                return False
        numbers = _is_number(actual) and _is_number(self.value)
        return numbers and _ORDERINGS[self.op](actual, self.value)

    @property
    def _text(self) -> str:
        return self.value if isinstance(self.value, str) else self.raw

    def _equals(self, actual: Any) -> bool:
        return _same(actual, self._text if isinstance(actual, str) else self.value)

    def _is_in(self, actual: Any) -> bool:
        if isinstance(actual, str):
            return fold(self._text) in fold(actual)
        return any(self._equals(item) or self._equals(_name_of(item) or item) for item in actual)


def _pattern(text: str) -> re.Pattern[str]:
    try:
        with warnings.catch_warnings(action="ignore"):  # `[[a]` is valid, and only warned about.
            return re.compile(text, re.MULTILINE)
    except (re.error, RecursionError, OverflowError, ValueError) as error:
        raise Refusal("bad_pattern", typed=excerpt(text, 80), detail=str(error)) from None


def _texts_of(value: Any) -> list[str]:
    """What a pattern is tried on: a text, a number's digits, or each of a list's entries."""
    entries = [_name_of(item) or item for item in value] if isinstance(value, list) else [value]
    return [str(entry) for entry in entries if isinstance(entry, str) or _is_number(entry)]


def _same(actual: Any, wanted: Any) -> bool:
    if isinstance(actual, str) and isinstance(wanted, str):
        return fold(actual) == fold(wanted)
    if isinstance(actual, list) and isinstance(wanted, list):
        return len(actual) == len(wanted) and all(map(_same, actual, wanted))
    return isinstance(actual, bool) == isinstance(wanted, bool) and bool(actual == wanted)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _name_of(item: Any) -> str | None:
    names = (item.get(key) for key in _NAMING_KEYS) if isinstance(item, dict) else ()
    return next((name for name in names if isinstance(name, str)), None)


def _resolve_path(state: Mapping[str, Any], path: str) -> Any:
    steps = path.split(".")
    value, missing = _follow(state, steps)
    if not missing:
        return value
    names = [name for name in _children(value) if not name.isdigit()]
    place = ".".join(steps[: len(steps) - len(missing) + 1])
    guess = suggestion(missing[0], names)
    raise Invalid(place, message("script.nothing_at", place=place, suggestion=guess))


def _follow(value: Any, steps: list[str]) -> tuple[Any, list[str]]:
    """The value at which a path stops, and the steps that could not be taken from it."""
    for depth, step in enumerate(steps):
        children, index = _children(value), parse_int(step)
        key = step if index is None else str(index)
        if key not in children:
            return value, steps[depth:]
        value = children[key]
    return value, []


def _children(value: Any) -> dict[str, Any]:
    """The children of a value, by every name that a path may use for them."""
    if isinstance(value, dict):
        return {"count": len(value)} | {key.lower(): item for key, item in value.items()}
    if not isinstance(value, list):
        return {}
    named = {name: item for item in reversed(value) if (name := _name_of(item))}
    return named | {str(index): item for index, item in enumerate(value)} | {"count": len(value)}
