"""Lairs: how they are drawn, how they raid, what they are weak to, and the horde."""

import pytest

from mesnada.core.dice import Stream
from mesnada.core.grid import parse_cell
from mesnada.modes.realm import odds
from mesnada.modes.realm.setup import draw_lairs
from mesnada.modes.realm.specs import LAIRS, rules_of
from tests.modes.realm import kit
from tests.modes.realm.kit import do, field, of_kind, realm, unit, units


def test_three_different_lairs_are_drawn_from_six_that_share_no_weakness_or_monster(catalog):
    rules = rules_of(catalog)
    draws = [{kind for kind, _ in draw_lairs(rules, Stream(seed, "board"))} for seed in range(20)]
    assert {len(draw) for draw in draws} == {3}
    specs = [catalog[LAIRS][kind] for kind in set().union(*draws)]
    assert len({spec.weakness for spec in specs}) == len({spec.breeds for spec in specs}) == 6


@pytest.mark.parametrize(
    ("lair", "counter", "percent"),
    [
        ("goblin_camp", "mages_guild", 360),
        ("goblin_camp", "rangers_guild", 100),
        ("crypt", "temple", 250),
        ("crypt", "guard_post", 100),
        ("spy_hideout", "guard_post", 200),
    ],
)
def test_a_weakness_grows_with_each_building_that_works_on_it(catalog, lair, counter, percent):
    def blow(*buildings):
        game = field(catalog, unit("mage", "C3", level=15), unit(lair, "E3"), *buildings)
        hits = of_kind(do(game, "bounty kill E3 900", "wait"), "hit")
        return next(hit.damage for hit in hits if hit.attacker.kind == "mage")

    countered = blow(unit(counter, "N13"), unit(counter, "R13"))
    assert countered == pytest.approx(blow() * percent / 100, abs=3)


def test_gear_tells_against_an_orc_fort(catalog):
    game = field(catalog, unit("warrior", "C3", gear=2), unit("orc_fort", "E3"))
    state = game.describe()
    assert (state["strength"], state["lairs"][0]["strength_against"]) == (24, 57)


def first_raid(catalog, lair, *pieces):
    """A game on the turn when its lair first raids."""
    game = field(catalog, unit(lair, "A1"), *pieces)
    game.kingdom.main_lairs[0].progress = 10**6
    do(game, "wait")
    return game


@pytest.mark.parametrize(
    ("lair", "victim"),
    [("wolf_den", "mage"), ("orc_fort", "arrow_tower"), ("goblin_camp", "market")],
)
def test_each_lairs_raids_go_for_their_own_victim(catalog, lair, victim):
    game = first_raid(
        catalog,
        lair,
        unit("arrow_tower", "AD2", hp=5000),
        unit("market", "B20"),
        unit("mage", "P12"),
    )
    for raider in game.kingdom.fighters.values():
        raider.hp = 10**4 if raider.role == "monster" else raider.hp
    hits = of_kind(do(game, "wait 35"), "hit")
    assert next(hit.target.kind for hit in hits if hit.attacker.side == "enemy") == victim


def test_a_crypts_raids_come_up_near_the_castle(catalog):
    raiders = units(first_raid(catalog, "crypt"), task="march")
    assert len(raiders) == 3
    assert all(parse_cell(each["at"]).span(parse_cell(kit.CASTLE_CELL)) <= 11 for each in raiders)


def test_a_lair_outmends_a_few_and_its_keepers_teach_them_nothing(catalog):
    game = field(catalog, unit("ranger", "G3", level=15, hp=9999), unit("wolf_den", "A3"))
    events = do(game, "bounty kill A3 900", "wait 19")
    (ranger,) = units(game, kind="ranger")
    assert of_kind(events, "slew")
    assert (ranger["purse"], ranger["xp"]) == (0, rules_of(catalog).xp_for(15))
    assert game.describe()["lairs"][0]["hp"] == 6000


@pytest.mark.parametrize("lair", ["goblin_camp", "crypt"])
def test_the_strength_needed_razes_a_lair_and_half_of_it_does_not(catalog, lair):
    assert kit.razes(catalog, 1, lair, 100, patience=60)
    assert not kit.razes(catalog, 1, lair, 50, patience=60)


def test_archers_in_a_pass_do_not_keep_a_warrior_from_the_lair(catalog):
    board = ["&" * 20, "." * 20, "&" * 20]
    pieces = unit("crypt", "A2"), unit("ranger", "E2", hp=9999), unit("warrior", "F2")
    game = field(catalog, *pieces, unit("castle", "T2"), board=board)
    do(game, "bounty kill A2 900", "wait 6")
    assert units(game, kind="warrior")[0]["at"] == "B2"


def test_a_razed_lair_pays_and_gives_away_another_which_grows_stronger(catalog):
    game = field(catalog, unit("mage", "C3"), unit("crypt", "E3", hp=1), unit("wolf_den", "AE21"))
    before = game.describe()["lairs"][1]
    do(game, "bounty kill E3 900", "wait")
    (after,), gold = game.describe()["lairs"], game.kingdom.gold
    assert (before["known"], after["known"], after["max_hp"]) == (False, True, 8400)
    assert after["strength_needed"] > before["strength_needed"]
    do(game, "wait 2")
    assert game.kingdom.gold - gold == 8


def test_a_guild_costs_more_for_each_guild_of_another_class(catalog):
    game = field(catalog, unit("mages_guild", "N13"), unit("mages_guild", "R13"))
    prices = game.describe()["prices"]
    assert [prices[kind] for kind in ("mages_guild", "warriors_guild", "temple")] == [450, 600, 350]


def test_a_rebuilt_guild_takes_back_its_members_and_recruits_no_more(catalog):
    game = field(catalog, unit("warriors_guild", "N13"))
    do(game, "wait 61")
    game.kingdom.remove(game.kingdom.at[parse_cell("N13")])
    do(game, "build warriors_guild", "wait 31")
    assert len(units(game)) == 3


def test_scouts_are_paid_without_walking_into_the_lair_that_they_find(catalog):
    game = field(catalog, unit("ranger", "L3"), unit("crypt", "A3"))
    events = do(game, "bounty explore A2 500", "wait 8")
    assert of_kind(events, "bounty_paid")
    assert not of_kind(events, "hit")


def sturdy_realm(catalog, turn, *pieces):
    castle = unit("castle", kit.CASTLE_CELL, hp=1_000_000)
    game = field(catalog, castle, unit("crypt", "A1"), *pieces, turn=turn)
    game.kingdom.main_lairs[0].progress = -(10**6)
    return game


def test_no_game_passes_the_last_turn(catalog):
    game = sturdy_realm(catalog, 845)
    (horde,) = of_kind(do(game, "wait 200"), "horde")
    assert (horde.last_turn, game.turn, game.outcome) == (950, 950, "lost")


def test_a_hopeless_game_is_warned_of_and_then_ends_early(catalog):
    game = sturdy_realm(catalog, 400)
    (warning,) = of_kind(do(game, "wait 300"), "stirring")
    assert (warning.muster_turn, game.turn, game.outcome) == (480, 580, "lost")


def test_growing_stronger_in_time_calms_the_horde(catalog):
    game = sturdy_realm(catalog, 400, unit("mage", "P12", level=15))
    do(game, "wait", *["trigger hero_awakening"] * 5)
    assert odds.readiness(game.kingdom, game.kingdom.main_lairs[0]) > 32
    assert of_kind(do(game, "wait"), "calmed")
    assert game.kingdom.muster_turn is None


def test_a_game_that_begins_after_the_last_turn_still_gets_its_last_stand(catalog):
    game = sturdy_realm(catalog, 1200)
    do(game, "wait")
    assert (game.outcome, game.describe()["last_turn"]) == (None, 1300)


def test_a_ruler_who_only_waits_loses_and_the_planner_can_win(catalog):
    assert kit.play_with_bot(realm(catalog, 1, fortune=True), "idle").outcome == "lost"
    reign = kit.reign(catalog, 8, "steady", "planner")
    assert reign.won
    assert reign.followed >= 0.75 * reign.stops
