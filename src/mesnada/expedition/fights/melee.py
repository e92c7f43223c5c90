"""A classic board as an arena, so that its blows set off gear, skills and statuses."""

from collections.abc import Iterable
from typing import cast

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.expedition.warband import Champion
from mesnada.rules import damage
from mesnada.rules.arena import Arena
from mesnada.rules.events import Event, Fell
from mesnada.rules.field import Field
from mesnada.rules.fighters import Fighter
from mesnada.rules.natures import Nature
from mesnada.rules.units import Unit


class Melee(Arena):
    def __init__(self, catalog: Catalog, dice: Dice, plain: Field) -> None:
        super().__init__(catalog, dice, levels=())
        self.field = _ArmedField(plain, self)
        self.slain: list[Champion] = []
        """The enemies that have fallen since the others last took stock."""

    def fighters(self) -> list[Fighter]:
        return cast(list[Fighter], list(self.field.units))

    def nature(self, fighter: Fighter) -> Nature:
        return cast(Champion, fighter).nature(self.catalog)

    def remove(self, fighter: Fighter, killer: Fighter | None) -> list[Event]:
        self.field.units.remove(fighter)
        if fighter.side == "enemy":
            self.slain.append(cast(Champion, fighter))
        return [Fell(fighter.who)]

    def next_level(self, fighter: Fighter) -> int | None:
        """Experience is only gathered here. Levels, with their choices, come on the road."""
        return fighter.xp + 1

    def train(self, fighter: Fighter, experience: int) -> list[Event]:
        fighter.xp += experience
        return []

    def harm(self, fighter: Fighter, percent: int, cause: Noun) -> list[Event]:
        shield = fighter.shield
        hurt = damage.hurt(fighter, damage.percent_of(fighter.stats.max_hp, percent), cause)
        return [hurt, *self.account(fighter, shield, None), *self.settle()]


class _ArmedField(Field):
    def __init__(self, plain: Field, arena: Arena) -> None:
        super().__init__(plain.terrain, plain.units)
        self._arena = arena

    def strike(
        self, attacker: Unit, cells: Iterable[Cell], dice: Dice, *, spare_tiles: bool = False
    ) -> list[Event]:
        return super().strike(attacker, cells, dice, spare_tiles=spare_tiles) + self._arena.settle()

    def blow(self, attacker: Unit, foe: Unit, dice: Dice) -> list[Event]:
        return self._arena.attack(cast(Fighter, attacker), cast(Fighter, foe))

    def bury(self, unit: Unit) -> list[Event]:
        fighter = cast(Fighter, unit)
        return self._arena.account(fighter, fighter.shield, None) + self._arena.settle()
