"""The blows of the last turn. They are too many for the log, so the map and panels show them."""

from collections.abc import Sequence

from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.events import Event, Hit, Hurt, Missed
from mesnada.modes.realm.state import Kingdom
from mesnada.ui.narration import Narrator
from mesnada.ui.text import Span
from mesnada.ui.views import Cue


def cues_in_sight(kingdom: Kingdom, narrator: Narrator, events: Sequence[Event]) -> list[Cue]:
    """The shots, blows and deaths that the player can see. Nothing gives away a cell in the fog."""

    def in_sight(cell: Cell | None) -> bool:
        return bool(cell and kingdom.in_sight & kingdom.grid.bit(cell))

    cues = []
    for event in events:
        blows = narrator.cues(event)
        if isinstance(event, Hit | Hurt) and not event.left:
            blows.append(Cue("fall", blows[0].at))
        for cue in (each for each in blows if in_sight(each.at)):
            cues.append(cue if in_sight(cue.origin) else cue._replace(origin=None))
    return cues


def enemy_deeds(narrator: Narrator, events: Sequence[Event]) -> dict[Cell, Span]:
    """How each enemy's attack went, by the cell that it struck from."""
    attacks = (event for event in events if isinstance(event, Hit | Missed))
    return {
        attack.attacker.at: deed
        for attack in attacks
        if attack.attacker.side == "enemy" and (deed := narrator.deed(attack))
    }


def last_to_strike(kingdom: Kingdom, cell: Cell, events: Sequence[Event]) -> Noun | None:
    """The fighter or the random event that last did harm on a cell."""
    for event in reversed(events):
        if isinstance(event, Hit) and event.target.at == cell:
            return kingdom.nouns[event.attacker.kind]
        if isinstance(event, Hurt) and event.unit.at == cell:
            return event.cause
    return None
