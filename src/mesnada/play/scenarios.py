"""Scenario files: a game's set-up, written in TOML."""

from pathlib import Path
from typing import Any

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.catalog.documents import normalise, read_toml
from mesnada.core.errors import FileError, Invalid, Refusal
from mesnada.core.message import message
from mesnada.core.text import closest
from mesnada.engine.game import Setup
from mesnada.play.match import Match
from mesnada.play.modes import MODE_IDS, load_mode

_VERBATIM = frozenset({"board", "name"})


def setup_from(document: Any) -> Setup:
    """The set-up that plain data describes. Raises `Invalid` for its first fault."""
    table = normalise(document, _VERBATIM)
    if not isinstance(table, dict) or "mode" not in table:
        if isinstance(table, dict) and (misspelt := closest("mode", table)):
            raise Invalid(misspelt, schema.unknown_key(misspelt, ["mode"]))
        raise Invalid("mode", message("fault.missing_mode", known=", ".join(MODE_IDS)))
    return schema.convert(table, load_mode(str(table["mode"])).setup_type)


def open_scenario(catalog: Catalog, path: Path, seed: int, mode: str | None = None) -> Match:
    """Start a scenario file's game, which must be of `mode` if that is given."""
    try:
        setup = setup_from(read_toml(path))
        if mode not in (None, setup.mode):
            raise Invalid("mode", message("fault.other_mode", got=setup.mode, wanted=mode))
        return Match.start(catalog, seed, setup)
    except Invalid as fault:
        raise fault.in_file(path) from None
    except Refusal as refusal:
        raise FileError(path, refusal.reason) from None
