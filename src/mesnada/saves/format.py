"""What a save file holds, and how each version of it is read."""

import json
import re
from typing import Any

import msgspec
from msgspec.structs import replace

import mesnada
from mesnada.catalog import schema
from mesnada.catalog.documents import parse_json
from mesnada.catalog.fields import Count, Data
from mesnada.core import files
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.message import message
from mesnada.core.text import excerpt
from mesnada.player.profile import StoredProfile
from mesnada.player.records import Mark
from mesnada.player.totals import Totals

FORMAT = 2
"""Goes up with any change to what is stored, with a migration in `decode` and a test sample."""
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")


class StoredGame(Data, frozen=True, kw_only=True):
    mode: str
    state: Any
    """The mode's snapshot."""
    events: tuple[Any, ...] = ()
    """The last turn's events, shown again on resuming."""
    journal: Count = 0
    """How many bytes of the journal lead up to this state."""
    marks: tuple[Mark, ...] = ()
    totals: Totals | None = None
    """`None` for a game that was begun in format 1."""


class Save(Data, frozen=True, kw_only=True):
    format: int = FORMAT
    program: str = mesnada.__version__
    packs: tuple[str, ...] = ()
    """The names of the packs that the save needs."""
    packs_code: str = ""
    """A checksum of the packs in use, to tell a damaged save from a change of packs."""
    profile: StoredProfile
    game: StoredGame | None = None


def encode(save: Save) -> bytes:
    """The save as ASCII, since finding the encoding of anything else is slow and takes 30 MiB."""
    text = msgspec.json.encode(save).decode()
    return _NOT_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], text).encode() + b"\n"


def decode(data: bytes, file: object) -> Save:
    """Raises `Invalid` for a damaged save, and `Refusal` for one that is only too new."""
    text = files.decode(data)
    if not text.strip():
        raise Invalid("", message("fault.empty_file"))
    document = parse_json(text)
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise Refusal("newer_save", file=file, got=version, known=FORMAT)
    if version not in range(1, FORMAT + 1):
        raise Invalid("format", message("fault.impossible"))
    try:
        save = schema.convert(document, Save)
    except Invalid:
        refuse_if_newer(str(document.get("program")), file)
        raise
    return _from_format_1(save) if save.format == 1 else save


def _from_format_1(save: Save) -> Save:
    """Format 2 only added keys, and their defaults suit an older save, except for the marks.

    Format 1 did not say whether `auto` was used, but it does show a scenario and a pack: the
    first made a throw-away profile, and the second marks the game at its next command.
    """
    game = save.game
    if game and save.profile.throwaway:
        game = replace(game, marks=("scenario",))
    return replace(save, format=FORMAT, game=game)


def refuse_if_newer(program: str, file: object) -> None:
    """Raise `Refusal` if a later release wrote the save: it may not be damaged at all."""
    if _parse_version(program) > _parse_version(mesnada.__version__):
        raise Refusal("newer_program", file=file, got=excerpt(program), known=mesnada.__version__)


def _parse_version(version: str) -> tuple[int, ...]:
    numbers = re.match(r"([0-9]{1,9})\.([0-9]{1,9})\.([0-9]{1,9})", version)
    return tuple(map(int, numbers.groups())) if numbers else ()
