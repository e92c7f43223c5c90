"""A battle's events in words."""

from mesnada.catalog.content import Catalog
from mesnada.catalog.speech import Voice
from mesnada.core.grid import Cell
from mesnada.core.message import Message, Noun, message
from mesnada.modes.battle.events import Devoured, Placed, Revived, Switched
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS, fighter_noun
from mesnada.rules.events import Event, ItemUsed, Waited
from mesnada.rules.units import Who
from mesnada.screens.narration import BAD, GOOD, QUIET, Narrator


class BattleNarrator(Narrator):
    def __init__(self, voice: Voice, catalog: Catalog) -> None:
        super().__init__(voice)
        self._catalog = catalog

    def noun(self, who: Who) -> Noun:
        return fighter_noun(who.kind, who.side)

    def gait(self, who: Who) -> Message:
        fighters = self._catalog[HEROES] if who.side == "player" else self._catalog[ENEMIES]
        flies = who.kind in fighters and fighters[who.kind].flies
        return message("event.gait.fly" if flies else "event.gait.walk")

    def struck(self, event: Event) -> list[Cell]:
        return [event.target.at] if isinstance(event, Devoured) else super().struck(event)

    def tell(self, event: Event) -> tuple[Message, str] | None:
        match event:
            case ItemUsed(unit, item):
                return self.about("item", unit, item=ITEMS.noun(item)), QUIET
            case Switched(leaving, entering):
                return self.about("switch", entering, other=self.noun(leaving)), QUIET
            case Placed(unit):
                return self.about("place", unit, at=unit.at), QUIET
            case Revived(hero, left):
                return message("event.revive", hero=HEROES.noun(hero), left=left), GOOD
            case Devoured(attacker, target):
                return self.about("devour", attacker, target=self.target(target)), f"bold {BAD}"
            case Waited(unit) if unit.side == "enemy":
                return self.about("lurk", unit), QUIET
        return super().tell(event)
