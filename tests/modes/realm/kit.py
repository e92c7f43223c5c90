"""Setting realms up and playing them, for the tests and the benchmarks."""

import json
from itertools import cycle
from typing import NamedTuple

import msgspec

from mesnada.core.dice import Stream
from mesnada.modes.realm import advice, odds, spawning
from mesnada.modes.realm.commands import Advance, Build
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.mode import MODE
from mesnada.modes.realm.setup import new_game
from mesnada.modes.realm.specs import ADVENTURERS, Recruit
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from

FIELD = ["." * 31] * 21
"""An empty board, whose middle is the castle's cell."""
CASTLE_CELL = "P11"


def realm(catalog, seed=1, **keys):
    """A scenario's game. No event fires by itself unless the keys say so."""
    return MODE.start(catalog, seed, setup_from({"mode": "realm", "fortune": False, **keys}))


def field(catalog, *units, seed=1, **keys):
    """The empty board with the castle and some units, on which every attack lands."""
    return realm(catalog, seed, **{"board": FIELD, "dice": "hit", "units": units, **keys})


def unit(kind, at, **more):
    return {"kind": kind, "at": at, **more}


def do(game, *lines):
    """The events that follow some commands."""
    return [event for line in lines for event in game.apply(game.parse(line))]


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]


def units(game, **wanted):
    """The units in the game's state that have all the wanted values."""
    return [each for each in game.describe()["units"] if wanted.items() <= each.items()]


def play_with_bot(game, bot):
    stream = Stream(game.dice.seed, "bot")
    while not game.outcome and game.turn <= MODE.turn_limit:
        game.apply(MODE.bots[bot](game, stream).command)
    return game


class Reign(NamedTuple):
    won: bool
    turns: int
    stops: int
    followed: int
    """The stops after which the bot gave an order."""


def reign(catalog, seed, pace, bot):
    """A new game played to its end by a bot."""
    game, stream = MODE.start(catalog, seed, new_game(pace)), Stream(seed, "bot")
    stops = followed = 0
    stopped = False
    while not game.outcome and game.turn <= MODE.turn_limit:
        command = MODE.bots[bot](game, stream).command
        stops += stopped
        followed += stopped and command != Advance()
        stopped = command == Advance()
        game.apply(command)
    return Reign(game.outcome == "won", game.turn, stops, followed)


def castle_after_invasion(catalog, seed, defences):
    """The castle's health after an invasion on turn 400, or 0 if it fell."""
    company = [unit(kind, at, level=3) for kind, at in (("warrior", "O9"), ("ranger", "Q9"))]
    game = realm(catalog, seed, board=FIELD, units=company, gold=5000, turn=380)
    do(game, *(f"build {building}" for building in defences), "wait 20", "trigger monster_invasion")
    while not game.outcome and game.kingdom.layers["enemies"] and game.turn < 700:
        do(game, "wait")
    return game.kingdom.castle.hp


def turns_to_raze_a_nest(catalog, seed, bounty, patience=300):
    """Turns that nine adventurers need to raze a nest, or `patience` if they fail."""
    kinds = ["warrior", "ranger", "mage"] * 3
    company = [
        unit(kind, f"{x}9", level=5, gear=1) for kind, x in zip(kinds, "LMNOPQRST", strict=True)
    ]
    game = realm(catalog, seed, board=FIELD, units=company, turn=300)
    do(game, "build arrow_tower", "build arrow_tower", "trigger dragon_nest")
    if bounty:
        do(game, f"bounty kill {game.describe()['lairs'][0]['at']} {bounty}")
    for turns in range(1, patience):
        if game.outcome:
            break
        if of_kind(do(game, "wait"), "razed"):
            return turns
    return patience


def razes(catalog, seed, lair, readiness, patience=100):
    """Whether a company built for a lair razes it on turn 400, given that readiness in percent."""
    game = realm(catalog, seed, board=FIELD, units=[unit(lair, "B2")], gold=9000, turn=400)
    kingdom, (target,) = game.kingdom, game.kingdom.main_lairs
    kingdom.reveal(kingdom.grid.everywhere)
    spawning.spawn_from_lair(kingdom, target, "keep", kingdom.lair_spec(target).keepers)
    while orders := [each for each in advice.counters(kingdom, target) if isinstance(each, Build)]:
        game.apply(orders[0])
    for building in (target, *kingdom.buildings.values()):
        building.progress = -100 * (patience + 1)  # No raids and no recruits.
    classes = list(catalog[ADVENTURERS])
    kinds = cycle([kind for kind in classes for _ in range(kingdom.guilds_of(kind))] + classes)
    while odds.readiness(kingdom, target) < readiness:
        spawning.place_near(kingdom, Recruit(next(kinds), 4, 2, 2), kingdom.castle.at)
    game.apply(advice.assault(kingdom, target))
    do(game, f"wait {patience}")
    return game.outcome == "won"


COMPANY = (
    unit("warrior", "O9", level=5, skill=3, gear=2),
    unit("ranger", "P9", level=3, gear=1),
    unit("mage", "Q9"),
)
QUICK_KILL = unit("warrior", "C3"), unit("goblin", "D3", hp=1)
"""A kill on the first turn."""


class Run(NamedTuple):
    game: Realm
    events: list

    @property
    def state(self):
        return self.game.describe()


def compare(catalog, event, *pieces, first="", then="", **keys):
    """Run the same game without an event and with it. Commands are separated by semicolons."""
    runs = []
    for trigger in ("", f"trigger {event}"):
        game = field(catalog, *pieces, **keys)
        do(game, *filter(None, first.split(";")))
        runs.append(Run(game, do(game, *filter(None, [trigger, *then.split(";")]))))
    return runs


def reloaded(game):
    saved = json.loads(msgspec.json.encode(game.snapshot()))
    return Match.restore(game.catalog, "realm", saved).game


def total(run, key, **wanted):
    return sum(each[key] for each in units(run.game, **wanted))


def damage_by(run, kind):
    return [hit.damage for hit in of_kind(run.events, "hit") if hit.attacker.kind == kind]


def healed(run):
    return sum(event.amount for event in of_kind(run.events, "heal"))
