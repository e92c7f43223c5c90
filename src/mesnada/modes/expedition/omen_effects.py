"""Applies the effects of accepting or refusing an omen."""

from collections.abc import Callable

from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.events import Event
from mesnada.modes.expedition import choices, offers, trade
from mesnada.modes.expedition.events import HealthChanged, Lost, OmenAnswered
from mesnada.modes.expedition.offers import Stack
from mesnada.modes.expedition.omens import OMENS, Answer, OmenEffect, Twist
from mesnada.modes.expedition.state import ActiveOmen, Journey
from mesnada.modes.floor.specs.perks import TALENTS


def effect_of(journey: Journey, answer: Answer) -> OmenEffect:
    return journey.catalog[OMENS][journey.stop.omen or ""].effect(answer)


def apply_answer(journey: Journey, answer: Answer) -> list[Event]:
    band, effect, omen = journey.band, effect_of(journey, answer), journey.stop.omen or ""
    events: list[Event] = [OmenAnswered(omen, answer)]
    events += journey.add_gold(-effect.price)
    events += journey.add_gold(effect.gold - band.gold * effect.tithe // 100)
    events += journey.change_health(effect.health) + journey.revive(effect.revive)
    band.update_stats(band.leader, *(bonus.at(1) for bonus in effect.leader))
    events += journey.gain_experience(effect.experience)
    events += [event for item in effect.items for event in journey.gain(Stack(item))]
    if effect.spell:
        journey.omens.append(ActiveOmen(omen, answer, effect.spell.battles))
    if effect.twist in _QUEUED_BY_TWIST:
        journey.queue.append(_QUEUED_BY_TWIST[effect.twist])
    elif effect.twist:
        events += _TWISTS[effect.twist](journey)
    return events


def _open_workshop(journey: Journey) -> list[Event]:
    journey.queue.append(choices.CampChoice(working=True))
    kits = (offers.salvage(journey.catalog, journey.stop, f"kit {n}") for n in (1, 2))
    return [event for kit in kits for stack in kit for event in journey.gain(stack)]


def _recruit(journey: Journey) -> list[Event]:
    """Add a hero to the warband, or pay a hero's price in gold if none can join."""
    band = journey.band
    free = [hero for hero in offers.recruits(journey.catalog, journey.stop) if not band.has(hero)]
    if band.full or not free:
        return journey.add_gold(journey.rules.hero_price)
    return journey.gain(Stack(free[0]))


def _destroy_best_gear(journey: Journey) -> list[Event]:
    worn = [(hero, piece) for hero in journey.band.heroes for piece in hero.gear]
    if not worn:
        return []
    hero, piece = max(worn, key=lambda pair: trade.price(journey, Stack(pair[1])))
    hero.gear = tuple(each for each in hero.gear if each != piece)
    journey.band.update_stats(hero)
    return [Lost(GEAR.noun(piece))]


def _reset_skills(journey: Journey) -> list[Event]:
    """Remove the leader's talents and skills, and queue a new choice for each of its levels."""
    hero = journey.band.leader
    forgotten = [*map(TALENTS.noun, hero.talents), *map(SKILLS.noun, hero.skills)]
    hero.talents, hero.skills = (), ()
    journey.band.update_stats(hero)
    journey.queue += [choices.SkillChoice(hero.kind, n) for n in range(1, hero.level + 1)]
    return [Lost(lesson) for lesson in forgotten]


def _share_health(journey: Journey) -> list[Event]:
    """Set every hero, fallen or not, to the warband's mean percentage of health."""
    heroes = journey.band.heroes
    share = sum(hero.health_percent for hero in heroes) // len(heroes)
    events: list[Event] = []
    for hero in heroes:
        before, hero.hp = hero.hp, max(1, hero.stats.max_hp * share // 100)
        if hero.hp != before:
            events.append(HealthChanged(hero.kind, hero.hp - before, hero.hp))
    return events


def _gamble(journey: Journey) -> list[Event]:
    stake = journey.band.gold
    return journey.add_gold(stake if journey.stop.stream("wheel").below(2) else -(stake // 2))


_QUEUED_BY_TWIST: dict[Twist | None, choices.AnyPendingChoice] = {
    "loot": choices.LootChoice(),
    "market": choices.ShopChoice(),
    "ambush": choices.FightStart(),
}
_TWISTS: dict[Twist, Callable[[Journey], list[Event]]] = {
    "workshop": _open_workshop,
    "recruit": _recruit,
    "rust": _destroy_best_gear,
    "forget": _reset_skills,
    "share": _share_health,
    "gamble": _gamble,
}
