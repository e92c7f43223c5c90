"""The realm's `Game`: it applies commands, and reports and saves the state."""

from collections.abc import Iterator
from typing import Any

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.limits import TURNS_AT_ONCE
from mesnada.core.message import Noun
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.engine.game import Game, Snapshot
from mesnada.modes.realm import commands, random_events
from mesnada.modes.realm.commands import Advance, Build, Buy, OfferBounty, Order, Repair, Wait
from mesnada.modes.realm.events import GoldMilestone, News
from mesnada.modes.realm.orders import Orders
from mesnada.modes.realm.pace import Pace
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
            "lairs": [
                each.describe() | {"known": visible(each)} for each in kingdom.lairs.values()
            ],
            "chests": [site for site in sites if site["kind"] == CHEST],
            "sites": [site for site in sites if site["kind"] != CHEST],
            "bounties": [
                {"kind": bounty.kind, "at": str(bounty.at), "gold": bounty.gold}
                for bounty in kingdom.bounties
            ],
            "seen": kingdom.seen.bit_count(),
            "events": [{"id": each.id, "turns": each.turns} for each in kingdom.active.values()],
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
        )

    def checksum_state(self) -> object:
        kingdom = self.kingdom
        return (
            (self.turn, self.outcome, kingdom.gold, kingdom.seen.bit_count(), self.dice.drawn()),
            [(piece.kind, piece.at, piece.hp) for piece in kingdom.pieces],
            [(bounty.kind, bounty.at, bounty.gold) for bounty in kingdom.bounties],
            [(active.id, active.turns) for active in kingdom.active.values()],
        )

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
        ]
        legal = [order for order in samples if not refusal_of(self.orders.cost, order)]
        return [Advance(), Wait(), *legal]

    def _apply(self, command: Command) -> list[Event]:
        kingdom, razed = self.kingdom, self.kingdom.razed
        if isinstance(command, Wait):
            self._play_turn()
        elif isinstance(command, commands.Trigger):
            if not self.triggers:
                raise Refusal("scenario_only")
            random_events.start_event(kingdom, self.catalog[EVENTS][command.event])
        elif isinstance(command, Order):
            self.orders.execute(command)
        else:
            raise Refusal("wrong_mode", command=str(command))
        kingdom.update_fog()
        if not kingdom.castle.alive:
            kingdom.emit(self._end("lost"))
        elif kingdom.razed > razed and not kingdom.main_lairs:
            kingdom.emit(self._end("won"))
        elif isinstance(command, Wait):
            self.turn = kingdom.turn = self.turn + 1
        news, kingdom.news = kingdom.news, []
        self._interrupted = any(isinstance(event, News) and event.urgent for event in news)
        return news

    def _play_turn(self) -> None:
        kingdom, milestone = self.kingdom, self.kingdom.rules.gold_milestone
        before = kingdom.gold
        play_turn(kingdom)
        if kingdom.castle.alive:
            random_events.update_events(kingdom, self.pace)
        if kingdom.gold // milestone > before // milestone:
            kingdom.emit(GoldMilestone(kingdom.gold))
