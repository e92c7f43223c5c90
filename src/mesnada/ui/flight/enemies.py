"""The panel of enemies, which says what each did on the last turn and what it will do now."""

from collections.abc import Sequence

from mesnada.catalog.translator import Translator
from mesnada.engine.events import Event
from mesnada.modes.flight.events import CameRound, Fired
from mesnada.modes.flight.specs import AIRCRAFT, BULLET
from mesnada.modes.flight.state import Aircraft, Plan, Sky
from mesnada.ui.flight.board import ARRIVAL
from mesnada.ui.text import Line, Span, joined, line, meter
from mesnada.ui.views import Panel, figure

_METER_WIDTH = 5
_INTENTS = {
    "ram": "bold bright_red",
    "shoot": "bold bright_red",
    "fire": "bright_red",
    "fly": "dim",
    "hold": "dim",
}
"""The style of each thing that an enemy may be about to do, the most dangerous first."""


class EnemyPanel:
    def __init__(self, tr: Translator, sky: Sky) -> None:
        self._tr = tr
        self._sky = sky
        self._cells = {enemy: enemy.at for enemy in sky.enemies}
        self._deeds: dict[Aircraft, str] = {}

    def note_turn(self, events: Sequence[Event]) -> None:
        """Work out what each enemy did. Its flight has no event, so its cells are compared."""
        fired = {event.unit.at for event in events if isinstance(event, Fired)}
        turned = any(isinstance(event, CameRound) for event in events)
        self._deeds = {}
        for enemy in self._sky.enemies:
            before = self._cells.get(enemy)
            if before is None:
                self._deeds[enemy] = "arrived"
            elif before in fired:
                self._deeds[enemy] = "fired"
            elif before != enemy.at:
                self._deeds[enemy] = "turned" if turned and enemy.at.x > before.x else "flew"
        self._cells = {enemy: enemy.at for enemy in self._sky.enemies}

    def beside_board(self) -> Panel:
        """Two rows for each enemy, from the top of the sky down; in brief, one, by danger."""
        tr, intents = self._tr, self._intents()
        full: list[Line] = []
        for enemy in sorted(intents, key=lambda each: (each.at.y, each.at.x)):
            name = Span(f" {tr.format(AIRCRAFT.noun(enemy.kind), 'short')} ")
            full.append([self._figure(enemy), name, _health_bar(enemy), Span(str(enemy.hp))])
            full.append([Span("  "), *self._deed_and_intent(enemy, intents[enemy])])
        brief: list[Line] = [
            [self._figure(enemy), Span(f" {enemy.hp} "), self._intent_span(intents[enemy])]
            for enemy in sorted(intents, key=lambda each: list(_INTENTS).index(intents[each]))
        ]
        if arrival := self._sky.arrival:
            text = tr("flight.coming", craft=AIRCRAFT.noun(arrival.kind))
            row = [self._figure(arrival), Span(f" {text}", "bright_red")]
            full, brief = [*full, row], [*brief, row]
        return Panel(tr("flight.enemies"), full or [line(tr("flight.clear"), "dim")], brief or None)

    def in_plain_text(self) -> Panel:
        tr, rows = self._tr, []
        for enemy, intent in self._intents().items():
            name = Span(f" {tr.format(AIRCRAFT.noun(enemy.kind))} {enemy.at} ")
            head = [self._figure(enemy), name, _health_bar(enemy), Span(f"{enemy.hp} ")]
            rows.append([*head, *self._deed_and_intent(enemy, intent)])
        arriving = [self.arrival_line(self._sky.arrival)] if self._sky.arrival else []
        return Panel(tr("flight.enemies"), [*rows, *arriving] or [line(tr("flight.clear"), "dim")])

    def arrival_line(self, enemy: Aircraft) -> Line:
        text = self._tr("flight.arriving", craft=AIRCRAFT.noun(enemy.kind), at=enemy.at)
        return [ARRIVAL, Span(f" {text}")]

    def _figure(self, enemy: Aircraft) -> Span:
        return figure(self._sky.spec(enemy))

    def _deed_and_intent(self, enemy: Aircraft, intent: str) -> Line:
        deed = self._deeds.get(enemy)
        did = [line(self._tr(f"flight.deed.{deed}"), "dim")] if deed else []
        return joined([*did, [self._intent_span(intent)]], " · ")

    def _intent_span(self, intent: str) -> Span:
        return Span(self._tr(f"flight.intent.{intent}"), _INTENTS[intent])

    def _intents(self) -> dict[Aircraft, str]:
        plans = zip(self._sky.enemies, self._sky.forecast().plans, strict=True)
        return {enemy: self._intent(enemy, plan) for enemy, plan in plans}

    def _intent(self, enemy: Aircraft, plan: Plan) -> str:
        """What the enemy will do if the plane stays where it is."""
        here = self._sky.plane.at
        if here in plan.path:
            return "ram"
        if plan.fires:
            in_reach = enemy.at.y == here.y and 0 < enemy.at.x - here.x <= self._sky.reach(BULLET)
            return "shoot" if in_reach else "fire"
        return "fly" if plan.path else "hold"


def _health_bar(enemy: Aircraft) -> Span:
    return meter(enemy.hp, enemy.stats.max_hp, min(_METER_WIDTH, enemy.stats.max_hp))
