"""What a blow or a piece of gear would do, worked out by the rules and without the dice."""

from collections.abc import Sequence
from typing import get_args

from mesnada.core.message import Message, message
from mesnada.engine.combat import damage, gear
from mesnada.engine.combat.creatures import derive_traits
from mesnada.engine.combat.effects.bonuses import in_units, stat_noun
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.gear import GEAR, GearSpec
from mesnada.engine.stats import Modifier, StatName, modified
from mesnada.modes.siege.state import Camp


def blow(
    camp: Camp,
    attacker: Fighter,
    target: Fighter,
    boosts: Sequence[Modifier] = (),
    *,
    sure: bool = False,
) -> Message:
    might = modified(attacker.stats, boosts)
    dealt = damage.calculate(might, target.stats)
    return message(
        "siege.blow",
        unit=camp.noun(target),
        at=target.at,
        hp=target.hp,
        chance=100 if sure else damage.hit_chance(might, target.stats),
        damage=dealt,
        hits=damage.hits_needed(target.hp + target.shield, dealt),
    )


def tried_on(camp: Camp, wearer: Fighter, piece: GearSpec) -> Fighter:
    model = wearer.copy()
    model.gear = gear.wearing(camp.catalog, wearer.gear, piece)
    model.set_traits(derive_traits(camp.catalog, model, camp.creature(model)))
    return model


def gain(camp: Camp, wearer: Fighter, piece: GearSpec) -> int:
    """A rough measure, to list first whoever the piece would suit best."""
    new, old = tried_on(camp, wearer, piece).stats, wearer.stats
    return new.damage + new.defence - old.damage - old.defence


def changes(camp: Camp, wearer: Fighter, piece: GearSpec) -> list[Message]:
    """Every figure that the piece would change, the wearer's own traits and skills counted in."""
    model = tried_on(camp, wearer, piece)
    differences = {
        stat: getattr(model.stats, stat) - getattr(wearer.stats, stat)
        for stat in get_args(StatName)
    }
    return [
        message("rule.modifier", amount=in_units(stat, f"{change:+}"), stat=stat_noun(stat))
        for stat, change in differences.items()
        if change
    ] or [message("siege.no_change")]


def comparison(camp: Camp, wearer: Fighter, piece: GearSpec) -> Message:
    unit, old = camp.noun(wearer), gear.worn_in(camp.catalog, wearer.gear, piece.slot)
    if old is piece:
        return message("siege.compare_worn", unit=unit)
    told = "siege.compare" if old else "siege.compare_empty"
    return message(
        told, unit=unit, old=old and GEAR.noun(old.id), changes=changes(camp, wearer, piece)
    )
