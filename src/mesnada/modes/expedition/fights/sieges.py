"""Sets up a run's sieges, with the heroes as the survivors, and collects their results."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from mesnada.catalog.content import Catalog
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, STRUCTURES, RecipeSpec
from mesnada.engine.combat.damage import percent_of
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition.offers import Stack
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.scaling import ScaledCatalog, scaled
from mesnada.modes.expedition.specs import OUTPOSTS, rules_of
from mesnada.modes.expedition.state import Journey
from mesnada.modes.siege import specs
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.setup import SiegeSetup, UnitSetup
from mesnada.modes.siege.start import start as start_siege

_RENAMED = {specs.SURVIVORS.name: HEROES.name, specs.LANDS.name: OUTPOSTS.name}


class SiegeCatalog(ScaledCatalog):
    """The catalog of a run's siege: heroes replace the survivors, and outposts the maps."""

    def __init__(self, base: Catalog, strength: int) -> None:
        super().__init__(base)
        self._strength = strength

    def builders(self) -> dict[str, Callable[[], dict[str, Any]]]:
        return super().builders() | {
            specs.SURVIVORS.name: self._survivors,
            specs.LANDS.name: self._outposts,
            specs.RULES.name: self._rules,
            RECIPES.name: self._defences,
        }

    def text(self, language: str, key: str) -> str | None:
        section, _, rest = key.partition(".")
        renamed = f"{_RENAMED[section]}.{rest}" if section in _RENAMED else key
        own = super().text(language, f"expedition.in_siege.{key}")
        return own or super().text(language, renamed) or super().text(language, key)

    def _rules(self) -> dict[str, specs.RulesSpec]:
        """Heroes gain no levels here, and no wave follows the fall of the store."""
        own = rules_of(self).siege
        pace = {"warning": own.warning, "arrival": own.arrival}
        return {"rules": replace(specs.rules_of(self.base), levels=(), fed=0, **pace)}

    def _survivors(self) -> dict[str, specs.SurvivorSpec]:
        farthest = rules_of(self).siege.range
        return {
            hero.id: specs.SurvivorSpec(
                id=hero.id,
                glyph=hero.glyph,
                color=hero.color,
                hp=hero.hp,
                attack=hero.damage,
                accuracy=hero.accuracy,
                range=min(farthest, getattr(hero.attack, "range", 1) or farthest),
            )
            for hero in self[HEROES].values()
        }

    def _outposts(self) -> dict[str, specs.LandSpec]:
        return {
            outpost.id: replace(outpost, strength=percent_of(outpost.strength, self._strength))
            for outpost in self.base[OUTPOSTS].values()
        }

    def _defences(self) -> dict[str, RecipeSpec]:
        """Recipes for structures only, needing no gear, since none can be crafted here."""
        recipes = self.base[RECIPES].values()
        return {r.id: replace(r, gear=()) for r in recipes if r.id in self.base[STRUCTURES]}


@lru_cache(maxsize=4)
def siege_catalog(catalog: Catalog, strength: int) -> SiegeCatalog:
    return SiegeCatalog(scaled(catalog).base, strength)


def start(journey: Journey, stop: Stop) -> Siege:
    """The outpost lends every hero the weapons that its assaults call for."""
    rules = journey.rules.siege
    assaults = journey.catalog[OUTPOSTS][stop.land.outpost].assaults
    weapons = filter(None, (journey.catalog[specs.ASSAULTS][each].weapon for each in assaults))
    party = (
        UnitSetup(
            hero.kind,
            hp=hero.hp,
            max_hp=hero.base.max_hp,
            attack=hero.base.damage,
            level=hero.level,
            gear=hero.gear,
            skills=hero.skills,
            modifiers=hero.modifiers,
            order="gather",
        )
        for hero in journey.band.standing
    )
    setup = SiegeSetup(
        mode="siege",
        dice=journey.setup.dice,
        units=tuple(party),
        stock=rules.stock | dict.fromkeys(weapons, len(journey.band.standing)),
        maps=(stop.land.outpost,),
        interval=rules.interval,
    )
    catalog = siege_catalog(journey.catalog, journey.tier.strength)
    siege = start_siege(catalog, stop.game_seed, setup)
    siege.place_store()
    return siege


def copy_results(journey: Journey, siege: Siege) -> None:
    for survivor in siege.arena.party:
        hero = journey.band.hero(survivor.kind)
        hero.hp = survivor.scaled_hp(hero.stats.max_hp)


def leftovers(journey: Journey, siege: Siege) -> list[Stack]:
    """What the warband keeps: a share of the most plentiful material left."""
    share, materials = journey.rules.siege.kept, journey.catalog[MATERIALS]
    ware = max(materials, key=siege.arena.stock.__getitem__)
    kept = siege.arena.stock[ware] * share // 100
    return [Stack(ware, kept)] if kept else []
