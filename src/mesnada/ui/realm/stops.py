"""Listing and changing the reasons for which `advance` stops."""

from mesnada.core.message import word
from mesnada.modes.realm.commands import REASONS, Stops
from mesnada.modes.realm.state import Kingdom
from mesnada.ui.base import BACK, Ui
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import Span, columns, line


def visit_stops(ui: Ui, kingdom: Kingdom) -> str | None:
    """List the reasons. The full screen lets one be switched, and returns that command."""
    tr, title = ui.tr, ui.tr.format(word(Stops.verb()), "Plain")
    states = [word("off" if reason in kingdom.stops_off else "on") for reason in REASONS]
    names = zip(REASONS.values(), states, strict=True)
    rows = columns([[tr.format(noun), tr.format(state)] for noun, state in names], left=2)
    width = max(map(len, rows))
    texts = [tr(f"realm.stop.{reason}.description") for reason in REASONS]
    if not ui.frontend.full_screen:
        table = [
            [Span(f"{row:<{width}}  ", "cyan"), Span(text)]
            for row, text in zip(rows, texts, strict=True)
        ]
        ui.show("stops", [*table, line(tr("realm.stops_usage"), "dim")], title)
        return None
    choices = [
        Choice(
            number=number,
            answer=str(Stops(reason, on=reason in kingdom.stops_off)),
            label=text,
            note=tr.format(state),
        )
        for number, (reason, text, state) in enumerate(zip(REASONS, texts, states, strict=True), 1)
    ]
    question = tr("realm.ask.stops")
    answer = ui.choose(
        Prompt(id="realm.stops", question=question, title=title, choices=[*choices, ui.back()])
    )
    return None if answer == BACK else answer
