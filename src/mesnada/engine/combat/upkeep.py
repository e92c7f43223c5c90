"""The end of a round in an arena: all that runs on a clock."""

from msgspec.structs import replace

from mesnada.engine.combat import damage
from mesnada.engine.combat.arena import Arena
from mesnada.engine.combat.effects.attacks import PendingAttack
from mesnada.engine.combat.effects.base import EffectContext
from mesnada.engine.combat.effects.health import Heal
from mesnada.engine.combat.events import Exploded
from mesnada.engine.combat.fighters import ACTION, Fighter
from mesnada.engine.events import Event
from mesnada.engine.units import opposite


def end_round(arena: Arena) -> list[Event]:
    """Triggers and statuses, then bursts, and last the clocks of those left."""
    events: list[Event] = []
    for fighter in arena.fighters():
        timed = fighter.statuses or fighter.regenerations
        if fighter.hp and (timed or "round" in arena.reactions.hooks(fighter)):
            arena.reactions.fire(fighter, "round")
            events += arena.resolve() + _mend(arena, fighter)
            _wear_off(arena, fighter)
    due = [fuse for fuse in arena.pending_attacks if not fuse.rounds]
    arena.pending_attacks = [fuse for fuse in arena.pending_attacks if fuse.rounds]
    for fuse in due:
        events += _explode(arena, fuse)
    arena.pending_attacks = [
        replace(fuse, rounds=max(0, fuse.rounds - 1)) for fuse in arena.pending_attacks
    ]
    for fighter in arena.fighters():
        fighter.energy = fighter.energy % ACTION + fighter.stats.speed
        if fighter.cooldowns:
            fighter.cooldowns = {key: n - 1 for key, n in fighter.cooldowns.items() if n > 1}
        if fighter.down:
            events += _lie(arena, fighter)
    return events


def _mend(arena: Arena, fighter: Fighter) -> list[Event]:
    events = []
    mendings = [replace(mending, elapsed=mending.elapsed + 1) for mending in fighter.regenerations]
    for mending in mendings:
        if mending.elapsed % mending.every == 0:
            context = EffectContext(mending.cause, fighter)
            events += arena.apply([Heal(mending.percent)], context, None)
    fighter.regenerations = tuple(
        mending for mending in mendings if mending.elapsed < mending.rounds
    )
    return events


def _wear_off(arena: Arena, fighter: Fighter) -> None:
    before = len(fighter.statuses)
    fighter.statuses = {
        status: replace(suffered, turns=suffered.turns - 1)
        for status, suffered in fighter.statuses.items()
        if suffered.turns > 1
    }
    if len(fighter.statuses) < before:
        arena.recompute_stats(fighter)


def _explode(arena: Arena, fuse: PendingAttack) -> list[Event]:
    origin, burst = fuse.origin, fuse.burst
    events: list[Event] = [Exploded(origin, origin.at, burst.radius)]
    for victim in arena.team(opposite(origin.side)):
        if fuse.catches(victim):
            shield = victim.shield
            events.append(
                damage.hurt(victim, damage.calculate(fuse.might, victim.stats), fuse.cause)
            )
            events += arena.record_damage(victim, shield, None)
            context = EffectContext(fuse.cause, victim, rank=fuse.rank)
            events += arena.apply(burst.effects, context, None)
    return events + arena.resolve()


def _lie(arena: Arena, fighter: Fighter) -> list[Event]:
    fighter.down -= 1
    if fighter.down:
        return []
    if fighter.rising:
        return arena.revive(fighter, *fighter.rising)
    return arena.kill(fighter, None)
