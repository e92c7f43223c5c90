"""Choosing the two heroes who go down to a floor."""

from functools import partial

from mesnada.core.errors import Refusal
from mesnada.modes.floor.setup import FloorSetup, pair_setup
from mesnada.modes.floor.specs.heroes import ROLES
from mesnada.ui.base import BACK, Ui
from mesnada.ui.cards import card
from mesnada.ui.prompts import Prompt
from mesnada.ui.views import figure


def choose_pair(ui: Ui, *, lair: bool = False) -> FloorSetup | None:
    while (first := _choose_hero(ui, None)) != BACK:
        if (second := _choose_hero(ui, first)) != BACK:
            return pair_setup(first, second, lair=lair)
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
