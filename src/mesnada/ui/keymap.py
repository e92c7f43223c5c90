"""Which keys do what on a board. A player can change them."""

from collections.abc import Mapping

from mesnada.core.grid import SIDES, Direction

DEFAULT_KEYS: dict[str, tuple[str, ...]] = {
    "up": ("up", "w", "k"),
    "down": ("down", "s", "j"),
    "left": ("left", "a", "h"),
    "right": ("right", "d", "l"),
    "wait": (".",),
    "look": ("x",),
    "hint": ("t",),
    "log": ("v",),
    "help": ("?",),
    "type": (":",),
    "battle.move": ("m",),
    "battle.attack": ("f",),
    "battle.switch": ("tab",),
    "battle.items": ("i",),
    "expedition.warband": ("e", "i"),
    "flight.fire": ("space", "f"),
    "floor.attack": ("f",),
    "floor.switch": ("tab",),
    "floor.step": ("m",),
    "floor.items": ("i",),
    "floor.skills": ("c",),
    "floor.relics": ("e",),
    "floor.explore": ("o",),
    "floor.travel": ("g",),
    "floor.exit": (">",),
    "realm.advance": ("space", "enter"),
    "realm.build": ("b",),
    "realm.repair": ("p",),
    "realm.buy": ("c",),
    "realm.bounty": ("f",),
    "realm.withdraw": ("u",),
    "realm.answer": ("n",),
    "realm.stops": ("o",),
    "realm.chronicle": ("i",),
    "realm.roster": ("r",),
    "realm.events": ("e",),
    "realm.legend": ("m",),
    "siege.attack": ("f",),
    "siege.gather": ("g",),
    "siege.advance": ("space",),
    "siege.tactics": ("enter",),
    "siege.dodge": ("backspace",),
    "siege.upgrade": ("m",),
    "siege.next": ("tab",),
    "siege.orders": ("o",),
    "siege.craft": ("c",),
    "siege.gear": ("e",),
    "siege.remove": ("r",),
    "siege.build": ("b",),
    "siege.herb": ("u",),
    "siege.wave": ("n",),
    "siege.party": ("p",),
}
"""Each action's keys. An action with no mode before its name is on every board.

The help, the options and `keys.toml` all follow this table. An action also needs a label in each
language, `controls.ACTION.name`.
"""

SHARED = ""
"""The group of the actions that are on every board. Any other group is a mode's id."""


def group_of(action: str) -> str:
    return action.rpartition(".")[0]


def short_name(action: str) -> str:
    """The action without its mode: `attack` for `battle.attack`."""
    return action.rpartition(".")[2]


def groups() -> list[str]:
    return list(dict.fromkeys(map(group_of, DEFAULT_KEYS)))


def actions_of(group: str) -> list[str]:
    return [action for action in DEFAULT_KEYS if group_of(action) == group]


def share_a_board(action: str, other: str) -> bool:
    first, second = group_of(action), group_of(other)
    return first == second or SHARED in (first, second)


class Keymap:
    """Each action's keys. It never changes: `mesnada.ui.rebinding` makes new ones."""

    def __init__(self, changed: Mapping[str, tuple[str, ...]] | None = None) -> None:
        self._keys = DEFAULT_KEYS | dict(changed or {})

    def __getitem__(self, action: str) -> tuple[str, ...]:
        return self._keys[action]

    @property
    def changed(self) -> dict[str, tuple[str, ...]]:
        """The actions whose keys are not the default ones."""
        return {action: keys for action, keys in self._keys.items() if keys != DEFAULT_KEYS[action]}

    @property
    def has_default_steps(self) -> bool:
        return all(self._keys[way] == DEFAULT_KEYS[way] for way in SIDES)

    def main_key(self, action: str) -> str:
        """The action's first key. A step's arrow counts only if the step has no other."""
        keys = self._keys[action]
        return next((key for key in keys if key not in SIDES), keys[0])

    def rivals(self, action: str, key: str) -> list[str]:
        """The other actions that have a key on one of this action's boards."""
        return [
            other
            for other, keys in self._keys.items()
            if other != action and key in keys and share_a_board(action, other)
        ]

    def direction(self, key: str) -> Direction | None:
        """Which way a key steps. An arrow always does, so that a cursor can always be steered."""
        return next((way for way in SIDES if key == way or key in self._keys[way]), None)
