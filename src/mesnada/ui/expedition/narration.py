"""A run's events in words."""

from collections.abc import Callable
from typing import get_args

from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.core.grid import Cell
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat.crafting import amount
from mesnada.engine.combat.events import FightEvent
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.events import Event
from mesnada.engine.units import UnitRef
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition import events as run
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.specs import LANDS, STOPS, foe_noun
from mesnada.ui.battle.narration import BattleNarrator
from mesnada.ui.narration import BAD, GOOD, QUIET, Narrator
from mesnada.ui.siege.narration import NEWS, SiegeNarrator, Told
from mesnada.ui.text import Line


def _noun(catalog: Catalog, who: UnitRef) -> Noun:
    return HEROES.noun(who.kind) if who.side == "player" else foe_noun(catalog, who.kind)


def _told(event: Event, variant: str = "", /, **values: object) -> Message:
    return message(f"event.run.{event.kind}{variant}", **values)


class _Feats(SiegeNarrator):
    """The siege's words for skills and statuses, about heroes and their enemies."""

    def noun(self, who: UnitRef) -> Noun:
        return _noun(self._catalog, who)


class SkirmishNarrator(BattleNarrator):
    def __init__(self, tr: Translator, catalog: Catalog) -> None:
        super().__init__(tr, catalog)
        self._feats = _Feats(tr, catalog)

    def noun(self, who: UnitRef) -> Noun:
        return _noun(self._catalog, who)

    def flashed_cells(self, event: Event) -> list[Cell]:
        return (
            list(event.cells) if isinstance(event, run.Unleashed) else super().flashed_cells(event)
        )

    def describe(self, event: Event) -> Told:
        match event:
            case run.Announced(unit, pattern):
                return self.about("run.announce", unit, pattern=pattern), NEWS
            case run.Unleashed(unit, pattern, _, dodged):
                kind = "run.dodged" if dodged else "run.unleash"
                return self.about(kind, unit, pattern=pattern), QUIET if dodged else BAD
            case run.Hastened(unit):
                return self.about("siege.extra_action", unit), "cyan"
            case run.Helpless(unit):
                return self.about("run.helpless", unit), QUIET
            case run.Withered(unit) | run.Fled(unit):
                return self.about(f"run.{event.kind}", unit), GOOD
            case run.NightFell():
                return _told(event), NEWS
        return (
            self._feats.describe(event)
            if isinstance(event, FightEvent)
            else super().describe(event)
        )


class RunNarrator(Narrator):
    def __init__(self, tr: Translator, within: Callable[[], Narrator | None]) -> None:
        """`within` gives the narrator of the stop's game, while there is one."""
        super().__init__(tr)
        self._within = within

    def noun(self, who: UnitRef) -> Noun:
        return HEROES.noun(who.kind)

    def narrate(self, event: Event) -> Line:
        if isinstance(event, get_args(run.RoadEvent)):
            return super().narrate(event)
        return within.narrate(event) if (within := self._within()) else ()

    def flashed_cells(self, event: Event) -> list[Cell]:
        return within.flashed_cells(event) if (within := self._within()) else []

    def describe(self, event: Event) -> Told:
        return self._of_the_road(event) or self._of_heroes(event) or super().describe(event)

    def _of_the_road(self, event: Event) -> Told:
        match event:
            case run.Entered(land):
                return _told(event, land=LANDS.noun(land)), NEWS
            case run.Arrived(at, stop):
                return _told(event, at=at, stop=STOPS.noun(stop)), QUIET
            case run.StopEnded(stop, outcome):
                style = f"bold {GOOD if outcome == 'won' else BAD}"
                return _told(event, f"_{outcome}", stop=STOPS.noun(stop)), style
            case run.Purse(change, left):
                return _told(event, "_spent" * (change < 0), gold=abs(change), left=left), "yellow"
            case run.Gained(ware, count):
                return _told(event, ware=amount(ware, count)), GOOD
            case run.Lost(ware) | run.Sold(ware):
                return _told(event, ware=ware), QUIET
            case run.Foretold(omen) | run.Faded(omen):
                return _told(event, omen=OMENS.noun(omen)), "magenta"
            case run.Seasoned(experience):
                return _told(event, experience=experience), GOOD
        return None

    def _of_heroes(self, event: Event) -> Told:
        match event:
            case run.Mended(hero, change, left):
                variant = "_fatal" if not left else "_lost" * (change < 0)
                told = _told(event, variant, hero=HEROES.noun(hero), change=abs(change), left=left)
                return told, BAD if change < 0 else GOOD
            case run.Raised(hero, left):
                return message("event.revive", hero=HEROES.noun(hero), left=left), GOOD
            case run.Promoted(hero, level):
                return _told(event, hero=HEROES.noun(hero), level=level), f"bold {GOOD}"
            case run.Learnt(hero, skill):
                return _told(event, hero=HEROES.noun(hero), skill=SKILLS.noun(skill)), GOOD
            case run.Wore(hero, gear):
                return _told(event, hero=HEROES.noun(hero), gear=GEAR.noun(gear)), QUIET
            case run.Joined(hero) | run.Led(hero):
                return _told(event, hero=HEROES.noun(hero)), QUIET
        return None
