"""Shows the plane's perks: their panel, and their rules in words."""

from mesnada.catalog.translator import Translator
from mesnada.modes.flight.perks import PERKS, PerkSpec, Recharging
from mesnada.modes.flight.state import Sky
from mesnada.ui.text import Line, Lines, Span, line
from mesnada.ui.views import Panel

_NAME = "bold cyan"


def panel(tr: Translator, sky: Sky) -> Panel:
    """Each perk's name and whether it is ready, over a reminder of what it does."""
    heads = [_head(tr, sky, perk) for perk in sky.perks]
    tips = [line(f"  {tr(f'flight.perk_tip.{perk.effect.kind}')}", "dim") for perk in sky.perks]
    rows = [row for pair in zip(heads, tips, strict=True) for row in pair]
    return Panel(tr("flight.perks"), rows, brief=heads, essential=True)


def rules(tr: Translator, sky: Sky) -> Lines:
    return [
        [Span(f"{tr.format(PERKS.noun(perk.id))}: ", _NAME), Span(tr.format(perk.describe()[0]))]
        for perk in sky.perks
    ]


def _head(tr: Translator, sky: Sky, perk: PerkSpec) -> Line:
    noun = PERKS.noun(perk.id)
    if turns := sky.turns_to_recharge(perk):
        return line(f"{tr.format(noun)} {tr('flight.perk_resting', turns=turns)}", "dim")
    ready = f" {tr('flight.perk_ready')}" if isinstance(perk.effect, Recharging) else ""
    return [Span(tr.format(noun), _NAME), Span(ready, "green")]
