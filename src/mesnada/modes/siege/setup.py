"""What a siege starts from, whether the menu, a scenario file or another mode chose it."""

from typing import Annotated

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Amount, Data, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import message
from mesnada.engine.combat.fighters import Level
from mesnada.engine.game import Setup, SimulationCase
from mesnada.engine.stats import Modifier
from mesnada.modes.siege.specs import Waves


class UnitSetup(Data, frozen=True, omit_defaults=True):
    """A survivor, a zombie or a structure. Figures left out are as its kind has them."""

    kind: str
    at: str | None = None
    """A survivor may do without, and starts in the camp."""
    hp: Amount | None = None
    max_hp: Positive | None = None
    attack: Amount | None = None
    defence: Amount | None = None
    level: Level = 1
    xp: Amount = 0
    gear: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    statuses: dict[str, Positive] = msgspec.field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    shield: Amount | None = None
    dark: bool = False
    order: str | None = None


class SiegeSetup(Setup, frozen=True, kw_only=True):
    board: str | tuple[str, ...] | None = None
    """The first map's ground, in place of a generated one."""
    units: tuple[UnitSetup, ...] | None = None
    stock: dict[str, Amount] = msgspec.field(default_factory=dict)
    maps: Annotated[tuple[str, ...], msgspec.Meta(min_length=1, max_length=100)] | None = None
    waves: Waves | None = None
    interval: Positive | None = None
    wave: Amount = 0
    """How many of the first map's waves count as come and gone."""
    prepare: bool | None = None
    """Whether skills are chosen before the first map. Left out, see `prepares`."""

    @property
    def prepares(self) -> bool:
        """A set-up that lays out a position starts on its first round, unless it says otherwise."""
        if self.prepare is not None:
            return self.prepare
        return self.units is None and self.board is None and not self.stock


def simulation_setup(catalog: Catalog, case: SimulationCase) -> SiegeSetup:
    """A simulated game is the whole campaign, with the usual party."""
    for option, given in (("--difficulty", case.difficulty), ("--heroes", case.heroes)):
        if given:
            raise Invalid(option, message("fault.not_in_siege"))
    return SiegeSetup(mode="siege")
