"""What makes `advance` stop."""

from collections.abc import Iterator, Sequence

from mesnada.engine.combat import damage
from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.events import Downed
from mesnada.engine.events import Event
from mesnada.modes.siege.events import Halted, WaveCame
from mesnada.modes.siege.state import Camp
from mesnada.modes.siege.survivors import Survivor
from mesnada.modes.siege.waves import Waves

LONGEST = 100
"""Rounds after which it stops though nothing has happened."""


class Interrupts:
    """Remembers how things stood before a round, to tell what is new after it."""

    def __init__(self, camp: Camp, waves: Waves, known: set[str]) -> None:
        """`known` is the recipes that the player has been told of. It is added to."""
        self._camp = camp
        self._waves = waves
        self._known = known
        known.update(self._fresh_recipes())  # The recipe book has been showing these.
        self._quiet = waves.beaten
        self._engaged = bool(camp.threats())
        self._hurt = {survivor.kind for survivor in camp.party if self._badly_hurt(survivor)}

    def news(self, events: Sequence[Event]) -> list[Halted]:
        return [*self._of_the_waves(events), *self._of_the_party(events), *self._of_recipes()]

    def _of_the_waves(self, events: Sequence[Event]) -> Iterator[Halted]:
        waves = self._waves
        if any(isinstance(event, WaveCame) for event in events):
            yield Halted("wave")
        if waves.met != waves.number and self._camp.threats():
            waves.met = waves.number  # Once a wave: stragglers are no news.
            if not self._engaged:
                yield Halted("contact")
        if waves.beaten and not self._quiet:
            yield Halted("cleared")

    def _of_the_party(self, events: Sequence[Event]) -> Iterator[Halted]:
        for event in events:
            if isinstance(event, Downed) and event.unit.side == "player":
                yield Halted("down", event.unit)
        for survivor in self._camp.standing:
            if self._doomed(survivor):
                yield Halted("burst", survivor.ref)
            elif self._badly_hurt(survivor) and survivor.kind not in self._hurt:
                yield Halted("hurt", survivor.ref)

    def _of_recipes(self) -> Iterator[Halted]:
        if fresh := self._fresh_recipes():
            self._known.update(fresh)
            yield Halted("recipe", wares=fresh)

    def _fresh_recipes(self) -> tuple[str, ...]:
        camp = self._camp
        return tuple(
            recipe.id
            for recipe in camp.catalog[RECIPES].values()
            if recipe.id not in self._known and not camp.stock.lacking(recipe, camp.party)
        )

    def _badly_hurt(self, survivor: Survivor) -> bool:
        return survivor.health_percent < self._camp.rules.low_health

    def _doomed(self, survivor: Survivor) -> bool:
        """Whether the bursts to come would bring the survivor down."""
        fuses = (fuse for fuse in self._camp.pending_attacks if fuse.catches(survivor))
        harm = sum(damage.calculate(fuse.might, survivor.stats) for fuse in fuses)
        return harm >= survivor.hp + survivor.shield
