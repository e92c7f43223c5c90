"""A whole sitting, from the name prompt to the farewell."""

from msgspec import Struct

from mesnada.play.match import Match
from mesnada.player.names import GUEST, read_name
from mesnada.screens.greeting import try_sign_in
from mesnada.screens.main_menu import main_menu
from mesnada.screens.playing import play, start
from mesnada.screens.stage import Stage


class Sitting(Struct, frozen=True, kw_only=True):
    name: str | None = None
    mode: str | None = None
    """A mode to go straight to."""
    scenario: Match | None = None
    keep_language: bool = False
    """The language was asked for, so the profile's does not replace it."""
    may_ask_name: bool = True
    """Whether a refused name may be asked for again. A script's next line is no name."""

    def run(self, stage: Stage) -> None:
        """Returns when a scenario's game is over. Every other way out raises `Leave`."""
        if self.scenario:
            stage.session.sign_in_for(self.scenario, read_name(self.name or GUEST))
            stage.session.begin(self.scenario)
            play(stage, self.scenario, once=True)
            if self.scenario.game.outcome:
                return
        else:
            try_sign_in(
                stage, self.name, keep_language=self.keep_language, may_ask=self.may_ask_name
            )
            if self.mode:
                start(stage, self.mode)
        main_menu(stage)


def farewell(stage: Stage) -> str:
    session = stage.session
    if not session.signed_in:
        return stage.voice("title.farewell_stranger")
    kept = session.unfinished and session.keeper and session.keeper.saving
    return stage.voice(f"title.farewell{'_saved' if kept else ''}", name=stage.profile.name)
