"""Seeded random play through every menu of the classic game."""

from itertools import pairwise

import pytest

from mesnada.core.dice import Stream
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.play.modes import CLASSIC, MODE_IDS
from tests.support.menus import converse
from tests.support.program import mesnada

SCREENS = {
    "name", "main", "shop", "inventory", "heroes.main", "heroes.second", "map", "board.size",
    "board.mix", "board.preview", "difficulty", "place", "battle.item", "battle.switch",
    "battle.action", "battle.replace", "confirm", "adventures", "options",
}  # fmt: skip
JUNK = (
    "-1", "99999999999999999999", "²", "1.5", "ZZZ9999", "A0", "[bold]x[/]", "{gold}", "%s",
    "\x1b[2J?", "🙂", "x" * 5000, "buy", "sell", "info", "upgrade", "mejorar daño", "comprar capa",
    "move", "attack", "attack 2", "use", "use cape", "use seed", "switch", "place", "look", "auto",
    "auto 9", "hint", "menu", "yes", "no", "up", "down-left", "D4", "B7", "9x12", "30/0/70/0",
    "continue", "resume", "move up 0", "upgrade knight", "sell elixir", "language", "back back",
)  # fmt: skip
WAYS_OUT = ("exit", "back", "abandon", "0")
ONWARD = {
    "main": ["start"],
    "shop": ["continue", "buy mage", "buy giant"],
    "board.mix": [],
    "board.preview": ["continue"],
    "codex": [],
    "codex.entries": [],
    "options": [],
}
"""Where a walk would linger, the answers that a third of the time move it on; or else `back`."""
each_language = pytest.mark.parametrize("language", ["en", "es"])


class RandomPlayer:
    """Picks among the options, but keeps out of other modes and seldom turns back."""

    def __init__(self, seed, answers, junk_percent=0):
        self.stream = Stream(seed, "wanderer")
        self.left = answers
        self.junk_percent = junk_percent

    def __call__(self, objects):
        prompt, stream = objects[-1], self.stream
        self.left -= 1
        if self.left < 0:
            return None
        if prompt["id"] in ONWARD and not stream.below(3):
            return next((o for o in prompt["options"] if o in ONWARD[prompt["id"]]), "back")
        if stream.below(100) < self.junk_percent and prompt["id"] != "adventures":
            return stream.pick([stream.pick(JUNK), 1 + stream.below(13), 1 + stream.below(3)])
        options = [o for o in prompt["options"] if o != "exit" and o not in MODE_IDS]
        onward = [o for o in options if o not in WAYS_OUT and not o.startswith("info")]
        return stream.pick(onward if onward and stream.below(5) else options)


def prompts_of(objects):
    return [each for each in objects if each["type"] == "prompt"]


@each_language
def test_options_are_never_refused_and_reach_every_screen(catalog, language):
    reached = set()
    for seed in range(20):
        objects = converse(catalog, RandomPlayer(seed, 300), seed=seed, language=language)
        assert [each for each in objects if each["type"] == "error"] == []
        reached |= {prompt["id"] for prompt in prompts_of(objects)}
        if seed >= 2 and reached >= SCREENS:
            break
    assert SCREENS - reached == set()


def worth(catalog, profile):
    """The gold that a profile holds, with all that it has bought at the price it paid."""
    total = profile["gold"] + sum(catalog[ITEMS][item].price for item in profile["items"])
    for hero in profile["heroes"]:
        kind = catalog[HEROES][hero["kind"]]
        total += kind.price + (hero["max_hp"] - kind.hp) // 50 * 80
        total += (hero["damage"] - kind.damage) // 10 * 125 + (hero["move"] - kind.move) * 500
    return total


@each_language
@pytest.mark.parametrize("seed", range(2))
def test_junk_costs_nothing_and_gold_comes_only_from_the_first_start_and_wins(
    catalog, language, seed
):
    objects = converse(
        catalog, RandomPlayer(seed, 400, 60), seed=seed, language=language, mode=CLASSIC
    )
    earned, last = 0, None
    for previous, each in pairwise(objects):
        if each["type"] == "event":
            earned += 500 * (each["kind"] == "gold") + 250 * (each.get("outcome") == "won")
        if each["type"] != "prompt":
            continue
        if previous["type"] == "error" and last:
            assert each == last, previous
        if profile := each["state"]["profile"]:
            assert 0 <= profile["gold"] <= worth(catalog, profile) <= earned
        last = each
    assert [each.get("kind") for each in objects].count("gold") == 1


@each_language
def test_from_anywhere_zeros_and_a_yes_lead_out(catalog, language):
    for seed in range(0, 20, 2):
        wander, zeros = RandomPlayer(seed, 4 * seed, 30), iter(range(14))

        def choose(objects, wander=wander, zeros=zeros):
            if (answer := wander(objects)) is not None:
                return answer
            assert next(zeros, None) is not None, f"no way out of {objects[-1]['id']}"
            return "yes" if objects[-1]["id"] == "confirm" else 0

        objects = converse(catalog, choose, seed=seed, language=language)
        assert prompts_of(objects)[-1]["id"] in ("main", "name")


def test_gear_that_the_selected_survivor_wears_is_no_option_to_equip(tmp_path):
    (path := tmp_path / "game.toml").write_text(
        'mode = "siege"\nstock = { katana = 1, bow = 1 }\n'
        'units = [{ kind = "jan", at = "A1", gear = ["katana"] }]'
    )
    played = mesnada("--scenario", path, "--json", lines=["equip"])
    assert played.of_type("prompt")[-1]["options"] == ["bow", "back"]
