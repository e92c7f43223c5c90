"""A classic board, with what a run adds to it: statuses, elites, patterns and the daylight."""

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
from mesnada.modes.expedition.warband import Champion, is_leader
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

    def view(self) -> View:
        view, skirmish, tr = super().view(), self._skirmish, self._tr
        board = view.board
        # Only where a hero could be, so that the marks do not hide what is in the way.
        room = reduce(
            or_, (skirmish.board.passable(h) for h in (skirmish.hero, skirmish.partner) if h)
        )
        marked = list(skirmish.board.grid.cells(skirmish.marked & room))
        figures = dict.fromkeys(marked, _MARK) | dict(board.figures)
        able = (t for t in threats(skirmish) if not _champion(t.enemy).traits.helpless)
        board.threatened &= reduce(or_, (threat.strikes for threat in able), 0)
        board.figures, board.threatened = figures, board.threatened | skirmish.marked & room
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
        if not isinstance(unit, Champion):
            return lines
        for family, ids in ((GEAR, unit.gear), (SKILLS, unit.skills), (STATUSES, unit.statuses)):
            for each in ids if unit.side == "enemy" or family is STATUSES else ():
                facts = " ".join(map(tr.format, catalog[family][each].describe_at(unit.level)))
                lines.append(
                    [Span(f"{tr.format(family.noun(each), 'Plain')}. ", _ELITE), Span(facts)]
                )
        return lines

    def _warband(self) -> Lines:
        skirmish, (first, *others) = self._skirmish, super()._warband()
        ailing = [self._statuses(skirmish.hero)] if skirmish.hero.statuses else []
        waiting = [skirmish.noun(hero) for hero in skirmish.rearguard if hero.alive]
        rear = [line(self._tr("expedition.rearguard", heroes=waiting), "dim")] * bool(waiting)
        return [first, *self._doom(), *ailing, *others, *rear]

    def _doom(self) -> Lines:
        """The hero's own figure hides the mark under it."""
        skirmish, hero = self._skirmish, self._skirmish.hero
        if not (skirmish.boss and skirmish.marked & skirmish.board.grid.bit(hero.at)):
            return []
        harm = percent_of(hero.stats.max_hp, skirmish.boss[1].percent)
        return [line(self._tr("expedition.on_a_mark", damage=harm), _MARK.style)]

    def _figure(self, unit: Unit) -> Span:
        plain, elite = super()._figure(unit), unit.side == "enemy" and _champion(unit).gear
        return Span(plain.text, _ELITE) if elite else plain

    def _intent(self, threat: Threat) -> Span:
        if _champion(threat.enemy).traits.helpless:
            return Span(self._tr("expedition.helpless"), "dim")
        return super()._intent(threat)

    def _under(self, enemy: Unit) -> Lines:
        foe = _champion(enemy)
        leads = is_leader(self._skirmish.catalog, foe) and self._skirmish.foes[1:]
        parts = [line(self._tr("expedition.leads"), _ELITE)] * bool(leads)
        parts += [self._statuses(foe)] * bool(foe.statuses)
        return [[Span("  "), *joined(parts)]] * bool(parts)

    def _statuses(self, fighter: Champion) -> Line:
        specs = self._skirmish.catalog[STATUSES]
        return joined(
            line(
                f"{self._tr.format(STATUSES.noun(status))} {suffered.severity}", specs[status].color
            )
            for status, suffered in fighter.statuses.items()
        )


def _champion(unit: Unit) -> Champion:
    assert isinstance(unit, Champion), "a skirmish has no other units"
    return unit
