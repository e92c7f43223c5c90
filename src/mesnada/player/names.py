"""Players' names, and the file names that stand for them."""

import re
import unicodedata

from mesnada.core.errors import Refusal
from mesnada.core.limits import NAME_LENGTH
from mesnada.core.text import printable, without_accents

GUEST = "Guest"
"""The player's name in a scenario. It is never translated, so that its save can be found."""


def read_name(typed: str) -> str:
    name = " ".join(printable(typed).split())
    if not name:
        raise Refusal("empty_name")
    if len(name) > NAME_LENGTH:
        raise Refusal("long_name", limit=NAME_LENGTH, got=len(name))
    return name


def file_stem(name: str) -> str:
    """A few safe letters for people to recognise, and a hash that keeps names apart.

    Letter case makes no difference. Spelling does: Peña is not Pena, nor Weiß Weiss.
    """
    import hashlib  # Slow to import, and only a run that saves needs it.

    key = unicodedata.normalize("NFC", name.lower())
    letters = re.sub(r"[^a-z0-9]+", "-", without_accents(key)).strip("-") or "player"
    return f"{letters}-{hashlib.sha256(key.encode()).hexdigest()[:16]}"
