"""Does `mesnada grade` fail the right lines, and only those, for each changed figure?

python -m tests.benchmarks.grading [TEXT]

TEXT keeps only the packs that contain it. Each pack is tried alone on its own lines. A whole run
takes seconds, so other failures are looked for with several packs at once, and then narrowed down.
"""

import sys
import tempfile
from pathlib import Path

from tests.support.changed_figures import changes, failures_with

AT_ONCE = 10


def batches(packs):
    """Groups of packs that change different entries, and are about different requirements."""
    groups = []
    for text, failing in packs:
        for group in groups:
            if len(group) < AT_ONCE and not any(
                failing & numbers or text.split()[0] == other.split()[0] for other, numbers in group
            ):
                group.append((text, failing))
                break
        else:
            groups.append([(text, failing)])
    return groups


def main(wanted=""):
    packs = [(text, failing) for text, failing in changes() if wanted in text]
    wrong = 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for group in batches(packs):
            together = failures_with(folder, "".join(text for text, _ in group))
            unexpected = together.difference(*(failing for _, failing in group))
            for text, failing in group:
                if (failed := failures_with(folder, text, failing | unexpected)) != failing:
                    wrong += 1
                    change = " ".join(text.split())
                    print(f"{change}: {sorted(failed)} fail, not {sorted(failing)}", flush=True)
    print(f"{len(packs) - wrong} of {len(packs)} packs fail exactly the lines concerned")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
