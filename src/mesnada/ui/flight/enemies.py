"""The panel of enemies, which says what each did on the last turn and what it will do now."""

from collections.abc import Sequence

from mesnada.catalog.translator import Translator
from mesnada.engine.events import Event
from mesnada.modes.flight.events import CameRound, Fired
from mesnada.modes.flight.specs import AIRCRAFT, BULLET
from mesnada.modes.flight.state import Aircraft, Plan, Sky
from mesnada.ui.flight.board import ARRIVAL, SHIELD
from mesnada.ui.text import Line, Span, joined, line, meter
from mesnada.ui.views import Panel, figure

PANEL_WIDTH = 17
"""What is left beside the sky in a window of 80, 120 or 160 columns."""
_METER_WIDTH = 5
_INTENTS = {
    "ram": "bold bright_red",
    "shoot": "bold bright_red",
    "strike": "bold bright_red",
    "aim": "yellow",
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
        far = self._sky.grid.width // 2
        self._deeds = {}
        for enemy in self._sky.enemies:
            before = self._cells.get(enemy)
            if before is None:
                self._deeds[enemy] = "arrived"
            elif before in fired:
                self._deeds[enemy] = "fired"
            elif before != enemy.at:
                self._deeds[enemy] = "turned" if turned and before.span(enemy.at) > far else "flew"
        self._cells = {enemy: enemy.at for enemy in self._sky.enemies}

    def beside_board(self) -> Panel:
        """Two rows for each enemy, from the top of the sky down; in brief, one, by danger."""
        tr, intents = self._tr, self._intents()
        full: list[Line] = []
        for enemy in sorted(intents, key=lambda each: (each.at.y, each.at.x)):
            name = Span(f" {tr.format(AIRCRAFT.noun(enemy.kind), 'short')} ")
            health = self._health(enemy)
            room = PANEL_WIDTH - len(name.text) - len(health.text) - 2
            full.append([self._figure(enemy), name, _health_bar(enemy, room), health])
            full.append([Span("  "), *self._deed_and_intent(enemy, intents[enemy])])
        brief: list[Line] = [
            [
                self._figure(enemy),
                Span(" "),
                self._health(enemy),
                Span(" "),
                self._intent_span(intents[enemy]),
            ]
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
            head = [self._figure(enemy), name, _health_bar(enemy), self._health(enemy), Span(" ")]
            rows.append([*head, *self._deed_and_intent(enemy, intent)])
        arriving = [self.arrival_line(self._sky.arrival)] if self._sky.arrival else []
        return Panel(tr("flight.enemies"), [*rows, *arriving] or [line(tr("flight.clear"), "dim")])

    def arrival_line(self, enemy: Aircraft) -> Line:
        text = self._tr("flight.arriving", craft=AIRCRAFT.noun(enemy.kind), at=enemy.at)
        return [ARRIVAL, Span(f" {text}")]

    def _figure(self, enemy: Aircraft) -> Span:
        return figure(self._sky.spec(enemy))

    def _health(self, enemy: Aircraft) -> Span:
        """Its health, less the shots that are on their way, so that none need be wasted."""
        if enemy in self._sky.shielded():
            return Span(f"{enemy.hp}{SHIELD}", "bold cyan")
        x, y = enemy.at
        in_front = [other.at.x for other in self._sky.enemies if other.at.y == y and other.at.x < x]
        lane = range(max(in_front, default=0), x)
        if coming := min(enemy.hp, sum(s.y == y and s.x in lane for s in self._sky.shots)):
            return Span(f"{enemy.hp}-{coming}", "bold green" if coming == enemy.hp else "")
        return Span(str(enemy.hp))

    def _deed_and_intent(self, enemy: Aircraft, intent: str) -> Line:
        deed = self._deeds.get(enemy)
        did = [line(self._tr(f"flight.deed.{deed}"), "dim")] if deed else []
        return joined([*did, [self._intent_span(intent)]], " · ")

    def _intent_span(self, intent: str) -> Span:
        return Span(self._tr(f"flight.intent.{intent}"), _INTENTS[intent])

    def _intents(self) -> dict[Aircraft, str]:
        plans = zip(self._sky.enemies, self._sky.forecast().plans, strict=True)
        pilots = self._sky.pilots()
        # A mine is listed only once it is armed, or there would be no room for the rest.
        return {e: self._intent(e, plan) for e, plan in plans if e in pilots or e.blow}

    def _intent(self, enemy: Aircraft, plan: Plan) -> str:
        """What the enemy will do if the plane stays where it is."""
        here = self._sky.plane.at
        if here in plan.path:
            return "ram"
        if enemy.blow:
            return "strike" if enemy.blow.turn == self._sky.turn else "aim"
        if plan.fires:
            in_reach = enemy.at.y == here.y and 0 < enemy.at.x - here.x <= self._sky.reach(BULLET)
            return "shoot" if in_reach else "fire"
        return "fly" if plan.path else "hold"


def _health_bar(enemy: Aircraft, room: int = _METER_WIDTH) -> Span:
    width = min(_METER_WIDTH, enemy.stats.max_hp, room)
    return meter(enemy.hp, enemy.stats.max_hp, width) if width > 1 else Span("")
