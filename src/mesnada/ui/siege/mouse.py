"""What a click on the board does: select, attack, gather, or take a step towards the cell."""

from mesnada.core.grid import Cell, Region
from mesnada.core.message import Message, message
from mesnada.core.paths import Mover
from mesnada.engine.commands import Command
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.survivors import Survivor
from mesnada.ui.controls import Offer
from mesnada.ui.siege.details import SiegeMenu
from mesnada.ui.text import Span


class Pointer(SiegeMenu):
    def offer(self, cell: Cell) -> Offer:
        """The cell's description, and what a click on it would do."""
        first, *rest = self._details.glance(cell)
        if action := self._action(cell):
            command, label, target = action
            advice = Span(f" {self._tr.format(label)}", "bold cyan")
            return Offer(str(command), [[*first, advice], *rest], [target])
        return Offer(None, [first, *rest])

    def _action(self, cell: Cell) -> tuple[Command, Message, Cell] | None:
        """The command, its name, and the cell that it acts on."""
        arena, me = self._siege.arena, self._siege.selected
        unit = arena.board.unit_at(cell)
        if isinstance(unit, Survivor) and unit is not me:
            return verbs.Select(unit.kind), message("siege.click.select"), cell
        if not me.can_act or (unit and unit.side == "player"):
            return None
        if unit in arena.targets_of(me):
            return verbs.Attack(cell), message("siege.click.attack"), cell
        if unit:
            return self._step_towards(arena.within(cell, me.stats.reach))
        if not arena.terrain[cell].hp:
            return self._step_towards(arena.grid.bit(cell))
        if me.at.span(cell) == 1:
            return verbs.Gather(cell), message("siege.click.gather"), cell
        return self._step_towards(arena.within(cell, 1))

    def _step_towards(self, goals: Region) -> tuple[Command, Message, Cell] | None:
        """The first step of a shortest way. It changes places with a survivor only if it must."""
        arena, here = self._siege.arena, self._siege.selected.at
        others = arena.grid.region(each.at for each in arena.survivors if each.at != here)
        for ground in (arena.free, arena.free | others):
            mover = Mover(arena.grid, 1, ground, ground)
            if stops := mover.best_first_stops(arena.grid.bit(here), goals & ground):
                stop = next(arena.grid.cells(stops))
                return verbs.Walk(here.towards(stop)), message("siege.click.walk", cell=stop), stop
        return None
