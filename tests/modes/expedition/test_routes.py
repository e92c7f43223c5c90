"""Routes, and what a seed fixes whatever the player does."""

from collections import Counter
from itertools import combinations

import pytest

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.engine.combat.skills import SKILLS
from mesnada.modes.expedition import offers
from mesnada.modes.expedition.choices import LootChoice, SkillChoice
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.route import generate_route
from mesnada.modes.expedition.specs import LANDS
from mesnada.modes.floor.specs.perks import RELICS
from mesnada.modes.realm.random_events import EVENTS
from tests.modes.expedition.runs import fight_out, hint, make_strong, new_run


def routes(catalog, seeds):
    return [
        generate_route(catalog, seed, land) for seed in seeds for land in catalog[LANDS].values()
    ]


def test_every_route_reaches_its_boss_and_every_stop_lies_on_one(catalog):
    for route in routes(catalog, range(60)):
        assert route.reachable(None) == set(route.stops)
        (boss,) = (cell for cell, stop in route.stops.items() if stop.kind == "boss")
        assert all(boss in route.reachable(cell) for cell in route.stops if cell != boss)
        assert len(route.road_glyphs()) == len(route.roads), "two roads cross"


def test_every_way_has_two_floors_two_road_stops_and_a_lair(catalog):
    for route in routes(catalog, range(20)):
        steps = [{s.kind for s in route.stops.values() if s.at.x == x} for x in range(0, 10, 2)]
        assert steps[::2] == [{"floor"}, {"floor"}, {"boss"}]
        assert not (steps[1] | steps[3]) & {"floor", "boss"}
        assert "shrine" in steps[3]
        assert {cell.x for cell in route.stops if route.after(cell)[1:]} == {0, 2, 4}


def test_a_stop_with_one_way_on_leads_to_a_choice_or_to_the_last_step(catalog):
    for route in routes(catalog, range(60)):
        for cell in (cell for cell in route.stops if cell.x < 4):
            first, *others = route.after(cell)
            assert others or route.after(first.at)[1:]


@pytest.mark.parametrize(
    "pair", [*combinations(["knight", "archer", "mage", "giant", "dragon"], 2)]
)
def test_the_floors_of_a_step_differ_and_every_relic_suits_the_pair_and_comes_once(catalog, pair):
    for seed in range(4):
        steps = {}
        for route in new_run(catalog, seed, heroes=pair).journey.routes:
            for stop in route.stops.values():
                steps.setdefault((stop.land.id, stop.at.x), []).append(stop)
        dealt = [r for step in steps.values() for r in {r for s in step for r in s.relics}]
        assert len(dealt) == len(set(dealt))
        assert all(catalog[RELICS][relic].suits(pair) for relic in dealt)
        for step in (step for step in steps.values() if step[0].kind == "floor"):
            assert len({s.foe for s in step}) == len({frozenset(s.relics) for s in step}) == 3
            assert len({s.layout for s in step}) > 1


def test_omens_come_by_the_weight_of_their_events(catalog):
    met = Counter(s.omen for r in routes(catalog, range(400)) for s in r.stops.values() if s.omen)
    by_weight = {
        weight: [met[omen] for omen in catalog[OMENS] if catalog[EVENTS][omen].weight == weight]
        for weight in (1, 2)
    }
    light, heavy = (sum(counts) / len(counts) for counts in by_weight.values())
    assert set(met) == set(catalog[OMENS])
    assert 1.6 < heavy / light < 2.3


def test_every_level_offers_three_skills_and_never_one_that_could_be_known(catalog):
    for seed in range(60):
        offered = []
        for level in range(1, 6):
            hand = offers.skill_offers(catalog, seed, "knight", level)
            assert len(hand) == len(set(hand.values())) == 3
            for skill in hand:
                family = catalog[SKILLS][skill].family
                assert all(old < skill for old in offered if catalog[SKILLS][old].family == family)
            offered += hand


def board_of(run):
    if run.inner_mode == "floor":
        world = run.fight.world
        return (
            world.terrain.rows,
            [(m.kind, m.at) for m in world.monsters],
            sorted(world.finds.items()),
        )
    game = run.fight.describe()
    enemies = [(unit["kind"], unit["at"]) for unit in game["units"] if unit["side"] == "enemy"]
    return game["board"], enemies[:3], game["seed"]


def boards_and_offers(catalog, seed, heroes, variant):
    """Each board and offer, along the same stops, with all other choices made at random."""
    run = make_strong(new_run(catalog, seed, heroes=heroes))
    stream, met = Stream(variant, "whim"), {}
    while run.journey.land_number < 3:
        journey, pending = run.journey, run.road.pending
        where = journey.land_number, journey.at
        if run.fighting:
            met[where, "board"] = board_of(run)
            for _ in range(variant):
                run.apply(run.options()[-1] if run.fighting and variant else hint(run))
            fight_out(run)
        elif run.fight:
            run.apply(hint(run))
        elif pending is None:
            quiet = [stop for stop in journey.ahead if stop.kind not in ("omen", "siege")]
            run.apply(run.parse(f"go {(quiet or journey.ahead)[0].at}"))
        else:
            choices = run.road.answers()
            if isinstance(pending, LootChoice) or getattr(pending, "level", 0) == 1:
                met[pending if isinstance(pending, SkillChoice) else where] = choices
            run.apply(
                stream.pick([each for each in choices if not refusal_of(run.road.plan, each)])
            )
    return met, [(hero.talents, hero.gear) for hero in run.journey.band.heroes]


@pytest.mark.parametrize("seed", [3, 4])
def test_one_seed_gives_the_same_boards_and_offers_after_different_play(catalog, seed):
    one, builds = boards_and_offers(catalog, seed, ["knight", "dragon"], variant=0)
    other, other_builds = boards_and_offers(catalog, seed, ["dragon", "knight"], variant=1)
    shared = one.keys() & other.keys()
    assert sorted(builds) != sorted(other_builds)
    assert len(shared) > 12
    assert {key: one[key] for key in shared} == {key: other[key] for key in shared}


def test_a_packs_weights_decide_the_omens_however_extreme(catalog, tmp_path):
    weights = (f"events.{omen}.weight = {1_000_000 * (omen == 'clone')}" for omen in catalog[OMENS])
    (tmp_path / "fortune.toml").write_text("\n".join(weights))
    firsts = set()
    for route in routes(Catalog([tmp_path]), range(8)):
        firsts.add(next((stop.omen for stop in route.stops.values() if stop.omen), None))
    assert firsts - {None} == {"clone"}
