"""One sitting: a player, their current game, and paying, saving and recording each command."""

from collections import deque
from contextlib import suppress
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
from mesnada.player.records import Record, Tally
from mesnada.replays import writing
from mesnada.replays.recorder import Recorder
from mesnada.saves.files import names_in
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
        self.save_manager: SaveManager | None = None
        self._unsaved = False
        """Whether the game is ahead of its save, and not halfway through a command."""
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
    def items_in_play(self) -> tuple[str, ...]:
        loadout = self.unfinished and self.unfinished.game.loadout
        return loadout.items if loadout else ()

    def known_names(self) -> list[str]:
        return names_in(self.home) if self.home else []

    def sign_in(self, name: str) -> bool:
        """Open a name's profile, and say whether it is a returning player's."""
        save_manager = self._save_manager_for(name)
        loaded = save_manager and save_manager.load()
        self.save_manager = save_manager
        if save_manager and loaded:
            self._profile, self.match, _ = loaded
            self._catch_up(save_manager.command_log.read(save_manager.files.save))
            if self._profile.throwaway:  # Whoever signs in to a scenario's profile adopts it.
                self._profile.throwaway = False
                self.save()
            return True
        self._profile = Profile(self.catalog, StoredProfile(name=name))
        self.save()
        return False

    def sign_in_for(self, match: Match, name: str) -> None:
        """Make the throw-away profile of a scenario. It never replaces a real one."""
        save_manager = self._save_manager_for(name)
        loaded = save_manager and save_manager.load()
        if save_manager and loaded and not loaded.profile.throwaway:
            save_manager.close()
            self.warnings.append(message("save.kept_from_scenario", name=loaded.profile.name))
        else:
            self.save_manager = save_manager
        heroes, items = match.game.loadout or ((), ())
        stored = StoredProfile(
            name=name,
            gold=((match.setup and match.setup.gold) or 0) if match.game.loadout else 0,
            funded=bool(heroes[1:]),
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
        self.match, self.place = match, None
        self.seed += 1
        if self.save_manager:
            self.save_manager.begin_journal(match)
        if self._recorder:
            self._recorder.begin(match, writing.header_of(match))
        self.save()

    def resume(self) -> Match:
        match = self.unfinished
        if match is None:
            raise Refusal("nothing_to_resume")
        if self._recorder and self._recorder.match is not match:
            so_far = self.save_manager and self.save_manager.journal.so_far()
            self._recorder.begin(match, so_far or writing.header_of(match))
        return match

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command. It is on disk before the player can see how it went."""
        if self.practice:
            return self.practice.apply(command)
        match = self.match
        assert match, "screens begin a match before playing it"
        events = self._carry_out(match, command)
        if match.game.outcome:
            self.save()
        elif self.save_manager and not self.save_manager.command_log.append(str(command)):
            self.save(durable=False)
        return events

    def save(self, *, durable: bool = True) -> None:
        if self.save_manager:
            self.save_manager.save(self.profile, self.unfinished, durable=durable)
        self._unsaved = False

    def state(self) -> dict[str, Any]:
        """What scripts and programs see."""
        match = self.practice or self.match
        game = match.game.state() if match else {"game": None}
        nobody: dict[str, Any] = {"name": None, "gold": 0, "items": [], "heroes": []}
        return {"profile": self._profile.describe() if self._profile else nobody, **game}

    def close(self) -> None:
        if self._recorder:
            self._recorder.close()
        if self._unsaved:
            self.save()
        if self.save_manager:
            self.save_manager.close()

    def _save_manager_for(self, name: str) -> SaveManager | None:
        return (
            SaveManager(self.catalog, self.home, name, self.warnings.append) if self.home else None
        )

    def _carry_out(self, match: Match, command: Command) -> list[Event]:
        """Apply a command, and pay and record what follows.

        If a crash or a signal cuts this short, `close` must not save the half-played game.
        """
        turn, unsaved = match.game.turn, self._unsaved
        self._unsaved = False
        try:
            events = match.apply(command)
        except Refusal:
            self._unsaved = unsaved
            raise
        self._settle(match, events)
        self._write_down(match, turn, command)
        self._unsaved = True
        return events

    def _catch_up(self, commands: list[str]) -> None:
        """Play again the commands that a killed process logged but did not save."""
        if commands and (match := self.unfinished):
            with suppress(Refusal):  # The rules have changed since, or the log is damaged.
                for command in commands:
                    self._carry_out(match, match.game.parse(command))
            self.save()

    def _settle(self, match: Match, events: list[Event]) -> None:
        game, profile = match.game, self.profile
        for event in events if game.loadout else ():
            if isinstance(event, ItemUsed):
                profile.items.take(event.item)
            elif isinstance(event, Ended):
                profile.gold += event.gold
        if game.outcome:
            record = Record(game.outcome, game.turn, game.dice.seed, game.score, game.lineup)
            self.place = profile.records.setdefault(match.mode.id, Tally()).enter(record)

    def _write_down(self, match: Match, turn: int, command: Command) -> None:
        recorder = self._recorder if self._recorder and self._recorder.match is match else None
        if not (self.save_manager or recorder):
            return
        step = writing.step_of(match, turn, command)
        if self.save_manager:
            ending = writing.ending_of(match) if match.game.outcome else b""
            self.save_manager.journal.note(step + ending)
        if recorder:
            recorder.note(step)
            if match.game.outcome:
                recorder.finish()
