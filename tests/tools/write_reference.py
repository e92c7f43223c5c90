"""Write docs/reference.md from the code.

python -m tests.tools.write_reference

Error codes come from the content, and each mode's events from their classes. Prompt ids and the
kinds of other messages are partly built at run time, so the ones that the source spells out are
joined by the ones that a seeded walk through every menu and mode meets.
"""

import ast
from collections import defaultdict
from pathlib import Path
from typing import get_args

import mesnada
from mesnada.catalog.content import Catalog
from mesnada.catalog.sources import ENGLISH, shipped_texts
from mesnada.core.dice import Stream
from mesnada.play.modes import MODE_IDS, load_mode
from tests.support.menus import converse
from tests.support.program import ROOT

PAGE = ROOT / "docs" / "reference.md"
SOURCE = Path(mesnada.__file__).parent
WALKS = 4
PATIENCE = 250
"""A walk ends after this many answers that lead to no new prompt."""
PROBES = (*map(str, range(1, 14)), "look", "hint", "menu")
SCRIPTS = {
    None: "Ana; start; buy knight; buy elixir; back; inventory; info; 0; sell",
    "siege": "Ana; begin; move; 0; build",
}
"""For each mode, answers that lead to the prompts that a walk seldom meets."""
FIXED_ANSWERS = {"name": "Ana", "options.language": ENGLISH}

TEXT = """\
# Reference: prompt ids, error codes and event kinds

The names that `expect` and `--json` use. They are the same in every language.
[The testers' page](testers.md) explains them. `python -m tests.tools.write_reference` writes this
page from the code.

## Prompt ids

`expect prompt == ID`, or the `id` of a `prompt` object. A question names whoever is playing, so
these are samples.

{prompts}

## Error codes

`expect error == CODE`, or the `code` of an `error` object. Braces stand for what is filled in.

{errors}

## Event kinds

The `kind` of an `event` object, or of an event that the Python API returns. In `--json` these
also have `text` and `turn`.

{events}

The screens tell other things as events too, with a `text`: {notices}.
"""


class Walker:
    """Plays by the options, and on the way tries numbers and bare verbs, which ask for more."""

    def __init__(self, seed):
        self._stream = Stream(seed, "reference")
        self._tried = defaultdict(set)
        self._left = PATIENCE

    def __call__(self, objects):
        prompt, stream = objects[-1], self._stream
        self._left = self._left - 1 if prompt["id"] in self._tried else PATIENCE
        tried = self._tried[prompt["id"]]
        if self._left < 0:
            return None
        if prompt["id"] in FIXED_ANSWERS:
            return FIXED_ANSWERS[prompt["id"]]
        options = [option for option in prompt["options"] if option != "exit"] or ["0"]
        phrases = [option.split() for option in options]
        stems = [" ".join(words[:end]) for words in phrases for end in range(1, len(words))]
        fresh = [probe for probe in (*PROBES, *stems) if probe not in tried]
        if fresh and stream.below(4):
            tried.add(probe := stream.pick(fresh))
            return probe
        onward = [option for option in options if option not in ("back", "abandon")]
        return stream.pick(stream.pick([options, onward, onward, stems]) or options)


def walked():
    catalog = Catalog()
    for mode, script in SCRIPTS.items():
        answers = iter(script.split("; "))
        yield from converse(catalog, lambda _, left=answers: next(left, None), seed=0, mode=mode)
    for mode in (None, *MODE_IDS):
        for seed in range(WALKS):
            yield from converse(catalog, Walker(seed), seed=seed, mode=mode)


def spelt_out():
    """The prompt ids, and the kinds of notice, that the screens give as plain strings."""
    ids, kinds = set(), set()
    for path in (*SOURCE.glob("ui/**/*.py"), *SOURCE.glob("frontends/lines/*.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            name = ast.unparse(call.func).rpartition(".")[2]
            if name == "Prompt":
                ids |= _strings(given.value for given in call.keywords if given.arg == "id")
            elif name in ("Notice", "notify", "show"):
                kinds |= _strings(call.args[:1])
    return ids, kinds


def _strings(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def game_events():
    """The modes that have each kind of event, by its kind and its fields."""
    modes = defaultdict(list)
    for mode in MODE_IDS:
        for event in get_args(load_mode(mode).event_type):
            modes[event.__struct_config__.tag, event.__struct_fields__].append(mode)
    return modes


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *sorted(rows, key=lambda row: row[0].strip("`"))]
    escaped = ([cell.replace("|", r"\|").replace("<", "&lt;") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in escaped)


def names(words):
    return ", ".join(f"`{word}`" for word in words)


def page():
    ids, kinds = spelt_out()
    questions = {}
    for each in walked():
        if each["type"] == "prompt":
            questions.setdefault(each["id"], each["question"])
        elif each["type"] == "event" and "turn" not in each:
            kinds.add(each["kind"])
    prompts = [[names([name]), questions.get(name, "")] for name in ids | questions.keys()]
    errors = [
        [names([key.removeprefix("error.")]), text]
        for key, text in shipped_texts(ENGLISH, "error").items()
    ]
    events = [
        [names([kind]), names(fields), "all" if len(modes) == len(MODE_IDS) else ", ".join(modes)]
        for (kind, fields), modes in game_events().items()
    ]
    return TEXT.format(
        prompts=table(["Id", "Question"], prompts),
        errors=table(["Code", "Message"], errors),
        events=table(["Kind", "Fields", "Modes"], events),
        notices=names(sorted(kinds)),
    )


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    print(f"Wrote {PAGE}")
