"""The planner on the road. Every choice is priced as a share of what the warband is worth."""

from mesnada.core.errors import refusal_of
from mesnada.core.message import Message, message
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.commands import Command
from mesnada.engine.game import Hint
from mesnada.modes.battle.item_effects import Heal, Revive
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.modes.expedition import commands as verbs
from mesnada.modes.expedition import fates, offers, trade
from mesnada.modes.expedition.bots import worth
from mesnada.modes.expedition.choices import Lesson, Market
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.offers import Lot
from mesnada.modes.expedition.omens import Fate, Spell
from mesnada.modes.expedition.route import Stop

_GOLD = 0.001
_EXPERIENCE = 0.015
_HEALTH = 0.5
_FALLEN = 0.5
_RECRUIT = 0.35
_NOTICEABLE = 0.01
_LATER = 0.7
"""What a stop counts for, against the one before it."""
_ITEMS = {Heal: 0.06, Revive: 0.3}
_OTHER_ITEM = 0.02
_TWISTS = {"loot": 0.2, "market": 0.05, "workshop": 0.1, "recruit": _RECRUIT, "rust": -0.2}
_FIGHTS = {"battle": (0.25, 0.3), "elite": (0.4, 0.9), "siege": (0.35, 0.5), "crossing": (0.1, 0.1)}
"""What each kind of fight brings, and what it risks for a warband at no health."""


class Captain:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._journey = run.journey
        self._catalog = run.catalog
        self._band = run.journey.band

    def hint(self) -> Hint:
        """A chore that is worth doing, and otherwise the best answer to the question."""
        road = self._run.road
        chores = [
            self._judged(chore) for chore in road.chores() if not refusal_of(road.plan, chore)
        ]
        answers = [self._judged(each) for each in road.choices() if not refusal_of(road.plan, each)]
        worthwhile = [pair for pair in chores if pair[0] > _NOTICEABLE]
        return max(worthwhile or answers, key=lambda pair: pair[0])[1]

    @property
    def _wounds(self) -> float:
        """From 0 to 1."""
        standing = self._band.standing
        return 1 - sum(hero.health_percent for hero in standing) / len(standing) / 100

    @property
    def _fallen(self) -> int:
        return len(self._band.heroes) - len(self._band.standing)

    def _judged(self, command: Command) -> tuple[float, Hint]:
        value = self._of_belongings(command)
        value = self._of_answer(command) if value is None else value
        return value, Hint(command, _reason(command))

    def _of_belongings(self, command: Command) -> float | None:
        catalog, band = self._catalog, self._band
        match command:
            case verbs.Equip(piece, kind):
                return worth.gain_from_gear(catalog, band.hero(kind), piece)
            case verbs.Give(item):
                # A potion works as well in battle, where it is known who needs it.
                return _FALLEN * isinstance(catalog[ITEMS][item].effect, Revive)
            case verbs.Lead():
                return 0
            case verbs.Sell(ware):
                useless = ware.id in catalog[GEAR] and self._of_ware(Lot(ware.id)) <= _NOTICEABLE
                return 2 * _NOTICEABLE * useless
            case verbs.Take(ware):
                lots = offers.loot(catalog, self._journey.stop)
                return _NOTICEABLE + self._of_ware(next(x for x in lots if x.ware == ware.id))
            case verbs.Buy(ware):
                matter = self._run.road.matter
                assert isinstance(matter, Market), "nothing is bought anywhere else"
                stall = trade.stall(self._journey, self._journey.stop, matter)
                lot = next(x for x in stall if x.ware == ware.id)
                return self._of_ware(lot) - _GOLD / 2 * trade.price(self._journey, lot)
            case verbs.Craft(piece):
                return self._of_ware(Lot(piece))
        return None

    def _of_answer(self, command: Command) -> float:
        catalog, journey, matter = self._catalog, self._journey, self._run.road.matter
        match command:
            case verbs.Go(cell):
                return self._of_way(journey.route.stops[cell])
            case verbs.Learn(skill) if isinstance(matter, Lesson):
                return worth.gain_from_skill(catalog, self._band.hero(matter.hero), skill)
            case verbs.Rest():
                return self._of_health(journey.rules.rest)
            case verbs.Pray():
                return self._of_health(journey.rules.shrine) + _FALLEN * self._fallen
            case verbs.Pact(kind):
                price = [bonus.at(1) for bonus in journey.rules.pact_price]
                skill = offers.pact(catalog, journey.stop)
                return worth.gain_from_skill(catalog, self._band.hero(kind), skill, price) / 2
            case verbs.Accept():
                return self._of_fate(fates.fate_of(journey, "accept"))
            case verbs.Refuse():
                return self._of_fate(fates.fate_of(journey, "refuse"))
        return _NOTICEABLE / 2

    def _of_ware(self, lot: Lot) -> float:
        catalog, band = self._catalog, self._band
        if lot.ware in catalog[GEAR]:
            return max(worth.gain_from_gear(catalog, hero, lot.ware) for hero in band.heroes) / 2
        if lot.ware in catalog[ITEMS]:
            value = _ITEMS.get(type(catalog[ITEMS][lot.ware].effect), _OTHER_ITEM)
            return sum(value / (1 + (band.count(lot.ware) + n) / 2) for n in range(lot.count))
        return _RECRUIT * (lot.ware in catalog[HEROES])

    def _of_health(self, percent: int) -> float:
        return _HEALTH * min(self._wounds, percent / 100)

    def _of_fate(self, fate: Fate) -> float:
        gold = fate.gold - fate.price - self._band.gold * fate.tithe / 100
        value = _GOLD * gold + _EXPERIENCE * fate.experience + self._of_health(fate.health)
        value += _FALLEN * self._fallen * bool(fate.revive) + _TWISTS.get(fate.twist or "", 0)
        value += sum(self._of_ware(Lot(item)) for item in fate.items)
        value += sum(bonus.at(1).percent for bonus in fate.leader) / 200
        value += self._of_fight("elite") if fate.twist == "ambush" else 0
        return value + (self._of_spell(fate.spell) if fate.spell else 0)

    def _of_spell(self, spell: Spell) -> float:
        catalog, hero = self._catalog, self._band.leader
        now = worth.might(catalog, hero)
        ours, theirs = (
            worth.might(catalog, hero.twin(catalog, modifiers=(*hero.modifiers, *changes))) / now
            for changes in ([b.at(1) for b in side] for side in (spell.heroes, spell.enemies))
        )
        each = (ours - theirs + bool(spell.ally) / 3 - bool(spell.foe) / 2) / 6
        each += (spell.gold + spell.experience - spell.prices - 100) / 2000
        return each * spell.battles

    def _of_way(self, stop: Stop) -> float:
        later = map(self._of_way, self._journey.route.after(stop.at))
        return self._of_stop(stop) + _LATER * max(later, default=0)

    def _of_stop(self, stop: Stop) -> float:
        rules = self._journey.rules
        if stop.kind in _FIGHTS:
            return self._of_fight(stop.kind)
        if stop.kind == "merchant":
            return _GOLD * min(self._band.gold, 2 * rules.hero_price)
        if stop.kind == "camp":
            return _ITEMS[Heal] + self._of_health(rules.rest)
        if stop.kind == "shrine":
            return self._of_health(rules.shrine) + _FALLEN * self._fallen
        return _ITEMS[Heal]

    def _of_fight(self, kind: str) -> float:
        prize, risk = _FIGHTS[kind]
        return prize - risk * (self._wounds + (len(self._band.standing) < 2))


def _reason(command: Command) -> Message:
    return message(f"hint.expedition.{command.verb()}")
