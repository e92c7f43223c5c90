"""What lairs do: raid, mend, take in the survivors of a razed one, and muster the horde."""

from collections import Counter

from mesnada.engine.stats import Modifier, apply_modifiers
from mesnada.modes.realm import odds, spawning
from mesnada.modes.realm.events import (
    HiddenRaid,
    HordeCalmed,
    HordeMustered,
    HordeStirred,
    Raid,
    Rallied,
)
from mesnada.modes.realm.pieces import Aim, Building
from mesnada.modes.realm.state import Kingdom

_RECOVERY = 10
"""How far past hopeless the readiness must climb, so that the warning does not come and go."""


def update(kingdom: Kingdom, residents: Counter[tuple[int, Aim]]) -> None:
    """Run every lair for a turn. `residents` counts the monsters by lair and aim."""
    _muster_if_due(kingdom)
    for lair in kingdom.lairs.values():
        _raid_if_due(kingdom, lair)
        _maintain(kingdom, lair, residents)


def horde_turn(kingdom: Kingdom) -> int:
    """The turn on which the horde will muster, as things stand."""
    return kingdom.muster_turn or kingdom.rules.horde.last_turn - kingdom.rules.horde.turns


def rally(kingdom: Kingdom) -> None:
    """After a lair falls, strengthen the others. The trail of its survivors gives one away."""
    kingdom.razed += 1
    for lair in kingdom.main_lairs:
        gain = kingdom.lair_spec(lair).hp * kingdom.rules.rally.health // 100
        lair.base = apply_modifiers(lair.base, [Modifier("max_hp", add=gain)])
        kingdom.update_stats(lair)
    if kingdom.main_lairs:
        kingdom.emit(Rallied(len(kingdom.main_lairs), kingdom.rules.land_income))
    if hidden := [lair for lair in kingdom.main_lairs if not kingdom.is_visible(lair)]:
        kingdom.reveal(kingdom.grid.bit(hidden[0].at))


def _muster_if_due(kingdom: Kingdom) -> None:
    """Start the last stand: near the last turn, or after a long time with no lair within hope."""
    horde, turn, lairs = kingdom.rules.horde, kingdom.turn, kingdom.main_lairs
    if kingdom.last_turn or not lairs or turn < horde.earliest:
        return
    _warn_if_hopeless(kingdom, max(odds.readiness(kingdom, lair) for lair in lairs))
    if turn >= horde_turn(kingdom):
        kingdom.muster_turn, kingdom.last_turn = None, turn + horde.turns
        if turn <= horde.last_turn:  # A scenario or an older save may begin after it.
            kingdom.last_turn = min(kingdom.last_turn, horde.last_turn)
        kingdom.emit(HordeMustered(kingdom.last_turn))
        kingdom.reveal(kingdom.grid.region(lair.at for lair in lairs))


def _warn_if_hopeless(kingdom: Kingdom, readiness: int) -> None:
    horde = kingdom.rules.horde
    if kingdom.muster_turn and readiness >= horde.hopeless + _RECOVERY:
        kingdom.muster_turn = None
        kingdom.emit(HordeCalmed())
    elif readiness < horde.hopeless and kingdom.turn + horde.warning < horde_turn(kingdom):
        kingdom.muster_turn = kingdom.turn + horde.warning
        kingdom.emit(HordeStirred(kingdom.muster_turn))


def _raid_if_due(kingdom: Kingdom, lair: Building) -> None:
    spec, rules = kingdom.lair_spec(lair), kingdom.rules
    if lair.event:
        lair.progress += 100 if lair.event in kingdom.active else 50
    else:
        haste = rules.horde.haste if kingdom.last_turn else 0
        lair.progress += 100 + rules.wrath * kingdom.razed + haste
    if lair.progress < spec.every * 100:
        return
    lair.progress = 0
    size = spec.raid + (kingdom.turn**2 // spec.grows**2 if spec.grows else 0)
    size = min(size, rules.largest_raid)
    if lair.event:
        spawning.spawn_from_lair(kingdom, lair, spec.aim, kingdom.scale(size))
        return
    aim = "march" if kingdom.last_turn else spec.aim
    origin = spawning.pick_cell(kingdom, "outskirts", kingdom.free) if spec.tunnels else None
    spawning.spawn_from_lair(kingdom, lair, aim, size, origin)
    kingdom.emit(Raid(kingdom.noun(lair), size) if kingdom.is_visible(lair) else HiddenRaid())


def _maintain(kingdom: Kingdom, lair: Building, residents: Counter[tuple[int, Aim]]) -> None:
    """Mend and replace keepers even under attack, so that a trickle of attackers gets nowhere."""
    spec, rules, turn = kingdom.lair_spec(lair), kingdom.rules, kingdom.turn
    rallies = 0 if lair.event else kingdom.razed
    keepers = spec.keepers + rallies * rules.rally.keepers
    if residents[lair.id, "keep"] < keepers and turn % rules.keeper_every == 0:
        spawning.spawn_from_lair(kingdom, lair, "keep")
    lair.hp = min(lair.stats.max_hp, lair.hp + odds.mending(kingdom, lair))
    prowler_due = residents[lair.id, "prowl"] < spec.prowlers and turn % rules.calm_after == 0
    if prowler_due and not kingdom.under_attack(lair):
        spawning.spawn_from_lair(kingdom, lair, "prowl")
