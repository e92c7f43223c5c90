"""The questions of a turn, and commands given a word at a time."""

import pytest

ITEM, SWITCH, ACTION = "battle.item", "battle.switch", "battle.action"
FIELD = "A......f .&...... ........"
KIT = {"reserve": "K", "items": ["elixir", "cape"], "hp": {"A": 10}}


@pytest.mark.parametrize(
    ("keys", "questions"),
    [
        ({"reserve": "K", "items": ["cape"]}, [ITEM, SWITCH, ACTION]),
        ({"reserve": "K"}, [SWITCH, ACTION]),
        ({"items": ["cape"]}, [ITEM, ACTION]),
        ({"reserve": "K", "hp": {"K": 0}}, [ACTION]),
        ({"reserve": "K", "hp": {"K": 0}, "items": ["cape"]}, [ITEM, ACTION]),
        ({"reserve": "K", "hp": {"K": 0}, "items": ["seed"]}, [ITEM, SWITCH, ACTION]),
    ],
)
def test_the_questions_of_every_turn(fight, keys, questions):
    turn = "no; " * (len(questions) - 1) + "wait; "
    assert fight(FIELD, turn * 2, **keys).prompts == questions * 2 + questions[:1]


@pytest.mark.parametrize(
    ("text", "prompt", "turn"),
    [
        ("wait", ITEM, 2),
        ("use elixir", ACTION, 1),
        ("switch", ACTION, 1),
        ("use elixir; switch", ACTION, 1),
        ("no; no; use elixir; switch", ACTION, 1),
        ("switch; use cape down", ACTION, 1),
        ("yes; elixir", SWITCH, 1),
        ("yes; cape; down", SWITCH, 1),
        ("yes; back", ITEM, 1),
        ("sí; elixir; s", ACTION, 1),
        ("2; 1", ACTION, 1),
        ("look B2; help; hint", ITEM, 1),
        ("no; look B2; help; hint", SWITCH, 1),
        ("no; abandon; no", SWITCH, 1),
        ("0; 0", ITEM, 1),
    ],
)
def test_which_question_an_answer_leaves(fight, text, prompt, turn):
    result = fight(FIELD, text, **KIT)
    assert (result.errors, result.prompts[-1], result.state["game"]["turn"]) == ([], prompt, turn)


def test_a_refused_command_leaves_the_question_standing(fight):
    result = fight(FIELD, "move up; use seed; no; move left", **KIT)
    assert result.prompts == [ITEM, ITEM, ITEM, SWITCH, SWITCH]


@pytest.mark.parametrize(
    ("steps", "whole"),
    [
        ("1; 4; 2", "move right 2"),
        ("move; right; 9", "move right 3"),
        ("move; down; 0; right; 1", "move right"),
        ("move; wait", "wait"),
        ("2; 4; 3", "attack right 3"),
        ("attack 3; right", "attack right 3"),
        ("3; 2", "use elixir"),
        ("3; 3; 2", "use cape down"),
        ("usar capa; derecha", "use cape right"),
        ("4", "switch"),
        ("5", "wait"),
        ("mover abajo 2", "move down 2"),
        ("  ATACAR   Derecha 3", "attack right 3"),
    ],
)
def test_a_command_may_be_given_step_by_step_or_in_spanish(fight, steps, whole):
    by_steps, at_once = (fight("A..& ...~ ...f", f"no; no; {t}", **KIT) for t in (steps, whole))
    assert (by_steps.errors, by_steps.state) == ([], at_once.state)
    assert by_steps.of_type("event") == at_once.of_type("event") != []


def test_nothing_is_asked_that_has_only_one_answer(fight):
    result = fight("K......f", "move; right; attack")
    assert result.prompts == [ACTION, "battle.direction", ACTION, ACTION]


def test_the_partner_is_placed_by_naming_a_cell(fight):
    result = fight("Ko..", "wait; A1; wait; look C1; d1", reserve="A", hp={"K": 1})
    assert result.errors == ["same_cell", "place_first"]
    assert result.prompts[1:] == ["battle.replace"] * 4 + [ACTION]
    assert result.of_type("prompt")[1]["options"][:2] == ["C1", "D1"]


def test_danger_is_told_and_only_abandoning_is_confirmed(fight):
    result = fight("K.f", "move right")
    assert (result.prompts, result.of_type("event")[0]["kind"]) == ([ACTION], "warning")
    result = fight("K.f", "0; yes")
    assert (result.prompts, result.state["game"]["outcome"]) == ([ACTION, "confirm"], "abandoned")


def test_free_commands_leave_the_dice_alone(fight):
    free = "hint; look B1; help; log; attack; hint; attack"
    states = [fight("Kc", text, dice="random").state for text in (free, "attack; attack")]
    assert states[0] == states[1]


def test_a_hint_is_a_command_that_will_be_taken(fight):
    hint = fight("A..o", "hint").of_type("event")[0]
    assert (hint["kind"], hint["command"]) == ("hint", "attack right 3")


@pytest.mark.parametrize("picture", [FIELD, "K..", "K~~~~~f"])
def test_auto_plays_that_many_turns_whether_or_not_there_is_a_fight_to_be_had(fight, picture):
    assert fight(picture, "auto 3", dice="miss").state["game"]["turn"] == 4


def test_auto_names_its_limit(fight):
    (error,) = fight(FIELD, "auto 10001").of_type("error")
    assert (error["code"], "10000" in error["text"].replace(",", "")) == ("too_many_turns", True)
