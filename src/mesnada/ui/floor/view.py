"""A floor as a board and its panels: the heroes, the monsters and the forecasts."""

from collections import Counter

from mesnada.core.errors import refusal_of
from mesnada.core.message import message
from mesnada.engine.commands import Wait
from mesnada.modes.floor import harm, movement, switching
from mesnada.modes.floor.actors import Actor, noun_of
from mesnada.modes.floor.commands import Switch
from mesnada.modes.floor.forecast import Forecast, forecast
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.specs.effects import Hex, Web
from mesnada.modes.floor.specs.foes import Charge, Lob, Shot
from mesnada.modes.floor.specs.heroes import FEATS, SUPPLIES
from mesnada.modes.floor.specs.perks import CONDITIONS
from mesnada.modes.floor.specs.places import LAYOUTS, REGIONS, ROOMS
from mesnada.ui.base import Ui
from mesnada.ui.controls import key_name
from mesnada.ui.floor import forecasts, words
from mesnada.ui.floor.board import board_view, unit_figure
from mesnada.ui.narration import BAD, GOOD
from mesnada.ui.text import Line, Span, joined, line, meter
from mesnada.ui.views import Panel, View, figure

_PANEL_WIDTH = 32
_NAME_WIDTH = 10
_LONGEST_THRUST = 2


class FloorView:
    def __init__(self, ui: Ui, floor: Floor) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._floor = floor
        self._plain = not ui.frontend.full_screen

    def view(self) -> View:
        floor, tr = self._floor, self._tr
        in_words = self._plain and self._ui.profile.options.screen_reader
        panels = [Panel(tr("floor.heroes") if self._plain else "", self._heroes(), essential=True)]
        if floor.known.monsters:
            panels.append(self._monsters())
        board = board_view(floor, plain=self._plain)
        return View(
            title=self._title(),
            status=self._status(),
            board=board,
            panels=[*panels, *self._forecasts()],
            panel_width=_PANEL_WIDTH,
            notes=[words.legend(tr, floor, board)] if self._plain and not in_words else (),
            words=words.surroundings(tr, floor) if in_words else None,
        )

    def _title(self) -> str:
        place, tr = self._floor.place, self._tr
        if place.puzzle_turns:
            return tr("floor.puzzle_title")
        names = [REGIONS.noun(place.land)]
        if place.layout:
            names.append(LAYOUTS.noun(place.layout))
        if place.lair:
            names.append(ROOMS.noun(place.lair))
        return " · ".join(map(tr.format, names))

    def _status(self) -> str:
        floor = self._floor
        if last := floor.place.puzzle_turns:
            return self._tr("floor.puzzle_status", turn=min(floor.turn, last), last=last)
        figures = {"turn": floor.turn, "dusk": floor.turns_to_dusk, "gold": floor.world.gold}
        return self._tr("floor.status" if floor.turns_to_dusk else "floor.status_night", **figures)

    def _heroes(self) -> list[Line]:
        tr, known = self._tr, self._floor.known
        hero, perks = known.hero, known.build.perks
        lines: list[Line] = [self._health_row(hero, "bold")]
        states = {"burning": hero.burning, "webbed": movement.is_webbed(known, hero)}
        notes = [line(tr(f"floor.state.{name}"), BAD) for name, holds in states.items() if holds]
        if known.guarding:
            notes.append(line(tr("floor.state.guarding"), GOOD))
        if known.empowered:
            notes.append(line(tr("floor.state.empowered", percent=known.empowered), GOOD))
        if notes:
            lines.append([Span("  "), *joined(notes)])
        if partner := known.partner:
            lines.append([*self._health_row(partner, ""), self._switch_state(partner)])
        supplies = known.catalog[SUPPLIES]
        held: list[Line] = [
            [figure(supplies[item]), Span(f" {tr.format(SUPPLIES.noun(item), 'short')}{_times(n)}")]
            for item, n in Counter(known.bag).items()
        ]
        for skill in hero.skills:
            wait = max(0, hero.ready_on.get(skill, 0) - known.turn)
            name = tr.format(FEATS.noun(skill))
            held.append(line(f"{name} ({wait})", "dim") if wait else line(name, "cyan"))
        conditions = [
            line(tr.format(CONDITIONS.noun(each)), "magenta") for each in perks.conditions
        ]
        return [*lines, *(joined(each) for each in (held, conditions) if each)]

    def _switch_state(self, partner: Actor) -> Span:
        lock = self._floor.known.lock
        if not partner.alive:
            return Span(self._tr("floor.fallen"), "dim")
        if lock:
            return Span(self._tr("floor.locked", turns=lock), "yellow")
        return Span(self._tr("floor.ready") if self._plain else self._switch_key(), "bold cyan")

    def _switch_key(self) -> str:
        return key_name(self._tr, self._ui.keymap["floor.switch"][0])

    def _health_row(self, unit: Actor, style: str) -> list[Span]:
        name = self._tr.format(noun_of(unit.kind, unit.side), "short")
        health = (
            f"{unit.hp:>3}/{unit.stats.max_hp:<3}" if unit.side == "player" else f"{unit.hp:>3}"
        )
        return [
            unit_figure(self._floor.known, unit),
            Span(f" {name:<{_NAME_WIDTH - 1}} ", style),
            meter(unit.hp, unit.stats.max_hp),
            Span(f"{health} "),
        ]

    def _monsters(self) -> Panel:
        """In the order in which their blows land."""
        known = self._floor.known
        full: list[Line] = []
        brief: list[tuple[bool, Line]] = []
        for monster in known.monsters:
            row, intent = self._health_row(monster, ""), self._intent(monster)
            if self._plain:
                full.append([*row, Span(f"{monster.at} "), intent])
            else:
                full += [row, [Span("  "), intent]]
            brief.append((monster.blow is None, [row[0], Span(f" {monster.hp:>3} "), intent]))
        brief.sort(key=lambda pair: pair[0])
        return Panel(self._tr("floor.monsters") if self._plain else "", full, [r for _, r in brief])

    def _intent(self, monster: Actor) -> Span:
        tr, known = self._tr, self._floor.known
        burning = f", {tr('floor.state.burning')}" if monster.burning else ""
        if blow := monster.blow:
            attack = known.attack_of(monster)
            shape = attack.shape
            if isinstance(attack, Lob):
                kinds = (each.kind_name for each in attack.effects if isinstance(each, Web | Hex))
                shape = "dive" if attack.dives else next(kinds, shape)
            elif isinstance(attack, Shot) and attack.range <= _LONGEST_THRUST:
                shape = "thrust"
            way = (
                message(f"floor.way.{blow.direction}") if isinstance(attack, Charge | Shot) else ""
            )
            text = tr(f"floor.intent.{shape}", way=way, damage=known.damage_to_hero(attack))
            if full := known.is_full(attack):
                text = tr("floor.intent.full", blow=text)
            if self._plain:
                text = tr("floor.intent.on_cells", blow=text, cells=list(blow.cells))
            return Span(text + burning, f"bold {BAD}" if full else BAD)
        state, style = self._state_of(monster)
        hatching = known.spec(monster).hatches
        turns = max(1, hatching.turns + monster.alerted_on + 1 - known.turn) if hatching else 0
        return Span(tr(f"floor.state.{state}", turns=turns) + burning, style)

    def _state_of(self, monster: Actor) -> tuple[str, str]:
        known = self._floor.known
        spec = known.spec(monster)
        if not monster.awake:
            return "statue" if spec.statue else "stirring" if monster.stirring else "asleep", "dim"
        if known.is_stunned(monster):
            return "stunned", GOOD
        if spec.hatches and monster.alert:
            return "hatching", "yellow"
        if not harm.through_armour(known, monster, 1):
            return "shielded", "yellow"
        if known.is_winded(monster):
            return "winded", GOOD
        if monster.loot:
            return "fleeing", "yellow"
        return spec.gait if monster.alert else "unaware", "dim"

    def _forecasts(self) -> list[Panel]:
        """Shown whenever anything could hurt the hero."""
        tr, known = self._tr, self._floor.known
        if self._floor.outcome or not (
            known.monsters or known.fire or known.fuses or known.hero.burning
        ):
            return []
        stay = forecasts.foresee(known, Wait())
        if not (stay.damage or stay.risks or any(monster.alert for monster in known.monsters)):
            return []
        panels = [self._forecast_panel(tr("floor.if_stay"), stay)]
        if known.partner and not refusal_of(switching.check, known, Switch()):
            title = tr("floor.if_switch", hero=noun_of(known.partner.kind, "player"))
            panels.append(self._forecast_panel(title, forecast(known, [Switch()])))
        if self._plain and (steps := words.steps(tr, known)):
            panels.append(Panel(tr("floor.if_step"), steps))
        elif not self._plain and (row := forecasts.step_row(tr, known)):
            label = Span(f"{tr('floor.if_step')} ", "bright_black")
            panels.append(Panel("", [[label, *row]], essential=True))
        return panels

    def _forecast_panel(self, title: str, outcome: Forecast) -> Panel:
        full, brief = (forecasts.lines_of(self._tr, outcome, most) for most in (3, 1))
        return Panel(title, full, brief, essential=True)


def _times(count: int) -> str:
    return f" x{count}" if count > 1 else ""
