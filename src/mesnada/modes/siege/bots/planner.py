"""The planner. Like a player, it decides only when `advance` stops, and answers each wave."""

from collections import Counter

from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.core.message import message
from mesnada.engine.combat.crafting import MATERIALS
from mesnada.engine.combat.effects.buffs import Reflect
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.game import Hint
from mesnada.modes.siege import actions, posts
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.bots import builder, moves
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.specs import ASSAULTS, AssaultSpec
from mesnada.modes.siege.survivors import Duty

_DARK_ABOVE_PERCENT = 50
"""Below this health, anyone's, the party needs Blessing more than Curse."""
_STILL_A_THREAT = 4
"""With so many of an assault's zombies left, the party goes on answering it."""


def planner(siege: Siege, stream: Stream, *, crafting: bool = True) -> Hint:
    if siege.preparing:
        return moves.BEGIN
    assaults = _assaults_to_answer(siege)
    return (
        (_hand_out_weapons(siege, assaults) if crafting else None)
        or moves.upgrade(siege, crafting=crafting)
        or _give_orders(siege, crafting=crafting)
        or moves.dodge(siege)
        or moves.change_mode(siege, dark=_dark_pays(siege, assaults))
        or _use_remedy(siege)
        or (builder.build_tower(siege) if crafting else None)
        or moves.advance(siege)
    )


def _assaults_to_answer(siege: Siege) -> list[AssaultSpec]:
    left = Counter(zombie.assault for zombie in siege.arena.zombies)
    going_on = [each for each, count in left.items() if count >= _STILL_A_THREAT]
    ids = [siege.waves.facing.assault_id, *going_on]
    return [siege.catalog[ASSAULTS][each] for each in ids if each]


def _hand_out_weapons(siege: Siege, assaults: list[AssaultSpec]) -> Hint | None:
    weapon = next((assault.weapon for assault in assaults if assault.weapon), None)
    if refusal_of(siege.free_actions.require_weapon, weapon):
        return None
    if weapon is None:
        return Hint(verbs.Arm(), message("hint.siege.usual"))
    return Hint(verbs.Arm(weapon), message("hint.siege.arm", ware=GEAR.noun(weapon)))


def _give_orders(siege: Siege, *, crafting: bool) -> Hint | None:
    """The order that answers the wave. One from the far edge leaves time to go on gathering."""
    arena, wave = siege.arena, siege.waves.facing
    task = wave.assault.order if wave.assault else "defend"
    if task == "wall":
        if any(survivor.duty.task == "wall" for survivor in arena.survivors):
            return None
        busy = arena.threats() and not siege.land.must_hold_store
        if not crafting or busy or refusal_of(posts.require_wall, arena, wave.edge):
            task = "defend"
    store_is_hit = arena.store and arena.store.health_percent < 100 and arena.zombies
    if store_is_hit and task == "spread" and wave.number == siege.waves.number:
        return moves.order_all(siege, Duty("defend"))
    far_off = wave.edge == "right" and not (wave.assault or wave.boss or store_is_hit)
    return moves.order_all(siege, Duty("gather" if far_off else task))


def _dark_pays(siege: Siege, assaults: list[AssaultSpec]) -> bool:
    """Whether the party can do without Blessing, and Curse will not be reflected."""
    arena = siege.arena
    if siege.waves.facing.boss or any(assault.order != "defend" for assault in assaults):
        return False
    if any(map(_reflects, assaults)) and any(each.stats.reach == 1 for each in arena.survivors):
        return False
    return all(each.health_percent >= _DARK_ABOVE_PERCENT for each in arena.survivors)


def _reflects(assault: AssaultSpec) -> bool:
    effects = (effect for trigger in assault.triggers for effect in trigger.effects)
    return any(isinstance(each, Reflect) for each in effects)


def _use_remedy(siege: Siege) -> Hint | None:
    arena = siege.arena
    for survivor in sorted(arena.standing, key=lambda each: each.health_percent):
        if survivor.can_act and survivor.health_percent < arena.rules.low_health:
            for material in siege.catalog[MATERIALS]:
                if not refusal_of(actions.require_remedy, arena, survivor, material):
                    reason = message("hint.siege.hurt", unit=arena.noun(survivor))
                    return Hint(verbs.Consume(material, survivor.kind), reason)
    return None
