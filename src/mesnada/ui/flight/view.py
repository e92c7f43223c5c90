"""Draws a flight: the sky, its side panels and the descriptions of cells."""

from itertools import zip_longest

from mesnada.core.grid import Cell
from mesnada.engine.board import require_inside
from mesnada.modes.flight.blows import shape_noun
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.pickups import PICKUPS
from mesnada.modes.flight.specs import AIRCRAFT, BULLET, PLANE, TRACERS
from mesnada.modes.flight.state import Aircraft
from mesnada.ui.base import Ui
from mesnada.ui.flight import board, perks, prizes, scores
from mesnada.ui.flight.enemies import PANEL_WIDTH, EnemyPanel
from mesnada.ui.flight.scenery import LAND_ROWS
from mesnada.ui.locations import bearing
from mesnada.ui.text import BAR, Line, Lines, Span, joined, line, meter, plain
from mesnada.ui.views import BoardView, Panel, View, figure

_MOST_HEARTS_DRAWN = 10
_COLUMN_GAP = 4


class FlightView:
    def __init__(self, ui: Ui, flight: Flight) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._flight = flight
        self._sky = flight.sky
        self.enemies = EnemyPanel(ui.tr, flight.sky)

    def view(self) -> View:
        tr, flight, ui = self._tr, self._flight, self._ui
        in_lines = not ui.frontend.full_screen
        in_words = in_lines and ui.profile.options.screen_reader
        hearts = tr("flight.hearts", hearts=self._sky.plane.hp) if in_words else self._hearts()
        notes = []
        if in_lines and not flight.outcome:
            notes.append(line(self._safe_moves()))
            if not in_words:
                notes.append(self._legend())
        return View(
            title=tr("flight.title", hearts=hearts, phase=flight.progress.phase),
            status=tr("flight.status", turn=flight.turn, score=flight.score),
            board=self._board(),
            panels=self._panels(),
            panel_width=PANEL_WIDTH,
            notes=notes,
            words=self._sky_in_words() if in_words else None,
        )

    def look(self, cell: Cell) -> Lines:
        tr, sky = self._tr, self._sky
        on_land = cell.x < sky.grid.width and 0 <= cell.y - sky.grid.height < LAND_ROWS
        if on_land and self._ui.frontend.full_screen:
            return [line(tr("flight.look_land"), "dim")]
        require_inside(sky.grid, cell)
        lines = [self._aircraft_line(each) for each in (sky.plane, *sky.enemies) if each.at == cell]
        if cell == sky.plane.at:
            lines += perks.rules(tr, sky)
        for kind in (kind for kind, at in sky.tracers() if at == cell):
            spec = sky.catalog[TRACERS][kind]
            name = Span(f" {tr.format(TRACERS.noun(kind), 'Plain')}. ", "bold")
            lines.append([figure(spec), name, Span(tr.format(spec.describe_at(sky.level)))])
        lines += [prizes.describe(tr, sky, each) for each in sky.pickups if each.at == cell]
        if sky.arrival and sky.arrival.at == cell:
            lines.append(self.enemies.arrival_line(sky.arrival))
        if cell in self._flight.danger():
            return [*lines, line(tr("flight.look_danger", cell=cell), "bright_red")]
        if moves := self._flight.warned().get(cell):
            return [*lines, line(tr("flight.look_warned", cell=cell, moves=moves), "yellow")]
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
        return board.full_screen_board(self._flight, scrolling=frontend.settings.animations)

    def _panels(self) -> list[Panel]:
        full_screen = self._ui.frontend.full_screen
        if self._flight.outcome and not full_screen:
            return self._final_panels()
        panels = [self._progress_panel()]
        if self._sky.perks:
            panels.append(perks.panel(self._tr, self._sky))
        enemies = self.enemies
        return [*panels, enemies.beside_board() if full_screen else enemies.in_plain_text()]

    def _progress_panel(self) -> Panel:
        tr, flight = self._tr, self._flight
        quota = flight.rules.phase_kills
        kills = flight.progress.kills % quota
        bar = meter(kills, quota, 7)._replace(style=f"{BAR} cyan")
        lines: list[Line] = [
            [bar, Span(tr("flight.phase_kills", kills=kills, quota=quota))],
            line(tr("flight.phase_turns", turns=flight.turns_left_in_phase), "dim"),
        ]
        if survive := flight.progress.survive:
            lines.append(line(tr("flight.survive", turns=survive - flight.turn + 1), "bold green"))
        elif best := scores.best_score(self._ui):
            beaten = flight.score > best
            record = tr("flight.beating" if beaten else "flight.to_beat", best=best)
            lines.append(line(record, "bold yellow" if beaten else "dim"))
        return Panel(tr("flight.next_phase"), [*lines, *prizes.status(tr, self._sky)])

    def score_and_records(self) -> Lines:
        """The final panels side by side, to fit the end screen's card."""
        score = scores.score_table(self._ui, self._flight)
        width = max(len(plain(row)) for row in score) + _COLUMN_GAP
        return [
            [*left, Span(" " * (width - len(plain(left)))), *right]
            for left, right in zip_longest(score, scores.records_table(self._ui), fillvalue=())
        ]

    def _final_panels(self) -> list[Panel]:
        tr, ui = self._tr, self._ui
        panels = [Panel(tr("flight.score"), scores.score_table(ui, self._flight))]
        if records := scores.records_table(ui):
            panels.append(Panel(tr("menu.records.name"), records))
        return panels

    def _aircraft_line(self, craft: Aircraft) -> Line:
        tr, spec = self._tr, self._sky.spec(craft)
        values = {"craft": AIRCRAFT.noun(craft.kind), "hp": craft.hp, "points": spec.points}
        name = Span(f" {tr(f'flight.look_{craft.side}', **values)} ", "bold")
        sentences = list(map(tr.format, spec.describe_tactic(self._sky.level)))
        if craft in self._sky.shielded():
            sentences.append(tr("flight.look_shielded"))
        return [figure(spec), name, Span(" ".join(sentences))]

    def _safe_moves(self) -> str:
        sky, danger = self._sky, self._flight.danger()
        safe = [c for c in self._flight.options() if sky.destination(c, danger) not in danger]
        if not safe:
            return self._tr("flight.none_safe")
        names = (" ".join(map(self._tr.format, command.words())) for command in safe)
        return self._tr("flight.safe", commands=", ".join(names))

    def _legend(self) -> Line:
        tr, sky = self._tr, self._sky
        shown = {PLANE, *sky.rules.waves[-1], *sky.catalog[TRACERS]}
        shown.update(enemy.kind for enemy in sky.enemies)
        shown.update(pickup.kind for pickup in sky.pickups)
        named = [
            (figure(spec), tr.format(kind.noun(spec.id), "Plain"))
            for kind in (AIRCRAFT, TRACERS, PICKUPS)
            for spec in sky.catalog[kind].values()
            if spec.id in shown
        ]
        named.append((board.DANGER, tr("flight.danger")))
        if warned := self._flight.warned():
            named.append((Span(str(min(warned.values())), board.WARNED), tr("flight.warning")))
        return joined([glyph, Span(f" {name}")] for glyph, name in named)

    def _sky_in_words(self) -> Lines:
        """The sky in sentences, nearest thing first, for a screen reader."""
        tr, sky, here = self._tr, self._sky, self._sky.plane.at
        things = [(AIRCRAFT.noun(enemy.kind), enemy.at) for enemy in sky.enemies]
        things += [(TRACERS.noun(BULLET), cell) for cell in sky.bullets if cell.x >= here.x - 1]
        things += [(PICKUPS.noun(pickup.kind), pickup.at) for pickup in sky.pickups]
        things.sort(key=lambda thing: here.distance(thing[1]))
        lines = [line(tr("flight.you_are", at=here, last=sky.grid.last))]
        for blow in (enemy.blow for enemy in sky.enemies if enemy.blow):
            values = {"shape": shape_noun(blow.shape), "moves": blow.turn - sky.turn + 1}
            lines.append(line(tr("flight.blow_is", at=blow.at, **values)))
        for noun, at in things:
            lines.append(line(tr("flight.thing_is", thing=noun, at=at, way=bearing(here, at))))
        return lines
