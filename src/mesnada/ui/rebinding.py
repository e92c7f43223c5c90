"""The rules for changing keys: every action keeps a key, and no key does two things on a board."""

from collections.abc import Mapping, Sequence

from mesnada.catalog.content import Catalog
from mesnada.core.errors import Invalid, Refusal, refusal_of
from mesnada.core.grid import SIDES
from mesnada.core.message import Message, Noun, message
from mesnada.core.text import excerpt, fold, printable
from mesnada.play.modes import CLASSIC
from mesnada.ui.keymap import DEFAULT_KEYS, SHARED, Keymap, group_of

_NAMED = ("space", "tab", "backspace", "insert", "delete", "home", "end", "pageup", "pagedown")
_FUNCTION_KEYS = tuple(f"f{number}" for number in range(1, 13))
_RESERVED = ("escape", "enter", "c-c", "c-z", *map(str, SIDES))
_ANSWER_KEYS = ("y", "n")
_CURSOR_KEYS = ("tab", "space")
_BESIDE_A_CURSOR = ("look", "hint", "log", "help", "type", "expedition.warband")
"""Actions that work while a cursor is open, as it always is on an expedition's route."""


def action_noun(action: str) -> Noun:
    return Noun("controls", action)


def describe_action(action: str) -> Message:
    """An action's label in quotes, with its mode."""
    noun, group = action_noun(action), group_of(action)
    if group == SHARED:
        return message("options.shared_action", action=noun)
    return message("options.action_in", action=noun, mode=Noun("menu", group))


def read_key(catalog: Catalog, typed: str) -> str:
    """The key that a character stands for, or a name in any language. Raises `Refusal`."""
    text = "space" if typed == " " else printable(typed).strip().lower()
    if len(text) == 1:
        return text
    for key in (*_NAMED, *_FUNCTION_KEYS, *_RESERVED):
        names = [catalog.text(language, f"key.name.{key}") for language in catalog.languages]
        if _squeezed(text) in (_squeezed(name) for name in (key, *names) if name):
            return key
    raise Refusal("not_a_key", typed=excerpt(typed), known=[_shown(key) for key in _NAMED])


def check_key(action: str, key: str) -> None:
    """Refuse a key that the screens would take for themselves before the action saw it."""
    if key in DEFAULT_KEYS[action]:
        return
    if key in _RESERVED:
        raise Refusal("key_reserved", key=_shown(key))
    if key.isdigit():
        raise Refusal("key_is_digit", key=key)
    if key in _ANSWER_KEYS and group_of(action) in (SHARED, CLASSIC):
        raise Refusal("key_answers", key=key)
    if key in _CURSOR_KEYS and action in _BESIDE_A_CURSOR:
        raise Refusal("key_steers", key=_shown(key))


def rebind(keymap: Keymap, action: str, key: str) -> Keymap:
    """Make `key` the action's key. One that is left with none gets the action's old key.

    Raises `Refusal` if the key cannot be used, or if that swap is impossible.
    """
    check_key(action, key)
    old_key = keymap.main_key(action)
    changed = keymap.changed | {action: _with_arrow(action, [key])}
    for rival in keymap.rivals(action, key):
        changed[rival] = tuple(each for each in keymap[rival] if each != key)
        if changed[rival]:
            continue
        if refusal_of(check_key, rival, old_key) or Keymap(changed).rivals(rival, old_key):
            raise Refusal("key_needed", key=_shown(key), action=describe_action(rival))
        changed[rival] = (old_key,)
    return Keymap(changed)


def keymap_from(given: Mapping[str, Sequence[str]]) -> Keymap:
    """The keymap with these checked keys, which the other actions give up. Raises `Invalid`."""
    changed = {action: _with_arrow(action, keys) for action, keys in given.items()}
    for action in given:
        if not changed[action]:
            raise Invalid(action, message("fault.no_keys"))
        for key in changed[action]:
            keymap = Keymap(changed)
            for rival in keymap.rivals(action, key):
                if rival in given:
                    raise Invalid(action, message("fault.key_twice", key=key, other=rival))
                changed[rival] = tuple(each for each in keymap[rival] if each != key)
                if not changed[rival]:
                    raise Invalid(action, message("fault.last_key", key=key, other=rival))
    return Keymap(changed)


def _with_arrow(action: str, keys: Sequence[str]) -> tuple[str, ...]:
    """The keys without repeats. A step keeps its arrow, whose name is the same as its own."""
    return tuple(dict.fromkeys([action, *keys] if action in SIDES else keys))


def _squeezed(name: str) -> str:
    """A key's name without its separators, so that `Page Up` and `Ctrl+C` are understood."""
    return "".join(filter(str.isalnum, fold(name)))


def _shown(key: str) -> Message | str:
    return key if len(key) == 1 else message(f"key.name.{key}")
