"""The rules between fights: which commands are allowed, and what each one does.

`Road.plan` checks a command and returns a function that carries it out. Planning changes nothing,
so a menu can test every command, and a refused command costs nothing.
"""

from collections.abc import Callable, Iterator
from functools import partial

from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.message import Noun, message
from mesnada.engine.combat import damage
from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.modes.battle.item_effects import Heal, Revive
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.modes.expedition import choices, commands, events, offers, omen_effects, trade
from mesnada.modes.expedition.offers import Stack
from mesnada.modes.expedition.specs import goes_in_bag, noun_of
from mesnada.modes.expedition.state import Journey
from mesnada.modes.expedition.warband import RunFighter
from mesnada.modes.floor.specs.perks import RELICS, TALENTS

Plan = Callable[[], list[Event]]

_ON_ARRIVAL: dict[str, choices.AnyPendingChoice] = {
    "omen": choices.OmenChoice(),
    "merchant": choices.ShopChoice(),
    "camp": choices.CampChoice(),
    "shrine": choices.ShrineChoice(),
}


class Road:
    def __init__(self, journey: Journey) -> None:
        self._journey = journey
        self._catalog = journey.catalog
        self._band = journey.band

    @property
    def pending(self) -> choices.AnyPendingChoice | None:
        """The question being asked, or `None` if the player only has to pick the next stop."""
        return next(iter(self._journey.queue), None)

    @property
    def question(self) -> str:
        return self.pending.name if self.pending else "route"

    def answers(self) -> list[Command]:
        """Every answer to the current question, including those that would be refused."""
        journey, catalog, heroes = self._journey, self._catalog, self._band.heroes
        noun = partial(noun_of, catalog)
        found: list[Command] = []
        match self.pending:
            case None:
                return [commands.Go(stop.at) for stop in journey.ahead]
            case choices.SkillChoice() as choice:
                found += map(commands.Learn, self.lessons(choice))
                if not all(refusal_of(self.plan, command) for command in found):
                    return found
            case choices.OmenChoice():
                return [commands.Accept(), commands.Refuse()]
            case choices.LootChoice():
                loot = offers.loot(catalog, journey.stop)
                found += (commands.Take(noun(stack.ware)) for stack in loot)
            case choices.EquipChoice(gear):
                found += (commands.Equip(gear, hero.kind) for hero in heroes)
            case choices.ShopChoice() as shop:
                stall = trade.stall(journey, journey.stop, shop)
                found += (commands.Buy(noun(stack.ware)) for stack in stall)
            case choices.CampChoice():
                found += (commands.Rest(), *map(commands.Craft, catalog[RECIPES]))
            case choices.ShrineChoice():
                found += (commands.Pray(), *(commands.Pact(hero.kind) for hero in heroes))
        return [*found, commands.Continue()]

    def warband_commands(self) -> Iterator[Command]:
        """The commands that manage the warband, including those that would be refused."""
        band, catalog = self._band, self._catalog
        items = dict.fromkeys(band.items_of(ITEMS))
        for hero in band.heroes:
            yield commands.Lead(hero.kind)
            yield from (commands.UseItem(item, hero.kind) for item in items)
            yield from (commands.Equip(piece, hero.kind) for piece in band.spare_gear)
        if isinstance(self.pending, choices.ShopChoice):
            yield from (commands.Sell(noun_of(catalog, ware)) for ware in band.belongings)

    def lessons(self, choice: choices.SkillChoice) -> list[Noun]:
        """What a level offers: talents, or the schools' skills to a hero who has none to learn."""
        journey, hero = self._journey, self._band.hero(choice.hero)
        talents = offers.talent_offers(self._catalog, journey.seed, hero, choice.level)
        if talents and not journey.classic:
            return [*map(TALENTS.noun, talents)]
        return [*map(SKILLS.noun, self.skill_offers(choice))]

    def skill_offers(self, choice: choices.SkillChoice) -> dict[str, str]:
        return offers.skill_offers(self._catalog, self._journey.seed, choice.hero, choice.level)

    def plan(self, command: Command) -> Plan:
        match command:
            case commands.Lead(kind):
                return self._lead(self._band.hero(kind))
            case commands.UseItem(item, kind):
                return self._use_item(item, self._band.hero(kind))
            case commands.Equip(piece, kind):
                return self._equip(piece, self._band.hero(kind))
        if plan := self._plan_trade_or_camp(command) or self._plan_answer(command):
            return plan
        raise Refusal("not_now", question=message(f"expedition.now.{self.question}"))

    def _plan_trade_or_camp(self, command: Command) -> Plan | None:
        journey = self._journey
        match self.pending, command:
            case choices.ShopChoice() as shop, commands.Buy(ware):
                return self._buy(shop, ware.id)
            case choices.ShopChoice(), commands.Sell(ware):
                return self._sell(ware.id)
            case choices.LootChoice(), commands.Take(ware):
                stack = self._require_offer(offers.loot(self._catalog, journey.stop), ware.id)
                return self._as_answer(partial(journey.gain, stack))
            case choices.CampChoice(), commands.Craft(piece):
                return self._craft(piece)
            case choices.CampChoice(working), commands.Rest():
                if working:
                    raise Refusal("no_rest")
                return self._as_answer(partial(journey.change_health, journey.rules.rest))
        return None

    def _plan_answer(self, command: Command) -> Plan | None:
        journey, heal = self._journey, self._journey.rules.shrine
        match self.pending, command:
            case None, commands.Go():
                return self._go(command)
            case choices.SkillChoice() as choice, commands.Learn(lesson):
                return self._learn(choice, lesson)
            case choices.OmenChoice(), commands.Accept() | commands.Refuse():
                self._band.require_gold(omen_effects.effect_of(journey, command.answer).price)
                return self._as_answer(partial(omen_effects.apply_answer, journey, command.answer))
            case choices.ShrineChoice(), commands.Pray():
                return self._as_answer(lambda: journey.change_health(heal) + journey.revive(heal))
            case choices.ShrineChoice(), commands.Pact(kind):
                return self._pact(self._band.hero(kind))
            case _, commands.Continue() if command in self.answers():
                return self._as_answer(list)
        return None

    def _as_answer(self, plan: Plan) -> Plan:
        """Wrap a plan so that it also removes the current question from the queue."""

        def answer() -> list[Event]:
            del self._journey.queue[0]
            return plan()

        return answer

    def _go(self, command: commands.Go) -> Plan:
        journey = self._journey
        if command.cell not in (cells := [stop.at for stop in journey.ahead]):
            raise Refusal("no_road", cell=command.cell, cells=cells)

        def go() -> list[Event]:
            journey.trail[-1].append(command.cell)
            journey.queue.append(_ON_ARRIVAL.get(journey.stop.kind, choices.FightStart()))
            return [events.Arrived(command.cell, journey.stop.kind)]

        return go

    def _lead(self, hero: RunFighter) -> Plan:
        self._require_standing(hero)
        if hero is self._band.leader:
            raise Refusal("already_leads", hero=HEROES.noun(hero.kind))

        def lead() -> list[Event]:
            self._band.heroes.sort(key=lambda other: other is not hero)
            return [events.LeaderChanged(hero.kind)]

        return lead

    def _use_item(self, item: str, hero: RunFighter) -> Plan:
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

        def use() -> list[Event]:
            self._band.remove(item)
            if isinstance(effect, Revive):
                return self._journey.revive(effect.percent, [hero])
            healed = damage.heal(hero, effect.amount).amount
            return [events.HealthChanged(hero.kind, healed, hero.hp)]

        return use

    def _equip(self, piece: str, hero: RunFighter) -> Plan:
        """Equip a spare piece, or else take it from the hero who wears it."""
        band, spec = self._band, self._catalog[GEAR][piece]
        wearer = next((other for other in band.heroes if piece in other.gear), None)
        if piece in hero.gear:
            raise Refusal("already_worn", ware=GEAR.noun(piece))
        if not (band.stock[piece] or wearer):
            raise Refusal("not_carried", ware=GEAR.noun(piece))

        def equip() -> list[Event]:
            if wearer and not band.stock[piece]:
                band.stock.unequip(wearer, spec)
                band.update_stats(wearer)
            band.stock.equip(hero, spec)
            band.update_stats(hero)
            return [events.Equipped(hero.kind, piece)]

        return self._as_answer(equip) if self.pending == choices.EquipChoice(piece) else equip

    def _learn(self, choice: choices.SkillChoice, lesson: Noun) -> Plan:
        if lesson not in self.lessons(choice):
            raise Refusal("not_on_offer", ware=lesson)
        for other in self._band.heroes:
            # Otherwise the best skill would be the obvious choice for every hero.
            if lesson in map(SKILLS.noun, other.skills):
                raise Refusal("skill_taken", hero=HEROES.noun(other.kind), skill=lesson)
        return self._as_answer(partial(self._teach, self._band.hero(choice.hero), lesson))

    def _pact(self, hero: RunFighter) -> Plan:
        journey = self._journey
        skill = offers.pact(self._catalog, journey.stop)
        self._require_standing(hero)
        if skill in hero.skills:
            raise Refusal("already_learnt", unit=HEROES.noun(hero.kind), skill=SKILLS.noun(skill))

        def make_pact() -> list[Event]:
            self._band.update_stats(hero, *(bonus.at(1) for bonus in journey.rules.pact_price))
            return self._teach(hero, SKILLS.noun(skill))

        return self._as_answer(make_pact)

    def _teach(self, hero: RunFighter, lesson: Noun) -> list[Event]:
        self._band.teach(hero, lesson)
        event = events.TalentLearnt if lesson.section == TALENTS.name else events.SkillLearnt
        return [event(hero.kind, lesson.id)]

    def _buy(self, shop: choices.ShopChoice, ware: str) -> Plan:
        journey = self._journey
        if ware in shop.sold:
            raise Refusal("sold_out", ware=noun_of(self._catalog, ware))
        stack = self._require_offer(trade.stall(journey, journey.stop, shop), ware)
        price = trade.price(journey, stack)
        self._band.require_gold(price)

        def buy() -> list[Event]:
            if not goes_in_bag(self._catalog, ware):
                journey.queue[0] = choices.ShopChoice((*shop.sold, ware))
            return journey.add_gold(-price) + journey.gain(stack)

        return buy

    def _sell(self, ware: str) -> Plan:
        noun = noun_of(self._catalog, ware)
        if not self._band.count(ware):
            raise Refusal("not_carried", ware=noun)

        def sell() -> list[Event]:
            self._band.remove(ware)
            price = trade.resale_price(self._journey, ware)
            return [events.Sold(noun), *self._journey.add_gold(price)]

        return sell

    def _craft(self, piece: str) -> Plan:
        band, recipe = self._band, self._catalog[RECIPES].get(piece)
        if recipe is None:
            raise Refusal("not_in_book", ware=GEAR.noun(piece))
        band.stock.require(recipe, band.heroes)

        def craft() -> list[Event]:
            for wearer, _ in band.stock.craft(recipe, band.heroes):
                band.update_stats(band.hero(wearer.kind))
            self._journey.queue[:1] = [choices.EquipChoice(piece), choices.CampChoice(working=True)]
            return [events.Gained(GEAR.noun(piece), recipe.count)]

        return craft

    def _require_offer(self, stacks: list[Stack], ware: str) -> Stack:
        stack = next((stack for stack in stacks if stack.ware == ware), None)
        if stack is None:
            raise Refusal("not_on_offer", ware=noun_of(self._catalog, ware))
        if ware in self._band.relics:
            raise Refusal("already_have", ware=RELICS.noun(ware))
        if goes_in_bag(self._catalog, ware) and not self._band.room_in_bag:
            raise Refusal("no_room_in_bag")
        if ware in self._catalog[HEROES] and self._band.full:
            raise Refusal("warband_full", slots=len(self._band.heroes))
        return stack

    @staticmethod
    def _require_standing(hero: RunFighter) -> None:
        if not hero.alive:
            raise Refusal("hero_fallen", hero=HEROES.noun(hero.kind))
