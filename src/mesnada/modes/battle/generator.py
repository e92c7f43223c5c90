"""Generating a board round the hero's cell, with its enemies."""

from collections.abc import Sequence
from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.core import paths
from mesnada.core.dice import Stream
from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Grid, Region
from mesnada.engine.board import require_inside
from mesnada.engine.terrain import TILES
from mesnada.modes.battle import landscape
from mesnada.modes.battle.mix import Mix
from mesnada.modes.battle.specs import ENEMIES, EnemySpec, check_mix, rules_of

_ATTEMPTS = 400
_ATTEMPTS_PER_DRAW = 20
_CELLS_TRIED = 30

Posts = list[tuple[EnemySpec, Cell]]


class GeneratedBoard(NamedTuple):
    rows: list[str]
    enemies: Posts


def generate(
    catalog: Catalog,
    seed: int,
    grid: Grid,
    mix: Mix,
    hero: Cell,
    enemies: int,
    roster: Sequence[EnemySpec] = (),
) -> GeneratedBoard:
    """The one board that these arguments give. Raises `Refusal` if they can give none.

    A `roster` names the enemies, which are otherwise drawn by chance.
    """
    require_inside(grid, hero)
    check_mix(catalog, grid, mix, enemies)
    stream = Stream(seed, "board")
    counts = mix.counts(grid)
    kinds = list(catalog[ENEMIES].values())
    distance = rules_of(catalog).enemy_distance
    # A large board that fails a few times is too crowded for any number of attempts.
    for attempt in range(max(3, _ATTEMPTS * 64 // sum(counts))):
        # Kinds are drawn again only when the land keeps proving too cramped for them.
        if attempt % _ATTEMPTS_PER_DRAW == 0:
            drawn = list(roster) or [stream.pick(kinds) for _ in range(enemies)]
        doorstep = stream.pick(grid.neighbours(hero))
        land = landscape.flood_shores(grid, stream, counts.water, dry=(hero, doorstep))
        posts = _post(grid, stream, grid.region(land), hero, drawn, distance)
        if posts is not None and len(land) == sum(counts) - counts.water:
            clear = {hero, *(cell for _, cell in posts)}
            rows = landscape.cover(grid, stream, land, counts, clear, doorstep, catalog[TILES])
            return GeneratedBoard(rows, posts)
    raise Refusal("crowded", enemies=enemies)


def _post(
    grid: Grid, stream: Stream, land: Region, hero: Cell, kinds: list[EnemySpec], distance: int
) -> Posts | None:
    """A cell for each enemy, at a distance and unable to strike yet; `None` if one won't fit."""
    start = near = grid.bit(hero)
    for _ in range(distance - 1):
        near |= grid.beside(near)
    posts: Posts = []
    for kind in kinds:
        taken = grid.region(cell for _, cell in posts)
        cells = list(grid.cells(land & ~(near | taken | kind.attack.reach(grid, start, 0))))
        for _ in range(min(len(cells), _CELLS_TRIED)):
            trial = [*posts, (kind, cells.pop(stream.below(len(cells))))]
            if _approachable(grid, land, start, trial):
                posts = trial
                break
        else:
            return None
    return posts


def _approachable(grid: Grid, land: Region, start: Region, posts: Posts) -> bool:
    """Whether a hero who walks and cuts trees can get at every enemy without being eaten."""
    jaws = grid.beside(grid.region(cell for kind, cell in posts if kind.devours))
    safe = paths.flood(grid, start, land & ~jaws & ~grid.region(cell for _, cell in posts))
    return all(
        safe & (grid.diagonal_to if kind.devours else grid.beside)(grid.bit(cell))
        for kind, cell in posts
    )
