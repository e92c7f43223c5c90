"""The end of a flight: the score by kind of enemy, and the best flights."""

from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.specs import AIRCRAFT
from mesnada.ui.base import Ui
from mesnada.ui.text import Line, Lines, Span, columns, line
from mesnada.ui.views import figure

_RECORDS_SHOWN = 4


def score_table(ui: Ui, flight: Flight) -> Lines:
    """A row for each kind of the first waves, and for whatever else has scored. Aces share one."""
    tr, specs, progress = ui.tr, flight.catalog[AIRCRAFT], flight.progress
    points, downed = flight.points_by_kind(), progress.downed
    aces = set(flight.rules.aces.kinds)
    shown = {*downed, *flight.rules.waves[-1]} - aces
    kinds = [kind for kind in points if kind in shown]
    glyphs = [figure(specs[kind]) for kind in kinds]
    rows = [
        [tr.format(AIRCRAFT.noun(k)), f"{downed.get(k, 0):>3} x {specs[k].points}", str(points[k])]
        for k in kinds
    ]
    bonuses = {
        "aces": sum(worth for kind, worth in points.items() if kind in aces),
        "close": progress.close_points,
        "pickups": progress.pickup_points,
    }
    for name, bonus in bonuses.items():
        if bonus:
            glyphs.append(Span(" "))
            rows.append([tr(f"flight.bonus.{name}"), "", str(bonus)])
    *texts, total = columns([*rows, [tr("flight.total"), "", f"{flight.score:>5}"]])
    scored: list[Line] = [[g, Span(f" {text}")] for g, text in zip(glyphs, texts, strict=True)]
    return [*scored, line(f"  {total}", "bold yellow")]


def best_score(ui: Ui) -> int:
    """The record to beat, or 0 if there is none or this flight is marked and cannot beat it."""
    tally = ui.profile.records.get("flight")
    return (tally.best[0].score or 0) if tally and tally.best and not _is_marked(ui) else 0


def records_table(ui: Ui) -> Lines:
    """The best few flights that this one is ranked with, and this one if it has a place."""
    tr, place, marked = ui.tr, ui.session.record_place, _is_marked(ui)
    tally = (ui.profile.marked_records if marked else ui.profile.records).get("flight")
    if not (tally and tally.best):
        return []
    listed_apart = place is not None and place > _RECORDS_SHOWN + 1
    most = _RECORDS_SHOWN if listed_apart else _RECORDS_SHOWN + 1
    rows, styles = [["", tr("records.score"), tr("records.turns"), tr("records.seed")]], ["dim"]
    for number, record in enumerate(tally.best, 1):
        if number <= most or number == place:
            label = f"{'>' if number == place else ' '}{number:>2}."
            rows.append([label, str(record.score), str(record.turns), str(record.seed)])
            styles.append("bold yellow" if number == place else "")
    table = list(map(line, columns(rows), styles))
    return [line(tr("records.marked"), "cyan"), *table] if marked else table


def summary(ui: Ui, flight: Flight) -> Lines:
    values = {"score": flight.score, "turns": flight.turn, "phase": flight.progress.phase}
    lines = [line(ui.tr("flight.summary", name=ui.profile.name, **values), "bold")]
    if ui.session.record_place != 1 and (best := best_score(ui)):
        lines.append(line(ui.tr("flight.unplaced", best=best)))
    return lines


def _is_marked(ui: Ui) -> bool:
    return bool(ui.session.match and ui.session.match.marks)
