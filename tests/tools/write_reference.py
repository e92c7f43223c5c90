"""Write docs/reference.md from the code: python -m tests.tools.write_reference

Error codes come from the content, and events and scenario keys from their classes.
"""

import json
from collections import defaultdict
from typing import get_args

import msgspec
from msgspec import inspect

from mesnada.catalog.content import Catalog
from mesnada.catalog.sources import ENGLISH, shipped_texts
from mesnada.play.modes import MODE_IDS, load_mode
from tests.support.program import ROOT
from tests.tools import prompt_ids

PAGE = ROOT / "docs" / "reference.md"
SIMPLE_TYPES = {inspect.BoolType: "true or false", inspect.StrType: "text"}

TEXT = """\
# Reference: prompt ids, error codes, event kinds and scenario keys

The names that `expect`, `--json` and scenarios use. They are the same in every language.
[The testers' page](testers.md) explains them. `python -m tests.tools.write_reference` writes this
page from the code.

## Prompt ids

`expect prompt == ID`, or the `id` of a `prompt` object. The questions are samples, and braces
stand for what is filled in.

{prompts}

## Error codes

`expect error == CODE`, or the `code` of an `error` object. Braces stand for what is filled in.

{errors}

## Event kinds

The `kind` of an `event` object, or of an event that the Python API returns. In `--json` these
also have `text` and `turn`.

{events}

The screens tell other things as events too, with a `text`: {notices}.

## Scenario keys

[The testers' page](testers.md#scenarios) explains the battle's and those that all modes share, and
each other mode's page explains its own. `units[].at` is the key `at` of each table in `units`.

{scenario_keys}
"""


def game_events():
    """The modes that have each kind of event, by its kind and its fields."""
    modes = defaultdict(list)
    for mode in MODE_IDS:
        for event in get_args(load_mode(mode).event_type):
            modes[event.__struct_config__.tag, event.__struct_fields__].append(mode)
    return modes


def scenario_keys():
    """The modes that have each key, by its name, its values and its default."""
    modes = defaultdict(list)
    for mode in MODE_IDS:
        for key in keys_under("", inspect.type_info(load_mode(mode).setup_type)):
            modes[key].append(mode)
    return modes


def keys_under(path, kind):
    if isinstance(kind, inspect.StructType):
        for field in kind.fields:
            key = f"{path}.{field.encode_name}".lstrip(".")
            yield key, values_of(field.type), default_of(field)
            yield from keys_under(key, field.type)
    elif isinstance(kind, inspect.CollectionType):
        yield from keys_under(f"{path}[]", kind.item_type)
    elif isinstance(kind, inspect.UnionType):
        for each in kind.types:
            yield from keys_under(path, each)


def values_of(kind):
    match kind:
        case inspect.UnionType(types):
            given = (each for each in types if not isinstance(each, inspect.NoneType))
            return ", or ".join(dict.fromkeys(map(values_of, given)))
        case inspect.LiteralType(values):
            return names(values)
        case inspect.IntType() if kind.ge is not None and kind.le is not None:
            return f"{kind.ge:,} to {kind.le:,}"
        case inspect.IntType():
            return "whole number"
        case inspect.CollectionType():
            return f"list: {values_of(kind.item_type)}"
        case inspect.TupleType(items):
            return f"list of {len(items)}: {values_of(items[0])}"
        case inspect.DictType():
            return f"table: {values_of(kind.value_type)}"
    return SIMPLE_TYPES.get(type(kind), "table")


def default_of(field):
    if field.required:
        return "required"
    empty = field.default in (msgspec.NODEFAULT, None, ())
    return "" if empty else names([json.dumps(msgspec.to_builtins(field.default))])


def notice_kinds(calls, walked):
    told = (call for name, call in calls if name in ("Notice", "notify", "show") and call.args)
    kinds = {kind for call in told for kind in prompt_ids.strings(call.args[0])}
    return kinds | {
        each["kind"] for each in walked if each["type"] == "event" and "turn" not in each
    }


def in_modes(modes):
    return "all" if len(modes) == len(MODE_IDS) else ", ".join(modes)


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *sorted(rows, key=lambda row: row[0].strip("`"))]
    escaped = ([cell.replace("|", r"\|").replace("<", "&lt;") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in escaped)


def names(words):
    return ", ".join(f"`{word}`" for word in words)


def page():
    catalog, calls = Catalog(), list(prompt_ids.calls_in_screens())
    walked = list(prompt_ids.walk(catalog))
    questions = prompt_ids.questions(catalog, calls, walked)
    prompts = [[names([name]), question or ""] for name, question in questions.items()]
    errors = [
        [names([key.removeprefix("error.")]), text]
        for key, text in shipped_texts(ENGLISH, "error").items()
    ]
    events = [
        [names([kind]), names(fields), in_modes(modes)]
        for (kind, fields), modes in game_events().items()
    ]
    keys = [
        [names([key]), values, default, in_modes(modes)]
        for (key, values, default), modes in scenario_keys().items()
    ]
    return TEXT.format(
        scenario_keys=table(["Key", "Values", "Default", "Modes"], keys),
        prompts=table(["Id", "Question"], prompts),
        errors=table(["Code", "Message"], errors),
        events=table(["Kind", "Fields", "Modes"], events),
        notices=names(sorted(notice_kinds(calls, walked))),
    )


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    print(f"Wrote {PAGE}")
