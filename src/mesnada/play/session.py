"""One sitting: a player, their current game, and paying, saving and recording each command."""

from collections import deque
from pathlib import Path
from typing import Any

from mesnada.catalog.content import Catalog
from mesnada.core.dice import fresh_seed
from mesnada.core.errors import Refusal
from mesnada.core.message import Message, message
from mesnada.play import recording
from mesnada.play.keeper import Keeper
from mesnada.play.match import Match
from mesnada.play.recorder import Recorder
from mesnada.player.home import names_in
from mesnada.player.profile import Hero, Profile, StoredProfile
from mesnada.player.records import Record, Tally
from mesnada.rules.commands import Abandon, Command
from mesnada.rules.events import Ended, Event, ItemUsed


class Session:
    def __init__(
        self,
        catalog: Catalog,
        *,
        seed: int | None = None,
        home: Path | None = None,
        record: Path | None = None,
    ) -> None:
        """With no home, nothing is saved."""
        self.catalog = catalog
        self.seed = fresh_seed() if seed is None else seed
        """The next game's. Each game takes the one after the last."""
        self.home = home
        self.warnings: deque[Message] = deque()
        """Trouble with files that the player has yet to be told of."""
        self.match: Match | None = None
        """The game in play, or else the last one."""
        self.practice: Match | None = None
        """While set, it is played in the match's place, and touches neither profile nor disk."""
        self.place: int | None = None
        """Where the last finished game came among the records."""
        self.keeper: Keeper | None = None
        self.hurried = False
        """Whether a turn's save stays a draft until `finish_saving`, or until the next save."""
        self._profile: Profile | None = None
        self._recorder = Recorder(record, self.warnings.append) if record else None

    @property
    def profile(self) -> Profile:
        assert self._profile, "screens ask for a name before anything else"
        return self._profile

    @property
    def signed_in(self) -> bool:
        return self._profile is not None

    @property
    def unfinished(self) -> Match | None:
        return self.match if self.match and not self.match.game.outcome else None

    @property
    def lent_items(self) -> tuple[str, ...]:
        loan = self.unfinished and self.unfinished.game.loan
        return loan.items if loan else ()

    def known_names(self) -> list[str]:
        return names_in(self.home) if self.home else []

    def sign_in(self, name: str) -> bool:
        """Open a name's profile, and say whether it is a returning player's."""
        keeper = self._keeper_for(name)
        loaded = keeper and keeper.load()
        self.keeper = keeper
        if loaded:
            self._profile, self.match, _ = loaded
            if self._profile.throwaway:  # Whoever signs in to a scenario's profile adopts it.
                self._profile.throwaway = False
                self.save()
            return True
        self._profile = Profile(self.catalog, StoredProfile(name=name))
        self.save()
        return False

    def sign_in_for(self, match: Match, name: str) -> None:
        """Make the throw-away profile of a scenario. It never replaces a real one."""
        keeper = self._keeper_for(name)
        loaded = keeper and keeper.load()
        if keeper and loaded and not loaded.profile.throwaway:
            keeper.close()
            self.warnings.append(message("save.kept_from_scenario", name=loaded.profile.name))
        else:
            self.keeper = keeper
        heroes, items = match.game.loan or ((), ())
        stored = StoredProfile(
            name=name,
            gold=((match.setup and match.setup.gold) or 0) if match.game.loan else 0,
            funded=bool(heroes[1:]),
            throwaway=True,
            heroes=tuple(map(Hero, heroes)),
            items=items,
        )
        self._profile = Profile(self.catalog, stored)

    def recover(self) -> None:
        if not (self.keeper and self.keeper.can_recover):
            raise Refusal("nothing_to_recover")
        self._profile, self.match, _ = self.keeper.recover()
        self.save()

    def begin(self, match: Match) -> None:
        """Make a new match the current one. An unfinished one counts as abandoned."""
        if self.unfinished:
            self.apply(Abandon())
        self.match, self.place = match, None
        self.seed += 1
        if self.keeper:
            self.keeper.begin_journal(match)
        if self._recorder:
            self._recorder.begin(match, recording.header_of(match))
        self.save()

    def resume(self) -> Match:
        match = self.unfinished
        if match is None:
            raise Refusal("nothing_to_resume")
        if self._recorder and self._recorder.match is not match:
            so_far = self.keeper and self.keeper.journal.so_far()
            self._recorder.begin(match, so_far or recording.header_of(match))
        return match

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command. It is on disk before the player can see how it went."""
        if self.practice:
            return self.practice.apply(command)
        match = self.match
        assert match, "screens begin a match before playing it"
        turn = match.game.turn
        events = match.apply(command)
        self._settle(match, events)
        self._write_down(match, turn, command)
        self.save(durable=bool(match.game.outcome))
        return events

    def save(self, *, durable: bool = True) -> None:
        if self.keeper:
            self.keeper.save(self.profile, self.unfinished, durable=durable, hurried=self.hurried)

    def finish_saving(self) -> None:
        if self.keeper:
            self.keeper.finish()

    def state(self) -> dict[str, Any]:
        """What scripts and programs see."""
        match = self.practice or self.match
        game = match.game.state() if match else {"game": None}
        nobody: dict[str, Any] = {"name": None, "gold": 0, "items": [], "heroes": []}
        return {"profile": self._profile.describe() if self._profile else nobody, **game}

    def close(self) -> None:
        if self._recorder:
            self._recorder.close()
        if self.keeper:
            self.keeper.close()

    def _keeper_for(self, name: str) -> Keeper | None:
        return Keeper(self.catalog, self.home, name, self.warnings.append) if self.home else None

    def _settle(self, match: Match, events: list[Event]) -> None:
        game, profile = match.game, self.profile
        for event in events if game.loan else ():
            if isinstance(event, ItemUsed):
                profile.items.take(event.item)
            elif isinstance(event, Ended):
                profile.gold += event.gold
        if game.outcome:
            record = Record(game.outcome, game.turn, game.dice.seed, game.score, game.lineup)
            self.place = profile.records.setdefault(match.mode.id, Tally()).enter(record)

    def _write_down(self, match: Match, turn: int, command: Command) -> None:
        recorder = self._recorder if self._recorder and self._recorder.match is match else None
        if not (self.keeper or recorder):
            return
        step = recording.step_of(match, turn, command)
        if self.keeper:
            ending = recording.ending_of(match) if match.game.outcome else b""
            self.keeper.journal.note(step + ending)
        if recorder:
            recorder.note(step)
            if match.game.outcome:
                recorder.finish()
