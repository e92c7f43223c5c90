"""The battle's bots: that they play fair, play well, and can say why."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import pytest

from mesnada.catalog.content import Catalog
from mesnada.catalog.sources import shipped_texts
from mesnada.catalog.translator import Translator
from mesnada.core.dice import Dice, Stream
from mesnada.core.grid import Cell, Grid
from mesnada.engine.commands import Wait
from mesnada.engine.events import Hit
from mesnada.engine.game import Hint, SimulationCase
from mesnada.engine.stats import Modifier
from mesnada.modes.battle import ai
from mesnada.modes.battle.bots.fighters import EnemyModel, HeroModel
from mesnada.modes.battle.bots.health_odds import HealthOdds
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.mix import Mix
from mesnada.modes.battle.mode import MODE
from mesnada.modes.battle.setup import BattleSetup, FighterSetup, UnitSetup, generated_setup
from mesnada.modes.battle.specs import ENEMIES, HEROES
from mesnada.play.scenarios import setup_from
from tests.modes.battle.drawing import scenario

CATALOG = Catalog()
FULL_BAG = ("seed", "elixir", "elixir", "cape", "cape")

each_bot = pytest.mark.parametrize("bot", ["greedy", "planner"])


def battle_from(picture: str, hp: dict[str, int] | None = None, **setup: Any) -> Battle:
    """A battle from rows of glyphs. Units stand on plains, with any health given by glyph."""
    layout = setup_from(scenario(picture, hp=hp, dice="random"))
    return MODE.start(CATALOG, 1, msgspec.structs.replace(layout, **setup))


def meadow(number: int, difficulty: str, items: tuple[str, ...] = ()) -> Battle:
    setup = MODE.simulation_setup(CATALOG, SimulationCase(number, number, difficulty))
    return MODE.start(CATALOG, number, msgspec.structs.replace(setup, items=items))


def hint(bot: str, battle: Battle) -> Hint:
    return MODE.bots[bot](battle, Stream(0, "bot"))


def follow_hints(bot: str, battle: Battle, turns: int = MODE.turn_limit) -> Iterator[Hint]:
    """Each piece of advice, just before it is followed. A refused one fails the test."""
    while not battle.outcome and battle.turn <= turns:
        given = hint(bot, battle)
        yield given
        battle.apply(given.command)


def play_out(bot: str, battle: Battle, turns: int = MODE.turn_limit) -> list[str]:
    return [str(given.command) for given in follow_hints(bot, battle, turns)]


def state(battle: Battle) -> bytes:
    return msgspec.json.encode(battle.snapshot())


@each_bot
def test_whole_matches_are_legal_explained_and_untouched_by_advice(bot: str) -> None:
    translators = [Translator(CATALOG, "en"), Translator(CATALOG, "es")]
    verbs = set()
    for number in range(5):
        battle = meadow(number, "extreme", FULL_BAG if number % 2 else ())
        while not battle.outcome:
            assert battle.turn <= MODE.turn_limit
            before = state(battle)
            command, reason = hint(bot, battle)
            assert state(battle) == before
            english, spanish = (tr.format(reason) for tr in translators)
            assert english != spanish
            assert all(text[0].isupper() and text.endswith(".") for text in (english, spanish))
            battle.apply(command)
            verbs.add(command.verb())
    assert verbs >= {"move", "attack", "use", "place"}


@each_bot
def test_advice_is_the_same_whatever_the_dice(bot: str) -> None:
    battle = meadow(7, "hard", FULL_BAG)
    for given in follow_hints(bot, battle, turns=15):
        dice = battle.dice
        battle.dice = Dice(99, "miss", {"combat": 1234})
        assert hint(bot, battle) == given
        del battle.dice  # Now even a glance at them would raise.
        assert hint(bot, battle) == given
        battle.dice = dice


@each_bot
def test_a_pack_s_fighters_and_items_need_no_code(bot: str, tmp_path: Path) -> None:
    (tmp_path / "pack.toml").write_text("""
        [heroes.monk]
        glyph = "N"
        color = "purple"
        price = 200
        hp = 400
        damage = 80
        accuracy = 90
        move = 2
        attack = { shape = "swing" }

        [enemies.imp]
        glyph = "i"
        color = "red"
        hp = 90
        damage = 10
        accuracy = 50
        move = 2
        attack = { shape = "shot", range = 4 }

        [items.balm]
        glyph = "+"
        color = "green"
        price = 10
        effect = { kind = "heal", amount = 200 }
    """)
    monk = UnitSetup("monk", at="A1", hp=100, modifiers=(Modifier("move", add=1),))
    setup = BattleSetup(mode="battle", units=(monk, UnitSetup("imp", at="H8")), items=("balm",))
    battle = MODE.start(Catalog([tmp_path]), 1, setup)
    assert play_out(bot, battle)[0] == "use balm"
    assert battle.outcome == "won"


@each_bot
def test_it_crosses_the_largest_board_to_fight(bot: str) -> None:
    grid, dragon = Grid(100, 100), FighterSetup("dragon", hp=2000)
    setup = generated_setup(
        CATALOG, 3, heroes=[dragon], at=Cell(0, 0), grid=grid, mix=Mix(60, 25, 10, 5), enemies=1
    )
    battle = MODE.start(CATALOG, 3, setup)
    play_out(bot, battle)
    assert battle.outcome == "won"


@each_bot
def test_with_nobody_to_fight_it_waits(bot: str) -> None:
    command, reason = hint(bot, battle_from("K..", reserve=FighterSetup("mage"), items=FULL_BAG))
    assert (command, reason.id) == (Wait(), "hint.no_enemies")


@each_bot
def test_a_knight_fights_a_flower_from_her_corner(bot: str) -> None:
    battle = battle_from("""
        ......
        K...f.
        ......
    """)
    play_out(bot, battle)
    assert battle.outcome == "won"
    assert battle.hero.at in (Cell(3, 0), Cell(3, 2))


@each_bot
def test_a_mage_shoots_the_trees_round_a_flower(bot: str) -> None:
    battle = battle_from("""
        ......&.
        M....&f&
        ......&.
    """)
    assert hint(bot, battle).reason.id == "hint.clear_line"
    play_out(bot, battle)
    assert (battle.outcome, battle.hero.hp) == ("won", 100)


@each_bot
def test_a_walker_cuts_through_a_wood(bot: str) -> None:
    battle = battle_from("""
        K&&..
        &&&.f
    """)
    assert play_out(bot, battle, turns=3) == ["attack", "attack", "move right 1"]


@each_bot
def test_a_flyer_takes_over_where_a_walker_cannot_go(bot: str) -> None:
    battle = battle_from("K~~~~~f", reserve=FighterSetup("dragon"), dice="miss")
    assert play_out(bot, battle, turns=1)[0] == "switch"
    assert battle.hero.at.x > 0


@each_bot
def test_a_fallen_partner_is_revived_at_once(bot: str) -> None:
    battle = battle_from("K....o", reserve=FighterSetup("mage", hp=0), items=FULL_BAG)
    assert str(hint(bot, battle).command) == "use seed"


@each_bot
@pytest.mark.parametrize(("hp", "heals"), [(40, True), (290, False)])
def test_an_elixir_is_kept_until_it_is_needed(bot: str, hp: int, heals: bool) -> None:
    battle = battle_from("Ko", hp={"K": hp}, items=("elixir",))
    assert (str(hint(bot, battle).command) == "use elixir") == heals


def test_the_planner_shoots_an_ogre_from_beyond_its_reach() -> None:
    picture = """
        ........
        ........
        ...A..o.
        ........
        ........
    """
    battle = battle_from(picture, dice="hit")
    play_out("planner", battle)
    assert (battle.outcome, battle.hero.hp) == ("won", 150)


def test_the_planner_finishes_the_enemy_that_is_about_to_fall() -> None:
    command, reason = hint("planner", battle_from("o.A.g", hp={"g": 50}))
    assert str(command) == "attack right 2"
    assert Translator(CATALOG, "en").format(reason).startswith("One hit will finish the Gargoyle")
    assert (
        Translator(CATALOG, "es")
        .format(reason)
        .startswith("Basta un golpe para rematar a la Gárgola")
    )


def test_the_planner_switches_to_the_hero_that_can_strike() -> None:
    command, reason = hint("planner", battle_from("K......o", reserve=FighterSetup("mage")))
    assert str(command) == "switch"
    assert Translator(CATALOG, "en").format(reason) == "Your Mage can strike the Ogre from here."
    assert Translator(CATALOG, "es").format(reason) == "Tu Mago puede atacar al Ogro desde aquí."


def test_the_planner_leaps_out_of_a_flower_s_jaws() -> None:
    picture = """
        ~~~~
        ~Kf~
        .~~~
    """
    battle = battle_from(picture, items=("cape",))
    assert play_out("planner", battle, turns=1)[0] == "use cape down-left"
    assert battle.hero.alive


def test_the_planner_places_the_partner_where_it_strikes_first() -> None:
    picture = """
        ........
        .Af.....
        ........
    """
    battle = battle_from(picture, reserve=FighterSetup("mage"))
    battle.apply(Wait())
    assert play_out("planner", battle)[0] in ("place G2", "place H2")
    assert (battle.outcome, battle.hero.hp) == ("won", 100)


def test_health_odds_are_exact() -> None:
    attacked_twice = HealthOdds({150: 1}, float).after_attack(100, 0.75).after_attack(100, 0.75)
    assert attacked_twice.alive == pytest.approx(1 - 0.75**2)
    assert attacked_twice.value == pytest.approx(150 * 0.25**2 + 50 * 2 * 0.25 * 0.75)


def test_the_planner_foresees_nearly_every_move_of_the_enemies() -> None:
    """The forecast has its own quick copy of how enemies hunt, which must not drift."""
    foreseen = []
    for number in range(60):
        battle = meadow(number, "hard")
        board, hero, bit = battle.board, battle.hero, battle.board.grid.bit
        for enemy in (enemy for enemy in battle.enemies if enemy.stats.move):
            real = ai.next_target(board, enemy, CATALOG[ENEMIES][enemy.kind], hero)
            guess = EnemyModel(battle, enemy).next_stop(
                bit(enemy.at), bit(hero.at), board.terrain.breakable, board.occupied
            )
            foreseen.append(guess == bit(real or enemy.at))
    assert sum(foreseen) >= 0.9 * len(foreseen)


def test_every_reason_is_written_in_both_languages() -> None:
    assert shipped_texts("en", "hint").keys() == shipped_texts("es", "hint").keys()


@pytest.mark.parametrize(
    ("difficulty", "least_wins"), [("easy", 9), ("normal", 7), ("hard", 4), ("extreme", 2)]
)
def test_one_match_for_each_pair_of_heroes(difficulty: str, least_wins: int) -> None:
    """The planner's targets of 92, 70, 42 and 20%, as near as ten matches can tell them."""
    wins = {}
    for bot in ("greedy", "planner"):
        battles = [meadow(number, difficulty) for number in range(10)]
        for battle in battles:
            play_out(bot, battle)
        assert all(battle.outcome for battle in battles)
        wins[bot] = sum(battle.outcome == "won" for battle in battles)
    assert wins["planner"] >= least_wins
    assert wins["planner"] > wins["greedy"]


@pytest.mark.parametrize("hero", list(CATALOG[HEROES]))
def test_the_planner_s_reach_and_damage_are_the_game_s(hero: str) -> None:
    hits = 0
    for seed in range(12):
        heroes, grid, mix = [FighterSetup(hero)], Grid(7, 7), Mix(70, 20, 10, 0)
        setup = generated_setup(
            CATALOG, seed, heroes=heroes, at=Cell(3, 3), grid=grid, mix=mix, enemies=10
        )
        battle = MODE.start(CATALOG, seed, setup)
        board, model = battle.board, HeroModel(battle, battle.hero)
        free = set(grid.cells(board.terrain.walkable & ~board.occupied))
        board.move_to(battle.hero, min(free, key=lambda c: (c.distance(battle.enemies[0].at), c)))
        struck = set()
        for attack in battle.attacks():
            for event in battle.copy(Dice(seed, "hit")).apply(attack):
                if isinstance(event, Hit) and event.attacker.side == "player":
                    target = EnemyModel(battle, board.unit_at(event.target.at))
                    assert event.damage == model.attack_odds(target)[0]
                    struck.add(event.target.at)
        reach = model.reach(grid.bit(battle.hero.at), board.terrain.breakable)
        in_reach = set(grid.cells(reach & board.enemy_cells))
        # A bolt stops at the first enemy, which the planner allows for in `covers`.
        covered = {
            cell
            for target in in_reach
            for cell in grid.cells(
                model.covers(
                    grid.bit(battle.hero.at),
                    grid.bit(target),
                    board.terrain.breakable,
                    board.enemy_cells,
                )
                & board.enemy_cells
            )
        }
        assert struck == covered
        hits += len(struck)
    assert hits
