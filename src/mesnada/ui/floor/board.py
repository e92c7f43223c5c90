"""Drawing what the player knows of a floor."""

from mesnada.core.grid import Cell
from mesnada.modes.floor.actors import Actor, Find
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.specs.foes import Charge, Shot
from mesnada.modes.floor.specs.heroes import SUPPLIES
from mesnada.modes.floor.specs.perks import CONDITIONS
from mesnada.modes.floor.specs.places import REGIONS
from mesnada.modes.floor.state import World, all_cells
from mesnada.ui.floor.forecasts import ARROWS
from mesnada.ui.text import Span
from mesnada.ui.views import BoardView, Ground, Token, figure

AIMED, FULL = "!", "x"
FIRE = Ground(";", "#ffd860", "#9a3c08", "tufts", glows=True)
WEB = Ground("X", "#d8d8e4", "#3a3a46", "tufts")
SMOKE = Ground("@", "#9a9aa4", "#48484e", "tufts")
_OVERLAYS = {"①": SMOKE, "②": WEB, "③": FIRE}
"""By marks that no ground can have, since theirs are ASCII."""
_TINTED = ("floor", "wall")
_LEAST_SHOWN = (18, 14)


def unit_figure(known: World, unit: Actor) -> Span:
    spec = known.roles[unit.kind] if unit.side == "player" else known.spec(unit)
    return figure(spec) if unit.awake else Span(spec.glyph, "bold #b88c84")


def find_figure(known: World, find: Find) -> Span:
    if find.prize:
        return Span("$", "bold reverse bright_yellow")
    return figure(known.catalog[SUPPLIES][find.item]) if find.item else Span("$", "bold yellow")


def board_view(floor: Floor, *, plain: bool) -> BoardView:
    known, grid = floor.known, floor.known.grid
    board = BoardView(
        grid=grid,
        rows=_rows(known),
        legend=_grounds(floor) | _OVERLAYS,
        focus=known.hero.at,
        foes=[monster.at for monster in known.monsters],
        faded=grid.everywhere & ~floor.memory.lit & ~floor.memory.unknown,
        least_shown=(min(grid.width, _LEAST_SHOWN[0]), min(grid.height, _LEAST_SHOWN[1])),
        margin=known.rules.sight,
        labelled=False,
    )
    marks = _mark_danger(known, board)
    figures = {cell: find_figure(known, find) for cell, find in known.finds.items()}
    if plain:  # With one character a cell, a mark takes the ground's place.
        figures |= {cell: Span(mark, "bright_red") for cell, mark in marks.items()}
    board.figures = figures | {unit.at: unit_figure(known, unit) for unit in known.board.units}
    board.tokens = {unit.at: _token(known, unit) for unit in known.board.units}
    board.marks = marks
    return board


def _grounds(floor: Floor) -> dict[str, Ground]:
    """The land colours its floor and its walls, unless a condition such as fog does."""
    catalog = floor.catalog
    tints = [catalog[REGIONS][floor.place.land].tint]
    tints += (catalog[CONDITIONS][each].tint for each in floor.world.build.perks.conditions)
    tint = next(filter(None, reversed(tints)), None)
    return {
        mark: Ground.of(tile)._replace(tint=tint if tile.id in _TINTED else None)
        for mark, tile in floor.known.terrain.legend.items()
    }


def _rows(known: World) -> list[str]:
    rows = list(known.terrain.rows)
    layers = (all_cells(known.smoke), known.webs, all_cells(known.fire))
    for mark, region in zip(_OVERLAYS, layers, strict=True):
        for x, y in known.grid.cells(region):
            rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    return rows


def _mark_danger(known: World, board: BoardView) -> dict[Cell, str]:
    """Tint the cells that will be struck, and return their marks. A line's are arrows."""
    grid = known.grid
    if not known.is_blastproof(known.hero):
        board.deadly = grid.around(all_cells(known.fuses)) & ~known.terrain.where("blocks")
    marks: dict[Cell, str] = {}
    for monster in known.monsters:
        if blow := monster.blow:
            attack = known.attack_of(monster)
            mark = ARROWS[blow.direction] if isinstance(attack, Charge | Shot) else AIMED
            marks |= dict.fromkeys(blow.cells, mark)
            board.threatened |= grid.region(blow.cells)
            if known.is_full(attack):
                board.deadly |= grid.region(blow.cells)
    return marks | dict.fromkeys(grid.cells(board.deadly), FULL)


def _token(known: World, unit: Actor) -> Token:
    if unit.side == "player":
        return Token.of(unit, known.roles[unit.kind], ";" if unit.burning else "")
    badge = ""
    if not unit.awake:
        badge = "?" if unit.stirring else "z"
    elif known.is_stunned(unit):
        badge = "*"
    elif known.is_winded(unit):
        badge = "~"
    elif unit.loot:
        badge = "$"
    return Token.of(unit, known.spec(unit), badge)
