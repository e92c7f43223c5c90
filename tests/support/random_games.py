"""Short games that reach far into the content, played at random with every screen drawn."""

from contextlib import suppress
from typing import get_args

import msgspec

from mesnada.catalog.translator import Translator
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell, parse_cell
from mesnada.engine.combat.crafting import MATERIALS, STRUCTURES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.battle import specs as battle
from mesnada.modes.expedition import specs as expedition
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.flight.perks import PERKS
from mesnada.modes.floor.specs.perks import CONDITIONS, RELICS
from mesnada.modes.realm.specs import PACES
from mesnada.modes.siege import specs as siege
from mesnada.play.match import Match
from mesnada.play.modes import load_mode
from mesnada.play.scenarios import setup_from
from mesnada.session import Session
from mesnada.ui.base import Ui
from mesnada.ui.game.ending import ending_of
from mesnada.ui.game.screen import GameScreen
from mesnada.ui.prompts import Settings
from tests.modes.floor.brawls import brawl


class _NoTerminal:
    full_screen = True
    settings = Settings()

    def notify(self, notice):
        pass

    def watch(self, view):
        return True  # A command of many turns stops after its first.


def random_match(random, catalog, mode):
    """A game that starts anywhere in the mode."""
    seed = random.randrange(1000)
    with suppress(Invalid, Refusal):  # A scenario may ask for more than a pack allows.
        if mode == "floor" and random.random() < 0.6:
            return Match(load_mode(mode), brawl(seed, catalog, perks=8))
        keys = _SETUPS[mode](random, lambda kind, n=1: random.sample(list(catalog[kind]), n))
        return Match.start(catalog, seed, setup_from({"mode": mode, **keys}))
    return Match.start(catalog, seed, setup_from({"mode": mode}))


def _battle(random, some):
    if random.random() < 0.5:
        first, second = some(battle.HEROES, 2)
        foes = zip(some(battle.ENEMIES, 3), ("B2", "D1", "E3"), strict=True)
        return {
            "board": ["..&..", "..~^.", "&...."],
            "units": [{"kind": kind, "at": at} for kind, at in [(first, "A1"), *foes]],
            "reserve": {"kind": second},
            "items": some(battle.ITEMS, 3),
        }
    return {
        "items": some(battle.ITEMS, 3),
        "map": some(battle.MAPS)[0],
        "difficulty": some(battle.DIFFICULTIES)[0],
    }


def _siege(random, some):
    stock = dict.fromkeys([*some(MATERIALS, 12), *some(GEAR, 4), *some(STRUCTURES, 2)], 50)
    if random.random() < 0.4:
        return {"maps": some(siege.LANDS), "stock": stock, "interval": 2, "wave": 3}
    party = [
        {"kind": kind, "at": f"C{row}", "level": 5, "gear": some(GEAR), "skills": some(SKILLS, 2)}
        for row, kind in enumerate(some(siege.SURVIVORS, 3), 1)
    ]
    others = [
        {"kind": kind, "at": f"{column}{row}"}
        for column, kinds in (("D", some(siege.ZOMBIES, 4)), ("B", some(STRUCTURES, 2)))
        for row, kind in enumerate(kinds, 1)
    ]
    return {"board": ["." * 10] * 8, "units": party + others, "stock": stock, "waves": 1}


def _flight(random, some):
    return {"phase": random.randint(1, 9), "perks": some(PERKS, 2)}


def _realm(random, some):
    return {"pace": some(PACES)[0], "gold": 50_000, "turn": random.choice((1, 195, 995))}


def _floor(random, some):
    return {
        "land": random.randint(1, 3),
        "lair": random.random() < 0.3,
        "relics": some(RELICS, 4),
        "conditions": some(CONDITIONS, 2),
        "dusk": 5,
    }


def _expedition(random, some):
    kinds = [kind for kind in get_args(expedition.StopKind) if kind not in ("boss", "floor")]
    road = [*random.sample(kinds, 2), *some(OMENS)]
    random.shuffle(road)
    return {
        "heroes": some(battle.HEROES, 2),
        "tier": some(expedition.TIERS)[0],
        "land": random.randint(1, 3),
        "level": random.randint(1, 5),
        "gold": 5000,
        "relics": some(RELICS, 2),
        "stock": dict.fromkeys(some(MATERIALS, 12), 50),
        "road": random.choice([road, road, road, ["camp"], []]),
    }


_SETUPS = {
    "battle": _battle,
    "siege": _siege,
    "flight": _flight,
    "realm": _realm,
    "floor": _floor,
    "expedition": _expedition,
}


def screen_for(match, language="en"):
    session = Session(match.catalog)
    session.sign_in_for_scenario(match, "Ana")
    session.begin(match)
    return GameScreen(Ui(session, Translator(match.catalog, language), _NoTerminal()), match)


def play_at_random(random, match, commands):
    """Play as the game loop does, with a hint and a look now and then, and end the game."""
    screen, game = screen_for(match, random.choice(("en", "es"))), match.game
    screen.log_last_turn()
    for number in range(commands):
        if game.outcome:
            break
        if number % 6 == 0:
            screen.presenter.prompt()
            screen.view()
            _look_at_a_unit(random, screen)
        screen.run(game.steps(_next_command(random, screen, number)))
    saved = msgspec.json.decode(msgspec.json.encode(game.snapshot()))
    if not game.outcome:
        reopened = Match.restore(match.catalog, match.mode.id, saved)
        assert reopened.checksum() == match.checksum()
        screen.abandon_silently()
    screen.view()
    ending_of(screen, rematch=True)


def _look_at_a_unit(random, screen):
    cells = [unit["at"] for unit in screen.game.describe()["units"] if unit["at"]]
    screen.click(parse_cell(random.choice(cells)) if cells else Cell(0, 0))


def _next_command(random, screen, number):
    game = screen.game
    if number % 8 == 1:
        hint = screen.match.hint()
        screen.ui.tr.format(hint.reason)
        return hint.command
    by_verb = {}
    for option in game.options():
        by_verb.setdefault(option.verb(), []).append(option)
    return random.choice(random.choice(list(by_verb.values())))
