"""Does `mesnada grade` fail the right lines, and only those, for each changed figure?

python -m tests.benchmarks.grading [TEXT]

Each pack is a whole run, so all of them take minutes. TEXT keeps only the packs that contain it.
"""

import sys
import tempfile
import time
from pathlib import Path

from mesnada.catalog.content import Catalog
from mesnada.play.audit import open_catalog
from tests.support.changed_figures import changes, failures_with


def main(wanted=""):
    started = time.process_time()
    print(f"no pack: {sorted(failures_with(Catalog()))} fail", end=" ")
    print(f"({time.process_time() - started:.2f} s of CPU)")
    packs = [(text, failing) for text, failing in changes() if wanted in text]
    wrong = 0
    with tempfile.TemporaryDirectory() as folder:
        for text, failing in packs:
            (Path(folder) / "pack.toml").write_text(text)
            if (failed := failures_with(open_catalog([Path(folder)]))) != failing:
                wrong += 1
                change = " ".join(text.split())
                print(f"{change}: {sorted(failed)} fail, not {sorted(failing)}", flush=True)
    print(f"{len(packs) - wrong} of {len(packs)} packs fail exactly the lines concerned")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
