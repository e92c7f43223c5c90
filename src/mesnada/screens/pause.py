"""The menu inside a game."""

from mesnada.core.message import Noun, word
from mesnada.screens.options import visit_options
from mesnada.screens.prompts import Leave, Prompt
from mesnada.screens.stage import BACK
from mesnada.screens.table import Table


class ToMainMenu(Exception):
    """The player leaves the game unfinished, to resume it later."""


def pause(table: Table) -> None:
    stage = table.stage
    kept = "" if stage.session.keeper and not stage.session.practice else "_unsaved"
    entries = ("return", "help", "history", "options", "main-menu", "exit")
    while not table.game.outcome:
        choices = [stage.entry(number, name) for number, name in enumerate(entries, 1)]
        choices[-1].label = stage.voice(f"game.exit{kept}")
        prompt = Prompt(
            id="game.menu",
            question=stage.voice("game.paused", turn=table.game.turn),
            title=stage.voice.say(Noun("menu", table.match.mode.id)),
            status=table.status,
            choices=[
                *choices,
                stage.choice(len(entries) + 1, word("abandon")),
                stage.entry(0, BACK, listed="in_lines"),
            ],
        )
        match stage.choose(prompt):
            case "help":
                show_help(table)
            case "history":
                show_history(table)
            case "options":
                visit_options(stage)
            case "abandon":
                table.abandon()
            case "main-menu":
                raise ToMainMenu
            case "exit":
                raise Leave
            case _:
                return


def show_help(table: Table) -> None:
    table.stage.show("help", table.presenter.help(), table.stage.voice.say(Noun("menu", "help")))


def show_history(table: Table) -> None:
    title = table.stage.voice.say(Noun("menu", "history"))
    table.stage.show("log", table.chronicle.history(), title)
