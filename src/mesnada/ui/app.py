"""The top of the user interface: sign in, then play a scenario or open the main menu."""

from msgspec import Struct

from mesnada.modes.battle.specs import rules_of
from mesnada.play.match import Match
from mesnada.player.names import GUEST, read_name
from mesnada.player.slots import Slots
from mesnada.ui.base import Ui
from mesnada.ui.game.loop import play, start
from mesnada.ui.key_file import load_keys
from mesnada.ui.main_menu import main_menu
from mesnada.ui.menus.sign_in import try_sign_in


class App(Struct, frozen=True, kw_only=True):
    name: str | None = None
    mode: str | None = None
    """A mode to go straight to."""
    scenario: Match | None = None
    keep_language: bool = False
    """True if `--lang` was given, so the profile's language must not replace it."""
    may_ask_name: bool = True
    """Whether to ask again after a refused name. A script's next line would not be a name."""
    classic: bool = False

    def run(self, ui: Ui) -> None:
        """Run until a scenario's game is over. Every other way out raises `Leave`."""
        ui.classic = self.classic
        load_keys(ui)
        if self.scenario:
            ui.session.sign_in_for_scenario(self.scenario, read_name(self.name or GUEST))
            if _play_scenario(ui, self.scenario).game.outcome:
                return
        else:
            try_sign_in(ui, self.name, keep_language=self.keep_language, may_ask=self.may_ask_name)
            if self.mode:
                start(ui, self.mode)
        main_menu(ui)


def _play_scenario(ui: Ui, match: Match) -> Match:
    """Play a scenario, and again with the next seed for each rematch. Returns the last game."""
    match.marks.add("scenario")
    ui.session.begin(match)
    while play(ui, match) and match.setup:
        match = Match.start(ui.catalog, ui.session.seed, match.setup)
        if loadout := match.game.loadout:
            ui.profile.items = Slots(rules_of(ui.catalog).item_slots, loadout.items)
        ui.session.begin(match)
    return match


def farewell(ui: Ui) -> str:
    session = ui.session
    if not session.signed_in:
        return ui.tr("title.farewell_stranger")
    saved = session.unfinished and session.save_manager and session.save_manager.saving
    return ui.tr(f"title.farewell{'_saved' if saved else ''}", name=ui.profile.name)
