"""A content entry told in a few lines, from its own figures."""

from collections.abc import Iterable

from mesnada.catalog.specs import Drawn, Kind, Spec
from mesnada.core.message import Message
from mesnada.modes.battle.specs import HEROES, HeroSpec
from mesnada.screens.stage import Stage
from mesnada.screens.text import Line, Span, line
from mesnada.screens.views import figure


def card(
    stage: Stage, kind: Kind[Spec], spec: Spec, facts: Iterable[Message] | None = None
) -> list[Line]:
    noun = kind.noun(spec.id)
    glyph = [figure(spec), Span(" ")] if isinstance(spec, Drawn) else []
    return [
        [*glyph, Span(stage.voice.say(noun, "Plain"), "bold")],
        *(line(stage.voice.say(fact)) for fact in (spec.describe() if facts is None else facts)),
        *stage.description(noun, "dim"),
    ]


def hero_card(stage: Stage, spec: HeroSpec) -> list[Line]:
    """With the player's upgrades, if the hero is theirs."""
    owned = stage.profile.hero(spec.id)
    facts = spec.describe_with(owned.stats(stage.catalog)) if owned else None
    return card(stage, HEROES, spec, facts)


def hero_figures(stage: Stage, spec: HeroSpec) -> str:
    owned = stage.profile.hero(spec.id)
    stats = owned.stats(stage.catalog) if owned else spec.stats
    figures = {"hp": f"{stats.max_hp:>3}", "damage": f"{stats.damage:>3}", "move": stats.move}
    return stage.voice("shop.figures", **figures)
