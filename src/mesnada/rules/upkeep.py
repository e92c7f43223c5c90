"""The end of a round in an arena: all that runs on a clock."""

from msgspec.structs import replace

from mesnada.rules import damage
from mesnada.rules.arena import Arena
from mesnada.rules.effects.base import Use
from mesnada.rules.effects.blows import Fuse
from mesnada.rules.effects.health import Heal
from mesnada.rules.events import Event
from mesnada.rules.fight_events import Exploded
from mesnada.rules.fighters import ACTION, Fighter


def end_round(arena: Arena) -> list[Event]:
    """Triggers and statuses, then bursts, and last the clocks of those left."""
    events: list[Event] = []
    for fighter in arena.fighters():
        if fighter.hp and (fighter.statuses or fighter.mendings or "round" in fighter.outfit.hooks):
            arena.reactions.fire(fighter, "round")
            events += arena.settle() + _mend(arena, fighter)
            _wear_off(arena, fighter)
    due = [fuse for fuse in arena.fuses if not fuse.rounds]
    arena.fuses = [fuse for fuse in arena.fuses if fuse.rounds]
    for fuse in due:
        events += _explode(arena, fuse)
    arena.fuses = [replace(fuse, rounds=max(0, fuse.rounds - 1)) for fuse in arena.fuses]
    for fighter in arena.fighters():
        fighter.energy = fighter.energy % ACTION + fighter.stats.speed
        if fighter.cooldowns:
            fighter.cooldowns = {key: n - 1 for key, n in fighter.cooldowns.items() if n > 1}
        if fighter.down:
            events += _lie(arena, fighter)
    return events


def _mend(arena: Arena, fighter: Fighter) -> list[Event]:
    events = []
    mendings = [replace(mending, elapsed=mending.elapsed + 1) for mending in fighter.mendings]
    for mending in mendings:
        if mending.elapsed % mending.every == 0:
            use = Use(mending.cause, fighter)
            events += arena.apply([Heal(mending.percent)], fighter, use, None)
    fighter.mendings = tuple(mending for mending in mendings if mending.elapsed < mending.rounds)
    return events


def _wear_off(arena: Arena, fighter: Fighter) -> None:
    before = len(fighter.statuses)
    fighter.statuses = {
        status: replace(suffered, turns=suffered.turns - 1)
        for status, suffered in fighter.statuses.items()
        if suffered.turns > 1
    }
    if len(fighter.statuses) < before:
        arena.dress(fighter)


def _explode(arena: Arena, fuse: Fuse) -> list[Event]:
    origin, burst = fuse.origin, fuse.burst
    events: list[Event] = [Exploded(origin, origin.at, burst.radius)]
    for victim in arena.team("enemy" if origin.side == "player" else "player"):
        if fuse.catches(victim):
            shield = victim.shield
            events.append(damage.hurt(victim, damage.blow(fuse.might, victim.stats), fuse.cause))
            events += arena.account(victim, shield, None)
            use = Use(fuse.cause, victim, rank=fuse.rank)
            events += arena.apply(burst.effects, victim, use, None)
    return events + arena.settle()


def _lie(arena: Arena, fighter: Fighter) -> list[Event]:
    fighter.down -= 1
    if fighter.down:
        return []
    if fighter.rising:
        return arena.raise_up(fighter, *fighter.rising)
    return arena.remove(fighter, None)
