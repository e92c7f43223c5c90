"""What a run adds to a classic battle: skills, patterns, a rearguard and the night."""

import pytest

from mesnada.catalog.content import Catalog
from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.damage import percent_of
from mesnada.engine.commands import Move
from mesnada.engine.stats import Modifier
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from
from tests.modes.expedition.runs import at_first_stop, fight_out, make_strong, new_run, order

TEST = Noun("stops", "battle")


def kinds(events):
    return [event.kind for event in events]


def in_battle(catalog, *skills, **setup):
    """A Knight with these skills, and one enemy beside it."""
    run = at_first_stop(catalog, "camp", "battle", "battle", dice="hit", **setup)
    knight = run.journey.band.leader
    knight.skills = skills
    run.journey.band.update_stats(knight)
    order(run, "continue", "go C1")
    fight = run.fight
    enemy = fight.enemy_fighters[0]
    fight.board.move_to(enemy, fight.hero.at.step(fight.moves()[0].direction))
    enemy.set_modifiers((Modifier("max_hp", 5000),))
    enemy.hp = 5000
    for other in fight.enemy_fighters[1:]:
        fight.board.remove(other)
    return run, fight, enemy


def at_the_boss(catalog, land, seed=1):
    run = at_first_stop(catalog, "camp", land=land, seed=seed, dice="miss")
    run.journey.classic = True  # Only a run begun in format 1 meets a boss on a classic board.
    order(run, "continue", "go C1")
    while not run.fight.marked:
        order(run, "wait")
    return run, run.fight


def test_a_skill_strikes_harder_leaves_its_status_and_cools_down_until_the_next_stop(catalog):
    run, fight, enemy = in_battle(catalog, "fire_attack")
    events = order(run, "skill fire_attack")
    assert (events[1].damage, list(enemy.statuses)) == (97, ["burn"])
    with pytest.raises(Refusal, match="cooling_down"):
        order(run, "skill fire_attack")
    enemy.hp = 1
    fight_out(run)
    run.journey.queue.clear()
    order(run, "continue", "go E1")
    assert run.fight is not fight
    assert run.fight.hero.cooldowns == {}


def test_a_weapon_skill_follows_the_shape_of_the_attack_and_an_arrow_does_not(catalog):
    run, fight, enemy = in_battle(catalog, "simple_attack", "simple_arrow")
    fight.board.move_to(enemy, Cell(fight.hero.at.x + 4, fight.hero.at.y - 1))
    with pytest.raises(Refusal, match="outside_attack"):
        order(run, "skill simple_attack")
    assert kinds(order(run, "skill simple_arrow"))[:2] == ["skill", "hit"]


def test_haste_gives_an_extra_action_within_a_turn(catalog):
    run, fight, _ = in_battle(catalog, "haste+")
    fight.hero.base = fight.enemy_fighters[0].stats
    fight.arena.recompute_stats(fight.hero)
    fight.hero.hp = 5000
    events = order(run, *["attack"] * 6)
    assert (kinds(events).count("haste"), fight.turn) == (1, 6)


def test_a_frozen_hero_can_only_switch_use_an_item_or_wait(catalog):
    run, fight, _ = in_battle(catalog)
    fight.arena.inflict(fight.hero, "frozen", 3, TEST)
    assert {command.verb() for command in run.options()} == {"switch", "wait"}


def test_auto_revive_raises_a_lone_hero_at_once(catalog):
    run, fight, _ = in_battle(catalog, "auto_revive")
    fight.hero.hp = 1
    assert "rise" in kinds(order(run, "wait"))
    assert (fight.hero.hp, fight.placing) == (fight.hero.stats.max_hp // 5, False)


def test_a_clone_steps_in_when_both_heroes_have_fallen(catalog):
    run = make_strong(at_first_stop(catalog, "clone", "battle", dice="hit"))
    order(run, "accept", "go C1")
    fight = run.fight
    fight.hero.hp, fight.partner.hp = 1, 0
    while not fight.placing:
        order(run, "wait")
    assert (fight.partner.kind, fight.partner.place) == ("knight", None)
    fight_out(run)
    assert (run.outcome, len(run.journey.band.standing)) == (None, 1)


def test_night_ends_any_battle_that_is_spun_out(catalog):
    run = make_strong(at_first_stop(catalog, "camp", "battle", dice="miss"))
    order(run, "continue", "go C1")
    while not run.outcome:
        run.apply(run.options()[0] if run.fight.placing else run.parse("wait"))
    assert (run.outcome, run.cause_of_death.id) == ("lost", "night")
    assert run.fight.daylight < run.fight.turn < 2 * run.fight.daylight


@pytest.mark.parametrize("land", [1, 2, 3])
def test_a_pattern_is_announced_a_turn_ahead_and_one_step_escapes_it(catalog, land):
    for seed in range(6):
        run, fight = at_the_boss(catalog, land, seed)
        grid, here = fight.board.grid, fight.hero.at
        steps = [Move(move.direction) for move in fight.moves()]
        ways_out = [s for s in steps if not fight.marked & grid.bit(here.step(s.direction))]
        assert fight.marked & grid.bit(here)
        assert ways_out or not steps
        events = run.apply(ways_out[0]) if ways_out else []
        assert all(event.dodged for event in events if event.kind == "unleash")


@pytest.mark.parametrize(("land", "pattern"), [(1, "fissure"), (2, "snare"), (3, "firestorm")])
def test_each_boss_has_its_own_pattern_which_hurts_unless_it_is_frozen(catalog, land, pattern):
    run, fight = at_the_boss(catalog, land)
    hurt = next(event for event in order(run, "wait") if event.kind == "hurt")
    assert (hurt.cause.id, hurt.damage) == (pattern, percent_of(250, fight.boss[1].percent))
    run, fight = at_the_boss(catalog, land)
    fight.arena.inflict(fight.boss[0], "frozen", 3, TEST)
    assert "unleash" not in kinds(order(run, "wait"))


def test_an_elite_wears_gear(catalog):
    assert at_first_stop(catalog, "elite").fight.enemy_fighters[0].gear


def test_a_walker_with_a_long_stride_comes_up_to_a_tree_before_cutting_it(catalog):
    units = [{"kind": "knight", "at": "A1"}, {"kind": "ogre", "at": "F1", "move": 2}]
    setup = setup_from({"mode": "battle", "board": ["...&.."], "units": units})
    battle = Match.start(catalog, 1, setup).game
    assert kinds(order(battle, "wait", "wait")) == ["wait", "move", "wait", "tile_hit"]


def test_when_an_elite_falls_its_followers_flee(catalog):
    run = at_first_stop(catalog, "elite", "battle", dice="hit")
    fight, (elite, *followers) = run.fight, run.fight.enemy_fighters
    fight.board.move_to(elite, fight.hero.at.step(fight.moves()[0].direction))
    elite.hp, elite.skills = 1, ()
    fight.arena.recompute_stats(elite)
    gone = [e.unit.at for e in order(run, "attack") if e.kind in ("flee", "wither")]
    assert (fight.outcome, gone) == ("won", [enemy.at for enemy in followers])


def test_followers_flee_at_once_when_their_leader_dies_of_its_own_blow(catalog):
    run = at_first_stop(catalog, "elite", "battle", dice="hit")
    fight, (elite, *followers) = run.fight, run.fight.enemy_fighters
    for enemy, cell in zip(
        fight.enemy_fighters, fight.board.grid.neighbours(fight.hero.at), strict=False
    ):
        fight.board.move_to(enemy, cell)
    elite.kind, elite.hp, elite.skills, fight.hero.gear = "ogre", 1, (), ("heavy_armour",)
    for fighter in (elite, fight.hero):
        fight.combat.recompute_stats(fighter)
    events = order(run, "wait")
    assert [event.attacker.at for event in events if event.kind == "hit"] == [elite.at]
    assert (fight.outcome, len(followers)) == ("won", 2)


@pytest.mark.parametrize(
    ("left", "gear", "flees"), [(40, (), True), (42, (), False), (10, ("torch",), False)]
)
def test_the_last_enemy_flees_when_badly_hurt_unless_it_leads(catalog, left, gear, flees):
    run, fight, enemy = in_battle(catalog)
    enemy.hp, enemy.gear = enemy.stats.max_hp * left // 100, gear
    order(run, "wait")
    assert (fight.outcome == "won") == flees


def test_bleeding_and_frost_are_felt(catalog):
    run, _, enemy = in_battle(catalog, "piercing_attack", "frost_attack")
    might = enemy.stats.damage
    order(run, "skill piercing_attack", "skill frost_attack")
    assert (enemy.stats.exposure, might - enemy.stats.damage) == (8, 8)


def test_a_packs_tier_can_strengthen_battles_sieges_and_crossings(pack):
    catalog = Catalog([pack("[tiers.legend]\nstrength = 200\nphases = 3")])

    def fights(stop):
        return (at_first_stop(catalog, stop, tier=tier).fight for tier in ("wanderer", "legend"))

    plain, hard = (fight.enemy_fighters[0].hp for fight in fights("battle"))
    assert hard == pytest.approx(2 * plain, abs=2)
    plain, hard = (fight.land.strength for fight in fights("siege"))
    assert hard == 2 * plain
    plain, hard = (fight.progress.phase for fight in fights("crossing"))
    assert hard == plain + 3


def test_every_piece_that_a_recipe_takes_can_be_found_or_made(catalog):
    run = new_run(catalog)
    recipes = run.catalog[RECIPES]
    found = {piece for grade in run.journey.rules.grades for piece in grade.gear}
    assert {piece for recipe in recipes.values() for piece in recipe.gear} <= found | set(recipes)
    assert recipes["katana"].gear == ("training_sword",)
