"""Draws a realm: the map under fog, the kingdom panel and the adventurers panel."""

from collections.abc import Collection

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import Fighter, Piece, Site
from mesnada.modes.realm.random_events import EVENTS
from mesnada.modes.realm.specs import FLAG, SITES
from mesnada.ui.base import Ui
from mesnada.ui.locations import bearing
from mesnada.ui.realm.narration import style_of
from mesnada.ui.realm.pages import Pages
from mesnada.ui.text import Line, Span, joined, line, meter
from mesnada.ui.views import UNSEEN, BoardView, Panel, View, figure

_UNSEEN = " "
_HIT_STYLE = "bold reverse yellow"
_PANEL_WIDTH = 26
"""The room that an 80-column window has left beside the full map."""
_NAME_WIDTH = 8


class RealmView:
    def __init__(self, ui: Ui, realm: Realm, pages: Pages) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._realm = realm
        self._kingdom = realm.kingdom
        self._pages = pages

    def view(self, focus: Cell, hit_cells: Collection[Cell]) -> View:
        tr, realm, kingdom = self._tr, self._realm, self._kingdom
        pieces = list(filter(kingdom.is_visible, kingdom.pieces))
        plain = not self._ui.frontend.full_screen
        adventurers = kingdom.adventurers
        roster_line = self._full_roster_line if plain else self._short_roster_line
        roster = list(map(roster_line, adventurers)) or [line(tr("realm.nobody"), "dim")]
        return View(
            title=" · ".join(map(tr.format, (Noun("menu", "realm"), *realm.lineup))),
            status=tr("realm.status", turn=realm.turn, gold=kingdom.gold, tax=kingdom.laws.tax),
            board=self._board(pieces, focus, hit_cells),
            panels=[
                Panel(tr("realm.kingdom"), self._kingdom_panel()),
                Panel(tr("realm.company", count=len(adventurers)), roster),
            ],
            panel_width=_PANEL_WIDTH,
            notes=[self._legend(pieces)] if plain else (),
            words=self._words(pieces) if plain and self._ui.profile.options.screen_reader else None,
        )

    def _known_sites(self) -> list[Site]:
        return [site for site in self._kingdom.sites.values() if self._kingdom.is_explored(site.at)]

    def _board(self, pieces: list[Piece], focus: Cell, hit_cells: Collection[Cell]) -> BoardView:
        kingdom, grid, sites = self._kingdom, self._kingdom.grid, self._realm.catalog[SITES]
        board = BoardView.of(kingdom.terrain, focus)
        board.legend = {**board.legend, _UNSEEN: UNSEEN}
        board.rows = [
            _apply_fog(row, grid.row(kingdom.seen, y)) for y, row in enumerate(board.rows)
        ]
        figures = {bounty.at: figure(sites[FLAG]) for bounty in kingdom.bounties}
        figures |= {site.at: figure(sites[site.kind]) for site in self._known_sites()}
        for piece in pieces:
            glyph = self._pages.glyph(piece)
            figures[piece.at] = Span(glyph.text, _HIT_STYLE) if piece.at in hit_cells else glyph
        board.figures = figures
        board.foes = [piece.at for piece in pieces if piece.layer in ("enemies", "lairs")]
        board.faded = kingdom.seen & ~kingdom.in_sight & ~grid.region(figures)
        board.dense = True
        return board

    def _kingdom_panel(self) -> list[Line]:
        tr, kingdom, events = self._tr, self._kingdom, self._realm.catalog[EVENTS]
        known = [lair for lair in kingdom.lairs.values() if kingdom.is_visible(lair)]
        lines = [self._health_line(each) for each in (kingdom.castle, *known)]
        if hidden := sum(not kingdom.is_visible(lair) for lair in kingdom.lairs.values()):
            lines.append(line(tr("realm.hidden_lairs", count=hidden), "dim"))
        wording = "realm.active_brief" if self._ui.frontend.full_screen else "realm.active"
        for active in kingdom.active.values():
            text = tr(wording, event=EVENTS.noun(active.id), turns=active.turns)
            lines.append(line(text, f"bold {style_of(events[active.id])}"))
        flag = figure(self._realm.catalog[SITES][FLAG])
        return lines + [[flag, Span(f" {self._pages.bounty(each)}")] for each in kingdom.bounties]

    def _health_line(self, piece: Piece) -> Line:
        place = Span(f" {piece.at!s:<4} ")
        bar = meter(piece.hp, piece.stats.max_hp, 8)
        return [self._pages.glyph(piece), place, bar, Span(f"{piece.hp:>4}")]

    def _short_roster_line(self, adventurer: Fighter) -> Line:
        hurt = adventurer.hp_percent < self._kingdom.rules.temper.flees_below
        name = Span(f"{adventurer.level:<2} {adventurer.name[:_NAME_WIDTH]:<{_NAME_WIDTH}} ")
        activity = self._tr.format(self._pages.activity(adventurer))
        style = "bright_red" if hurt else "dim"
        return [self._pages.glyph(adventurer), name, Span(activity, style)]

    def _full_roster_line(self, adventurer: Fighter) -> Line:
        text = self._tr(
            "realm.roster_line",
            name=adventurer.name,
            level=adventurer.level,
            at=adventurer.at,
            hp=adventurer.hp,
            most=adventurer.stats.max_hp,
            why=self._pages.reason(adventurer),
        )
        return [self._pages.glyph(adventurer), Span(f" {text}")]

    def _apparent_noun(self, piece: Piece) -> Noun:
        disguise = piece.disguise if isinstance(piece, Fighter) else None
        return self._kingdom.nouns[disguise or piece.kind]

    def _legend(self, pieces: list[Piece]) -> Line:
        glyphs = {self._apparent_noun(piece): self._pages.glyph(piece) for piece in pieces}
        return joined([glyph, Span(f" {self._tr.format(noun)}")] for noun, glyph in glyphs.items())

    def _words(self, pieces: list[Piece]) -> list[Line]:
        """For screen readers: everything known except the adventurers, with its bearing."""
        castle_cell = self._kingdom.castle.at
        things = [(self._apparent_noun(p), p.at) for p in pieces if p.role != "adventurer"]
        things += [(SITES.noun(site.kind), site.at) for site in self._known_sites()]
        return [
            line(self._tr("realm.lies", thing=noun, at=cell, way=bearing(castle_cell, cell)))
            for noun, cell in things
        ]


def _apply_fog(row: str, seen: int) -> str:
    return "".join(mark if seen >> x & 1 else _UNSEEN for x, mark in enumerate(row))
