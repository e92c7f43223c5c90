"""Record random keys as scripts, and run each: python -m tests.benchmarks.recording [SEEDS]"""

import io
import sys
import tempfile
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path

from mesnada.cli.suite import run_script
from mesnada.play.modes import MODE_IDS
from tests.ui.test_script_recording import answers_in, press_at_random

PRESSES = 200

if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else 10)
    folder, failures, lines = Path(tempfile.mkdtemp()), 0, 0
    visits = list(product(seeds, [None, *MODE_IDS]))
    for seed, mode in visits:
        script = folder / f"{mode or 'menus'}-{seed}.mesnada"
        press_at_random(script, mode, seed, PRESSES)
        lines += len(answers_in(script))
        with redirect_stdout(io.StringIO()):
            failure = run_script(script)
        if failure:
            failures += 1
            print(failure)
    print(f"{len(visits)} visits, {lines} answers, {failures} failed. The scripts are in {folder}.")
    sys.exit(bool(failures))
