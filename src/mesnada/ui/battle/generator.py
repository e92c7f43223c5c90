"""The board generator's screens: ask for a size and a mix of terrains, then preview samples."""

from functools import partial
from typing import NamedTuple

from mesnada.core.dice import Stream
from mesnada.core.grid import Cell, Grid
from mesnada.core.limits import LARGEST_BOARD, SMALLEST_BOARD
from mesnada.core.message import Noun
from mesnada.engine.terrain import TILES, Terrain
from mesnada.modes.battle import generator
from mesnada.modes.battle.mix import Mix, read_mix, read_size
from mesnada.modes.battle.setup import centre
from mesnada.modes.battle.specs import MAPS, check_mix, rules_of
from mesnada.ui.base import BACK, CONTINUE, Ui
from mesnada.ui.controls import Aiming, Key, Offer
from mesnada.ui.locations import describe_tile
from mesnada.ui.prompts import Prompt
from mesnada.ui.text import Line, Span, columns, line
from mesnada.ui.views import BoardView, Panel, View

_AGAIN = "again"
_PANEL_WIDTH = 26
_DENSE_FROM = 24
"""Wider samples are drawn one column a cell, to show more of the landscape."""


class MapSettings(NamedTuple):
    grid: Grid
    mix: Mix
    map_id: str | None = None


class GeneratorMenus:
    """The three screens. With `before_battle`, the preview also offers to start the battle."""

    def __init__(self, ui: Ui, *, before_battle: bool) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._before_battle = before_battle
        default = ui.catalog.find(MAPS, rules_of(ui.catalog).default_map, "default_map")
        self._default_mix = default.shares
        self.settings = MapSettings(default.grid, self._default_mix)
        # Samples use their own stream, so previewing never changes the next battle.
        self._seeds = Stream(ui.session.seed, "preview")

    def visit(self, *, at_preview: bool = False) -> bool:
        """Run the screens. True if the player accepts `settings`, false if they go back."""
        steps = (self._ask_size, self._ask_mix, self._preview)
        index = len(steps) - 1 if at_preview else 0
        while 0 <= index < len(steps):
            index += 1 if steps[index]() else -1
        return index > 0

    def _ask_size(self) -> bool:
        size = f"{self.settings.grid.width}x{self.settings.grid.height}"
        help_text = self._tr("board.size_help", least=SMALLEST_BOARD, most=LARGEST_BOARD)
        return self._ui.ask(self._text_prompt("size", size, help_text), self._read_size)

    def _read_size(self, typed: str) -> bool:
        if self._ui.is_back(typed):
            return False
        self.settings = self.settings._replace(grid=read_size(typed))
        return True

    def _ask_mix(self) -> bool:
        help_text = self._tr("board.mix_help", most=rules_of(self._ui.catalog).most_water)
        prompt = self._text_prompt("mix", str(self.settings.mix), help_text)
        prompt.options = lambda: [str(self._default_mix), BACK]
        return self._ui.ask(prompt, self._read_mix)

    def _read_mix(self, typed: str) -> bool:
        if self._ui.is_back(typed):
            return False
        mix = read_mix(typed)
        check_mix(self._ui.catalog, self.settings.grid, mix)
        self.settings = MapSettings(self.settings.grid, mix)
        return True

    def _text_prompt(self, step: str, example: str, help_text: str) -> Prompt:
        question = self._tr(f"board.ask_{step}")
        return Prompt(
            id=f"board.{step}",
            question=question,
            title=self._tr.format(Noun("menu", "board")),
            body=[line(help_text)],
            choices=[self._ui.back()],
            options=lambda: [example, BACK],
            typed=question,
            default=example,
        )

    def _preview(self) -> bool:
        ui, tr = self._ui, self._tr
        while True:
            terrain = self._sample()
            choices = [ui.entry(1, _AGAIN), ui.back()]
            keys = [Key(("r", "space", "1"), _AGAIN, tr("key.again"))]
            if self._before_battle:
                choices.insert(1, ui.entry(2, CONTINUE))
                keys.append(Key(("enter", "2"), CONTINUE, tr("key.continue")))
            prompt = Prompt(
                id="board.preview",
                question=tr("board.ask_preview"),
                choices=choices,
                view=partial(self._view, terrain),
                keys=[*keys, Key(("escape", "0"), BACK, tr("key.back"))],
                aiming=partial(self._look_cursor, terrain),
            )
            if (answer := ui.choose(prompt)) != _AGAIN:
                return answer == CONTINUE

    def _sample(self) -> Terrain:
        catalog, (grid, mix, _) = self._ui.catalog, self.settings
        seed = self._seeds.below(2**32)
        board = generator.generate(catalog, seed, grid, mix, centre(grid), 0)
        board = generator.scatter_grounds(catalog, seed, board, centre(grid))
        return Terrain(board.rows, catalog[TILES])

    def _look_cursor(self, terrain: Terrain) -> Aiming:
        def offer(cell: Cell) -> Offer:
            return Offer(None, [describe_tile(self._tr, terrain, cell)])

        question = self._tr("board.ask_preview")
        return Aiming(question=question, start=centre(terrain.grid), offer=offer, chooses=False)

    def _view(self, terrain: Terrain) -> View:
        tr, grid = self._tr, terrain.grid
        title = tr.format(Noun("menu", "board"))
        note = tr("board.sample_note" if self._before_battle else "board.preview_only")
        board = BoardView.of(terrain, centre(grid))
        board.dense = grid.width > _DENSE_FROM
        return View(
            title=f"{title} · {grid.width}x{grid.height} · {self.settings.mix}",
            status=self._ui.status(),
            board=board,
            panel_width=_PANEL_WIDTH,
            panels=[Panel(tr("board.terrain"), [*self._legend(terrain), line(note, "dim")])],
            words=() if self._ui.profile.options.screen_reader else None,
        )

    def _legend(self, terrain: Terrain) -> list[Line]:
        tr, area = self._tr, terrain.grid.width * terrain.grid.height
        counts = {tile: terrain.region_of(tile).bit_count() for tile in terrain.legend.values()}
        table = []
        for tile, count in counts.items():
            share = tr("grammar.percent", number=round(100 * count / area))
            table.append([tr.format(TILES.noun(tile.id), "Plain"), str(count), share])
        return [
            [Span(tile.glyph, tile.color), Span(f" {row}")]
            for tile, row in zip(counts, columns(table), strict=True)
        ]


def visit_generator(ui: Ui) -> None:
    GeneratorMenus(ui, before_battle=False).visit()
