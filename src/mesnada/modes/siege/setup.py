"""The settings that a siege starts from, as the menu, a scenario or another mode gives them."""

from typing import Annotated

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Amount, Data, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import message
from mesnada.engine.combat.fighters import Level
from mesnada.engine.game import Setup, SimulationCase
from mesnada.engine.stats import Modifier
from mesnada.modes.siege.specs import WaveCount


class UnitSetup(Data, frozen=True, omit_defaults=True):
    """A survivor, a zombie or a structure. A stat left out takes its kind's value."""

    kind: str
    at: str | None = None
    """Only a survivor may leave this out, and then starts in the camp."""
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
    waves: WaveCount | None = None
    interval: Positive | None = None
    wave: Amount = 0
    """How many of the first map's waves to skip."""
    prepare: bool | None = None
    """Whether skills are chosen before the first map. `None` leaves it to `prepares`."""

    @property
    def prepares(self) -> bool:
        """Whether to choose skills first. By default, only with no units, board or stock."""
        if self.prepare is not None:
            return self.prepare
        return self.units is None and self.board is None and not self.stock


def simulation_setup(catalog: Catalog, case: SimulationCase) -> SiegeSetup:
    """A simulated game is the whole campaign, with the usual party."""
    for option, given in (("--difficulty", case.difficulty), ("--heroes", case.heroes)):
        if given:
            raise Invalid(option, message("fault.not_in_siege"))
    return SiegeSetup(mode="siege")
