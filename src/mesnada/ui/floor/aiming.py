"""Cursors and clicks on a floor, each with the forecast of what it would do."""

from msgspec.structs import replace

from mesnada.catalog.translator import Translator
from mesnada.core.errors import refusal_of
from mesnada.core.grid import SIDES, Cell, Direction
from mesnada.engine.commands import Command, Wait
from mesnada.engine.shapes import Shot
from mesnada.modes.floor import attacks, supplies, switching, travel, turn
from mesnada.modes.floor.commands import Leave, Step, Strike, Travel, Use, UseSkill
from mesnada.modes.floor.game import Floor
from mesnada.ui.controls import Aiming, Offer, along_lines
from mesnada.ui.floor import forecasts, words
from mesnada.ui.floor.advice import least_damage, safer_command
from mesnada.ui.text import line

_HEAVY_SHARE = 5
"""A blow is heavy if it takes one part in this many of a hero's full health."""


class Targeting:
    def __init__(self, tr: Translator, floor: Floor) -> None:
        self._tr = tr
        self._floor = floor

    def attack(self) -> Aiming:
        known, origin = self._floor.known, self._floor.known.hero.at
        strikes = {self._cursor_for(strike): strike for strike in attacks.all_strikes(known)}
        best = [self._cursor_for(strike) for strike in attacks.strikes_on_monsters(known)]
        if isinstance(known.role.attack, Shot):
            best.sort(key=origin.distance)
        along = along_lines(origin, list(strikes), best)

        def steer(cursor: Cell, way: Direction) -> Cell:
            """The arrow that points at a target never takes the cursor past the last one."""
            if cursor not in best or cursor == origin or origin.towards(cursor) != way:
                return along(cursor, way)
            beyond = (cell for cell in best if cell != cursor and cursor.towards(cell) == way)
            return next(beyond, cursor)

        def offer(cell: Cell) -> Offer:
            if cell not in strikes:
                return Offer(None, [line(self._tr("floor.pick_way"))])
            return self._offer(strikes[cell])._replace(
                struck=attacks.cells_of(known, strikes[cell])
            )

        return Aiming(
            question=self._tr("ask.attack_at" if len(strikes) > 1 else "ask.attack_now"),
            start=best[0] if best else origin,
            offer=offer,
            lit=[cell for strike in strikes.values() for cell in attacks.cells_of(known, strike)],
            stops=best,
            steer=steer,
            origin=origin if isinstance(known.role.attack, Shot) else None,
            fixed=list(strikes) == [origin],
        )

    def step(self) -> Aiming:
        known = self._floor.known
        steps = {known.hero.at.step(way): Step(way) for way in SIDES if turn.can_step(known, way)}
        return self._among(self._tr("ask.move_to"), {**steps})

    def switch(self) -> Aiming:
        """The cursor starts on the hero's cell, which is to arrive in place."""
        known = self._floor.known
        ends: dict[Cell, Command] = {}
        for switch in switching.all_switches(known):
            after = known.copy(known.dice)
            turn.act(after, switch)
            ends[after.hero.at] = switch
        assert known.partner
        arrival = type(known.roles[known.partner.kind].arrival).__struct_config__.tag
        return self._among(self._tr(f"floor.ask.{arrival}"), ends)

    def use(self, command: Use | UseSkill) -> Aiming:
        """Its answer is only the cell, since it completes the command."""
        known = self._floor.known
        region = supplies.aims(known, supplies.action_of(known, command))
        targets = sorted(
            known.grid.cells(region & known.board.enemy_cells), key=known.hero.at.distance
        )

        def offer(cell: Cell) -> Offer:
            aimed = replace(command, cell=cell)
            answer, lines, _ = self._offer(aimed)
            return (
                Offer(str(cell), lines, supplies.cells_of(known, aimed))
                if answer
                else Offer(None, lines)
            )

        return Aiming(
            question=self._tr("ask.cell"),
            start=targets[0] if targets else known.hero.at,
            offer=offer,
            lit=list(known.grid.cells(region)),
            stops=targets,
        )

    def travel(self) -> Aiming:
        known = self._floor.known
        places = known.terrain.where("exit") | known.terrain.where("heals")
        stops = sorted([*known.finds, *known.grid.cells(places)], key=known.hero.at.distance)
        start = stops[0] if stops else known.hero.at
        question = self._tr("floor.ask.travel")
        return Aiming(question=question, start=start, offer=self._travel_to, stops=stops)

    def click(self, cell: Cell) -> Offer:
        """Attack what is in reach, step to a neighbour, leave by the exit, or travel."""
        floor, known, origin = self._floor, self._floor.known, self._floor.known.hero.at
        described = words.look(self._tr, floor, cell)
        if cell == origin:
            return Offer(None if refusal_of(floor.check, Leave()) else str(Leave()), described)
        if known.board.unit_at(cell) or known.terrain[cell].bursts:
            for strike in [*attacks.strikes_on_monsters(known), *attacks.all_strikes(known)]:
                if cell in (cells := attacks.cells_of(known, strike)):
                    return self._offer(strike)._replace(struck=cells)
        grid = known.grid
        if origin.distance(cell) == 1 or travel.threats(known) or known.board.unit_at(cell):
            ground = known.passable(known.hero) & ~known.board.occupied | grid.bit(cell)
            steps = travel.first_steps(grid, grid.bit(origin), grid.bit(cell), ground)
            for way in (way for way in SIDES if grid.shift(grid.bit(origin), way) & steps):
                answer, lines, _ = self._offer(Step(way))
                return Offer(
                    answer, [*lines, *described[-2:]], [origin.step(way)] if answer else ()
                )
        return self._travel_to(cell)

    def is_rash(self, command: Command) -> bool:
        """Whether an action may fell a hero who had a way out, or is hurt for nothing."""
        known = self._floor.known
        if not isinstance(command, Step | Strike | Wait) or refusal_of(turn.check, known, command):
            return False
        outcome = forecasts.at_worst(known, command)
        if outcome.damage >= known.hero.hp or forecasts.may_fall(outcome):
            return safer_command(known) is not None
        cell = known.hero.at.step(command.direction) if isinstance(command, Step) else None
        if isinstance(command, Strike) or (cell and known.board.unit_at(cell)):
            return False  # To take a blow for the sake of an attack is a fair choice.
        is_heavy = outcome.blow_damage * _HEAVY_SHARE >= known.hero.stats.max_hp
        if is_heavy and not self._floor.place.puzzle_turns:  # In a puzzle, that would be a hint.
            return least_damage(known) < outcome.damage
        onto_harm = cell and known.grid.bit(cell) & known.hazards(known.hero)
        return bool(onto_harm) and outcome.damage > forecasts.foresee(known, Wait()).damage

    def _travel_to(self, cell: Cell) -> Offer:
        described = words.look(self._tr, self._floor, cell)
        refused = refusal_of(self._floor.check, Travel(cell))
        if refused and refused.code != "already_there":
            described = [*described, line(self._tr.format(refused.reason), "yellow")]
        return Offer(None if refused else str(Travel(cell)), described)

    def _among(self, question: str, commands: dict[Cell, Command]) -> Aiming:
        """A cursor that each arrow takes to the one command on that side of the hero."""
        origin = self._floor.known.hero.at

        def offer(cell: Cell) -> Offer:
            if cell not in commands:
                return Offer(None, [line(self._tr("floor.pick_way"))])
            return self._offer(commands[cell])

        def steer(cursor: Cell, way: Direction) -> Cell:
            if cursor != origin and cursor.towards(origin) == way:
                return origin
            return next((c for c in commands if c != origin and origin.towards(c) == way), cursor)

        return Aiming(question=question, start=origin, offer=offer, lit=list(commands), steer=steer)

    def _offer(self, command: Command) -> Offer:
        if refusal := refusal_of(self._floor.check, command):
            return Offer(None, [line(self._tr.format(refusal.reason), "dim")])
        return Offer(str(command), forecasts.of_commands(self._tr, self._floor.known, [command]))

    def _cursor_for(self, strike: Strike) -> Cell:
        """The cell that stands for an attack: its first target, or else the last cell it covers."""
        known = self._floor.known
        cells = attacks.cells_of(known, strike)
        if strike.direction is None or not cells:
            return known.hero.at
        return next((cell for cell in cells if known.board.unit_at(cell)), cells[-1])
