"""Turning the events that all modes share into log lines. Each mode extends `Narrator`."""

from abc import ABC, abstractmethod

from mesnada.catalog.translator import Translator
from mesnada.core.grid import Cell
from mesnada.core.message import Message, Noun, message
from mesnada.engine import events
from mesnada.engine.events import Event
from mesnada.engine.terrain import TILES
from mesnada.engine.units import UnitRef
from mesnada.ui.text import Line, line

GOOD, BAD, QUIET = "green", "bright_red", ""


class Narrator(ABC):
    def __init__(self, tr: Translator) -> None:
        self.tr = tr

    @abstractmethod
    def noun(self, who: UnitRef) -> Noun: ...

    def narrate(self, event: Event) -> Line:
        """The event as a sentence, or an empty line if it is not logged."""
        described = self.describe(event)
        return line(self.tr.format(described[0]), described[1]) if described else ()

    def flashed_cells(self, event: Event) -> list[Cell]:
        match event:
            case events.Hit(target=who) | events.Hurt(unit=who):
                return [who.at]
            case events.TileHit(at=cell):
                return [cell]
        return []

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
