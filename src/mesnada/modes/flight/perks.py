"""Perks: changes to the plane's rules, which a flight's set-up may ask for."""

from mesnada.catalog.content import Kind, Spec
from mesnada.catalog.fields import Data, Positive
from mesnada.core.grid import Cell, Grid
from mesnada.core.message import Message, message


class PerkEffect(Data, frozen=True, tag_field="kind"):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def describe(self) -> Message:
        figures = {name: getattr(self, name) for name in self.__struct_fields__}
        return message(f"rule.flight.perk.{self.kind}", **figures)


class Recharging(PerkEffect, frozen=True):
    """An effect that must rest after each use."""

    recharge: Positive


class Parry(PerkEffect, frozen=True, tag="parry"):
    """A plane that waits is not hurt by bullets, and sends one back as a shot."""


class Veer(PerkEffect, frozen=True, tag="veer"):
    """A shot with no enemy ahead in its row hits one that it passes in the next row."""


class Blink(PerkEffect, frozen=True, tag="blink"):
    """A step onto a marked cell carries on to the first unmarked one, if that is within reach."""

    reach: Positive


class Armor(Recharging, frozen=True, tag="armor"):
    """A hit costs no heart."""


class Flame(Recharging, frozen=True, tag="flame"):
    """Firing also burns the enemies and the bullets just ahead, if there are any."""

    length: Positive
    damage: Positive

    def cells(self, plane: Cell, grid: Grid) -> list[Cell]:
        """The plane's row and the two beside it, for `length` columns."""
        columns = range(plane.x + 1, min(grid.width, plane.x + self.length + 1))
        cells = (Cell(x, plane.y + dy) for x in columns for dy in (-1, 0, 1))
        return [cell for cell in cells if cell in grid]


class PerkSpec(Spec, frozen=True, kw_only=True):
    effect: Parry | Veer | Blink | Armor | Flame

    def describe(self) -> list[Message]:
        return [self.effect.describe()]


PERKS = Kind("perks", PerkSpec)
