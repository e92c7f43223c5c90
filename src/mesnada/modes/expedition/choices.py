"""What a stop still has to ask. Each tag names a prompt, as in `expedition.spoils`."""

from mesnada.catalog.fields import Data
from mesnada.engine.combat.fighters import Level


class PendingChoice(Data, frozen=True, tag_field="kind", omit_defaults=True):
    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class Onset(PendingChoice, frozen=True, tag="onset"):
    """The stop's game begins. It asks nothing."""


class Spoils(PendingChoice, frozen=True, tag="spoils"):
    pass


class Lesson(PendingChoice, frozen=True, tag="level"):
    hero: str
    level: Level


class Fitting(PendingChoice, frozen=True, tag="fitting"):
    gear: str


class Portent(PendingChoice, frozen=True, tag="omen"):
    pass


class Market(PendingChoice, frozen=True, tag="merchant"):
    sold: tuple[str, ...] = ()


class Camp(PendingChoice, frozen=True, tag="camp"):
    working: bool = False
    """Something has been crafted, so it is too late to rest."""


class Shrine(PendingChoice, frozen=True, tag="shrine"):
    pass


AnyPendingChoice = Onset | Spoils | Lesson | Fitting | Portent | Market | Camp | Shrine
