"""Starts the fight at a stop, and applies its wounds and rewards when it ends."""

from collections.abc import Sequence

from mesnada.core.message import Noun
from mesnada.engine.events import Event, Hit, Hurt
from mesnada.modes.battle.events import Devoured
from mesnada.modes.expedition import offers
from mesnada.modes.expedition.choices import LootChoice, ShrineChoice
from mesnada.modes.expedition.events import StopEnded
from mesnada.modes.expedition.fights import battles, floors, sieges
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.specs import STOPS, enemy_noun
from mesnada.modes.expedition.state import Journey
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.setup import FlightSetup
from mesnada.modes.flight.start import start as start_flight
from mesnada.modes.floor.actors import noun_of
from mesnada.modes.floor.events import Swallowed
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.movement import COLLISION
from mesnada.modes.floor.specs.grounds import GROUNDS
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.specs import ZOMBIES

Fight = Floor | Skirmish | Siege | Flight


def mode_of(fight: Fight) -> str:
    return {Floor: "floor", Skirmish: "battle", Siege: "siege", Flight: "flight"}[type(fight)]


def start(journey: Journey, stop: Stop) -> Fight:
    if journey.is_floor(stop):
        return floors.start(journey, stop)
    if stop.kind == "siege":
        return sieges.start(journey, stop)
    if stop.kind == "crossing":
        turns, dice = journey.rules.crossing.turns, journey.setup.dice
        phase = stop.land.phase + journey.tier.phases
        brought = (journey.rules.crossing.perks.get(hero.kind) for hero in journey.band.standing)
        perks = tuple(dict.fromkeys(filter(None, brought)))
        setup = FlightSetup(mode="flight", dice=dice, phase=phase, survive=turns, perks=perks)
        return start_flight(journey.catalog, stop.game_seed, setup)
    return battles.start(journey, stop)


def reward(journey: Journey, stop: Stop) -> tuple[int, int]:
    """The gold and experience for a win, without bonuses for how it was won."""
    spec = journey.catalog[STOPS]["elite" if stop.kind == "omen" else stop.kind]
    gold = 0 if journey.is_floor(stop) else spec.gold
    return _scaled(journey, stop, gold * stop.land.riches // 100, spec.experience)


def prize_experience(journey: Journey, stop: Stop) -> int:
    return _scaled(journey, stop, 0, journey.rules.prize_experience)[1]


def _scaled(journey: Journey, stop: Stop, gold: int, experience: int) -> tuple[int, int]:
    experience = experience * stop.land.riches // 100
    if stop.kind not in ("siege", "crossing"):
        for lasting in journey.lasting_effects():
            gold, experience = gold * lasting.gold // 100, experience * lasting.experience // 100
    return gold, experience


def settle(journey: Journey, stop: Stop, fight: Fight) -> list[Event]:
    """Apply a finished fight's wounds, and then its rewards. A lost siege pays nothing."""
    assert fight.outcome, "only a finished game is settled"
    events: list[Event] = [StopEnded(stop.kind, fight.outcome)]
    gold, experience = reward(journey, stop)
    if isinstance(fight, Flight):
        return events + _settle_flight(journey, fight, gold, experience)
    if isinstance(fight, Floor):
        return events + _settle_floor(journey, stop, fight, experience)
    if isinstance(fight, Siege):
        sieges.copy_results(journey, fight)
        if fight.outcome != "won":
            return events
        stacks = sieges.leftovers(journey, fight)
    else:
        battles.copy_results(journey, fight)
        stacks = offers.salvage(journey.catalog, stop)
        gold += journey.rules.daylight.gold * max(0, fight.daylight - fight.turn)
    if fight.outcome == "won" and not journey.band.standing:
        # An ally won the battle, so it revives the first hero.
        events += journey.revive(journey.rules.shrine, journey.band.heroes[:1])
    if not journey.band.standing or journey.at_the_end:
        return events
    events += journey.add_gold(gold) + journey.change_health(journey.tier.healing)
    events += [event for stack in stacks for event in journey.gain(stack)]
    events += journey.gain_experience(experience)
    journey.queue += [LootChoice(), ShrineChoice()] if stop.kind == "boss" else [LootChoice()]
    return events + (journey.age_omens() if isinstance(fight, Skirmish) else [])


def _settle_floor(journey: Journey, stop: Stop, floor: Floor, experience: int) -> list[Event]:
    """A floor heals nobody. Its relics go only to those who picked up its prize."""
    gold = floors.copy_results(journey, floor)
    events = journey.add_gold(_scaled(journey, stop, gold, 0)[0] if gold > 0 else gold)
    if not journey.band.standing or journey.at_the_end:
        return events
    if floor.prize_taken:
        experience += prize_experience(journey, stop)
        salvage = offers.salvage(journey.catalog, stop)
        events += [event for stack in salvage for event in journey.gain(stack)]
    if stop.relics and (floor.prize_taken or stop.kind == "boss"):
        journey.queue.append(LootChoice())
    if stop.kind == "boss":
        journey.queue.append(ShrineChoice())
    return events + journey.gain_experience(experience) + journey.age_omens()


def _settle_flight(journey: Journey, flight: Flight, gold: int, experience: int) -> list[Event]:
    rules, plane = journey.rules.crossing, flight.sky.plane
    events = journey.change_health(-rules.wound * (plane.stats.max_hp - plane.hp), fatal=True)
    if flight.outcome == "won" and journey.band.standing:
        events += journey.add_gold(gold + rules.gold * flight.score)
        events += journey.gain_experience(experience)
    return events


def cause_of_death(fight: Fight, events: Sequence[Event]) -> Noun:
    """The source of the last damage to a hero. A collision is put down to whoever pushed."""
    if isinstance(fight, Flight):
        return STOPS.noun("crossing")
    for event in reversed(events):
        if isinstance(event, Hurt) and event.unit.side == "player" and event.cause != COLLISION:
            return event.cause
        if isinstance(event, Swallowed) and event.unit.side == "player":
            return GROUNDS.noun(event.ground)
        if isinstance(event, Hit | Devoured) and event.target.side == "player":
            if isinstance(fight, Floor):
                return noun_of(event.attacker.kind, event.attacker.side)
            if isinstance(fight, Siege):
                return ZOMBIES.noun(event.attacker.kind)
            return enemy_noun(fight.catalog, event.attacker.kind)
    return COLLISION if isinstance(fight, Floor) else STOPS.noun("siege")
