"""The kingdom's own rules: orders, AI, fog, lairs, and the end of the game."""

import json

import msgspec
import pytest

from mesnada.core.dice import Stream
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell
from mesnada.modes.realm import errands
from mesnada.modes.realm.geometry import RealmMap, squared_distance, within
from mesnada.play.match import Match
from tests.modes.realm import kit
from tests.modes.realm.kit import (
    CASTLE_CELL,
    COMPANY,
    do,
    field,
    of_kind,
    realm,
    reloaded,
    unit,
    units,
)


def test_discs_and_the_closest_cell_agree_with_arithmetic():
    grid, stream = RealmMap(13, 9), Stream(1, "test")
    cells = list(grid)
    for _ in range(200):
        centre, radius = stream.pick(cells), stream.below(25)
        assert grid.disc(centre, radius) == grid.region(
            c for c in cells if within(centre, c, radius)
        )
        some = [stream.pick(cells) for _ in range(3)]
        found = grid.closest(centre, grid.region(some))
        assert (
            squared_distance(centre, found) ** 0.5
            < min(squared_distance(centre, c) for c in some) ** 0.5 + 1
        )


@pytest.mark.parametrize("seed", range(8))
def test_a_new_game_has_three_hidden_lairs_that_can_be_reached(catalog, seed):
    game = realm(catalog, seed)
    state, kingdom = game.describe(), game.kingdom
    assert (len(state["board"][0]), len(state["board"]), state["gold"]) == (48, 28, 1500)
    assert [(each["kind"], each["hp"]) for each in state["buildings"]] == [("castle", 3000)]
    assert [lair["known"] for lair in state["lairs"]] == [False] * 3
    assert kingdom.land == kingdom.terrain.walkable
    assert len(state["chests"]) == 12


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ("build castle", "not_buildable"),
        ("build smithy", "building_limit"),
        ("build mages_guild", "not_enough_gold"),
        ("build guard_post A1", "outside_domain"),
        ("build guard_post ZZ1", "off_board"),
        ("build guard_post O9", "plot_taken"),
        ("build guard_post P12", "cramped_plot"),
        ("repair A1", "no_building_there"),
        (f"repair {CASTLE_CELL}", "building_whole"),
        ("buy potions", "no_shop"),
        ("buy blessing", "useless_goods"),
        ("buy dragon_blood", "not_on_sale"),
        ("bounty kill P9 10", "no_quarry"),
        ("bounty kill AD20 10", "no_quarry"),
        ("bounty explore A1 401", "not_enough_gold"),
        ("bounty explore A1 0", "bad_number"),
        ("withdraw A1", "no_bounty_there"),
        ("wait 10001", "too_many_turns"),
        ("trigger clone", "scenario_only"),
    ],
)
def test_a_refused_order_says_why_and_spends_nothing(catalog, order, code):
    others = unit("smithy", "R13"), unit("temple", "N13"), unit("crypt", "AD20")
    game = field(catalog, *COMPANY, *others, gold=400, triggers=False)
    before = msgspec.json.encode(game.snapshot())
    with pytest.raises(Refusal) as refused:
        do(game, order)
    assert refused.value.code == code
    assert msgspec.json.encode(game.snapshot()) == before


def test_orders_cost_their_price_and_take_no_turn(catalog):
    game = field(catalog, unit("castle", CASTLE_CELL, hp=1500), unit("mage", "C3"))
    do(game, "build market R13", f"repair {CASTLE_CELL}", "buy potions", "bounty explore A1 50")
    state = game.describe()
    assert (state["turn"], state["gold"]) == (1, 1500 - 350 - 500 - 250 - 50)
    assert [(each["at"], each["hp"]) for each in state["buildings"]] == [
        (CASTLE_CELL, 3000),
        ("R13", 600),
    ]
    assert units(game)[0]["potions"] == 2


def test_buildings_never_cut_the_land_in_two(catalog):
    game = realm(catalog, 3, gold=100_000)
    kingdom, stream = game.kingdom, Stream(3, "test")
    for building, price in game.describe()["prices"].items():
        while price and any(str(order) == f"build {building}" for order in game.options()):
            do(game, f"build {building} {kingdom.grid.random_cell(game.orders.plots(), stream)}")
    assert len(kingdom.buildings) == 28
    start, *others = kingdom.grid.cells(kingdom.routes.ground)
    assert all(kingdom.routes.steps(cell, start)[0] for cell in others)


def test_a_guild_recruits_three_and_a_post_two_guards(catalog):
    game = field(catalog, unit("mages_guild", "R13"), unit("guard_post", "N13"))
    do(game, "wait 130")
    assert (len(units(game, kind="mage")), len(units(game, kind="guard"))) == (3, 2)


def test_an_adventurer_loots_and_shops_and_is_taxed_on_both(catalog):
    chests = [{"at": "R9", "gold": 200}]
    game = field(catalog, unit("warrior", "P9"), unit("smithy", "R13"), chests=chests, gold=0)
    do(game, "wait 10")
    assert (units(game)[0]["purse"], units(game)[0]["gear"]) == (60, 1)
    assert game.describe()["gold"] == 40 + 20


def test_the_hurt_flee_heal_and_go_out_again(catalog):
    game, tasks = field(catalog, unit("warrior", "X15", hp=20), unit("temple", "R13")), []
    for _ in range(16):
        do(game, "wait")
        tasks.append(units(game)[0]["task"])
    assert list(dict.fromkeys(tasks))[:2] == ["flee", "rest"]
    assert tasks[-1] in ("explore", "roam")
    assert units(game)[0]["hp"] >= 153


def test_fighting_grows_the_skill(catalog):
    game = field(catalog, unit("mage", "C3", level=15), unit("dragon_nest", "E3"))
    game.kingdom.adventurers[0].blows = 49
    do(game, "wait")
    assert units(game)[0]["skill"] == 2


def test_a_guard_unmasks_a_spy_beside_it(catalog):
    game = field(catalog, unit("guard", "P7"), unit("spy", "P5"), unit("spy", "AC20"))
    assert len(of_kind(do(game, "wait 3"), "unmasked")) == 1


def test_a_bounty_draws_by_reward_danger_and_distance(catalog):
    game = field(catalog, unit("warrior", "P9"), unit("crypt", "V11"))

    def draws(order):
        return bool(errands.takers(game.kingdom, game.orders.bounty_for(game.parse(order))))

    assert (draws("bounty explore P3 50"), draws("bounty explore A21 30")) == (True, False)
    assert (draws("bounty kill V11 200"), draws("bounty kill V11 800")) == (False, True)


@pytest.mark.parametrize("order", ["explore Z3", "kill T9", "defend L5"])
def test_each_kind_of_bounty_is_earned_and_taxed(catalog, order):
    game = field(
        catalog,
        unit("warrior", "P9"),
        unit("rebel_guild", "T9", hp=1) if "kill" in order else unit("temple", "N13"),
    )
    events = do(game, f"bounty {order} 500")
    while not of_kind(events, "bounty_paid"):
        assert game.turn <= 40
        events = do(game, "wait")
    loot = 300 if "kill" in order else 0
    assert (units(game)[0]["purse"], game.describe()["bounties"]) == ((500 + loot) * 4 // 5, [])
    assert game.describe()["gold"] == 1000 + (500 + loot) // 5 + 4 * game.kingdom.razed


def test_a_bounty_that_nobody_earns_comes_back(catalog):
    game = field(catalog, unit("arrow_tower", "R13"), unit("goblin", "U13", hp=1))
    do(game, "bounty kill U13 100", "bounty defend A1 100", "bounty defend A1 50")
    assert [bounty["gold"] for bounty in game.describe()["bounties"]] == [100, 150]
    assert [event.gold for event in of_kind(do(game, "wait 40"), "bounty_refunded")] == [100, 150]


def test_withdrawing_a_bounty_calls_the_errand_off_for_half_its_gold(catalog):
    game = field(catalog, unit("warrior", "P9"))
    do(game, "bounty explore A1 500", "wait")
    assert units(game)[0]["task"] == "scout"
    do(game, "withdraw A1", "wait")
    assert (game.describe()["gold"], units(game)[0]["task"]) == (1250, "explore")


def test_an_explorer_backs_away_from_a_lair(catalog):
    game = field(catalog, unit("ranger", "G3"), unit("crypt", "A3"), unit("skeleton", "B3"))
    do(game, "wait")
    assert units(game)[0]["task"] == "retreat"


def test_the_last_lair_wins_the_game_and_the_castle_loses_it(catalog):
    crypt = unit("crypt", "E3", hp=1)
    won = field(catalog, unit("mage", "C3", level=15), crypt)
    do(won, "trigger rebel_guild", "wait")
    lost = field(catalog, unit("castle", CASTLE_CELL, hp=1), unit("orc", "P12"))
    do(lost, "wait 5")
    assert (won.outcome, lost.outcome, lost.turn) == ("won", "lost", 1)
    saved = json.loads(msgspec.json.encode(lost.snapshot()))
    assert Match.restore(catalog, "realm", saved).game.describe() == lost.describe()


def test_towers_and_guards_save_the_castle_from_an_invasion(catalog):
    for seed in (1, 2):
        assert kit.castle_after_invasion(catalog, seed, []) == 0
        assert kit.castle_after_invasion(catalog, seed, ["arrow_tower", "guard_post"] * 2) > 2000


def test_a_bounty_brings_a_nest_down_sooner(catalog):
    for seed in (1, 2):
        with_one, without = (kit.turns_to_raze_a_nest(catalog, seed, gold, 60) for gold in (400, 0))
        assert with_one < without


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ({"units": [unit("wizard", "A1")]}, "units[0].kind"),
        ({"units": [unit("mage", "A99")]}, "units[0].at"),
        ({"units": [unit("mage", "A1"), unit("orc", "A1")]}, "units[1].at"),
        ({"units": [unit("mage", "A1", hp=0)]}, "units[0].hp"),
        ({"buildings": [unit("temple", "A1", level=2)]}, "buildings[0].level"),
        ({"units": [unit("crypt", "A1", purse=5)]}, "units[0].purse"),
        ({"units": [unit("mage", "A1", gear=4)]}, "units[0].gear"),
        ({"buildings": [unit("castle", "A1"), unit("castle", "C3")]}, "buildings[1]"),
        ({"board": ["&."], "chests": [{"at": "A1"}]}, "chests[0].at"),
        ({"board": ["~~"]}, "board"),
        ({"board": [".^"]}, "board"),
        ({"pace": "wild"}, "pace"),
    ],
)
def test_an_impossible_scenario_is_refused_at_its_key(catalog, keys, key):
    with pytest.raises(Invalid) as refused:
        realm(catalog, **keys)
    assert refused.value.key == key


@pytest.mark.parametrize("kind", ["mage", "goblin", "castle", "crypt"])
def test_a_scenarios_high_health_raises_the_maximum_for_good(catalog, kind):
    game = field(catalog, unit(kind, "A1", hp=9999))
    do(game, "trigger iron_fortress")
    (piece,) = [each for each in reloaded(game).kingdom.pieces if each.kind == kind]
    assert (piece.hp, piece.stats.max_hp) == (9999, 9999)


def test_boons_upon_boons_stop_at_the_largest_figure_and_the_game_still_loads(catalog):
    game = field(catalog, unit("warrior", "A1"))
    do(game, *["trigger hero_awakening"] * 25, "trigger wandering_adventurer")
    assert units(game)[0]["max_hp"] == units(game)[0]["attack"] == 1_000_000
    do(game, "trigger stat_roulette", *["trigger entwined_fates"] * 12)
    assert reloaded(game).describe() == game.describe()


def test_nobody_walks_on_towards_a_bounty_that_has_been_paid(catalog):
    game = field(catalog, unit("mage", "C3"), unit("warrior", "P12"))
    do(game, "bounty explore F3 500", "wait")
    assert len(units(game, task="scout")) == 2
    assert of_kind(do(game, "wait"), "bounty_paid")
    assert units(game, task="scout") == []


def test_a_band_of_one_is_not_always_the_first_monster_listed(catalog):
    game = field(catalog)
    do(game, "trigger blood_moon", "wait 35")
    assert {each["kind"] for each in units(game)} == {"wolf", "goblin"}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("fighters.0.kind", "castle"),
        ("fighters.0.at", [99, 0]),
        ("fighters.0.at", [-1, 0]),
        ("fighters.0.hp", 9999),
        ("fighters.0.role", "lair"),
        ("fighters.0.id", 2),
        ("fighters.0.disguise", "cloak"),
        ("fighters.0.errand", {"task": "loot", "goal": Cell(500, 0)}),
        ("castle.kind", "temple"),
        ("events", [{"id": "picnic", "turns": 3}]),
        ("threats", [{"id": "picnic", "turns": 3}]),
        ("threats", [{"id": "traitor", "turns": 3, "answer": "picnic"}]),
        ("stops_off", ["picnic"]),
        ("seen", "xyz"),
    ],
)
def test_a_save_that_no_game_could_have_is_refused(catalog, path, value):
    saved = inner = json.loads(msgspec.json.encode(field(catalog, *COMPANY).snapshot()))
    *steps, last = path.split(".")
    for step in steps:
        inner = inner[int(step) if step.isdigit() else step]
    inner[last] = value
    with pytest.raises(Invalid):
        Match.restore(catalog, "realm", saved)
