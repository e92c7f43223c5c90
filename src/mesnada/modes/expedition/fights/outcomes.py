"""Starting the game at a stop, and settling up when it is over."""

from collections.abc import Sequence

from mesnada.core.message import Noun
from mesnada.engine.events import Event, Hit, Hurt
from mesnada.modes.battle.events import Devoured
from mesnada.modes.expedition import offers
from mesnada.modes.expedition.choices import Shrine, Spoils
from mesnada.modes.expedition.events import StopEnded
from mesnada.modes.expedition.fights import battles, sieges
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.specs import STOPS, foe_noun
from mesnada.modes.expedition.state import Journey
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.setup import FlightSetup
from mesnada.modes.flight.start import start as start_flight
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.specs import ZOMBIES

Fight = Skirmish | Siege | Flight


def mode_of(fight: Fight) -> str:
    return {Skirmish: "battle", Siege: "siege", Flight: "flight"}[type(fight)]


def start(journey: Journey, stop: Stop) -> Fight:
    if stop.kind == "siege":
        return sieges.start(journey, stop)
    if stop.kind == "crossing":
        turns, dice = journey.rules.crossing.turns, journey.setup.dice
        phase = stop.land.phase + journey.tier.phases
        setup = FlightSetup(mode="flight", dice=dice, phase=phase, survive=turns)
        return start_flight(journey.catalog, stop.game_seed, setup)
    return battles.start(journey, stop)


def worth(journey: Journey, stop: Stop) -> tuple[int, int]:
    """The gold and the experience of a win, before any that depends on how it was won."""
    spec = journey.catalog[STOPS]["elite" if stop.kind == "omen" else stop.kind]
    gold, experience = spec.gold * stop.land.riches // 100, spec.experience
    for spell in journey.spells() if stop.kind not in ("siege", "crossing") else ():
        gold, experience = gold * spell.gold // 100, experience * spell.experience // 100
    return gold, experience


def settle(journey: Journey, stop: Stop, fight: Fight) -> list[Event]:
    """Wounds first. Whoever is left standing then collects."""
    assert fight.outcome, "only a finished game is settled"
    events: list[Event] = [StopEnded(stop.kind, fight.outcome)]
    gold, experience = worth(journey, stop)
    if isinstance(fight, Flight):
        return events + _land(journey, fight, gold, experience)
    if isinstance(fight, Siege):
        sieges.bring_back(journey, fight)
        lots = sieges.leftovers(journey, fight)
    else:
        battles.bring_back(journey, fight)
        lots = offers.salvage(journey.catalog, stop)
        gold += journey.rules.daylight.gold * max(0, fight.daylight - fight.turn)
    if fight.outcome == "won" and not journey.band.standing:
        # An ally won it, and does not leave the warband where it fell.
        events += journey.revive(journey.rules.shrine, journey.band.heroes[:1])
    if not journey.band.standing or journey.at_the_end:
        return events
    events += journey.earn(gold) + journey.mend(journey.tier.healing)
    events += [event for lot in lots for event in journey.gain(lot)]
    events += journey.train(experience)
    journey.agenda += [Spoils(), *[Shrine()] * (stop.kind == "boss")]
    return events + (journey.wear_spells_off() if isinstance(fight, Skirmish) else [])


def _land(journey: Journey, flight: Flight, gold: int, experience: int) -> list[Event]:
    terms, plane = journey.rules.crossing, flight.sky.plane
    events = journey.mend(-terms.wound * (plane.stats.max_hp - plane.hp), fatal=True)
    if flight.outcome == "won" and journey.band.standing:
        events += journey.earn(gold + terms.gold * flight.score) + journey.train(experience)
    return events


def bane(fight: Fight, events: Sequence[Event]) -> Noun:
    """What dealt the last harm that these events tell of."""
    for event in reversed(() if isinstance(fight, Flight) else events):
        if isinstance(event, Hurt) and event.unit.side == "player":
            return event.cause
        if isinstance(event, Hit | Devoured) and event.target.side == "player":
            kind = event.attacker.kind
            return ZOMBIES.noun(kind) if isinstance(fight, Siege) else foe_noun(fight.catalog, kind)
    return STOPS.noun("crossing" if isinstance(fight, Flight) else "siege")
