"""The end of a run: its obituary, its replay, and the tier that a win opens."""

from collections.abc import Iterator

from mesnada.catalog.speech import Voice
from mesnada.core.grid import Cell
from mesnada.expedition.game import Run
from mesnada.expedition.omens import OMENS
from mesnada.expedition.specs import LANDS, STOPS, TIERS
from mesnada.screens.expedition.departure import unlock_mark
from mesnada.screens.expedition.sheets import Sheets
from mesnada.screens.stage import Stage
from mesnada.screens.text import Line, Lines, line, plain
from mesnada.screens.views import Board


def epitaph(stage: Stage, run: Run) -> str:
    journey = run.journey
    return stage.voice(
        f"expedition.end.{run.outcome}",
        name=stage.profile.name,
        land=LANDS.noun(journey.land.id),
        bane=run.bane,
        stops=run.stops_passed,
        score=run.score,
    )


def obituary(stage: Stage, run: Run, board: Board) -> list[str]:
    voice, journey = stage.voice, run.journey
    figures = {"seed": journey.seed, "turns": run.turn, "gold": journey.band.gold}
    sheets = Sheets(voice, journey)
    return [
        epitaph(stage, run),
        voice("expedition.end.figures", tier=TIERS.noun(journey.tier.id), **figures),
        "",
        *_routes(voice, run),
        "",
        *(plain(told) for hero in journey.band.heroes for told in sheets.hero(hero)),
        "",
        *_picture(board),
    ]


def lay_to_rest(stage: Stage, run: Run, board: Board) -> Lines:
    """Keep what outlasts a run, and return what there is to say about it."""
    voice, session, lines = stage.voice, stage.session, list[Line]()
    if session.place:
        lines.append(line(voice("expedition.end.place", place=session.place), "yellow"))
    tiers = list(run.catalog[TIERS])
    harder = tiers[tiers.index(run.journey.tier.id) + 1 :]
    if run.outcome == "won" and harder and unlock_mark(harder[0]) not in stage.profile.seen:
        stage.profile.seen.add(unlock_mark(harder[0]))
        session.save()
        lines.append(
            line(voice("expedition.end.unlocked", tier=TIERS.noun(harder[0])), "bold green")
        )
    text = "\n".join(obituary(stage, run, board)) + "\n"
    if kept := session.keeper and session.keeper.commemorate(text):
        lines.append(line(voice("expedition.end.kept", file=kept), "dim"))
    return lines


def _routes(voice: Voice, run: Run) -> Iterator[str]:
    for path, route in zip(run.journey.trail, run.journey.routes, strict=False):
        stops = [route.stops[cell] for cell in path]
        nouns = [OMENS.noun(stop.omen) if stop.omen else STOPS.noun(stop.kind) for stop in stops]
        named = (f"{stop.at} {voice.say(noun)}" for stop, noun in zip(stops, nouns, strict=True))
        if stops:
            yield f"{voice.say(LANDS.noun(stops[0].land.id))}: {', '.join(named)}"


def _picture(board: Board) -> Iterator[str]:
    for y, row in enumerate(board.rows):
        looks = (board.figures.get(Cell(x, y)) or board.legend[mark] for x, mark in enumerate(row))
        yield " ".join(look.text for look in looks).rstrip()
