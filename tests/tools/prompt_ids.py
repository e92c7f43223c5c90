"""Finding every prompt id, with a sample of its question.

Many ids are built at run time, so four sources are joined: the ids that the source spells out, the
words that each mode's commands can lack, the expedition's questions, and a seeded walk.
`tests/ui/conftest.py` fails any test that meets an id which is still missing.
"""

import ast
from collections import defaultdict
from pathlib import Path
from typing import get_args

import mesnada
from mesnada.catalog.sources import ENGLISH
from mesnada.catalog.translator import Translator
from mesnada.core.dice import Stream
from mesnada.core.errors import MissingArgument, Refusal
from mesnada.modes.expedition.choices import AnyPendingChoice
from mesnada.play.match import Match
from mesnada.play.modes import MODE_IDS
from mesnada.play.scenarios import setup_from
from tests.support.menus import converse

SOURCE = Path(mesnada.__file__).parent
RARE = {
    "battle.skill",
    "expedition.recipes",
    "expedition.selling",
    "expedition.tier",
    "siege.stops",
    "siege.tactics",
    "siege.wearer",
}
"""Ids that only a lucky walk would find."""
NEVER_ASKED = {"expedition.onset"}
"""What those sources suggest, but is no question."""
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


def walk(catalog):
    """The JSON objects of a visit to the menus and to every mode."""
    for mode, script in SCRIPTS.items():
        answers = iter(script.split("; "))
        yield from converse(catalog, lambda _, left=answers: next(left, None), seed=0, mode=mode)
    for mode in (None, *MODE_IDS):
        for seed in range(WALKS):
            yield from converse(catalog, Walker(seed), seed=seed, mode=mode)


def calls_in_screens():
    """Every call in the screens' source, with the name of what it calls."""
    for path in (*SOURCE.glob("ui/**/*.py"), *SOURCE.glob("frontends/lines/*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                yield getattr(node.func, "attr", None) or getattr(node.func, "id", None), node


def strings(node):
    if isinstance(node, ast.IfExp):
        return strings(node.body) | strings(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def missing_words(game, text):
    """The names of the words that a command can lack, from this beginning on."""
    try:
        game.parse(text)
    except MissingArgument as missing:
        yield missing.slot
        for word in [noun.id for noun in missing.nouns[:10]] or ["A1", "1"]:
            yield from missing_words(game, f"{text} {word}")
    except Refusal:
        pass


def ids_in_source(catalog, calls):
    prompts = (call for name, call in calls if name == "Prompt")
    given = (word.value for call in prompts for word in call.keywords if word.arg == "id")
    ids = {each for node in given for each in strings(node)}
    ids |= {f"expedition.{each.__struct_config__.tag}" for each in get_args(AnyPendingChoice)}
    for mode in MODE_IDS:
        game = Match.start(catalog, 0, setup_from({"mode": mode})).game
        verbs = (command.verb() for command in game.commands())
        ids |= {f"{mode}.{slot}" for verb in verbs for slot in missing_words(game, verb)}
    return (ids | RARE) - NEVER_ASKED


def questions(catalog, calls, walked):
    """A question by each id: as the walk met it, or else as the locale has it."""
    tr, found = Translator(catalog), {}
    for each in ids_in_source(catalog, calls):
        found[each] = tr.find(each.replace(".", ".ask.")) or tr.find(f"ask.{each.split('.')[-1]}")
    met = [each for each in walked if each["type"] == "prompt" and each["question"]]
    return found | {each["id"]: each["question"] for each in reversed(met)}
