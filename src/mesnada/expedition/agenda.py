"""What a stop still has to ask. Each tag names a prompt, as in `expedition.spoils`."""

from mesnada.catalog.specs import Data
from mesnada.rules.fighters import Level


class Matter(Data, frozen=True, tag_field="kind", omit_defaults=True):
    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class Onset(Matter, frozen=True, tag="onset"):
    """The stop's game begins. It asks nothing."""


class Spoils(Matter, frozen=True, tag="spoils"):
    pass


class Lesson(Matter, frozen=True, tag="level"):
    hero: str
    level: Level


class Fitting(Matter, frozen=True, tag="fitting"):
    gear: str


class Portent(Matter, frozen=True, tag="omen"):
    pass


class Market(Matter, frozen=True, tag="merchant"):
    sold: tuple[str, ...] = ()


class Camp(Matter, frozen=True, tag="camp"):
    working: bool = False
    """Something has been crafted, so it is too late to rest."""


class Shrine(Matter, frozen=True, tag="shrine"):
    pass


AnyMatter = Onset | Spoils | Lesson | Fitting | Portent | Market | Camp | Shrine
