"""The tutorial: a few short boards, with nothing at stake."""

from mesnada.core.message import Noun
from mesnada.modes.battle.lessons import LESSONS
from mesnada.play.match import Match
from mesnada.screens.playing import play
from mesnada.screens.stage import Stage
from mesnada.screens.text import Span


def teach(stage: Stage) -> None:
    """A lost board is played again. Abandoning one, or leaving it, ends the tutorial."""
    voice, lessons = stage.voice, list(stage.catalog[LESSONS].values())
    how = "keys" if stage.frontend.full_screen else "commands"
    done = 0
    while done < len(lessons):
        lesson = lessons[done]
        noun = Noun(LESSONS.name, lesson.id)
        heading = voice("tutorial.heading", number=done + 1, total=len(lessons), lesson=noun)
        guide = [
            Span(f"{heading} ", "bold cyan"),
            Span(voice(f"lessons.{lesson.id}.{how}"), "cyan"),
        ]
        match = Match.start(stage.catalog, 0, lesson.setup)
        stage.session.practice = match
        try:
            play(stage, match, once=True, guide=[guide])
        finally:
            stage.session.practice = None
        if match.game.outcome not in ("won", "lost"):
            return
        done += match.game.outcome == "won"
    stage.say("tutorial", "tutorial.done", name=stage.profile.name)
