"""Turning the events that all modes share into log lines. Each mode extends `Narrator`."""

from abc import ABC, abstractmethod
from enum import IntEnum

from mesnada.catalog.translator import Translator
from mesnada.core.message import Message, Noun, message
from mesnada.engine import events
from mesnada.engine.events import Event
from mesnada.engine.terrain import TILES
from mesnada.engine.units import UnitRef
from mesnada.ui.text import Line, Span, line
from mesnada.ui.views import Cue

GOOD, BAD, QUIET = "green", "bright_red", ""


class Urgency(IntEnum):
    """Which of the log's lines come first, or are kept when there is no room for all."""

    LOSS = 0
    """One of the player's units has fallen."""
    ALARM = 1
    """One is hurt, or an enemy has appeared."""
    KILL = 2
    NEWS = 3
    NOISE = 4


class Narrator(ABC):
    def __init__(self, tr: Translator) -> None:
        self.tr = tr

    @abstractmethod
    def noun(self, who: UnitRef) -> Noun: ...

    def narrate(self, event: Event) -> Line:
        """The event as a sentence, or an empty line if it is not logged."""
        described = self.describe(event)
        return line(self.tr.format(described[0]), described[1]) if described else ()

    def cues(self, event: Event) -> list[Cue]:
        """What the board shows of the event."""
        match event:
            case events.Hit(attacker, target, damage):
                return [Cue("hit", target.at, damage, attacker.at)]
            case events.Missed(attacker, target):
                return [Cue("miss", target.at, origin=attacker.at)]
            case events.TileHit(attacker, _, cell, damage):
                return [Cue("hit", cell, damage, attacker.at)]
            case events.Hurt(unit, _, damage):
                return [Cue("hit", unit.at, damage)]
            case events.Healed(unit, amount):
                return [Cue("heal", unit.at, amount)]
            case events.Fell(unit):
                return [Cue("fall", unit.at)]
        return []

    def keeps_order(self, event: Event) -> bool:
        """Whether the log keeps the event in its place, rather than with its actor's others."""
        return False

    def actor(self, event: Event) -> UnitRef | None:
        """Whose line of the log the event belongs on."""
        actor = getattr(event, "attacker", None) or getattr(event, "unit", None)
        return actor if isinstance(actor, UnitRef) else None

    def urgency(self, event: Event) -> Urgency:
        match event:
            case events.Fell(unit):
                return Urgency.LOSS if unit.side == "player" else Urgency.KILL
            case events.Hit(target=unit) | events.Hurt(unit=unit) if unit.side == "player":
                return Urgency.ALARM
            case events.Moved(unit) | events.Waited(unit) if unit.side == "enemy":
                return Urgency.NOISE
        return Urgency.NEWS

    def is_alarming(self, event: Event) -> bool:
        """Whether keys that were pressed before the player saw the event must be dropped."""
        return self.urgency(event) <= Urgency.ALARM

    def deed(self, event: Event) -> Span | None:
        """What an enemy did, in the few words that fit its row."""
        match event:
            case events.Hit(damage=damage):
                return Span(self.tr("deed.hit", damage=damage), BAD)
            case events.Moved(direction=direction, cells=cells):
                way = message(f"deed.way.{direction}")
                return Span(self.tr("deed.move", cells=cells, way=way), "dim")
            case events.Missed() | events.Waited() | events.TileHit() | events.AttackedNothing():
                return Span(self.tr(f"deed.{event.kind}"), "dim")
        return None

    def describe(self, event: Event) -> tuple[Message, str] | None:
        """The event's message and style, or None if it is not logged."""
        match event:
            case events.Hit() | events.Missed() | events.AttackedNothing() | events.TileHit():
                return self._attack(event)
            case events.Moved():
                return self._move(event), QUIET
            case events.Waited(unit):
                return self.about("wait", unit), QUIET
            case events.Hurt(unit, cause, damage, left):
                text = self.about("hurt", unit, cause=cause, damage=damage, left=left)
                return text, self.harm_style(unit)
            case events.Healed(unit, amount, left):
                return self.about("heal", unit, amount=amount, left=left), self.heal_style(unit)
            case events.Fell(unit):
                return self.about("fall", unit), f"bold {self.harm_style(unit)}"
            case events.Ended(outcome, gold):
                text = message(f"event.{outcome}{'_gold' if gold else ''}", gold=gold)
                return text, f"bold {GOOD if outcome == 'won' else BAD}"
        raise NotImplementedError(f"nothing tells the event {event.kind}")

    def subject(self, who: UnitRef) -> Message:
        """A unit as a subject: "your Knight", or "the Ogre at E3" since there may be several."""
        return message(f"event.subject.{who.side}", unit=self.noun(who), at=who.at)

    def target(self, who: UnitRef) -> Message:
        """A unit as the object of a verb, which has its own form in Spanish."""
        return message(f"event.object.{who.side}", unit=self.noun(who), at=who.at)

    def about(self, kind: str, who: UnitRef, /, **values: object) -> Message:
        return message(f"event.{kind}", unit=self.subject(who), **values)

    @staticmethod
    def harm_style(who: UnitRef) -> str:
        return BAD if who.side == "player" else GOOD

    @staticmethod
    def heal_style(who: UnitRef) -> str:
        return GOOD if who.side == "player" else QUIET

    def _attack(
        self, event: events.Hit | events.Missed | events.AttackedNothing | events.TileHit
    ) -> tuple[Message, str]:
        attacker = event.attacker
        match event:
            case events.Hit(_, target, damage, left, critical, blocked):
                kind = "hit_critical" if critical else "hit"
                if blocked:
                    kind += "_blocked"
                values = {"target": self.target(target), "damage": damage, "left": left}
                return self.about(kind, attacker, **values), self.harm_style(target)
            case events.Missed(_, target):
                return self.about("miss", attacker, target=self.target(target)), QUIET
            case events.TileHit(_, tile, at, damage, left):
                values = {"tile": TILES.noun(tile), "at": at, "damage": damage, "left": left}
                return self.about("tile_hit" if left else "tile_felled", attacker, **values), QUIET
        return self.about("swing", attacker), QUIET

    def _move(self, event: events.Moved) -> Message:
        unit = event.unit
        return message(
            f"event.move.{unit.side}",
            unit=self.noun(unit),
            verb=self.move_verb(unit),
            cells=event.cells,
            way=message(f"event.way.{event.direction}"),
            start=unit.at,
            end=event.to,
            stop=message(f"event.stop.{event.stopped_by}") if event.stopped_by else "",
        )

    def move_verb(self, who: UnitRef) -> Message:
        return message("event.gait.walk")
