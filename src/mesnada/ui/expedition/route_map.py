"""The route's screen: its map, its panels, and a cursor that moves from stop to stop."""

from itertools import cycle

from mesnada.core.errors import Refusal
from mesnada.core.grid import STEPS, Cell, Direction
from mesnada.engine.board import require_inside
from mesnada.modes.expedition.commands import Go
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.specs import LANDS, STOPS
from mesnada.ui.base import Ui
from mesnada.ui.controls import Aiming, Offer
from mesnada.ui.expedition.previews import Previews
from mesnada.ui.expedition.route_board import bare_board, painted_board
from mesnada.ui.expedition.sheets import Sheets
from mesnada.ui.text import Line, Lines, Span, joined, line
from mesnada.ui.views import Panel, View, figure

_PANEL_WIDTH = 10
"""What 80 columns leave beside a map whose cells are five across."""
_PER_ROW = 3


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
        journey, sheets = self._journey, Sheets(self._tr, self._journey)
        status = self._tr("expedition.status", gold=journey.band.gold)
        if self._ui.frontend.full_screen:
            return View(
                title=self.title(),
                status=status,
                board=painted_board(journey),
                panels=[sheets.narrow_panel(), self._legend(per_row=1)],
                panel_width=_PANEL_WIDTH,
            )
        ahead = () if self._run.road.pending or self._run.outcome else journey.ahead
        return View(
            title=self.title(),
            status=status,
            board=bare_board(journey),
            panels=[*sheets.panels(), self._legend(per_row=_PER_ROW)],
            notes=[row for stop in ahead for row in self._previews.describe(stop)],
            words=self._route_in_words() if self._ui.profile.options.screen_reader else None,
        )

    def look(self, cell: Cell) -> Lines:
        """A stop's preview. The full screen's cursor also crosses the land between the stops."""
        route = self._journey.route
        if cell in route.stops:
            return self._previews.describe(route.stops[cell])
        if self._ui.frontend.full_screen:
            require_inside(painted_board(self._journey).grid, cell)
            land = LANDS.noun(self._journey.land.id)
            return [line(self._tr.format(land), "bold"), *self._ui.description(land)]
        require_inside(route.grid, cell)
        raise Refusal("no_stop", cell=cell)

    def aiming(self, question: str) -> Aiming:
        journey, route = self._journey, self._journey.route
        ahead, reachable = [stop.at for stop in journey.ahead], route.reachable(journey.at)

        def offer(cell: Cell) -> Offer:
            """Every stop answers, so that the pointer can rest on it. The rules refuse the far."""
            if cell not in route.stops:
                return Offer(None, ())
            heading, *facts = self.look(cell)
            if cell not in ahead:
                heading = [*heading, Span(f"  {self._why_not(cell, reachable)}", "dim")]
            return Offer(str(Go(cell)), [heading, *facts])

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

    def _why_not(self, cell: Cell, reachable: set[Cell]) -> str:
        if cell == self._journey.at:
            return self._tr("expedition.here")
        if cell in self._journey.trail[-1]:
            return self._tr("expedition.passed")
        return self._tr("expedition.later" if cell in reachable else "expedition.closed")

    def _legend(self, per_row: int) -> Panel:
        journey = self._journey
        ahead = {journey.route.stops[cell].kind for cell in journey.route.reachable(journey.at)}
        specs = [spec for spec in journey.catalog[STOPS].values() if spec.id in ahead]
        names = [self._tr.format(STOPS.noun(spec.id), "short") for spec in specs]
        widths = [max(map(len, names[column::per_row]), default=0) for column in range(per_row)]
        entries: list[Line] = [
            [figure(spec), Span(f" {name:<{width}}")]
            for spec, name, width in zip(specs, names, cycle(widths))
        ]
        rows = [joined(entries[n : n + per_row], " ") for n in range(0, len(entries), per_row)]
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
