"""Having a bot play many games. Each depends only on its seed, so any number of jobs agree."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.core.errors import Invalid
from mesnada.core.message import Noun
from mesnada.engine.game import SimulationCase
from mesnada.play.modes import load_mode

_Z_95 = 1.96
_LARGEST_BATCH = 50


@dataclass(frozen=True)
class Plan:
    mode: str
    bot: str
    games: int
    seed: int
    difficulty: str | None = None
    heroes: Sequence[str] = ()
    packs: tuple[Path, ...] = ()

    def case(self, number: int) -> SimulationCase:
        return SimulationCase(self.seed + number, number, self.difficulty, self.heroes)


class Result(NamedTuple):
    outcome: str
    """`won`, `lost` or `stalled`."""
    turns: int
    score: int | None
    lineup: tuple[Noun, ...]


@dataclass
class Summary:
    outcomes: Counter[str] = field(default_factory=Counter)
    turns: int = 0
    scores: list[int] = field(default_factory=list)

    def add(self, result: Result) -> None:
        self.outcomes[result.outcome] += 1
        self.turns += result.turns
        if result.score is not None:
            self.scores.append(result.score)

    @property
    def games(self) -> int:
        return self.outcomes.total()

    @property
    def rate(self) -> float:
        return self.outcomes["won"] / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays accurate near 0% and 100%."""
        spread = _Z_95**2 / self.games
        centre = self.rate + spread / 2
        margin = math.sqrt(spread * self.rate * (1 - self.rate) + spread**2 / 4)
        return max(0, (centre - margin) / (1 + spread)), min(1, (centre + margin) / (1 + spread))


def summarise(results: Iterable[Result]) -> Summary:
    summary = Summary()
    for result in results:
        summary.add(result)
    return summary


def simulate(plan: Plan, jobs: int = 1) -> Iterator[Result]:
    """Each game's result, in order. A wrong plan raises `Invalid` before any game is played."""
    mode = load_mode(plan.mode)
    if plan.bot not in mode.bots:
        raise Invalid("--bot", schema.unknown_value(plan.bot, list(mode.bots)))
    mode.simulation_setup(_catalog(plan.packs), plan.case(0))
    if jobs == 1:
        return map(partial(play_one, plan), range(plan.games))
    return _in_parallel(plan, jobs)


def play_one(plan: Plan, number: int) -> Result:
    catalog, mode, case = _catalog(plan.packs), load_mode(plan.mode), plan.case(number)
    game = mode.start(catalog, case.seed, mode.simulation_setup(catalog, case))
    lineup = game.lineup
    bot, stream = mode.bots[plan.bot], Stream(case.seed, "bot")
    while not game.outcome and game.turn <= mode.turn_limit:
        game.apply(bot(game, stream).command)
    turns = game.turn if game.outcome else game.turn - 1
    return Result(game.outcome or "stalled", turns, game.score, lineup)


def _in_parallel(plan: Plan, jobs: int) -> Iterator[Result]:
    import multiprocessing  # Slow to import, and a single job does not need it.
    import signal

    batch = max(1, min(_LARGEST_BATCH, plan.games // (jobs * 8)))
    # Ctrl-C is the parent's to handle: leaving the block ends the workers.
    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    context = multiprocessing.get_context("spawn")
    with context.Pool(min(jobs, plan.games), signal.signal, ignore_interrupts) as pool:
        yield from pool.imap(partial(play_one, plan), range(plan.games), batch)


@cache
def _catalog(packs: tuple[Path, ...]) -> Catalog:
    return Catalog(packs)
