"""The log under the board, and the history."""

import re

from mesnada.core.message import Noun
from mesnada.engine.events import Fell, Hit, Hurt
from mesnada.ui.text import plain
from tests.support.game_screen import table_for
from tests.support.program import screen

CROWD = ("knight D4", "ogre C3", "ogre D3", "ogre E3", "cerberus C4", "flower H8")


def battle(catalog, *units):
    listed = [{"kind": kind, "at": at} for kind, at in map(str.split, units)]
    setup = {"mode": "battle", "dice": "hit", "board": ["." * 8] * 8, "units": listed}
    return table_for(catalog, setup)


def log_of(table):
    return [plain(each) for each in table.view().log]


def test_each_actor_has_a_line_with_harm_first_and_noise_last(catalog):
    table = battle(catalog, "knight D4", "flower H8", "ogre C3", "ogre E3")
    table.run([table.game.parse("attack")])
    log = log_of(table)
    actors = ["The Ogre at C3", "The Ogre at E3", "Your Knight", "The Flower"]
    assert [text[: len(actor)] for text, actor in zip(log, actors, strict=True)] == actors
    assert log[2].count("hits") == 2


def test_repeated_blows_are_folded_and_tell_what_is_left_after_the_last(catalog):
    table = battle(catalog, "knight D4", "ogre C4")
    events = [event for _ in range(3) for event in table.match.apply(table.game.parse("wait"))]
    table.log_events(table.turn(ago=3), events)
    assert log_of(table) == [
        "The Ogre at C4 hits your Knight for 50 (150 left). x3",
        "Your Knight waits. x3",
    ]


def test_the_cause_of_a_death_is_the_blow_on_the_fallen_and_not_what_it_reflected(catalog):
    table = battle(catalog, "knight D4", "ogre C4")
    knight, ogre = table.game.hero.ref, table.game.enemies[0].ref
    reflected = Hurt(ogre, Noun("gear", "heavy_armour"), 10, 0)
    events = [Hit(ogre, knight, 50, 0), reflected, Fell(knight), Fell(ogre)]
    table.log_events(table.turn(ago=1), events)
    assert [plain(each) for each in table.log.decisive(won=False)] == [
        "The Ogre at C4 hits your Knight for 50 (0 left).",
        "Your Knight falls.",
    ]


def test_a_crowded_turn_shows_the_heros_fall_and_counts_what_it_leaves_out(arena):
    crowd = arena("knight D4 160", *CROWD[1:])
    assert "Your Knight falls" in screen(".b", *crowd, size="60x20")
    shown = screen("ff", *arena(*CROWD), size="60x20")
    assert re.search(r"\(\d more in the history\)", " ".join(shown.split()))


def test_the_history_runs_oldest_first_and_ends_on_the_headers_turn(duel_options):
    assert "Turn 3 " in screen(".<down>", *duel_options)
    history = screen(".<down>v", *duel_options)
    told = re.findall(r"Turn \d|Your Archer \w+", history)
    assert told == ["Turn 1", "Your Archer waits", "Turn 2", "Your Archer moves", "Turn 3"]


def test_an_enemys_row_says_what_it_did_and_what_it_threatens(arena):
    assert "hit for 50 · 60% for 50" in screen(".", *arena("knight A1", "ogre B1"))
