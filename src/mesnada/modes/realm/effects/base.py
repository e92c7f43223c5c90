"""What a deed is: an effect on a whole kingdom, which applies and describes itself."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Data
from mesnada.core.message import Message, Noun, message
from mesnada.modes.realm.state import Kingdom

T = TypeVar("T")


class KingdomEffect(Data, frozen=True, tag_field="kind"):
    def possible(self, kingdom: Kingdom) -> bool:
        """Whether it would change anything just now. It takes no dice."""
        return True

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        """Only called while it is possible."""
        raise NotImplementedError

    def describe(self) -> Message:
        return self._sentence()

    def check(self, catalog: Catalog) -> None:
        """Raise `Invalid` for a fault that the field types cannot express."""

    def _sentence(self, variant: str = "", **values: object) -> Message:
        """The sentence of this kind of deed, filled in with its own fields."""
        key = f"rule.realm.deed.{self.__struct_config__.tag}{variant and '_'}{variant}"
        return message(key, **msgspec.structs.asdict(self) | values)


def perform(kingdom: Kingdom, deeds: Iterable[KingdomEffect], cause: Noun) -> None:
    for deed in deeds:
        if deed.possible(kingdom):
            deed.apply(kingdom, cause)


def some(kingdom: Kingdom, candidates: Sequence[T], count: int) -> list[T]:
    """Up to `count` different ones, at random."""
    left = list(candidates)
    return [left.pop(kingdom.event_stream.below(len(left))) for _ in range(min(count, len(left)))]
