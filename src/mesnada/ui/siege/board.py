"""The siege's board: the land, everyone's tokens, the loot and the danger."""

from mesnada.core.grid import Cell
from mesnada.engine.combat.fighters import Fighter
from mesnada.modes.siege.game import Siege
from mesnada.ui.siege import scenery, threats
from mesnada.ui.text import Span
from mesnada.ui.views import BoardView, Token, figure

LOOT = Span("?", "bold bright_yellow")
SELECTED, DOWN, BURST = "*", "_", "x"
"""The badges of the selected survivor and of one who is down, and the mark of a coming burst."""

_SELECTED_STYLE = "bold #f6ecff"
_ARROWS = {"right": "<", "top": "v", "bottom": "^"}
_LYING = ("o-<-<",)
_LEAST_COLUMNS, _LEAST_ROWS = 20, 13
"""Enough to see the longest shot in every direction."""


def board_view(siege: Siege) -> BoardView:
    arena, grid = siege.arena, siege.arena.grid
    board = BoardView.of(arena.terrain, siege.selected.at)
    board.legend = scenery.legend(arena.terrain, siege.land)
    fighters = arena.fighters()
    figures = {each.at: figure_of(siege, each) for each in fighters}
    board.figures = _entry_arrows(siege) | dict.fromkeys(arena.loot, LOOT) | figures
    board.tokens = {each.at: _token(siege, each) for each in fighters}
    board.foes = [each.at for each in (*arena.zombies, *arena.survivors)]
    board.lights = grid.bit(siege.selected.at)
    board.least_shown = min(grid.width, _LEAST_COLUMNS), min(grid.height, _LEAST_ROWS)
    board.dense = True
    if not siege.outcome:
        # Mark only the cells that a survivor can stand on: the rest would be noise.
        room = arena.terrain.walkable & ~arena.board.enemy_cells
        board.threatened = threats.reach_cells(arena) & room
        board.deadly = arena.marked() & room
        # A mark of its own keeps the legend from calling every burst fatal.
        board.marks = dict.fromkeys(grid.cells(board.deadly), BURST)
        if (board.threatened | board.deadly) & grid.bit(siege.selected.at):
            # In the smallest cells the mark of danger would take the badge's place.
            board.marks = {**board.marks, siege.selected.at: SELECTED}
    return board


def _entry_arrows(siege: Siege) -> dict[Cell, Span]:
    """Where the wave that has been announced will enter."""
    waves = siege.waves
    if siege.outcome or waves.announced <= waves.number:
        return {}
    arrow = Span(_ARROWS[waves.facing.edge], "bold bright_red")
    return dict.fromkeys(waves.entry_cells(waves.facing), arrow)


def figure_of(siege: Siege, fighter: Fighter) -> Span:
    glyph, style = figure(siege.arena.creature(fighter).spec)
    if not fighter.alive:
        return Span(glyph.lower(), "bright_black")
    return Span(glyph, _SELECTED_STYLE if fighter is siege.selected else style)


def _token(siege: Siege, fighter: Fighter) -> Token:
    token = Token.of(fighter, siege.arena.creature(fighter).spec)
    if not fighter.alive:
        return token._replace(picture=_LYING, badge=DOWN)
    return token._replace(badge=SELECTED) if fighter is siege.selected else token
