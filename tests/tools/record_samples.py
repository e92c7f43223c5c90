"""Record the sample replays again, after a deliberate change to the rules or the content.

python -m tests.tools.record_samples [NAME ...]

Each replay gets a file of its events too, because a replay's checksums cover only the state.
"""

import json
import sys
import tempfile
from itertools import count
from pathlib import Path

from mesnada.catalog.content import Catalog
from mesnada.modes.expedition.setup import RunSetup
from mesnada.play.match import Match
from mesnada.replays.reading import read_replays
from tests.support.menus import TO_SHOP, answers
from tests.support.program import ROOT, mesnada

SAMPLES = ROOT / "tests" / "replays" / "samples"
BATTLES = {
    "meadow": (7, "buy knight; buy archer; buy seed; buy elixir; 12; knight; archer; meadow; hard"),
    "marsh": (11, "buy mage; buy dragon; buy cape; buy elixir; 12; dragon; mage; marsh; normal"),
    "upgraded": (3, "buy giant; buy mage; upgrade giant health; 12; giant; mage; meadow; extreme"),
}
"""For each classic sample, its seed and the answers from the shop to the board."""
SCENARIOS = {
    "siege": ('mode = "siege"', 160),
    "floor": ('mode = "floor"', 150),
    "flight": ('mode = "flight"', 150),
    "realm": ('mode = "realm"', 200),
    "expedition": ('mode = "expedition"\nheroes = ["giant", "dragon"]', 150),
    "expedition-stops": (
        'mode = "expedition"\nlevel = 4\nroad = ["elite", "siege", "crossing"]',
        200,
    ),
}
"""For each other sample, its scenario and the turns that the planner plays of it."""
NAMES = [*BATTLES, *SCENARIOS]
WIN = "expedition-win"
HEROES = ["giant", "dragon"]
NEW_RUN = ["adventures", "expedition", *HEROES]


def record_battle(name, path):
    seed, menus = BATTLES[name]
    lines = answers(f"{TO_SHOP}; {menus}; D4; auto 300; expect game.outcome != null")
    return mesnada("--seed", seed, "--record", path, "--strict", lines=lines)


def record_scenario(name, path):
    text, turns = SCENARIOS[name]
    with tempfile.TemporaryDirectory() as folder:
        scenario = Path(folder, "scenario.toml")
        scenario.write_text(text)
        options = ["--seed", 5, "--scenario", scenario, "--record", path, "--strict"]
        return mesnada(*options, lines=[f"auto {turns}"])


def record_win(path):
    """The planner's first whole win. Its seed is found without saving, which is quicker."""
    for seed in count(1):
        match = Match.start(Catalog(), seed, RunSetup(mode="expedition", heroes=tuple(HEROES)))
        for command in match.autoplay(match.mode.turn_limit):
            match.apply(command)
        if match.game.outcome == "won":
            lines = [*NEW_RUN, *match.commands]
            return mesnada(
                "--name", "Ana", "--seed", seed, "--record", path, "--strict", lines=lines
            )
    return None


def events_of(catalog, path):
    """Play a replay, and return a line of JSON for the events of each of its commands."""
    (replay,) = read_replays(path)
    return [
        json.dumps([[event.kind, event.describe()] for event in events], separators=(",", ":"))
        for events in replay.play(replay.start(catalog))
    ]


if __name__ == "__main__":
    names = sys.argv[1:] or [*NAMES, WIN]
    if WIN in names:
        assert record_win(SAMPLES / f"{WIN}.replay").status == 0
    for name in (name for name in names if name != WIN):
        path = SAMPLES / f"{name}.replay"
        result = (record_battle if name in BATTLES else record_scenario)(name, path)
        assert result.status == 0, result.err
        path.with_suffix(".events").write_text("\n".join([*events_of(Catalog(), path), ""]))
        print(mesnada("replay", path, "--verify").out, end="")
