"""The records page, and what an end screen says of a game's place on it."""

from collections.abc import Sequence
from textwrap import shorten

from mesnada.catalog.translator import Translator
from mesnada.core.message import Noun, message
from mesnada.play.match import Match
from mesnada.play.modes import MODE_IDS
from mesnada.player.records import MARKS, Mark, ModeRecords, Record
from mesnada.ui.base import Ui
from mesnada.ui.text import Line, Span, columns, line

_WIDTH = 76
"""What a framed page holds in 80 columns."""
_LEAST_LINEUP = 12
_WORDS = ("lineup", "setting", "marks")
_NUMBERS = ("score", "turns", "seed")


def show_records(ui: Ui) -> None:
    """Each mode's results and best games, and then the same for the marked games."""
    tr, profile = ui.tr, ui.profile
    lines = _sections(tr, profile.records, "bold cyan")
    if profile.marked_records:
        lines += [line(tr("records.marked"), "bold yellow"), _key_to_marks(tr), line("")]
        lines += _sections(tr, profile.marked_records, "bold")
    ui.show("records", lines[:-1] or [line(tr("records.none"))], ui.title("records"))


def standing(ui: Ui, match: Match) -> list[Line]:
    """Whether the game just finished is marked and why, and its place among the records."""
    tr, place = ui.tr, ui.session.record_place
    if match.marks:
        reasons = [message(f"records.reason.{mark}") for mark in match.listed_marks]
        rank = tr("end.marked_place", place=place) if place else tr("end.marked_unplaced")
        return [line(tr("end.marked", reasons=reasons), "cyan"), line(rank, "cyan")]
    if place == 1:
        return [line(tr("end.new_record"), "bold yellow")]
    return [line(tr("end.place", place=place), "yellow")] if place else []


def _sections(tr: Translator, tallies: dict[str, ModeRecords], style: str) -> list[Line]:
    lines: list[Line] = []
    for mode_id in MODE_IDS:
        if tally := tallies.get(mode_id):
            counts = tr("records.tally", won=tally.won, lost=tally.lost, abandoned=tally.abandoned)
            heading = [Span(tr.format(Noun("menu", mode_id)), style), Span(f": {counts}")]
            lines += [heading, *_table(tr, mode_id, tally.best), line("")]
    return lines


def _key_to_marks(tr: Translator) -> Line:
    spans: list[Span] = []
    for mark in MARKS:
        reason = tr(f"records.reason.{mark}")
        spans += [Span(_letters(tr, [mark]), "bold"), Span(f" {reason}   ", "dim")]
    return spans


def _table(tr: Translator, mode_id: str, best: Sequence[Record]) -> list[Line]:
    """The best games, without the columns that none of them fills."""
    if not best:
        return []
    games = [_cells(tr, record) for record in best]
    names = [name for name in (*_WORDS, *_NUMBERS) if any(game[name] for game in games)]
    headings = {
        name: tr.find(f"records.{mode_id}.{name}") or tr(f"records.{name}") for name in names
    }
    rows = _aligned(headings, games)
    if (excess := max(map(len, rows)) - _WIDTH) > 0:
        room = max(_LEAST_LINEUP, max(len(game["lineup"]) for game in games) - excess)
        for game in games:
            game["lineup"] = shorten(game["lineup"], room, placeholder="...")
        rows = _aligned(headings, games)
    return [line(rows[0], "dim"), *map(line, rows[1:])]


def _aligned(headings: dict[str, str], games: list[dict[str, str]]) -> list[str]:
    rows = [["", *headings.values()]]
    for place, game in enumerate(games, 1):
        rows.append([f"{place:>2}.", *(game[name] for name in headings)])
    return columns(rows, left=1 + sum(name in _WORDS for name in headings))


def _cells(tr: Translator, record: Record) -> dict[str, str]:
    return {
        "lineup": tr.format(list(record.lineup)),
        "setting": ", ".join(map(tr.format, record.setting)),
        "marks": _letters(tr, record.marks),
        "score": "" if record.score is None else str(record.score),
        "turns": str(record.turns),
        "seed": str(record.seed),
    }


def _letters(tr: Translator, marks: Sequence[Mark]) -> str:
    return " ".join(tr(f"records.letter.{mark}") for mark in marks)
