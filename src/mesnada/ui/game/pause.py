"""The pause menu of a game, and its help and history pages."""

from mesnada.core.message import word
from mesnada.ui.base import BACK
from mesnada.ui.game.screen import GameScreen
from mesnada.ui.menus.options import visit_options
from mesnada.ui.prompts import Leave, Prompt


class ToMainMenu(Exception):
    """Raised when the player leaves a game unfinished, to resume it later."""


def pause(screen: GameScreen) -> None:
    ui = screen.ui
    saved = ui.session.save_manager is not None and not ui.session.practice
    entries = ("return", "help", "history", "options", "main-menu", "exit")
    while not screen.game.outcome:
        choices = [ui.entry(number, name) for number, name in enumerate(entries, 1)]
        choices[-1].label = ui.tr("game.exit" if saved else "game.exit_unsaved")
        choices.append(ui.choice(len(entries) + 1, word("abandon")))
        prompt = Prompt(
            id="game.menu",
            question=ui.tr("game.paused"),
            title=ui.title(screen.match.mode.id),
            status=screen.status,
            choices=[*choices, ui.entry(0, BACK, listed="in_lines")],
        )
        match ui.choose(prompt):
            case "help":
                show_help(screen)
            case "history":
                show_history(screen)
            case "options":
                visit_options(ui)
            case "abandon":
                screen.abandon()
            case "main-menu":
                raise ToMainMenu
            case "exit":
                raise Leave
            case _:
                return


def show_help(screen: GameScreen) -> None:
    screen.ui.show("help", screen.presenter.help(), screen.ui.title("help"))


def show_history(screen: GameScreen) -> None:
    screen.ui.show("log", screen.history(), screen.ui.title("history"))
