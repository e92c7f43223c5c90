"""The menus that change keys: pick a mode, then an action, and give its new key."""

from functools import partial

from mesnada.core.message import Noun
from mesnada.play.modes import CLASSIC
from mesnada.ui.base import BACK, Ui
from mesnada.ui.key_file import FILE_NAME, change_keys
from mesnada.ui.key_help import key_list
from mesnada.ui.keymap import DEFAULT_KEYS, SHARED, Keymap, actions_of, groups
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.rebinding import action_noun, describe_action, read_key, rebind
from mesnada.ui.text import Lines, line

_RESET = "reset-keys"
_KEY_WORD = Noun("options", "key_word")


def visit_keys(ui: Ui) -> None:
    shown = [group for group in groups() if not ui.classic or group in (SHARED, CLASSIC)]
    by_answer = {_menu_id(group): group for group in shown}
    while True:
        choices = [_group_choice(ui, number, group) for number, group in enumerate(shown, 1)]
        prompt = Prompt(
            id="options.keys",
            question=ui.tr("options.ask_group"),
            title=ui.title("keys"),
            choices=[*choices, ui.entry(len(choices) + 1, _RESET), ui.back()],
        )
        answer = ui.choose(prompt)
        if answer == BACK:
            return
        if answer == _RESET:
            _reset(ui)
        else:
            _visit_group(ui, by_answer[answer])


def _menu_id(group: str) -> str:
    return "shared-keys" if group == SHARED else group


def _group_choice(ui: Ui, number: int, group: str) -> Choice:
    actions = actions_of(group)
    count = len(ui.keymap.changed.keys() & actions)
    note = ui.tr("options.changed_count", count=count) if count else ""
    card = [line(ui.tr("options.keys_for", actions=[action_noun(each) for each in actions]))]
    return ui.entry(number, _menu_id(group), note=note, details=lambda: card)


def _reset(ui: Ui) -> None:
    question = ui.tr("options.ask_reset")
    if ui.frontend.full_screen and not ui.confirm(question, title=ui.title("keys")):
        return
    ui.notify("keys", "options.keys_reset")
    change_keys(ui, Keymap())


def _visit_group(ui: Ui, group: str) -> None:
    title, action = f"{ui.title('keys')} · {ui.title(_menu_id(group))}", ""
    while True:
        choices = [_action_choice(ui, n, each) for n, each in enumerate(actions_of(group), 1)]
        prompt = Prompt(
            id="options.action",
            question=ui.tr("options.ask_action"),
            title=title,
            choices=[*choices, ui.back()],
            default=action,
        )
        action = ui.choose(prompt)
        if action == BACK:
            return
        _ask_for_key(ui, action, title)


def _action_choice(ui: Ui, number: int, action: str) -> Choice:
    note = key_list(ui, ui.keymap[action])
    return ui.choice(number, action_noun(action), note=note, details=partial(_card, ui, action))


def _card(ui: Ui, action: str) -> Lines:
    return [
        line(ui.tr("options.keys_now", keys=key_list(ui, ui.keymap[action]))),
        line(ui.tr("options.keys_by_default", keys=key_list(ui, DEFAULT_KEYS[action]))),
        line(ui.tr("options.name_in_file", file=FILE_NAME, action=action), "dim"),
    ]


def _ask_for_key(ui: Ui, action: str, title: str) -> None:
    how = "press" if ui.frontend.full_screen else "type"
    prompt = Prompt(
        id="options.key",
        question=ui.tr(f"options.ask_{how}", action=action_noun(action)),
        title=title,
        body=_card(ui, action),
        choices=[ui.back()],
        options=lambda: [f"key {ui.keymap.main_key(action)}", BACK],
        wants_key=True,
    )
    keymap = ui.ask(prompt, partial(_read_answer, ui, action))
    if keymap is None:
        return
    others = [each for each in DEFAULT_KEYS if each != action and keymap[each] != ui.keymap[each]]
    for each in (action, *others):
        keys = key_list(ui, keymap[each])
        ui.notify("keys", "options.rebound", action=describe_action(each), keys=keys)
    change_keys(ui, keymap)


def _read_answer(ui: Ui, action: str, typed: str) -> Keymap | None:
    """The keymap after an answer such as `key z`, or just `z`. `None` to go back."""
    if ui.is_back(typed):
        return None
    first, _, rest = typed.strip().partition(" ")
    name = rest if rest and ui.phrase(first).accept([_KEY_WORD]) else typed
    return rebind(ui.keymap, action, read_key(ui.catalog, name.strip()))
