"""The end of a round in an arena: everything that counts rounds."""

from msgspec.structs import replace

from mesnada.engine.combat import damage
from mesnada.engine.combat.arena import Arena
from mesnada.engine.combat.effects.attacks import PendingAttack
from mesnada.engine.combat.effects.base import EffectContext
from mesnada.engine.combat.effects.health import Heal
from mesnada.engine.combat.events import BlowLanded, Exploded
from mesnada.engine.combat.fighters import ACTION_ENERGY, Fighter
from mesnada.engine.events import Event
from mesnada.engine.units import opposite


def end_round(arena: Arena) -> list[Event]:
    """Run triggers and statuses, then bursts, then energy, cooldowns and downed fighters."""
    events: list[Event] = []
    for fighter in arena.fighters():
        timed = fighter.statuses or fighter.regenerations
        if fighter.hp and (timed or "round" in arena.reactions.hooks(fighter)):
            arena.reactions.fire(fighter, "round")
            events += arena.resolve() + _regenerate(arena, fighter)
            _tick_statuses(arena, fighter)
    due = [attack for attack in arena.pending_attacks if not attack.rounds]
    arena.pending_attacks = [attack for attack in arena.pending_attacks if attack.rounds]
    for attack in due:
        events += _explode(arena, attack)
    arena.pending_attacks = [
        replace(attack, rounds=max(0, attack.rounds - 1)) for attack in arena.pending_attacks
    ]
    for fighter in arena.fighters():
        fighter.energy = fighter.energy % ACTION_ENERGY + fighter.stats.speed
        if fighter.cooldowns:
            fighter.cooldowns = {key: n - 1 for key, n in fighter.cooldowns.items() if n > 1}
        if fighter.down:
            events += _tick_downed(arena, fighter)
    return events


def _regenerate(arena: Arena, fighter: Fighter) -> list[Event]:
    events = []
    regens = [replace(regen, elapsed=regen.elapsed + 1) for regen in fighter.regenerations]
    for regen in regens:
        if regen.elapsed % regen.every == 0:
            context = EffectContext(regen.cause, fighter)
            events += arena.apply([Heal(regen.percent)], context, None)
    fighter.regenerations = tuple(regen for regen in regens if regen.elapsed < regen.rounds)
    return events


def _tick_statuses(arena: Arena, fighter: Fighter) -> None:
    before = len(fighter.statuses)
    fighter.statuses = {
        status: replace(active, turns=active.turns - 1)
        for status, active in fighter.statuses.items()
        if active.turns > 1
    }
    if len(fighter.statuses) < before:
        arena.recompute_stats(fighter)


def _explode(arena: Arena, attack: PendingAttack) -> list[Event]:
    origin, burst = attack.origin, attack.burst
    events: list[Event] = [
        BlowLanded(origin, attack.cells)
        if attack.cells
        else Exploded(origin, origin.at, burst.radius)
    ]
    for victim in arena.team(opposite(origin.side)):
        if attack.will_hit(victim):
            shield = victim.shield
            amount = damage.calculate(attack.might, victim.stats)
            events.append(damage.hurt(victim, amount, attack.cause))
            events += arena.record_damage(victim, shield, None)
            context = EffectContext(attack.cause, victim, rank=attack.rank)
            events += arena.apply(burst.effects, context, None)
    return events + arena.resolve()


def _tick_downed(arena: Arena, fighter: Fighter) -> list[Event]:
    fighter.down -= 1
    if fighter.down:
        return []
    if fighter.rising:
        return arena.revive(fighter, *fighter.rising)
    return arena.kill(fighter, None)
