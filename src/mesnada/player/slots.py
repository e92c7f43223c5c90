"""A container of a fixed size, as the assignment asks: it has no way to grow."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Slots(Generic[T]):
    def __init__(self, size: int, contents: Iterable[T] = ()) -> None:
        self.size = size
        self._slots: tuple[T | None, ...] = (None,) * size
        for item in contents:
            self.put(item)

    def __iter__(self) -> Iterator[T]:
        return (item for item in self._slots if item is not None)

    def __len__(self) -> int:
        return self.size - self._slots.count(None)

    @property
    def full(self) -> bool:
        return None not in self._slots

    def count(self, item: T) -> int:
        return self._slots.count(item)

    def put(self, item: T) -> None:
        """Fill the first empty slot. Raises `ValueError` if there is none."""
        index = self._slots.index(None)
        self._slots = (*self._slots[:index], item, *self._slots[index + 1 :])

    def take(self, item: T) -> None:
        """Empty the item's slot and close the gap. Raises `ValueError` if it is in none."""
        index = self._slots.index(item)
        self._slots = (*self._slots[:index], *self._slots[index + 1 :], None)
