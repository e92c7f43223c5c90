"""What each requirement is worth, read from an instructor's file, and the score that follows."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from mesnada.catalog.documents import read_toml
from mesnada.core import files
from mesnada.core.errors import FileError, Invalid
from mesnada.core.limits import TOML_BYTES
from mesnada.core.message import message
from mesnada.core.text import excerpt, fold
from mesnada.grading.selection import select
from mesnada.grading.verdicts import Verdict

Points = Mapping[int, Decimal]
"""By requirement. One that is left out is worth nothing."""

_NUMBER_HEADINGS = ("number", "numero", "requirement", "requisito")
_POINTS_HEADINGS = ("points", "puntos")
_AMOUNT = re.compile(r"[0-9]{1,6}(?:[.,][0-9]{1,2})?")
"""Three decimals are refused, since 1.000 and 1,000 are also a thousand."""


class Score(NamedTuple):
    earned: Decimal
    possible: Decimal
    """The points of the requirements that a program can judge."""
    manual: Decimal
    """The points of the others, which the instructor awards."""


class _Entry(NamedTuple):
    requirements: str
    amount: str
    line: int | None = None


def worth(verdict: Verdict, points: Points) -> Decimal:
    return points.get(verdict.requirement.number, Decimal(0))


def earned(verdict: Verdict, points: Points) -> Decimal | None:
    """`None` for a requirement that the instructor must judge."""
    return {"passed": worth(verdict, points), "failed": Decimal(0)}.get(verdict.status)


def score(verdicts: Sequence[Verdict], points: Points) -> Score:
    def total(*statuses: str) -> Decimal:
        return sum((worth(v, points) for v in verdicts if v.status in statuses), Decimal(0))

    return Score(total("passed"), total("passed", "failed"), total("not_checkable"))


def read_points(path: Path) -> Points:
    """Read a `.toml` file, or any other as CSV. A later entry overrides an earlier one."""
    points: dict[int, Decimal] = {}
    for entry in _toml_entries(path) if path.suffix.lower() == ".toml" else _csv_entries(path):
        try:
            numbers = [each.number for each in select(entry.requirements, "")]
            points |= dict.fromkeys(numbers, _amount(entry))
        except Invalid as fault:
            raise fault.in_file(path, entry.line) from None
    if not points:
        raise FileError(path, message("grade.no_points"))
    return points


def _amount(entry: _Entry) -> Decimal:
    if not _AMOUNT.fullmatch(entry.amount):
        reason = message("grade.bad_points", typed=excerpt(entry.amount))
        raise Invalid(excerpt(entry.requirements), reason)
    return Decimal(entry.amount.replace(",", "."))


def _toml_entries(path: Path) -> Iterator[_Entry]:
    table = read_toml(path)
    if list(table) == ["points"] and isinstance(table["points"], dict):
        table = table["points"]
    for key, value in table.items():
        yield _Entry(key, str(value).strip())


def _csv_entries(path: Path) -> Iterator[_Entry]:
    """The rows under the headings. The separator is the one that splits those headings."""
    text = files.decode(files.read_bytes(path, TOML_BYTES))
    for separator in ",;\t":
        rows = _rows(path, text, separator)
        for _, cells in rows:
            headings = [fold(cell) for cell in cells]
            which = [i for i, heading in enumerate(headings) if heading in _NUMBER_HEADINGS]
            amount = [i for i, heading in enumerate(headings) if heading in _POINTS_HEADINGS]
            if which and amount:
                for line, row in rows:
                    if any(row[len(cells) :]):  # As when a decimal comma splits 1,5 in two.
                        raise FileError(path, message("grade.extra_cells"), line=line)
                    row += [""] * len(cells)
                    yield _Entry(row[which[0]], row[amount[0]], line)
                return
    raise FileError(path, message("grade.no_headings"))


def _rows(path: Path, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, after its line number."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield reader.line_num, cells
    except csv.Error as error:
        reason = message("grade.not_csv", detail=str(error))
        raise FileError(path, reason, line=reader.line_num) from None
