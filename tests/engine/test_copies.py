"""A copy plays as its original would, and playing it never changes the original."""

import msgspec
import pytest

from mesnada.core.dice import Dice
from mesnada.engine.combat import upkeep
from mesnada.modes.siege import ai
from mesnada.modes.siege.specs import ZOMBIES
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from


def started(catalog, seed, turns, **setup):
    match = Match.start(catalog, seed, setup_from(setup))
    for command in match.autoplay(turns):
        match.apply(command)
    return match


def stored(game):
    return msgspec.json.encode(game.snapshot())


def same_dice(game):
    return Dice(game.dice.seed, game.dice.rolls, game.dice.drawn())


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(
    "setup",
    [
        {"mode": "battle", "items": ["elixir", "cape", "seed"]},
        {"mode": "expedition", "level": 4, "road": ["elite"]},
    ],
    ids=["classic", "expedition"],
)
def test_a_battle(catalog, seed, setup):
    match = started(catalog, seed, 0, **setup)
    while not (battle := getattr(match.game, "fight", match.game)):
        match.apply(match.hint().command)
    start = battle.turn
    while not battle.outcome and battle.turn < 25:
        command, before = match.hint().command, stored(battle)
        copy = battle.copy(same_dice(battle))
        foreseen = copy.apply(command)
        assert stored(battle) == before
        assert battle.apply(command) == foreseen
        assert stored(copy) == stored(battle)
    assert battle.turn > start


def test_a_camp_under_attack(catalog):
    units = [{"kind": "moldor", "at": "C3"}, {"kind": "tower", "at": "D3"}]
    units += [{"kind": kind, "at": f"{'BCDEFGH'[n]}5"} for n, kind in enumerate(catalog[ZOMBIES])]
    siege = started(catalog, 1, 0, mode="siege", units=units).game
    kinds = set()
    for _ in range(12):
        before, copy = stored(siege), siege.arena.copy(same_dice(siege))
        foreseen = ai.play_zombies(copy) + upkeep.end_round(copy)
        assert stored(siege) == before
        assert ai.play_zombies(siege.arena) + upkeep.end_round(siege.arena) == foreseen
        kinds |= {event.kind for event in foreseen}
    assert "hit" in kinds
