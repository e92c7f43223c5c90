"""What the zombies will do to the party if nobody moves, and the cells that they endanger."""

from typing import NamedTuple

from mesnada.core.dice import Dice
from mesnada.core.grid import Region
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.forecast import Blow, Rehearsal
from mesnada.engine.events import Hit, Missed
from mesnada.modes.siege import ai, blows
from mesnada.modes.siege.state import SiegeState


class Threat(NamedTuple):
    target: Fighter
    blow: Blow


def threats(arena: SiegeState) -> dict[Fighter, Threat]:
    """Each zombie's next attack. A blow counts on those before it, which may spend a shield."""
    victims = _victims(arena)
    stage = Rehearsal(arena, [*victims, *victims.values()], spared="player")
    coming = {}
    for zombie, victim in victims.items():
        options = ai.attack_options(arena, zombie, victim)
        coming[zombie] = Threat(victim, stage.blow(zombie, victim, options=options))
    return coming


def _victims(arena: SiegeState) -> dict[Fighter, Fighter]:
    """Whom each zombie attacks, found by playing their turn on a copy in which they all miss."""
    board = arena.board
    if not reach_cells(arena) & board.occupied & ~board.enemy_cells:
        return {}
    victims: dict[Fighter, Fighter] = {}
    for event in ai.play_zombies(arena.copy(Dice(0, "miss"))):
        if isinstance(event, Hit | Missed):
            zombie, target = board.unit_at(event.attacker.at), board.unit_at(event.target.at)
            if zombie and target and zombie.side == "enemy":
                victims.setdefault(zombie, target)
    return victims


def reach_cells(arena: SiegeState) -> Region:
    """The cells that a zombie can strike this round without moving."""
    cells = 0
    for zombie in arena.zombies:
        if zombie.can_act and not blows.is_winding_up(arena, zombie):
            cells |= arena.within(zombie.at, zombie.stats.reach)
    return cells


def burst_wounds(arena: SiegeState) -> dict[Fighter, int]:
    """The health that the pending bursts and blows will take from each survivor, if nobody moves.

    The zombies strike first, so a shield counts only for what they leave of it.
    """
    coming = threats(arena).values()
    wounds: dict[Fighter, int] = {}
    for survivor in arena.standing:
        total = blows.coming_damage(arena, survivor)
        struck = sum(blow.damage for target, blow in coming if target is survivor)
        if (wound := total - max(0, survivor.shield - struck)) > 0:
            wounds[survivor] = wound
    return wounds
