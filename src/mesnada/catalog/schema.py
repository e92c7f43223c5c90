"""Converting plain data to typed values, with errors that name the key and what was expected."""

import re
from bisect import bisect_left
from collections.abc import Sized
from copy import deepcopy
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from mesnada.catalog.fields import COLOR_NAMES
from mesnada.core.errors import Invalid, suggestion
from mesnada.core.message import Message, message
from mesnada.core.text import excerpt

if TYPE_CHECKING:
    from msgspec.inspect import Type

T = TypeVar("T")

_LOCATED = re.compile(r"(.*?)(?: - at (?:`key` in )?`\$(.*)`)?", re.DOTALL)
_PATH_STEP = re.compile(r"\.([^.\[]+)|\[(\d+|\.\.\.)\]")
_FIELD = re.compile(r"Object (contains unknown|missing required) field `(.*)`", re.DOTALL)
_BOUND = re.compile(r"Expected `int` ([<>])= (-?\d+)")
_LENGTH = re.compile(r"Expected `(?:array|str)` of (.*?)(\d+)(?:, got \d+)?")
_LENGTH_BOUNDS = {
    "length ": "exactly",
    "length >= ": "at_least",
    "length <= ": "at_most",
    "at least length ": "at_least",
    "at most length ": "at_most",
}
_WRONG_TYPE = re.compile(r"Expected `(\w+)[^`]*`, got `.*`")
_BAD_COLOR = "Expected `str` matching regex '^(#"
_TYPE_NAMES = ("int", "str", "bool", "array", "object")


def convert(data: Any, shape: type[T]) -> T:
    """The data as a `shape`, or `Invalid` for its first fault."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise _explain(str(error), data, shape) from None


def unknown_value(typed: str, known: list[str]) -> Message:
    """The message for a value that is not one of the known ones."""
    return message(
        "fault.unknown_value",
        typed=excerpt(typed),
        known=", ".join(known),
        suggestion=suggestion(typed, known),
    )


def unknown_key(typed: str, known: list[str]) -> Message:
    return message("fault.unknown_key", known=", ".join(known), suggestion=suggestion(typed, known))


def _explain(error_text: str, data: Any, shape: type) -> Invalid:
    """Turn msgspec's error, which is only English text, into a translatable `Invalid`."""
    located = _LOCATED.fullmatch(error_text)
    assert located, "the pattern matches any text"
    problem, path = located[1], located[2] or ""
    path = _name_dict_key(path, error_text, data, shape)
    value, known = _follow(path, data, shape)
    key = path.removeprefix(".")
    if problem.startswith(_BAD_COLOR):
        return Invalid(key, unknown_value(str(value), [*COLOR_NAMES, "#rrggbb"]))
    if field := _FIELD.fullmatch(problem):
        missing = field[1].startswith("missing")
        reason = message("fault.missing_key") if missing else unknown_key(field[2], known)
        return Invalid(excerpt(field[2]), reason).under(key)
    got = excerpt(repr(value))
    if bound := _BOUND.fullmatch(problem):
        side = "too_low" if bound[1] == ">" else "too_high"
        return Invalid(key, message(f"fault.{side}", bound=int(bound[2]), got=got))
    if problem.startswith(("Invalid enum value", "Invalid value")) and known:
        return Invalid(key, unknown_value(str(value), known))
    if (wrong := _WRONG_TYPE.fullmatch(problem)) and wrong[1] in _TYPE_NAMES:
        expected = message(f"fault.type.{wrong[1]}")
        return Invalid(key, message("fault.wrong_type", expected=expected, got=got))
    length = _LENGTH.fullmatch(problem)
    if length and length[1] in _LENGTH_BOUNDS and isinstance(value, Sized):
        message_id = f"fault.length.{_LENGTH_BOUNDS[length[1]]}"
        return Invalid(key, message(message_id, bound=int(length[2]), length=len(value)))
    return Invalid(key, message("fault.wrong_value", got=got, detail=excerpt(problem, 120)))


def _name_dict_key(path: str, error_text: str, data: Any, shape: type) -> str:
    """Replace the `[...]` that msgspec writes for a dict key with the key that fails."""
    before, unnamed, after = path.partition("[...]")
    trial = deepcopy(data) if unnamed else None
    table = _follow(before, trial, shape)[0] if unnamed else None
    if not (isinstance(table, dict) and table):
        return path
    entries = list(table.items())

    def fails_up_to(last: int) -> bool:
        table.clear()
        table.update(entries[: last + 1])
        try:
            msgspec.convert(trial, shape)
        except msgspec.ValidationError as error:
            return str(error) == error_text
        return False

    bad_key, _ = entries[bisect_left(range(len(entries) - 1), True, key=fails_up_to)]
    return f"{before}.{bad_key}{after}" if str(bad_key).isidentifier() else path


def _follow(path: str, data: Any, shape: type) -> tuple[Any, list[str]]:
    """The value at a path, and the keys or words that its type allows."""
    from msgspec import inspect  # Slow to import, and only a fault needs it.

    types = _union_members(inspect.type_info(shape))
    for name, index in _PATH_STEP.findall(path):
        structs = [kind for kind in types if isinstance(kind, inspect.StructType)]
        if any(name == struct.tag_field for struct in structs):
            return data.get(name), [str(struct.tag) for struct in structs]
        inner = [
            field.type
            for struct in _by_tag(structs, data)
            for field in struct.fields
            if field.encode_name == name
        ]
        inner += [kind.item_type for kind in types if isinstance(kind, inspect.CollectionType)]
        inner += [kind.value_type for kind in types if isinstance(kind, inspect.DictType)]
        types = [each for kind in inner for each in _union_members(kind)]
        if name and isinstance(data, dict):
            data = data.get(name)
        elif index.isdigit() and isinstance(data, list):
            data = data[int(index)]
    structs = [kind for kind in types if isinstance(kind, inspect.StructType)]
    known = [field.encode_name for struct in _by_tag(structs, data) for field in struct.fields]
    for kind in types:
        if isinstance(kind, inspect.LiteralType):
            known += map(str, kind.values)
        elif isinstance(kind, inspect.EnumType):
            known += (str(member.value) for member in kind.cls)
    return data, known


def _union_members(kind: "Type") -> list["Type"]:
    return list(getattr(kind, "types", [kind]))


def _by_tag(structs: list[Any], data: Any) -> list[Any]:
    """The structs of a union whose tag matches the data's."""
    if len(structs) < 2 or not isinstance(data, dict):
        return structs
    return [struct for struct in structs if data.get(struct.tag_field) == struct.tag]
