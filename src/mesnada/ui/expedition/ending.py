"""The picture that a run ends on: the heroes at their gate, or their graves and their killer."""

from collections.abc import Sequence

from mesnada.catalog.content import DrawnSpec
from mesnada.modes.battle.specs import ENEMIES, HEROES
from mesnada.modes.expedition.game import Run
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.siege.specs import ZOMBIES
from mesnada.ui.text import Lines, Span

_Figure = tuple[Sequence[str], str]
"""Rows of ASCII, and their style."""

_CASTLE = ("  |>  .   *  |>  ", r" /^\_n_n_n_/^\ ", " |o|   _   |o| ", " |_|__| |__|_| ")
_TREE = (" && ", "&&&&", " || ")
_DEAD_TREE = (r"\ |/", r" \| ", "  |/", "  | ")
_HEIGHT = 4


def end_picture(run: Run) -> Lines:
    if run.outcome == "abandoned":
        return ()
    catalog = run.catalog
    heroes = [
        _portrait(catalog[HEROES][hero.kind]) if hero.alive else _grave(catalog[HEROES][hero.kind])
        for hero in run.journey.band.heroes
    ]
    if run.outcome == "won":
        return _side_by_side(
            [(_TREE, "green"), *heroes, (_CASTLE, "bold yellow"), (_TREE, "green")]
        )
    cause = run.cause_of_death
    kinds = (kind for kind in (FOES, ENEMIES, ZOMBIES) if cause and kind.name == cause.section)
    killer = [_portrait(catalog[kind][cause.id]) for kind in kinds if cause]
    return _side_by_side([(_DEAD_TREE, "bright_black"), *heroes, *killer])


def _portrait(spec: DrawnSpec) -> _Figure:
    return spec.picture or (spec.glyph,), f"bold {spec.color}"


def _grave(hero: DrawnSpec) -> _Figure:
    return (" .---. ", " |RIP| ", f" | {hero.glyph} | ", "_|___|_"), "white"


def _side_by_side(figures: Sequence[_Figure]) -> Lines:
    """The figures, standing on one line."""
    rows: list[list[Span]] = [[] for _ in range(_HEIGHT)]
    for picture, style in figures:
        width = max(map(len, picture))
        for row, text in zip(rows, (*("",) * (_HEIGHT - len(picture)), *picture), strict=True):
            row.append(Span(f" {text:<{width}} ", style))
    return rows
