"""Heroes, items and upgrades as menu entries. Each keeps its number on every menu."""

from functools import partial
from typing import Any

from mesnada.catalog.content import DrawnSpec, Kind, Spec
from mesnada.core.errors import Refusal
from mesnada.core.message import Noun
from mesnada.modes.battle.specs import HEROES, ITEMS, UPGRADES, HeroSpec
from mesnada.ui.base import Ui
from mesnada.ui.cards import card, hero_card, hero_stats
from mesnada.ui.prompts import Choice
from mesnada.ui.text import Line
from mesnada.ui.views import figure

KINDS: dict[str, Kind[Any]] = {kind.name: kind for kind in (HEROES, ITEMS, UPGRADES)}


def nouns(ui: Ui, *kinds: Kind[Spec]) -> list[Noun]:
    return [kind.noun(entry_id) for kind in kinds for entry_id in ui.catalog[kind]]


def spec_of(ui: Ui, noun: Noun) -> Any:
    return ui.catalog[KINDS[noun.section]][noun.id]


def details(ui: Ui, noun: Noun) -> list[Line]:
    spec = spec_of(ui, noun)
    if isinstance(spec, HeroSpec):
        return hero_card(ui, spec)
    return card(ui, KINDS[noun.section], spec)


def choice(ui: Ui, noun: Noun, **more: Any) -> Choice:
    spec = spec_of(ui, noun)
    number = nouns(ui, *KINDS.values()).index(noun) + 1
    glyph = figure(spec) if isinstance(spec, DrawnSpec) else None
    return ui.choice(number, noun, glyph=glyph, details=partial(details, ui, noun), **more)


def owned_choice(ui: Ui, noun: Noun, **more: Any) -> Choice:
    """A choice for a hero or an item, hidden and disabled unless the player owns it."""
    profile = ui.profile
    if noun.section == HEROES.name and profile.hero(noun.id):
        return choice(ui, noun, **{"note": hero_stats(ui, spec_of(ui, noun)), **more})
    if noun.section == ITEMS.name and (count := profile.items.count(noun.id)):
        return choice(ui, noun, **{"note": f"x{count}", **more})
    return choice(ui, noun, listed="never", refusal=Refusal("not_owned", thing=noun))
