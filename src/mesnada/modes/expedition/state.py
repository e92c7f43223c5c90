"""The state of a run outside its fights, and the changes that stops can make to it."""

from collections.abc import Iterable

from msgspec.structs import replace

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Data, Positive
from mesnada.core.grid import Cell
from mesnada.engine.combat.damage import percent_of
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.events import Event
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition import events as run_events
from mesnada.modes.expedition.choices import AnyPendingChoice, EquipChoice, SkillChoice
from mesnada.modes.expedition.offers import Stack
from mesnada.modes.expedition.omens import OMENS, Answer, LastingEffect
from mesnada.modes.expedition.route import Route, Stop
from mesnada.modes.expedition.setup import RunSetup
from mesnada.modes.expedition.specs import LANDS, TIERS, LandSpec, noun_of, rules_of
from mesnada.modes.expedition.warband import RunFighter, Warband


class ActiveOmen(Data, frozen=True):
    """An omen whose lasting effect has some floors or battles left."""

    omen: str
    answer: Answer
    battles: Positive


class Journey:
    """The warband, its position on the route, its active omens and its queue of questions."""

    def __init__(
        self, catalog: Catalog, seed: int, setup: RunSetup, band: Warband, routes: list[Route]
    ) -> None:
        self.catalog = catalog
        self.rules = rules_of(catalog)
        self.seed = seed
        self.setup = setup
        self.tier = catalog[TIERS][setup.tier or ""]
        self.band = band
        self.routes = routes
        """The route of each land, starting with the land that the run begins in."""
        self.classic = False
        """Whether it was begun before there were floors. Its bosses are then classic battles."""
        self.trail: list[list[Cell]] = [[]]
        """The stops visited in each land entered."""
        self.omens: list[ActiveOmen] = []
        self.queue: list[AnyPendingChoice] = []

    @property
    def route(self) -> Route:
        return self.routes[len(self.trail) - 1]

    @property
    def land_number(self) -> int:
        return self.setup.land + len(self.trail) - 1

    @property
    def land(self) -> LandSpec:
        return self.catalog[LANDS][self.rules.lands[self.land_number - 1]]

    @property
    def at(self) -> Cell | None:
        return self.trail[-1][-1] if self.trail[-1] else None

    @property
    def stop(self) -> Stop:
        return self.route.stops[self.trail[-1][-1]]

    @property
    def ahead(self) -> list[Stop]:
        return self.route.after(self.at)

    @property
    def at_the_end(self) -> bool:
        return len(self.trail) == len(self.routes) and not self.ahead

    def lasting_effects(self) -> list[LastingEffect]:
        effects = (self.catalog[OMENS][active.omen].effect(active.answer) for active in self.omens)
        return [effect.spell for effect in effects if effect.spell]

    def conditions(self) -> tuple[str, ...]:
        """What the tier and the omens do to the next floor."""
        omens = (effect.condition for effect in self.lasting_effects() if effect.condition)
        return tuple(dict.fromkeys((*self.tier.conditions, *omens)))

    def is_floor(self, stop: Stop) -> bool:
        is_lair = stop.kind == "boss" and stop.land.region is not None and not self.classic
        return stop.kind == "floor" or is_lair

    def age_omens(self) -> list[Event]:
        expired = [active.omen for active in self.omens if active.battles == 1]
        self.omens = [replace(o, battles=o.battles - 1) for o in self.omens if o.battles > 1]
        return [run_events.OmenExpired(omen) for omen in expired]

    def add_gold(self, gold: int) -> list[Event]:
        self.band.gold += gold
        return [run_events.GoldChanged(gold, self.band.gold)] if gold else []

    def gain(self, stack: Stack) -> list[Event]:
        """Add a ware or a hero to the warband. For gear, the next question is who wears it."""
        if stack.ware in self.catalog[HEROES]:
            return self.enlist(stack.ware, min(hero.level for hero in self.band.heroes))
        count = self.band.add(stack.ware, stack.count)
        if stack.ware in self.catalog[GEAR]:
            self.queue.insert(0, EquipChoice(stack.ware))
        return [run_events.Gained(noun_of(self.catalog, stack.ware), count)] if count else []

    def enlist(self, kind: str, level: int) -> list[Event]:
        hero = self.band.enlist(kind)
        while hero.level < level:
            self.band.promote(hero)
        self.queue[:0] = [SkillChoice(kind, each) for each in range(1, level + 1)]
        return [run_events.HeroJoined(kind)]

    def change_health(self, percent: int, *, fatal: bool = False) -> list[Event]:
        """Change the health of each hero standing by a share of its maximum."""
        events: list[Event] = []
        for hero in self.band.standing:
            max_hp, before = hero.stats.max_hp, hero.hp
            change = percent_of(max_hp, abs(percent)) * (1 if percent > 0 else -1)
            hero.hp = max(0 if fatal else 1, min(max_hp, before + change))
            if hero.hp != before:
                events.append(run_events.HealthChanged(hero.kind, hero.hp - before, hero.hp))
        return events

    def revive(self, percent: int, heroes: Iterable[RunFighter] = ()) -> list[Event]:
        fallen = [hero for hero in heroes or self.band.heroes if percent and not hero.alive]
        for hero in fallen:
            hero.hp = percent_of(hero.stats.max_hp, percent)
        return [run_events.HeroRevived(hero.kind, hero.hp) for hero in fallen]

    def gain_experience(self, experience: int) -> list[Event]:
        """Give experience to each hero standing, and queue a choice for each new level."""
        events: list[Event] = []
        if experience and any(map(self.band.next_level, self.band.standing)):
            events.append(run_events.XpGained(experience))
        for hero in self.band.standing:
            for level in self.band.gain_experience(hero, experience):
                events.append(run_events.LevelGained(hero.kind, level))
                self.queue.append(SkillChoice(hero.kind, level))
        return events
