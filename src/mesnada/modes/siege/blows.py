"""Announced blows: when a zombie makes one, the cells that it marks, and who can get clear."""

from mesnada.core.grid import Cell, Region
from mesnada.engine.combat import damage
from mesnada.engine.combat.effects.attacks import Burst, PendingAttack
from mesnada.engine.combat.fighters import Fighter, combine
from mesnada.engine.stats import Modifier
from mesnada.modes.siege.events import WoundUp
from mesnada.modes.siege.specs import ZOMBIES, BlowSpec
from mesnada.modes.siege.state import SiegeState, is_blow_of
from mesnada.modes.siege.survivors import Survivor

_WORTH_DODGING_PERCENT = 30
"""Of the health and shield that a survivor has left."""


def announce(arena: SiegeState, zombie: Fighter) -> WoundUp | None:
    """Mark the cells of the zombie's first blow that is ready and would catch a survivor."""
    for index, blow in enumerate(arena.catalog[ZOMBIES][zombie.kind].blows):
        key = f"blow:{index}"
        targets = [each.at for each in arena.standing if each.at.span(zombie.at) <= blow.range]
        if key in zombie.cooldowns or not targets:
            continue
        region = _area(arena, zombie.at, blow, targets) & ~arena.grid.bit(zombie.at)
        if region & arena.grid.region(targets):
            zombie.cooldowns[key] = blow.cooldown
            might = combine(zombie.stats, [Modifier("power", blow.power - 100)])
            burst = Burst(0, blow.power, blow.after, blow.effects)
            cells = tuple(arena.grid.cells(region))
            arena.pending_attacks.append(
                PendingAttack(zombie.ref, arena.noun(zombie), 1, might, burst, blow.after, cells)
            )
            return WoundUp(zombie.ref, blow.shape, blow.after)
    return None


def is_winding_up(arena: SiegeState, zombie: Fighter) -> bool:
    return any(is_blow_of(pending, zombie) for pending in arena.pending_attacks)


def _area(arena: SiegeState, origin: Cell, blow: BlowSpec, targets: list[Cell]) -> Region:
    grid = arena.grid
    if blow.shape == "ring":
        return arena.within(origin, blow.range)
    if blow.shape == "lob":
        return grid.around(grid.region(targets), blow.radius)
    aim = min(targets, key=origin.distance)
    along_row = abs(aim.x - origin.x) >= abs(aim.y - origin.y)
    way = origin.towards(Cell(aim.x, origin.y) if along_row else Cell(origin.x, aim.y))
    return grid.around(grid.region(grid.ray(origin, way, blow.range)), blow.radius)


def coming_damage(arena: SiegeState, survivor: Fighter) -> int:
    """What the pending bursts and blows will deal a survivor who stays put."""
    coming = (pending for pending in arena.pending_attacks if pending.will_hit(survivor))
    return sum(damage.calculate(pending.might, survivor.stats) for pending in coming)


def can_get_clear(arena: SiegeState, survivor: Survivor) -> bool:
    """Whether a survivor on a marked cell could walk off the marks before the first one lands."""
    rounds = [each.rounds for each in arena.pending_attacks if each.will_hit(survivor)]
    if not (rounds and survivor.can_act):
        return False
    reached = arena.grid.bit(survivor.at)
    for _ in range(min(*rounds, arena.grid.width) + 1):
        reached |= arena.grid.beside(reached) & arena.free
    return bool(reached & ~arena.marked())


def should_dodge(arena: SiegeState) -> list[Survivor]:
    """The survivors who stand to be badly hurt, and can still get clear."""
    return [
        each
        for each in arena.standing
        if coming_damage(arena, each) * 100 >= (each.hp + each.shield) * _WORTH_DODGING_PERCENT
        and can_get_clear(arena, each)
    ]
