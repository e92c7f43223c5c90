"""`expect PATH OP VALUE` lines: parsing one, and checking it against the state."""

import json
import operator
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from mesnada.catalog.documents import parse_json
from mesnada.core.errors import Invalid, Refusal, suggestion
from mesnada.core.message import Message, message
from mesnada.core.text import excerpt, fold, parse_int

_KEYWORD = re.compile(r"expect(?:\s+|$)", re.IGNORECASE)
_OPERATOR = r"(?:==|!=|<=|>=|<|>)(?![=<>])|(?<=\s)contains(?=\s)"
_PARTS = re.compile(rf"([^\s=!<>]+)\s*({_OPERATOR})\s*(\S.*)", re.IGNORECASE)
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_NAMING_KEYS = ("kind", "id")
_LONGEST_SHOWN = 2000


def is_expectation(text: str) -> bool:
    return bool(_KEYWORD.match(text))


class Expectation(NamedTuple):
    path: str
    op: str
    raw: str
    value: Any

    @classmethod
    def parse(cls, text: str) -> "Expectation":
        parts = _PARTS.fullmatch(_KEYWORD.sub("", text, count=1))
        if not parts:
            raise Refusal("bad_expect", typed=excerpt(text, 80))
        path, op, raw = parts[1].lower(), parts[2].lower(), parts[3]
        literal = raw.lower() if raw.lower() in ("true", "false", "null") else raw
        try:
            return cls(path, op, raw, parse_json(literal))
        except Invalid:
            return cls(path, op, raw, raw)

    def failure(self, state: Mapping[str, Any]) -> Message | None:
        """Why the expectation is false for this state, or None if it holds."""
        wanted = f"{self.path} {self.op} {self.raw}"
        try:
            actual = _resolve_path(state, self.path)
        except Invalid as fault:
            return message("script.no_path", wanted=wanted, reason=fault.reason)
        if self._holds(actual):
            return None
        shown = excerpt(json.dumps(actual, ensure_ascii=False), _LONGEST_SHOWN)
        return message("script.failed", wanted=wanted, actual=shown)

    def _holds(self, actual: Any) -> bool:
        if self.op in _ORDERINGS:
            numbers = _is_number(actual) and _is_number(self.value)
            return numbers and _ORDERINGS[self.op](actual, self.value)
        if self.op != "contains":
            return self._matches(actual) == (self.op == "==")
        if isinstance(actual, str):
            return fold(self._text) in fold(actual)
        return isinstance(actual, list | dict) and any(
            self._matches(item) or self._matches(_name_of(item) or item) for item in actual
        )

    @property
    def _text(self) -> str:
        return self.value if isinstance(self.value, str) else self.raw

    def _matches(self, actual: Any) -> bool:
        return _same(actual, self._text if isinstance(actual, str) else self.value)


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
    value: Any = state
    steps = path.split(".")
    for depth, step in enumerate(steps):
        children = _children(value)
        index = parse_int(step)
        key = step if index is None else str(index)
        if key not in children:
            names = [name for name in children if not name.isdigit()]
            place = ".".join(steps[: depth + 1])
            reason = message("script.nothing_at", place=place, suggestion=suggestion(step, names))
            raise Invalid(place, reason)
        value = children[key]
    return value


def _children(value: Any) -> dict[str, Any]:
    """The children of a value, by every name that a path may use for them."""
    if isinstance(value, dict):
        return {"count": len(value)} | {key.lower(): item for key, item in value.items()}
    if not isinstance(value, list):
        return {}
    named = {name: item for item in reversed(value) if (name := _name_of(item))}
    return named | {str(index): item for index, item in enumerate(value)} | {"count": len(value)}
