"""The game loop for any mode, from its set-up menus to its summary."""

from mesnada.core.message import Noun
from mesnada.play.match import Match
from mesnada.ui.base import Ui
from mesnada.ui.game.command_input import CommandInput
from mesnada.ui.game.pause import ToMainMenu
from mesnada.ui.game.screen import GameScreen
from mesnada.ui.presenter import presenter_of
from mesnada.ui.text import Lines


def start(ui: Ui, mode_id: str) -> bool:
    """Set up and play a new game. False if the player went back before it began."""
    session = ui.session
    if session.unfinished and ui.frontend.full_screen:
        mode = Noun("menu", session.unfinished.mode.id)
        if not ui.confirm(ui.tr("ask.replace_game", mode=mode)):
            return False
    setup = presenter_of(mode_id).prepare(ui)
    if setup is None:
        return False
    if session.unfinished:
        GameScreen(ui, session.unfinished).abandon_silently()
    while True:
        match = Match.start(ui.catalog, session.seed, setup)
        session.begin(match)
        _show_first_help(ui, match)
        if not play(ui, match):
            return True


def play(ui: Ui, match: Match, *, once: bool = False, guide: Lines = ()) -> bool:
    """Play until the game ends or the player leaves it. True if they ask for another at once.

    A `guide` stays on the full screen throughout, and takes the place of the summary.
    """
    screen = GameScreen(ui, match, guide)
    commands = CommandInput(screen)
    screen.log_last_turn()
    if guide and not ui.frontend.full_screen:
        ui.show("guide", guide)
    try:
        while not match.game.outcome:
            commands.ask_once()
    except ToMainMenu:
        ui.session.save()
        return False
    ui.show_warnings()
    again = "" if once else screen.presenter.rematch_label()
    return ui.frontend.conclude(screen.view, () if guide else screen.presenter.summary(), again)


def _show_first_help(ui: Ui, match: Match) -> None:
    """Show a mode's help the first time that it is played on the full screen."""
    key = f"help.{match.mode.id}"
    if ui.frontend.full_screen and key not in ui.profile.seen:
        ui.profile.seen.add(key)
        title = ui.tr("tutorial.how_to", mode=Noun("menu", match.mode.id))
        ui.show("help", GameScreen(ui, match).presenter.help(), title)
        ui.session.save()
