"""The realm's `Game`: it applies commands, and reports and saves the state."""

from collections.abc import Iterator
from typing import Any

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.limits import TURNS_AT_ONCE
from mesnada.core.message import Noun
from mesnada.engine.commands import Command
from mesnada.engine.events import Event, Outcome
from mesnada.engine.game import Game, Snapshot
from mesnada.modes.realm import answers, commands, odds, random_events, stops
from mesnada.modes.realm.chronicle import Hero, Sample, greatest
from mesnada.modes.realm.commands import (
    Advance,
    Answer,
    Build,
    Buy,
    OfferBounty,
    Order,
    Repair,
    Stops,
    Wait,
)
from mesnada.modes.realm.events import Decision, GoldMilestone, StopChanged
from mesnada.modes.realm.orders import Orders
from mesnada.modes.realm.pace import Pace
from mesnada.modes.realm.pieces import Building
from mesnada.modes.realm.random_events import EVENTS, GOODS
from mesnada.modes.realm.snapshot import RealmSnapshot
from mesnada.modes.realm.specs import BUILDINGS, CHEST, PACES
from mesnada.modes.realm.state import Kingdom
from mesnada.modes.realm.turn import play_turn

_SAMPLE_REWARD = 100


class Realm(Game):
    """One game of the realm. With no `pace`, events fire only when triggered."""

    def __init__(self, kingdom: Kingdom, pace: Pace | None, *, triggers: bool) -> None:
        super().__init__(kingdom.catalog, kingdom.dice)
        self.kingdom = kingdom
        self.orders = Orders(kingdom)
        self.pace = pace
        self.triggers = triggers
        self.turn = kingdom.turn
        self._interrupted = False

    def commands(self) -> tuple[type[Command], ...]:
        return commands.COMMANDS

    def steps(self, command: Command) -> Iterator[Command]:
        if not isinstance(command, Wait | Advance):
            yield command
            return
        if isinstance(command, Wait):
            turns = command.turns or 1
        else:
            turns = min(TURNS_AT_ONCE, self.kingdom.rules.advance_turns)
        if turns > TURNS_AT_ONCE:
            raise Refusal("too_many_turns", limit=TURNS_AT_ONCE)
        for _ in range(turns):
            yield Wait()
            if self.outcome or (isinstance(command, Advance) and self._interrupted):
                return

    @property
    def lineup(self) -> tuple[Noun, ...]:
        return (PACES.noun(self.pace.id),) if self.pace else ()

    @property
    def heroes(self) -> list[Hero]:
        """The greatest adventurers of the reign, living or not."""
        kingdom = self.kingdom
        return greatest([*map(kingdom.hero, kingdom.adventurers), *kingdom.chronicle.departed])

    @property
    def sample(self) -> Sample:
        return Sample(self.turn, self.kingdom.gold, odds.strength(self.kingdom))

    def describe(self) -> dict[str, Any]:
        kingdom = self.kingdom
        fighters = sorted(kingdom.fighters.values(), key=lambda fighter: fighter.side != "player")
        visible, explored = kingdom.is_visible, kingdom.is_explored
        sites = [
            {"kind": site.kind, "at": str(cell), "gold": site.gold, "known": explored(cell)}
            for cell, site in kingdom.sites.items()
        ]
        return {
            "mode": "realm",
            "seed": self.dice.seed,
            "turn": self.turn,
            "outcome": self.outcome,
            "pace": self.pace.id if self.pace else None,
            "board": list(kingdom.terrain.rows),
            "units": [each.describe() | {"visible": visible(each)} for each in fighters],
            "gold": kingdom.gold,
            "tax": kingdom.laws.tax,
            "prices": self.orders.prices(),
            "buildings": [building.describe() for building in kingdom.buildings.values()],
            "lairs": list(map(self._describe_lair, kingdom.lairs.values())),
            "chests": [site for site in sites if site["kind"] == CHEST],
            "sites": [site for site in sites if site["kind"] != CHEST],
            "bounties": [
                {"kind": bounty.kind, "at": str(bounty.at), "gold": bounty.gold}
                for bounty in kingdom.bounties
            ],
            "seen": kingdom.seen.bit_count(),
            "events": [{"id": each.id, "turns": each.turns} for each in kingdom.active.values()],
            "answers": [
                {"id": answer.id, "to": threat.id, "price": answers.price(kingdom, answer)}
                for threat, answer in answers.on_offer(kingdom)
            ],
            "strength": odds.strength(kingdom),
            "last_turn": kingdom.last_turn,
            "stops": [reason for reason in commands.REASONS if reason not in kingdom.stops_off],
        }

    def snapshot(self) -> RealmSnapshot:
        kingdom = self.kingdom
        buildings = (*kingdom.buildings.values(), *kingdom.lairs.values())
        return RealmSnapshot(
            **Snapshot.fields_of(self),
            pace=self.pace.id if self.pace else None,
            triggers=self.triggers,
            board=kingdom.terrain.rows,
            seen=f"{kingdom.seen:x}",
            gold=kingdom.gold,
            razed=kingdom.razed,
            last_id=kingdom.last_id,
            last_event=kingdom.last_event,
            castle=kingdom.castle,
            buildings=tuple(each for each in buildings if each is not kingdom.castle),
            fighters=tuple(kingdom.fighters.values()),
            sites=tuple(kingdom.sites.values()),
            bounties=tuple(kingdom.bounties),
            events=tuple(kingdom.active.values()),
            threats=tuple(kingdom.threats.values()),
            muster_turn=kingdom.muster_turn,
            last_turn=kingdom.last_turn,
            chronicle=kingdom.chronicle,
            stops_off=tuple(sorted(kingdom.stops_off)),
            noticed=dict(sorted(kingdom.noticed.items())),
        )

    def checksum_state(self) -> object:
        kingdom = self.kingdom
        return (
            (self.turn, self.outcome, kingdom.gold, kingdom.seen.bit_count(), self.dice.drawn()),
            [(piece.kind, piece.at, piece.hp) for piece in kingdom.pieces],
            [(bounty.kind, bounty.at, bounty.gold) for bounty in kingdom.bounties],
            [(active.id, active.turns) for active in kingdom.active.values()],
        )

    def _describe_lair(self, lair: Building) -> dict[str, Any]:
        return lair.describe() | {
            "known": self.kingdom.is_visible(lair),
            "strength_needed": odds.strength_needed(self.kingdom, lair),
            "strength_against": odds.strength_against(self.kingdom, lair),
        }

    def _options(self) -> list[Command]:
        kingdom, castle = self.kingdom, self.kingdom.castle.at
        fog = kingdom.grid.closest(castle, kingdom.grid.everywhere & ~kingdom.seen)
        samples: list[Order] = [
            *map(Build, self.catalog[BUILDINGS]),
            *(Repair(building.at) for building in kingdom.buildings.values()),
            *map(Buy, self.catalog[GOODS]),
            OfferBounty("explore", fog or castle, _SAMPLE_REWARD),
            *(OfferBounty("kill", lair.at, _SAMPLE_REWARD) for lair in kingdom.lairs.values()),
            OfferBounty("defend", castle, _SAMPLE_REWARD),
            *(commands.Withdraw(bounty.at) for bounty in kingdom.bounties[:1]),
            *(Answer(answer.id) for _, answer in answers.on_offer(kingdom)),
        ]
        legal = [order for order in samples if not refusal_of(self.orders.cost, order)]
        return [Advance(), Wait(), *legal]

    def _apply(self, command: Command) -> list[Event]:
        kingdom, razed, turn = self.kingdom, self.kingdom.razed, self.turn
        if isinstance(command, Wait):
            self._play_turn()
        elif isinstance(command, commands.Trigger):
            if not self.triggers:
                raise Refusal("scenario_only")
            random_events.start_event(kingdom, self.catalog[EVENTS][command.event])
        elif isinstance(command, Order):
            self.orders.execute(command)
        elif isinstance(command, Stops):
            self._change_stop(command)
        else:
            raise Refusal("wrong_mode", command=str(command))
        kingdom.update_fog()
        if outcome := self._outcome_after(command, razed):
            kingdom.emit(self._end(outcome))
        elif isinstance(command, Wait):
            kingdom.emit(*stops.new_decisions(kingdom))
            self.turn = kingdom.turn = self.turn + 1
        else:
            stops.mark_as_noticed(kingdom)
        news, kingdom.news = kingdom.news, []
        for event in news:
            kingdom.chronicle.note(turn, event)
        self._interrupted = any(isinstance(event, Decision) for event in news)
        return news

    def _outcome_after(self, command: Command, razed_before: int) -> Outcome | None:
        kingdom = self.kingdom
        if not kingdom.castle.alive:
            return "lost"
        if kingdom.razed > razed_before and not kingdom.main_lairs:
            return "won"
        out_of_time = kingdom.last_turn and self.turn >= kingdom.last_turn
        return "lost" if out_of_time and isinstance(command, Wait) else None

    def _change_stop(self, command: Stops) -> None:
        if command.on:
            self.kingdom.stops_off.discard(command.reason)
        else:
            self.kingdom.stops_off.add(command.reason)
        self.kingdom.emit(StopChanged(command.reason, command.on))

    def _play_turn(self) -> None:
        kingdom, milestone = self.kingdom, self.kingdom.rules.gold_milestone
        before = kingdom.gold
        kingdom.chronicle.measure(self.sample)
        play_turn(kingdom)
        if kingdom.castle.alive:
            random_events.update_events(kingdom, self.pace)
        if kingdom.gold // milestone > before // milestone:
            kingdom.emit(GoldMilestone(kingdom.gold))
