"""Sets up a run's floors and lairs, and collects their results."""

from msgspec.structs import asdict

from mesnada.core.limits import LARGEST_FIGURE
from mesnada.engine.combat.damage import unarmoured_damage
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.state import Journey
from mesnada.modes.expedition.warband import RunFighter, as_modifiers
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.setup import FloorSetup, HeroSetup, UnitSetup
from mesnada.modes.floor.specs.heroes import FEATS, SUPPLIES
from mesnada.modes.floor.specs.places import land_number
from mesnada.modes.floor.start import start as start_floor


def start(journey: Journey, stop: Stop) -> Floor:
    catalog, band = journey.catalog, journey.band
    first, reserve, *rearguard = _heroes(journey)
    setup = FloorSetup(
        mode="floor",
        dice=journey.setup.dice,
        units=(UnitSetup(**asdict(first)),),
        reserve=reserve,
        rearguard=tuple(rearguard),
        items=band.items_of(SUPPLIES),
        gold=min(band.gold, LARGEST_FIGURE),
        relics=tuple(band.relics),
        talents=tuple(talent for hero in band.heroes for talent in hero.talents),
        conditions=journey.conditions(),
        land=land_number(catalog, stop.land.region or ""),
        layout=stop.layout,
        foe=stop.foe,
        lair=stop.kind == "boss",
    )
    return start_floor(catalog, stop.game_seed, setup)


def start_lesson(journey: Journey) -> Floor:
    """Nothing that happens on it carries over to the run."""
    first, reserve, *_ = _heroes(journey)
    units = (UnitSetup(**asdict(first)),)
    setup = FloorSetup(mode="floor", units=units, reserve=reserve, items=(), lesson=True)
    return start_floor(journey.catalog, journey.seed, setup)


def _heroes(journey: Journey) -> list[HeroSetup]:
    """Under the current omens, with the fallen last."""
    bonuses = as_modifiers(bonus for each in journey.lasting_effects() for bonus in each.heroes)
    heroes = []
    for hero in sorted(journey.band.heroes, key=lambda hero: not hero.alive):
        # A talent works as itself here, so the skill that stands for it elsewhere is left out.
        stand_ins = {journey.rules.talent_skills.get(talent) for talent in hero.talents}
        skills = tuple(skill for skill in hero.skills if skill not in stand_ins)
        fighter = hero.copy_with(journey.catalog, skills=skills, modifiers=hero.modifiers + bonuses)
        heroes.append(_hero(journey, fighter))
    return heroes


def _hero(journey: Journey, hero: RunFighter) -> HeroSetup:
    """Of gear and skills, a floor takes five figures, and the skills that it has a version of."""
    stats, catalog = hero.stats, journey.catalog
    families = (catalog[SKILLS][skill].family for skill in hero.skills)
    return HeroSetup(
        hero.kind,
        hp=hero.hp,
        max_hp=stats.max_hp,
        damage=max(1, unarmoured_damage(stats)),
        accuracy=stats.accuracy,
        defence=stats.defence,
        evasion=stats.evasion,
        skills=tuple(family for family in families if family in catalog[FEATS]),
    )


def copy_results(journey: Journey, floor: Floor) -> int:
    """Carry over wounds and the bag. Returns the gold that was found, less any that was stolen."""
    band, world = journey.band, floor.world
    for actor in filter(None, (world.hero, world.partner, *world.rearguard)):
        hero = band.hero(actor.kind)
        hero.hp = 0 if floor.outcome == "lost" else actor.scaled_hp(hero.stats.max_hp)
    band.set_items(SUPPLIES, world.bag)
    return world.gold - min(band.gold, LARGEST_FIGURE)
