"""Relics, talents and conditions, as the player is shown them."""

from mesnada.catalog.translator import Translator
from mesnada.core.message import Noun
from mesnada.modes.floor.specs.perks import BuildName, PerkSpec
from mesnada.ui.text import Line, Span

_COLORS: dict[BuildName | None, str] = {
    "fire": "#ff8040",
    "force": "#d8b060",
    "dance": "bright_magenta",
    "storm": "bright_cyan",
    "shadow": "#a090e0",
    "powder": "bright_yellow",
    None: "white",
}


def perk_figure(perk: PerkSpec) -> Span:
    """A star in the colour of the perk's build."""
    return Span("*", f"bold {_COLORS[perk.build]}")


def build_name(tr: Translator, perk: PerkSpec) -> str:
    return tr("floor.build", build=Noun("builds", perk.build)) if perk.build else ""


def perk_line(tr: Translator, name: Noun, perk: PerkSpec, uses_left: int | None = None) -> Line:
    """Its name and all that it does."""
    facts = " ".join(map(tr.format, perk.describe()))
    left = "" if uses_left is None else f" {tr('floor.uses_left', uses=uses_left)}"
    title = Span(f" {tr.format(name)}. ", "bold")
    return [perk_figure(perk), title, Span(facts), Span(left, "cyan")]
