"""Draws a flight: the sky, its side panels and the descriptions of cells."""

from mesnada.core.grid import Cell
from mesnada.engine.board import require_inside
from mesnada.modes.flight.commands import destination
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.specs import AIRCRAFT, BULLET, TRACERS
from mesnada.modes.flight.state import Aircraft, Plan
from mesnada.ui.base import Ui
from mesnada.ui.flight import board, scores
from mesnada.ui.locations import bearing
from mesnada.ui.text import BAR, Line, Lines, Span, joined, line, meter
from mesnada.ui.views import BoardView, Panel, View, figure

_PANEL_WIDTH = 34
_MOST_HEARTS_DRAWN = 10
_METER_WIDTH = 5
_LEAST_LISTED = 4


class FlightView:
    def __init__(self, ui: Ui, flight: Flight) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._flight = flight
        self._sky = flight.sky
        self.wrecks: list[Cell] = []
        """The cells where an enemy was shot down on the last turn."""

    def view(self) -> View:
        tr, flight, ui = self._tr, self._flight, self._ui
        plain = not ui.frontend.full_screen
        in_words = plain and ui.profile.options.screen_reader
        hearts = tr("flight.hearts", hearts=self._sky.plane.hp) if in_words else self._hearts()
        notes = []
        if plain and not flight.outcome:
            notes.append(line(self._safe_moves()))
            if not in_words:
                notes.append(self._legend())
        return View(
            title=tr("flight.title", hearts=hearts, phase=flight.progress.phase),
            status=tr("flight.status", turn=flight.turn, score=flight.score),
            board=self._board(),
            panels=self._final_panels() if flight.outcome else self._panels(),
            panel_width=_PANEL_WIDTH,
            notes=notes,
            words=self._sky_in_words() if in_words else None,
        )

    def look(self, cell: Cell) -> Lines:
        tr, sky = self._tr, self._sky
        require_inside(sky.grid, cell)
        lines = [self._aircraft_line(each) for each in (sky.plane, *sky.enemies) if each.at == cell]
        for kind in (kind for kind, at in sky.tracers() if at == cell):
            spec = sky.catalog[TRACERS][kind]
            name = Span(f" {tr.format(TRACERS.noun(kind), 'Plain')}. ", "bold")
            lines.append([figure(spec), name, Span(tr.format(spec.describe_at(sky.level)))])
        if sky.arrival and sky.arrival.at == cell:
            lines.append(self._arrival_line(sky.arrival))
        if cell in self._flight.danger():
            return [*lines, line(tr("flight.look_danger", cell=cell), "bright_red")]
        return [*lines, line(tr("flight.look_safe", cell=cell), "green")]

    def _hearts(self) -> str:
        plane, tr = self._sky.plane, self._tr
        if plane.stats.max_hp > _MOST_HEARTS_DRAWN:
            return f"{tr('flight.heart')} {plane.hp}"
        lost = plane.stats.max_hp - plane.hp
        return " ".join([tr("flight.heart")] * plane.hp + [tr("flight.lost_heart")] * lost)

    def _board(self) -> BoardView:
        frontend = self._ui.frontend
        if not frontend.full_screen:
            return board.plain_board(self._flight)
        return board.full_screen_board(
            self._flight, self.wrecks, scrolling=frontend.settings.animations
        )

    def _panels(self) -> list[Panel]:
        tr, flight, sky = self._tr, self._flight, self._sky
        plans = zip(sky.enemies, sky.forecast().plans, strict=True)
        enemies = [self._enemy_line(enemy, plan) for enemy, plan in plans]
        if sky.arrival:
            enemies.append(self._arrival_line(sky.arrival))
        quota = flight.rules.phase_kills
        kills = flight.progress.kills % quota
        values = {"kills": kills, "quota": quota, "turns": flight.turns_left_in_phase}
        bar = meter(kills, quota, 7)._replace(style=f"{BAR} cyan")
        progress: list[Line] = [[bar, Span(tr("flight.phase_progress", **values))]]
        if survive := flight.progress.survive:
            goal = tr("flight.survive", turns=survive - flight.turn + 1)
            progress.append(line(goal, "bold green"))
        elif best := scores.best_score(self._ui):
            beaten = flight.score > best
            record = tr("flight.beating" if beaten else "flight.to_beat", best=best)
            progress.append(line(record, "bold yellow" if beaten else "dim"))
        # Keep the panels no taller than the sky, or the screen would jump as enemies come and go.
        room = max(_LEAST_LISTED, sky.grid.height - len(progress))
        if self._ui.frontend.full_screen and len(enemies) > room:
            more = tr("flight.more", count=len(enemies) - room + 1)
            enemies[room - 1 :] = [line(more, "dim")]
        return [
            Panel(tr("flight.next_phase"), progress),
            Panel(tr("flight.enemies"), enemies or [line(tr("flight.clear"), "dim")]),
        ]

    def _final_panels(self) -> list[Panel]:
        tr, ui = self._tr, self._ui
        panels = [Panel(tr("flight.score"), scores.score_table(ui, self._flight))]
        if records := scores.records_table(ui):
            panels.append(Panel(tr("menu.records.name"), records))
        return panels

    def _enemy_line(self, enemy: Aircraft, plan: Plan) -> Line:
        tr, specs = self._tr, self._sky.catalog[AIRCRAFT]
        width = max(len(tr.format(AIRCRAFT.noun(kind))) for kind in specs)
        bar = meter(enemy.hp, enemy.stats.max_hp, min(_METER_WIDTH, enemy.stats.max_hp))
        return [
            figure(specs[enemy.kind]),
            Span(f" {tr.format(AIRCRAFT.noun(enemy.kind)):<{width}} {enemy.at!s:<3} "),
            Span(bar.text.ljust(_METER_WIDTH + 1), bar.style),
            Span(f"{enemy.hp} "),
            figure(self._sky.catalog[TRACERS][BULLET]) if plan.fires else Span(""),
        ]

    def _arrival_line(self, enemy: Aircraft) -> Line:
        text = self._tr("flight.arriving", craft=AIRCRAFT.noun(enemy.kind), at=enemy.at)
        return [board.ARRIVAL, Span(f" {text}")]

    def _aircraft_line(self, craft: Aircraft) -> Line:
        tr, spec = self._tr, self._sky.spec(craft)
        values = {"craft": AIRCRAFT.noun(craft.kind), "hp": craft.hp, "points": spec.points}
        name = Span(f" {tr(f'flight.look_{craft.side}', **values)} ", "bold")
        tactic = tr.format(spec.tactic.describe(self._sky.level)) if spec.tactic else ""
        return [figure(spec), name, Span(tactic)]

    def _safe_moves(self) -> str:
        here, danger = self._sky.plane.at, self._flight.danger()
        safe = [c for c in self._flight.options() if destination(here, c) not in danger]
        if not safe:
            return self._tr("flight.none_safe")
        names = (" ".join(map(self._tr.format, command.words())) for command in safe)
        return self._tr("flight.safe", commands=", ".join(names))

    def _legend(self) -> Line:
        tr, catalog = self._tr, self._sky.catalog
        named = [
            (figure(spec), tr.format(kind.noun(spec.id), "Plain"))
            for kind in (AIRCRAFT, TRACERS)
            for spec in catalog[kind].values()
        ]
        named.append((board.DANGER, tr("flight.danger")))
        return joined([glyph, Span(f" {name}")] for glyph, name in named)

    def _sky_in_words(self) -> Lines:
        """The sky in sentences, nearest thing first, for a screen reader."""
        tr, sky, here = self._tr, self._sky, self._sky.plane.at
        things = [(AIRCRAFT.noun(enemy.kind), enemy.at) for enemy in sky.enemies]
        things += [(TRACERS.noun(BULLET), cell) for cell in sky.bullets if cell.x >= here.x - 1]
        things.sort(key=lambda thing: here.distance(thing[1]))
        lines = [line(tr("flight.you_are", at=here, last=sky.grid.last))]
        for noun, at in things:
            lines.append(line(tr("flight.thing_is", thing=noun, at=at, way=bearing(here, at))))
        return lines
