"""Carrying out the answer to an omen."""

from collections.abc import Callable

from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.events import Event
from mesnada.modes.expedition import offers, trade
from mesnada.modes.expedition.choices import Camp, Lesson, Market, Onset, Spoils
from mesnada.modes.expedition.events import Foretold, Lost, Mended
from mesnada.modes.expedition.offers import Lot
from mesnada.modes.expedition.omens import OMENS, Answer, Fate, Twist
from mesnada.modes.expedition.state import ActiveOmen, Journey


def fate_of(journey: Journey, answer: Answer) -> Fate:
    return journey.catalog[OMENS][journey.stop.omen or ""].fate(answer)


def befall(journey: Journey, answer: Answer) -> list[Event]:
    band, fate, omen = journey.band, fate_of(journey, answer), journey.stop.omen or ""
    events: list[Event] = [Foretold(omen, answer)]
    events += journey.earn(-fate.price)
    events += journey.earn(fate.gold - band.gold * fate.tithe // 100)
    events += journey.mend(fate.health) + journey.revive(fate.revive)
    band.refit(band.leader, *(bonus.at(1) for bonus in fate.leader))
    events += journey.train(fate.experience)
    events += [event for item in fate.items for event in journey.gain(Lot(item))]
    if fate.spell:
        journey.sways.append(ActiveOmen(omen, answer, fate.spell.battles))
    return events + (_TWISTS[fate.twist](journey) if fate.twist else [])


def _asks(matter: Spoils | Market | Onset) -> Callable[[Journey], list[Event]]:
    def ask(journey: Journey) -> list[Event]:
        journey.agenda.append(matter)
        return []

    return ask


def _workshop(journey: Journey) -> list[Event]:
    journey.agenda.append(Camp(working=True))
    kits = (offers.salvage(journey.catalog, journey.stop, f"kit {n}") for n in (1, 2))
    return [event for kit in kits for lot in kit for event in journey.gain(lot)]


def _recruit(journey: Journey) -> list[Event]:
    """Where there is no room, the stranger leaves the price of a hero instead."""
    band = journey.band
    free = [hero for hero in offers.strangers(journey.catalog, journey.stop) if not band.has(hero)]
    if band.full or not free:
        return journey.earn(journey.rules.hero_price)
    return journey.gain(Lot(free[0]))


def _rust(journey: Journey) -> list[Event]:
    worn = [(hero, piece) for hero in journey.band.heroes for piece in hero.gear]
    if not worn:
        return []
    hero, piece = max(worn, key=lambda pair: trade.price(journey, Lot(pair[1])))
    hero.gear = tuple(each for each in hero.gear if each != piece)
    journey.band.refit(hero)
    return [Lost(GEAR.noun(piece))]


def _forget(journey: Journey) -> list[Event]:
    """Every skill of the leader's goes, and each level is chosen again."""
    hero = journey.band.leader
    forgotten, hero.skills = hero.skills, ()
    journey.band.refit(hero)
    journey.agenda += [Lesson(hero.kind, level) for level in range(1, hero.level + 1)]
    return [Lost(SKILLS.noun(skill)) for skill in forgotten]


def _share(journey: Journey) -> list[Event]:
    """All end with the same share of their health, the fallen too."""
    heroes = journey.band.heroes
    share = sum(hero.health_percent for hero in heroes) // len(heroes)
    events: list[Event] = []
    for hero in heroes:
        before, hero.hp = hero.hp, max(1, hero.stats.max_hp * share // 100)
        events += [Mended(hero.kind, hero.hp - before, hero.hp)] * (hero.hp != before)
    return events


def _gamble(journey: Journey) -> list[Event]:
    stake = journey.band.gold
    return journey.earn(stake if journey.stop.stream("wheel").below(2) else -(stake // 2))


_TWISTS: dict[Twist, Callable[[Journey], list[Event]]] = {
    "loot": _asks(Spoils()),
    "market": _asks(Market()),
    "ambush": _asks(Onset()),
    "workshop": _workshop,
    "recruit": _recruit,
    "rust": _rust,
    "forget": _forget,
    "share": _share,
    "gamble": _gamble,
}
