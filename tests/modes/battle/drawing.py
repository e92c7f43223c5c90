"""Battles drawn in ASCII: each unit's glyph stands on its cell."""

import pytest

from mesnada.api import Refused, new_game
from mesnada.core.grid import Cell, parse_cell

KINDS = {
    "K": "knight", "A": "archer", "M": "mage", "G": "giant", "D": "dragon",
    "o": "ogre", "g": "gargoyle", "w": "witch", "c": "cerberus", "f": "flower",
}  # fmt: skip
GLYPHS = {kind: glyph for glyph, kind in KINDS.items()}


def rows(picture):
    return picture.split()


def scenario(picture, *, hp=None, over=None, reserve=None, **keys):
    """Enemies act in reading order. `hp` and `over` (the ground, else plains) go by glyph."""
    hp, over = hp or {}, over or {}
    units = [
        {"kind": KINDS[glyph], "at": str(Cell(x, y))} | ({"hp": hp[glyph]} if glyph in hp else {})
        for y, row in enumerate(rows(picture))
        for x, glyph in enumerate(row)
        if glyph in KINDS
    ]
    ground = str.maketrans({glyph: over.get(glyph, ".") for glyph in KINDS})
    if reserve:
        keys["reserve"] = {"kind": KINDS[reserve]} | ({"hp": hp[reserve]} if reserve in hp else {})
    board = rows(picture.translate(ground))
    return {"mode": "battle", "dice": "hit", "board": board, "units": units, **keys}


class AsciiBattle:
    """A battle played through the public API. Every attack lands unless `dice` says otherwise."""

    def __init__(self, picture, **keys):
        self.game = new_game(**scenario(picture, **keys))
        self.events = []

    def play(self, *commands):
        for command in commands:
            self.events = self.game.apply(command)
        return self

    def refusal(self, command):
        """The code that a command is refused with, once it is seen to have cost nothing."""
        before = self.game.state
        with pytest.raises(Refused) as refused:
            self.game.apply(command)
        assert self.game.state == before
        return refused.value.code

    def __getitem__(self, key):
        return self.game.state["game"][key]

    @property
    def picture(self):
        cells = [list(row) for row in self["board"]]
        for unit in self["units"]:
            x, y = parse_cell(unit["at"])
            cells[y][x] = GLYPHS[unit["kind"]]
        return ["".join(row) for row in cells]

    @property
    def kinds(self):
        """What happened after the last command."""
        return [event["kind"] for event in self.events]

    def hp(self, glyph):
        """Of the first unit of that kind on the board."""
        return next(unit["hp"] for unit in self["units"] if unit["kind"] == KINDS[glyph])

    def struck_by(self, glyph):
        """The cells, of units or trees, that a kind of unit hit after the last command."""
        return {
            event["target"]["at"] if event["kind"] == "hit" else event["at"]
            for event in self.events
            if event["kind"] in ("hit", "tile_hit") and event["attacker"]["kind"] == KINDS[glyph]
        }
