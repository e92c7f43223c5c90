"""Figures that grow with a fighter's level, which content calls its rank."""

from typing import Annotated

import msgspec

from mesnada.catalog.fields import Signed

RANKS = 5

Ranked = Signed | Annotated[tuple[Signed, ...], msgspec.Meta(min_length=RANKS, max_length=RANKS)]
"""One figure, or one for each rank."""


def at_rank(figure: Ranked, rank: int) -> int:
    return figure if isinstance(figure, int) else figure[min(max(rank, 1), RANKS) - 1]


def format_ranked(figure: Ranked, rank: int | None) -> int | str:
    """The figure at a rank. With no rank, all of them, as in `5/10/15/20/25`."""
    if rank is not None or isinstance(figure, int):
        return at_rank(figure, rank or 1)
    return "/".join(map(str, figure))
