"""The chronicle of a reign as a page: a plot of gold and strength, its heroes and its events."""

from collections.abc import Sequence

from mesnada.modes.realm.chronicle import Entry, Hero, Sample
from mesnada.modes.realm.game import Realm
from mesnada.ui.base import Ui
from mesnada.ui.narration import BAD, GOOD
from mesnada.ui.realm.narration import gender_suffix
from mesnada.ui.text import Line, Span, line

_COLUMNS, _ROWS, _MARGIN = 64, 4, 7
_BLOCKS, _PLAIN_BLOCKS = " ▄█", " .:"
"""An empty, a half-full and a full cell of the plot."""
_STYLES = {"razed": f"bold {GOOD}", "horde": f"bold {BAD}", "found": "cyan"}


def chronicle_page(ui: Ui, realm: Realm) -> list[Line]:
    tr, chronicle = ui.tr, realm.kingdom.chronicle
    heroes = [_hero_line(ui, realm, hero) for hero in realm.heroes]
    return [
        *_plots(ui, [*chronicle.samples, realm.sample], chronicle.entries),
        (),
        line(tr("realm.chronicle.heroes"), "bold"),
        *(heroes or [line(tr("realm.chronicle.no_heroes"))]),
        (),
        line(tr("realm.chronicle.events"), "bold"),
        *(_entry_lines(ui, chronicle.entries) or [line(tr("realm.chronicle.no_events"))]),
    ]


def plot(values: Sequence[int], blocks: str) -> list[str]:
    """A column for each value, top row first. The greatest fills it, and only 0 leaves it empty."""
    top = max(1, *values)
    halves = [-(-value * 2 * _ROWS // top) for value in values]
    return [
        "".join(blocks[max(0, min(2, height - 2 * row))] for height in halves)
        for row in reversed(range(_ROWS))
    ]


def _plots(ui: Ui, samples: Sequence[Sample], entries: Sequence[Entry]) -> list[Line]:
    """Both plots over one axis. A screen reader gets only their headings."""
    first, last = samples[0].turn, samples[-1].turn
    blocks = _BLOCKS if ui.frontend.full_screen else _PLAIN_BLOCKS
    drawn = last > first and not ui.profile.options.screen_reader
    lines: list[Line] = []
    for figure, color in (("gold", "yellow"), ("strength", "cyan")):
        points = [(sample.turn, getattr(sample, figure)) for sample in samples]
        turn, most = max(points, key=lambda point: point[1])
        heading = ui.tr(f"realm.chronicle.{figure}", most=most, turn=turn, last=points[-1][1])
        lines.append(line(heading, "bold"))
        for number, row in enumerate(plot(_by_column(points), blocks) if drawn else ()):
            label = "" if number else most
            lines.append([Span(f"{label:>{_MARGIN}} |", "dim"), Span(row, color)])
    return [*lines, *_axis(ui, first, last, entries)] if drawn else lines


def _column(turn: int, first: int, last: int) -> int:
    return (turn - first) * (_COLUMNS - 1) // (last - first)


def _by_column(points: Sequence[tuple[int, int]]) -> list[int]:
    """The greatest value in each column's turns. A column with none repeats the one before."""
    greatest: dict[int, int] = {}
    for turn, value in points:
        column = _column(turn, points[0][0], points[-1][0])
        greatest[column] = max(value, greatest.get(column, 0))
    values = [greatest[0]]
    for column in range(1, _COLUMNS):
        values.append(greatest.get(column, values[-1]))
    return values


def _axis(ui: Ui, first: int, last: int, entries: Sequence[Entry]) -> list[Line]:
    razed = {_column(entry.turn, first, last) for entry in entries if entry.kind == "razed"}
    axis = "".join("X" if column in razed else "-" for column in range(_COLUMNS))
    key = ui.tr("realm.chronicle.axis") if razed else ""
    start, end = (ui.tr("game.turn", turn=turn) for turn in (first, last))
    labels = f"{start}{key:^{_COLUMNS - len(start) - len(end)}}{end}"
    return [line(f"{'':{_MARGIN}} +{axis}", "dim"), line(f"{'':{_MARGIN}}  {labels}", "dim")]


def _hero_line(ui: Ui, realm: Realm, hero: Hero) -> Line:
    key = f"realm.look.named{gender_suffix(realm.kingdom, hero.name)}"
    title = ui.tr(key, name=hero.name, unit=hero.kind, level=hero.level)
    deeds = ui.tr(f"realm.chronicle.{hero.fate}", kills=hero.kills, turn=hero.turn)
    return line(f"{title}: {deeds}")


def _entry_lines(ui: Ui, entries: Sequence[Entry]) -> list[Line]:
    return [
        [
            Span(f"{entry.turn:>{_MARGIN}}  ", "dim"),
            Span(
                ui.tr(f"realm.chronicle.{entry.kind}", subject=entry.subject),
                _STYLES.get(entry.kind, ""),
            ),
        ]
        for entry in entries
    ]
