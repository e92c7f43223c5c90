"""One match, pinned for good: testers' scripts rely on a seed's board and rolls.

If this fails, change the code and not the test.
"""

from tests.modes.battle.drawing import AsciiBattle, rows

TURNS = [
    ("move right", ""), ("move up", "H"), ("attack", "mm"), *[("attack", "HH")] * 6,
    ("place B8", ""), ("move up 3", ""), ("move left", "H"), ("attack up 3", "HH"),
    ("attack up 3", "Hm"), ("attack up 3", "mH"), ("attack up 3", "mm"), ("attack up 3", "mm"),
    ("attack up 3", "H"), ("move up", "H"), ("attack right 1", "HH"),
]  # fmt: skip
"""Each command, and the rolls that follow it: a Hit or a miss."""


def test_seed_2024():
    battle = AsciiBattle("", seed=2024, board=None, units=None, dice="random")
    assert battle.picture == rows("""
        .&&..c~~
        f&&....~
        ..&&....
        ..&K....
        ..&&....
        &.^&&...
        &...&f&~
        ^^...&~~
    """)
    for command, rolls in TURNS:
        kinds = battle.play(command).kinds
        assert "".join({"hit": "H", "miss": "m"}.get(kind, "") for kind in kinds) == rolls
    assert battle.picture == rows("""
        .&&...~~
        .&&....~
        ........
        .c......
        ........
        &.^&&...
        &...&f&~
        ^^...&~~
    """)
    assert (battle["outcome"], battle["turn"], battle.hp("c")) == ("lost", 19, 30)
