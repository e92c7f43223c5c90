"""The moves that several bots share. Each is `None` when there is no call for it."""

from mesnada.core.message import message
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import active_skills
from mesnada.engine.game import Hint
from mesnada.modes.siege import blows, tactics, upgrades
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.survivors import Duty

BEGIN = Hint(verbs.Begin(), message("hint.siege.begin"))


def advance(siege: Siege) -> Hint:
    reason = "hint.siege.fight" if siege.arena.zombies else "hint.siege.gather"
    return Hint(verbs.Advance(), message(reason))


def upgrade(siege: Siege, *, crafting: bool = True) -> Hint | None:
    found = [each for each in upgrades.available(siege.arena) if crafting or each.in_stock]
    if not found:
        return None
    best = max(found, key=lambda each: each.gain)
    values = {"unit": siege.arena.noun(best.survivor), "ware": GEAR.noun(best.piece.id)}
    return Hint(best.command, message("hint.siege.better", **values))


def order_all(siege: Siege, duty: Duty) -> Hint | None:
    if all(survivor.duty.task == duty.task for survivor in siege.arena.survivors):
        return None
    return Hint(verbs.Order(verbs.EVERYONE, duty), message(f"hint.siege.order.{duty.task}"))


def dodge(siege: Siege) -> Hint | None:
    if marked := blows.should_dodge(siege.arena):
        return Hint(verbs.Dodge(), message("hint.siege.dodge", unit=siege.arena.noun(marked[0])))
    return None


def change_mode(siege: Siege, *, dark: bool) -> Hint | None:
    """Select whoever is in the other mode and can change now, and then have them change."""
    reason = message("hint.siege.dark" if dark else "hint.siege.light")
    for survivor in siege.arena.standing:
        if survivor.dark == dark or not survivor.can_act:
            continue
        for learnt, skill in active_skills(siege.catalog, survivor).items():
            toggles = skill.action and tactics.toggles_dark_mode(skill.action)
            if toggles and learnt not in survivor.cooldowns:
                selected = survivor is siege.selected
                return Hint(
                    verbs.Cast(skill.id) if selected else verbs.Select(survivor.kind), reason
                )
    return None
