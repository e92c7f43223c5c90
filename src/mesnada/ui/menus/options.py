"""The options menu: language, animations, screen-reader wording, mouse and keys."""

from functools import partial

from mesnada.catalog.lexicon import Phrase
from mesnada.core.message import Noun, word
from mesnada.core.text import fold
from mesnada.ui.base import BACK, Ui
from mesnada.ui.menus.keys import visit_keys
from mesnada.ui.prompts import Choice, Prompt

_LANGUAGE, _KEYS = "language", "keys"
_SWITCHES = {"animations": "animations", "screen-reader": "screen_reader", "mouse": "mouse"}
_STATES = {word("on"): True, word("off"): False}


def visit_options(ui: Ui) -> None:
    while True:
        prompt = _prompt(ui)
        if not ui.ask(prompt, partial(_change, ui, prompt)):
            return
        ui.session.save()


def apply_switches(ui: Ui) -> None:
    """Tell the front end of the profile's options that it acts on."""
    options, settings = ui.profile.options, ui.frontend.settings
    settings.animations, settings.mouse = options.animations, options.mouse


def _prompt(ui: Ui) -> Prompt:
    tr, options = ui.tr, ui.profile.options
    switches = [
        ui.entry(number, name, note=tr.format(word("on" if getattr(options, field) else "off")))
        for number, (name, field) in enumerate(_SWITCHES.items(), 2)
    ]
    language = ui.entry(1, _LANGUAGE, note=_language_name(ui, tr.language))
    keys_note = tr("options.keys_changed" if ui.keymap.changed else "options.keys_default")
    keys = ui.entry(len(switches) + 2, _KEYS, note=keys_note)
    return Prompt(
        id="options",
        question=tr("options.ask"),
        title=ui.title("options"),
        choices=[language, *switches, keys, ui.back()],
    )


def _change(ui: Ui, prompt: Prompt, typed: str) -> bool:
    """Carry out one answer, such as `2` or `animations off`. False if it was to go back."""
    picked = ui.pick(prompt, typed)
    if picked and picked.answer == BACK:
        return False
    phrase = ui.phrase(picked.answer if picked else typed)
    setting = phrase.accept(Noun("menu", name) for name in (_LANGUAGE, *_SWITCHES, _KEYS))
    if setting is None:
        raise ui.unknown_answer(prompt, typed)
    if setting.id == _LANGUAGE:
        _change_language(ui, " ".join(phrase.words))
    elif setting.id == _KEYS:
        phrase.finish()
        visit_keys(ui)
    else:
        _change_switch(ui, _SWITCHES[setting.id], phrase)
    return True


def _change_switch(ui: Ui, field: str, phrase: Phrase) -> None:
    """Set an option as the rest of the answer says, or else turn it over."""
    options = ui.profile.options
    state = _STATES[phrase.choose("state", _STATES)] if phrase else not getattr(options, field)
    phrase.finish()
    setattr(options, field, state)
    apply_switches(ui)


def _change_language(ui: Ui, typed: str) -> None:
    names = {code: _language_name(ui, code) for code in ui.catalog.languages}
    choices = [
        Choice(number=number, answer=code, label=name)
        for number, (code, name) in enumerate(names.items(), 1)
    ]
    prompt = Prompt(
        id="options.language",
        question=ui.tr("options.ask_language"),
        title=ui.title("options"),
        choices=[*choices, ui.back()],
        default=ui.tr.language,
    )

    def read(answer: str) -> str:
        named = (code for code, name in names.items() if fold(name) == fold(answer))
        return next(named, None) or ui.require_choice(prompt, answer).answer

    code = read(typed) if typed else ui.ask(prompt, read)
    if code != BACK:
        ui.profile.options.language = code
        ui.tr.set_language(code)


def _language_name(ui: Ui, code: str) -> str:
    return ui.catalog.text(code, "grammar.language") or code
