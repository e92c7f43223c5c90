"""The end of a run: its obituary, its replay, and the tier that a win opens."""

from collections.abc import Iterator
from itertools import chain, repeat

from mesnada.catalog.translator import Translator
from mesnada.core.grid import Cell
from mesnada.core.message import Noun
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.specs import LANDS, STOPS, TIERS
from mesnada.modes.floor.specs.places import LAYOUTS
from mesnada.ui.base import Ui
from mesnada.ui.expedition.new_game import unlock_mark
from mesnada.ui.expedition.sheets import Sheets
from mesnada.ui.menus.records import standing
from mesnada.ui.text import Line, Lines, Span, joined, line, plain
from mesnada.ui.views import BoardView, figure


def epitaph(ui: Ui, run: Run) -> str:
    """One line for the end card, which gives the cause and the score by itself."""
    return ui.tr(f"end.run.{run.outcome}", name=ui.profile.name)


def obituary(ui: Ui, run: Run, board: BoardView) -> list[str]:
    """The whole story of a run, for its file and for plain mode."""
    tr, journey = ui.tr, run.journey
    values = {"seed": journey.seed, "turns": run.turn, "gold": journey.band.gold}
    sheets = Sheets(tr, journey)
    return [
        _fate(ui, run),
        tr("expedition.end.figures", tier=TIERS.noun(journey.tier.id), **values),
        "",
        *_routes(tr, run),
        "",
        *(plain(row) for hero in journey.band.heroes for row in sheets.hero(hero)),
        *map(plain, sheets.relics()),
        "",
        *_board_rows(board),
    ]


def finish_run(ui: Ui, run: Run, board: BoardView) -> Lines:
    """Write the obituary, unlock the next tier after a win, and return the closing lines."""
    tr, session = ui.tr, ui.session
    assert session.match, "a run is always the session's match"
    lines = [*_trail(tr, run), _warband(tr, run)] if ui.frontend.full_screen else []
    if run.outcome == "won" and not session.match.marks and (tier := _unlock_next_tier(ui, run)):
        lines.append(line(tr("expedition.end.unlocked", tier=TIERS.noun(tier)), "bold green"))
    fate, *story = obituary(ui, run, board)
    text = "\n".join([fate, *map(plain, standing(ui, session.match)), *story, ""])
    if session.save_manager and (kept := session.save_manager.write_obituary(text)):
        if ui.frontend.full_screen:  # The whole path would take three rows of the card.
            lines.append(line(tr("end.run.kept", folder=f"{kept.parent.name}/"), "dim"))
        else:
            lines.append(line(tr("expedition.end.kept", file=kept), "dim"))
    return lines


def _unlock_next_tier(ui: Ui, run: Run) -> str | None:
    """Returns the tier, unless there is none or it was open already."""
    tiers = list(run.catalog[TIERS])
    harder = tiers[tiers.index(run.journey.tier.id) + 1 :]
    if not harder or unlock_mark(harder[0]) in ui.profile.seen:
        return None
    ui.profile.seen.add(unlock_mark(harder[0]))
    ui.session.save()
    return harder[0]


def _fate(ui: Ui, run: Run) -> str:
    return ui.tr(
        f"expedition.end.{run.outcome}",
        name=ui.profile.name,
        land=LANDS.noun(run.journey.land.id),
        bane=run.cause_of_death,
        stops=run.stops_passed,
        score=run.score,
    )


def _trail(tr: Translator, run: Run) -> list[Line]:
    """A row for each land: the stops taken, and dots for the road not travelled."""
    journey, specs = run.journey, run.catalog[STOPS]
    lands = journey.rules.lands[journey.setup.land - 1 :]
    names = [tr.format(LANDS.noun(land)) for land in lands]
    paths: Iterator[list[Cell]] = chain(journey.trail, repeat([]))
    rows: list[Line] = []
    for name, path, route in zip(names, paths, journey.routes, strict=False):
        spans = [Span(f"  {name:<{max(map(len, names))}}  ")]
        for cell in path:
            spans += [Span("--", "dim"), figure(specs[route.stops[cell].kind])]
        length = len({cell.x for cell in route.stops})
        rows.append([*spans, Span("  ." * (length - len(path)), "dim")])
    return rows


def _warband(tr: Translator, run: Run) -> Line:
    heroes: list[Line] = [
        [
            figure(run.catalog[HEROES][hero.kind]),
            Span(f" {tr.format(HEROES.noun(hero.kind))}, {tr('end.run.level', level=hero.level)}"),
        ]
        for hero in run.journey.band.heroes
    ]
    if relics := run.journey.band.relics:
        heroes.append(line(tr("expedition.end.relics", count=len(relics)), "bright_magenta"))
    return [Span("  "), *joined(heroes, "   ")]


def _routes(tr: Translator, run: Run) -> Iterator[str]:
    for path, route in zip(run.journey.trail, run.journey.routes, strict=False):
        stops = [route.stops[cell] for cell in path]
        nouns = map(_name_of, stops)
        named = (f"{stop.at} {tr.format(noun)}" for stop, noun in zip(stops, nouns, strict=True))
        if stops:
            yield f"{tr.format(LANDS.noun(stops[0].land.id))}: {', '.join(named)}"


def _name_of(stop: Stop) -> Noun:
    if stop.layout:
        return LAYOUTS.noun(stop.layout)
    return OMENS.noun(stop.omen) if stop.omen else STOPS.noun(stop.kind)


def _board_rows(board: BoardView) -> Iterator[str]:
    for y, row in enumerate(board.rows):
        looks = (
            board.figures.get(Cell(x, y)) or board.legend[mark].span for x, mark in enumerate(row)
        )
        yield " ".join(look.text for look in looks).rstrip()
