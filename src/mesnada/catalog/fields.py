"""The field types and the base class of everything that is read from a file."""

from typing import Annotated, Literal

import msgspec

from mesnada.core.limits import LARGEST_FIGURE

Amount = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_FIGURE)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=LARGEST_FIGURE)]
Signed = Annotated[int, msgspec.Meta(ge=-LARGEST_FIGURE, le=LARGEST_FIGURE)]
Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]
Count = Annotated[int, msgspec.Meta(ge=0)]
"""A number that grows without limit during play, such as gold or turns."""

COLOR_NAMES = (
    "white", "red", "green", "yellow", "blue", "purple", "magenta", "cyan",
    "bright_white", "bright_red", "bright_green", "bright_yellow", "bright_blue",
    "bright_magenta", "bright_cyan", "bright_black",
)  # fmt: skip
Color = Annotated[str, msgspec.Meta(pattern=rf"^(#[0-9a-f]{{6}}|{'|'.join(COLOR_NAMES)})\Z")]
"""A name, or RGB as `#rrggbb`."""

Texture = Literal["single", "sparse", "tufts", "waves", "tree", "solid", "flat", "line"]
"""How a ground's glyph fills a large cell."""


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable value read from a file. An unknown key is an error."""
