"""Turns a realm's events into log lines. Hits are left out, as a turn may have a hundred."""

import msgspec

from mesnada.catalog.translator import Translator
from mesnada.core.message import Message, Noun, message
from mesnada.engine.events import Ended, Event
from mesnada.engine.units import UnitRef
from mesnada.modes.realm import events
from mesnada.modes.realm.commands import REASONS
from mesnada.modes.realm.random_events import ANSWERS, EVENTS, EventSpec, answers_to
from mesnada.modes.realm.specs import LAIRS, SITES
from mesnada.modes.realm.state import Kingdom
from mesnada.ui.narration import BAD, GOOD, QUIET, Narrator, Urgency

_TONE_STYLES = {"good": GOOD, "bad": BAD, "plain": QUIET}
_FAMILY_STYLES = {"threat": BAD, "benefit": GOOD, "instant": "cyan", "structure": "cyan"}
_ALARMS = (
    *(events.Raid, events.HiddenRaid, events.LairFound, events.Reanimated, events.Unmasked),
    *(events.Betrayed, events.Mutated, events.BuildingAttacked, events.CastleDamaged),
    *(events.Stole, events.Left, events.HordeStirred, events.HordeMustered, events.Decision),
)


def gender_suffix(kingdom: Kingdom, name: str) -> str:
    """What to add to the id of a message that gives an adventurer's class."""
    return "_woman" if name.partition(" ")[0] in kingdom.rules.women else ""


def style_of(event: EventSpec) -> str:
    return _FAMILY_STYLES[event.family]


def explanation(tr: Translator, event: EventSpec) -> str:
    """What a random event does, followed by advice on it."""
    advice = tr.find(f"{EVENTS.name}.{event.id}.description")
    return " ".join(filter(None, [*map(tr.format, event.describe()), advice]))


def announcement(tr: Translator, event: EventSpec) -> Message:
    values = {"event": EVENTS.noun(event.id), "what": explanation(tr, event)}
    if event.turns:
        return message("event.realm.fortune_timed", turns=event.turns, **values)
    return message("event.realm.fortune_instant", **values)


class RealmNarrator(Narrator):
    def __init__(self, tr: Translator, kingdom: Kingdom, *, brief: bool) -> None:
        """With `brief`, a random event is only named, because the screen announces it."""
        super().__init__(tr)
        self._kingdom = kingdom
        self.catalog = kingdom.catalog
        self._events = kingdom.catalog[EVENTS]
        self._brief = brief

    def noun(self, who: UnitRef) -> Noun:
        return self._kingdom.nouns[who.kind]

    def actor(self, event: Event) -> UnitRef | None:
        """News has a name or a kind of monster and no cell, so the castle's stands in for it."""
        match event:
            case events.Killed(name) | events.Levelled(name) | events.Looted(name):
                return UnitRef(name, "player", self._kingdom.castle.at)
            case events.Stole(unit) | events.Reanimated(unit) | events.Unmasked(unit):
                return UnitRef(unit.id, "enemy", self._kingdom.castle.at)
        return None

    def urgency(self, event: Event) -> Urgency:
        match event:
            case events.Died() | events.BuildingLost():
                return Urgency.LOSS
            case events.Appeared(what) if what.section != SITES.name:
                return Urgency.ALARM
            case events.EventStarted(event_id) if event_id in self._events:
                return Urgency.ALARM if self._events[event_id].family == "threat" else Urgency.NEWS
            case events.Killed() | events.LairRazed():
                return Urgency.KILL
        return Urgency.ALARM if isinstance(event, _ALARMS) else Urgency.NEWS

    def describe(self, event: Event) -> tuple[Message, str] | None:
        match event:
            case events.EventStarted(event_id) if event_id in self._events:
                spec = self._events[event_id]
                named = message("event.realm.fortune", event=EVENTS.noun(event_id))
                text = named if self._brief else self._announcement(spec)
                return text, f"bold {style_of(spec)}"
            case events.EffectPicked(event_id, index):
                spec_or_none = self._events.get(event_id)
                deeds = spec_or_none.alternatives[index : index + 1] if spec_or_none else []
                return (deeds[0].describe(), "cyan") if deeds else None
            case events.EventStarted(event_id) | events.EventEnded(event_id):
                return message(f"event.realm.{event.kind}", event=EVENTS.noun(event_id)), QUIET
            case events.Decision():
                return None if self._brief else (self.decision(event), "bold")
            case events.News():
                style = _TONE_STYLES[event.tone]
                return self._news(event), f"bold {style}" if event.urgent else style
            case Ended():
                return super().describe(event)
        return None

    def decision(self, decision: events.Decision) -> Message:
        """Why time stopped. The figures are the kingdom's as it is now."""
        kingdom, key = self._kingdom, f"event.realm.decision.{decision.reason}"
        values: dict[str, object] = {
            "subject": decision.subject,
            "at": decision.at,
            "gold": kingdom.gold,
        }
        if decision.reason == "horde":
            key += "" if kingdom.last_turn else "_stirs"
            values["turn"] = kingdom.last_turn or kingdom.muster_turn
        if decision.reason == "lair" and decision.subject:
            values["traits"] = self._traits(decision.subject)
        return message(key, **values)

    def _traits(self, lair: Noun) -> str:
        spec = self.catalog[LAIRS].get(lair.id)
        return " ".join(map(self.tr.format, spec.traits())) if spec else ""

    def _announcement(self, event: EventSpec) -> Message:
        told = announcement(self.tr, event)
        offered = [ANSWERS.noun(each.id) for each in answers_to(self.catalog, event.id)]
        return message("event.realm.answerable", told=told, answers=offered) if offered else told

    def _news(self, event: events.News) -> Message:
        values = msgspec.structs.asdict(event)
        if isinstance(event, events.Chosen):
            values["names"] = list(event.names)
        variant = f"_{event.bounty}" if isinstance(event, events.BountyOffered) else ""
        if isinstance(event, events.Joined):
            variant = gender_suffix(self._kingdom, event.name)
        if isinstance(event, events.Answered) and not event.gold:
            variant = "_in_kind"
        if isinstance(event, events.StopChanged):
            variant, values["reason"] = "_on" if event.on else "_off", REASONS[event.reason]
        return message(f"event.realm.{event.kind}{variant}", **values)
