"""Floors drawn as ASCII: a board's glyphs, with a letter for each unit and `*` for fire."""

from typing import NamedTuple

import pytest

from mesnada.catalog.content import Catalog
from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, parse_cell
from mesnada.modes.floor.setup import FloorSetup, UnitSetup
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.floor.specs.grounds import GROUNDS
from mesnada.modes.floor.specs.heroes import ROLES
from mesnada.modes.floor.specs.rules import rules_of
from mesnada.modes.floor.start import start
from mesnada.modes.floor.state import all_cells
from mesnada.play.scenarios import setup_from

CATALOG = Catalog()
RULES, FOE, ROLE, GROUND = rules_of(CATALOG), CATALOG[FOES], CATALOG[ROLES], CATALOG[GROUNDS]

HP = 5000
"""Everyone's health, unless a test gives another: enough that nobody falls by accident."""
HEROES = {"K": "knight", "A": "archer", "M": "mage", "G": "giant", "D": "dragon"}
MONSTERS = {
    "b": "boar", "o": "ogre", "r": "bandit", "w": "wolf", "s": "spider", "f": "flower",
    "g": "gargoyle", "j": "goblin", "S": "shade", "O": "ogre_king",
}  # fmt: skip
STATUE = "z"
"""A gargoyle asleep. Once woken it is drawn as `g`."""
_LETTERS = {kind: letter for letter, kind in (HEROES | MONSTERS).items()}


class Drawn(NamedTuple):
    """A floor under test, and the events of its last commands."""

    floor: object
    events: list

    def play(self, *lines):
        self.events.clear()
        for line in lines:
            self.events.extend(self.floor.apply(self.floor.parse(line)))
        return self

    def refusal(self, line):
        """The code with which a command is refused, which must change nothing."""
        before = self.floor.describe()
        with pytest.raises(Refusal) as refused:
            self.play(line)
        assert self.floor.describe() == before
        return refused.value.code

    @property
    def state(self):
        return self.floor.describe()

    @property
    def world(self):
        return self.floor.world

    @property
    def picture(self):
        """The whole floor, seen or not, with a space between rows."""
        world = self.world
        rows = [list(row) for row in world.terrain.rows]
        for x, y in world.grid.cells(all_cells(world.fire)):
            rows[y][x] = "*"
        for unit in world.board.units:
            rows[unit.at.y][unit.at.x] = _LETTERS.get(unit.kind, "?")
        return " ".join(map("".join, rows))

    def unit(self, kind):
        world = self.world
        units = (world.hero, world.partner, *world.monsters)
        return next(unit for unit in units if unit and unit.kind == kind)

    def lost(self, kind):
        unit = self.unit(kind)
        return unit.stats.max_hp - unit.hp

    def shown(self, kind):
        return next((unit for unit in self.state["units"] if unit["kind"] == kind), None)

    def marks(self, kind):
        """The cells of a monster's blow, as the state gives them."""
        blow = self.shown(kind)["blow"]
        return blow and " ".join(blow["cells"])

    def told(self, kind):
        """The last events of one kind, as plain data."""
        return [event.describe() for event in self.events if event.kind == kind]

    @property
    def stop(self):
        (stop,) = self.told("stop")
        return stop["reason"]


def draw(picture, partner=None, *, on=None, units=None, catalog=CATALOG, seed=0, **keys):
    """Start a floor from a picture, whose rows are separated by any white space.

    `on` gives the ground under a letter, and `units` more of a letter's scenario keys.
    Attacks hit unless `dice` says otherwise.
    """
    kinds = HEROES | MONSTERS | {STATUE: "gargoyle"}
    rows, listed, fire = [], [], []
    for y, row in enumerate(picture.split()):
        for x, mark in enumerate(row):
            at = str(Cell(x, y))
            if mark == "*":
                fire.append(at)
            elif mark in kinds or mark in (units or {}):
                unit = {"kind": kinds.get(mark), "at": at, "max_hp": HP, "awake": mark != STATUE}
                listed.append(unit | (units or {}).get(mark, {}))
        marks = {*kinds, *(units or {}), "*"}
        rows.append("".join((on or {}).get(m, ".") if m in marks else m for m in row))
    if isinstance(partner, str):
        partner = {"kind": partner, "max_hp": HP}
    document = {"mode": "floor", "dice": "hit", "board": rows, "units": listed, "fire": fire}
    setup = setup_from(document | {"reserve": partner} | keys)
    return Drawn(start(catalog, seed, setup), [])


def asleep(*letters):
    return {letter: {"awake": False} for letter in letters}


def attack_of(kind, shape, phase=0):
    return next(attack for attack in FOE[kind].attacks_in(phase) if attack.shape == shape)


def cell(name):
    return parse_cell(name)


def generated(seed, first="knight", catalog=CATALOG, **keys):
    setup = FloorSetup(mode="floor", units=(UnitSetup(first),), **keys)
    return start(catalog, seed, setup)
