"""A realm as a map under fog and two panels."""

from collections.abc import Collection

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import Fighter, Piece
from mesnada.modes.realm.random_events import EVENTS
from mesnada.modes.realm.specs import FLAG, SITES
from mesnada.ui.base import Ui
from mesnada.ui.locations import bearing
from mesnada.ui.realm.narration import style_of
from mesnada.ui.realm.pages import Pages
from mesnada.ui.text import Line, Span, joined, line, meter
from mesnada.ui.views import BoardView, Panel, View, figure

_UNSEEN = " "
_PANEL_WIDTH = 26
"""What a window of 80 columns has left beside the whole width of a map."""
_NAME_WIDTH = 8


class RealmView:
    def __init__(self, ui: Ui, realm: Realm, pages: Pages) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._realm = realm
        self._kingdom = realm.kingdom
        self._pages = pages

    def view(self, focus: Cell, struck: Collection[Cell]) -> View:
        tr, realm, kingdom = self._tr, self._realm, self._kingdom
        plain = not self._ui.frontend.full_screen
        company = kingdom.adventurers
        roster = list(map(self._in_full if plain else self._in_brief, company))
        return View(
            title=" · ".join(map(tr.format, (Noun("menu", "realm"), *realm.lineup))),
            status=tr("realm.status", turn=realm.turn, gold=kingdom.gold, tax=kingdom.laws.tax),
            board=self._board(focus, struck),
            panels=[
                Panel(tr("realm.kingdom"), self._affairs()),
                Panel(
                    tr("realm.company", count=len(company)),
                    roster or [line(tr("realm.nobody"), "dim")],
                ),
            ],
            panel_width=_PANEL_WIDTH,
            notes=[self._key_to_the_map()] if plain else (),
            words=self._words() if plain and self._ui.profile.options.screen_reader else None,
        )

    @property
    def _shown(self) -> list[Piece]:
        return list(filter(self._kingdom.shows, self._kingdom.pieces))

    def _board(self, focus: Cell, struck: Collection[Cell]) -> BoardView:
        kingdom, chart, sites = self._kingdom, self._kingdom.chart, self._realm.catalog[SITES]
        board = BoardView.of(kingdom.terrain, focus)
        board.legend = {**board.legend, _UNSEEN: Span(_UNSEEN)}
        board.rows = [_fogged(row, chart.row(kingdom.seen, y)) for y, row in enumerate(board.rows)]
        figures = {bounty.at: figure(sites[FLAG]) for bounty in kingdom.bounties}
        for site in kingdom.sites.values():
            if kingdom.knows(site.at):
                figures[site.at] = figure(sites[site.kind])
        shown = self._shown
        for piece in shown:
            glyph = self._pages.glyph(piece)
            figures[piece.at] = (
                Span(glyph.text, "bold reverse yellow") if piece.at in struck else glyph
            )
        board.figures = figures
        board.foes = [piece.at for piece in shown if piece.layer in ("foes", "lairs")]
        board.faded = kingdom.seen & ~kingdom.in_sight & ~chart.region(figures)
        board.dense = True
        return board

    def _affairs(self) -> list[Line]:
        tr, kingdom, events = self._tr, self._kingdom, self._realm.catalog[EVENTS]
        known = [lair for lair in kingdom.lairs.values() if kingdom.shows(lair)]
        lines = [self._standing(each) for each in (kingdom.castle, *known)]
        if hidden := sum(not kingdom.shows(lair) for lair in kingdom.lairs.values()):
            lines.append(line(tr("realm.hidden_lairs", count=hidden), "dim"))
        wording = "realm.active_brief" if self._ui.frontend.full_screen else "realm.active"
        for active in kingdom.active.values():
            told = tr(wording, event=EVENTS.noun(active.id), turns=active.turns)
            lines.append(line(told, f"bold {style_of(events[active.id])}"))
        flag = figure(self._realm.catalog[SITES][FLAG])
        return lines + [[flag, Span(f" {self._pages.bounty(each)}")] for each in kingdom.bounties]

    def _standing(self, piece: Piece) -> Line:
        place = Span(f" {piece.at!s:<4} ")
        bar = meter(piece.hp, piece.stats.max_hp, 8)
        return [self._pages.glyph(piece), place, bar, Span(f"{piece.hp:>4}")]

    def _in_brief(self, adventurer: Fighter) -> Line:
        hurt = adventurer.health < self._kingdom.rules.temper.flees_below
        return [
            self._pages.glyph(adventurer),
            Span(f"{adventurer.level:<2} {adventurer.name[:_NAME_WIDTH]:<{_NAME_WIDTH}} "),
            Span(
                self._tr.format(self._pages.activity(adventurer)), "bright_red" if hurt else "dim"
            ),
        ]

    def _in_full(self, adventurer: Fighter) -> Line:
        told = self._tr(
            "realm.roster_line",
            name=adventurer.name,
            level=adventurer.level,
            at=adventurer.at,
            hp=adventurer.hp,
            most=adventurer.stats.max_hp,
            why=self._pages.reason(adventurer),
        )
        return [self._pages.glyph(adventurer), Span(f" {told}")]

    def _seems(self, piece: Piece) -> Noun:
        disguise = piece.disguise if isinstance(piece, Fighter) else None
        return self._kingdom.nouns[disguise or piece.kind]

    def _key_to_the_map(self) -> Line:
        glyphs = {self._seems(piece): self._pages.glyph(piece) for piece in self._shown}
        return joined([glyph, Span(f" {self._tr.format(noun)}")] for noun, glyph in glyphs.items())

    def _words(self) -> list[Line]:
        """All that is known and is not on the roster, and which way it lies from the castle."""
        kingdom, seat = self._kingdom, self._kingdom.castle.at
        things = [(self._seems(p), p.at) for p in self._shown if p.role != "adventurer"]
        things += [(SITES.noun(s.kind), at) for at, s in kingdom.sites.items() if kingdom.knows(at)]
        return [
            line(self._tr("realm.lies", thing=noun, at=cell, way=bearing(seat, cell)))
            for noun, cell in things
        ]


def _fogged(row: str, seen: int) -> str:
    return "".join(mark if seen >> x & 1 else _UNSEEN for x, mark in enumerate(row))
