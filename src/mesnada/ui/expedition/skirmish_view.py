"""Draws a run's battle: the classic view plus statuses, elites, boss patterns and daylight."""

from collections.abc import Mapping
from functools import reduce
from operator import or_

from mesnada.core.grid import Cell
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.events import Hurt
from mesnada.engine.units import Unit
from mesnada.modes.battle.threats import Threat, threats
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.modes.expedition.warband import RunFighter, is_leader
from mesnada.ui.base import Ui
from mesnada.ui.battle.forecasts import best_attacks, targets
from mesnada.ui.battle.view import BattleView
from mesnada.ui.expedition import forecasts
from mesnada.ui.locations import describe_tile
from mesnada.ui.text import Line, Lines, Span, joined, line
from mesnada.ui.views import BoardView, Panel, View

_MARK = Span("#", "bold bright_red")
_ELITE = "bold bright_magenta"
_PANEL_WIDTH = 30
"""What 80 columns leave beside nine cells that are five across."""


class SkirmishView(BattleView):
    def __init__(self, ui: Ui, skirmish: Skirmish) -> None:
        super().__init__(ui, skirmish)
        self._skirmish = skirmish
        self._assaults: dict[Unit, forecasts.Assault] = {}
        """On the hero where it stands, as of the last view."""

    def view(self, deeds: Mapping[Cell, Span]) -> View:
        skirmish, tr = self._skirmish, self._tr
        assaults = forecasts.assaults(skirmish, skirmish.hero.at) if self._in_play else []
        self._assaults = {assault.enemy: assault for assault in assaults}
        view = super().view(deeds)
        view.panel_width = _PANEL_WIDTH
        self._show_dangers(view)
        if skirmish.night_harm:
            view.status = tr("expedition.night", percent=skirmish.night_harm)
        else:
            view.status = tr("expedition.day", turn=skirmish.turn, last=skirmish.daylight)
        return view

    @property
    def _in_play(self) -> bool:
        return not (self._skirmish.placing or self._skirmish.outcome)

    def _show_dangers(self, view: View) -> None:
        """Clear the cells of enemies that cannot act, and add those of the boss's pattern."""
        skirmish, board = self._skirmish, view.board
        able = [t for t in threats(skirmish) if _as_fighter(t.enemy).can_act]
        board.threatened &= reduce(or_, (threat.strikes for threat in able), 0)
        board.deadly &= reduce(or_, (threat.devours for threat in able), 0)
        if self._assaults:
            board.threatened |= board.grid.bit(skirmish.hero.at)
        marked = self._marked_cells()
        if self._ui.frontend.full_screen:
            board.deadly |= board.grid.region(marked)
            board.marks = {**board.marks, **dict.fromkeys(marked, _MARK.text)}
        elif not skirmish.outcome:
            board.figures = dict.fromkeys(marked, _MARK) | dict(board.figures)
            board.threatened |= board.grid.region(marked)
            listed = [line(self._tr("expedition.marked", cells=marked))] if marked else []
            view.notes = [*listed, *self._outlook(), *self._notes(board)]

    def _marked_cells(self) -> list[Cell]:
        """Those that will be struck and that a hero could enter, so that obstacles stay visible."""
        skirmish = self._skirmish
        if not skirmish.boss or skirmish.boss[0].traits.helpless:
            return []
        heroes = [hero for hero in (skirmish.hero, skirmish.partner) if hero]
        passable = reduce(or_, map(skirmish.board.passable, heroes))
        return list(skirmish.board.grid.cells(skirmish.marked & passable))

    def look(self, cell: Cell) -> Lines:
        skirmish, tr = self._skirmish, self._tr
        classic, unit = super().look(cell), skirmish.board.unit_at(cell)
        traits = self._traits(_as_fighter(unit)) if unit else []
        if not self._in_play:
            return [*classic, *traits]
        facts = classic[:2] if unit else [describe_tile(tr, skirmish.board.terrain, cell)]
        if unit and unit.side == "enemy":
            blows = forecasts.of_blow(skirmish, cell)
            return [*facts, *(line(tr.format(blow), "green") for blow in blows), *traits]
        risks = forecasts.dangers(skirmish, cell)
        return [*facts, *(line(tr.format(risk), "bright_red") for risk in risks), *traits]

    def _traits(self, fighter: RunFighter) -> list[Line]:
        """What each status does and, for an enemy, each piece of gear and each skill."""
        tr, catalog, lines = self._tr, self._skirmish.catalog, list[Line]()
        kit = [(GEAR, fighter.gear), (SKILLS, fighter.skills)] if fighter.side == "enemy" else []
        for kind, ids in (*kit, (STATUSES, tuple(fighter.statuses))):
            for each in ids:
                facts = " ".join(map(tr.format, catalog[kind][each].describe_at(fighter.level)))
                lines.append(
                    [Span(f"{tr.format(kind.noun(each), 'Plain')}. ", _ELITE), Span(facts)]
                )
        return lines

    def _warband(self) -> Lines:
        skirmish, (first, *others) = self._skirmish, super()._warband()
        statuses = [[Span("  "), *row]] if (row := self._statuses(skirmish.hero)) else []
        waiting = [skirmish.noun(hero) for hero in skirmish.rearguard if hero.alive]
        rear = [line(self._tr("expedition.rearguard", heroes=waiting), "dim")] if waiting else []
        return [first, *statuses, *others, *rear]

    def _best_attack(self) -> Panel:
        """The best attack, and the whole cost of staying, which a cut enemy panel would hide."""
        skirmish, tr = self._skirmish, self._tr
        forecast = line(tr("battle.no_target"), "dim")
        struck = targets(skirmish, attacks[0]) if (attacks := best_attacks(skirmish)) else []
        enemy = min(struck, key=lambda e: e.hp, default=None)
        if skirmish.hero.traits.helpless:
            forecast = line(tr("error.cannot_act", hero=skirmish.noun(skirmish.hero)), "yellow")
        elif enemy and (blow := forecasts.blow(skirmish, enemy.at)):
            text = tr.format(forecasts.figures(enemy.at, blow))
            forecast = [self._figure(enemy), Span(f" {text}", "green")]
        return Panel(tr("expedition.this_turn"), [forecast, *self._outlook()], essential=True)

    def _outlook(self) -> Lines:
        """What staying costs for certain, and if every attack hits."""
        if not self._in_play:
            return ()
        skirmish, hero, tr = self._skirmish, self._skirmish.hero, self._tr
        harms = forecasts.certain_harm(skirmish, hero.at)
        if any(map(forecasts.is_fatal, harms)):
            return [line(tr("expedition.staying.fatal"), "bold bright_red")]
        least = sum(harm.damage for harm in harms if isinstance(harm, Hurt))
        most = least + sum(sum(assault.damage) for assault in self._assaults.values())
        if not most:
            return ()
        form = "certain" if least == most else "range"
        if most >= hero.hp + hero.shield:
            form = "risky"
        return [line(tr(f"expedition.staying.{form}", least=least, most=most), "bright_red")]

    def _notes(self, board: BoardView) -> Lines:
        """The classic notes, which begin with a line for each attack, with a run's forecasts."""
        skirmish, tr, notes = self._skirmish, self._tr, list(super()._notes(board))
        for index, attack in enumerate(best_attacks(skirmish) if self._in_play else ()):
            struck = (enemy.at for enemy in targets(skirmish, attack))
            blows = [tr.format(blow) for at in struck for blow in forecasts.of_blow(skirmish, at)]
            notes[index] = line(" ".join([*map(tr.format, attack.words()), ">", *blows]))
        return notes

    def _figure(self, unit: Unit) -> Span:
        plain, elite = super()._figure(unit), unit.side == "enemy" and _as_fighter(unit).gear
        return Span(plain.text, _ELITE) if elite else plain

    def _intent(self, threat: Threat) -> Span:
        enemy = _as_fighter(threat.enemy)
        if assault := self._assaults.get(enemy):
            return Span(self._tr.format(forecasts.of_assault(assault)), "bright_red")
        if not enemy.can_act:
            return Span(self._tr("expedition.helpless"), "dim")
        return super()._intent(threat._replace(strikes=0))

    def _enemy_details(self, enemy: Unit) -> Lines:
        enemy = _as_fighter(enemy)
        parts: list[Line] = []
        if is_leader(self._skirmish.catalog, enemy) and len(self._skirmish.enemy_fighters) > 1:
            parts.append(line(self._tr("expedition.leads"), _ELITE))
        if statuses := self._statuses(enemy):
            parts.append(statuses)
        return [[Span("  "), *joined(parts)]] if parts else []

    def _statuses(self, fighter: RunFighter) -> Line:
        tr, specs = self._tr, self._skirmish.catalog[STATUSES]
        parts = [
            line(f"{tr.format(STATUSES.noun(name))} {status.severity}", specs[name].color)
            for name, status in fighter.statuses.items()
        ]
        if fighter.shield:
            parts.append(line(tr("expedition.shield", shield=fighter.shield), "cyan"))
        return joined(parts)


def _as_fighter(unit: Unit) -> RunFighter:
    assert isinstance(unit, RunFighter), "a skirmish has no other units"
    return unit
