"""Describes the rewards and risks of a stop before the player goes there."""

from mesnada.catalog.translator import Translator
from mesnada.core.message import Message, message
from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.damage import unarmoured_damage
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.expedition import offers, trade
from mesnada.modes.expedition.choices import ShopChoice
from mesnada.modes.expedition.fights import battles, outcomes
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.specs import BOSSES, ELITES, OUTPOSTS, STOPS
from mesnada.modes.expedition.state import Journey
from mesnada.modes.expedition.warband import unit_noun
from mesnada.modes.flight.perks import PERKS
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.floor.specs.perks import CONDITIONS, RELICS
from mesnada.modes.floor.specs.places import LAYOUTS, boss_of
from mesnada.modes.realm.random_events import EVENTS
from mesnada.modes.siege.specs import ASSAULTS, ZOMBIES
from mesnada.ui.expedition.sheets import Sheets
from mesnada.ui.text import Line, Lines, Span
from mesnada.ui.views import figure

_Preview = tuple[list[Message], list[Message]]
"""A stop's rewards, and its risks."""


class Previews:
    def __init__(self, tr: Translator, journey: Journey) -> None:
        self._tr = tr
        self._journey = journey
        self._catalog = journey.catalog
        self._sheets = Sheets(tr, journey)

    def describe(self, stop: Stop) -> Lines:
        if self._journey.is_floor(stop):
            return self._floor(stop)
        preview = {
            "siege": self._siege,
            "crossing": self._crossing,
            "omen": self._omen,
            "merchant": self._merchant,
            "camp": self._camp,
            "shrine": self._shrine,
        }.get(stop.kind, self.battle)
        offered, risked = preview(stop)
        name = Span(f" {self._tr.format(STOPS.noun(stop.kind))} {stop.at}", "bold")
        return [
            [figure(self._catalog[STOPS][stop.kind]), name],
            self.side("offers", offered),
            *self._sheets.perks(RELICS, stop.relics),
            self.side("risks", risked),
        ]

    def _floor(self, stop: Stop) -> Lines:
        """Its kind of place, its worst monster, and the relics of its prize."""
        tr, journey, catalog = self._tr, self._journey, self._catalog
        foe = stop.foe or boss_of(catalog, stop.land.region or "")
        place = LAYOUTS.noun(stop.layout) if stop.layout else STOPS.noun(stop.kind)
        risked = []
        if foe and (stop.foe or stop.kind == "boss"):
            about = tr.find(f"foes.{foe}.description") or ""
            risked.append(message(f"expedition.stop.{stop.kind}", foe=FOES.noun(foe), about=about))
        if conditions := [*map(CONDITIONS.noun, journey.conditions())]:
            risked.append(message("expedition.stop.conditions", conditions=conditions))
        is_last = stop.kind == "boss" and stop.land.id == journey.rules.lands[-1]
        prize = "victory" if is_last else f"{stop.kind}_prize"
        offered = message(f"expedition.stop.{prize}", relics=[*map(RELICS.noun, stop.relics)])
        name = Span(f" {tr.format(place)} {stop.at}", "bold")
        return [
            [figure(catalog[STOPS][stop.kind]), name, Span("  "), *self.side("offers", [offered])],
            *self._sheets.perks(RELICS, stop.relics if stop.kind == "floor" else ()),
            self.side("risks", risked),
        ]

    def side(self, side: str, facts: list[Message]) -> Line:
        label = self._tr(f"expedition.{side}")
        colour = "green" if side == "offers" else "bright_red"
        return [Span(f"{label} ", f"bold {colour}"), *self._sheets.facts(facts)]

    def battle(self, stop: Stop) -> _Preview:
        catalog = self._catalog
        enemies = [
            message(
                "expedition.stop.foe",
                foe=unit_noun(catalog, enemy),
                hp=enemy.hp,
                damage=unarmoured_damage(enemy.stats),
            )
            for enemy in battles.enemies_at(self._journey, stop)
        ]
        risked = [message("expedition.stop.foes", foes=enemies)]
        if elite := offers.encounter(catalog, stop).elite:
            risked += [message("expedition.stop.elite", elite=ELITES.noun(elite.id))]
            risked += elite.describe()
        if stop.kind == "boss":
            risked += catalog[BOSSES][stop.land.boss].describe_pattern()
            if stop.land.id == self._journey.rules.lands[-1]:
                return [message("expedition.stop.victory")], risked
        offered = [self._rewards(stop)]
        if salvage := [self._sheets.named(stack) for stack in offers.salvage(catalog, stop)]:
            offered.append(message("expedition.stop.salvage", things=salvage))
        return offered, risked

    def _rewards(self, stop: Stop) -> Message:
        gold, experience = outcomes.reward(self._journey, stop)
        loot = [self._sheets.named(stack) for stack in offers.loot(self._catalog, stop)]
        return message("expedition.stop.spoils", gold=gold, experience=experience, loot=loot)

    def _siege(self, stop: Stop) -> _Preview:
        outpost = self._catalog[OUTPOSTS][stop.land.outpost]
        horde = [ZOMBIES.noun(kind) for kind in outpost.horde]
        risked = [message("expedition.stop.waves", waves=outpost.waves, horde=horde)]
        if outpost.must_hold_store:
            risked.append(message("expedition.stop.hold_store"))
        if outpost.assaults:
            risked.append(message("expedition.stop.assaults"))
        for noun in map(ASSAULTS.noun, outpost.assaults):
            if answer := self._tr.find(f"assaults.{noun.id}.answer"):
                risked.append(message("expedition.stop.assault", assault=noun, answer=answer))
        return [self._rewards(stop), message("expedition.stop.leftovers")], risked

    def _crossing(self, stop: Stop) -> _Preview:
        rules = self._journey.rules.crossing
        gold, experience = outcomes.reward(self._journey, stop)
        pay = {"gold": gold, "each": rules.gold, "experience": experience}
        brought = (rules.perks.get(hero.kind) for hero in self._journey.band.standing)
        offered = [message("expedition.stop.flight_pays", **pay)]
        if perks := [PERKS.noun(perk) for perk in brought if perk]:
            offered.append(message("expedition.stop.flight_perks", perks=perks))
        return (
            offered,
            [message("expedition.stop.flight", turns=rules.turns, wound=rules.wound)],
        )

    def _omen(self, stop: Stop) -> _Preview:
        events = [self._catalog[EVENTS][omen] for omen in self._catalog[OMENS]]
        threats = sum(event.weight for event in events if event.family == "threat")
        chance = 100 * threats // max(1, sum(event.weight for event in events))
        return (
            [message("expedition.stop.omen", chance=100 - chance)],
            [message("expedition.stop.ill_omen", chance=chance)],
        )

    def _merchant(self, stop: Stop) -> _Preview:
        journey = self._journey
        wares = [
            message(
                "expedition.priced",
                ware=self._sheets.named(stack),
                price=trade.price(journey, stack),
            )
            for stack in trade.stall(journey, stop, ShopChoice())
        ]
        return [message("expedition.stop.stall", wares=wares)], [message("expedition.stop.safe")]

    def _camp(self, stop: Stop) -> _Preview:
        rest = message("expedition.stop.camp", percent=self._journey.rules.rest)
        return [rest, craftable(self._journey)], [message("expedition.stop.safe")]

    def _shrine(self, stop: Stop) -> _Preview:
        rules, skill = self._journey.rules, SKILLS.noun(offers.pact(self._catalog, stop))
        price = [bonus.describe() for bonus in rules.pact_price]
        return (
            [message("expedition.stop.shrine", percent=rules.shrine, skill=skill)],
            [message("expedition.pact_price", price=price)],
        )


def craftable(journey: Journey) -> Message:
    band, recipes = journey.band, journey.catalog[RECIPES].values()
    ready = [GEAR.noun(r.id) for r in recipes if not band.stock.missing_for(r, band.heroes)]
    key = "expedition.craftable" if ready else "expedition.nothing_craftable"
    return message(key, things=ready)
