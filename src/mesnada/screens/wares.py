"""Heroes, items and upgrades as menu entries. Each keeps its number on every menu."""

from functools import partial
from typing import Any

from mesnada.catalog.specs import Drawn, Kind, Spec
from mesnada.core.errors import Refusal
from mesnada.core.message import Noun
from mesnada.modes.battle.specs import HEROES, ITEMS, UPGRADES, HeroSpec
from mesnada.screens.cards import card, hero_card, hero_figures
from mesnada.screens.prompts import Choice
from mesnada.screens.stage import Stage
from mesnada.screens.text import Line
from mesnada.screens.views import figure

KINDS: dict[str, Kind[Any]] = {kind.name: kind for kind in (HEROES, ITEMS, UPGRADES)}


def nouns(stage: Stage, *kinds: Kind[Spec]) -> list[Noun]:
    return [kind.noun(entry_id) for kind in kinds for entry_id in stage.catalog[kind]]


def spec_of(stage: Stage, noun: Noun) -> Any:
    return stage.catalog[KINDS[noun.section]][noun.id]


def details(stage: Stage, noun: Noun) -> list[Line]:
    spec = spec_of(stage, noun)
    if isinstance(spec, HeroSpec):
        return hero_card(stage, spec)
    return card(stage, KINDS[noun.section], spec)


def choice(stage: Stage, noun: Noun, **more: Any) -> Choice:
    spec = spec_of(stage, noun)
    number = nouns(stage, *KINDS.values()).index(noun) + 1
    glyph = figure(spec) if isinstance(spec, Drawn) else None
    return stage.choice(number, noun, glyph=glyph, details=partial(details, stage, noun), **more)


def owned(stage: Stage, noun: Noun, **more: Any) -> Choice:
    """A hero or an item, listed only while the player has it."""
    profile = stage.profile
    if noun.section == HEROES.name and profile.hero(noun.id):
        return choice(stage, noun, **{"note": hero_figures(stage, spec_of(stage, noun)), **more})
    if noun.section == ITEMS.name and (count := profile.items.count(noun.id)):
        return choice(stage, noun, **{"note": f"x{count}", **more})
    return choice(stage, noun, listed="never", refusal=Refusal("not_owned", thing=noun))


def first_free_number(stage: Stage) -> int:
    return len(nouns(stage, *KINDS.values())) + 1
