"""Merchants, camps, shrines, omens, crossings and sieges."""

import pytest

from mesnada.catalog.content import Catalog
from mesnada.core.errors import Invalid, Refusal
from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition import offers
from mesnada.modes.expedition.commands import Buy, Sell
from mesnada.modes.expedition.events import StopEnded
from mesnada.modes.expedition.omens import ANSWERS, OMENS
from mesnada.modes.expedition.scaling import scaled
from mesnada.modes.expedition.state import ActiveOmen
from tests.modes.expedition.runs import (
    at_first_stop,
    fight_out,
    make_strong,
    new_run,
    order,
    resumed,
    stored,
)


def refused(run, line):
    before = stored(run)
    with pytest.raises(Refusal) as refusal:
        order(run, line)
    assert stored(run) == before
    return refusal.value.code


def test_the_other_modes_figures_are_scaled_and_their_own_left_alone(catalog):
    ours = scaled(catalog)
    assert (catalog[GEAR]["iron_boots"].defence, ours[GEAR]["iron_boots"].defence) == (36, 12)
    assert ours[SKILLS]["simple_arrow"].action.cooldown == (6, 6, 6, 5, 5)
    assert ours[RECIPES]["straight_sword"].materials == {"stick": 3, "iron": 4}
    assert catalog[RECIPES]["straight_sword"].materials == {"stick": 10, "iron": 15}


def check_round_trips(catalog, seed, tier="wanderer", omens=()):
    run = at_first_stop(catalog, "merchant", seed=seed, gold=5000, tier=tier)
    band, run.journey.omens = run.journey.band, list(omens)
    purchases = [c for c in run.options() if isinstance(c, Buy) and c.ware.section != HEROES.name]
    for buy in purchases:
        gold, held = band.gold, band.count(buy.ware.id)
        run.apply(buy)
        if run.road.question == "fitting":
            order(run, "continue")
        while band.count(buy.ware.id) > held:
            run.apply(Sell(buy.ware))
        assert band.gold <= gold
    assert len(purchases) >= 6


def test_no_round_trip_at_a_merchant_gains_gold(catalog, tmp_path):
    for seed in range(10):
        check_round_trips(catalog, seed)
        check_round_trips(catalog, seed, "legend", [ActiveOmen("inflation", "accept", 1)])
    (tmp_path / "sale.toml").write_text("tiers.wanderer.prices = 5\nexpedition.rules.resale = 100")
    check_round_trips(Catalog([tmp_path]), 1)


@pytest.mark.parametrize(
    ("stop", "line", "code"),
    [
        ("merchant", "buy seed", "not_enough_gold"),
        ("merchant", "buy knight", "not_on_offer"),
        ("merchant", "sell katana", "not_carried"),
        ("merchant", "rest", "not_now"),
        ("merchant", "go C1", "not_now"),
        ("camp", "craft katana", "lacks_materials"),
        ("camp", "craft old_boots", "not_in_book"),
        ("camp", "use elixir knight", "full_health"),
        ("camp", "use seed knight", "not_in_bag"),
        ("camp", "lead knight", "already_leads"),
        ("camp", "lead dragon", "not_in_warband"),
        ("camp", "equip katana archer", "not_carried"),
        ("blood_moon", "refuse", "not_enough_gold"),
        ("blood_moon", "continue", "not_now"),
    ],
)
def test_a_refused_choice_says_why_and_spends_nothing(catalog, stop, line, code):
    assert refused(at_first_stop(catalog, stop, gold=10), line) == code


def test_a_stop_that_no_road_leads_to_is_refused(catalog):
    run = new_run(catalog)
    run.journey.queue.clear()
    assert refused(run, "go C1") == "no_road"


def test_a_camp_allows_rest_or_crafting_but_not_both(catalog):
    run = at_first_stop(catalog, "camp", "camp", stock={"stick": 6, "iron": 8})
    knight = run.journey.band.hero("knight")
    knight.hp = 100
    order(run, "craft straight_sword", "equip straight_sword knight")
    assert (knight.gear, knight.stats.damage) == (("straight_sword",), 94)
    assert refused(run, "rest") == "no_rest"
    order(run, "continue", "go C1", "rest")
    assert knight.hp == pytest.approx(100 + 2.5 * run.journey.rules.rest, abs=1)
    assert refused(run, "craft straight_sword") == "not_now"


def test_passing_gear_to_and_fro_never_heals(catalog):
    run = at_first_stop(catalog, "camp", stock={"gold_bracelet": 1})
    knight = run.journey.band.hero("knight")
    knight.hp = 101
    order(run, *["equip gold_bracelet knight", "equip gold_bracelet archer"] * 5)
    assert 95 <= knight.hp <= 101


def test_the_fallen_stay_down_until_a_seed_or_a_shrine(catalog):
    run = make_strong(at_first_stop(catalog, "camp", "battle", "shrine", "camp", items=["seed"]))
    archer = run.journey.band.hero("archer")
    archer.hp = 0
    order(run, "rest")
    run.journey.band.bag.clear()
    order(run, "go C1")
    fight_out(run)
    assert (archer.hp, archer.xp, run.journey.band.leader.xp) == (0, 0, 2)
    run.journey.queue.clear()
    order(run, "continue", "go E1", "pray")
    assert archer.health_percent == pytest.approx(run.journey.rules.shrine, abs=1)
    archer.hp, run.journey.band.bag = 0, ["seed"]
    order(run, "use seed archer")
    assert archer.health_percent == 50


def test_a_pact_teaches_a_skill_for_a_tenth_of_the_heros_health(catalog):
    run = at_first_stop(catalog, "shrine")
    skill = offers.pact(run.catalog, run.journey.stop)
    order(run, "pact knight")
    knight = run.journey.band.hero("knight")
    assert knight.skills == (skill,)
    assert knight.copy_with(run.catalog, skills=()).stats.max_hp == 225


def test_a_hired_hero_learns_every_level_and_a_fourth_is_refused(catalog):
    run = at_first_stop(catalog, "merchant", "merchant", gold=2000, level=3)
    run.apply(run.road.answers()[-2])
    for _ in range(3):
        run.apply(run.options()[0])
    hired = run.journey.band.heroes[2]
    assert (hired.level, run.road.question) == (3, "merchant")
    assert hired.skills
    order(run, "continue", "go C1")
    assert refused(run, str(run.road.answers()[-2])) == "warband_full"


def test_every_omen_can_change_the_next_floor(catalog):
    for omen in catalog[OMENS].values():
        spells = filter(None, (omen.effect(answer).spell for answer in ANSWERS))
        assert any(spell.condition for spell in spells), omen.id


def test_at_least_twenty_omens_change_something_and_their_answers_differ(catalog):
    for omen in catalog[OMENS]:
        ends = []
        for answer in (None, *ANSWERS):
            run = at_first_stop(catalog, omen, gold=200, stock={"katana": 1})
            order(run, "equip katana knight")
            run.journey.band.hero("archer").hp = 60
            if answer:
                order(run, answer)
            else:
                run.journey.queue.clear()
            run.turn = 0
            ends.append(stored(run))
        untouched, accepted, declined = ends
        assert accepted not in (untouched, declined), omen
    assert len(catalog[OMENS]) >= 20


def test_a_blood_moon_hangs_over_the_next_two_floors_and_no_more(catalog):
    run, found = at_first_stop(catalog, "blood_moon", "floor", "floor", "floor"), []
    order(run, "accept")
    for cell in ("C1", "E1", "G1"):
        order(run, f"go {cell}")
        found.append(run.state()["game"]["conditions"])
        fight_out(run)
        run.journey.queue.clear()
        order(run, "continue")
    assert found == [["blood_moon"], ["blood_moon"], []]


def test_each_hero_standing_brings_its_perk_to_a_crossing(catalog):
    run = at_first_stop(catalog, "camp", "crossing", heroes=["giant", "dragon"])
    run.journey.band.hero("giant").hp = 0
    order(run, "continue", "go C1")
    assert list(run.state()["game"]["perks"]) == ["breath"]


def at_a_siege(catalog, land, heroes, *, strong):
    run = new_run(catalog, land, road=["siege"], land=land, level=land, heroes=heroes, gold=0)
    run.journey.queue.clear()
    order(make_strong(run) if strong else run, "go A1")
    return run


SIEGES = [
    (land, heroes, strong)
    for land, heroes in enumerate((["archer", "mage"], ["knight", "giant"], ["dragon", "mage"]), 1)
    for strong in (False, True)
]


@pytest.mark.parametrize(("land", "heroes", "strong"), SIEGES)
def test_a_siege_is_lost_by_only_advancing(catalog, land, heroes, strong):
    run = at_a_siege(catalog, land, heroes, strong=strong)
    while run.fighting:
        order(run, "advance")
    assert run.fight.outcome == "lost"


@pytest.mark.parametrize(("land", "heroes", "strong"), SIEGES)
def test_a_siege_is_won_by_answering_each_assault(catalog, land, heroes, strong):
    run = at_a_siege(catalog, land, heroes, strong=strong)
    waves, answered = run.fight.waves, None
    while run.fighting:
        if (assault := waves.facing.assault) and assault.id != answered:
            order(run, f"arm {assault.weapon}" if assault.weapon else f"order all {assault.order}")
            answered = assault.id
        order(run, "advance")
    assert run.fight.outcome == "won"
    assert run.journey.band.gold > 0


def test_a_siege_whose_store_falls_leaves_its_wounds_and_pays_nothing(catalog):
    run = at_a_siege(catalog, 2, ["knight", "archer"], strong=False)
    band, before = run.journey.band, run.state()["run"]
    run.fight.arena.party[0].hp = 200
    while run.fighting:
        events = order(run, "advance")
    assert (run.fight.store_lost, run.outcome, run.journey.queue) == (True, None, [])
    assert events[-1] == StopEnded("siege", "lost")
    assert [hero.hp for hero in band.heroes] == [each.hp for each in run.fight.arena.party]
    assert band.leader.hp <= 200
    assert (band.gold, dict(band.stock)) == (0, {})
    assert [hero.xp for hero in band.heroes] == [hero["xp"] for hero in before["heroes"]]
    run = resumed(catalog, run)
    order(run, "continue")
    assert run.journey.ahead


def test_the_weapons_that_an_outpost_lends_stay_there(catalog):
    run = at_a_siege(catalog, 3, ["knight", "archer"], strong=True)
    order(run, "arm katana")
    assert [each.gear for each in run.fight.arena.party] == [("katana",)] * 2
    fight_out(run, "planner")
    assert run.fight.outcome == "won"
    assert not any(hero.gear for hero in run.journey.band.heroes)
    assert not run.journey.band.stock["katana"]


def test_a_crossings_lost_hearts_are_wounds_and_its_score_is_gold(catalog):
    run = at_first_stop(catalog, "crossing", gold=0)
    flight, terms = run.fight, run.journey.rules.crossing
    fight_out(run, "planner")
    assert (flight.outcome, flight.sky.plane.hp, run.journey.band.leader.hp) == ("won", 3, 250)
    assert run.journey.band.gold == 10 + terms.gold * flight.score > 10

    run = at_first_stop(catalog, "crossing", gold=0)
    run.fight.sky.plane.hp = 2
    fight_out(run, "planner")
    assert run.journey.band.leader.health_percent == pytest.approx(100 - terms.wound, abs=1)


def test_the_heroes_themselves_hold_a_siege_of_three_waves_and_keep_their_wounds(catalog):
    run = at_first_stop(catalog, "siege", heroes=["giant", "dragon"], level=3)
    assert [unit["kind"] for unit in run.state()["game"]["units"]] == ["giant", "dragon"]
    events = fight_out(run, "planner")
    assert (run.fight.outcome, run.fight.waves.number) == ("won", 3)
    healed = {event.hero: event.change for event in events if event.kind == "health"}
    assert healed
    for survivor in run.fight.arena.party:
        hero = run.journey.band.hero(survivor.kind)
        assert hero.hp - healed.get(hero.kind, 0) == survivor.hp


@pytest.mark.parametrize(
    ("setup", "key"),
    [
        ({"heroes": ["knight"]}, "heroes"),
        ({"heroes": ["mage", "mage"]}, "heroes"),
        ({"tier": "7"}, "tier"),
        ({"land": 4}, "land"),
        ({"road": ["battle", "boss"]}, "road[1]"),
        ({"stock": {"hands": 1}}, "stock"),
        ({"items": ["elixir"] * 11}, "items"),
    ],
)
def test_an_impossible_set_up_is_refused_at_its_key(catalog, setup, key):
    with pytest.raises(Invalid) as fault:
        new_run(catalog, **setup)
    assert fault.value.key == key


def test_no_two_heroes_learn_the_same_skill_and_one_with_none_left_moves_on(catalog):
    run = new_run(catalog)
    run.journey.classic = True
    knight, archer = run.journey.band.heroes
    archer.skills = tuple(learn.lesson.id for learn in run.road.answers())
    assert refused(run, f"learn {archer.skills[0]}") == "skill_taken"
    order(run, "continue")
    assert (knight.skills, run.road.pending.hero) == ((), "archer")
