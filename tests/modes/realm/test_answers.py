"""Answers to threats: that each threat has several, and what each one costs and does."""

import pytest

from mesnada.core.errors import Refusal
from mesnada.modes.realm.random_events import ANSWERS, EVENTS, answers_to
from tests.modes.realm.kit import COMPANY, do, field, reloaded, unit, units

TOWN = unit("market", "N13"), unit("temple", "R13"), unit("smithy", "P14")
CRUMBLING = *COMPANY, unit("castle", "P11", hp=750)


def threatened(catalog, event, **keys):
    game = field(catalog, *COMPANY, *TOWN, **keys)
    do(game, f"trigger {event}")
    return game


def test_every_threat_has_an_answer_that_takes_no_gold_and_another(catalog):
    threats = [event.id for event in catalog[EVENTS].values() if event.family == "threat"]
    prices = {each: [answer.price for answer in answers_to(catalog, each)] for each in threats}
    assert len(prices) == 20
    assert [each for each, found in prices.items() if len(found) < 2 or all(found)] == []


def test_every_answer_changes_the_kingdom_survives_a_save_and_is_taken_once(catalog):
    for answer in catalog[ANSWERS].values():
        for event in answer.to:
            game = threatened(catalog, event)
            before = game.describe()
            (price,) = [each["price"] for each in before["answers"] if each["id"] == answer.id]
            do(game, f"answer {answer.id}")
            after = game.describe()
            assert after["answers"] == []
            assert not price or after["gold"] == 1500 - price
            assert before | {"answers": [], "gold": after["gold"]} != after, (answer.id, event)
            assert reloaded(game).describe() == after


def test_an_answer_in_kind_is_paid_while_it_lasts_and_leaves_no_trace(catalog):
    game = threatened(catalog, "cursed_night")
    do(game, "answer barricades", "wait 49")
    game = reloaded(game)
    assert (game.kingdom.gold, game.kingdom.castle.stats.defence) == (1500, 180)
    do(game, "wait 2")
    assert (game.kingdom.gold, game.kingdom.castle.stats.defence) == (1503, 30)


def test_mercenaries_outstay_the_event_and_then_leave(catalog):
    game = threatened(catalog, "blood_moon", dice="miss")
    do(game, "answer mercenaries", "wait 59")
    assert len(units(game, role="adventurer")) == 5
    do(game, "wait")
    assert len(units(game, role="adventurer")) == 3


def test_a_bribe_sends_away_only_the_events_monsters(catalog):
    game = field(catalog, unit("goblin", "A1"))
    do(game, "trigger goblin_raid", "answer bribe")
    assert [each["at"] for each in units(game)] == ["A1"]


def test_a_pardoned_traitor_serves_again(catalog):
    game = threatened(catalog, "traitor")
    do(game, "answer pardon")
    assert [hero.fate for hero in game.heroes] == ["serves"] * 3


@pytest.mark.parametrize(
    ("lines", "keys", "code"),
    [
        (["answer rite"], {}, "nothing_to_answer"),
        (["trigger earthquake", "wait 20", "answer masons"], {}, "nothing_to_answer"),
        (["trigger earthquake", "answer masons"], {"gold": 10}, "not_enough_gold"),
        (["trigger blood_moon", "answer rite"], {}, "no_shop"),
        (["trigger gear_corrosion", "answer scrap_iron"], {"units": CRUMBLING}, "fatal_answer"),
        (["trigger blood_moon", "answer blood_offering"], {}, "useless_answer"),
    ],
)
def test_an_answer_that_cannot_be_given_is_refused_and_costs_nothing(catalog, lines, keys, code):
    game = field(catalog, **keys)
    do(game, *lines[:-1])
    before = game.describe()
    with pytest.raises(Refusal) as refused:
        do(game, lines[-1])
    assert (refused.value.code, game.describe()) == (code, before)
