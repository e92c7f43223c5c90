"""The planner bot between fights. It scores each command as a share of the warband's strength."""

from collections.abc import Iterable

from mesnada.core.errors import refusal_of
from mesnada.core.message import message
from mesnada.engine.combat.effects.bonuses import Bonus
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.commands import Command
from mesnada.engine.game import Hint
from mesnada.modes.battle.item_effects import Heal, Revive
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.modes.expedition import commands, offers, omen_effects, trade
from mesnada.modes.expedition.bots import strength
from mesnada.modes.expedition.choices import ShopChoice, SkillChoice
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.offers import Stack
from mesnada.modes.expedition.omens import LastingEffect, OmenEffect
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.warband import as_modifiers
from mesnada.modes.floor.specs.perks import RELICS, TALENTS, BuildName, PerkSpec

_GOLD = 0.001
_EXPERIENCE = 0.015
_HEALTH = 0.5
_FALLEN = 0.5
_RECRUIT = 0.35
_PERK = 0.2
_SAME_BUILD = 0.02
_WANTED_PERK = 0.6
_NOTICEABLE = 0.01
_DISCOUNT = 0.7
"""How much a stop counts, relative to the stop before it."""
_ITEMS = {Heal: 0.06, Revive: 0.3}
_OTHER_ITEM = 0.02
_TWISTS = {"loot": 0.2, "market": 0.05, "workshop": 0.1, "recruit": _RECRUIT, "rust": -0.2}
_FIGHTS = {"battle": (0.25, 0.3), "elite": (0.4, 0.9), "siege": (0.35, 0.5), "crossing": (0.1, 0.1)}
"""The reward of each kind of fight, and its risk to a warband with no health left."""


class RoadPlanner:
    def __init__(self, run: Run, build: BuildName | None = None) -> None:
        self._build = build
        self._run = run
        self._journey = run.journey
        self._catalog = run.catalog
        self._band = run.journey.band

    def hint(self) -> Hint:
        """The best worthwhile warband command, or else the best answer to the question."""
        road = self._run.road
        upkeep, answers = self._values(road.warband_commands()), self._values(road.answers())
        values = {c: value for c, value in upkeep.items() if value > _NOTICEABLE} or answers
        best = max(values, key=values.__getitem__)
        return Hint(best, message(f"hint.expedition.{best.verb()}"))

    @property
    def _wounds(self) -> float:
        """The mean share of health that the standing heroes have lost, from 0 to 1."""
        standing = self._band.standing
        return 1 - sum(hero.health_percent for hero in standing) / len(standing) / 100

    @property
    def _fallen(self) -> int:
        return len(self._band.heroes) - len(self._band.standing)

    def _values(self, candidates: Iterable[Command]) -> dict[Command, float]:
        return {c: self._value(c) for c in candidates if not refusal_of(self._run.road.plan, c)}

    def _value(self, command: Command) -> float:
        catalog, band = self._catalog, self._band
        match command:
            case commands.Equip(piece, kind):
                return strength.gain_from_gear(catalog, band.hero(kind), piece)
            case commands.UseItem(item):
                # Keep potions for battles, where it is clear who needs one.
                return _FALLEN if isinstance(catalog[ITEMS][item].effect, Revive) else 0
            case commands.Lead():
                return 0
            case commands.Sell(ware):
                useless = self._ware_value(Stack(ware.id)) <= _NOTICEABLE
                return 2 * _NOTICEABLE if useless and ware.id in catalog[GEAR] else 0
            case commands.Take(ware):
                stacks = offers.loot(catalog, self._journey.stop)
                return _NOTICEABLE + self._ware_value(next(x for x in stacks if x.ware == ware.id))
            case commands.Buy(ware):
                pending = self._run.road.pending
                assert isinstance(pending, ShopChoice), "nothing is bought anywhere else"
                stall = trade.stall(self._journey, self._journey.stop, pending)
                stack = next(x for x in stall if x.ware == ware.id)
                return self._ware_value(stack) - _GOLD / 2 * trade.price(self._journey, stack)
            case commands.Craft(piece):
                return self._ware_value(Stack(piece))
        return self._answer_value(command)

    def _answer_value(self, command: Command) -> float:
        catalog, journey, pending = self._catalog, self._journey, self._run.road.pending
        match command:
            case commands.Go(cell):
                return self._path_value(journey.route.stops[cell])
            case commands.Learn(lesson) if lesson.section == TALENTS.name:
                return self._perk_value(catalog[TALENTS][lesson.id])
            case commands.Learn(lesson) if isinstance(pending, SkillChoice):
                return strength.gain_from_skill(catalog, self._band.hero(pending.hero), lesson.id)
            case commands.Rest():
                return self._heal_value(journey.rules.rest)
            case commands.Pray():
                return self._heal_value(journey.rules.shrine) + _FALLEN * self._fallen
            case commands.Pact(kind):
                price = as_modifiers(journey.rules.pact_price)
                skill = offers.pact(catalog, journey.stop)
                return strength.gain_from_skill(catalog, self._band.hero(kind), skill, price) / 2
            case commands.Accept() | commands.Refuse():
                return self._omen_value(omen_effects.effect_of(journey, command.answer))
        return _NOTICEABLE / 2

    def _ware_value(self, stack: Stack) -> float:
        catalog, band = self._catalog, self._band
        if stack.ware in catalog[GEAR]:
            return max(strength.gain_from_gear(catalog, h, stack.ware) for h in band.heroes) / 2
        if stack.ware in catalog[ITEMS]:
            value = _ITEMS.get(type(catalog[ITEMS][stack.ware].effect), _OTHER_ITEM)
            return sum(value / (1 + (band.count(stack.ware) + n) / 2) for n in range(stack.count))
        if stack.ware in catalog[RELICS]:
            return self._perk_value(catalog[RELICS][stack.ware])
        return _RECRUIT if stack.ware in catalog[HEROES] else 0

    def _perk_value(self, perk: PerkSpec) -> float:
        """A perk is worth more with each that the warband has of the same build."""
        catalog, band = self._catalog, self._band
        owned: list[PerkSpec] = [catalog[RELICS][relic] for relic in band.relics]
        owned += (catalog[TALENTS][talent] for hero in band.heroes for talent in hero.talents)
        if perk.build is None:
            return _PERK + _SAME_BUILD
        if perk.build == self._build:
            return _WANTED_PERK
        return _PERK + _SAME_BUILD * sum(each.build == perk.build for each in owned)

    def _heal_value(self, percent: int) -> float:
        return _HEALTH * min(self._wounds, percent / 100)

    def _omen_value(self, effect: OmenEffect) -> float:
        gold = effect.gold - effect.price - self._band.gold * effect.tithe / 100
        value = _GOLD * gold + _EXPERIENCE * effect.experience + self._heal_value(effect.health)
        revival = _FALLEN * self._fallen if effect.revive else 0
        value += revival + _TWISTS.get(effect.twist or "", 0)
        value += sum(self._ware_value(Stack(item)) for item in effect.items)
        value += sum(bonus.at(1).percent for bonus in effect.leader) / 200
        value += self._fight_value("elite") if effect.twist == "ambush" else 0
        return value + (self._lasting_value(effect.spell) if effect.spell else 0)

    def _lasting_value(self, lasting: LastingEffect) -> float:
        ours, theirs = self._strength_ratio(lasting.heroes), self._strength_ratio(lasting.enemies)
        value = (ours - theirs + (1 / 3 if lasting.ally else 0) - (1 / 2 if lasting.foe else 0)) / 6
        value += (lasting.gold + lasting.experience - lasting.prices - 100) / 2000
        return value * lasting.battles

    def _strength_ratio(self, bonuses: Iterable[Bonus]) -> float:
        catalog, hero = self._catalog, self._band.leader
        boosted = hero.copy_with(catalog, modifiers=hero.modifiers + as_modifiers(bonuses))
        return strength.estimate(catalog, boosted) / strength.estimate(catalog, hero)

    def _path_value(self, stop: Stop) -> float:
        later = map(self._path_value, self._journey.route.after(stop.at))
        return self._stop_value(stop) + _DISCOUNT * max(later, default=0)

    def _stop_value(self, stop: Stop) -> float:
        rules = self._journey.rules
        relic = max((self._ware_value(Stack(each)) for each in stop.relics), default=0)
        if stop.kind == "floor":
            return relic
        if stop.kind in _FIGHTS:
            return self._fight_value(stop.kind) + max(0, relic - _PERK)
        if stop.kind == "merchant":
            return _GOLD * min(self._band.gold, 2 * rules.hero_price)
        if stop.kind == "camp":
            return _ITEMS[Heal] + self._heal_value(rules.rest)
        if stop.kind == "shrine":
            return self._heal_value(rules.shrine) + _FALLEN * self._fallen
        return _ITEMS[Heal]

    def _fight_value(self, kind: str) -> float:
        prize, risk = _FIGHTS[kind]
        return prize - risk * (self._wounds + (1 if len(self._band.standing) < 2 else 0))
