"""The `Flight` class: it plays turns, and keeps the score, the phase and new arrivals."""

from typing import Any

from mesnada.core.dice import Dice
from mesnada.core.errors import Refusal
from mesnada.core.grid import SIDES, Cell
from mesnada.engine.commands import Command, Move, Wait
from mesnada.engine.events import Event
from mesnada.engine.game import Game, Snapshot
from mesnada.modes.flight import turn
from mesnada.modes.flight.commands import COMMANDS, Fire
from mesnada.modes.flight.events import PhaseBegan, ShotDown
from mesnada.modes.flight.snapshot import FlightSnapshot, Progress
from mesnada.modes.flight.specs import AIRCRAFT, enemy_kinds, rules_of
from mesnada.modes.flight.state import Aircraft, Sky

OPEN_AIR = "."


class Flight(Game):
    def __init__(self, dice: Dice, sky: Sky, progress: Progress) -> None:
        super().__init__(sky.catalog, dice)
        self.rules = rules_of(sky.catalog)
        self.sky = sky
        self.progress = progress
        self.turn = sky.turn
        sky.level = self.rules.level(progress.phase)

    @property
    def score(self) -> int:
        return sum(self.points_by_kind().values())

    def points_by_kind(self) -> dict[str, int]:
        specs, downed = self.catalog[AIRCRAFT], self.progress.downed
        kinds = enemy_kinds(self.catalog)
        return {kind: downed.get(kind, 0) * specs[kind].points for kind in kinds}

    @property
    def turns_left_in_phase(self) -> int:
        return self.progress.phase_since + self.rules.phase_turns - self.turn + 1

    def danger(self) -> set[Cell]:
        return set() if self.outcome else self.sky.forecast().danger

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

    def spawn_enemy(self, cells: list[Cell], since: int) -> Aircraft:
        """A random enemy of the current phase, on a random one of the cells."""
        stream = self.dice.stream("arrivals")
        spec = self.catalog[AIRCRAFT][stream.pick(self.rules.wave(self.progress.phase))]
        return Aircraft.of(spec, stream.pick(cells), since=since)

    def spawn_cells(self) -> list[Cell]:
        return [cell for cell in self.sky.airspace().free_edge() if cell != self.sky.plane.at]

    def _options(self) -> list[Command]:
        return [*self.sky.steers(), Fire(), Wait()]

    def _apply(self, command: Command) -> list[Event]:
        self.check(command)
        sky, progress = self.sky, self.progress
        had_enemies, kills_before = bool(sky.enemies), progress.kills
        events = turn.play(sky, command, sky.forecast())
        for event in events:
            if isinstance(event, ShotDown):
                progress.kills += 1
                progress.downed[event.unit.kind] = progress.downed.get(event.unit.kind, 0) + 1
        if not sky.plane.alive or self.turn == progress.survive:
            return [*events, self._end("won" if sky.plane.alive else "lost")]
        events += self._change_phase(kills_before)
        self.turn += 1
        if had_enemies and not sky.enemies:  # Clearing the sky brings the next enemy at once.
            progress.next_arrival = self.turn
        self._announce_arrival()
        return events

    def _change_phase(self, kills_before: int) -> list[Event]:
        progress, quota = self.progress, self.rules.phase_kills
        earned = progress.kills // quota - kills_before // quota
        if not earned and self.turns_left_in_phase > 1:
            return []
        progress.phase += max(1, earned)
        progress.phase_since = self.turn
        self.sky.level = self.rules.level(progress.phase)
        return [PhaseBegan(progress.phase)]

    def _announce_arrival(self) -> None:
        progress = self.progress
        room = len(self.sky.enemies) < self.rules.max_enemies(progress.phase)
        if room and self.turn >= progress.next_arrival and (cells := self.spawn_cells()):
            self.sky.arrival = self.spawn_enemy(cells, since=self.turn)
            progress.next_arrival = self.turn + self.rules.arrival_gap(progress.phase)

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
            "downed": {kind: progress.downed.get(kind, 0) for kind in enemy_kinds(self.catalog)},
            "phase": progress.phase,
            "survive": progress.survive,
            "perks": {perk.id: sky.turns_to_recharge(perk) for perk in sky.perks},
            "shots": list(map(str, sorted(sky.shots))),
            "bullets": list(map(str, sorted(sky.bullets))),
            "arrival": {"kind": arrival.kind, "at": str(arrival.at)} if arrival else None,
            "danger": list(map(str, sorted(self.danger()))),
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
        )

    def checksum_state(self) -> object:
        sky, progress = self.sky, self.progress
        craft = [(c.kind, c.at, c.hp) for c in (sky.plane, *sky.enemies, sky.arrival) if c]
        tracers = sorted(sky.shots), sorted(sky.bullets)
        return self.turn, self.outcome, craft, tracers, progress.phase, progress.kills, self.score
