"""The base class of effects on a whole kingdom, each of which applies and describes itself."""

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
        """Whether it would change anything now. Must not roll dice."""
        return True

    def apply(self, kingdom: Kingdom, cause: Noun) -> None:
        """Carry out the effect. Only called when it is `possible`."""
        raise NotImplementedError

    def describe(self) -> Message:
        return self._message()

    def check(self, catalog: Catalog) -> None:
        """Raise `Invalid` for a fault that the field types cannot express."""

    def _message(self, variant: str = "", **values: object) -> Message:
        """The message for this kind of effect, with its fields as placeholders."""
        key = f"rule.realm.deed.{self.__struct_config__.tag}"
        fields = msgspec.structs.asdict(self) | values
        return message(f"{key}_{variant}" if variant else key, **fields)


class PlacingEffect(KingdomEffect, frozen=True):
    def possible(self, kingdom: Kingdom) -> bool:
        return bool(kingdom.free)


def apply_effects(kingdom: Kingdom, deeds: Iterable[KingdomEffect], cause: Noun) -> None:
    for deed in deeds:
        if deed.possible(kingdom):
            deed.apply(kingdom, cause)


def sample(kingdom: Kingdom, candidates: Sequence[T], count: int) -> list[T]:
    """Up to `count` different candidates, picked at random."""
    left = list(candidates)
    return [left.pop(kingdom.event_stream.below(len(left))) for _ in range(min(count, len(left)))]
