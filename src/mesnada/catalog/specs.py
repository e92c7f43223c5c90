"""What every content entry has in common."""

import re
from typing import TYPE_CHECKING, Annotated, Generic, Literal, TypeVar

import msgspec

from mesnada.core.errors import Invalid
from mesnada.core.limits import LARGEST_FIGURE
from mesnada.core.message import Message, Noun, message

if TYPE_CHECKING:
    from mesnada.catalog.content import Catalog

Amount = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_FIGURE)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=LARGEST_FIGURE)]
Signed = Annotated[int, msgspec.Meta(ge=-LARGEST_FIGURE, le=LARGEST_FIGURE)]
Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]
Count = Annotated[int, msgspec.Meta(ge=0)]
"""Something that play adds to without limit, such as gold or turns."""

Color = Literal[
    "white", "red", "green", "yellow", "blue", "purple", "magenta", "cyan",
    "bright_white", "bright_red", "bright_green", "bright_yellow", "bright_blue",
    "bright_magenta", "bright_cyan", "bright_black",
]  # fmt: skip
"""Only the colours that every terminal has."""


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A value read from a file. A misspelt key is a fault, never ignored."""


class Spec(Data, frozen=True, kw_only=True):
    """One content entry, such as `[heroes.knight]`."""

    id: str

    def check(self, catalog: "Catalog") -> None:
        """Raise `Invalid` for a fault that the field types cannot express."""

    def describe(self) -> list[Message]:
        """What the entry does, made from its figures so that the two cannot disagree."""
        return []


class Rules(Spec, frozen=True, kw_only=True):
    """The one entry with a mode's own figures, such as `[battle.rules]`."""

    def check(self, catalog: "Catalog") -> None:
        if self.id != "rules":
            raise Invalid("", message("fault.only_rules"))


class Drawn(Spec, frozen=True, kw_only=True):
    """An entry with a character of its own."""

    glyph: str
    color: Color

    def check(self, catalog: "Catalog") -> None:
        require_glyph("glyph", self.glyph)


def require_glyph(key: str, glyph: str) -> None:
    if not re.fullmatch(r"[!-~]", glyph):
        raise Invalid(key, message("fault.bad_glyph"))


S_co = TypeVar("S_co", bound=Spec, covariant=True)


class Kind(msgspec.Struct, Generic[S_co], frozen=True):
    """A family of entries: the name of its tables and the type that they are read into."""

    name: str
    spec: type[S_co]

    def noun(self, entry_id: str) -> Noun:
        return Noun(self.name, entry_id)
