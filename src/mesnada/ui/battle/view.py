"""Draws a battle: the board, the warband panel and the enemy panel."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache, partial, reduce
from operator import or_
from typing import Any, TypeVar

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.board import require_inside
from mesnada.engine.combat import damage
from mesnada.engine.terrain import TILES
from mesnada.engine.units import Unit
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.specs import DIFFICULTIES, ITEMS, MAPS
from mesnada.modes.battle.threats import Threat, threats
from mesnada.ui.base import Ui
from mesnada.ui.battle import forecasts
from mesnada.ui.controls import key_name
from mesnada.ui.locations import bearing, describe_surroundings, describe_tile
from mesnada.ui.text import Line, Lines, Span, joined, line, meter
from mesnada.ui.views import BoardView, Panel, Token, View, figure

T = TypeVar("T")

_THREAT_STYLE = "bright_red"
_NO_INTENT = Span("")
_MOST_REMEMBERED = 100
_MOST_THREAT_ROWS = 5
"""In a brief panel. With more, enemies that threaten the same share a row."""


class BattleView:
    def __init__(self, ui: Ui, battle: Battle) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._battle = battle
        self._memory: dict[object, Any] = {}

    def view(self, deeds: Mapping[Cell, Span]) -> View:
        tr, battle, profile = self._tr, self._battle, self._ui.profile
        enemy_threats = [] if battle.outcome else threats(battle)
        board = BoardView.of(battle.board.terrain, battle.hero.at)
        board.figures = {unit.at: self._figure(unit) for unit in battle.board.units}
        board.tokens = {unit.at: Token.of(unit, battle.spec(unit)) for unit in battle.board.units}
        board.foes = [enemy.at for enemy in battle.enemies]
        # Mark only the cells that a hero can stand on: marks on trees and water would be noise.
        heroes = [hero for hero in (battle.hero, battle.partner) if hero and hero.alive]
        room = reduce(or_, map(battle.board.passable, heroes), 0) & ~board.grid.region(board.foes)
        board.deadly = reduce(or_, (threat.devours for threat in enemy_threats), 0) & room
        board.threatened = reduce(or_, (threat.strikes for threat in enemy_threats), 0) & room
        plain = not self._ui.frontend.full_screen
        return View(
            title=self._remembered(self._title, "title"),
            status=tr("battle.status", turn=battle.turn, gold=profile.gold),
            board=board,
            panels=[
                Panel(tr("battle.warband", name=profile.name), self._warband()),
                self._enemies(enemy_threats, deeds),
                *([] if plain or battle.placing or battle.outcome else [self._best_attack()]),
                *([] if plain else self._cards()),
            ],
            notes=self._notes(board) if plain and not battle.outcome else (),
            words=self._board_in_words() if plain and profile.options.screen_reader else None,
        )

    def look(self, cell: Cell) -> Lines:
        tr, battle = self._tr, self._battle
        require_inside(battle.board.grid, cell)
        lines = [describe_tile(tr, battle.board.terrain, cell)]
        if unit := battle.board.unit_at(cell):
            spec = battle.spec(unit)
            name = tr("battle.look_unit", unit=battle.noun(unit), hp=unit.hp)
            facts = " ".join(map(tr.format, spec.describe_with(unit.stats)))
            lines.append([figure(spec), Span(f" {name} ", "bold"), Span(facts)])
        hero = battle.partner if battle.placing and battle.partner else battle.hero
        if unit and unit.side == "enemy":
            return [*lines, line(tr.format(forecasts.of_hit(battle, unit)), "green")]
        risks = forecasts.dangers(battle, cell, hero)
        return [*lines, *(line(tr.format(risk), "bright_red") for risk in risks)]

    def _remembered(self, make: Callable[[], T], *state: Hashable) -> T:
        """What `make` gave the last time that the state was the same. Most turns change little."""
        key = self._tr.language, *state
        if key not in self._memory:
            if len(self._memory) > _MOST_REMEMBERED:
                self._memory.clear()
            self._memory[key] = make()
        made: T = self._memory[key]
        return made

    def _title(self) -> str:
        battle = self._battle
        nouns = [Noun("menu", "battle")]
        if battle.map:
            nouns.append(MAPS.noun(battle.map))
        if battle.difficulty:
            nouns.append(DIFFICULTIES.noun(battle.difficulty))
        return " · ".join(map(self._tr.format, nouns))

    def _warband(self) -> Lines:
        battle = self._battle
        heroes = [hero for hero in (battle.hero, battle.partner) if hero]
        state = [(hero.kind, hero.hp, hero.stats) for hero in heroes]
        make = partial(self._warband_rows, heroes)
        return self._remembered(make, self._ui.keymap["battle.switch"], *state, *battle.bag)

    def _warband_rows(self, heroes: list[Unit]) -> Lines:
        tr, battle = self._tr, self._battle
        width = max(len(tr.format(battle.noun(hero))) for hero in heroes)
        lines = []
        for hero in heroes:
            active = hero is battle.hero and hero.alive
            if active:
                dealt = damage.unarmoured_damage(hero.stats)
                role = Span(tr("battle.damage", damage=dealt), "bold")
            elif hero.alive and self._ui.frontend.full_screen:
                keys = self._ui.keymap["battle.switch"]
                role = Span(key_name(tr, keys[0]) if keys else "", "bold cyan")
            else:
                role = Span(tr("battle.reserve" if hero.alive else "battle.fallen"), "dim")
            name = Span(f" {tr.format(battle.noun(hero)):<{width}} ", "bold" if active else "")
            health = Span(f"{hero.hp:>3}/{hero.stats.max_hp:<3} ")
            bar = meter(hero.hp, hero.stats.max_hp)
            lines.append([figure(battle.spec(hero)), name, bar, health, role])
        return [*lines, self._bag()]

    def _bag(self) -> Line:
        tr, items = self._tr, self._battle.catalog[ITEMS]
        held = [
            [figure(items[item]), Span(f" {tr.format(ITEMS.noun(item), 'short')} x{count}")]
            for item, count in Counter(self._battle.bag).items()
        ]
        gap = " " if len(held) > 2 else "  "  # Three kinds must still fit on one row.
        return joined(held, gap) or line(tr("battle.no_items"), "dim")

    def _enemies(self, enemy_threats: list[Threat], deeds: Mapping[Cell, Span]) -> Panel:
        """Two rows for each enemy, with what it did and what it threatens.

        The compact form has both on one row, and the brief form only the threat.
        """
        tr, battle = self._tr, self._battle
        if not battle.enemies:
            return Panel(tr("battle.enemies"), [line(tr("battle.no_enemies"), "dim")])
        intents = {} if battle.placing else {t.enemy: self._intent(t) for t in enemy_threats}
        threatening = [enemy for enemy, intent in intents.items() if _THREAT_STYLE in intent.style]
        names = {enemy: tr.format(battle.noun(enemy), "short") for enemy in battle.enemies}
        width, at_width = max(map(len, names.values())), len(str(battle.board.grid.last))
        full: list[Line] = []
        compact: list[Line] = []
        brief: dict[Unit, list[Line]] = {}
        for enemy, name in names.items():
            head = [self._figure(enemy), Span(f" {name:<{width}} {enemy.at!s:<{at_width}} ")]
            hp, intent = Span(f"{enemy.hp:>3} "), intents.get(enemy, _NO_INTENT)
            details = self._enemy_details(enemy)
            full.append([*head, meter(enemy.hp, enemy.stats.max_hp, 10), hp])
            deed = deeds.get(enemy.at)
            full += [*_deed_and_intent(deed, intent), *details]
            notes = [deed, intent] if enemy in threatening else [deed or intent]
            compact += [[*head, hp, *joined(([n] for n in notes if n), " · ")], *details]
            brief[enemy] = [[*head, hp, intent], *details]
        if not self._ui.frontend.full_screen:
            return Panel(tr("battle.enemies"), [row for rows in brief.values() for row in rows])
        # A brief panel may still be cut short, so the enemies about to attack come first.
        first = [row for enemy in threatening for row in brief[enemy]]
        if len(threatening) > _MOST_THREAT_ROWS:
            alike = Counter(
                (self._figure(each), names[each], intents[each]) for each in threatening
            )
            first = [
                [glyph, Span(f" {name:<{width}} x{count:<2} "), intent]
                for (glyph, name, intent), count in alike.items()
            ]
        rest = [row for enemy, rows in brief.items() if enemy not in threatening for row in rows]
        title = tr(
            "battle.enemies_attacking" if threatening else "battle.enemies", count=len(threatening)
        )
        return Panel(title, full, [*first, *rest], compact=compact)

    def _cards(self) -> list[Panel]:
        """How the hero and each kind of enemy fight, for a window with room to spare."""
        units = {unit.kind: unit for unit in (self._battle.hero, *self._battle.enemies)}.values()
        state = [(unit.kind, unit.stats) for unit in units]
        return self._remembered(lambda: [self._card(unit) for unit in units], "cards", *state)

    def _card(self, unit: Unit) -> Panel:
        name = Span(f" {self._tr.format(self._battle.noun(unit))}", "bold")
        facts = self._battle.spec(unit).describe_with(unit.stats)
        rows = [line(f"  {self._tr.format(fact)}", "dim") for fact in facts]
        return Panel("", [[self._figure(unit), name], *rows], brief=())

    def _figure(self, unit: Unit) -> Span:
        return figure(self._battle.spec(unit))

    def _enemy_details(self, enemy: Unit) -> Lines:
        """Extra lines under an enemy in the panel. Subclasses add them."""
        return ()

    def _intent(self, threat: Threat) -> Span:
        """What the enemy will do if the hero stays where it is."""
        hero = self._battle.hero
        here = self._battle.board.grid.bit(hero.at)
        if threat.devours & here:
            return Span(self._tr("battle.will_devour"), f"bold {_THREAT_STYLE}")
        if threat.strikes & here:
            chance, dealt, _ = damage.forecast(threat.enemy, hero)
            return Span(self._tr("battle.will_attack", chance=chance, damage=dealt), _THREAT_STYLE)
        return Span(self._tr("battle.out_of_range"), "dim")

    def _best_attack(self) -> Panel:
        tr, battle = self._tr, self._battle
        forecast = line(tr("battle.no_target"), "dim")
        if attacks := forecasts.best_attacks(battle):
            enemy = min(forecasts.targets(battle, attacks[0]), key=lambda unit: unit.hp)
            chance, dealt, hits = damage.forecast(battle.hero, enemy)
            text = tr("battle.best_attack", at=enemy.at, chance=chance, damage=dealt, hits=hits)
            forecast = [self._figure(enemy), Span(f" {text}", "green")]
        return Panel(tr("battle.your_attack_title"), [forecast], essential=True)

    def _notes(self, board: BoardView) -> Lines:
        """The lines under a plain-text board: attacks, dangerous cells and the legend."""
        tr, battle = self._tr, self._battle
        if battle.placing:
            return ()
        notes = []
        for attack in forecasts.best_attacks(battle):
            hits = [forecasts.of_hit(battle, unit) for unit in forecasts.targets(battle, attack)]
            command = " ".join(map(tr.format, attack.words()))
            notes.append(f"{command} > {' '.join(map(tr.format, hits))}")
        here = battle.hero.at
        near = [here, *(here.step(move.direction, move.cells) for move in battle.moves())]
        for kind, region in (("deadly", board.deadly), ("threatened", board.threatened)):
            if cells := [cell for cell in near if region & board.grid.bit(cell)]:
                notes.append(tr(f"battle.{kind}_cells", cells=cells))
        if self._ui.profile.options.screen_reader:
            return [line(note) for note in notes]
        legend = (
            [Span(tile.glyph, tile.color), Span(f" {tr.format(TILES.noun(tile.id))}")]
            for tile in battle.board.terrain.legend.values()
        )
        return [*map(line, notes), joined(legend)]

    def _board_in_words(self) -> Lines:
        """The board in sentences, for a screen reader."""
        tr, battle = self._tr, self._battle
        here, grid = battle.hero.at, battle.board.grid
        you = tr("battle.you_are", hero=battle.noun(battle.hero), at=here, last=grid.last)
        lines = [line(you), describe_surroundings(tr, battle.board.terrain, here)]
        for enemy in battle.enemies:
            way = bearing(here, enemy.at)
            lines.append(line(tr("battle.foe_is", foe=battle.noun(enemy), at=enemy.at, way=way)))
        return lines


@lru_cache(maxsize=256)
def _deed_and_intent(deed: Span | None, intent: Span) -> Lines:
    """The row under an enemy's name, if there is anything to say in it."""
    notes = [[span] for span in (deed, intent) if span and span.text]
    return [[Span("  "), *joined(notes, " · ")]] if notes else []
