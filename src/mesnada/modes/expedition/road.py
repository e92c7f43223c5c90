"""The choices of the road: which are open, why the others are not, and what each does.

Each command is planned before it is carried out. Planning raises any refusal and changes
nothing, so a menu can ask about every choice, and a refused one spends nothing.
"""

from collections.abc import Callable, Iterator
from functools import partial

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.message import message
from mesnada.engine.combat import damage
from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.modes.battle.item_effects import Heal, Revive
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.modes.expedition import commands as verbs
from mesnada.modes.expedition import events as told
from mesnada.modes.expedition import fates, offers, trade
from mesnada.modes.expedition.choices import (
    AnyPendingChoice,
    Camp,
    Fitting,
    Lesson,
    Market,
    Onset,
    Portent,
    Shrine,
    Spoils,
)
from mesnada.modes.expedition.offers import Lot
from mesnada.modes.expedition.omens import Answer
from mesnada.modes.expedition.specs import noun_of
from mesnada.modes.expedition.state import Journey
from mesnada.modes.expedition.warband import Champion, with_skill

Deed = Callable[[], list[Event]]

_ON_ARRIVAL: dict[str, AnyPendingChoice] = {
    "omen": Portent(),
    "merchant": Market(),
    "camp": Camp(),
    "shrine": Shrine(),
}


class Road:
    def __init__(self, journey: Journey) -> None:
        self._journey = journey
        self._catalog = journey.catalog
        self._band = journey.band

    @property
    def matter(self) -> AnyPendingChoice | None:
        """`None` when the only thing left to choose is the next stop."""
        return next(iter(self._journey.agenda), None)

    @property
    def question(self) -> str:
        return self.matter.name if self.matter else "route"

    def choices(self) -> list[Command]:
        """The answers to the question that stands, open or not."""
        journey, catalog, heroes = self._journey, self._catalog, self._band.heroes
        noun = partial(noun_of, catalog)
        found: list[Command] = []
        match self.matter:
            case None:
                return [verbs.Go(stop.at) for stop in journey.ahead]
            case Lesson() as lesson:
                found += map(verbs.Learn, self.lessons(lesson))
                if not all(refusal_of(self.plan, command) for command in found):
                    return found
            case Portent():
                return [verbs.Accept(), verbs.Refuse()]
            case Spoils():
                found += (verbs.Take(noun(lot.ware)) for lot in offers.loot(catalog, journey.stop))
            case Fitting(gear):
                found += (verbs.Equip(gear, hero.kind) for hero in heroes)
            case Market() as market:
                stall = trade.stall(journey, journey.stop, market)
                found += (verbs.Buy(noun(lot.ware)) for lot in stall)
            case Camp():
                found += (verbs.Rest(), *map(verbs.Craft, catalog[RECIPES]))
            case Shrine():
                found += (verbs.Pray(), *(verbs.Pact(hero.kind) for hero in heroes))
        return [*found, verbs.Onward()]

    def chores(self) -> Iterator[Command]:
        """What can be done with the warband's own belongings, open or not."""
        band, catalog = self._band, self._catalog
        for hero in band.heroes:
            yield verbs.Lead(hero.kind)
            yield from (verbs.Give(item, hero.kind) for item in dict.fromkeys(band.bag))
            yield from (verbs.Equip(piece, hero.kind) for piece in band.spare_gear)
        if isinstance(self.matter, Market):
            yield from (verbs.Sell(noun_of(catalog, ware)) for ware in band.belongings)

    def lessons(self, lesson: Lesson) -> dict[str, str]:
        return offers.lessons(self._catalog, self._journey.seed, lesson.hero, lesson.level)

    def plan(self, command: Command) -> Deed:
        match command:
            case verbs.Lead(kind):
                return self._lead(self._band.hero(kind))
            case verbs.Give(item, kind):
                return self._give(item, self._band.hero(kind))
            case verbs.Equip(piece, kind):
                return self._equip(piece, self._band.hero(kind))
        if deed := self._at_a_stall(command) or self._answer(command):
            return deed
        raise Refusal("not_now", question=message(f"expedition.now.{self.question}"))

    def _at_a_stall(self, command: Command) -> Deed | None:
        match self.matter, command:
            case Market() as market, verbs.Buy(ware):
                return self._buy(market, ware.id)
            case Market(), verbs.Sell(ware):
                return self._sell(ware.id)
            case Spoils(), verbs.Take(ware):
                lot = self._on_offer(offers.loot(self._catalog, self._journey.stop), ware.id)
                return self._closing(partial(self._journey.gain, lot))
            case Camp(), verbs.Craft(piece):
                return self._craft(piece)
            case Camp(working), verbs.Rest():
                if working:
                    raise Refusal("no_rest")
                return self._closing(partial(self._journey.mend, self._journey.rules.rest))
        return None

    def _answer(self, command: Command) -> Deed | None:
        journey, share = self._journey, self._journey.rules.shrine
        match self.matter, command:
            case None, verbs.Go():
                return self._go(command)
            case Lesson() as lesson, verbs.Learn(skill):
                return self._learn(lesson, skill)
            case Portent(), verbs.Accept() | verbs.Refuse():
                answer: Answer = "accept" if isinstance(command, verbs.Accept) else "refuse"
                self._band.require_gold(fates.fate_of(journey, answer).price)
                return self._closing(partial(fates.befall, journey, answer))
            case Shrine(), verbs.Pray():
                return self._closing(lambda: journey.mend(share) + journey.revive(share))
            case Shrine(), verbs.Pact(kind):
                return self._pact(self._band.hero(kind))
            case _, verbs.Onward() if command in self.choices():
                return self._closing(list)
        return None

    def _closing(self, deed: Deed) -> Deed:
        """The deed, as the answer that settles the question."""

        def close() -> list[Event]:
            del self._journey.agenda[0]
            return deed()

        return close

    def _go(self, command: verbs.Go) -> Deed:
        journey = self._journey
        if command.cell not in (cells := [stop.at for stop in journey.ahead]):
            raise Refusal("no_road", cell=command.cell, cells=cells)

        def go() -> list[Event]:
            journey.trail[-1].append(command.cell)
            journey.agenda.append(_ON_ARRIVAL.get(journey.stop.kind, Onset()))
            return [told.Arrived(command.cell, journey.stop.kind)]

        return go

    def _lead(self, hero: Champion) -> Deed:
        self._require_standing(hero)
        if hero is self._band.leader:
            raise Refusal("already_leads", hero=HEROES.noun(hero.kind))

        def lead() -> list[Event]:
            self._band.heroes.sort(key=lambda other: other is not hero)
            return [told.Led(hero.kind)]

        return lead

    def _give(self, item: str, hero: Champion) -> Deed:
        effect = self._catalog[ITEMS][item].effect
        if item not in self._band.bag:
            raise Refusal("not_in_bag", item=ITEMS.noun(item))
        if not isinstance(effect, Heal | Revive):
            raise Refusal("only_in_battle", item=ITEMS.noun(item))
        if isinstance(effect, Heal):
            self._require_standing(hero)
            if hero.hp == hero.stats.max_hp:
                raise Refusal("full_health", hero=HEROES.noun(hero.kind))
        elif hero.alive:
            raise Refusal("not_fallen", hero=HEROES.noun(hero.kind))

        def give() -> list[Event]:
            self._band.remove(item)
            if isinstance(effect, Revive):
                return self._journey.revive(effect.percent, [hero])
            return [told.Mended(hero.kind, damage.heal(hero, effect.amount).amount, hero.hp)]

        return give

    def _equip(self, piece: str, hero: Champion) -> Deed:
        """From the pack, or else off another hero."""
        band, spec = self._band, self._catalog[GEAR][piece]
        wearer = next((other for other in band.heroes if piece in other.gear), None)
        if piece in hero.gear:
            raise Refusal("already_worn", ware=GEAR.noun(piece))
        if not (band.stock[piece] or wearer):
            raise Refusal("not_carried", ware=GEAR.noun(piece))

        def equip() -> list[Event]:
            if wearer and not band.stock[piece]:
                band.stock.unequip(wearer, spec)
                band.refit(wearer)
            band.stock.equip(hero, spec)
            band.refit(hero)
            return [told.Wore(hero.kind, piece)]

        return self._closing(equip) if self.matter == Fitting(piece) else equip

    def _learn(self, lesson: Lesson, skill: str) -> Deed:
        if skill not in self.lessons(lesson):
            raise Refusal("not_on_offer", ware=SKILLS.noun(skill))
        for other in self._band.heroes:
            # Otherwise the best skill would be the obvious choice for every hero.
            if skill in other.skills:
                raise Refusal("skill_taken", hero=HEROES.noun(other.kind), skill=SKILLS.noun(skill))
        return self._closing(partial(self._teach, self._band.hero(lesson.hero), skill))

    def _pact(self, hero: Champion) -> Deed:
        journey = self._journey
        skill = offers.pact(self._catalog, journey.stop)
        self._require_standing(hero)
        if skill in hero.skills:
            raise Refusal("already_learnt", unit=HEROES.noun(hero.kind), skill=SKILLS.noun(skill))

        def swear() -> list[Event]:
            self._band.refit(hero, *(bonus.at(1) for bonus in journey.rules.pact_price))
            return self._teach(hero, skill)

        return self._closing(swear)

    def _teach(self, hero: Champion, skill: str) -> list[Event]:
        hero.skills = with_skill(self._catalog, hero.skills, skill)
        self._band.refit(hero)
        return [told.Learnt(hero.kind, skill)]

    def _buy(self, market: Market, ware: str) -> Deed:
        journey = self._journey
        if ware in market.sold:
            raise Refusal("sold_out", ware=noun_of(self._catalog, ware))
        lot = self._on_offer(trade.stall(journey, journey.stop, market), ware)
        price = trade.price(journey, lot)
        self._band.require_gold(price)

        def buy() -> list[Event]:
            if ware not in self._catalog[ITEMS]:
                journey.agenda[0] = Market((*market.sold, ware))
            return journey.earn(-price) + journey.gain(lot)

        return buy

    def _sell(self, ware: str) -> Deed:
        noun = noun_of(self._catalog, ware)
        if not self._band.count(ware):
            raise Refusal("not_carried", ware=noun)

        def sell() -> list[Event]:
            self._band.remove(ware)
            return [told.Sold(noun), *self._journey.earn(trade.resale(self._journey, ware))]

        return sell

    def _craft(self, piece: str) -> Deed:
        band, recipe = self._band, self._catalog[RECIPES].get(piece)
        if recipe is None:
            raise Refusal("not_in_book", ware=GEAR.noun(piece))
        band.stock.require(recipe, band.heroes)

        def craft() -> list[Event]:
            for wearer, _ in band.stock.craft(recipe, band.heroes):
                band.refit(band.hero(wearer.kind))
            self._journey.agenda[:1] = [Fitting(piece), Camp(working=True)]
            return [told.Gained(GEAR.noun(piece), recipe.count)]

        return craft

    def _on_offer(self, lots: list[Lot], ware: str) -> Lot:
        lot = next((lot for lot in lots if lot.ware == ware), None)
        if lot is None:
            raise Refusal("not_on_offer", ware=noun_of(self._catalog, ware))
        if ware in self._catalog[ITEMS] and not self._band.room_in_bag:
            raise Refusal("no_room_in_bag")
        if ware in self._catalog[HEROES] and self._band.full:
            raise Refusal("warband_full", slots=len(self._band.heroes))
        return lot

    @staticmethod
    def _require_standing(hero: Champion) -> None:
        if not hero.alive:
            raise Refusal("hero_fallen", hero=HEROES.noun(hero.kind))
