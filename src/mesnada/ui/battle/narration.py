"""Turns a battle's events into sentences for the message log."""

from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.core.message import Message, Noun, message
from mesnada.engine.events import Event, ItemUsed, Waited
from mesnada.engine.units import UnitRef
from mesnada.modes.battle.events import Devoured, Modified, Placed, Revived, Switched
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS, fighter_noun
from mesnada.ui.narration import BAD, GOOD, QUIET, Narrator
from mesnada.ui.text import Span
from mesnada.ui.views import Cue


class BattleNarrator(Narrator):
    def __init__(self, tr: Translator, catalog: Catalog) -> None:
        super().__init__(tr)
        self._catalog = catalog

    def noun(self, who: UnitRef) -> Noun:
        return fighter_noun(who.kind, who.side)

    def move_verb(self, who: UnitRef) -> Message:
        fighters = self._catalog[HEROES] if who.side == "player" else self._catalog[ENEMIES]
        flies = who.kind in fighters and fighters[who.kind].flies
        return message("event.gait.fly" if flies else "event.gait.walk")

    def cues(self, event: Event) -> list[Cue]:
        if isinstance(event, Devoured):
            return [Cue("hit", event.target.at, event.damage)]
        return super().cues(event)

    def deed(self, event: Event) -> Span | None:
        if isinstance(event, Devoured):
            return Span(self.tr("deed.devour"), BAD)
        return super().deed(event)

    def describe(self, event: Event) -> tuple[Message, str] | None:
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
            case Modified(unit, modifiers):
                changes = [modifier.describe() for modifier in modifiers]
                return self.about("modify", unit, changes=changes), "cyan"
            case Waited(unit) if unit.side == "enemy":
                return self.about("lurk", unit), QUIET
        return super().describe(event)
