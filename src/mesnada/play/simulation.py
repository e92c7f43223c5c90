"""Having a bot play many games. Each depends only on its seed, so any number of jobs agree."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.core.errors import Invalid
from mesnada.core.message import Noun, message
from mesnada.engine.game import Setup, SimulationCase
from mesnada.play.match import Match
from mesnada.play.modes import CLASSIC, load_mode

_Z_95 = 1.96


@dataclass(frozen=True)
class Plan:
    mode: str
    bot: str
    games: int
    seed: int
    difficulty: str | None = None
    heroes: Sequence[str] = ()
    packs: tuple[Path, ...] = ()
    map: str | None = None
    scenario: Setup | None = None
    """The set-up of every game, in place of the mode's own."""
    player: Callable[[Match, int], None] | None = None
    """Plays a match up to a turn, in place of the bot named `bot`. It is pickled for workers."""

    def case(self, number: int) -> SimulationCase:
        return SimulationCase(self.seed + number, number, self.difficulty, self.heroes, self.map)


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
    if not plan.player and plan.bot not in mode.bots:
        raise Invalid("--bot", schema.unknown_value(plan.bot, list(mode.bots)))
    _start(plan, 0)
    if jobs == 1:
        return map(partial(play_one, plan), range(plan.games))
    from mesnada.play.workers import map_in_workers  # Slow to import, and one job needs none.

    return map_in_workers(partial(play_one, plan), plan.games, jobs)


def play_one(plan: Plan, number: int) -> Result:
    match = _start(plan, number)
    game = match.game
    lineup, before = game.lineup, game.turn - 1  # A scenario may begin on a later turn.
    last_turn = before + match.mode.turn_limit
    if plan.player:
        plan.player(match, last_turn)
    else:
        bot, stream = match.mode.bots[plan.bot], Stream(game.dice.seed, "bot")
        while not game.outcome and game.turn <= last_turn:
            game.apply(bot(game, stream).command)
    turns = (game.turn if game.outcome else game.turn - 1) - before
    outcome = "lost" if game.outcome == "abandoned" else game.outcome or "stalled"
    return Result(outcome, turns, game.score, lineup)


def _start(plan: Plan, number: int) -> Match:
    catalog, case = _catalog(plan.packs), plan.case(number)
    setup = plan.scenario or load_mode(plan.mode).simulation_setup(catalog, case)
    if plan.map is None or plan.mode == CLASSIC:
        return Match.start(catalog, case.seed, setup)
    keys: dict[str, dict[str, object]] = {
        "siege": {"maps": (plan.map,)},
        "floor": {"layout": plan.map},
    }
    if plan.mode not in keys:
        raise Invalid("--map", message("simulate.no_maps"))
    try:
        return Match.start(catalog, case.seed, replace(setup, **keys[plan.mode]))
    except Invalid as fault:
        raise Invalid("--map", fault.reason) from None


@cache
def _catalog(packs: tuple[Path, ...]) -> Catalog:
    return Catalog(packs)
