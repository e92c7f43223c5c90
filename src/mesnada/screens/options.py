"""The options: language, animations and screen-reader wording."""

from functools import partial

from mesnada.core.message import Noun, word
from mesnada.core.text import fold
from mesnada.screens.prompts import Choice, Prompt
from mesnada.screens.stage import BACK, Stage

_LANGUAGE = "language"
_SWITCHES = {"animations": "animations", "screen-reader": "screen_reader"}
_STATES = {word("on"): True, word("off"): False}


def visit_options(stage: Stage) -> None:
    while True:
        prompt = _prompt(stage)
        if not stage.ask(prompt, partial(_change, stage, prompt)):
            return
        stage.session.save()


def _prompt(stage: Stage) -> Prompt:
    voice, options = stage.voice, stage.profile.options
    switches = [
        stage.entry(number, name, note=voice.say(word("on" if getattr(options, field) else "off")))
        for number, (name, field) in enumerate(_SWITCHES.items(), 2)
    ]
    language = stage.entry(1, _LANGUAGE, note=_language_name(stage, voice.language))
    return Prompt(
        id="options",
        question=voice("options.ask"),
        title=voice.say(Noun("menu", "options")),
        choices=[language, *switches, stage.back()],
    )


def _change(stage: Stage, prompt: Prompt, typed: str) -> bool:
    """Carry out one answer, such as `2` or `animations off`. False if it was to go back."""
    picked = stage.pick(prompt, typed)
    if picked and picked.answer == BACK:
        return False
    phrase = stage.phrase(picked.answer if picked else typed)
    setting = phrase.accept(Noun("menu", name) for name in (_LANGUAGE, *_SWITCHES))
    if setting is None:
        raise stage.unknown_answer(prompt, typed)
    options = stage.profile.options
    if setting.id == _LANGUAGE:
        _change_language(stage, " ".join(phrase.words))
        return True
    field = _SWITCHES[setting.id]
    state = _STATES[phrase.choose("state", _STATES)] if phrase else not getattr(options, field)
    phrase.finish()
    setattr(options, field, state)
    stage.frontend.animations = options.animations
    return True


def _change_language(stage: Stage, typed: str) -> None:
    names = {code: _language_name(stage, code) for code in stage.catalog.languages}
    choices = [
        Choice(number=number, answer=code, label=name)
        for number, (code, name) in enumerate(names.items(), 1)
    ]
    prompt = Prompt(
        id="options.language",
        question=stage.voice("options.ask_language"),
        title=stage.voice.say(Noun("menu", "options")),
        choices=[*choices, stage.back()],
        default=stage.voice.language,
    )

    def read(answer: str) -> str:
        named = (code for code, name in names.items() if fold(name) == fold(answer))
        return next(named, None) or stage.require_choice(prompt, answer).answer

    code = read(typed) if typed else stage.ask(prompt, read)
    if code != BACK:
        stage.profile.options.language = code
        stage.voice.speak(code)


def _language_name(stage: Stage, code: str) -> str:
    return stage.catalog.text(code, "grammar.language") or code
