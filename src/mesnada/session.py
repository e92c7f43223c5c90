"""A session: one player and their current game. It saves and records each command."""

from collections import deque
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from mesnada.catalog.content import Catalog
from mesnada.core.dice import fresh_seed
from mesnada.core.errors import Refusal
from mesnada.core.message import Message, message
from mesnada.engine.commands import Abandon, Command
from mesnada.engine.events import Ended, Event, ItemUsed
from mesnada.play.match import Match
from mesnada.player.profile import Hero, Profile, StoredProfile
from mesnada.player.records import Mark
from mesnada.replays import writing
from mesnada.replays.recorder import Recorder
from mesnada.saves.files import profile_names
from mesnada.saves.loading import Loaded
from mesnada.saves.manager import SaveManager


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
        """The seed of the next game. It goes up by one with each game."""
        self.home = home
        self.warnings: deque[Message] = deque()
        """File errors that have not been shown to the player yet."""
        self.match: Match | None = None
        """The current game, or else the last one."""
        self.practice: Match | None = None
        """A tutorial game. While set, it replaces `match`, and nothing is paid or saved."""
        self.record_place: int | None = None
        """The last finished game's place in the records, if it has one."""
        self.save_manager: SaveManager | None = None
        self._unsaved = False
        """Whether the game is ahead of its save, and not halfway through a command."""
        self._saved_marks: set[Mark] = set()
        """The marks that the save holds. The command log cannot carry a new one."""
        self._profile: Profile | None = None
        self._recorder = Recorder(record, self.warnings.append) if record else None

    @property
    def profile(self) -> Profile:
        assert self._profile, "the UI asks for a name before anything else"
        return self._profile

    @property
    def signed_in(self) -> bool:
        return self._profile is not None

    @property
    def unfinished(self) -> Match | None:
        return self.match if self.match and not self.match.game.outcome else None

    @property
    def items_in_play(self) -> tuple[str, ...]:
        loadout = self.unfinished.game.loadout if self.unfinished else None
        return loadout.items if loadout else ()

    def known_names(self) -> list[str]:
        return profile_names(self.home) if self.home else []

    def sign_in(self, name: str) -> bool:
        """Open or create a name's profile. Returns whether it already existed."""
        save_manager, loaded = self._load(name)
        self.save_manager = save_manager
        if save_manager and loaded:
            self._profile, self.match, _ = loaded
            self._replay_command_log(save_manager.command_log.read(save_manager.files.save))
            if self._profile.throwaway:  # Whoever signs in to a scenario's profile adopts it.
                self._profile.throwaway = False
                self.save()
            return True
        self._profile = Profile(self.catalog, StoredProfile(name=name))
        self.save()
        return False

    def sign_in_for_scenario(self, match: Match, name: str) -> None:
        """Make the throw-away profile of a scenario. It never replaces a real one."""
        save_manager, loaded = self._load(name)
        if save_manager and loaded and not loaded.profile.throwaway:
            save_manager.close()
            self.warnings.append(message("save.kept_from_scenario", name=loaded.profile.name))
        else:
            self.save_manager = save_manager
        heroes, items = match.game.loadout or ((), ())
        gold = match.setup.gold if match.setup and match.game.loadout else None
        stored = StoredProfile(
            name=name,
            gold=gold or 0,
            funded=len(heroes) > 1,
            throwaway=True,
            heroes=tuple(map(Hero, heroes)),
            items=items,
        )
        self._profile = Profile(self.catalog, stored)

    def recover(self) -> None:
        if not (self.save_manager and self.save_manager.can_recover):
            raise Refusal("nothing_to_recover")
        self._profile, self.match, _ = self.save_manager.recover()
        self.save()

    def begin(self, match: Match) -> None:
        """Make a new match the current one. An unfinished one counts as abandoned."""
        if self.unfinished:
            self.apply(Abandon())
        if self.match and "scenario" in self.match.marks and match.setup is self.match.setup:
            match.marks.add("scenario")  # A rematch, which starts from the same scenario.
        self.match, self.record_place = match, None
        self.seed += 1
        if self.save_manager:
            self.save_manager.begin_journal(match)
        if self._recorder:
            self._recorder.begin(match, writing.header_line(match))
        self.save()

    def resume(self) -> Match:
        match = self.unfinished
        if match is None:
            raise Refusal("nothing_to_resume")
        if self._recorder and self._recorder.match is not match:
            journal = self.save_manager.journal.leading_to(match) if self.save_manager else None
            if self.save_manager and not journal:
                self.warnings.append(message("save.journal_lost"))
            self._recorder.begin(match, journal or writing.header_line(match))
        return match

    def apply(self, command: Command) -> list[Event]:
        """Apply a command, and log or save it before the player can see the result."""
        if self.practice:
            return self.practice.apply(command)
        match = self.match
        assert match, "the UI begins a match before playing it"
        events = self._run_command(match, command)
        if match.game.outcome or match.marks != self._saved_marks:
            self.save()
        elif self.save_manager and not self.save_manager.command_log.append(str(command)):
            self.save(durable=False)
        return events

    def save(self, *, durable: bool = True) -> None:
        if self.save_manager:
            self.save_manager.save(self.profile, self.unfinished, durable=durable)
        self._saved_marks = set(self.match.marks) if self.match else set()
        self._unsaved = False

    def state(self) -> dict[str, Any]:
        """What scripts and programs see."""
        match = self.practice or self.match
        game = match.game.state() if match else {"game": None}
        no_profile: dict[str, Any] = {"name": None, "gold": 0, "items": [], "heroes": []}
        return {"profile": self._profile.describe() if self._profile else no_profile, **game}

    def clone(self, match: Match) -> "Session":
        """A session that plays `match` with a copy of this one's profile, and saves nothing."""
        session = Session(self.catalog, seed=self.seed)
        session._profile = Profile(self.catalog, deepcopy(self.profile.stored()))
        session.match = match
        return session

    def close(self) -> None:
        if self._recorder:
            self._recorder.close()
        if self._unsaved:
            self.save()
        if self.save_manager:
            self.save_manager.close()

    def _load(self, name: str) -> tuple[SaveManager | None, Loaded | None]:
        if not self.home:
            return None, None
        save_manager = SaveManager(self.catalog, self.home, name, self.warnings.append)
        return save_manager, save_manager.load()

    def _run_command(self, match: Match, command: Command) -> list[Event]:
        """Apply a command, update the profile, and add the command to the replays.

        If a crash or a signal cuts this short, `close` must not save the half-played game.
        """
        turn, unsaved = match.game.turn, self._unsaved
        self._unsaved = False
        try:
            events = match.apply(command)
        except Refusal:
            self._unsaved = unsaved
            raise
        self._update_profile(match, events)
        self._record(match, turn, command)
        self._unsaved = True
        return events

    def _replay_command_log(self, commands: list[str]) -> None:
        """Play again the commands that a killed process logged but did not save."""
        if commands and (match := self.unfinished):
            with suppress(Refusal):  # The rules have changed since, or the log is damaged.
                for command in commands:
                    self._run_command(match, match.game.parse(command))
            self.save()

    def _update_profile(self, match: Match, events: list[Event]) -> None:
        game, profile = match.game, self.profile
        if game.loadout:
            for event in events:
                if isinstance(event, ItemUsed):
                    profile.items.take(event.item)
                elif isinstance(event, Ended):
                    profile.gold += event.gold
        if game.outcome:
            self.record_place = profile.add_record(match.mode.id, match.record())

    def _record(self, match: Match, turn: int, command: Command) -> None:
        recorder = self._recorder if self._recorder and self._recorder.match is match else None
        if not (self.save_manager or recorder):
            return
        step = writing.step_line(match, turn, command)
        if self.save_manager:
            ending = writing.ending_line(match) if match.game.outcome else b""
            self.save_manager.journal.append(step + ending)
        if recorder:
            recorder.append(step)
            if match.game.outcome:
                recorder.finish()
