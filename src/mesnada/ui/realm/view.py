"""Draws a realm: its map, and the panels of the kingdom, the enemies and the adventurers."""

from collections import Counter
from collections.abc import Mapping, Sequence

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.modes.realm import answers, lairs, odds
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import Building, Fighter, Piece
from mesnada.modes.realm.random_events import EVENTS
from mesnada.modes.realm.specs import FLAG, SITES
from mesnada.ui.base import Ui
from mesnada.ui.locations import bearing
from mesnada.ui.realm import board
from mesnada.ui.realm.decisions import Decisions
from mesnada.ui.realm.narration import style_of
from mesnada.ui.realm.overview import overview
from mesnada.ui.realm.pages import Pages
from mesnada.ui.text import Line, Span, joined, line, meter
from mesnada.ui.views import Panel, View, figure

_PANEL_WIDTH = 28
_NAME_WIDTH = 8
_WEAKNESS_WIDTH = 11
_HORDE_NOTICE = 300
_BOUNTY_TASKS = ("scout", "slay", "defend")


class RealmView:
    def __init__(self, ui: Ui, realm: Realm, pages: Pages, decisions: Decisions) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._realm = realm
        self._kingdom = realm.kingdom
        self._pages = pages
        self._decisions = decisions

    def view(self, focus: Cell, deeds: Mapping[Cell, Span], fallen: Sequence[str]) -> View:
        """`fallen` are the adventurers who died since the player last let time run."""
        tr, realm, kingdom = self._tr, self._realm, self._kingdom
        pieces = board.visible_pieces(kingdom)
        map_view = board.board_of(kingdom, pieces, focus)
        plain = not self._ui.frontend.full_screen
        if plain:
            panels = [self._kingdom_panel(()), *self._answer_panels(), self._full_roster()]
        else:
            panels = [
                Panel("", overview(kingdom, map_view, _PANEL_WIDTH), brief=()),
                self._kingdom_panel(fallen),
                *self._enemy_panels(pieces, deeds),
                self._short_roster(),
            ]
        return View(
            title=" · ".join(map(tr.format, (Noun("menu", "realm"), *realm.lineup))),
            status=tr("realm.status", turn=realm.turn, gold=kingdom.gold, tax=kingdom.laws.tax),
            board=map_view,
            panels=panels,
            panel_width=_PANEL_WIDTH,
            notes=[self._legend(pieces)] if plain else (),
            words=self._words(pieces) if plain and self._ui.profile.options.screen_reader else None,
        )

    def _glyph(self, piece: Piece) -> Span:
        return board.glyph_of(self._kingdom, piece)

    def _flag(self) -> Span:
        return figure(self._realm.catalog[SITES][FLAG])

    def _kingdom_panel(self, fallen: Sequence[str]) -> Panel:
        tr, kingdom, events = self._tr, self._kingdom, self._realm.catalog[EVENTS]
        known = kingdom.known_lairs
        lines = [self._health_line(kingdom.castle), *map(self._lair_line, known)]
        if hidden := len(kingdom.lairs) - len(known):
            lines.append(line(tr("realm.hidden_lairs", count=hidden), "dim"))
        lines += self._deadline()
        if fallen:
            text = tr("realm.fallen", count=len(fallen), names=list(fallen))
            lines.append(line(text, "bold bright_red"))
        wording = "realm.active_brief" if self._ui.frontend.full_screen else "realm.active"
        for active in kingdom.active.values():
            text = tr(wording, event=EVENTS.noun(active.id), turns=active.turns)
            lines.append(line(text, f"bold {style_of(events[active.id])}"))
        lines += [[self._flag(), Span(f" {self._pages.bounty(each)}")] for each in kingdom.bounties]
        return Panel(tr("realm.kingdom"), lines)

    def _lair_line(self, lair: Building) -> Line:
        """A lair's health, what it is weak to, and how near the adventurers are to razing it."""
        tr, kingdom = self._tr, self._kingdom
        weakness = kingdom.lair_spec(lair).weakness
        ready = odds.readiness(kingdom, lair, fit_only=True)
        if not self._ui.frontend.full_screen:
            weak = tr.format(weakness.describe()) if weakness else ""
            return [*self._health_line(lair), Span(f". {self._pages.odds(lair)} {weak}".rstrip())]
        weak = tr.format(weakness.label()) if weakness else ""
        return [
            self._glyph(lair),
            Span(f" {lair.at!s:<4} "),
            meter(lair.hp, lair.stats.max_hp, 4),
            Span(f"{weak[:_WEAKNESS_WIDTH]:<{_WEAKNESS_WIDTH}}", "cyan"),
            Span(f"{min(ready, 999):>4}%", "bold green" if ready >= 100 else "yellow"),
        ]

    def _deadline(self) -> list[Line]:
        """When the horde comes, once that is near, and then when the realm is lost."""
        kingdom, muster = self._kingdom, lairs.horde_turn(self._kingdom)
        if kingdom.last_turn:
            turns = kingdom.last_turn - kingdom.turn + 1
            return [line(self._tr("realm.last_stand", turns=turns), "bold bright_red")]
        if kingdom.main_lairs and muster - kingdom.turn <= _HORDE_NOTICE:
            return [line(self._tr("realm.horde_due", turn=muster), "yellow")]
        return []

    def _answer_panels(self) -> list[Panel]:
        """For each open threat, its answers as they are typed."""
        tr = self._tr
        return [
            Panel(
                tr("realm.answers_to", event=EVENTS.noun(threat.id), turns=threat.turns),
                [each.text for each in self._decisions.answers_to(threat.id)],
            )
            for threat in answers.unanswered(self._kingdom)
        ]

    def _health_line(self, piece: Piece) -> Line:
        place = Span(f" {piece.at!s:<4} ")
        bar = meter(piece.hp, piece.stats.max_hp, 12)
        return [self._glyph(piece), place, bar, Span(f"{piece.hp:>4}")]

    def _enemy_panels(self, pieces: list[Piece], deeds: Mapping[Cell, Span]) -> list[Panel]:
        """The monsters in sight, if any, attackers first; in brief, a row for each kind."""
        tr, kingdom = self._tr, self._kingdom
        monsters = [kingdom.fighters[each.id] for each in pieces if each.layer == "enemies"]
        if not monsters:
            return []
        targets = {monster: board.target_of(kingdom, monster) for monster in monsters}
        monsters.sort(key=lambda each: (not targets[each], kingdom.castle.at.span(each.at)))
        full: list[Line] = []
        for monster in monsters:
            name = monster.name or tr.format(kingdom.noun(monster), "Plain")
            deed = deeds.get(monster.at) or Span(tr(f"realm.aim.{monster.aim}"), "dim")
            bar = meter(monster.hp, monster.stats.max_hp, 3)
            full.append([self._glyph(monster), Span(f" {name:<9} "), bar, deed])
            if target := targets[monster]:
                full.append(line(f"  {self._threat(target)}", "bright_red"))
        attacking = Counter(monster.kind for monster in monsters if targets[monster])
        brief: list[Line] = []
        for kind, count in Counter(monster.kind for monster in monsters).items():
            glyph = self._glyph(next(each for each in monsters if each.kind == kind))
            label = Span(f" {tr.format(kingdom.nouns[kind], 'Plain'):<9} {f'x{count}':<3} ")
            threat = tr("realm.attacking", count=attacking[kind]) if attacking[kind] else ""
            brief.append([glyph, label, Span(threat, "bright_red")])
        return [Panel(tr("realm.enemies", count=len(monsters)), full, brief)]

    def _threat(self, target: Piece) -> str:
        if isinstance(target, Fighter) and target.name:
            return self._tr("realm.threatens.named", name=target.name)
        kind = "fighter" if isinstance(target, Fighter) else "building"
        return self._tr(f"realm.threatens.{kind}", target=self._kingdom.noun(target))

    def _short_roster(self) -> Panel:
        """A row for each adventurer; in brief, only their classes and levels."""
        adventurers = self._kingdom.adventurers
        glyphs = {each: self._glyph(each) for each in adventurers}
        levels = [Span(f"{glyph.text}{each.level} ", glyph.style) for each, glyph in glyphs.items()]
        panel = self._roster_panel(list(map(self._short_roster_line, adventurers)))
        return panel._replace(brief=[levels]) if adventurers else panel

    def _full_roster(self) -> Panel:
        return self._roster_panel(list(map(self._full_roster_line, self._kingdom.adventurers)))

    def _roster_panel(self, rows: list[Line]) -> Panel:
        title = self._tr("realm.company", count=len(rows))
        return Panel(title, rows or [line(self._tr("realm.nobody"), "dim")])

    def _short_roster_line(self, adventurer: Fighter) -> Line:
        hurt = adventurer.hp_percent < self._kingdom.rules.temper.flees_below
        name = Span(f"{adventurer.level:<2} {adventurer.name[:_NAME_WIDTH]:<{_NAME_WIDTH}} ")
        bar = meter(adventurer.hp, adventurer.stats.max_hp, 3)
        activity = self._tr.format(self._pages.activity(adventurer))
        row = [self._glyph(adventurer), name, bar, Span(activity, "bright_red" if hurt else "dim")]
        after_bounty = adventurer.errand and adventurer.errand.task in _BOUNTY_TASKS
        return [*row, Span(" "), self._flag()] if after_bounty else row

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
        return [self._glyph(adventurer), Span(f" {text}")]

    def _apparent_noun(self, piece: Piece) -> Noun:
        return self._kingdom.nouns[board.apparent_kind(piece)]

    def _legend(self, pieces: list[Piece]) -> Line:
        glyphs = {self._apparent_noun(piece): self._glyph(piece) for piece in pieces}
        return joined([glyph, Span(f" {self._tr.format(noun)}")] for noun, glyph in glyphs.items())

    def _words(self, pieces: list[Piece]) -> list[Line]:
        """For screen readers: everything known except the adventurers, with its bearing."""
        castle_cell = self._kingdom.castle.at
        things = [(self._apparent_noun(p), p.at) for p in pieces if p.role != "adventurer"]
        things += [(SITES.noun(site.kind), site.at) for site in board.known_sites(self._kingdom)]
        return [
            line(self._tr("realm.lies", thing=noun, at=cell, way=bearing(castle_cell, cell)))
            for noun, cell in things
        ]
