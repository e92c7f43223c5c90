"""The `Flight` class: it plays turns, and keeps the score and the phase."""

from typing import Any

from mesnada.core.dice import Dice
from mesnada.core.errors import Refusal
from mesnada.core.grid import SIDES, Cell
from mesnada.engine.commands import Command, Move, Wait
from mesnada.engine.events import Event
from mesnada.engine.game import Game, Snapshot
from mesnada.modes.flight import arrivals, turn
from mesnada.modes.flight.commands import COMMANDS, Fire
from mesnada.modes.flight.events import PhaseBegan, PickedUp, PickupAppeared, ShotDown
from mesnada.modes.flight.snapshot import FlightSnapshot, Progress
from mesnada.modes.flight.specs import AIRCRAFT, scoring_kinds
from mesnada.modes.flight.state import Sky

OPEN_AIR = "."


class Flight(Game):
    def __init__(self, dice: Dice, sky: Sky, progress: Progress) -> None:
        super().__init__(sky.catalog, dice)
        self.rules = sky.rules
        self.sky = sky
        self.progress = progress
        self.turn = sky.turn
        sky.level = self.rules.level(progress.phase)

    @property
    def score(self) -> int:
        bonuses = self.progress.close_points + self.progress.pickup_points
        return sum(self.points_by_kind().values()) + bonuses

    def points_by_kind(self) -> dict[str, int]:
        specs, downed = self.catalog[AIRCRAFT], self.progress.downed
        kinds = scoring_kinds(self.catalog)
        return {kind: downed.get(kind, 0) * specs[kind].points for kind in kinds}

    @property
    def turns_left_in_phase(self) -> int:
        return self.progress.phase_since + self.rules.phase_turns - self.turn + 1

    def danger(self) -> set[Cell]:
        return set() if self.outcome else self.sky.forecast().danger

    def warned(self) -> dict[Cell, int]:
        return {} if self.outcome else self.sky.forecast().warned

    def commands(self) -> tuple[type[Command], ...]:
        return COMMANDS

    def check(self, command: Command) -> None:
        """Raise `Refusal` if the command is illegal. Changes nothing."""
        match command:
            case Move(direction) if direction not in SIDES:
                raise Refusal("no_diagonals")
            case Move(cells=cells) if cells != 1:
                raise Refusal("one_cell_a_turn")
            case Move(direction) if self.sky.plane.at.step(direction) not in self.sky.grid:
                raise Refusal("edge")
            case Move() | Fire() | Wait():
                pass
            case _:
                raise Refusal("wrong_mode", command=str(command))

    def _options(self) -> list[Command]:
        return [*self.sky.steers(), Fire(), Wait()]

    def _apply(self, command: Command) -> list[Event]:
        self.check(command)
        sky, progress = self.sky, self.progress
        had_enemies, kills_before = bool(sky.pilots()), progress.kills
        events = turn.play(sky, command, sky.forecast())
        self._count(events)
        if not sky.plane.alive or self.turn == progress.survive:
            return [*events, self._end("won" if sky.plane.alive else "lost")]
        events += self._change_phase(kills_before)
        self.turn += 1
        if had_enemies and not sky.pilots():  # Clearing the sky brings the next enemy at once.
            progress.next_arrival = self.turn
        arrivals.announce_enemy(sky, self.dice, progress)
        if pickup := arrivals.drop_pickup(sky, self.dice):
            events.append(PickupAppeared(pickup.kind, pickup.at))
        return events

    def _count(self, events: list[Event]) -> None:
        progress = self.progress
        for event in events:
            match event:
                case ShotDown(unit, bonus=bonus):
                    progress.kills += 1
                    progress.downed[unit.kind] = progress.downed.get(unit.kind, 0) + 1
                    progress.close_points += bonus
                case PickedUp(points=points):
                    progress.pickup_points += points

    def _change_phase(self, kills_before: int) -> list[Event]:
        progress, quota = self.progress, self.rules.phase_kills
        earned = progress.kills // quota - kills_before // quota
        if not earned and self.turns_left_in_phase > 1:
            return []
        for _ in range(max(1, earned)):
            progress.phase += 1
            progress.due += self.rules.debuts(progress.phase)
        progress.phase_since = self.turn
        self.sky.level = self.rules.level(progress.phase)
        return [PhaseBegan(progress.phase)]

    def describe(self) -> dict[str, Any]:
        sky, progress, arrival = self.sky, self.progress, self.sky.arrival
        return {
            "mode": "flight",
            "seed": self.dice.seed,
            "turn": self.turn,
            "outcome": self.outcome,
            "board": [OPEN_AIR * sky.grid.width] * sky.grid.height,
            "units": [craft.describe() for craft in (sky.plane, *sky.enemies) if craft.alive],
            "hearts": sky.plane.hp,
            "score": self.score,
            "kills": progress.kills,
            "downed": {kind: progress.downed.get(kind, 0) for kind in scoring_kinds(self.catalog)},
            "phase": progress.phase,
            "survive": progress.survive,
            "perks": {perk.id: sky.turns_to_recharge(perk) for perk in sky.perks},
            "shots": list(map(str, sorted(sky.shots))),
            "bullets": list(map(str, sorted(sky.bullets))),
            "arrival": {"kind": arrival.kind, "at": str(arrival.at)} if arrival else None,
            "danger": list(map(str, sorted(self.danger()))),
            "warned": {str(cell): moves for cell, moves in sorted(self.warned().items())},
            "shielded": list(map(str, sorted({enemy.at for enemy in sky.shielded()}))),
            "pickups": [
                {"kind": each.kind, "at": str(each.at), "turns": sky.turns_left(each)}
                for each in sky.pickups
            ],
            "streak": sky.streak,
            "spread": sky.spread_turns(),
            "bonus": {"close": progress.close_points, "pickups": progress.pickup_points},
        }

    def snapshot(self) -> FlightSnapshot:
        sky = self.sky
        return FlightSnapshot(
            **Snapshot.fields_of(self),
            size=(sky.grid.width, sky.grid.height),
            plane=sky.plane,
            enemies=tuple(sky.enemies),
            shots=tuple(sky.shots),
            bullets=tuple(sky.bullets),
            arrival=sky.arrival,
            progress=self.progress,
            perks=tuple(perk.id for perk in sky.perks),
            ready_on=sky.ready_on,
            pickups=tuple(sky.pickups),
            streak=sky.streak,
            spread_until=sky.spread_until,
        )

    def checksum_state(self) -> object:
        sky, progress = self.sky, self.progress
        craft = [(c.kind, c.at, c.hp) for c in (sky.plane, *sky.enemies, sky.arrival) if c]
        tracers = sorted(sky.shots), sorted(sky.bullets)
        return self.turn, self.outcome, craft, tracers, progress.phase, progress.kills, self.score
