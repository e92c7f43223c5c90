"""The bots. Like a player, they rely on standing orders and act directly only when it pays."""

from mesnada.core.dice import Stream
from mesnada.core.message import message
from mesnada.engine.combat.crafting import MATERIALS
from mesnada.engine.combat.skills import SKILLS, active_skills
from mesnada.engine.game import Hint
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege import tactics
from mesnada.modes.siege.bots import builder, upgrades
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.survivors import Duty, Survivor

_ROUNDS_IN_FIGHT, _ROUNDS_AT_PEACE = 2, 10
"""Rounds to advance before deciding again."""
_REMEDY_BELOW_PERCENT = 50
_DARK_ABOVE_PERCENT = 70
_DARK_MIN_ZOMBIES = 10

_BEGIN = Hint(verbs.Begin(), message("hint.siege.begin"))


def idle(siege: Siege, stream: Stream) -> Hint:
    """Only waits, as a baseline. The other survivors still follow their first orders."""
    return _BEGIN if siege.preparing else Hint(verbs.Rest(), message("hint.siege.wait"))


def greedy(siege: Siege, stream: Stream) -> Hint:
    """Crafts and equips any immediate upgrade, and leaves the rest to the standing orders."""
    if siege.preparing:
        return _BEGIN
    return upgrades.next_upgrade(siege.arena, crafting=True, plan_ahead=False) or _advance(siege)


def planner(siege: Siege, stream: Stream, *, crafting: bool = True) -> Hint:
    """Also plans upgrades ahead, uses remedies and dark mode, and builds."""
    if siege.preparing:
        return _BEGIN
    return (
        upgrades.next_upgrade(siege.arena, crafting=crafting, plan_ahead=True)
        or _order_gathering(siege)
        or _direct_action(siege)
        or (builder.fortify(siege) if crafting else None)
        or _advance(siege)
    )


def _order_gathering(siege: Siege) -> Hint | None:
    for survivor in siege.arena.survivors:
        if survivor.duty.task != "gather":
            return Hint(verbs.Order(survivor.kind, Duty("gather")), message("hint.siege.work"))
    return None


def _direct_action(siege: Siege) -> Hint | None:
    """Use a remedy or toggle dark mode, which standing orders never do."""
    for survivor in siege.arena.standing:
        if not survivor.can_act:
            continue
        if hint := _use_remedy(siege, survivor) or _toggle_dark_mode(siege, survivor):
            select = Hint(verbs.Select(survivor.kind), hint.reason)
            return hint if survivor is siege.selected else select
    return None


def _use_remedy(siege: Siege, survivor: Survivor) -> Hint | None:
    arena = siege.arena
    if survivor.health_percent < _REMEDY_BELOW_PERCENT:
        for material in siege.catalog[MATERIALS].values():
            if material.effects and arena.stock[material.id]:
                reason = message("hint.siege.hurt", unit=arena.noun(survivor))
                return Hint(verbs.Consume(material.id), reason)
    return None


def _toggle_dark_mode(siege: Siege, survivor: Survivor) -> Hint | None:
    """Go dark for one attack on a crowd, then switch back, because dark mode defends poorly."""
    arena, known = siege.arena, active_skills(siege.catalog, survivor)
    dark_skills = [learnt for learnt in known if siege.catalog[SKILLS][learnt].in_the_dark]
    for learnt, skill in known.items():
        action = skill.action
        if action and tactics.toggles_dark_mode(action) and learnt not in survivor.cooldowns:
            ready = any(each not in survivor.cooldowns for each in dark_skills)
            weakest = min(each.health_percent for each in arena.survivors)
            worth_it = ready and len(arena.zombies) >= _DARK_MIN_ZOMBIES and arena.threats()
            if survivor.dark and not worth_it:
                return Hint(verbs.Cast(skill.id), message("hint.siege.light"))
            if not survivor.dark and worth_it and weakest > _DARK_ABOVE_PERCENT:
                return Hint(verbs.Cast(skill.id), message("hint.siege.dark"))
    return None


def _advance(siege: Siege) -> Hint:
    if siege.arena.threats():
        return Hint(verbs.Advance(_ROUNDS_IN_FIGHT), message("hint.siege.fight"))
    return Hint(verbs.Advance(_ROUNDS_AT_PEACE), message("hint.siege.gather"))
