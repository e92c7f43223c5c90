"""Field of view. It is symmetric: if one cell sees another, that one sees it."""

from functools import lru_cache

from mesnada.core.grid import Cell, Grid, Region


def field_of_view(grid: Grid, origin: Cell, radius: int, opaque: Region) -> Region:
    """The cells within the radius that a straight line reaches with nothing opaque between."""
    return _visible(grid, origin, radius, opaque & disc(grid, origin, radius))


@lru_cache(maxsize=4096)
def disc(grid: Grid, origin: Cell, radius: int) -> Region:
    """The cells within a radius, as the crow flies."""
    return _visible(grid, origin, radius, 0)


@lru_cache(maxsize=2048)
def _visible(grid: Grid, origin: Cell, radius: int, opaque: Region) -> Region:
    # Shifting the origin to one fixed bit lets every origin use the same masks for its lines.
    stride = grid.bit(Cell(0, 1)).bit_length() - 1
    centre, place = radius * (stride + 1), origin.y * stride + origin.x
    blockers, seen = (opaque << centre >> place) & (1 << 2 * centre + 1) - 1, 0
    columns, rows = (
        range(-origin.x, grid.width - origin.x),
        range(-origin.y, grid.height - origin.y),
    )
    for dx, dy, target, line, other_line in _lines(radius, stride):
        if not (blockers & line and blockers & other_line) and dx in columns and dy in rows:
            seen |= target
    return seen << place >> centre


@lru_cache(maxsize=16)
def _lines(radius: int, stride: int) -> list[tuple[int, int, Region, Region, Region]]:
    """For each offset in the radius: its bit, and the cells between on the way there and back.

    Where a line passes exactly between two cells, the way there takes one and the way back the
    other. Either being clear is enough, which is what makes sight symmetric.
    """

    def bit(dx: int, dy: int) -> Region:
        return 1 << (radius + dy) * stride + radius + dx

    lines = []
    for dy in range(-radius, radius + 1):
        for dx in range(-radius, radius + 1):
            if dx * dx + dy * dy <= radius * (radius + 1):
                between = _between(dx, dy)
                there = sum({bit(x, y) for x, y in between})
                back = sum({bit(dx - x, dy - y) for x, y in between})
                lines.append((dx, dy, bit(dx, dy), there, back))
    return lines


def _between(dx: int, dy: int) -> list[tuple[int, int]]:
    """The offsets on a line to an offset, without its ends. Halves round away from the start."""
    steps = max(abs(dx), abs(dy))

    def along(total: int, step: int) -> int:
        length = (2 * abs(total) * step + steps) // (2 * steps)
        return length if total > 0 else -length

    return [(along(dx, step), along(dy, step)) for step in range(1, steps)]
