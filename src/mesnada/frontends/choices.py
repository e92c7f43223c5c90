"""A menu's choices as aligned rows, for both front ends."""

from collections.abc import Sequence

from mesnada.catalog.translator import Translator
from mesnada.ui.prompts import Choice
from mesnada.ui.text import Line, Span


def choice_rows(choices: Sequence[Choice], tr: Translator) -> list[Line]:
    """One row a choice: its glyph, label and note, and briefly why it is disabled."""
    width = max((len(choice.label) for choice in choices if choice.note), default=0)
    any_glyph = any(choice.glyph for choice in choices)
    rows: list[Line] = []
    for choice in choices:
        style = "dim" if choice.refusal else ""
        row = [choice.glyph or Span(" "), Span(" ")] if any_glyph else []
        row.append(Span(choice.label, style))
        if choice.note:
            row.append(Span(f"{'':<{width - len(choice.label)}}  {choice.note}", style))
        if choice.refusal:
            why = tr.find(f"brief.{choice.refusal.code}") or tr("brief.other")
            row.append(Span(f"  ({why})", "dim"))
        rows.append(row)
    return rows
