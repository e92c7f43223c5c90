"""The board generator: random terrain and enemy positions around the hero's starting cell."""

from collections.abc import Sequence
from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.core import noise, paths
from mesnada.core.dice import Stream
from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell, Grid, Region
from mesnada.engine.board import require_inside
from mesnada.engine.combat.damage import percent_of
from mesnada.engine.terrain import TILES, Terrain
from mesnada.modes.battle import landscape
from mesnada.modes.battle.mix import Mix
from mesnada.modes.battle.specs import ENEMIES, EnemySpec, check_mix, rules_of

_ATTEMPTS = 400
_ATTEMPTS_PER_ROSTER = 20
_CELLS_TRIED_PER_ENEMY = 30

Placements = list[tuple[EnemySpec, Cell]]


class GeneratedBoard(NamedTuple):
    rows: list[str]
    enemies: Placements


def generate(
    catalog: Catalog,
    seed: int,
    grid: Grid,
    mix: Mix,
    hero: Cell,
    enemies: int,
    roster: Sequence[EnemySpec] = (),
) -> GeneratedBoard:
    """Generate a board, always the same for the same arguments, or raise `Refusal`.

    The enemies are those of `roster`, or random kinds if it is empty.
    """
    require_inside(grid, hero)
    check_mix(catalog, grid, mix, enemies)
    stream = Stream(seed, "board")
    counts = mix.counts(grid)
    kinds = list(catalog[ENEMIES].values())
    distance = rules_of(catalog).enemy_distance
    # Larger boards get fewer attempts: one that fails a few times is too crowded anyway.
    for attempt in range(max(3, _ATTEMPTS * 64 // sum(counts))):
        # Pick new kinds of enemy only after the last ones have failed to fit many times.
        if attempt % _ATTEMPTS_PER_ROSTER == 0:
            picked = list(roster) or [stream.pick(kinds) for _ in range(enemies)]
        # One cell beside the hero is kept open, so that the hero is never walled in.
        exit_cell = stream.pick(grid.neighbours(hero))
        land = landscape.flood_shores(grid, stream, counts.water, dry=(hero, exit_cell))
        placed = _place_enemies(grid, stream, grid.region(land), hero, picked, distance)
        if placed is not None and len(land) == sum(counts) - counts.water:
            clear = {hero, *(cell for _, cell in placed)}
            rows = landscape.draw_rows(grid, stream, land, counts, clear, exit_cell, catalog[TILES])
            return GeneratedBoard(rows, placed)
    raise Refusal("crowded", enemies=enemies)


def populate(
    catalog: Catalog, seed: int, rows: list[str], hero: Cell, enemies: int
) -> GeneratedBoard:
    """Put random enemies on a drawn board, by the rules of a generated one, or raise `Refusal`."""
    terrain, stream = Terrain(rows, catalog[TILES]), Stream(seed, "board")
    grid, kinds = terrain.grid, list(catalog[ENEMIES].values())
    require_inside(grid, hero)
    if not terrain[hero].walkable:
        raise Refusal("cannot_start", cell=hero, tile=TILES.noun(terrain[hero].id))
    distance = rules_of(catalog).enemy_distance
    for _ in range(_ATTEMPTS_PER_ROSTER):
        picked = [stream.pick(kinds) for _ in range(enemies)]
        placed = _place_enemies(grid, stream, terrain.land, hero, picked, distance, terrain)
        if placed is not None:
            return GeneratedBoard(rows, placed)
    raise Refusal("crowded", enemies=enemies)


def scatter_grounds(
    catalog: Catalog, seed: int, board: GeneratedBoard, hero: Cell
) -> GeneratedBoard:
    """Lay the tiles that have a `scatter`, in patches, on cells that no unit stands on.

    Each has a stream of its own, so the rest of the board is what the seed gives without them.
    """
    tiles = catalog[TILES]
    scattered = [(tile, tile.scatter) for tile in tiles.values() if tile.scatter]
    if not scattered:
        return board
    terrain = Terrain(board.rows, tiles)
    grid = terrain.grid
    free = ~grid.region([hero, *(cell for _, cell in board.enemies)])
    for tile, scatter in scattered:
        cells = list(grid.cells(terrain.region_of(tiles[scatter.replaces]) & free))
        height = noise.value_noise(grid, Stream(seed, f"scatter {tile.id}"), 3, 2)
        cells.sort(key=height.__getitem__)
        terrain.paint(grid.region(cells[: percent_of(len(cells), scatter.percent)]), tile)
    return GeneratedBoard(list(terrain.rows), board.enemies)


def _place_enemies(
    grid: Grid,
    stream: Stream,
    land: Region,
    hero: Cell,
    kinds: list[EnemySpec],
    distance: int,
    drawn: Terrain | None = None,
) -> Placements | None:
    """Pick a cell for each enemy, away from the hero and out of range. `None` if one won't fit."""
    start = near = grid.bit(hero)
    for _ in range(distance - 1):
        near |= grid.beside(near)
    ground, walls = (drawn.walkable, drawn.walls) if drawn else (land, 0)
    placed: Placements = []
    for kind in kinds:
        taken = grid.region(cell for _, cell in placed)
        cells = list(
            grid.cells(ground & ~(near | taken | kind.attack.reach(grid, start, 0, walls)))
        )
        for _ in range(min(len(cells), _CELLS_TRIED_PER_ENEMY)):
            trial = [*placed, (kind, cells.pop(stream.below(len(cells))))]
            if _all_reachable(grid, land, start, trial):
                placed = trial
                break
        else:
            return None
    return placed


def _all_reachable(grid: Grid, land: Region, start: Region, placed: Placements) -> bool:
    """Whether a hero who walks and cuts trees can reach every enemy without being eaten."""
    deadly = grid.beside(grid.region(cell for kind, cell in placed if kind.devours))
    safe = paths.flood(grid, start, land & ~deadly & ~grid.region(cell for _, cell in placed))
    return all(
        safe & (grid.diagonal_to if kind.devours else grid.beside)(grid.bit(cell))
        for kind, cell in placed
    )
