"""What an effect is. Each kind is one small class that applies and describes itself."""

from typing import TYPE_CHECKING, Annotated, NamedTuple, Protocol

import msgspec

from mesnada.catalog.specs import Data, Signed
from mesnada.core.dice import Dice
from mesnada.core.message import Message, Noun
from mesnada.rules.events import Event
from mesnada.rules.units import Unit

if TYPE_CHECKING:
    from mesnada.catalog.content import Catalog

RANKS = 5

Ranked = Signed | Annotated[tuple[Signed, ...], msgspec.Meta(min_length=RANKS, max_length=RANKS)]
"""One figure, or one for each rank."""


def at_rank(figure: Ranked, rank: int) -> int:
    return figure if isinstance(figure, int) else figure[min(max(rank, 1), RANKS) - 1]


def spelt(figure: Ranked, rank: int | None) -> int | str:
    """The figure at a rank; with none, all of them, as in `5/10/15/20/25`."""
    if rank is not None or isinstance(figure, int):
        return at_rank(figure, rank or 1)
    return "/".join(map(str, figure))


class Scene(Protocol):
    """What effects need of the game around them. A mode's own kinds may ask for more."""

    catalog: "Catalog"
    dice: Dice


class Use(NamedTuple):
    """One occasion on which an effect is applied."""

    cause: Noun
    """The skill, gear, status or event behind it, so that the log can say why."""
    target: Unit
    source: Unit | None = None
    rank: int = 1
    amount: int = 0
    """The damage that set a trigger off."""
    severity: int = 1
    """That of the status behind it, which multiplies healing and harm."""


class Effect(Data, frozen=True, tag_field="kind"):
    """Something that happens to one unit. Whoever applies it deals with any that fall."""

    def apply(self, scene: Scene, use: Use) -> list[Event]:
        raise NotImplementedError

    def describe(self, rank: int | None = None) -> Message:
        """Made from the same figures that `apply` uses, so the two cannot disagree."""
        raise NotImplementedError

    def check(self, catalog: "Catalog") -> None:
        """Raise `Invalid` for a fault that the field types cannot express."""
