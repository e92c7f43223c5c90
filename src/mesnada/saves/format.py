"""What a save file holds, and how each version of it is read."""

import re
from typing import Any

import msgspec

import mesnada
from mesnada.catalog import schema
from mesnada.catalog.documents import parse_json
from mesnada.catalog.fields import Count, Data
from mesnada.core import files
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.message import message
from mesnada.core.text import excerpt
from mesnada.player.profile import StoredProfile

FORMAT = 1
"""Goes up with any change to what is stored, with a migration in `decode` and a test sample."""


class StoredGame(Data, frozen=True, kw_only=True):
    mode: str
    state: Any
    """The mode's snapshot."""
    events: tuple[Any, ...] = ()
    """The last turn's events, shown again on resuming."""
    journal: Count = 0
    """How many bytes of the journal lead up to this state."""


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
    return msgspec.json.encode(save) + b"\n"


def decode(data: bytes, file: object) -> Save:
    """Raises `Invalid` for a damaged save, and `Refusal` for one that is only too new."""
    text = files.decode(data)
    if not text.strip():
        raise Invalid("", message("fault.empty_file"))
    document = parse_json(text)
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise Refusal("newer_save", file=file, got=version, known=FORMAT)
    if version != FORMAT:
        raise Invalid("format", message("fault.impossible"))
    try:
        return schema.convert(document, Save)
    except Invalid:
        refuse_if_newer(str(document.get("program")), file)
        raise


def refuse_if_newer(program: str, file: object) -> None:
    """Raise `Refusal` if a later release wrote the save: it may not be damaged at all."""
    if _parse_version(program) > _parse_version(mesnada.__version__):
        raise Refusal("newer_program", file=file, got=excerpt(program), known=mesnada.__version__)


def _parse_version(version: str) -> tuple[int, ...]:
    numbers = re.match(r"([0-9]{1,9})\.([0-9]{1,9})\.([0-9]{1,9})", version)
    return tuple(map(int, numbers.groups())) if numbers else ()
