"""Saying why the planner chose a turn, from what the forecast shows of it."""

from mesnada.core.message import Message, message
from mesnada.engine.events import Fell, Hit
from mesnada.modes.floor.actors import noun_of
from mesnada.modes.floor.bots.search import Line
from mesnada.modes.floor.commands import Switch, Use
from mesnada.modes.floor.events import BlowHit, Guarded
from mesnada.modes.floor.forecast import forecast
from mesnada.modes.floor.state import World


def reason(known: World, line: Line, errand: str) -> Message:
    first, events = line.first[0], line.forecast.events
    spared = forecast(known, []).damage - line.forecast.damage
    survivors = [monster.kind for monster in line.forecast.after.monsters]
    killed = [monster.kind for monster in known.monsters]
    for kind in survivors:
        if kind in killed:
            killed.remove(kind)
    hits = [e for e in events if isinstance(e, Hit) and e.target.side == "enemy"]
    if any(isinstance(event, Guarded) for event in events):
        return message("hint.floor.guard")
    if (killed and any(isinstance(event, Fell) for event in events)) or (
        killed and len(line.first) > 1
    ):
        how = "may_kill" if line.forecast.rolled else "kills"
        return message(f"hint.floor.{how}", foe=noun_of(killed[0], "enemy"))
    if crossfire := [hit for hit in hits if isinstance(hit, BlowHit)]:
        return message("hint.floor.crossfire", foe=noun_of(crossfire[0].target.kind, "enemy"))
    if spared > 0:
        return message(
            "hint.floor.switch_dodges" if isinstance(first, Switch) else "hint.floor.dodges",
            damage=spared,
        )
    if isinstance(first, Switch | Use):
        return message("hint.floor.better_placed")
    if hits:
        how = "attacks" if line.forecast.rolled else "cannot_miss"
        return message(f"hint.floor.{how}", foe=noun_of(hits[0].target.kind, "enemy"))
    return message(
        "hint.floor.position" if any(m.alert for m in known.monsters) else f"hint.floor.{errand}"
    )
