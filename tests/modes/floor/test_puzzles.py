"""Each puzzle can be solved, and only by its idea. The search covers every line of play."""

import pytest
from msgspec.structs import replace

from mesnada.catalog.content import Catalog
from mesnada.engine.commands import Wait
from mesnada.engine.events import Hurt
from mesnada.modes.floor import puzzles
from mesnada.modes.floor.commands import Step, Strike, Switch, Use
from mesnada.modes.floor.events import BlowHit, Dodged, Guarded, Swallowed, Switched
from mesnada.modes.floor.puzzles import PUZZLES, puzzle_hint, solve
from mesnada.modes.floor.setup import UnitSetup
from mesnada.modes.floor.start import start
from mesnada.play.match import Match

CATALOG = Catalog()
SHIPPED = CATALOG[PUZZLES]
every_puzzle = pytest.mark.parametrize("puzzle", SHIPPED.values(), ids=list(SHIPPED))


def begin(puzzle, **changes):
    return start(CATALOG, 0, replace(puzzle.setup, **changes))


def command_of(kind):
    return lambda command, events: isinstance(command, kind)


def event_of(kind):
    return lambda command, events: any(isinstance(event, kind) for event in events)


def happening(how):
    return lambda command, events: any(getattr(event, "how", "") == how for event in events)


def harm_by(cause):
    return lambda command, events: any(
        isinstance(event, Hurt) and event.cause.id == cause for event in events
    )


def switch_under_a_blow(command, events):
    return any(isinstance(event, Switched) and event.dodging for event in events)


NEEDS = {
    "step": [command_of(Step)],
    "dodge": [event_of(Dodged)],
    "crossfire": [event_of(BlowHit)],
    "guard": [event_of(Guarded)],
    "roll": [happening("rolls")],
    "frost": [happening("frozen")],
    "stamp": [happening("pushed"), event_of(Swallowed)],
    "barrels": [happening("rolled"), harm_by("burst")],
    "flare": [command_of(Switch), harm_by("fire")],
    "trade": [happening("trades"), event_of(BlowHit)],
    "locks": [switch_under_a_blow],
    "feast": [happening("trades"), event_of(BlowHit), harm_by("burst")],
}


def test_there_are_twelve_in_this_order():
    assert list(SHIPPED) == list(NEEDS)


@every_puzzle
def test_every_monster_is_in_sight_from_the_start(puzzle):
    floor = begin(puzzle)
    assert len(floor.known.monsters) == len(floor.world.monsters)


@every_puzzle
def test_following_the_hints_solves_it(puzzle):
    floor = begin(puzzle)
    while not floor.outcome:
        floor.apply(puzzle_hint(floor).command)
    assert floor.outcome == "won"


@every_puzzle
def test_attacking_and_waiting_fails(puzzle):
    def anything_else(command, events):
        return not isinstance(command, Strike | Wait)

    assert solve(begin(puzzle).world, puzzle.turns, anything_else) is None


@every_puzzle
def test_the_greedy_bot_fails(puzzle):
    match = Match.start(CATALOG, 0, puzzle.setup)
    while not match.game.outcome:
        match.apply(match.hint("greedy").command)
    assert match.game.outcome == "lost"


@every_puzzle
def test_there_is_no_solution_without_its_idea(puzzle):
    for idea in NEEDS[puzzle.id]:
        assert solve(begin(puzzle).world, puzzle.turns, idea) is None


@pytest.mark.parametrize(("name", "ground"), [("frost", ","), ("flare", "%")])
def test_there_is_no_solution_with_bare_floor_for_its_ground(name, ground):
    puzzle = SHIPPED[name]
    floor = begin(puzzle, board=puzzle.board.replace(ground, "."))
    assert solve(floor.world, puzzle.turns) is None


def test_the_locks_puzzle_needs_the_shorter_lock():
    world = begin(SHIPPED["locks"]).world
    world.rules = replace(world.rules, dodge_lock=world.rules.lock)
    assert solve(world, SHIPPED["locks"].turns) is None


def test_the_last_ogre_falls_to_three_things_in_one_turn():
    floor = begin(SHIPPED["feast"])
    for text in ("move right", "attack right 1", "switch left"):
        floor.apply(floor.parse(text))
    events = floor.apply(Wait())
    blows = [e.attacker.kind for e in events if isinstance(e, BlowHit) and e.target.kind == "ogre"]
    others = [e.cause.id for e in events if isinstance(e, Hurt) and e.unit.kind == "ogre"]
    assert [*blows, *others] == ["flower", "ogre", "burst"]
    assert floor.outcome == "won"


@every_puzzle
def test_a_tenth_more_or_less_damage_changes_no_solution(puzzle):
    def solution(percent):
        world = begin(puzzle).world
        for hero in filter(None, (world.hero, world.partner)):
            hero.base = replace(hero.base, damage=hero.base.damage * percent // 100)
        return solve(world, puzzle.turns)

    assert solution(90) == solution(110) == solution(100)


def test_a_hint_says_when_it_is_too_late():
    floor = begin(SHIPPED["step"])
    floor.apply(Wait())
    assert puzzle_hint(floor).reason.id == "tutorial.hint.too_late"


def test_there_is_no_hint_outside_a_puzzle_or_for_one_too_large_to_search(monkeypatch):
    assert puzzle_hint(begin(SHIPPED["step"], puzzle_turns=None)) is None
    monkeypatch.setattr(puzzles, "_MOST_TRIES", 5)
    assert puzzle_hint(begin(SHIPPED["step"])) is None


def test_the_search_uses_the_bag():
    units = (UnitSetup("knight", at="A1"), UnitSetup("flower", at="D1", hp=20))
    floor = begin(SHIPPED["step"], board=".::.", units=units, items=("flask",))
    assert [type(command) for command in solve(floor.world, 1)] == [Use, Wait]
