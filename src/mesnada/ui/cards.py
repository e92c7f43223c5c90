"""Cards: a few lines that describe a hero, an item or any other content entry."""

from collections.abc import Iterable

from mesnada.catalog.content import DrawnSpec, Kind, Spec
from mesnada.core.message import Message
from mesnada.modes.battle.specs import HEROES, HeroSpec
from mesnada.ui.base import Ui
from mesnada.ui.text import PICTURE, Line, Span, line
from mesnada.ui.views import figure


def card(
    ui: Ui, kind: Kind[Spec], spec: Spec, facts: Iterable[Message] | None = None
) -> list[Line]:
    noun = kind.noun(spec.id)
    glyph = [figure(spec), Span(" ")] if isinstance(spec, DrawnSpec) else []
    return [
        *(picture_rows(spec) if ui.frontend.full_screen and isinstance(spec, DrawnSpec) else ()),
        [*glyph, Span(ui.tr.format(noun, "Plain"), "bold")],
        *(line(ui.tr.format(fact)) for fact in (spec.describe() if facts is None else facts)),
        *ui.description(noun, "dim"),
    ]


def hero_card(ui: Ui, spec: HeroSpec) -> list[Line]:
    """A hero's card, including the player's upgrades if they own the hero."""
    owned = ui.profile.hero(spec.id)
    facts = spec.describe_with(owned.stats(ui.catalog)) if owned else None
    return card(ui, HEROES, spec, facts)


def hero_stats(ui: Ui, spec: HeroSpec) -> str:
    owned = ui.profile.hero(spec.id)
    stats = owned.stats(ui.catalog) if owned else spec.stats
    values = {"hp": f"{stats.max_hp:>3}", "damage": f"{stats.damage:>3}", "move": stats.move}
    return ui.tr("shop.figures", **values)


def picture_rows(spec: DrawnSpec) -> list[Line]:
    width = max(map(len, spec.picture), default=0)
    return [line(row.ljust(width), f"{PICTURE} bold {spec.color}") for row in spec.picture]
