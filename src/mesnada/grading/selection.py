"""Naming some of the requirements, as in `1-20,59,shop`."""

import re

from mesnada.core.errors import Invalid, suggestion
from mesnada.core.message import message
from mesnada.core.text import excerpt, parse_int
from mesnada.grading.checklist import Requirement, outline, requirements

_DASH = re.compile(r"\s*[-–]\s*")


def find(typed: str, key: str) -> Requirement:
    """The requirement with that number. `key` names the option or the key that an error blames."""
    listed, number = requirements(), parse_int(typed.strip())
    if number is None or not 1 <= number <= len(listed):
        raise Invalid(key, message("grade.no_such", typed=excerpt(typed), last=len(listed)))
    return listed[number - 1]


def select(typed: str, key: str) -> list[Requirement]:
    """The requirements in a list of numbers, ranges and sections, each once and in order."""
    parts = re.split(r"\s*,\s*|\s+", _DASH.sub("-", typed.strip().lower()))
    numbers = {each.number for part in parts for each in _select_part(part, key)}
    return [each for each in requirements() if each.number in numbers]


def _select_part(part: str, key: str) -> list[Requirement]:
    sections = list(outline().sections)
    if part in sections:
        return [each for each in requirements() if each.section == part]
    if not (ends := re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", part)):
        values = {"sections": ", ".join(sections), "suggestion": suggestion(part, sections)}
        raise Invalid(key, message("grade.bad_selection", typed=excerpt(part), **values))
    first, last = find(ends[1], key).number, find(ends[2] or ends[1], key).number
    if first > last:
        raise Invalid(key, message("grade.backwards", typed=excerpt(part)))
    return list(requirements()[first - 1 : last])
