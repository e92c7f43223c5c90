"""What `content check` accepts plays, and a save that loads never crashes later.

`python -m tests.benchmarks.soak packs saves` runs the same trials with many more seeds.
"""

import pytest

from mesnada.play.audit import all_kinds
from mesnada.play.modes import MODE_IDS
from tests.support.program import mesnada
from tests.support.random_files import try_a_pack, try_saves


def test_what_the_check_accepts_of_random_packs_plays(tmp_path):
    changed = set().union(*(try_a_pack(seed, tmp_path, games=1, commands=12) for seed in range(2)))
    only_looks = {"scenery", "sites"}
    assert set(all_kinds()) - changed <= only_looks


@pytest.mark.parametrize("mode", MODE_IDS)
def test_a_save_with_a_changed_value_is_refused_or_plays(mode):
    assert try_saves(1, mode, saves=10, commands=3) > 0


@pytest.mark.parametrize(
    ("text", "scenario"),
    [
        ("heroes.knight.accuracy = 0", 'mode = "expedition"\nroad = ["merchant"]'),
        ("expedition.rules.scaling.strikes = 1000000", 'mode = "expedition"\nlevel = 3'),
        ("expedition.rules.scaling.cooldowns = 1000000", 'mode = "expedition"\nlevel = 3'),
        ("tiles.plains.burn_percent = 5", 'mode = "realm"'),
    ],
)
def test_an_extreme_figure_plays(pack, tmp_path, text, scenario):
    (path := tmp_path / "game.toml").write_text(scenario)
    played = mesnada("--pack", pack(text), "--scenario", path, "--seed", 1, lines=["auto 1"])
    assert (played.status, played.err) == (0, "")


def test_speed_stops_at_ten_actions_a_round_however_it_adds_up(tmp_path):
    (path := tmp_path / "game.toml").write_text(
        'mode = "siege"\ndice = "miss"\nunits = [{ kind = "jan", at = "A1" },'
        '{ kind = "tank", at = "B1", modifiers = [{ stat = "speed", add = 1000000 }] }]'
    )
    played = mesnada("--scenario", path, "--json", lines=["wait"])
    misses = [event for event in played.of_type("event") if event["kind"] == "miss"]
    assert len([miss for miss in misses if miss["attacker"]["kind"] == "tank"]) == 10
