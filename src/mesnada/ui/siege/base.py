"""The base class of the siege's views and menus."""

from mesnada.core.message import Message
from mesnada.engine.combat.fighters import Fighter
from mesnada.modes.siege.game import Siege
from mesnada.ui.base import Ui
from mesnada.ui.text import Line, Span, line
from mesnada.ui.views import figure


class SiegeScreen:
    def __init__(self, ui: Ui, siege: Siege) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._siege = siege
        self._catalog = siege.catalog

    def _line(self, *messages: Message, style: str = "") -> Line:
        """Translate messages and join them into one line."""
        return line(" ".join(map(self._tr.format, messages)), style)

    def _glyph(self, fighter: Fighter) -> Span:
        return figure(self._siege.arena.creature(fighter).spec)
