"""Does `mesnada grade` catch each defect that is planted in a copy of the source?

python -m tests.benchmarks.defects [TEXT...]

The defects are in planted/*.toml. Each TEXT picks those whose description contains it.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from tests.support.program import COMMAND, ROOT


class Stale(Exception):
    """The source no longer has the text that a defect replaces."""


def defects():
    """Each defect, after the name of its file."""
    for file in sorted((Path(__file__).parent / "planted").glob("*.toml")):
        for defect in tomllib.loads(file.read_text("utf-8"))["defect"]:
            yield file.stem, defect


@contextmanager
def planted(tree, defect):
    originals = {}
    try:
        for edit in defect["edits"]:
            path = tree / edit["file"]
            text = path.read_text("utf-8")
            if text.count(edit["old"]) != 1:
                raise Stale(edit["file"])
            originals.setdefault(path, text)
            text = text.replace(edit["old"], edit["new"])
            if path.suffix == ".py":  # A defect that does not compile would be too easy.
                compile(text, path, "exec")
            path.write_text(text, "utf-8")
        yield
    finally:
        for path, text in originals.items():
            path.write_text(text, "utf-8")


def failing(tree, *options, keep_bytecode=False):
    """The first cause of each failure of the game in the tree, by requirement."""
    environment = {**os.environ, "PYTHONPATH": str(tree / "src")}
    # Python tells old bytecode by its source's size and second, which two edits could share.
    environment["PYTHONDONTWRITEBYTECODE"] = "" if keep_bytecode else "1"
    command = [*COMMAND, "grade", "--json", *options]
    result = subprocess.run(command, env=environment, cwd=tree, capture_output=True, check=False)
    entries = json.loads(result.stdout)["requirements"]
    causes = {each["number"]: each["detail"].split("\n")[0] for each in entries if each["detail"]}
    assert result.returncode == bool(causes), result.stderr
    return causes


def catching(tree, defect):
    """The requirements that fail with the defect. All are tried only if the likely ones pass."""
    with planted(tree, defect):
        return failing(tree, "--only", ",".join(map(str, defect["likely"]))) or failing(tree)


def main(*wanted):
    tried, caught = Counter(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder)
        for name in ("src", "content"):
            shutil.copytree(ROOT / name, tree / name)
        assert not failing(tree, keep_bytecode=True), "the game must pass before it is spoilt"
        for group, defect in defects():
            if wanted and not any(text in defect["what"] for text in wanted):
                continue
            tried[group] += 1
            try:
                causes = catching(tree, defect)
            except Stale as stale:
                print(f"STALE   {defect['what']}: rewrite its edit of {stale}", flush=True)
                continue
            # A crash that was not meant shows a badly planted defect, and not a good check.
            found = any(defect.get("crashes") or "crashed" not in c for c in causes.values())
            caught[group] += found
            print(f"{'caught' if found else 'MISSED'}  {defect['what']}", flush=True)
            for number, cause in causes.items():
                print(f"{number:>11}: {cause}"[:150])
    for group, count in tried.items():
        print(f"{group}: {caught[group]} of {count} caught")
    return int(not tried or caught.total() < tried.total())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
