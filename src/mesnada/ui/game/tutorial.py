"""The tutorial: a few short battles that do not affect the profile."""

from functools import partial

from mesnada.core.message import Noun
from mesnada.modes.battle.lessons import LESSONS
from mesnada.play.match import Match
from mesnada.play.modes import CLASSIC
from mesnada.ui.base import Ui
from mesnada.ui.game.loop import play
from mesnada.ui.key_help import key_placeholders
from mesnada.ui.text import Lines, Span


def play_tutorial(ui: Ui) -> None:
    """Play the lessons in order. A lost one is repeated; leaving one ends the tutorial."""
    lessons = list(ui.catalog[LESSONS].values())
    done = 0
    while done < len(lessons):
        lesson = lessons[done]
        match = Match.start(ui.catalog, 0, lesson.setup)
        ui.session.practice = match
        try:
            play(ui, match, guide=partial(_guide, ui, lesson.id, done + 1, len(lessons)))
        finally:
            ui.session.practice = None
        if match.game.outcome == "won":
            done += 1
        elif match.game.outcome != "lost":
            return
    ui.notify("tutorial", "tutorial.done", name=ui.profile.name)


def _guide(ui: Ui, lesson_id: str, number: int, total: int) -> Lines:
    noun = Noun(LESSONS.name, lesson_id)
    heading = ui.tr("tutorial.heading", number=number, total=total, lesson=noun)
    how = "keys" if ui.frontend.full_screen else "commands"
    advice = ui.tr(f"lessons.{lesson_id}.{how}", **key_placeholders(ui, CLASSIC))
    return [[Span(f"{heading} ", "bold cyan"), Span(advice, "cyan")]]
