"""Print the oldest version of each library that pyproject.toml accepts, for `pip install -r`."""

import re
import tomllib
from pathlib import Path

if __name__ == "__main__":
    pyproject = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    for requirement in pyproject["project"]["dependencies"]:
        name, oldest = re.match(r"([\w-]+)>=([\w.]+)", requirement).groups()
        print(f"{name}=={oldest}")
