"""Record the sample replays again, after a deliberate change to the rules or the content.

python -m tests.tools.record_samples
"""

from tests.menus.driving import TO_SHOP, answers
from tests.support.program import ROOT, mesnada

SAMPLES = ROOT / "tests" / "replays" / "samples"
SITTINGS = {
    "meadow": (7, "buy knight; buy archer; buy seed; buy elixir; 12; knight; archer; meadow; hard"),
    "marsh": (11, "buy mage; buy dragon; buy cape; buy elixir; 12; dragon; mage; marsh; normal"),
    "upgraded": (3, "buy giant; buy mage; upgrade giant health; 12; giant; mage; meadow; extreme"),
}


def record(name, path):
    seed, muster = SITTINGS[name]
    lines = answers(f"{TO_SHOP}; {muster}; D4; auto 300; expect game.outcome != null")
    result = mesnada("--seed", seed, "--record", path, "--strict", lines=lines)
    assert result.status == 0, result.err


if __name__ == "__main__":
    SAMPLES.mkdir(exist_ok=True)
    for name in SITTINGS:
        record(name, path := SAMPLES / f"{name}.replay")
        print(mesnada("replay", path, "--verify").out, end="")
