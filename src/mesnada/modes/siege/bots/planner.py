"""The bots. They command as a player would: by standing orders, stepping in when it pays."""

from mesnada.core.dice import Stream
from mesnada.core.message import message
from mesnada.engine.combat.crafting import MATERIALS
from mesnada.engine.combat.skills import SKILLS, active_skills
from mesnada.engine.commands import Command
from mesnada.engine.game import Hint
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege import tactics
from mesnada.modes.siege.bots import builder, outfitter
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.survivors import Duty, Survivor

_IN_A_FIGHT, _AT_PEACE = 2, 10
"""Rounds to let pass before thinking again."""
_NEEDS_A_HERB = 50
_SAFE_FOR_THE_DARK = 70
_CROWD = 10

_BEGIN = Hint(verbs.Begin(), message("hint.siege.begin"))


def idle(siege: Siege, stream: Stream) -> Hint:
    """Only waits, as a yardstick. The others still follow their first orders."""
    return _BEGIN if siege.preparing else Hint(verbs.Rest(), message("hint.siege.wait"))


def greedy(siege: Siege, stream: Stream) -> Hint:
    """Makes and wears whatever is better just now, and leaves the rest to the orders."""
    if siege.preparing:
        return _BEGIN
    return outfitter.improve(siege.camp, crafting=True, far_sighted=False) or _carry_on(siege)


def planner(siege: Siege, stream: Stream) -> Hint:
    return _plan(siege, crafting=True)


def no_craft(siege: Siege, stream: Stream) -> Hint:
    """The planner, forbidden to craft and so to build."""
    return _plan(siege, crafting=False)


def _plan(siege: Siege, *, crafting: bool) -> Hint:
    if siege.preparing:
        return _BEGIN
    return (
        outfitter.improve(siege.camp, crafting=crafting, far_sighted=True)
        or _put_to_work(siege)
        or _step_in(siege)
        or (builder.fortify(siege) if crafting else None)
        or _carry_on(siege)
    )


def _put_to_work(siege: Siege) -> Hint | None:
    for survivor in siege.camp.survivors:
        if survivor.duty.task != "gather":
            return Hint(verbs.Order(survivor.kind, Duty("gather")), message("hint.siege.work"))
    return None


def _step_in(siege: Siege) -> Hint | None:
    """What standing orders never do: use up remedies, and change mode."""
    for survivor in siege.camp.standing:
        if survivor.can_act and (advice := _remedy(siege, survivor) or _shift(siege, survivor)):
            command: Command = verbs.Select(survivor.kind)
            return advice if survivor is siege.selected else Hint(command, advice.reason)
    return None


def _remedy(siege: Siege, survivor: Survivor) -> Hint | None:
    camp = siege.camp
    if survivor.health_percent < _NEEDS_A_HERB:
        for material in siege.catalog[MATERIALS].values():
            if material.effects and camp.stock[material.id]:
                reason = message("hint.siege.hurt", unit=camp.noun(survivor))
                return Hint(verbs.Consume(material.id), reason)
    return None


def _shift(siege: Siege, survivor: Survivor) -> Hint | None:
    """Into the dark for one blow at a whole crowd, and straight back: its defence is too poor."""
    camp, known = siege.camp, active_skills(siege.catalog, survivor)
    two_faced = [learnt for learnt in known if siege.catalog[SKILLS][learnt].in_the_dark]
    for learnt, skill in known.items():
        if skill.action and tactics.shifts(skill.action) and learnt not in survivor.cooldowns:
            armed = any(each not in survivor.cooldowns for each in two_faced)
            weakest = min(each.health_percent for each in camp.survivors)
            worth_it = armed and len(camp.zombies) >= _CROWD and camp.threats()
            if survivor.dark and not worth_it:
                return Hint(verbs.Cast(skill.id), message("hint.siege.light"))
            if not survivor.dark and worth_it and weakest > _SAFE_FOR_THE_DARK:
                return Hint(verbs.Cast(skill.id), message("hint.siege.dark"))
    return None


def _carry_on(siege: Siege) -> Hint:
    if siege.camp.threats():
        return Hint(verbs.Advance(_IN_A_FIGHT), message("hint.siege.fight"))
    return Hint(verbs.Advance(_AT_PEACE), message("hint.siege.gather"))
