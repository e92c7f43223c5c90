"""Draws a siege: the board, the party panel, the stock and the wave timer."""

from mesnada.core.grid import Cell, Region
from mesnada.core.message import Noun
from mesnada.engine.combat import skills
from mesnada.engine.combat.crafting import MATERIALS, STRUCTURES
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.statuses import STATUSES
from mesnada.modes.siege.specs import GROUNDS, LANDS
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Survivor
from mesnada.ui.locations import bearing
from mesnada.ui.siege import forecasts
from mesnada.ui.siege.base import SiegeScreen
from mesnada.ui.siege.narration import describe_duty
from mesnada.ui.text import Line, Lines, Span, joined, line, meter
from mesnada.ui.views import BoardView, Ground, Panel, View

LOOT = Span("!", "bold bright_yellow")
_ZOMBIES_LISTED = 8


def burst_cells(arena: SiegeState) -> Region:
    """The cells that the zombies' pending bursts will hit."""
    cells = 0
    for pending in arena.pending_attacks:
        if pending.origin.side == "enemy":
            cells |= arena.within(pending.origin.at, pending.burst.radius)
    return cells


class SiegeView(SiegeScreen):
    def view(self) -> View:
        tr, siege = self._tr, self._siege
        campaign, plain = siege.campaign, not self._ui.frontend.full_screen
        mode, land = Noun("menu", "siege"), LANDS.noun(siege.land.id)
        progress = {"number": campaign.won + 1, "maps": len(campaign.lands)}
        count = len(siege.arena.zombies)
        party_title = tr("siege.party_against" if count else "siege.party", count=count)
        panels = [Panel(party_title, self._party()), self._stock()]
        if count:
            panels.append(Panel(tr("siege.zombies"), self._zombies()))
        reader = plain and self._ui.profile.options.screen_reader
        return View(
            title=tr("siege.title", mode=mode, land=land, **progress),
            status=self._clock(),
            board=self._board(),
            panels=panels,
            notes=self._notes(legend=not reader) if plain and not siege.outcome else (),
            words=self._spoken_board() if reader else None,
        )

    def _clock(self) -> str:
        waves = self._siege.waves
        key = "clock_last" if not waves.has_next else "clock" if waves.number else "clock_first"
        values = {"wave": waves.number, "waves": waves.total, "rounds": waves.clock}
        return self._tr(f"siege.{key}", turn=self._siege.turn, **values)

    def _board(self) -> BoardView:
        siege, arena = self._siege, self._siege.arena
        board = BoardView.of(arena.terrain, siege.selected.at)
        plains = siege.catalog[GROUNDS]["plains"]
        board.legend = {
            **board.legend,
            plains.mark: Ground.of(plains)._replace(color=siege.land.color),
        }
        # Leave zombies unmarked: bursts spare them, and red on red cannot be read.
        board.threatened = burst_cells(arena) & arena.terrain.walkable & ~arena.board.enemy_cells
        figures = {each.at: self._figure(each, board.threatened) for each in arena.fighters()}
        board.figures = dict.fromkeys(arena.loot, LOOT) | figures
        board.foes = [zombie.at for zombie in arena.zombies]
        board.dense = True
        return board

    def _figure(self, fighter: Fighter, threatened: Region) -> Span:
        glyph, style = self._glyph(fighter)
        if not fighter.alive:
            return Span(glyph.lower(), "bright_black reverse")
        if threatened & self._siege.arena.grid.bit(fighter.at):
            style = "bold bright_white"
        return Span(glyph, f"{style} reverse" if fighter is self._siege.selected else style)

    def _party(self) -> Lines:
        tr, arena = self._tr, self._siege.arena
        name_width = max(len(tr.format(arena.noun(survivor))) for survivor in arena.party)
        duties = [tr.format(describe_duty(survivor.duty)) for survivor in arena.party]
        lines: list[Line] = []
        for survivor, duty in zip(arena.party, duties, strict=True):
            selected = survivor is self._siege.selected
            name = f" {tr.format(arena.noun(survivor)):<{name_width}} "
            pointer = Span(">" if selected else " ", "bold cyan")
            head = [pointer, self._glyph(survivor), Span(name, "bold" if selected else "")]
            if not survivor.alive:
                state = "rising" if survivor.rising else "down" if survivor.down else "dead"
                text = tr(f"siege.{state}", rounds=survivor.down)
                lines.append([*head, Span(text, "bold bright_red")])
                continue
            level = Span(tr("siege.level", level=survivor.level) + " ")
            lines.append([*head, level, *self._health(survivor)])
            orders = Span(f"   {duty:<{max(map(len, duties))}}  ", "dim")
            lines.append([orders, *self._cooldowns(survivor)])
        return lines

    def _health(self, fighter: Fighter) -> list[Span]:
        tr, statuses, max_hp = self._tr, self._catalog[STATUSES], fighter.stats.max_hp
        spans = [meter(fighter.hp, max_hp), Span(f"{fighter.hp}/{max_hp}")]
        if fighter.shield:
            spans.append(Span(f"+{fighter.shield}", "cyan"))
        if fighter.dark:
            spans.append(Span(f" {tr('siege.dark')}", "purple"))
        for status, active in fighter.statuses.items():
            name = tr.format(STATUSES.noun(status), "short")
            spans.append(Span(f" {name}{active.severity}", statuses[status].color))
        return spans

    def _cooldowns(self, survivor: Survivor) -> Line:
        """Each active skill's cooldown, in brackets if the standing order may not use skills."""
        clocks = [
            line(f"{slot}:{rounds}", "dim")
            if (rounds := survivor.cooldowns.get(learnt))
            else line(f"{slot}:{self._tr('siege.ready')}", "green")
            for slot, learnt in enumerate(skills.active_skills(self._catalog, survivor), 1)
        ]
        spans = joined(clocks, " ")
        return [Span("("), *spans, Span(")")] if clocks and not survivor.casts else spans

    def _stock(self) -> Panel:
        tr, catalog, arena = self._tr, self._catalog, self._siege.arena
        ready = len(arena.craftable())
        names = {each: tr.format(MATERIALS.noun(each), "short") for each in catalog[MATERIALS]}
        names |= {each.id: each.glyph for each in catalog[STRUCTURES].values()}
        held = " ".join(f"{names[ware]}:{arena.stock[ware]}" for ware in names if arena.stock[ware])
        title = tr("siege.stock_ready" if ready else "siege.stock", count=ready)
        return Panel(title, [line(held) if held else line(tr("siege.empty_stock"), "dim")])

    def _nearest_zombies(self) -> list[Fighter]:
        here = self._siege.selected.at
        return sorted(self._siege.arena.zombies, key=lambda z: z.at.span(here))[:_ZOMBIES_LISTED]

    def _zombies(self) -> Lines:
        zombies = self._nearest_zombies()
        return [[self._glyph(z), Span(f" {z.at!s:<4} "), *self._health(z)] for z in zombies]

    def _notes(self, *, legend: bool) -> Lines:
        tr, siege, arena = self._tr, self._siege, self._siege.arena
        targets = arena.targets_of(siege.selected)[:_ZOMBIES_LISTED] if siege.selected.alive else []
        notes = [self._line(forecasts.attack(arena, siege.selected, each)) for each in targets]
        caught = [each for each in arena.standing if burst_cells(arena) & arena.grid.bit(each.at)]
        notes += (line(f"{each.at}: {tr('siege.will_burst')}") for each in caught)
        grounds = [
            [Span(ground.glyph, ground.color), Span(f" {tr.format(GROUNDS.noun(ground.id))}")]
            for ground in arena.terrain.legend.values()
            if not ground.walkable
        ]
        key = joined([*grounds, [LOOT, Span(f" {tr('siege.legend_loot')}")]])
        return [*notes, key] if legend else notes

    def _spoken_board(self) -> Lines:
        """The board for a screen reader: where units are, and the nearest nodes and loot."""
        tr, arena, me = self._tr, self._siege.arena, self._siege.selected
        others = [each for each in (*arena.survivors, *arena.structures) if each is not me]
        places: list[tuple[object, list[Cell]]] = [
            (arena.noun(each), [each.at]) for each in (*others, *self._nearest_zombies())
        ]
        places += (
            (GROUNDS.noun(ground.id), list(arena.grid.cells(arena.terrain.region_of(ground))))
            for ground in arena.terrain.legend.values()
            if ground.hp
        )
        places.append((tr("siege.legend_loot"), list(arena.loot)))
        sentences = [tr("siege.you_are", unit=arena.noun(me), at=me.at, last=arena.grid.last)]
        for thing, cells in places:
            if cell := min(cells, key=me.at.distance, default=None):
                sentences.append(tr("siege.is_at", thing=thing, at=cell, way=bearing(me.at, cell)))
        return list(map(line, sentences))
