"""The expedition's `Game`, which passes each command to the road or to the current fight."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from mesnada.core.dice import Dice
from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.message import Noun, message
from mesnada.engine.commands import Abandon, Command
from mesnada.engine.events import Ended, Event
from mesnada.engine.game import Game
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition import report
from mesnada.modes.expedition.choices import FightStart
from mesnada.modes.expedition.commands import ROAD_COMMANDS, Continue
from mesnada.modes.expedition.events import LandEntered
from mesnada.modes.expedition.fights import outcomes
from mesnada.modes.expedition.fights.outcomes import Fight
from mesnada.modes.expedition.road import Road
from mesnada.modes.expedition.routes import save_route
from mesnada.modes.expedition.snapshot import RunSnapshot
from mesnada.modes.expedition.specs import TIERS
from mesnada.modes.expedition.state import Journey


class Run(Game):
    """One expedition. Each choice on the road is a turn, and so is each turn of a fight."""

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey.catalog, Dice(journey.seed, journey.setup.dice))
        self.dice.queued.extend(journey.setup.rolls)
        self.journey = journey
        self.road = Road(journey)
        self.fight: Fight | None = None
        """The latest fight. It is kept until the player continues, so that its end is shown."""
        self.cause_of_death: Noun | None = None

    @property
    def fighting(self) -> Fight | None:
        return self.fight if self.fight and not self.fight.outcome else None

    @property
    def stops_passed(self) -> int:
        unfinished = self.outcome == "lost" or (self.fight and self.fight.outcome != "won")
        return max(0, sum(map(len, self.journey.trail)) - (1 if unfinished else 0))

    @property
    def score(self) -> int:
        journey = self.journey
        tier = list(self.catalog[TIERS]).index(journey.tier.id) + 1
        points = self.stops_passed * journey.rules.points * tier
        return 2 * points if self.outcome == "won" else points

    @property
    def setting(self) -> tuple[Noun, ...]:
        return (TIERS.noun(self.journey.tier.id),)

    @property
    def lineup(self) -> tuple[Noun, ...]:
        chosen = self.journey.setup.heroes
        return tuple(HEROES.noun(kind) for kind in self.catalog[HEROES] if kind in chosen)

    @property
    def inner_mode(self) -> str | None:
        return outcomes.mode_of(self.fight) if self.fight else None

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
            return self.fight.options() or [Continue()]
        candidates = dict.fromkeys([*self.road.answers(), *self.road.warband_commands()])
        return [command for command in candidates if not refusal_of(self.road.plan, command)]

    def _apply(self, command: Command) -> list[Event]:
        if self.fighting:
            return self._apply_to_fight(self.fighting, command)
        if self.fight and not isinstance(command, Continue):
            raise Refusal("not_now", question=message("expedition.now.aftermath"))
        events = [] if self.fight else self.road.plan(command)()
        self.fight = None
        self.turn += 1
        journey = self.journey
        if isinstance(self.road.pending, FightStart):
            del journey.queue[0]
            self.fight = outcomes.start(journey, journey.stop)
        elif not (journey.queue or journey.ahead):
            journey.trail.append([])
            events.append(LandEntered(journey.land.id))
        return events

    def _apply_to_fight(self, fight: Fight, command: Command) -> list[Event]:
        journey, turn = self.journey, fight.turn
        fight.dice.queued = self.dice.queued  # A scenario's rolls last from fight to fight.
        events = [event for event in fight.apply(command) if not isinstance(event, Ended)]
        if not fight.outcome:
            self.turn += fight.turn - turn
            return events
        if journey.at is None:  # The lesson, which is played before the first stop.
            self.turn += 1
            return events
        events += outcomes.settle(journey, journey.stop, fight)
        if not journey.band.standing:
            self.cause_of_death = outcomes.cause_of_death(fight, events)
            return [*events, self._end("lost")]
        if journey.at_the_end:
            return [*events, self._end("won")]
        self.turn += 1
        return events

    def state(self) -> dict[str, Any]:
        """The state for scripts. During a fight, `game` is that fight's own description."""
        game = self.fight.describe() if self.fight else self.describe()
        run = report.describe_run(self.journey, self.turn, self.score, self.outcome)
        return {"game": game, "run": run}

    def describe(self) -> dict[str, Any]:
        return report.describe_road(self.journey, self.turn, self.outcome)

    def snapshot(self) -> RunSnapshot:
        journey, band = self.journey, self.journey.band
        fights: dict[str, Any] = {}
        if self.fight:
            fights[outcomes.mode_of(self.fight)] = self.fight.snapshot()
        return RunSnapshot(
            seed=journey.seed,
            setup=replace(journey.setup, rolls=tuple(self.dice.queued)),
            turn=self.turn,
            outcome=self.outcome,
            trail=tuple(map(tuple, journey.trail)),
            heroes=tuple(band.heroes),
            gold=band.gold,
            items=tuple(band.bag),
            stock=dict(band.stock),
            sways=tuple(journey.omens),
            agenda=tuple(journey.queue),
            bane=self.cause_of_death,
            routes=tuple(map(save_route, journey.routes)),
            classic=journey.classic,
            relics=tuple(band.relics),
            **fights,
        )

    def checksum_state(self) -> object:
        journey, band = self.journey, self.journey.band
        heroes = [(h.kind, h.hp, h.level, h.xp, h.gear, h.skills, h.talents) for h in band.heroes]
        carried = band.gold, band.bag, dict(band.stock), band.relics
        fight = self.fight.checksum_state() if self.fight else None
        return self.turn, self.outcome, journey.trail, heroes, carried, journey.omens, fight
