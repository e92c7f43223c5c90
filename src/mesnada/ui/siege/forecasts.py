"""Predicts what an attack or a piece of gear would do, without rolling any dice."""

from typing import get_args

from mesnada.core.message import Message, message
from mesnada.engine.combat import forecast, gear
from mesnada.engine.combat.creatures import derive_traits
from mesnada.engine.combat.effects.bonuses import format_stat, stat_noun
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.gear import GEAR, GearSpec
from mesnada.engine.stats import StatName, Stats
from mesnada.modes.siege.state import SiegeState


def attack(
    arena: SiegeState, attacker: Fighter, target: Fighter, skill: forecast.Skill | None = None
) -> Message:
    """A plain attack or a skill's, and the hits that the kill takes if plain ones follow."""
    duel = forecast.duel(arena, attacker, target, skill)
    return message(
        "siege.blow_losing" if duel.attacker_falls else "siege.blow",
        unit=arena.noun(target),
        at=target.at,
        hp=target.hp,
        chance=duel.first.chance,
        damage=duel.first.damage,
        outcome=outcome(duel),
        attacker=arena.noun(attacker),
    )


def outcome(duel: forecast.Duel) -> Message:
    return message("siege.hits_to_kill", hits=duel.hits) if duel.hits else message("siege.no_kill")


def reply(arena: SiegeState, zombie: Fighter, survivor: Fighter) -> Message:
    """The blow that a zombie would deal a survivor within its reach."""
    blow = forecast.Rehearsal(arena, (zombie, survivor), spared="player").blow(zombie, survivor)
    kind = "fatal" if blow.fatal else "shielded" if blow.shielded else "wound"
    values = {"unit": arena.noun(survivor), "chance": blow.chance, "damage": blow.damage}
    return message(f"siege.its_blow.{kind}", **values)


def _stats_wearing(arena: SiegeState, wearer: Fighter, piece: GearSpec) -> Stats:
    copy = wearer.copy()
    copy.gear = gear.with_piece(arena.catalog, wearer.gear, piece)
    copy.set_traits(derive_traits(arena.catalog, copy, arena.creature(copy)))
    return copy.stats


def gain(arena: SiegeState, wearer: Fighter, piece: GearSpec) -> int:
    """The attack plus defence that a piece would add. Menus sort by it."""
    new, old = _stats_wearing(arena, wearer, piece), wearer.stats
    return new.damage + new.defence - old.damage - old.defence


def changes(arena: SiegeState, wearer: Fighter, piece: GearSpec) -> list[Message]:
    """Every stat that the piece would change, counting the wearer's own traits and skills."""
    new, old = _stats_wearing(arena, wearer, piece), wearer.stats
    return [
        message("rule.modifier", amount=format_stat(stat, f"{change:+}"), stat=stat_noun(stat))
        for stat in get_args(StatName)
        if (change := getattr(new, stat) - getattr(old, stat))
    ] or [message("siege.no_change")]


def comparison(arena: SiegeState, wearer: Fighter, piece: GearSpec) -> Message:
    unit, old = arena.noun(wearer), gear.worn_in(arena.catalog, wearer.gear, piece.slot)
    if old is piece:
        return message("siege.compare_worn", unit=unit)
    differences = changes(arena, wearer, piece)
    if old:
        return message("siege.compare", unit=unit, old=GEAR.noun(old.id), changes=differences)
    return message("siege.compare_empty", unit=unit, changes=differences)
