"""The records page: each mode's results and best games."""

from mesnada.core.message import Noun
from mesnada.play.modes import MODE_IDS
from mesnada.player.records import ModeRecords
from mesnada.ui.base import Ui
from mesnada.ui.text import Line, columns, line


def show_records(ui: Ui) -> None:
    tr, lines = ui.tr, []
    for mode_id in MODE_IDS:
        if tally := ui.profile.records.get(mode_id):
            counts = {"won": tally.won, "lost": tally.lost, "abandoned": tally.abandoned}
            heading = tr("records.tally", mode=Noun("menu", mode_id), **counts)
            lines += [line(heading, "bold"), *best_games_table(ui, tally), line("")]
    ui.show("records", lines[:-1] or [line(tr("records.none"))], ui.title("records"))


def best_games_table(
    ui: Ui, tally: ModeRecords, most: int | None = None, mark: int | None = None
) -> list[Line]:
    """A table of the `most` best games, with the one in place `mark` highlighted."""
    tr = ui.tr
    scored = any(record.score is not None for record in tally.best)
    shown = [(n, r) for n, r in enumerate(tally.best, 1) if not most or n <= most or n == mark]
    headings = ["score", "turns", "seed"] if scored else ["turns", "seed"]
    rows = [["", *(tr(f"records.{heading}") for heading in headings)]]
    for place, record in shown:
        label = f"{'>' if place == mark else ' '}{place:>2}. {tr.format(list(record.lineup))}"
        values = {"score": record.score or 0, "turns": record.turns, "seed": record.seed}
        rows.append([label, *(str(values[heading]) for heading in headings)])
    styles = ["dim", *("bold yellow" if place == mark else "" for place, _ in shown)]
    return list(map(line, columns(rows), styles)) if shown else []
