"""The name prompt, which opens a profile."""

from mesnada.core.errors import Refusal
from mesnada.core.text import whole_number
from mesnada.player.names import read_name
from mesnada.screens.prompts import Choice, Leave, Prompt
from mesnada.screens.stage import Stage
from mesnada.screens.text import Lines, line, paragraphs


def ask_name(stage: Stage, *, keep_language: bool) -> None:
    voice = stage.voice
    known = stage.session.known_names()
    prompt = Prompt(
        id="name",
        question=voice("title.ask_name"),
        body=banner(stage),
        choices=[_returning(number, name) for number, name in enumerate(known, 1)],
        options=lambda: [voice("title.example_name")],
        typed=voice("title.new_player"),
    )

    def read(typed: str) -> None:
        number = whole_number(typed.strip())
        if number == 0:
            raise Leave
        name = known[number - 1] if number and 0 < number <= len(known) else typed
        sign_in(stage, name, keep_language=keep_language)

    stage.ask(prompt, read)


def _returning(number: int, name: str) -> Choice:
    """A name such as "2" would be taken for a place in the list, so it answers with its own."""
    answer = name if whole_number(name) is None else str(number)
    return Choice(number=number, answer=answer, label=name)


def sign_in(stage: Stage, typed: str, *, keep_language: bool) -> None:
    """Raises a `Refusal` if the name or its profile cannot be used."""
    returning = stage.session.sign_in(read_name(typed))
    apply_options(stage, keep_language=keep_language)
    stage.say(
        "welcome", f"title.{'welcome_back' if returning else 'welcome'}", name=stage.profile.name
    )


def try_sign_in(stage: Stage, name: str | None, *, keep_language: bool, may_ask: bool) -> None:
    """Use the name from the command line. If it is refused, ask for another where one may."""
    if name is not None:
        try:
            return sign_in(stage, name, keep_language=keep_language)
        except Refusal as refusal:
            if not may_ask:
                raise
            stage.refuse(refusal)
    return ask_name(stage, keep_language=keep_language)


def apply_options(stage: Stage, *, keep_language: bool) -> None:
    options = stage.profile.options
    stage.frontend.animations = options.animations
    if not keep_language and options.language in stage.catalog.languages:
        stage.voice.speak(options.language)


def banner(stage: Stage) -> Lines:
    motto = line(stage.voice("title.motto"), "dim")
    if not stage.frontend.full_screen:
        return [motto]
    return [*paragraphs(stage.voice("title.banner"), "bold purple"), motto]
