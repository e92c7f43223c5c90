"""Values that grow with a fighter's level, which content calls its rank."""

from typing import Annotated

import msgspec

from mesnada.catalog.fields import Signed

RANKS = 5

Ranked = Signed | Annotated[tuple[Signed, ...], msgspec.Meta(min_length=RANKS, max_length=RANKS)]
"""One value, or one for each rank."""


def at_rank(value: Ranked, rank: int) -> int:
    return value if isinstance(value, int) else value[min(max(rank, 1), RANKS) - 1]


def format_ranked(value: Ranked, rank: int | None) -> int | str:
    """The value at a rank. With no rank, all of them, as in `5/10/15/20/25`."""
    if rank is not None or isinstance(value, int):
        return at_rank(value, rank or 1)
    return "/".join(map(str, value))
