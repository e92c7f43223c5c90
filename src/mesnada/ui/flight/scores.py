"""The score by kind of enemy, and the place that it takes among the records."""

from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.specs import AIRCRAFT
from mesnada.ui.base import Ui
from mesnada.ui.menus.records import best_games
from mesnada.ui.text import Line, Lines, Span, columns, line
from mesnada.ui.views import figure

_RECORDS_SHOWN = 4
_PLACE = len(">10.")


def score_table(ui: Ui, flight: Flight) -> Lines:
    tr, specs = ui.tr, flight.catalog[AIRCRAFT]
    points, downed = flight.points_by_kind(), flight.progress.downed
    rows = [
        [tr.format(AIRCRAFT.noun(kind)), f"{downed.get(kind, 0):>3} x {specs[kind].points}", str(n)]
        for kind, n in points.items()
    ]
    *texts, total = columns([*rows, [tr("flight.total"), "", f"{flight.score:>5}"]])
    by_kind: list[Line] = [
        [figure(specs[kind]), Span(f" {text}")] for kind, text in zip(points, texts, strict=True)
    ]
    return [*by_kind, line(f"  {total}", "bold yellow")]


def best_score(ui: Ui) -> int:
    tally = ui.profile.records.get("flight")
    return (tally.best[0].score or 0) if tally and tally.best else 0


def records_table(ui: Ui) -> Lines:
    """The best few flights, and the last one if it is among the records at all."""
    tally, place = ui.profile.records.get("flight"), ui.session.place
    most = _RECORDS_SHOWN + (place is None or place <= _RECORDS_SHOWN + 1)
    rows = best_games(ui, tally, most, place) if tally else []
    # A flight has no line-up to follow its place, and a long seed needs those columns.
    return [line(text[:_PLACE] + text[_PLACE + 2 :], style) for [(text, style)] in rows]


def verdict(ui: Ui, flight: Flight) -> Lines:
    tr, place = ui.tr, ui.session.place
    figures = {"score": flight.score, "turns": flight.turn, "phase": flight.progress.phase}
    lines = [line(tr("flight.summary", name=ui.profile.name, **figures), "bold")]
    if place == 1:
        lines.append(line(tr("flight.new_record"), "bold yellow"))
    elif place:
        lines.append(line(tr("flight.placed", place=place), "yellow"))
    elif best := best_score(ui):
        lines.append(line(tr("flight.unplaced", best=best)))
    return lines
