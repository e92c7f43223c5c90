"""Draws the route as a board, with a cursor that moves from stop to stop."""

from itertools import cycle

from mesnada.core.errors import Refusal
from mesnada.core.grid import STEPS, Cell, Direction
from mesnada.engine.board import require_inside
from mesnada.modes.expedition.commands import Go
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.report import route_rows
from mesnada.modes.expedition.specs import LANDS, STOPS
from mesnada.ui.base import Ui
from mesnada.ui.controls import Aiming, Offer
from mesnada.ui.expedition.previews import Previews
from mesnada.ui.expedition.sheets import Sheets
from mesnada.ui.text import Line, Lines, Span, joined, line
from mesnada.ui.views import UNSEEN, BoardView, Panel, View, figure

_PANEL_WIDTH = 35
_PER_ROW = 3
_HERE = Span("@", "bold bright_white")
_PAST, _CLOSED = "bold green", "bright_black"


class RouteMap:
    def __init__(self, ui: Ui, run: Run) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._run = run
        self._journey = run.journey
        self._previews = Previews(ui.tr, run.journey)

    def title(self) -> str:
        journey = self._journey
        values = {"number": journey.land_number, "lands": len(journey.rules.lands)}
        return self._tr("expedition.title", land=LANDS.noun(journey.land.id), **values)

    def view(self) -> View:
        journey, plain = self._journey, not self._ui.frontend.full_screen
        choosing = not (self._run.road.pending or self._run.outcome)
        ahead = [row for stop in journey.ahead for row in self._previews.describe(stop)]
        return View(
            title=self.title(),
            status=self._tr("expedition.status", gold=journey.band.gold),
            board=self._board(),
            panels=[*Sheets(self._tr, journey).panels(), self._legend()],
            panel_width=_PANEL_WIDTH,
            notes=ahead if plain and choosing else (),
            words=self._route_in_words()
            if plain and self._ui.profile.options.screen_reader
            else None,
        )

    def look(self, cell: Cell) -> Lines:
        route = self._journey.route
        require_inside(route.grid, cell)
        if cell not in route.stops:
            raise Refusal("no_stop", cell=cell)
        return self._previews.describe(route.stops[cell])

    def aiming(self, question: str) -> Aiming:
        journey = self._journey
        ahead, reachable = [stop.at for stop in journey.ahead], journey.route.reachable(journey.at)

        def offer(cell: Cell) -> Offer:
            if cell in ahead:
                return Offer(str(Go(cell)), self.look(cell))
            why = self._tr("expedition.later" if cell in reachable else "expedition.closed")
            return Offer(None, [*self.look(cell), line(why, "dim")])

        return Aiming(
            question=question,
            start=ahead[0],
            offer=offer,
            lit=ahead,
            stops=ahead,
            steer=self._steer,
        )

    def _steer(self, cursor: Cell, direction: Direction) -> Cell:
        """The nearest stop in a direction. Up and down stay in the cursor's column."""
        (dx, dy), stops = STEPS[direction], self._journey.route.stops
        if dx:
            cells = [cell for cell in stops if (cell.x - cursor.x) * dx > 0]
        else:
            cells = [cell for cell in stops if cell.x == cursor.x and (cell.y - cursor.y) * dy > 0]
        return min(cells, key=cursor.distance, default=cursor)

    def _board(self) -> BoardView:
        journey, specs = self._journey, self._journey.catalog[STOPS]
        route, path = journey.route, journey.trail[-1]
        ahead = route.reachable(journey.at)
        figures = {}
        for cell, stop in route.stops.items():
            look = figure(specs[stop.kind])
            faded = _PAST if cell in path else _CLOSED
            figures[cell] = look if cell in ahead else Span(look.text, faded)
        for cell, (glyph, start, end) in route.road_glyphs().items():
            still_open = start in ahead or start == journey.at
            walked = start in path and end in path
            figures[cell] = Span(glyph, _PAST if walked else "white" if still_open else _CLOSED)
        if journey.at:
            figures[journey.at] = _HERE
        return BoardView(
            grid=route.grid,
            rows=[" " * len(row) for row in route_rows(journey)],
            legend={" ": UNSEEN},
            focus=journey.at or journey.ahead[0].at,
            figures=figures,
            foes=[stop.at for stop in journey.ahead],
        )

    def _legend(self) -> Panel:
        specs = list(self._journey.catalog[STOPS].values())
        names = [self._tr.format(STOPS.noun(spec.id), "short") for spec in specs]
        widths = [max(map(len, names[column::_PER_ROW])) for column in range(_PER_ROW)]
        entries: list[Line] = [
            [figure(spec), Span(f" {name:<{width}}")]
            for spec, name, width in zip(specs, names, cycle(widths))
        ]
        rows = [joined(entries[n : n + _PER_ROW], " ") for n in range(0, len(entries), _PER_ROW)]
        return Panel(self._tr("expedition.legend"), rows)

    def _route_in_words(self) -> Lines:
        journey, route = self._journey, self._journey.route
        return [
            line(
                self._tr(
                    "expedition.leads_to" if route.after(cell) else "expedition.ends_at",
                    stop=STOPS.noun(route.stops[cell].kind),
                    at=cell,
                    cells=[stop.at for stop in route.after(cell)],
                )
            )
            for cell in sorted(route.reachable(journey.at))
        ]
