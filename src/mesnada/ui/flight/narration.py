"""Turns a flight's events into sentences for the message log."""

from mesnada.catalog.translator import Translator
from mesnada.core.message import Message, Noun, message
from mesnada.engine.events import Ended, Event, Healed, Hit, Hurt, Moved, Waited
from mesnada.engine.units import UnitRef
from mesnada.modes.flight.blows import BLOW_NOUNS, Blow, shape_noun
from mesnada.modes.flight.events import (
    Arrived,
    BlowAnnounced,
    BlowLanded,
    CameRound,
    Fired,
    MineLaid,
    PerkUsed,
    PhaseBegan,
    PickedUp,
    PickupAppeared,
    Shielded,
    ShotDown,
    Wrecked,
)
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.perks import PERKS, Armor, Flame
from mesnada.modes.flight.pickups import PICKUPS
from mesnada.modes.flight.specs import AIRCRAFT, TRACERS
from mesnada.ui.narration import BAD, GOOD, QUIET, Narrator, Urgency
from mesnada.ui.views import Cue

_ROUTINE = (Moved, Waited, Fired, MineLaid)
_HOW_HURT = {TRACERS.name: "shot", AIRCRAFT.name: "crash", BLOW_NOUNS: "caught"}


class FlightNarrator(Narrator):
    def __init__(self, tr: Translator, flight: Flight, *, terse: bool) -> None:
        """`terse` leaves out routine events, which a full-screen player has just seen."""
        super().__init__(tr)
        self._flight = flight
        self._rules = flight.rules
        self._perks = flight.catalog[PERKS]
        self._terse = terse

    def noun(self, who: UnitRef) -> Noun:
        return AIRCRAFT.noun(who.kind)

    def move_verb(self, who: UnitRef) -> Message:
        return message("event.gait.fly")

    def subject(self, who: UnitRef) -> Message:
        """The full screen names no cells, so its sentences do not either."""
        if self._terse and who.side == "enemy":
            return message("event.flight.subject", craft=self.noun(who))
        return super().subject(who)

    def target(self, who: UnitRef) -> Message:
        if self._terse and who.kind in self._rules.aces.kinds:
            return message("event.flight.object_ace", craft=self.noun(who))
        if self._terse:
            return message("event.flight.object", craft=self.noun(who))
        return super().target(who)

    def cues(self, event: Event) -> list[Cue]:
        match event:
            case Hit(target=target, damage=damage):
                # The shot has been seen to travel already, and the plane may have moved since.
                return [Cue("hit", target.at, damage)]
            case ShotDown(unit) | Wrecked(unit):
                return [Cue("hit", unit.at), Cue("fall", unit.at)]
            case PerkUsed(unit, perk) if isinstance(flame := self._perks[perk].effect, Flame):
                return [Cue("hit", cell) for cell in flame.cells(unit.at, self._flight.sky.grid)]
            case BlowLanded(_, shape, at):
                cells = Blow(shape, at, turn=0).cells(self._flight.sky.grid)
                return [Cue("hit", cell) for cell in sorted(cells)]
            case Shielded(unit):
                return [Cue("miss", unit.at)]
            case PickedUp(unit, points=points):
                return [Cue("heal", unit.at, points)]
            case PerkUsed(unit):
                return [Cue("hit", unit.at)]
        return super().cues(event)

    def urgency(self, event: Event) -> Urgency:
        match event:
            case Ended("lost"):
                return Urgency.LOSS
            case Arrived() | BlowAnnounced() | PhaseBegan():
                return Urgency.ALARM
            case PerkUsed(perk=perk) if isinstance(self._perks[perk].effect, Armor):
                return Urgency.ALARM
            case ShotDown() | PickedUp():
                return Urgency.KILL
        return super().urgency(event)

    def describe(self, event: Event) -> tuple[Message, str] | None:
        last_hit = isinstance(event, Hit) and not event.left
        if self._terse and (last_hit or isinstance(event, _ROUTINE)):
            return None
        return self._of_enemy(event) or self._of_plane(event) or super().describe(event)

    def _of_enemy(self, event: Event) -> tuple[Message, str] | None:
        match event:
            case Arrived(unit) | CameRound(unit) if self._terse:
                text = message(f"event.flight.{event.kind}_brief", craft=self.noun(unit))
                return text, "yellow" if isinstance(event, Arrived) else QUIET
            case Fired(unit) | Arrived(unit) | CameRound(unit) | Wrecked(unit) | MineLaid(unit):
                return self._about(event, unit), QUIET
            case Hit(target=target, left=left):
                return message("event.flight.hit", target=self.target(target), left=left), QUIET
            case Shielded(unit):
                return self._about(event, unit), "cyan"
            case ShotDown(unit, points, bonus) if bonus:
                text = message(
                    "event.flight.close_kill", unit=self.subject(unit), points=points + bonus
                )
                return text, f"bold {GOOD}"
            case ShotDown(unit, points):
                return self._about(event, unit, points=points), f"bold {GOOD}"
            case BlowAnnounced(unit, shape) | BlowLanded(unit, shape):
                style = "yellow" if isinstance(event, BlowAnnounced) else QUIET
                return self._blow(event, unit, shape_noun(shape)), style
            case PhaseBegan(phase):
                return self._phase(phase), "bold yellow"
        return None

    def _of_plane(self, event: Event) -> tuple[Message, str] | None:
        match event:
            case Hurt(cause=cause, left=left):
                how = _HOW_HURT.get(cause.section, "crash")
                how = how if left else f"{how}_last"
                return message(f"event.flight.{how}", cause=cause, left=left), f"bold {BAD}"
            case Healed(left=left):
                return message("event.flight.repaired", left=left), GOOD
            case PickupAppeared(pickup) | PickedUp(pickup=pickup):
                spec = self._flight.catalog[PICKUPS][pickup]
                values = {"pickup": PICKUPS.noun(pickup), "rule": spec.prize.describe()}
                return message(f"event.flight.{event.kind}", glyph=spec.glyph, **values), GOOD
            case PerkUsed(perk=perk):
                kind = self._perks[perk].effect.kind
                return message(f"event.flight.perk.{kind}", perk=PERKS.noun(perk)), "bold cyan"
            case Ended("won" | "lost" as outcome):
                style = f"bold {GOOD if outcome == 'won' else BAD}"
                return message(f"event.flight.{outcome}"), style
        return None

    def _about(self, event: Event, who: UnitRef, **values: object) -> Message:
        return self.about(f"flight.{event.kind}", who, craft=self.noun(who), at=who.at, **values)

    def _blow(self, event: Event, who: UnitRef, shape: Noun) -> Message:
        if self._flight.catalog[AIRCRAFT][who.kind].is_mine:
            return message(f"event.flight.mine.{event.kind}", unit=self.subject(who))
        return self._about(event, who, shape=shape)

    def _phase(self, phase: int) -> Message:
        """Names what the phase brings."""
        aces = self._rules.aces.kinds
        news = [
            message(
                f"event.flight.{'ace' if kind in aces else 'newcomer'}", craft=AIRCRAFT.noun(kind)
            )
            for kind in self._rules.debuts(phase)
        ]
        if self._rules.level(phase) == 1:
            news.append(message("event.flight.close"))
        if news:
            return message("event.flight.news", phase=phase, news=news)
        if self._rules.level(phase):
            return message("event.flight.harder", phase=phase)
        kinds = [AIRCRAFT.noun(kind) for kind in dict.fromkeys(self._rules.wave(phase))]
        return message("event.flight.wave", phase=phase, kinds=kinds)
