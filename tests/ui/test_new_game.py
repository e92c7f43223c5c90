"""From the main menu to a battle, and the board generator."""

import pytest

from tests.support.menus import TO_BATTLE, TO_MAP, TO_SHOP, run

STEPS = ["shop", "heroes.main", "heroes.second", "map", "difficulty", "place"]
CUSTOM = f"{TO_MAP}; custom; 12x10; 70/10/10/10"


def test_the_order_of_the_questions_and_no_board_before_the_hero_is_placed():
    prompts = run(TO_BATTLE).of_type("prompt")
    asked = list(dict.fromkeys(prompt["id"] for prompt in prompts))
    assert asked == ["name", "main", *STEPS, "battle.switch"]
    assert [prompt["state"]["game"] for prompt in prompts[:-1]] == [None] * (len(prompts) - 1)


@pytest.mark.parametrize("back", ["back", "0", "volver"])
def test_back_works_at_every_step(back):
    result = run(f"{TO_MAP}; meadow; easy" + f"; {back}" * 6)
    assert result.prompts[-7:] == [*STEPS[::-1], "main"]


def test_back_from_a_custom_map_retraces_its_steps():
    result = run(f"{CUSTOM}; continue" + "; back" * 5)
    board = ["board.preview", "board.mix", "board.size"]
    assert result.prompts[-6:] == ["difficulty", *board, "map", "heroes.second"]


@pytest.mark.parametrize(
    ("number", "name", "prompt"),
    [
        (1, "start", "shop"),
        (2, "shop", "shop"),
        (3, "board", "board.size"),
        (4, "inventory", "inventory"),
        (5, "adventures", "adventures"),
        (6, "help", "main"),
        (7, "options", "options"),
    ],
)
def test_the_main_menu_by_number_and_by_name(number, name, prompt):
    result = run(f"Ana; {number}")
    assert (result.prompts[-1], result.out) == (prompt, run(f"Ana; {name}").out)


def test_play_battle_is_the_same_as_start():
    assert run("Ana; buy mage", "play", "battle").state == run(f"{TO_SHOP}; buy mage").state


def test_the_two_heroes_are_different_and_owned():
    result = run(f"{TO_SHOP}; buy knight; buy archer; continue; mage; knight; knight")
    assert (result.errors, result.prompts[-1]) == (["not_owned", "already_chosen"], "heroes.second")


@pytest.mark.parametrize(
    ("level", "enemies"), [("easy", 2), ("normal", 3), ("hard", 4), ("extreme", 5)]
)
def test_difficulties(level, enemies):
    hero, *others = run(f"{TO_MAP}; meadow; {level}; h 8").state["game"]["units"]
    assert (hero["kind"], hero["at"], len(others)) == ("knight", "H8", enemies)


@pytest.mark.parametrize(
    ("route", "width", "counts"),
    [
        (f"{TO_MAP}; meadow", 8, [39, 16, 6, 3]),
        (f"{TO_MAP}; marsh", 14, [77, 21, 31, 11]),
        (f"{CUSTOM}; continue", 12, [84, 12, 12, 12]),
    ],
)
def test_maps(route, width, counts):
    board = run(f"{route}; easy; A1").state["game"]["board"]
    assert (len(board[0]), ["".join(board).count(mark) for mark in ".&~^"]) == (width, counts)


@pytest.mark.parametrize(
    ("route", "answer", "code"),
    [
        ("Ana; board", "7x8", "size_limit"),
        ("Ana; board", "8x101", "size_limit"),
        ("Ana; board", "large", "bad_size"),
        ("Ana; board; 8x8", "60/25/15", "bad_mix"),
        ("Ana; board; 8x8", "60.5/24.5/10/5", "bad_mix"),
        ("Ana; board; 8x8", "110/-10/0/0", "bad_mix"),
        ("Ana; board; 8x8", "60/25/10/10", "mix_sum"),
        ("Ana; board; 8x8", "29/0/71/0", "too_much_water"),
        ("Ana; board; 8x8", "2/98/0/0", "too_few_plains"),
        ("Ana; board; 8x8; 60/25/10/5", "continue", "unknown_answer"),
        (f"{TO_MAP}; meadow; easy", "I1", "off_board"),
        (f"{TO_MAP}; meadow; easy", "44", "bad_cell"),
        ("Ana; inventory", "info", "no_items"),
        ("Ana", "resume", "nothing_to_resume"),
        ("Ana", "42", "no_such_number"),
    ],
)
def test_a_bad_answer_is_refused_where_it_is_typed(route, answer, code):
    result = run(f"{route}; {answer}")
    assert (result.errors, result.prompts[-1]) == ([code], result.prompts[-2])


def test_samples_differ_and_never_change_the_match():
    looked = run(f"{CUSTOM}; again; again; continue; easy; D4")
    samples = {p["text"] for p in looked.of_type("prompt") if p["id"] == "board.preview"}
    assert len(samples) == 3
    assert looked.state == run(f"{CUSTOM}; continue; easy; D4").state


def test_heroes_come_back_whole_and_the_next_match_takes_the_next_seed():
    again = "start; continue; knight; archer; meadow; easy; D4"
    result = run(f"{TO_BATTLE}; auto 300; {again}")
    finished = [p["state"]["game"] for p in result.of_type("prompt") if p["id"] == "main"][-1]
    game = result.state["game"]
    assert finished["units"][0]["hp"] + finished["reserve"]["hp"] < 450
    assert (game["seed"], game["units"][0]["hp"], game["reserve"]["hp"]) == (8, 300, 150)


def test_an_unfinished_game_is_resumed_as_it_was_left():
    left = run(f"{TO_BATTLE}; wait; menu; main-menu")
    assert "resume" in left.of_type("prompt")[-1]["options"]
    resumed = run(f"{TO_BATTLE}; wait; menu; main-menu; resume; wait")
    assert resumed.state == run(f"{TO_BATTLE}; wait; wait").state


def test_options_change_the_language_at_once():
    assert "Tienda" in run("Ana; options; 1; español; 0").of_type("prompt")[-1]["text"]
