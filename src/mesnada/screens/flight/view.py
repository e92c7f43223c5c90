"""A flight as a board and its panels."""

from mesnada.core.grid import Cell
from mesnada.core.message import Message, message
from mesnada.modes.flight.commands import destination
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.sky import Craft, Plan
from mesnada.modes.flight.specs import AIRCRAFT, BULLET, TRACERS
from mesnada.rules.field import require_inside
from mesnada.screens.bearings import bearing
from mesnada.screens.flight import board, scores
from mesnada.screens.stage import Stage
from mesnada.screens.text import BAR, Line, Lines, Span, joined, line, meter
from mesnada.screens.views import Board, Panel, View, figure

_PANEL_WIDTH = 34
_MOST_HEARTS_DRAWN = 10
_METER = 5
_LEAST_LISTED = 4


class FlightView:
    def __init__(self, stage: Stage, flight: Flight) -> None:
        self._stage = stage
        self._voice = stage.voice
        self._flight = flight
        self._sky = flight.sky
        self.wrecks: list[Cell] = []
        """Where something blew up on the last turn."""

    def view(self) -> View:
        voice, flight, stage = self._voice, self._flight, self._stage
        plain = not stage.frontend.full_screen
        in_words = plain and stage.profile.options.screen_reader
        hearts = voice("flight.hearts", hearts=self._sky.plane.hp) if in_words else self._hearts()
        notes = [line(self._safe_moves()), *[self._legend()] * (not in_words)] if plain else []
        return View(
            title=voice("flight.title", hearts=hearts, phase=flight.progress.phase),
            status=voice("flight.status", turn=flight.turn, score=flight.score),
            board=self._board(),
            panels=self._final_panels() if flight.outcome else self._panels(),
            panel_width=_PANEL_WIDTH,
            notes=() if flight.outcome else notes,
            words=self._words() if in_words else None,
        )

    def look(self, cell: Cell) -> Lines:
        voice, sky = self._voice, self._sky
        require_inside(sky.grid, cell)
        lines = [self._craft_card(craft) for craft in (sky.plane, *sky.enemies) if craft.at == cell]
        for kind in (kind for kind, at in sky.tracers() if at == cell):
            spec = sky.catalog[TRACERS][kind]
            name = Span(f" {voice.say(TRACERS.noun(kind), 'Plain')}. ", "bold")
            lines.append([figure(spec), name, Span(voice.say(spec.describe_at(sky.level)))])
        if sky.arrival and sky.arrival.at == cell:
            lines.append(self._arrival(sky.arrival))
        if cell in self._flight.danger():
            return [*lines, line(voice("flight.look_danger", cell=cell), "bright_red")]
        return [*lines, line(voice("flight.look_safe", cell=cell), "green")]

    def _hearts(self) -> str:
        plane, voice = self._sky.plane, self._voice
        if plane.stats.max_hp > _MOST_HEARTS_DRAWN:
            return f"{voice('flight.heart')} {plane.hp}"
        lost = plane.stats.max_hp - plane.hp
        return " ".join([voice("flight.heart")] * plane.hp + [voice("flight.lost_heart")] * lost)

    def _board(self) -> Board:
        frontend = self._stage.frontend
        if not frontend.full_screen:
            return board.plain_board(self._flight)
        return board.scenic_board(self._flight, self.wrecks, scrolling=frontend.animations)

    def _panels(self) -> list[Panel]:
        voice, flight, sky = self._voice, self._flight, self._sky
        plans = zip(sky.enemies, sky.outlook().plans, strict=True)
        enemies = [self._enemy(enemy, plan) for enemy, plan in plans]
        enemies += [self._arrival(sky.arrival)] if sky.arrival else []
        quota = flight.rules.phase_kills
        kills = flight.progress.kills % quota
        figures = {"kills": kills, "quota": quota, "turns": flight.turns_left_in_phase}
        bar = meter(kills, quota, 7)._replace(style=f"{BAR} cyan")
        progress: list[Line] = [[bar, Span(voice("flight.phase_progress", **figures))]]
        if survive := flight.progress.survive:
            goal = voice("flight.survive", turns=survive - flight.turn + 1)
            progress.append(line(goal, "bold green"))
        elif best := scores.best_score(self._stage):
            beaten = flight.score > best
            record = voice("flight.beating" if beaten else "flight.to_beat", best=best)
            progress.append(line(record, "bold yellow" if beaten else "dim"))
        # Any taller than the sky, and the panels would jolt the screen as enemies come and go.
        room = max(_LEAST_LISTED, sky.grid.height - len(progress))
        if self._stage.frontend.full_screen and len(enemies) > room:
            more = voice("flight.more", count=len(enemies) - room + 1)
            enemies[room - 1 :] = [line(more, "dim")]
        return [
            Panel(voice("flight.next_phase"), progress),
            Panel(voice("flight.enemies"), enemies or [line(voice("flight.clear"), "dim")]),
        ]

    def _final_panels(self) -> list[Panel]:
        voice, stage = self._voice, self._stage
        panels = [Panel(voice("flight.score"), scores.score_table(stage, self._flight))]
        if records := scores.records_table(stage):
            panels.append(Panel(voice("menu.records.name"), records))
        return panels

    def _enemy(self, enemy: Craft, plan: Plan) -> Line:
        voice, specs = self._voice, self._sky.catalog[AIRCRAFT]
        width = max(len(voice.say(AIRCRAFT.noun(kind))) for kind in specs)
        bar = meter(enemy.hp, enemy.stats.max_hp, min(_METER, enemy.stats.max_hp))
        return [
            figure(specs[enemy.kind]),
            Span(f" {voice.say(AIRCRAFT.noun(enemy.kind)):<{width}} {enemy.at!s:<3} "),
            Span(bar.text.ljust(_METER + 1), bar.style),
            Span(f"{enemy.hp} "),
            figure(self._sky.catalog[TRACERS][BULLET]) if plan.fires else Span(""),
        ]

    def _arrival(self, enemy: Craft) -> Line:
        told = self._voice("flight.arriving", craft=AIRCRAFT.noun(enemy.kind), at=enemy.at)
        return [board.ARRIVAL, Span(f" {told}")]

    def _craft_card(self, craft: Craft) -> Line:
        voice, spec = self._voice, self._sky.spec(craft)
        figures = {"craft": AIRCRAFT.noun(craft.kind), "hp": craft.hp, "points": spec.points}
        name = Span(f" {voice(f'flight.look_{craft.side}', **figures)} ", "bold")
        habits = voice.say(spec.tactic.describe(self._sky.level)) if spec.tactic else ""
        return [figure(spec), name, Span(habits)]

    def _safe_moves(self) -> str:
        here, danger = self._sky.plane.at, self._flight.danger()
        safe = [c for c in self._flight.options() if destination(here, c) not in danger]
        if not safe:
            return self._voice("flight.none_safe")
        spoken = (" ".join(map(self._voice.say, command.words())) for command in safe)
        return self._voice("flight.safe", commands=", ".join(spoken))

    def _legend(self) -> Line:
        voice, catalog = self._voice, self._sky.catalog
        named = [
            (figure(spec), voice.say(kind.noun(spec.id), "Plain"))
            for kind in (AIRCRAFT, TRACERS)
            for spec in catalog[kind].values()
        ]
        named.append((board.DANGER, voice("flight.danger")))
        return joined([glyph, Span(f" {name}")] for glyph, name in named)

    def _words(self) -> Lines:
        sky, here = self._sky, self._sky.plane.at
        things = [(AIRCRAFT.noun(enemy.kind), enemy.at) for enemy in sky.enemies]
        things += [(TRACERS.noun(BULLET), cell) for cell in sky.bullets if cell.x >= here.x - 1]
        things.sort(key=lambda thing: here.distance(thing[1]))
        told: list[Message] = [message("flight.you_are", at=here, last=sky.grid.last)]
        told += (message("flight.thing_is", thing=n, at=c, way=bearing(here, c)) for n, c in things)
        return [line(self._voice.say(sentence)) for sentence in told]
