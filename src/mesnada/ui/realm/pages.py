"""The realm's text pages: the roster, the events, the legend and the result of `look`."""

from collections.abc import Iterator

from mesnada.core.errors import refusal_of
from mesnada.core.grid import Cell
from mesnada.core.message import Message, Noun, message
from mesnada.engine.board import require_inside
from mesnada.engine.terrain import TILES
from mesnada.modes.realm import errands, odds, specs
from mesnada.modes.realm.commands import Repair
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import Bounty, Building, Fighter, Piece
from mesnada.modes.realm.random_events import EVENTS
from mesnada.ui.base import Ui
from mesnada.ui.realm import board
from mesnada.ui.realm.chronicle import chronicle_page
from mesnada.ui.realm.narration import explanation, gender_suffix, style_of
from mesnada.ui.realm.overview import overview
from mesnada.ui.text import Line, Span, columns, joined, line
from mesnada.ui.views import figure

_ROSTER = ("name", "level", "health", "attack", "defence", "skill", "gear", "purse", "at")
_MAP_WIDTH = 50
_COMBAT_TASKS = ("hunt", "rescue", "assault", "slay", "defend")


class Pages:
    def __init__(self, ui: Ui, realm: Realm) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._realm = realm
        self._kingdom = realm.kingdom

    def glyph(self, piece: Piece) -> Span:
        return board.glyph_of(self._kingdom, piece)

    def activity(self, fighter: Fighter) -> Message:
        task = fighter.errand.task if fighter.errand else "ponder"
        return message("realm.task.fight" if fighter.foe else f"realm.task.{task}")

    def reason(self, fighter: Fighter) -> Message:
        """What a fighter is doing, and why."""
        errand = fighter.errand
        why = message("realm.why.ponder")
        if errand:
            why = message(f"realm.why.{errand.task}", at=errand.goal, gold=errand.gold)
        if fighter.foe:
            sought = errand and errand.task in _COMBAT_TASKS
            key = "realm.why.fight_for" if sought else "realm.why.fight"
            return message(key, foe=self._kingdom.nouns[fighter.foe], why=why)
        return why

    def bounty(self, bounty: Bounty) -> str:
        """A bounty and how many pursue it, so that the player notices one that attracts nobody."""
        values = {"at": bounty.at, "gold": bounty.gold, "turns": bounty.turns}
        count = len(errands.pursuers(self._kingdom, bounty))
        return self._tr(f"realm.bounty.{bounty.kind}", count=count, **values)

    def odds(self, lair: Building) -> str:
        needed = odds.strength_needed(self._kingdom, lair)
        strength = odds.strength_against(self._kingdom, lair, fit_only=True)
        return self._tr("realm.odds", needed=needed, strength=strength)

    def chronicle(self) -> list[Line]:
        return chronicle_page(self._ui, self._realm)

    def roster(self) -> list[Line]:
        tr, adventurers = self._tr, self._kingdom.adventurers
        if not adventurers:
            return [line(tr("realm.nobody"))]
        rows = [[tr(f"realm.column.{heading}") for heading in _ROSTER]]
        for each in adventurers:
            stats = each.stats
            values = (stats.damage, stats.defence, each.skill, each.gear, each.purse, each.at)
            health = f"{each.hp}/{stats.max_hp}"
            rows.append([each.name, str(each.level), health, *map(str, values)])
        heading, *table = columns(rows)
        lines = [line(f"  {heading}", "dim")]
        for adventurer, row in zip(adventurers, table, strict=True):
            lines.append([self.glyph(adventurer), Span(f" {row}", "bold")])
            lines.append(line(f"    {tr.format(self.reason(adventurer))}"))
        return lines

    def events(self) -> list[Line]:
        tr, specs_by_id = self._tr, self._realm.catalog[EVENTS]
        lines: list[Line] = []
        for active in self._kingdom.active.values():
            event = specs_by_id[active.id]
            heading = tr("realm.active", event=EVENTS.noun(event.id), turns=active.turns)
            lines += [line(heading, f"bold {style_of(event)}"), line(explanation(tr, event)), ()]
        met = [each for each in specs_by_id if f"{EVENTS.name}.{each}" in self._ui.profile.seen]
        return [
            *(lines or [line(tr("realm.no_events")), ()]),
            line(tr("realm.met", count=len(met), total=len(specs_by_id)), "bold"),
            line(tr.format(list(map(EVENTS.noun, met)))),
        ]

    def legend(self) -> list[Line]:
        """What each glyph means. The full screen shows the whole map above it."""
        catalog, kingdom, lines = self._realm.catalog, self._kingdom, []
        if self._ui.frontend.full_screen:
            whole = board.board_of(kingdom, board.visible_pieces(kingdom), kingdom.castle.at)
            lines += [*overview(kingdom, whole, _MAP_WIDTH), ()]
        for kind in (*specs.PIECES, specs.SITES):
            draw = board.building_glyph if kind in (specs.BUILDINGS, specs.LAIRS) else figure
            entries = (
                [draw(spec), Span(f" {self._tr.format(kind.noun(spec.id))}")]
                for spec in catalog[kind].values()
            )
            lines += [joined(entries), ()]
        marks = {"elite": board.ELITE, "flag": catalog[specs.SITES][specs.FLAG].glyph}
        return [*lines, line(self._tr("realm.legend_note", **marks))]

    def look(self, cell: Cell) -> list[Line]:
        require_inside(self._kingdom.grid, cell)
        bounties = [self.bounty(bounty) for bounty in self._kingdom.bounties if bounty.at == cell]
        return [*self._describe_cell(cell), *(line(each, "yellow") for each in bounties)]

    def _describe_cell(self, cell: Cell) -> Iterator[Line]:
        tr, kingdom = self._tr, self._kingdom
        piece, site, tile = kingdom.at.get(cell), kingdom.sites.get(cell), kingdom.terrain[cell]
        if not kingdom.is_explored(cell):
            yield line(tr("realm.look.unseen", at=cell))
        elif piece and kingdom.is_visible(piece):
            yield from self._describe_piece(piece)
        elif site:
            noun = specs.SITES.noun(site.kind)
            yield line(f"{cell}: {tr.format(noun)}.", "bold")
            yield from self._ui.description(noun)
        else:
            ground = "open" if tile.walkable else "closed"
            yield line(tr(f"realm.look.{ground}", at=cell, tile=TILES.noun(tile.id)))
            if not kingdom.in_sight & kingdom.grid.bit(cell):
                yield line(tr("realm.look.remembered"), "dim")

    def _describe_piece(self, piece: Piece) -> Iterator[Line]:
        tr, kingdom, orders, stats = self._tr, self._kingdom, self._realm.orders, piece.stats
        if isinstance(piece, Fighter) and piece.disguise:
            noun = kingdom.nouns[piece.disguise]
            yield [self.glyph(piece), Span(f" {tr('realm.look.stranger', unit=noun)}")]
            return
        title: Noun | Message = kingdom.noun(piece)
        if isinstance(piece, Fighter):
            key = "realm.look.named" if piece.name else "realm.look.nameless"
            key += gender_suffix(kingdom, piece.name)
            title = message(key, name=piece.name, unit=title, level=piece.level)
        yield [self.glyph(piece), Span(f" {tr.format(title, 'Plain')}", "bold")]
        values = {"hp": piece.hp, "most": stats.max_hp, "defence": stats.defence}
        yield line(tr("realm.look.figures", attack=stats.damage, **values))
        if isinstance(piece, Fighter) and piece.side == "player":
            yield line(tr.format(self.reason(piece)))
        elif isinstance(piece, Building) and piece.role == "lair":
            yield line(self.odds(piece))
            yield line(" ".join(map(tr.format, kingdom.lair_spec(piece).traits())))
        elif isinstance(piece, Building) and not refusal_of(orders.cost, Repair(piece.at)):
            yield line(tr("realm.repair_for", gold=orders.repair_price(piece)))
