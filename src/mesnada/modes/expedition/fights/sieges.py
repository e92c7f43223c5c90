"""Sieges: the heroes hold an outpost, as the siege's survivors hold a map."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from mesnada.catalog.content import Catalog
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, STRUCTURES, RecipeSpec
from mesnada.engine.combat.damage import percent_of
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition.offers import Lot
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.scaling import Scaled, scaled
from mesnada.modes.expedition.specs import OUTPOSTS, rules_of
from mesnada.modes.expedition.state import Journey
from mesnada.modes.siege import specs
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.setup import SiegeSetup, UnitSetup
from mesnada.modes.siege.start import start as start_siege

_RENAMED = {specs.SURVIVORS.name: HEROES.name, specs.LANDS.name: OUTPOSTS.name}


class Encamped(Scaled):
    """The content of such a siege: its survivors are the heroes, and its maps the outposts."""

    def __init__(self, base: Catalog, strength: int) -> None:
        super().__init__(base)
        self._strength = strength

    def makers(self) -> dict[str, Callable[[], dict[str, Any]]]:
        return super().makers() | {
            specs.SURVIVORS.name: self._survivors,
            specs.LANDS.name: self._outposts,
            specs.RULES.name: lambda: {"rules": replace(specs.rules_of(self.base), levels=())},
            RECIPES.name: self._defences,
        }

    def text(self, language: str, key: str) -> str | None:
        section, _, rest = key.partition(".")
        renamed = section in _RENAMED and super().text(language, f"{_RENAMED[section]}.{rest}")
        return renamed or super().text(language, key)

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
        """There is no forge, so walls and towers take no gear, and no gear can be made."""
        recipes = self.base[RECIPES].values()
        return {r.id: replace(r, gear=()) for r in recipes if r.id in self.base[STRUCTURES]}


@lru_cache(maxsize=4)
def encamped(catalog: Catalog, strength: int) -> Encamped:
    return Encamped(scaled(catalog).base, strength)


def start(journey: Journey, stop: Stop) -> Siege:
    terms = journey.rules.siege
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
        stock=terms.stock,
        maps=(stop.land.outpost,),
        interval=terms.interval,
    )
    return start_siege(encamped(journey.catalog, journey.tier.strength), stop.game_seed, setup)


def bring_back(journey: Journey, siege: Siege) -> None:
    for survivor in siege.camp.party:
        hero = journey.band.hero(survivor.kind)
        share = survivor.hp * hero.stats.max_hp // survivor.stats.max_hp
        hero.hp = max(int(survivor.alive), share)


def leftovers(journey: Journey, siege: Siege) -> list[Lot]:
    """The warband carries off one material: a share of whichever the defences left most of."""
    share, materials = journey.rules.scaling.recipes, journey.catalog[MATERIALS]
    ware = max(materials, key=siege.camp.stock.__getitem__)
    kept = siege.camp.stock[ware] * share // 100
    return [Lot(ware, kept)] if kept else []
