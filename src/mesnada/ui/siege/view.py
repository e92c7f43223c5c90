"""A siege as a board, a party panel, the stock and a wave clock."""

from functools import reduce
from operator import or_

from mesnada.core.grid import Cell, Region
from mesnada.core.message import Noun
from mesnada.engine.combat import skills
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, STRUCTURES
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.statuses import STATUSES
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.specs import GROUNDS, LANDS
from mesnada.modes.siege.survivors import Survivor
from mesnada.ui.base import Ui
from mesnada.ui.locations import bearing
from mesnada.ui.siege import forecasts
from mesnada.ui.siege.narration import duty_in_words
from mesnada.ui.text import Line, Lines, Span, joined, line, meter
from mesnada.ui.views import BoardView, Panel, View, figure

LOOT = Span("!", "bold bright_yellow")
_ZOMBIES_LISTED = 8


def burst_cells(siege: Siege) -> Region:
    camp = siege.camp
    fuses = (fuse for fuse in camp.pending_attacks if fuse.origin.side == "enemy")
    return reduce(
        or_, (camp.grid.around(camp.grid.bit(f.origin.at), f.burst.radius) for f in fuses), 0
    )


class SiegeView:
    def __init__(self, ui: Ui, siege: Siege) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._siege = siege

    def view(self) -> View:
        tr, siege = self._tr, self._siege
        campaign, plain = siege.campaign, not self._ui.frontend.full_screen
        place = {"number": campaign.won + 1, "maps": len(campaign.lands)}
        count = len(siege.camp.zombies)
        panels = [
            Panel(
                tr("siege.party_against" if count else "siege.party", count=count), self._party()
            ),
            self._stock(),
        ]
        if count:
            panels.append(Panel(tr("siege.zombies"), self._zombies()))
        reader = plain and self._ui.profile.options.screen_reader
        return View(
            title=tr(
                "siege.title", mode=Noun("menu", "siege"), land=LANDS.noun(siege.land.id), **place
            ),
            status=self._clock(),
            board=self._board(),
            panels=panels,
            notes=self._notes(legend=not reader) if plain and not siege.outcome else (),
            words=self._words() if reader else None,
        )

    def _clock(self) -> str:
        waves = self._siege.waves
        told = "clock_last" if not waves.more else "clock" if waves.number else "clock_first"
        figures = {"wave": waves.number, "waves": waves.total, "rounds": waves.clock}
        return self._tr(f"siege.{told}", turn=self._siege.turn, **figures)

    def _board(self) -> BoardView:
        siege, camp = self._siege, self._siege.camp
        board = BoardView.of(camp.terrain, siege.selected.at)
        plains = siege.catalog[GROUNDS]["plains"]
        board.legend = {**board.legend, plains.mark: Span(plains.glyph, f"dim {siege.land.color}")}
        # A burst spares zombies, and their red would be lost on its own.
        board.threatened = burst_cells(siege) & camp.terrain.walkable & ~camp.board.enemy_cells
        figures = {each.at: self._figure(each, board.threatened) for each in camp.fighters()}
        board.figures = dict.fromkeys(camp.loot, LOOT) | figures
        board.foes = [zombie.at for zombie in camp.zombies]
        board.dense = True
        return board

    def _figure(self, fighter: Fighter, threatened: Region) -> Span:
        glyph, style = figure(self._siege.camp.creature(fighter).spec)
        if not fighter.alive:
            return Span(glyph.lower(), "bright_black reverse")
        if threatened & self._siege.camp.grid.bit(fighter.at):
            style = "bold bright_white"
        return Span(glyph, style + " reverse" * (fighter is self._siege.selected))

    def _party(self) -> Lines:
        tr, camp = self._tr, self._siege.camp
        names = max(len(tr.format(camp.noun(survivor))) for survivor in camp.party)
        duties = [tr.format(duty_in_words(survivor.duty)) for survivor in camp.party]
        lines: list[Line] = []
        for survivor, duty in zip(camp.party, duties, strict=True):
            chosen = survivor is self._siege.selected
            name = f" {tr.format(camp.noun(survivor)):<{names}} "
            head = [Span(">" if chosen else " ", "bold cyan"), figure(camp.creature(survivor).spec)]
            head.append(Span(name, "bold" * chosen))
            if not survivor.alive:
                state = "rising" if survivor.rising else "down" if survivor.down else "dead"
                told = Span(tr(f"siege.{state}", rounds=survivor.down), "bold bright_red")
                lines.append([*head, told])
                continue
            level = Span(tr("siege.level", level=survivor.level) + " ")
            lines.append([*head, level, *self._health(survivor)])
            orders = Span(f"   {duty:<{max(map(len, duties))}}  ", "dim")
            lines.append([orders, *self._cooldowns(survivor)])
        return lines

    def _health(self, fighter: Fighter) -> list[Span]:
        tr, statuses = self._tr, self._siege.catalog[STATUSES]
        spans = [
            meter(fighter.hp, fighter.stats.max_hp),
            Span(f"{fighter.hp}/{fighter.stats.max_hp}"),
        ]
        spans += [Span(f"+{fighter.shield}", "cyan")] * bool(fighter.shield)
        spans += [Span(f" {tr('siege.dark')}", "purple")] * fighter.dark
        for status, suffered in fighter.statuses.items():
            name = tr.format(STATUSES.noun(status), "short")
            spans.append(Span(f" {name}{suffered.severity}", statuses[status].color))
        return spans

    def _cooldowns(self, survivor: Survivor) -> Line:
        """In brackets if the standing order may not use them."""
        clocks = [
            line(f"{slot}:{rounds}", "dim")
            if (rounds := survivor.cooldowns.get(learnt))
            else line(f"{slot}:{self._tr('siege.ready')}", "green")
            for slot, learnt in enumerate(skills.active_skills(self._siege.catalog, survivor), 1)
        ]
        spans = joined(clocks, " ")
        return [Span("("), *spans, Span(")")] if clocks and not survivor.casts else spans

    def _stock(self) -> Panel:
        tr, catalog, camp = self._tr, self._siege.catalog, self._siege.camp
        ready = sum(not camp.stock.lacking(each, camp.party) for each in catalog[RECIPES].values())
        names = {each: tr.format(MATERIALS.noun(each), "short") for each in catalog[MATERIALS]}
        names |= {each.id: each.glyph for each in catalog[STRUCTURES].values()}
        held = " ".join(f"{names[ware]}:{camp.stock[ware]}" for ware in names if camp.stock[ware])
        title = tr("siege.stock_ready" if ready else "siege.stock", count=ready)
        return Panel(title, [line(held) if held else line(tr("siege.empty_stock"), "dim")])

    def _nearest_zombies(self) -> list[Fighter]:
        here = self._siege.selected.at
        return sorted(self._siege.camp.zombies, key=lambda z: z.at.span(here))[:_ZOMBIES_LISTED]

    def _zombies(self) -> Lines:
        camp = self._siege.camp
        return [
            [figure(camp.creature(zombie).spec), Span(f" {zombie.at!s:<4} "), *self._health(zombie)]
            for zombie in self._nearest_zombies()
        ]

    def _notes(self, *, legend: bool) -> Lines:
        tr, siege, camp = self._tr, self._siege, self._siege.camp
        prey = camp.prey(siege.selected)[:_ZOMBIES_LISTED] if siege.selected.alive else []
        notes = [line(tr.format(forecasts.blow(camp, siege.selected, zombie))) for zombie in prey]
        caught = [each for each in camp.standing if burst_cells(siege) & camp.grid.bit(each.at)]
        notes += (line(f"{each.at}: {tr('siege.will_burst')}") for each in caught)
        grounds = [
            [Span(ground.glyph, ground.color), Span(f" {tr.format(GROUNDS.noun(ground.id))}")]
            for ground in camp.terrain.legend.values()
            if not ground.walkable
        ]
        key = joined([*grounds, [LOOT, Span(f" {tr('siege.legend_loot')}")]])
        return [*notes, key] if legend else notes

    def _words(self) -> Lines:
        """Who is where, and the nearest of each thing worth walking to."""
        tr, camp, me = self._tr, self._siege.camp, self._siege.selected
        others = [each for each in (*camp.survivors, *camp.structures) if each is not me]
        places: list[tuple[object, list[Cell]]] = [
            (camp.noun(each), [each.at]) for each in (*others, *self._nearest_zombies())
        ]
        places += (
            (GROUNDS.noun(ground.id), list(camp.grid.cells(camp.terrain.region_of(ground))))
            for ground in camp.terrain.legend.values()
            if ground.hp
        )
        places.append((tr("siege.legend_loot"), list(camp.loot)))
        told = [tr("siege.you_are", unit=camp.noun(me), at=me.at, last=camp.grid.last)]
        for thing, cells in places:
            if cell := min(cells, key=me.at.distance, default=None):
                told.append(tr("siege.is_at", thing=thing, at=cell, way=bearing(me.at, cell)))
        return list(map(line, told))
