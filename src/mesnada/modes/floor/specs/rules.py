"""The floor's own figures."""

from typing import Annotated

import msgspec

from mesnada.catalog.content import BaseRulesSpec, Catalog, Kind
from mesnada.catalog.fields import Amount, Percent, Positive
from mesnada.core.errors import Invalid
from mesnada.core.message import message
from mesnada.modes.floor.specs.effects import Reach
from mesnada.modes.floor.specs.grounds import LONGEST_FIRE
from mesnada.modes.floor.specs.heroes import ROLES, SUPPLIES

Turns = Annotated[int, msgspec.Meta(ge=1, le=LONGEST_FIRE)]


class RulesSpec(BaseRulesSpec, frozen=True, kw_only=True):
    default_heroes: tuple[str, str]
    items: tuple[str, ...]
    bag_size: Annotated[int, msgspec.Meta(ge=1, le=9)]
    sight: Annotated[int, msgspec.Meta(ge=2, le=12)]
    lock: Positive
    """The turns from one switch to the next."""
    dodge_lock: Positive
    """The same, for a switch made from under a blow."""
    quick_accuracy: Percent
    push_damage: Amount
    push_reach: Annotated[int, msgspec.Meta(ge=0, le=9)] = 0
    """The cells added to every push by a hero."""
    fire_damage: Amount
    fire_turns: Turns
    """How long bare floor burns."""
    smoke_turns: Turns
    notice: Reach
    """A sleeper wakes at once when it sees a hero this near."""
    stir_turns: Positive
    """It also wakes after seeing one for this long."""
    fight_noise: Reach
    burst_noise: Reach
    shout_noise: Reach
    crowd: Positive
    """A land's echo wakes nobody while this many monsters are hunting."""
    give_up: Positive
    """A monster this many steps from the hero stops hunting."""
    dusk: Positive
    hunters_every: Positive

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        catalog.require(ROLES, "default_heroes", *self.default_heroes)
        catalog.require(SUPPLIES, "items", *self.items)
        if len(set(self.default_heroes)) != 2:
            raise Invalid("default_heroes", message("fault.two_heroes"))
        if len(self.items) > self.bag_size:
            too_many = message("fault.too_many", limit=self.bag_size, got=len(self.items))
            raise Invalid("items", too_many)


RULES = Kind("floor", RulesSpec)


def rules_of(catalog: Catalog) -> RulesSpec:
    return catalog[RULES]["rules"]
