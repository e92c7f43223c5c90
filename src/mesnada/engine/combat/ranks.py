"""Values that grow with a fighter's level, which content calls its rank."""

from typing import Annotated

import msgspec

from mesnada.catalog.fields import Signed
from mesnada.core.message import Message, message

RANKS = 5

Ranked = Signed | Annotated[tuple[Signed, ...], msgspec.Meta(min_length=RANKS, max_length=RANKS)]
"""One value, or one for each rank."""


def at_rank(value: Ranked, rank: int) -> int:
    return value if isinstance(value, int) else value[min(max(rank, 1), RANKS) - 1]


def ranked_message(text_id: str, rank: int | None, **figures: Ranked) -> Message:
    """A message with its figures at a rank. With no rank, the first, and then what they grow to.

    Each figure that grows is put in words by the text `rule.growth.<its name>`.
    """
    text = Message(text_id, {name: at_rank(value, rank or 1) for name, value in figures.items()})
    tops: list[object] = [
        message(f"rule.growth.{name}", figure=at_rank(value, RANKS))
        for name, value in figures.items()
        if grows(value)
    ]
    return with_growth(text, tops) if rank is None else text


def grows(value: Ranked) -> bool:
    return at_rank(value, 1) != at_rank(value, RANKS)


def with_growth(text: Message, tops: list[object]) -> Message:
    """A text followed by the values that its figures have at the top rank, if any differ."""
    return message("rule.growth.text", text=text, tops=tops, level=RANKS) if tops else text
