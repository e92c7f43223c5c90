"""Cursor targeting for a battle's moves, attacks, leaps and placements."""

from mesnada.catalog.translator import Translator
from mesnada.core.errors import refusal_of
from mesnada.core.grid import AROUND, Cell, Direction
from mesnada.core.message import Message, message
from mesnada.engine.commands import Command
from mesnada.engine.units import Unit
from mesnada.modes.battle.commands import Attack, Place, Use
from mesnada.modes.battle.game import Battle
from mesnada.ui.battle import forecasts
from mesnada.ui.controls import Aiming, Offer, along_lines
from mesnada.ui.text import Lines, line


class Targeting:
    """Builds the `Aiming` for each command: the cells to highlight and a preview of each."""

    def __init__(self, tr: Translator, battle: Battle) -> None:
        self._tr = tr
        self._battle = battle

    def move(self) -> Aiming:
        battle, origin = self._battle, self._battle.hero.at
        moves = {origin.step(move.direction, move.cells): move for move in battle.moves()}

        def offer(cell: Cell) -> Offer:
            if cell not in moves:
                advice = "battle.pick_way" if moves else "battle.hemmed_in"
                return Offer(None, [line(self._tr(advice))])
            return Offer(str(moves[cell]), self._danger_lines(cell, battle.hero))

        return Aiming(
            question=self._tr("ask.move_to"),
            start=origin,
            offer=offer,
            lit=list(moves),
            stops=list(moves),
            steer=along_lines(origin, list(moves)),
            origin=origin,
        )

    def attack(self) -> Aiming:
        battle, origin = self._battle, self._battle.hero.at
        attacks = {self._cursor_for(attack): attack for attack in battle.attacks()}
        best = [self._cursor_for(attack) for attack in forecasts.best_attacks(battle)]
        reach = [cell for attack in attacks.values() for cell in battle.attack_cells(attack)]

        def offer(cell: Cell) -> Offer:
            if cell not in attacks:
                return Offer(None, [line(self._tr("battle.pick_way"))])
            attack = attacks[cell]
            lines = self._lines(forecasts.of_attack(battle, attack))
            return Offer(str(attack), lines, battle.attack_cells(attack))

        return Aiming(
            question=self._tr("ask.attack_at" if len(attacks) > 1 else "ask.attack_now"),
            start=best[0] if best else origin,
            offer=offer,
            lit=reach,
            stops=best or list(attacks),
            steer=along_lines(origin, list(attacks), best),
            origin=origin if any(attack.distance for attack in attacks.values()) else None,
            fixed=list(attacks) == [origin],
        )

    def click(self, cell: Cell) -> Offer:
        """Attack what is on a cell if that is possible, or else move to it or towards it.

        A move towards it never ends on lava or beside a flower: the player did not pick that cell.
        """
        battle, origin = self._battle, self._battle.hero.at
        enemy = battle.board.opponent_at(cell, battle.hero)
        if enemy or (battle.board.terrain[cell].hp and not battle.hero.flies):
            for attack in [*forecasts.best_attacks(battle), *battle.attacks()]:
                if cell in (cells := battle.attack_cells(attack)):
                    texts = map(self._tr.format, forecasts.of_attack(battle, attack))
                    return Offer(str(attack), [line(text, "green") for text in texts], cells)
        moves = {origin.step(move.direction, move.cells): move for move in battle.moves()}
        harmless = (end for end in moves if not forecasts.certain_dangers(battle, end, battle.hero))
        end = cell if cell in moves else min((origin, *harmless), key=cell.distance)
        if end == origin:
            return Offer(None, ())
        where = line(self._tr("battle.click_to_move", cell=end), "bold")
        return Offer(str(moves[end]), [where, *self.move().offer(end).lines], [end])

    def leap(self, item: str) -> Aiming:
        battle, origin = self._battle, self._battle.hero.at
        around = battle.board.grid.neighbours(origin, AROUND)

        def offer(cell: Cell) -> Offer:
            if cell == origin:
                return Offer(None, [line(self._tr("battle.pick_way"))])
            direction = origin.towards(cell)
            return self._offer(Use(item, direction), str(direction), cell, battle.hero)

        def steer(cursor: Cell, direction: Direction) -> Cell:
            cell = cursor.step(direction)
            return cell if cell == origin or cell in around else cursor

        lit = [cell for cell in around if offer(cell).answer]
        question = self._tr("ask.move_to")
        return Aiming(question=question, start=origin, offer=offer, lit=lit, stops=lit, steer=steer)

    def placing(self, question: str) -> Aiming:
        battle, partner = self._battle, self._battle.partner
        assert partner, "only a living partner is placed"

        def offer(cell: Cell) -> Offer:
            return self._offer(Place(cell), str(cell), cell, partner)

        return Aiming(question=question, start=battle.hero.at, offer=offer)

    def _offer(self, command: Command, answer: str, cell: Cell, hero: Unit) -> Offer:
        if refusal := refusal_of(self._battle.check, command):
            return Offer(None, self._lines([refusal.reason], "dim"))
        return Offer(answer, self._danger_lines(cell, hero))

    def _cursor_for(self, attack: Attack) -> Cell:
        """The cursor cell that selects an attack: the last cell that it hits."""
        cells = self._battle.attack_cells(attack)
        return cells[-1] if attack.direction and cells else self._battle.hero.at

    def _danger_lines(self, cell: Cell, hero: Unit) -> Lines:
        if risks := forecasts.dangers(self._battle, cell, hero):
            return self._lines(risks, "bright_red")
        return self._lines([message("battle.safe", cell=cell)], "green")

    def _lines(self, messages: list[Message], style: str = "") -> Lines:
        return [line(self._tr.format(each), style) for each in messages]
