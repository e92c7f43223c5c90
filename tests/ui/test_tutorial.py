from tests.support.program import mesnada

AS_THE_TEXTS_SAY = [
    *["move right"] * 3, "attack", "attack",
    "move up 3", "move right 2", "attack right", "attack right",
    "move up", "attack right", "attack right", *["move right"] * 2, "attack right", "attack right",
    "switch", "use elixir", "move right 3", "move right 1", "attack right", "attack right",
]  # fmt: skip


def test_following_the_lessons_wins_them_all_and_leaves_the_profile_alone(tmp_path):
    start = ["start", "1", "2", "7", "continue", "1", "2", "1", "1", "D4", "menu", "main-menu"]
    before = mesnada("--name", "Ana", "--seed", 7, "--json", lines=start)
    options = ("--name", "Ana", "--seed", 7, "--json", "--home", tmp_path)
    result = mesnada(*options, lines=[*start, "tutorial", *AS_THE_TEXTS_SAY])
    events = result.of_type("event")
    assert result.errors == []
    assert [event["outcome"] for event in events if event["kind"] == "outcome"] == ["won"] * 4
    assert result.prompts[-1] == "main"
    assert result.state == before.state
    assert mesnada(*options).state == before.state


def test_abandoning_a_lesson_skips_the_rest():
    result = mesnada("--name", "Ana", "--json", lines=["tutorial", "abandon", "yes"])
    assert result.prompts == ["main", "battle.action", "confirm", "main"]
