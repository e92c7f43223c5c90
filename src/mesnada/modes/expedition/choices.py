"""The questions that a stop queues for the player. A tag names a prompt: `expedition.spoils`."""

from mesnada.catalog.fields import Data
from mesnada.engine.combat.fighters import Level


class PendingChoice(Data, frozen=True, tag_field="kind", omit_defaults=True):
    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class FightStart(PendingChoice, frozen=True, tag="onset"):
    """Not a question: the stop's fight starts when this reaches the front of the queue."""


class LootChoice(PendingChoice, frozen=True, tag="spoils"):
    """Which piece of loot to take after a win."""


class SkillChoice(PendingChoice, frozen=True, tag="level"):
    hero: str
    level: Level


class EquipChoice(PendingChoice, frozen=True, tag="fitting"):
    gear: str


class OmenChoice(PendingChoice, frozen=True, tag="omen"):
    """Whether to accept or refuse an omen."""


class ShopChoice(PendingChoice, frozen=True, tag="merchant"):
    sold: tuple[str, ...] = ()


class CampChoice(PendingChoice, frozen=True, tag="camp"):
    working: bool = False
    """Whether something has been crafted, which rules out resting."""


class ShrineChoice(PendingChoice, frozen=True, tag="shrine"):
    """Whether to pray or to make a pact."""


AnyPendingChoice = (
    FightStart
    | LootChoice
    | SkillChoice
    | EquipChoice
    | OmenChoice
    | ShopChoice
    | CampChoice
    | ShrineChoice
)
