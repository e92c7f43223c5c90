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
    "floor.skills": ("z",),
    "floor.explore": ("o",),
    "floor.travel": ("g",),
    "floor.exit": (">",),
    "realm.advance": ("space", "enter"),
    "realm.build": ("b",),
    "realm.repair": ("p",),
    "realm.buy": ("c",),
    "realm.bounty": ("f",),
    "realm.withdraw": ("u",),
    "realm.roster": ("r",),
    "realm.events": ("e",),
    "realm.legend": ("m",),
    "siege.attack": ("f",),
    "siege.gather": ("g",),
    "siege.advance": ("space",),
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
"""Each action's keys. An action with no mode before its name is on every board."""


class Keymap:
    def __init__(self, changed: Mapping[str, tuple[str, ...]] | None = None) -> None:
        self._keys = DEFAULT_KEYS | dict(changed or {})

    def __getitem__(self, action: str) -> tuple[str, ...]:
        return self._keys[action]

    def direction(self, key: str) -> Direction | None:
        """Which way a key steps. An arrow always does, so that a cursor can always be steered."""
        return next((way for way in SIDES if key == way or key in self._keys[way]), None)
