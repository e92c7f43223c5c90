"""The panels beside a siege's board: party, wave, zombies, forecast and stock."""

from collections.abc import Mapping

from mesnada.core.grid import Cell
from mesnada.engine.combat import forecast, skills
from mesnada.engine.combat.crafting import MATERIALS, STRUCTURES
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.statuses import STATUSES
from mesnada.modes.siege import blows, workshop
from mesnada.modes.siege.specs import ASSAULTS, ZOMBIES
from mesnada.modes.siege.survivors import Survivor
from mesnada.ui.narration import BAD, GOOD
from mesnada.ui.siege import forecasts, threats
from mesnada.ui.siege.base import SiegeScreen
from mesnada.ui.siege.board import BURST, SELECTED, figure_of
from mesnada.ui.siege.narration import NEWS, describe_duty, describe_horde
from mesnada.ui.text import Line, Span, columns, joined, line, meter
from mesnada.ui.views import Panel

ZOMBIES_LISTED = 10
"""In plain text. The full screen takes more, and cuts the list to its height."""
_ZOMBIES_ON_SCREEN = 40


class Panels(SiegeScreen):
    def party(self) -> Panel:
        """Two rows for each survivor: health, then orders and skills. In brief, only health."""
        tr, arena = self._tr, self._siege.arena
        width = max(len(tr.format(arena.noun(survivor))) for survivor in arena.party)
        full: list[Line] = []
        brief: list[Line] = []
        for survivor in arena.party:
            row = [*self._name(survivor, width), *self._condition(survivor)]
            brief.append(row)
            full += [row, self._orders(survivor)] if survivor.alive else [row]
        return Panel(tr("siege.party"), full, brief)

    def wave(self) -> Panel:
        """The wave being fought, until the next is announced; and how the store stands."""
        tr, waves = self._tr, self._siege.waves
        wave = waves.schedule[waves.number + 1] if waves.beaten and waves.has_next else waves.facing
        title = tr("siege.wave_title", wave=wave.number, edge=tr(f"siege.edge.{wave.edge}"))
        horde = describe_horde(self._catalog, wave.counts)
        advice: list[Line] = []
        if wave.boss or wave.assault_id:
            noun = ZOMBIES.noun(wave.boss) if wave.boss else ASSAULTS.noun(str(wave.assault_id))
            answer = tr.find(f"{noun.section}.{noun.id}.answer")
            advice = [line(f"{tr.format(noun)}: {answer}" if answer else tr.format(noun), NEWS)]
        make_up = [line(", ".join(map(tr.format, horde)))] if wave.number > waves.number else []
        rest = [*self._wave_after(wave.number), *self._store()]
        return Panel(title, [*advice, *make_up, *rest], [*(advice or make_up), *rest])

    def _wave_after(self, number: int) -> list[Line]:
        """The assault after this wave, so that there is time to gather what its answer takes."""
        waves = self._siege.waves
        if number < waves.total and (assault := waves.schedule[number + 1].assault_id):
            return [line(self._tr("siege.wave_after", assault=ASSAULTS.noun(assault)), "dim")]
        return []

    def _store(self) -> list[Line]:
        tr, arena = self._tr, self._siege.arena
        if store := arena.store:
            name = Span(f" {tr.format(arena.noun(store), 'Plain')} ")
            health = [meter(store.hp, store.stats.max_hp), *self._health(store)]
            return [[self._glyph(store), name, *health]]
        key = "siege.store_lost" if self._siege.store_lost else "siege.sacked"
        return [line(tr(key), f"bold {BAD}")] if arena.depot else []

    def zombies(self, deeds: Mapping[Cell, Span]) -> Panel:
        """What each zombie did and threatens. Those about to attack come first."""
        tr, arena = self._tr, self._siege.arena
        coming = {} if self._siege.outcome else threats.threats(arena)
        listed = sorted(self.nearest_zombies(), key=lambda each: each not in coming)
        listed = listed[: _ZOMBIES_ON_SCREEN if self._ui.frontend.full_screen else ZOMBIES_LISTED]
        names = {each: tr.format(arena.noun(each), "short") for each in listed}
        name_width = max(map(len, names.values()))
        at_width = max(len(str(each.at)) for each in listed)
        full: list[Line] = []
        brief: list[Line] = []
        for zombie, name in names.items():
            glyph, at = self._glyph(zombie), Span(f" {zombie.at!s:<{at_width}} ")
            deed = [[deeds[zombie.at]]] if zombie.at in deeds else []
            intent = [self._intent(zombie, coming.get(zombie), "name")]
            short_intent = [self._intent(zombie, coming.get(zombie), "glyph")]
            bar, health = meter(zombie.hp, zombie.stats.max_hp), self._health(zombie)
            full.append([glyph, Span(f" {name:<{name_width}}"), at, bar, *health])
            full.append([Span("  "), *joined([*deed, intent], " · ")])
            brief.append(
                [glyph, at, Span(f"{zombie.hp:>3} "), *joined([*deed, short_intent], ", ")]
            )
        key = "siege.zombies_attacking" if coming else "siege.zombies"
        return Panel(tr(key, count=len(arena.zombies), attacking=len(coming)), full, brief)

    def forecast(self) -> Panel:
        """The selected survivor's best attack, and what a coming burst will do to the party."""
        tr, arena, me = self._tr, self._siege.arena, self._siege.selected
        lines: list[Line] = [line(tr("siege.no_target", unit=arena.noun(me)), "dim")]
        if me.alive and (targets := arena.targets_of(me)):
            duel = forecast.duel(arena, me, targets[0])
            values = {"at": targets[0].at, "chance": duel.first.chance, "damage": duel.first.damage}
            text = tr("siege.best_attack", outcome=forecasts.outcome(duel), **values)
            lines = [[self._glyph(targets[0]), Span(f" {text}", GOOD)]]
        if arena.marked():
            lines.append([Span(BURST, f"bold {BAD}"), Span(f" {self.burst_toll()}", BAD)])
        return Panel(tr("siege.your_attack"), lines, essential=True)

    def burst_toll(self) -> str:
        tr, arena, tolls = self._tr, self._siege.arena, []
        for survivor, lost in threats.burst_wounds(arena).items():
            key = "siege.burst.fatal" if lost >= survivor.hp else "siege.burst.wound"
            tolls.append(tr(key, unit=arena.noun(survivor), damage=lost))
        return tr("siege.burst.toll", tolls=", ".join(tolls)) if tolls else tr("siege.burst.clear")

    def stock(self) -> Panel:
        """The materials and structures, two to a row. In brief, they run on."""
        tr, catalog, arena = self._tr, self._catalog, self._siege.arena
        ready = len(workshop.craftable(arena))
        title = tr("siege.stock_ready" if ready else "siege.stock", count=ready)
        held = [
            (tr.format(kind.noun(ware), "short"), str(arena.stock[ware]))
            for kind in (MATERIALS, STRUCTURES)
            for ware in catalog[kind]
            if arena.stock[ware]
        ]
        if not held:
            return Panel(title, [line(tr("siege.empty_stock"), "dim")])
        brief = [line(", ".join(f"{name} {count}" for name, count in held))]
        if not self._ui.frontend.full_screen:
            return Panel(title, brief)
        entries = columns(held)
        rows = ["   ".join(entries[first : first + 2]) for first in range(0, len(entries), 2)]
        return Panel(title, list(map(line, rows)), brief)

    def nearest_zombies(self) -> list[Fighter]:
        here = self._siege.selected.at
        return sorted(self._siege.arena.zombies, key=lambda zombie: zombie.at.span(here))

    def _name(self, survivor: Survivor, width: int) -> Line:
        name = f"{self._tr.format(self._siege.arena.noun(survivor)):<{width}} "
        glyph = figure_of(self._siege, survivor)
        if survivor is self._siege.selected:
            token = Span(glyph.text + SELECTED, f"{glyph.style} reverse")
            return [token, Span(f" {name}", "bold bright_white")]
        return [glyph, Span(f"  {name}")]

    def _condition(self, survivor: Survivor) -> Line:
        if not survivor.alive:
            state = "rising" if survivor.rising else "down" if survivor.down else "dead"
            return line(self._tr(f"siege.{state}", rounds=survivor.down), f"bold {BAD}")
        level = Span(self._tr("siege.level", level=survivor.level) + " ", "dim")
        return [level, meter(survivor.hp, survivor.stats.max_hp), *self._health(survivor)]

    def _health(self, fighter: Fighter) -> Line:
        tr, statuses = self._tr, self._catalog[STATUSES]
        spans = [Span(f"{fighter.hp}/{fighter.stats.max_hp}")]
        if fighter.shield:
            spans.append(Span(f"+{fighter.shield}", "cyan"))
        if fighter.dark:
            spans.append(Span(f" {tr('siege.dark')}", "purple"))
        for status, active in fighter.statuses.items():
            name = tr.format(STATUSES.noun(status), "short")
            spans.append(Span(f" {name} {active.severity}", statuses[status].color))
        return spans

    def _orders(self, survivor: Survivor) -> Line:
        """The standing order, and how many skills are ready if it may use them."""
        tr, known = self._tr, skills.active_skills(self._catalog, survivor)
        parts = [tr.format(describe_duty(survivor.duty))]
        if known:
            ready = sum(skill not in survivor.cooldowns for skill in known)
            key = "siege.skills_ready" if survivor.casts else "siege.skills_saved"
            parts.append(tr(key, ready=ready, known=len(known)))
        return line(f"  {', '.join(parts)}", "dim")

    def _intent(self, zombie: Fighter, threat: threats.Threat | None, naming: str) -> Span:
        """What a zombie will do, with its target given by `name` or, in brief, by `glyph`."""
        tr, arena = self._tr, self._siege.arena
        if blows.is_winding_up(arena, zombie):
            return Span(tr("siege.threat.winding_up"), f"bold {BAD}")
        if threat is None:
            return Span(tr("siege.threat.none" if zombie.can_act else "siege.threat.idle"), "dim")
        target, blow = threat
        unit = tr.format(arena.noun(target), "short")
        if naming == "glyph":
            unit = self._glyph(target).text
        kind, style = "wound", BAD
        if blow.fatal:
            kind, style = "fatal", f"bold {BAD}"
        elif blow.shielded:
            kind, style = "shielded", "cyan"
        text = tr(f"siege.threat.{kind}", unit=unit, chance=blow.chance, damage=blow.damage)
        return Span(text, style)
