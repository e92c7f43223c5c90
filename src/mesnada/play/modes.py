"""Finding the modes: each is a package with a `mode.py`, imported only when first used."""

from importlib import import_module
from pathlib import Path
from typing import Any

from mesnada import modes
from mesnada.catalog import schema
from mesnada.core.errors import Invalid
from mesnada.engine.game import Mode

CLASSIC = "battle"
MODE_IDS = tuple(sorted(path.parent.name for path in Path(modes.__file__).parent.glob("*/mode.py")))


def load_mode(mode_id: str) -> Mode[Any]:
    if mode_id not in MODE_IDS:
        raise Invalid("mode", schema.unknown_value(mode_id, list(MODE_IDS)))
    mode: Mode[Any] = import_module(f"mesnada.modes.{mode_id}.mode").MODE
    return mode
