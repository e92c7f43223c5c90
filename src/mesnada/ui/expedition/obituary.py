"""The end of a run: its obituary, its replay, and the tier that a win opens."""

from collections.abc import Iterator

from mesnada.catalog.translator import Translator
from mesnada.core.grid import Cell
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.specs import LANDS, STOPS, TIERS
from mesnada.ui.base import Ui
from mesnada.ui.expedition.new_game import unlock_mark
from mesnada.ui.expedition.sheets import Sheets
from mesnada.ui.text import Line, Lines, line, plain
from mesnada.ui.views import BoardView


def epitaph(ui: Ui, run: Run) -> str:
    journey = run.journey
    return ui.tr(
        f"expedition.end.{run.outcome}",
        name=ui.profile.name,
        land=LANDS.noun(journey.land.id),
        bane=run.cause_of_death,
        stops=run.stops_passed,
        score=run.score,
    )


def obituary(ui: Ui, run: Run, board: BoardView) -> list[str]:
    tr, journey = ui.tr, run.journey
    values = {"seed": journey.seed, "turns": run.turn, "gold": journey.band.gold}
    sheets = Sheets(tr, journey)
    return [
        epitaph(ui, run),
        tr("expedition.end.figures", tier=TIERS.noun(journey.tier.id), **values),
        "",
        *_routes(tr, run),
        "",
        *(plain(row) for hero in journey.band.heroes for row in sheets.hero(hero)),
        "",
        *_board_rows(board),
    ]


def finish_run(ui: Ui, run: Run, board: BoardView) -> Lines:
    """Write the obituary, unlock the next tier after a win, and return lines that say so."""
    tr, session, lines = ui.tr, ui.session, list[Line]()
    if session.record_place:
        lines.append(line(tr("expedition.end.place", place=session.record_place), "yellow"))
    tiers = list(run.catalog[TIERS])
    harder = tiers[tiers.index(run.journey.tier.id) + 1 :]
    if run.outcome == "won" and harder and unlock_mark(harder[0]) not in ui.profile.seen:
        ui.profile.seen.add(unlock_mark(harder[0]))
        session.save()
        lines.append(line(tr("expedition.end.unlocked", tier=TIERS.noun(harder[0])), "bold green"))
    text = "\n".join(obituary(ui, run, board)) + "\n"
    if session.save_manager and (kept := session.save_manager.write_obituary(text)):
        lines.append(line(tr("expedition.end.kept", file=kept), "dim"))
    return lines


def _routes(tr: Translator, run: Run) -> Iterator[str]:
    for path, route in zip(run.journey.trail, run.journey.routes, strict=False):
        stops = [route.stops[cell] for cell in path]
        nouns = [OMENS.noun(stop.omen) if stop.omen else STOPS.noun(stop.kind) for stop in stops]
        named = (f"{stop.at} {tr.format(noun)}" for stop, noun in zip(stops, nouns, strict=True))
        if stops:
            yield f"{tr.format(LANDS.noun(stops[0].land.id))}: {', '.join(named)}"


def _board_rows(board: BoardView) -> Iterator[str]:
    for y, row in enumerate(board.rows):
        looks = (
            board.figures.get(Cell(x, y)) or board.legend[mark].span for x, mark in enumerate(row)
        )
        yield " ".join(look.text for look in looks).rstrip()
