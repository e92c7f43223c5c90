"""A container of a fixed size, as the assignment asks: it has no way to grow."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Slots(Generic[T]):
    def __init__(self, size: int, contents: Iterable[T] = ()) -> None:
        self.size = size
        self._slots: tuple[T | None, ...] = (None,) * size
        for thing in contents:
            self.put(thing)

    def __iter__(self) -> Iterator[T]:
        return (thing for thing in self._slots if thing is not None)

    def __len__(self) -> int:
        return self.size - self._slots.count(None)

    @property
    def full(self) -> bool:
        return None not in self._slots

    def count(self, thing: T) -> int:
        return self._slots.count(thing)

    def put(self, thing: T) -> None:
        """Fill the first empty slot. Raises `ValueError` if there is none."""
        free = self._slots.index(None)
        self._slots = (*self._slots[:free], thing, *self._slots[free + 1 :])

    def take(self, thing: T) -> None:
        """Empty the thing's slot and close the gap. Raises `ValueError` if it is in none."""
        held = self._slots.index(thing)
        self._slots = (*self._slots[:held], *self._slots[held + 1 :], None)
