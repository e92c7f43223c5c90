"""Draws a run's battle: the classic view plus statuses, elites, boss patterns and daylight."""

from collections.abc import Mapping
from functools import reduce
from operator import or_

from mesnada.core.grid import Cell
from mesnada.engine.combat.damage import percent_of
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.units import Unit
from mesnada.modes.battle.threats import Threat, threats
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.modes.expedition.warband import RunFighter, is_leader
from mesnada.ui.base import Ui
from mesnada.ui.battle.view import BattleView
from mesnada.ui.text import Line, Lines, Span, joined, line
from mesnada.ui.views import View

_MARK = Span("#", "bold bright_magenta")
_ELITE = "bold bright_magenta"


class SkirmishView(BattleView):
    def __init__(self, ui: Ui, skirmish: Skirmish) -> None:
        super().__init__(ui, skirmish)
        self._skirmish = skirmish

    def view(self, deeds: Mapping[Cell, Span]) -> View:
        view, skirmish, tr = super().view(deeds), self._skirmish, self._tr
        board = view.board
        # Mark only the cells that a hero could enter, so that obstacles stay visible.
        heroes = [hero for hero in (skirmish.hero, skirmish.partner) if hero]
        passable = reduce(or_, map(skirmish.board.passable, heroes))
        marked = list(skirmish.board.grid.cells(skirmish.marked & passable))
        figures = dict.fromkeys(marked, _MARK) | dict(board.figures)
        able = (t for t in threats(skirmish) if not _as_fighter(t.enemy).traits.helpless)
        board.threatened &= reduce(or_, (threat.strikes for threat in able), 0)
        board.figures, board.threatened = figures, board.threatened | skirmish.marked & passable
        if skirmish.night_harm:
            view.status = tr("expedition.night", percent=skirmish.night_harm)
        else:
            view.status = tr("expedition.day", turn=skirmish.turn, last=skirmish.daylight)
        if marked and not self._ui.frontend.full_screen:
            view.notes = [line(tr("expedition.marked", cells=marked)), *view.notes]
        return view

    def look(self, cell: Cell) -> Lines:
        lines, tr, catalog = list(super().look(cell)), self._tr, self._skirmish.catalog
        unit = self._skirmish.board.unit_at(cell)
        if not isinstance(unit, RunFighter):
            return lines
        shown = [(GEAR, unit.gear), (SKILLS, unit.skills)] if unit.side == "enemy" else []
        for kind, ids in (*shown, (STATUSES, tuple(unit.statuses))):
            for each in ids:
                facts = " ".join(map(tr.format, catalog[kind][each].describe_at(unit.level)))
                lines.append(
                    [Span(f"{tr.format(kind.noun(each), 'Plain')}. ", _ELITE), Span(facts)]
                )
        return lines

    def _warband(self) -> Lines:
        skirmish, (first, *others) = self._skirmish, super()._warband()
        statuses = [self._statuses(skirmish.hero)] if skirmish.hero.statuses else []
        waiting = [skirmish.noun(hero) for hero in skirmish.rearguard if hero.alive]
        rear = [line(self._tr("expedition.rearguard", heroes=waiting), "dim")] if waiting else []
        return [first, *self._mark_warning(), *statuses, *others, *rear]

    def _mark_warning(self) -> Lines:
        """A warning if the hero is on a marked cell, since its glyph hides the mark."""
        skirmish, hero = self._skirmish, self._skirmish.hero
        if not (skirmish.boss and skirmish.marked & skirmish.board.grid.bit(hero.at)):
            return []
        harm = percent_of(hero.stats.max_hp, skirmish.boss[1].percent)
        return [line(self._tr("expedition.on_a_mark", damage=harm), _MARK.style)]

    def _figure(self, unit: Unit) -> Span:
        plain, elite = super()._figure(unit), unit.side == "enemy" and _as_fighter(unit).gear
        return Span(plain.text, _ELITE) if elite else plain

    def _intent(self, threat: Threat) -> Span:
        if _as_fighter(threat.enemy).traits.helpless:
            return Span(self._tr("expedition.helpless"), "dim")
        return super()._intent(threat)

    def _enemy_details(self, enemy: Unit) -> Lines:
        enemy = _as_fighter(enemy)
        parts: list[Line] = []
        if is_leader(self._skirmish.catalog, enemy) and len(self._skirmish.enemy_fighters) > 1:
            parts.append(line(self._tr("expedition.leads"), _ELITE))
        if enemy.statuses:
            parts.append(self._statuses(enemy))
        return [[Span("  "), *joined(parts)]] if parts else []

    def _statuses(self, fighter: RunFighter) -> Line:
        specs = self._skirmish.catalog[STATUSES]
        return joined(
            line(f"{self._tr.format(STATUSES.noun(name))} {status.severity}", specs[name].color)
            for name, status in fighter.statuses.items()
        )


def _as_fighter(unit: Unit) -> RunFighter:
    assert isinstance(unit, RunFighter), "a skirmish has no other units"
    return unit
