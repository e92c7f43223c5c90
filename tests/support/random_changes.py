"""Random changes to content and to saves. Each keeps to its type, so only the checks stop it."""

from functools import cache
from itertools import count, repeat
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from mesnada.catalog.content import Catalog
from mesnada.play.audit import all_kinds

_LOOKS = ("id", "glyph", "mark", "color", "picture", "background", "texture", "tint", "board")
_FAR = 10**12
"""Stands for the top of a number that has no limit."""


class Place(NamedTuple):
    """Somewhere in a document that can be given another value."""

    path: tuple
    value: Any
    type: inspect.Type


@cache
def shipped():
    return Catalog()


@cache
def type_info(shape):
    return inspect.type_info(shape)


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def places_in(value, type_, path=()):
    """Every number, flag, word, list and table in a typed value, defaults included."""
    if value is msgspec.UNSET:
        return
    type_ = _member_for(value, type_)
    if not isinstance(type_, inspect.StructType | inspect.NamedTupleType | inspect.TupleType):
        yield Place(path, plain(value), type_)
    for step, inner, inner_type in _parts(value, type_):
        yield from places_in(inner, inner_type, (*path, step))


def _parts(value, type_):
    """What a value holds: the key or index of each part, the part, and its type."""
    match type_:
        case inspect.StructType(fields=fields):
            kept = (field for field in fields if field.name not in _LOOKS)
            return [(field.encode_name, getattr(value, field.name), field.type) for field in kept]
        case inspect.NamedTupleType(fields=fields):
            return zip(count(), value, (field.type for field in fields))
        case inspect.TupleType(item_types=types):
            return zip(count(), value, types)
        case inspect.CollectionType(item_type=item):
            return zip(count(), value, repeat(item))
        case inspect.DictType(value_type=item):
            return zip(plain(dict.fromkeys(value)), value.values(), repeat(item))
    return ()


def _member_for(value, type_):
    if not isinstance(type_, inspect.UnionType):
        return type_
    if value is None:
        return next((t for t in type_.types if isinstance(t, inspect.IntType)), inspect.NoneType())
    for member in type_.types:
        if getattr(member, "cls", None) is type(value):
            return member
    kinds = {
        bool: inspect.BoolType,
        int: inspect.IntType | inspect.LiteralType,
        str: inspect.StrType | inspect.LiteralType,
        dict: inspect.DictType,
    }
    wanted = kinds.get(type(value), inspect.CollectionType | inspect.TupleType)
    return next((t for t in type_.types if isinstance(t, wanted)), inspect.NoneType())


def other_value(random, place):
    """A value of the place's type, most often at one of its limits. `None` if there is none."""
    value = place.value
    match place.type:
        case inspect.BoolType():
            return not value
        case inspect.IntType(ge=low, le=high):
            low, high = -_FAR if low is None else low, _FAR if high is None else high
            near = [0, 1, 2, (value or 0) + 1, (value or 0) * 10]
            return max(low, min(high, random.choice([low, high, random.choice(near)])))
        case inspect.LiteralType(values=values):
            return random.choice(values)
        case inspect.EnumType(cls=enum):
            return random.choice(list(enum)).value
        case inspect.StrType():
            return _other_word(random, value)
        case inspect.CollectionType():
            return random.choice([[], value[:1], value[1:], value * 2, value[::-1]])
        case inspect.DictType() if value:
            key = random.choice(list(value))
            return random.choice([{}, {**value, _other_word(random, key): value[key]}])
    return None


def _other_word(random, word):
    """Mostly another id of the same kind; sometimes one of any kind, or of none."""
    families = [ids for ids in _ids() if word in ids]
    if families and random.random() < 0.8:
        return random.choice(random.choice(families))
    return random.choice([random.choice(random.choice(_ids())), "jann"])


@cache
def _ids():
    return [list(shipped()[kind]) for kind in all_kinds().values()]


def put(document, path, value):
    """Set a value in plain data. False if what should hold it was left out, as a default."""
    try:
        for step in path[:-1]:
            document = document[step]
        document[path[-1]] = value
    except (LookupError, TypeError):
        return False
    return True


def without_nulls(data):
    """TOML has no null: a key is left out instead."""
    if isinstance(data, dict):
        return {key: without_nulls(item) for key, item in data.items() if item is not None}
    return [without_nulls(item) for item in data] if isinstance(data, list) else data
