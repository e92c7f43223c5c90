"""The tutorial: a few short battles that do not affect the profile."""

from mesnada.core.message import Noun
from mesnada.modes.battle.lessons import LESSONS
from mesnada.play.match import Match
from mesnada.ui.base import Ui
from mesnada.ui.game.loop import play
from mesnada.ui.text import Span


def play_tutorial(ui: Ui) -> None:
    """Play the lessons in order. A lost one is repeated; leaving one ends the tutorial."""
    tr, lessons = ui.tr, list(ui.catalog[LESSONS].values())
    how = "keys" if ui.frontend.full_screen else "commands"
    done = 0
    while done < len(lessons):
        lesson = lessons[done]
        noun = Noun(LESSONS.name, lesson.id)
        heading = tr("tutorial.heading", number=done + 1, total=len(lessons), lesson=noun)
        guide = [Span(f"{heading} ", "bold cyan"), Span(tr(f"lessons.{lesson.id}.{how}"), "cyan")]
        match = Match.start(ui.catalog, 0, lesson.setup)
        ui.session.practice = match
        try:
            play(ui, match, guide=[guide])
        finally:
            ui.session.practice = None
        if match.game.outcome == "won":
            done += 1
        elif match.game.outcome != "lost":
            return
    ui.notify("tutorial", "tutorial.done", name=ui.profile.name)
