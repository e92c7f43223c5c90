"""Choosing the two heroes who go down to a floor."""

from functools import partial

from mesnada.core.errors import Refusal
from mesnada.modes.floor.setup import FloorSetup, pair_setup
from mesnada.modes.floor.specs.heroes import ROLES
from mesnada.modes.floor.specs.places import REGIONS
from mesnada.ui.base import BACK, Ui
from mesnada.ui.cards import card
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.views import figure


def choose_pair(ui: Ui, *, land: int = 1, lair: bool = False) -> FloorSetup | None:
    while (first := _choose_hero(ui, None)) != BACK:
        if (second := _choose_hero(ui, first)) != BACK:
            return pair_setup(first, second, land=land, lair=lair)
    return None


def choose_land_and_pair(ui: Ui) -> FloorSetup | None:
    """A floor or a lair of any land after the first."""
    later = list(enumerate(ui.catalog[REGIONS], 1))[1:]
    places = [(number, land, kind) for number, land in later for kind in ("floor", "lair")]
    choices = [
        Choice(
            number=number,
            answer=f"{land}-{kind}",
            label=f"{ui.tr.format(REGIONS.noun(land))} · {ui.title(kind)}",
        )
        for number, (_, land, kind) in enumerate(places, 1)
    ]
    question, title = ui.tr("floor.ask.land"), ui.title("lands")
    prompt = Prompt(id="floor.land", question=question, title=title, choices=[*choices, ui.back()])
    while (answer := ui.choose(prompt)) != BACK:
        number, _, kind = places[[choice.answer for choice in choices].index(answer)]
        if setup := choose_pair(ui, land=number, lair=kind == "lair"):
            return setup
    return None


def _choose_hero(ui: Ui, taken: str | None) -> str:
    choices = [
        ui.choice(
            number,
            ROLES.noun(role.id),
            glyph=figure(role),
            note=ui.tr.find(f"roles.{role.id}.motto") or "",
            details=partial(card, ui, ROLES, role),
            refusal=Refusal("already_chosen", hero=ROLES.noun(role.id))
            if role.id == taken
            else None,
        )
        for number, role in enumerate(ui.catalog[ROLES].values(), 1)
    ]
    prompt = Prompt(
        id="floor.partner" if taken else "floor.hero",
        question=ui.tr("floor.ask.partner" if taken else "floor.ask.hero"),
        title=ui.title("floor"),
        choices=[*choices, ui.back()],
    )
    return ui.choose(prompt)
