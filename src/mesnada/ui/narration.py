"""Telling the events that every mode has. A mode adds its own by extending the narrator."""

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
        """The event as a sentence, or nothing for one that is not worth a line."""
        told = self.describe(event)
        return line(self.tr.format(told[0]), told[1]) if told else ()

    def flashed_cells(self, event: Event) -> list[Cell]:
        """The cells to flash."""
        match event:
            case events.Hit(target=who) | events.Hurt(unit=who):
                return [who.at]
            case events.TileHit(at=cell):
                return [cell]
        return []

    def describe(self, event: Event) -> tuple[Message, str] | None:
        """A message and its style."""
        match event:
            case events.Hit() | events.Missed() | events.StruckNothing() | events.TileHit():
                return self._attack(event)
            case events.Moved():
                return self._move(event), QUIET
            case events.Waited(unit):
                return self.about("wait", unit), QUIET
            case events.Hurt(unit, cause, damage, left):
                told = self.about("hurt", unit, cause=cause, damage=damage, left=left)
                return told, self.harm_to(unit)
            case events.Healed(unit, amount, left):
                return self.about("heal", unit, amount=amount, left=left), self.good_for(unit)
            case events.Fell(unit):
                return self.about("fall", unit), f"bold {self.harm_to(unit)}"
            case events.Ended(outcome, gold):
                told = message(f"event.{outcome}{'_gold' if gold else ''}", gold=gold)
                return told, f"bold {GOOD if outcome == 'won' else BAD}"
        raise NotImplementedError(f"nothing tells the event {event.kind}")

    def subject(self, who: UnitRef) -> Message:
        """ "Your Knight", or "the Ogre at E3": there may be more than one ogre."""
        return message(f"event.subject.{who.side}", unit=self.noun(who), at=who.at)

    def target(self, who: UnitRef) -> Message:
        """The same as the object of a verb, which Spanish marks."""
        return message(f"event.object.{who.side}", unit=self.noun(who), at=who.at)

    def about(self, kind: str, who: UnitRef, /, **values: object) -> Message:
        return message(f"event.{kind}", unit=self.subject(who), **values)

    @staticmethod
    def harm_to(who: UnitRef) -> str:
        return BAD if who.side == "player" else GOOD

    @staticmethod
    def good_for(who: UnitRef) -> str:
        return GOOD if who.side == "player" else QUIET

    def _attack(
        self, event: events.Hit | events.Missed | events.StruckNothing | events.TileHit
    ) -> tuple[Message, str]:
        attacker = event.attacker
        match event:
            case events.Hit(_, target, damage, left, critical, blocked):
                kind = "hit" + "_critical" * critical + "_blocked" * blocked
                figures = {"target": self.target(target), "damage": damage, "left": left}
                return self.about(kind, attacker, **figures), self.harm_to(target)
            case events.Missed(_, target):
                return self.about("miss", attacker, target=self.target(target)), QUIET
            case events.TileHit(_, tile, at, damage, left):
                figures = {"tile": TILES.noun(tile), "at": at, "damage": damage, "left": left}
                return self.about("tile_hit" if left else "tile_felled", attacker, **figures), QUIET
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
