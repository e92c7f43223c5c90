"""A run: the road, and the game of whichever stop the warband is at."""

from collections.abc import Iterator
from typing import Any

from mesnada.core.dice import Dice
from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.message import Noun, message
from mesnada.engine.commands import Abandon, Command
from mesnada.engine.events import Ended, Event
from mesnada.engine.game import Game
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition import report
from mesnada.modes.expedition.choices import Onset
from mesnada.modes.expedition.commands import ROAD_COMMANDS, Onward
from mesnada.modes.expedition.events import Entered
from mesnada.modes.expedition.fights import outcomes
from mesnada.modes.expedition.fights.outcomes import Fight
from mesnada.modes.expedition.road import Road
from mesnada.modes.expedition.snapshot import RunSnapshot
from mesnada.modes.expedition.specs import TIERS
from mesnada.modes.expedition.state import Journey


class Run(Game):
    """Each choice on the road is a turn, and so is each turn of a stop's game."""

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey.catalog, Dice(journey.seed, journey.setup.dice))
        self.journey = journey
        self.road = Road(journey)
        self.fight: Fight | None = None
        """A finished one stays until the player moves on, so that its end can be seen."""
        self.bane: Noun | None = None
        """What ended a lost run."""

    @property
    def fighting(self) -> Fight | None:
        return self.fight if self.fight and not self.fight.outcome else None

    @property
    def stops_passed(self) -> int:
        unfinished = self.outcome == "lost" or bool(self.fight and self.fight.outcome != "won")
        return sum(map(len, self.journey.trail)) - unfinished

    @property
    def score(self) -> int:
        """A win counts double."""
        journey = self.journey
        tier = list(self.catalog[TIERS]).index(journey.tier.id) + 1
        return self.stops_passed * journey.rules.points * tier * (1 + (self.outcome == "won"))

    @property
    def lineup(self) -> tuple[Noun, ...]:
        chosen = self.journey.setup.heroes
        return tuple(HEROES.noun(kind) for kind in self.catalog[HEROES] if kind in chosen)

    def commands(self) -> tuple[type[Command], ...]:
        return self.fighting.commands() if self.fighting else ROAD_COMMANDS

    def parse(self, line: str) -> Command:
        return self.fighting.parse(line) if self.fighting else super().parse(line)

    def steps(self, command: Command) -> Iterator[Command]:
        return self.fighting.steps(command) if self.fighting else super().steps(command)

    def apply(self, command: Command) -> list[Event]:
        if isinstance(command, Abandon) and self.fighting and not self.outcome:
            self.fighting.apply(command)
        return super().apply(command)

    def _options(self) -> list[Command]:
        if self.fight:
            return self.fight.options() or [Onward()]
        candidates = dict.fromkeys([*self.road.choices(), *self.road.chores()])
        return [command for command in candidates if not refusal_of(self.road.plan, command)]

    def _apply(self, command: Command) -> list[Event]:
        if self.fighting:
            return self._play(self.fighting, command)
        if self.fight and not isinstance(command, Onward):
            raise Refusal("not_now", question=message("expedition.now.aftermath"))
        events = [] if self.fight else self.road.plan(command)()
        self.fight = None
        self.turn += 1
        journey = self.journey
        if isinstance(self.road.matter, Onset):
            del journey.agenda[0]
            self.fight = outcomes.start(journey, journey.stop)
        elif not (journey.agenda or journey.ahead):
            journey.trail.append([])
            events.append(Entered(journey.land.id))
        return events

    def _play(self, fight: Fight, command: Command) -> list[Event]:
        journey, turn = self.journey, fight.turn
        events = [event for event in fight.apply(command) if not isinstance(event, Ended)]
        if not fight.outcome:
            self.turn += fight.turn - turn
            return events
        events += outcomes.settle(journey, journey.stop, fight)
        if not journey.band.standing:
            self.bane = outcomes.bane(fight, events)
            return [*events, self._end("lost")]
        if journey.at_the_end:
            return [*events, self._end("won")]
        self.turn += 1
        return events

    def state(self) -> dict[str, Any]:
        """Within a stop, `game` is that stop's, as its own mode describes it."""
        game = self.fight.describe() if self.fight else self.describe()
        return {
            "game": game,
            "run": report.of_run(self.journey, self.turn, self.score, self.outcome),
        }

    def describe(self) -> dict[str, Any]:
        return report.of_road(self.journey, self.turn, self.outcome)

    def snapshot(self) -> RunSnapshot:
        journey, band = self.journey, self.journey.band
        fights: dict[str, Any] = {}
        if self.fight:
            fights[outcomes.mode_of(self.fight)] = self.fight.snapshot()
        return RunSnapshot(
            seed=journey.seed,
            setup=journey.setup,
            turn=self.turn,
            outcome=self.outcome,
            trail=tuple(map(tuple, journey.trail)),
            heroes=tuple(band.heroes),
            gold=band.gold,
            items=tuple(band.bag),
            stock=dict(band.stock),
            sways=tuple(journey.sways),
            agenda=tuple(journey.agenda),
            bane=self.bane,
            **fights,
        )

    def checksum_state(self) -> object:
        journey, band = self.journey, self.journey.band
        heroes = [(h.kind, h.hp, h.level, h.xp, h.gear, h.skills) for h in band.heroes]
        carried = band.gold, band.bag, dict(band.stock)
        fight = self.fight and self.fight.checksum_state()
        return self.turn, self.outcome, journey.trail, heroes, carried, journey.sways, fight
