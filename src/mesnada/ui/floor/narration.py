"""A floor's events in words, and as cues for the board."""

from mesnada.catalog.translator import Translator
from mesnada.core.message import Message, Noun, message
from mesnada.engine import events as shared
from mesnada.engine.events import Event
from mesnada.engine.units import UnitRef
from mesnada.modes.floor import events
from mesnada.modes.floor.actors import Find, noun_of
from mesnada.modes.floor.specs.grounds import GROUNDS
from mesnada.modes.floor.specs.heroes import FEATS, SUPPLIES
from mesnada.ui.narration import BAD, GOOD, QUIET, Narrator, Urgency
from mesnada.ui.views import Cue

Description = tuple[Message, str] | None

_WARNING = "yellow"
_ALARMS = ("spotted", "wakes", "notices", "summoned", "enraged")


def describe_find(find: Find) -> list[object]:
    parts: list[object] = [message("floor.gold", gold=find.gold)] if find.gold else []
    if find.item:
        parts.append(message("floor.an_item", item=SUPPLIES.noun(find.item)))
    return parts


class FloorNarrator(Narrator):
    def __init__(self, tr: Translator, *, with_cells: bool) -> None:
        """The full screen names no rows or columns, so its sentences name no cells."""
        super().__init__(tr)
        self._with_cells = with_cells

    def noun(self, who: UnitRef) -> Noun:
        return noun_of(who.kind, who.side)

    def subject(self, who: UnitRef) -> Message:
        if who.side == "player" or self._with_cells:
            return super().subject(who)
        return message("event.floor.subject", unit=self.noun(who))

    def target(self, who: UnitRef) -> Message:
        if who.side == "player" or self._with_cells:
            return super().target(who)
        return message("event.floor.object", unit=self.noun(who))

    def urgency(self, event: Event) -> Urgency:
        """Any change in the heroes' health is urgent, and a fall stays with its blow."""
        healed = isinstance(event, shared.Healed) and event.unit.side == "player"
        urgency = super().urgency(event)
        return Urgency.ALARM if healed or urgency == Urgency.LOSS else urgency

    def keeps_order(self, event: Event) -> bool:
        return True

    def actor(self, event: Event) -> UnitRef | None:
        """An announcement gets its own line, after whatever else the monster did."""
        return None if isinstance(event, events.Announced) else super().actor(event)

    def is_alarming(self, event: Event) -> bool:
        match event:
            case events.Changed(how=how):
                return how in _ALARMS
            case events.GroundChanged(how=how):
                return how == "fuse"
            case shared.Healed():
                return False
            case events.Announced() | events.Stole() | events.DuskFell():
                return True
        return super().is_alarming(event)

    def cues(self, event: Event) -> list[Cue]:
        match event:
            case events.Dodged(attacker, target) | events.Guarded(attacker, target):
                return [Cue("miss", target.at, origin=attacker.at)]
            case events.Displaced(unit, "charges" | "dives", to):
                return [Cue("hit", to, origin=unit.at)]
            case events.GroundChanged("bursts", at):
                return [Cue("hit", at)]
        return super().cues(event)

    def describe(self, event: Event) -> Description:
        return self._describe_fight(event) or self._describe_place(event) or self._shared(event)

    def _describe_fight(self, event: Event) -> Description:
        match event:
            case events.Switched(leaving, unit, dodging):
                kind = "floor.switch_dodging" if dodging else "floor.switch"
                return self.about(kind, unit, other=self.noun(leaving)), QUIET
            case events.SteppedIn(unit):
                return self.about("floor.step_in", unit), _WARNING
            case events.Announced(unit, shape):
                return self.about(f"floor.announce.{shape}", unit), _WARNING
            case events.Dodged(attacker, target) | events.Guarded(attacker, target):
                return self.about(f"floor.{event.kind}", attacker, target=self.target(target)), GOOD
            case events.Displaced(unit, how):
                return self.about(f"floor.{how}", unit), QUIET
            case events.Changed(unit, how):
                style = _WARNING if how in _ALARMS else QUIET
                return self.about(f"floor.{how}", unit, name=self.noun(unit)), style
            case events.Swallowed(unit, ground):
                told = self.about("floor.swallowed", unit, ground=GROUNDS.noun(ground))
                return told, self.harm_style(unit)
            case events.SkillUsed(unit, skill):
                return self.about("floor.skill", unit, skill=FEATS.noun(skill)), QUIET
        return None

    def _describe_place(self, event: Event) -> Description:
        match event:
            case events.Triggered(perk):
                return message("event.floor.perk", perk=perk), "bright_magenta"
            case events.GroundChanged(how):
                return message(f"event.floor.ground.{how}"), _WARNING
            case events.Stole(unit, loot):
                return self.about("floor.steal", unit, loot=describe_find(loot)), BAD
            case events.Found(_, find, taken):
                kind = "bag_full" if not taken else "prize" if find.prize else "find"
                return message(f"event.floor.{kind}", find=describe_find(find)), "bright_yellow"
            case events.DuskFell(hunters):
                return message(
                    f"event.floor.{'hunters' if hunters else 'dusk'}", count=hunters
                ), BAD
            case events.Stopped(reason) if self._with_cells or reason not in ("monster", "arrived"):
                return message(f"event.floor.stop.{reason}"), "cyan"
            case events.Stepped(direction, to) if self._with_cells:
                return message(
                    "event.floor.step", way=message(f"event.way.{direction}"), to=to
                ), QUIET
        return None

    def _shared(self, event: Event) -> Description:
        match event:
            case events.Stopped() | events.Stepped():
                return None
            case shared.Moved() | shared.Waited() if not self._with_cells:
                return None
            case shared.Hit(attacker, target, damage) if attacker == target:
                return self.about("floor.self_hit", attacker, damage=damage), GOOD
            case shared.ItemUsed(unit, item):
                return self.about("item", unit, item=SUPPLIES.noun(item)), QUIET
        return super().describe(event)
