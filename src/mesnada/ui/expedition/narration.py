"""Turns a run's events into lines for the message log."""

from collections.abc import Callable, Sequence
from typing import get_args

from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat.crafting import describe_find
from mesnada.engine.combat.events import CombatEvent
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.events import Event, Hit, Hurt
from mesnada.engine.units import UnitRef
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition import events
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.specs import LANDS, STOPS
from mesnada.modes.expedition.warband import unit_noun
from mesnada.modes.floor.specs.perks import RELICS, TALENTS
from mesnada.ui.battle.narration import BattleNarrator
from mesnada.ui.narration import BAD, GOOD, QUIET, Narrator, Urgency
from mesnada.ui.siege.narration import NEWS, Description, SiegeNarrator
from mesnada.ui.siege.shields import ShieldWatch
from mesnada.ui.text import Line, Span
from mesnada.ui.views import Cue

_ROAD_EVENTS = get_args(events.RoadEvent)


def _message(event: Event, variant: str = "", /, **values: object) -> Message:
    return message(f"event.run.{event.kind}{variant}", **values)


class _SkillNarrator(SiegeNarrator):
    """Reuses the siege's messages for skills and statuses, with the names of a run's fighters."""

    def noun(self, who: UnitRef) -> Noun:
        return unit_noun(self._catalog, who)


class SkirmishNarrator(BattleNarrator):
    def __init__(
        self, tr: Translator, catalog: Catalog, recent: Callable[[], Sequence[Event]]
    ) -> None:
        """`recent` gives the events being told, in which to see what a shield did to a blow."""
        super().__init__(tr, catalog)
        self._skills = _SkillNarrator(tr, catalog, recent)
        self._shields = ShieldWatch(recent)

    def noun(self, who: UnitRef) -> Noun:
        return unit_noun(self._catalog, who)

    def cues(self, event: Event) -> list[Cue]:
        match event:
            case events.PatternStruck():
                return [Cue("hit", cell) for cell in event.cells]
            case events.Withered(unit):
                return [Cue("fall", unit.at)]
        return self._skills.cues(event) if self._is_borrowed(event) else super().cues(event)

    def actor(self, event: Event) -> UnitRef | None:
        return self._skills.actor(event) if self._is_borrowed(event) else super().actor(event)

    def urgency(self, event: Event) -> Urgency:
        match event:
            case events.PatternMarked() | events.NightFell():
                return Urgency.ALARM
            case events.Withered() | events.Fled():
                return Urgency.KILL
            case events.Helpless():
                return Urgency.NOISE
        if self._is_borrowed(event):
            return self._skills.urgency(event)
        return super().urgency(event)

    def deed(self, event: Event) -> Span | None:
        if isinstance(event, events.PatternStruck):
            return Span(self.tr.format(event.pattern), "dim" if event.dodged else BAD)
        return self._skills.deed(event) if self._is_borrowed(event) else super().deed(event)

    def describe(self, event: Event) -> Description:
        match event:
            case events.PatternMarked(unit, pattern):
                return self.about("run.announce", unit, pattern=pattern), NEWS
            case events.PatternStruck(unit, pattern, _, dodged):
                kind = "run.dodged" if dodged else "run.unleash"
                return self.about(kind, unit, pattern=pattern), QUIET if dodged else BAD
            case events.ExtraAction(unit):
                return self.about("siege.extra_action", unit), "cyan"
            case events.Helpless(unit):
                return self.about("run.helpless", unit), QUIET
            case events.Withered(unit) | events.Fled(unit):
                return self.about(f"run.{event.kind}", unit), GOOD
            case events.NightFell():
                return _message(event), NEWS
        if self._is_borrowed(event):
            return self._skills.describe(event)
        return super().describe(event)

    def _is_borrowed(self, event: Event) -> bool:
        """Whether the siege's words tell it: a classic battle has no skills and no shields."""
        if isinstance(event, Hit | Hurt):
            return self._shields.absorbed(event) > 0
        return isinstance(event, CombatEvent)


class RunNarrator(Narrator):
    def __init__(self, tr: Translator, inner: Callable[[], Narrator | None]) -> None:
        """`inner` returns the narrator of the current fight, if there is one."""
        super().__init__(tr)
        self._inner = inner

    def noun(self, who: UnitRef) -> Noun:
        return HEROES.noun(who.kind)

    def narrate(self, event: Event) -> Line:
        if isinstance(event, _ROAD_EVENTS):
            return super().narrate(event)
        return inner.narrate(event) if (inner := self._inner()) else ()

    def cues(self, event: Event) -> list[Cue]:
        return inner.cues(event) if (inner := self._teller(event)) else []

    def actor(self, event: Event) -> UnitRef | None:
        return inner.actor(event) if (inner := self._teller(event)) else None

    def keeps_order(self, event: Event) -> bool:
        return inner.keeps_order(event) if (inner := self._teller(event)) else False

    def deed(self, event: Event) -> Span | None:
        return inner.deed(event) if (inner := self._teller(event)) else None

    def urgency(self, event: Event) -> Urgency:
        """Reaching a stop is an alarm, so that keys meant for the map are not played there."""
        match event:
            case events.Arrived():
                return Urgency.ALARM
            case events.HealthChanged(change=change, left=left) if change < 0:
                return Urgency.ALARM if left else Urgency.LOSS
        return inner.urgency(event) if (inner := self._teller(event)) else Urgency.NEWS

    def is_alarming(self, event: Event) -> bool:
        inner = self._teller(event)
        return inner.is_alarming(event) if inner else super().is_alarming(event)

    def _teller(self, event: Event) -> Narrator | None:
        """The fight's narrator, for an event of the fight."""
        return None if isinstance(event, _ROAD_EVENTS) else self._inner()

    def describe(self, event: Event) -> Description:
        for group in (self._describe_road, self._describe_wares, self._describe_hero):
            if description := group(event):
                return description
        return super().describe(event)

    def _describe_road(self, event: Event) -> Description:
        match event:
            case events.LandEntered(land):
                return _message(event, land=LANDS.noun(land)), NEWS
            case events.Arrived(at, stop):
                return _message(event, at=at, stop=STOPS.noun(stop)), QUIET
            case events.StopEnded(stop, outcome):
                style = f"bold {GOOD if outcome == 'won' else BAD}"
                return _message(event, f"_{outcome}", stop=STOPS.noun(stop)), style
            case events.GoldChanged(change, left):
                variant = "_spent" if change < 0 else ""
                return _message(event, variant, gold=abs(change), left=left), "yellow"
            case events.OmenAnswered(omen) | events.OmenExpired(omen):
                return _message(event, omen=OMENS.noun(omen)), "magenta"
            case events.XpGained(experience):
                return _message(event, experience=experience), GOOD
        return None

    def _describe_wares(self, event: Event) -> Description:
        match event:
            case events.Gained(ware) if ware.section == RELICS.name:
                return _message(event, "_relic", relic=ware), f"bold {GOOD}"
            case events.Gained(ware, count):
                return _message(event, ware=describe_find(ware, count)), GOOD
            case events.Lost(ware) if ware.section in (SKILLS.name, TALENTS.name):
                return _message(event, "_skill", skill=ware), QUIET
            case events.Lost(ware):
                return _message(event, ware=ware), QUIET
            case events.Sold(ware):
                return _message(event, ware=describe_find(ware, 1)), QUIET
        return None

    def _describe_hero(self, event: Event) -> Description:
        match event:
            case events.HealthChanged(hero, change, left):
                variant, style = ("_lost", BAD) if change < 0 else ("", GOOD)
                values = {"hero": HEROES.noun(hero), "change": abs(change), "left": left}
                return _message(event, variant if left else "_fatal", **values), style
            case events.HeroRevived(hero, left):
                return message("event.revive", hero=HEROES.noun(hero), left=left), GOOD
            case events.LevelGained(hero, level):
                return _message(event, hero=HEROES.noun(hero), level=level), f"bold {GOOD}"
            case events.SkillLearnt(hero, skill):
                return _message(event, hero=HEROES.noun(hero), skill=SKILLS.noun(skill)), GOOD
            case events.TalentLearnt(hero, talent):
                values = {"hero": HEROES.noun(hero), "skill": TALENTS.noun(talent)}
                return message("event.run.learn", **values), GOOD
            case events.Equipped(hero, gear):
                return _message(event, hero=HEROES.noun(hero), gear=GEAR.noun(gear)), QUIET
            case events.HeroJoined(hero) | events.LeaderChanged(hero):
                return _message(event, hero=HEROES.noun(hero)), QUIET
        return None
