"""The end of a flight: the score by kind of enemy, and its place among the records."""

from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.specs import AIRCRAFT
from mesnada.ui.base import Ui
from mesnada.ui.menus.records import best_games_table
from mesnada.ui.text import Line, Lines, Span, columns, line
from mesnada.ui.views import figure

_RECORDS_SHOWN = 4
_PLACE_WIDTH = len(">10.")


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
    """The best few flights, plus the latest one if it made the records."""
    tally, place = ui.profile.records.get("flight"), ui.session.record_place
    listed_apart = place is not None and place > _RECORDS_SHOWN + 1
    most = _RECORDS_SHOWN if listed_apart else _RECORDS_SHOWN + 1
    rows = best_games_table(ui, tally, most, place) if tally else []
    # Cut out the empty line-up column, to leave room for a long seed.
    return [line(text[:_PLACE_WIDTH] + text[_PLACE_WIDTH + 2 :], style) for [(text, style)] in rows]


def summary(ui: Ui, flight: Flight) -> Lines:
    tr, place = ui.tr, ui.session.record_place
    values = {"score": flight.score, "turns": flight.turn, "phase": flight.progress.phase}
    lines = [line(tr("flight.summary", name=ui.profile.name, **values), "bold")]
    if place == 1:
        lines.append(line(tr("flight.new_record"), "bold yellow"))
    elif place:
        lines.append(line(tr("flight.placed", place=place), "yellow"))
    elif best := best_score(ui):
        lines.append(line(tr("flight.unplaced", best=best)))
    return lines
