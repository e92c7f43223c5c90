"""The game loop for any mode, from its set-up menus to its summary."""

from collections.abc import Callable

from mesnada.core.message import Noun
from mesnada.engine.game import Setup
from mesnada.play.match import Match
from mesnada.ui.base import Ui
from mesnada.ui.game.command_input import CommandInput
from mesnada.ui.game.ending import ending_of
from mesnada.ui.game.pause import ToMainMenu
from mesnada.ui.game.screen import GameScreen
from mesnada.ui.presenter import presenter_of
from mesnada.ui.text import Lines, line


def start(ui: Ui, mode_id: str, prepare: Callable[[Ui], Setup | None] | None = None) -> bool:
    """Set up and play a new game. False if the player went back before it began.

    `prepare` replaces the mode's own menus.
    """
    session = ui.session
    if session.unfinished and not _may_replace(ui, session.unfinished):
        return False
    setup = (prepare or presenter_of(mode_id).prepare)(ui)
    if setup is None:
        return False
    if session.unfinished:
        GameScreen(ui, session.unfinished).abandon_silently()
    play_on(ui, _begin(ui, setup))
    return True


def play_on(ui: Ui, match: Match) -> None:
    """Play a game, and then as many rematches as the player asks for."""
    while play(ui, match) and (following := _begin_rematch(ui, match)):
        match = following


def rematch(ui: Ui) -> None:
    """Play another game like the last. It is line input's form of the end screen's key."""
    assert ui.session.match, "the menu refuses a rematch before any game"
    if match := _begin_rematch(ui, ui.session.match):
        play_on(ui, match)


def play(ui: Ui, match: Match, *, guide: Callable[[], Lines] = tuple) -> bool:
    """Play until the game ends or the player leaves it. True if they ask for a rematch.

    A lesson has a `guide`, which stays on the full screen throughout, and no rematch.
    """
    screen = GameScreen(ui, match)
    try:
        play_to_end(screen, guide)
    except ToMainMenu:
        ui.session.save()
        if match.game.loadout and match is ui.session.unfinished:
            ui.show("warning", [line(ui.tr("battle.left_unfinished"), "yellow")])
        return False
    rematch = ui.frontend.conclude(screen.view, ending_of(screen, rematch=not screen.guide))
    if not rematch:
        screen.presenter.epilogue()
    return rematch


def play_to_end(screen: GameScreen, guide: Callable[[], Lines]) -> None:
    """Ask for commands until the game is over. Raises `ToMainMenu` if the player leaves it."""
    ui, commands = screen.ui, CommandInput(screen)
    screen.guide = guide()
    screen.log_last_turn()
    if screen.guide and not ui.frontend.full_screen:
        ui.show("guide", screen.guide)
    ui.in_game = True
    try:
        while not screen.game.outcome:
            commands.ask_once()
            screen.guide = guide()  # The player may have changed the keys or the language.
    finally:
        ui.in_game = False
    ui.show_warnings()


def _may_replace(ui: Ui, match: Match) -> bool:
    """Warn of what a new game costs. Line input is told and not asked, as with any danger."""
    warning = ui.tr("ask.replace_game", mode=Noun("menu", match.mode.id))
    if match.game.loadout:
        warning += " " + ui.tr("battle.used_items_lost")
    if ui.frontend.full_screen:
        return ui.confirm(ui.tr("ask.danger", danger=warning))
    ui.show("warning", [line(warning, "bold yellow")])
    return True


def _begin(ui: Ui, setup: Setup) -> Match:
    match = Match.start(ui.catalog, ui.session.seed, setup)
    ui.session.begin(match)
    _show_first_help(ui, match)
    return match


def _begin_rematch(ui: Ui, last: Match) -> Match | None:
    setup = presenter_of(last.mode.id)(ui, last.game).rematch(last.setup)
    return None if setup is None else _begin(ui, setup)


def _show_first_help(ui: Ui, match: Match) -> None:
    """Show a mode's help the first time that it is played on the full screen."""
    key = f"help.{match.mode.id}"
    if ui.frontend.full_screen and key not in ui.profile.seen:
        ui.profile.seen.add(key)
        title = ui.tr("tutorial.how_to", mode=Noun("menu", match.mode.id))
        presenter = GameScreen(ui, match).presenter
        if not presenter.teaches:
            ui.show("help", presenter.help(), title)
        ui.session.save()
