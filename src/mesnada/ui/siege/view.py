"""Draws a siege: its header, board and panels, and for plain text the same facts in words."""

from collections.abc import Mapping

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.specs import GROUNDS, LANDS
from mesnada.ui.base import Ui
from mesnada.ui.locations import bearing
from mesnada.ui.siege import forecasts
from mesnada.ui.siege.base import SiegeScreen
from mesnada.ui.siege.board import LOOT, board_view
from mesnada.ui.siege.panels import ZOMBIES_LISTED, Panels
from mesnada.ui.text import Lines, Span, joined, line
from mesnada.ui.views import View

_PANEL_WIDTH = 34


class SiegeView(SiegeScreen):
    def __init__(self, ui: Ui, siege: Siege) -> None:
        super().__init__(ui, siege)
        self._panels = Panels(ui, siege)

    def view(self, deeds: Mapping[Cell, Span]) -> View:
        tr, siege = self._tr, self._siege
        campaign, plain = siege.campaign, not self._ui.frontend.full_screen
        mode, land = Noun("menu", "siege"), LANDS.noun(siege.land.id)
        progress = {"number": campaign.won + 1, "maps": len(campaign.lands)}
        panels = [self._panels.party()]
        if not siege.outcome:
            panels.append(self._panels.wave())
        if siege.arena.zombies:
            panels.append(self._panels.zombies(deeds))
        if (siege.arena.zombies or siege.arena.pending_attacks) and not (plain or siege.outcome):
            panels.append(self._panels.forecast())
        reader = plain and self._ui.profile.options.screen_reader
        return View(
            title=tr("siege.title", mode=mode, land=land, **progress),
            status=self._clock(),
            board=board_view(siege),
            panels=[*panels, self._panels.stock()],
            panel_width=_PANEL_WIDTH,
            notes=self._notes(legend=not reader) if plain and not siege.outcome else (),
            words=self._spoken_board() if reader else None,
        )

    def _clock(self) -> str:
        waves = self._siege.waves
        key = "clock_last" if not waves.has_next else "clock" if waves.number else "clock_first"
        values = {"wave": waves.number, "waves": waves.total, "rounds": waves.clock}
        return self._tr(f"siege.{key}", turn=self._siege.turn, **values)

    def _notes(self, *, legend: bool) -> Lines:
        tr, siege, arena = self._tr, self._siege, self._siege.arena
        targets = arena.targets_of(siege.selected)[:ZOMBIES_LISTED] if siege.selected.alive else []
        notes = [self._line(forecasts.attack(arena, siege.selected, each)) for each in targets]
        if bursting := arena.marked():
            caught = [each for each in arena.standing if bursting & arena.grid.bit(each.at)]
            notes += (line(f"{each.at}: {tr('siege.will_burst')}") for each in caught)
            notes.append(line(self._panels.burst_toll()))
        grounds = [
            [Span(ground.glyph, ground.color), Span(f" {tr.format(GROUNDS.noun(ground.id))}")]
            for ground in arena.terrain.legend.values()
            if not ground.walkable
        ]
        key = joined([*grounds, [LOOT, Span(f" {tr('siege.legend_loot')}")]])
        return [*notes, key] if legend else notes

    def _spoken_board(self) -> Lines:
        """The board for a screen reader: where units are, and the nearest nodes and loot."""
        tr, arena, me = self._tr, self._siege.arena, self._siege.selected
        others = [each for each in (*arena.survivors, *arena.structures) if each is not me]
        others += self._panels.nearest_zombies()[:ZOMBIES_LISTED]
        places: list[tuple[object, list[Cell]]] = [(arena.noun(each), [each.at]) for each in others]
        places += (
            (GROUNDS.noun(ground.id), list(arena.grid.cells(arena.terrain.region_of(ground))))
            for ground in arena.terrain.legend.values()
            if ground.hp
        )
        places.append((tr("siege.legend_loot"), list(arena.loot)))
        sentences = [tr("siege.you_are", unit=arena.noun(me), at=me.at, last=arena.grid.last)]
        for thing, cells in places:
            if cell := min(cells, key=me.at.distance, default=None):
                sentences.append(tr("siege.is_at", thing=thing, at=cell, way=bearing(me.at, cell)))
        return list(map(line, sentences))
