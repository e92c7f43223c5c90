"""What a run gives its floors, and what it takes from them."""

from itertools import pairwise, product

import pytest

from mesnada.catalog.content import Catalog
from mesnada.modes.expedition.fights import battles
from mesnada.modes.expedition.specs import LANDS, TIERS
from mesnada.modes.floor.specs.heroes import ROLES
from mesnada.modes.floor.specs.perks import TALENTS
from tests.modes.expedition.runs import (
    at_first_stop,
    clear_floor,
    hint,
    new_run,
    order,
    resumed,
    stored,
)


def test_a_floor_is_the_one_that_the_route_showed(catalog):
    run = at_first_stop(catalog, "floor", land=2)
    stop, floor = run.journey.stop, run.fight
    assert (floor.place.land, floor.place.layout) == ("fens", stop.layout)
    assert [monster.kind for monster in floor.world.monsters].count(stop.foe) >= 4
    assert run.state()["game"]["mode"] == "floor"


def test_a_floor_gets_the_build_the_bag_the_wounds_and_the_gears_figures(catalog):
    setup = {
        "relics": ["kite"],
        "talents": ["rally"],
        "items": ["flask"],
        "stock": {"iron_boots": 1},
    }
    run = at_first_stop(catalog, "camp", "floor", **setup)
    run.journey.band.hero("knight").hp = 111
    order(run, "equip iron_boots knight", "continue", "go C1")
    game, hero = run.state()["game"], run.fight.world.hero
    assert (game["relics"], game["talents"], game["items"]) == (["kite"], ["rally"], ["flask"])
    assert (hero.hp, hero.stats.defence, hero.flies) == (111, 12, True)


def test_wounds_gold_and_the_bag_come_back_and_nobody_heals(catalog):
    run = at_first_stop(catalog, "floor", gold=10)
    world = run.fight.world
    world.hero.hp, world.partner.hp, world.gold, world.bag = 77, 0, 55, ("dart",)
    clear_floor(run, prize=False)
    state = run.state()["run"]
    assert [hero["hp"] for hero in state["heroes"]] == [77, 0]
    assert (state["gold"], state["items"]) == (55, ["dart"])


@pytest.mark.parametrize("prize", [False, True])
def test_only_the_prize_brings_a_relic_and_a_first_level(catalog, prize):
    run = at_first_stop(catalog, "floor")
    clear_floor(run, prize=prize)
    order(run, "continue")
    assert run.journey.band.leader.level == (2 if prize else 1)
    assert run.road.question == ("spoils" if prize else "route")
    if prize:
        first, second = run.journey.stop.relics
        assert [*map(str, run.road.answers())] == [f"take {first}", f"take {second}", "continue"]
        order(run, f"take {second}")
        assert run.state()["run"]["relics"] == [second]


def test_every_land_gives_a_level_even_to_those_who_skip_every_prize(catalog):
    run, levels = new_run(catalog), {}
    while not run.outcome:
        levels.setdefault(run.journey.land_number, run.journey.band.leader.level)
        if run.inner_mode == "floor" and run.fighting:
            clear_floor(run, prize=False)
        elif run.fight or run.road.pending:
            run.apply(hint(run, "greedy"))
        else:  # Every stop on the road is made a camp, which gives no experience.
            stop = run.journey.ahead[0]
            if stop.kind not in ("floor", "boss"):
                run.journey.route.stops[stop.at] = stop._replace(kind="camp", omen=None)
            order(run, f"go {stop.at}")
    assert (run.outcome, [*levels.values(), run.journey.band.leader.level]) == ("won", [1, 2, 3, 4])


def test_a_level_offers_three_of_the_heros_own_talents_that_it_lacks(catalog):
    run, learnt = new_run(catalog, heroes=["mage", "giant"], level=4), []
    while run.road.pending:
        offered = [catalog[TALENTS][answer.lesson.id] for answer in run.road.answers()]
        assert [talent.hero for talent in offered] == [run.road.pending.hero] * 3
        assert not {talent.id for talent in offered} & set(learnt)
        learnt.append(offered[0].id)
        order(run, f"learn {offered[0].id}")
    assert [t for hero in run.state()["run"]["heroes"] for t in hero["talents"]] == learnt


def test_a_talent_is_a_skill_in_a_siege_and_a_pact_is_one_on_a_floor(catalog):
    run = at_first_stop(catalog, "siege", talents=["counterblow"])
    assert run.fight.arena.party[0].skills == ("block+",)
    run = at_first_stop(catalog, "shrine", "floor")
    order(run, "pact knight", "go C1")
    (skill,) = run.journey.band.leader.skills
    assert run.fight.world.hero.skills == (skill.rstrip("+"),)


def test_no_talent_changes_a_heros_figures_on_a_floor(catalog):
    def hero_on_a_floor(kind, talents):
        pair = [kind, "mage" if kind == "knight" else "knight"]
        hero = at_first_stop(catalog, "floor", heroes=pair, talents=talents).fight.world.hero
        return hero.stats, hero.skills

    for kind in catalog[ROLES]:
        own = [talent.id for talent in catalog[TALENTS].values() if talent.hero == kind]
        assert hero_on_a_floor(kind, own) == hero_on_a_floor(kind, [])


def test_a_land_has_one_name_on_the_route_and_on_its_floors(catalog):
    for land, language in product(catalog[LANDS].values(), catalog.languages):
        keys = (f"territories.{land.id}.name", f"regions.{land.region}.name")
        assert len({catalog.text(language, key) for key in keys}) == 1


def test_a_battle_leaves_the_floors_supplies_in_the_bag(catalog):
    run = at_first_stop(catalog, "battle", items=["flask", "elixir"])
    assert list(run.fight.bag) == ["elixir"]
    battles.copy_results(run.journey, run.fight)
    assert sorted(run.state()["run"]["items"]) == ["elixir", "flask"]


def test_each_tier_adds_one_condition_to_every_floor(catalog):
    floors = [at_first_stop(catalog, "floor", tier=tier).state()["game"] for tier in catalog[TIERS]]
    assert len(floors) == 6
    for easier, harder in pairwise(floor["conditions"] for floor in floors):
        assert harder[:-1] == easier != harder


@pytest.mark.parametrize("bot", ["planner", "greedy"])
def test_the_lesson_is_saved_like_any_floor_and_costs_nothing(catalog, bot):
    run = new_run(catalog, lesson=True, heroes=["mage", "archer"], dice="hit")
    assert run.fight.is_lesson
    assert stored(resumed(catalog, run)) == stored(run)
    while run.fighting:
        run.apply(hint(run, bot))
    order(run, "continue")
    fresh = new_run(catalog, heroes=["mage", "archer"]).state()["run"]
    assert run.state()["run"] | {"turn": 1} == fresh


def test_a_packs_hero_with_no_role_goes_down_a_floor_and_learns_skills(pack):
    entry = 'name = "Monk"\nglyph = "V"\ncolor = "purple"\nhp = 200\ndamage = 50\nmove = 1\n'
    entry += 'accuracy = 75\nprice = 50\nattack = { shape = "swing" }'
    run = new_run(Catalog([pack(f"[heroes.monk]\n{entry}")]), heroes=["monk", "mage"])
    assert {answer.lesson.section for answer in run.road.answers()} == {"skills"}
    run.journey.queue.clear()
    order(run, "go A1")
    for _ in range(30):
        run.apply(hint(run))
    assert "monk" in (run.fight.world.hero.kind, run.fight.world.partner.kind)
