"""Steps, attacks, arrivals, the locks, and the partner who steps in."""

import pytest

from tests.modes.floor.drawing import HP, ROLE, RULES, attack_of, draw

FALLING = {"hp": 1}


@pytest.mark.parametrize(
    ("picture", "command", "struck"),
    [
        ("z.z. .K.z zz..", "attack", ["A1", "C1", "A3", "B3"]),
        ("Az&zz", "attack right 3", ["D1"]),
        ("A.zz", "attack right", ["C1"]),
        ("A#z", "attack right 2", []),
        ("M..zz", "attack right", ["D1"]),
        ("M&z", "attack right", []),
        ("Gzzzz", "attack right", ["B1", "C1", "D1"]),
        ("Dzzz", "attack right", ["B1", "C1"]),
        ("Azz", "move right", ["B1"]),
    ],
)
def test_each_hero_keeps_its_classic_attack_shape(picture, command, struck):
    game = draw(picture).play(command)
    wounded = [str(monster.at) for monster in game.world.monsters if monster.hp < HP]
    assert wounded == struck


@pytest.mark.parametrize(
    ("picture", "command", "after"),
    [
        ('"." &K+ ".~', "attack", "... &K+ ..~"),
        ("M~~.", "attack right", "M__."),
        ("G.&", "attack right", "G.."),
        ("G+#", "attack right", "G.#"),
        ("D.&", "attack right", "D.*"),
    ],
)
def test_each_attack_acts_on_the_ground(picture, command, after):
    assert draw(picture).play(command).picture == after


def test_the_knight_cuts_the_webs_round_him_and_his_own():
    assert draw("K..", webs=["A1", "B1", "C1"]).play("attack").state["webs"] == ["C1"]


def test_the_dragon_sets_its_target_alight_and_is_never_burnt():
    game = draw("Dz", fire=["A1"]).play("attack right")
    assert game.lost("gargoyle") == ROLE["dragon"].damage + RULES.fire_damage
    assert game.lost("dragon") == 0


@pytest.mark.parametrize(
    ("picture", "partner", "command", "code"),
    [
        ("K#", None, "move right", "in_the_way"),
        ("K.", None, "move left", "in_the_way"),
        ("M#", None, "move right", "in_the_way"),
        ("K..", None, "move right 2", "one_step"),
        ("K. ..", None, "move down-right", "no_diagonals"),
        ("A.", None, "attack", "incomplete"),
        ("A. ..", None, "attack down-right", "no_diagonals"),
        ("K.", None, "switch", "no_partner"),
        ("K.", {"kind": "mage", "hp": 0}, "switch", "partner_fallen"),
        ("A.", "knight", "switch right", "arrives_in_place"),
        ("K#", "archer", "switch right", "cannot_stand"),
        ("K~", "archer", "switch right", "cannot_stand"),
        ("Ko", "archer", "switch right", "no_room_to_roll"),
        ("K.", "archer", "switch left", "no_room_to_roll"),
        ("K.", "mage", "switch right", "nobody_to_trade"),
        ('K"o', "mage", "switch right", "nobody_to_trade"),
        ("K>", None, "leave", "not_on_exit"),
    ],
)
def test_what_cannot_be_done_is_refused_and_costs_nothing(picture, partner, command, code):
    assert draw(picture, partner).refusal(command) == code


@pytest.mark.parametrize("ground", "~:&")
def test_a_walker_cannot_switch_in_where_only_flyers_go(ground):
    game = draw("M.", "knight", on={"M": ground})
    assert game.refusal("switch") == "cannot_stand"
    assert game.state["forecast"]["switch"] is None


@pytest.mark.parametrize(("picture", "owner"), [("oA", "ogre"), ("r...A", "bandit")])
def test_the_knight_guards_against_either_kind_of_blow_and_stuns_its_owner(picture, owner):
    game = draw(picture, "knight").play("wait", "switch", "wait")
    assert game.lost("knight") == 0
    assert game.shown(owner)["statuses"] == {"stunned": 1}


def test_the_guard_takes_only_the_first_blow_and_only_on_its_turn():
    swing = attack_of("ogre", "swing").damage
    assert draw("oAo", "knight").play("wait", "switch", "wait").lost("knight") == swing
    assert draw("oA", "knight").play("switch", "wait", "wait").lost("knight") == swing


def test_the_guard_does_not_stop_a_quick_attack():
    assert draw("wA", "knight").play("switch", "wait").lost("knight")


def test_the_archer_rolls_out_of_a_full_blow_and_still_attacks():
    game = draw("oK.", "archer").play("wait", "switch right", "attack left")
    assert (game.picture, game.lost("archer")) == ("o.A", 0)
    assert game.lost("ogre") == ROLE["archer"].damage


@pytest.mark.parametrize(("partner", "after"), [("archer", "z.A."), ("mage", "z.M.")])
def test_with_no_direction_the_archer_and_the_mage_arrive_in_place(partner, after):
    assert draw("z.K.", partner).play("switch").picture == after.replace("z", "g")


@pytest.mark.parametrize(
    ("letter", "kind", "shape"),
    [
        ("o", "ogre", "swing"),
        ("r", "bandit", "shot"),
        ("b", "boar", "charge"),
        ("s", "spider", "lob"),
    ],
)
def test_the_mage_trades_a_monster_into_its_own_blow(letter, kind, shape):
    game = draw(f"{letter}K.", "mage").play("wait", "switch left", "wait")
    assert (game.picture, game.lost("mage")) == (f"M{letter}.", 0)
    assert game.lost(kind) == attack_of(kind, shape).damage


def test_a_walker_traded_over_water_is_gone_and_a_flyer_is_not():
    assert draw("D.o", "mage", on={"D": "~"}).play("switch right").picture == "~.M"
    assert draw("D.g", "mage", on={"D": "~"}).play("switch right").picture == "g.M"


def test_the_giant_pushes_everything_on_his_four_sides_and_never_misses():
    game = draw("..... .zo.. .wK0. ..b.. ..:..", "giant", dice="miss").play("switch")
    assert game.picture == "..o.. .g... w.G.0 ..... ..:.."


def test_a_push_into_a_wall_or_a_monster_hurts_both_and_stuns_the_one_pushed():
    game = draw("#oKbw", "giant").play("switch")
    assert {game.lost(kind) for kind in ("ogre", "boar", "wolf")} == {RULES.push_damage}
    stunned = [unit["kind"] for unit in game.state["units"] if "stunned" in unit["statuses"]]
    assert stunned == ["ogre", "boar"]


def test_a_flyer_is_pushed_over_a_chasm_unharmed():
    assert draw("Kg:", "giant").play("switch").picture == "G.g"


def test_the_dragon_sets_its_eight_neighbours_alight_but_for_water_and_walls():
    assert draw('.". ,K# ...', "dragon").play("switch").picture == "*** ,D# ***"


@pytest.mark.parametrize(("picture", "lock"), [("K", RULES.lock), ("r.K", RULES.dodge_lock)])
def test_a_switch_locks_the_next_for_less_when_it_dodges(picture, lock):
    game = draw(picture, "archer").play("wait", "switch")
    assert game.state["turn"] == 2
    for left in range(lock, 0, -1):
        assert (game.state["lock"], game.refusal("switch")) == (left, "switch_locked")
        game.play("wait")
    assert game.play("switch").world.hero.kind == "knight"


def test_a_switch_frees_from_a_web_and_leaves_statuses_with_the_one_who_goes():
    game = draw("K*.", "archer", webs=["C1"]).play("move right", "switch right")
    assert (game.unit("knight").burning, game.unit("archer").burning) == (1, 0)
    assert draw("K.", "archer", webs=["A1"]).play("switch", "move right").picture == ".A"


def test_nobody_heals_by_waiting():
    game = draw("K", {"kind": "mage", "hp": 5}, units={"K": {"hp": 7}}).play(*["wait"] * 20)
    assert (game.unit("knight").hp, game.unit("mage").hp) == (7, 5)


def test_the_partner_steps_in_at_once_with_no_arrival_effect():
    game = draw(".wK>", "giant", units={"K": FALLING}, lock=9).play("wait")
    assert game.picture == ".wG>"
    assert (game.state["reserve"]["hp"], game.floor.outcome) == (0, None)


@pytest.mark.parametrize(
    ("picture", "after"),
    [
        (".M~.> .S###", ".~~K> .S###"),
        (".M+.> .S###", ".~K.> .S###"),
        (".M.=> #S###", ".~K=> #S###"),
    ],
)
def test_the_partner_takes_the_nearest_cell_with_a_way_to_the_exit(picture, after):
    game = draw(picture, "knight", on={"M": "~", "S": "~"}, units={"M": FALLING}).play("wait")
    assert game.picture == after
    assert not game.world.terrain[game.world.hero.at].opens


def test_the_partner_does_not_count_on_a_burning_bridge():
    game = draw("SM=.>", "knight", units={"M": FALLING}, fire=["C1"]).play("wait")
    assert game.picture == "S.*K>"


def test_the_floor_is_lost_when_the_last_hero_falls():
    game = draw("wKw", {"kind": "mage", "hp": 1}, units={"K": FALLING}).play("wait")
    assert (game.floor.outcome, game.state["forecast"]) == ("lost", {"stay": 0, "switch": None})


def test_killing_everything_wins_nothing_until_the_hero_leaves():
    game = draw("oK>", units={"o": FALLING}).play("attack", "move right")
    assert game.floor.outcome is None
    assert game.play("leave").floor.outcome == "won"
