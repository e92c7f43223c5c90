"""Loading the requirements and the plays that check them, from `checks/*.toml`."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Template
from typing import Any, Literal, NamedTuple

import msgspec

from mesnada.catalog.documents import Table, read_shipped
from mesnada.catalog.fields import Data

_FOLDER = Path(__file__).parent
_REAL = "real"

Interface = Literal["lines", "screen"]


class Play(Data, frozen=True):
    """One script, played once. `outline.toml` explains the keys."""

    proves: int
    script: str
    start: str = "battle"
    scenario: Table = msgspec.field(default_factory=dict)
    roll: int | None = None
    times: int = 1
    then: str = ""
    quiet: bool = False
    on: tuple[Interface, ...] = ("lines", "screen")
    language: str | None = None
    case: str = ""
    """Which row of an `each` table this is."""


class Start(Data, frozen=True):
    """How to reach the point where a play's script begins."""

    scenario: Table | None = None
    answers: tuple[str, ...] = ()
    classic: bool = False


class Outline(Data, frozen=True):
    """The contents of `outline.toml`."""

    count: int
    sections: dict[str, int]
    """The number of each section's first requirement."""
    appended: dict[str, tuple[int, ...]]
    """Requirements that belong to an earlier section than their number would say."""
    unjudged: tuple[int, ...]
    rulings: dict[str, tuple[int, ...]]
    pinned: dict[str, dict[str, int]]
    starts: dict[str, Start]


class Requirement(NamedTuple):
    number: int
    section: str
    ruling: str | None
    plays: tuple[Play, ...]
    """Empty for a requirement that no program can judge."""


@cache
def outline() -> Outline:
    return msgspec.convert(read_shipped(_FOLDER / "outline.toml"), Outline)


@cache
def requirements() -> tuple[Requirement, ...]:
    plan = outline()
    files = sorted((_FOLDER / "checks").glob("*.toml"))
    plays = [
        play
        for file in files
        for table in read_shipped(file)["play"]
        for play in _expand_cases(table)
    ]
    ruling_of = {number: name for name, numbers in plan.rulings.items() for number in numbers}
    moved = {number: name for name, numbers in plan.appended.items() for number in numbers}
    listed = []
    for number in range(1, plan.count + 1):
        section = [name for name, first in plan.sections.items() if first <= number][-1]
        own = tuple(play for play in plays if play.proves == number)
        # Catch a missing file, whose requirements could otherwise never fail.
        if bool(own) == (number in plan.unjudged):
            raise LookupError(f"the checks and the outline disagree about requirement {number}")
        listed.append(Requirement(number, moved.get(number, section), ruling_of.get(number), own))
    return tuple(listed)


def scenario_of(play: Play) -> Table | None:
    """The play's full scenario, with neutral stats except for those that it marks `real`."""
    base, pinned = outline().starts[play.start].scenario, outline().pinned
    if base is None:
        return None
    scenario = base | play.scenario
    hero, *enemies = scenario["units"]
    scenario["units"] = [
        _pin_stats(hero, pinned["hero"]),
        *(_pin_stats(e, pinned["enemy"]) for e in enemies),
    ]
    if reserve := scenario.pop("reserve", None):
        scenario["reserve"] = _pin_stats(reserve, pinned["hero"])
    return scenario


def _pin_stats(unit: Table, stats: Mapping[str, int]) -> Table:
    merged = unit | {name: value for name, value in stats.items() if name not in unit}
    return {name: value for name, value in merged.items() if value != _REAL}


def _expand_cases(table: Table) -> Iterator[Play]:
    """One play for each row of the table's `each`, with the row's values as its `$names`."""
    for row in table.pop("each", [{}]):
        own = {key: value for key, value in row.items() if key in Play.__struct_fields__}
        case = next((value for key, value in row.items() if key not in own), "")
        yield msgspec.convert({**_substitute(table, row), "case": str(case), **own}, Play)


def _substitute(data: Any, values: Table) -> Any:
    if isinstance(data, str):
        if data.startswith("$") and data[1:] in values:
            return values[data[1:]]  # It may be a number.
        return Template(data).safe_substitute(values)
    if isinstance(data, list):
        return [_substitute(item, values) for item in data]
    if isinstance(data, dict):
        return {key: _substitute(item, values) for key, item in data.items()}
    return data
