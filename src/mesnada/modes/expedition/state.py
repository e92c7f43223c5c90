"""A run between its games: where the warband is, and what the road can do to it."""

from collections.abc import Iterable
from functools import cached_property

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Data, Positive
from mesnada.core.grid import Cell
from mesnada.engine.combat.damage import percent_of
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.events import Event
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition import events as told
from mesnada.modes.expedition.choices import AnyPendingChoice, Fitting, Lesson
from mesnada.modes.expedition.offers import Lot
from mesnada.modes.expedition.omens import OMENS, Answer, Spell
from mesnada.modes.expedition.route import Route, Stop, lay_out
from mesnada.modes.expedition.setup import RunSetup
from mesnada.modes.expedition.specs import LANDS, TIERS, LandSpec, noun_of, rules_of
from mesnada.modes.expedition.warband import Champion, Warband


class ActiveOmen(Data, frozen=True):
    """An omen whose spell has some battles left to run."""

    omen: str
    answer: Answer
    battles: Positive

    def spell(self, catalog: Catalog) -> Spell | None:
        return catalog[OMENS][self.omen].fate(self.answer).spell


class Journey:
    def __init__(self, catalog: Catalog, seed: int, setup: RunSetup, band: Warband) -> None:
        self.catalog = catalog
        self.rules = rules_of(catalog)
        self.seed = seed
        self.setup = setup
        self.tier = catalog[TIERS][setup.tier or ""]
        self.band = band
        self.trail: list[list[Cell]] = [[]]
        """The stops visited in each land entered."""
        self.sways: list[ActiveOmen] = []
        self.agenda: list[AnyPendingChoice] = []

    @cached_property
    def routes(self) -> list[Route]:
        """One for each land from the one that the run starts in."""
        lands = [self.catalog[LANDS][land] for land in self.rules.lands[self.setup.land - 1 :]]
        return [
            lay_out(self.catalog, self.seed, land, () if index else self.setup.road)
            for index, land in enumerate(lands)
        ]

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

    def spells(self) -> list[Spell]:
        return [spell for sway in self.sways if (spell := sway.spell(self.catalog))]

    def wear_spells_off(self) -> list[Event]:
        over: list[Event] = [told.Faded(sway.omen) for sway in self.sways if sway.battles == 1]
        self.sways = [
            ActiveOmen(s.omen, s.answer, s.battles - 1) for s in self.sways if s.battles > 1
        ]
        return over

    def earn(self, gold: int) -> list[Event]:
        self.band.gold += gold
        return [told.Purse(gold, self.band.gold)] if gold else []

    def gain(self, lot: Lot) -> list[Event]:
        """A new piece of gear is offered round before anything else is asked."""
        if lot.ware in self.catalog[HEROES]:
            return self.enlist(lot.ware, min(hero.level for hero in self.band.heroes))
        count = self.band.add(lot.ware, lot.count)
        if lot.ware in self.catalog[GEAR]:
            self.agenda.insert(0, Fitting(lot.ware))
        return [told.Gained(noun_of(self.catalog, lot.ware), count)] if count else []

    def enlist(self, kind: str, level: int) -> list[Event]:
        hero = self.band.enlist(kind)
        while hero.level < level:
            self.band.promote(hero)
        self.agenda[:0] = [Lesson(kind, each) for each in range(1, level + 1)]
        return [told.Joined(kind)]

    def mend(self, percent: int, *, fatal: bool = False) -> list[Event]:
        """Change the health of each hero standing by a share of its maximum."""
        events: list[Event] = []
        for hero in self.band.standing:
            most, before = hero.stats.max_hp, hero.hp
            change = percent_of(most, abs(percent)) * (1 if percent > 0 else -1)
            hero.hp = max(int(not fatal), min(most, before + change))
            events += [told.Mended(hero.kind, hero.hp - before, hero.hp)] * (hero.hp != before)
        return events

    def revive(self, percent: int, heroes: Iterable[Champion] = ()) -> list[Event]:
        fallen = [hero for hero in heroes or self.band.heroes if percent and not hero.alive]
        for hero in fallen:
            hero.hp = percent_of(hero.stats.max_hp, percent)
        return [told.Raised(hero.kind, hero.hp) for hero in fallen]

    def train(self, experience: int) -> list[Event]:
        """The fallen learn nothing."""
        learners = [hero for hero in self.band.standing if self.band.next_level(hero)]
        events: list[Event] = [told.Seasoned(experience)] * bool(experience and learners)
        for hero in self.band.standing:
            for level in self.band.train(hero, experience):
                events.append(told.Promoted(hero.kind, level))
                self.agenda.append(Lesson(hero.kind, level))
        return events
