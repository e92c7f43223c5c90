"""Small sieges for tests: set one up, type commands at it, and read what happened."""

from functools import cache

import msgspec
import pytest

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.core.errors import Refusal
from mesnada.modes.siege.mode import MODE
from mesnada.modes.siege.setup import SiegeSetup
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from

LEVELS = (1, 2, 3, 4, 5)
OPEN = ["." * 16] * 12
default_catalog = cache(Catalog)


def siege_of(*units, catalog=None, seed=1, **setup):
    """By default on open ground, with every blow landing, no other luck, and no wave in sight."""
    document = {"mode": "siege", "dice": "hit", "board": OPEN, "interval": 1000, **setup}
    return Match.start(
        catalog or default_catalog(), seed, setup_from(document | {"units": units})
    ).game


def new_game(seed=1, **setup):
    return MODE.start(default_catalog(), seed, SiegeSetup(mode="siege", **setup))


def played(siege, bot, until=lambda siege: False):
    stream, events = Stream(1, "bot"), []
    while not (siege.outcome or until(siege)):
        events += siege.apply(MODE.bots[bot](siege, stream).command)
    return events


def hero(**more):
    """Round figures, and of the four natures the one that does nothing by itself."""
    figures = {"max_hp": 1000, "attack": 100, "defence": 0}
    return {"kind": "moldor", "at": "B2", **figures, **more}


def friend(kind="betty", at="A6", **more):
    return {"kind": kind, "at": at, "max_hp": 1000, **more}


def attacker(**more):
    """A zombie that strikes for 100, and whose own trait takes luck."""
    return {"kind": "riser", "at": "C2", "max_hp": 100_000, "attack": 100, "defence": 0, **more}


def dummy(**more):
    """A zombie that stands and takes it."""
    return attacker(**{"statuses": {"frozen": 500}, **more})


def unfrozen_dummy(**more):
    """A dummy that is not frozen, so frost takes hold, and that never earns an action."""
    return attacker(**{"modifiers": [{"stat": "speed", "add": -100}], **more})


def do(siege, *lines):
    return [event for line in lines for event in siege.apply(siege.parse(line))]


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]


def dealt(events, side="player"):
    """The damage of each blow that one side landed."""
    return [hit.damage for hit in of_kind(events, "hit") if hit.attacker.side == side]


def taken(events):
    return dealt(events, "enemy")


def statuses_of(fighter):
    return {status: (each.severity, each.turns) for status, each in fighter.statuses.items()}


def refused(siege, line):
    """The refusal of a line, which must have left everything as it was."""
    before = msgspec.json.encode(siege.snapshot())
    with pytest.raises(Refusal) as caught:
        do(siege, line)
    assert msgspec.json.encode(siege.snapshot()) == before
    return caught.value


class FixedStream:
    """A stream that always gives the same number."""

    drawn = 0

    def __init__(self, roll):
        self._roll = roll

    def below(self, limit):
        return min(self._roll, limit - 1)


def odds(units, line, happened, **setup):
    """The percent chance of something in one command, found by loading the dice.

    Every roll comes up the same, so this is the least roll on which it does not happen.
    """

    def happens(roll):
        siege = siege_of(*units, dice="random", **setup)
        siege.dice.stream = lambda name: FixedStream(roll)
        return happened(do(siege, line))

    low, high = 0, 100
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if happens(middle) else (low, middle)
    return low


def critical_chance(me):
    return odds([me, dummy()], "attack", lambda e: any(h.critical for h in of_kind(e, "hit")))


def block_chance(me):
    return odds([me, attacker()], "wait", lambda e: any(h.blocked for h in of_kind(e, "hit")))


def evasion(me):
    return 90 - odds([me, attacker()], "wait", taken)


def accuracy(me):
    slippery = dummy(modifiers=[{"stat": "evasion", "add": 50}])
    return 50 + odds([me, slippery], "attack", dealt)


def damage_dealt(me, dice="hit", **enemy):
    return dealt(do(siege_of(me, dummy(**enemy), dice=dice), "attack"))[0]


def damage_taken(me, **enemy):
    return taken(do(siege_of(me, attacker(**enemy)), "wait"))[0]


def hits_to_fall(me, each):
    """How many blows of a given damage it takes, which shows the maximum health in play."""
    piercing = [{"stat": "piercing", "add": each}]
    siege, blows = siege_of(me, attacker(attack=0, modifiers=piercing)), 0
    while siege.selected.alive:
        blows += len(taken(do(siege, "wait")))
    return blows


def rounds_until_ready(siege, line):
    """The rounds from a skill's use, which has just been, to when it can be used again."""
    rounds = 1
    while siege.selected.cooldowns.get(line.split()[1]):
        assert refused(siege, line).code == "cooling_down"
        rounds += siege.selected.cooldowns[line.split()[1]]
        do(siege, f"wait {siege.selected.cooldowns[line.split()[1]]}")
    return rounds
