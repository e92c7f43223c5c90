"""The board generator: a size, a mix, and samples of what they give."""

from functools import partial
from typing import NamedTuple

from mesnada.core.dice import Stream
from mesnada.core.grid import Cell, Grid
from mesnada.core.limits import LARGEST_BOARD, SMALLEST_BOARD
from mesnada.core.message import Noun
from mesnada.modes.battle import generator, setups
from mesnada.modes.battle.mix import Mix, read_mix, read_size
from mesnada.modes.battle.specs import MAPS, check_mix, rules_of
from mesnada.rules.terrain import TILES, Terrain
from mesnada.screens.bearings import ground_at
from mesnada.screens.controls import Aiming, Key, Offer
from mesnada.screens.prompts import Prompt
from mesnada.screens.stage import BACK, CONTINUE, Stage
from mesnada.screens.text import Line, Span, columns, line
from mesnada.screens.views import Board, Panel, View

_AGAIN = "again"
_PANEL_WIDTH = 26
_DENSE_FROM = 24
"""Wider samples are drawn one column a cell, to show more of the landscape."""


class Land(NamedTuple):
    grid: Grid
    mix: Mix
    map_id: str | None = None


class Generator:
    def __init__(self, stage: Stage, *, on_the_way: bool) -> None:
        self._stage = stage
        self._voice = stage.voice
        self._on_the_way = on_the_way
        usual = stage.catalog.find(MAPS, rules_of(stage.catalog).default_map, "default_map")
        self.land = Land(usual.grid, Mix(*usual.mix))
        # Samples have dice of their own, so looking at them never changes the match to come.
        self._seeds = Stream(stage.session.seed, "preview")

    def visit(self, *, from_the_end: bool = False) -> bool:
        """True if the player goes on to a battle with `land`, and false if they go back."""
        steps = (self._ask_size, self._ask_mix, self._preview)
        index = len(steps) - 1 if from_the_end else 0
        while 0 <= index < len(steps):
            index += 1 if steps[index]() else -1
        return index > 0

    def _ask_size(self) -> bool:
        grid = self.land.grid
        help_text = self._voice("board.size_help", least=SMALLEST_BOARD, most=LARGEST_BOARD)
        prompt = self._typed_prompt("size", f"{grid.width}x{grid.height}", help_text)

        def read(typed: str) -> bool:
            if self._stage.means_back(typed):
                return False
            self.land = self.land._replace(grid=read_size(typed))
            return True

        return self._stage.ask(prompt, read)

    def _ask_mix(self) -> bool:
        catalog, grid = self._stage.catalog, self.land.grid
        help_text = self._voice("board.mix_help", most=rules_of(catalog).most_water)
        prompt = self._typed_prompt("mix", str(self.land.mix), help_text)
        usual = catalog.find(MAPS, rules_of(catalog).default_map, "default_map")
        prompt.options = lambda: [str(Mix(*usual.mix)), BACK]

        def read(typed: str) -> bool:
            if self._stage.means_back(typed):
                return False
            mix = read_mix(typed)
            check_mix(catalog, grid, mix)
            self.land = Land(grid, mix)
            return True

        return self._stage.ask(prompt, read)

    def _typed_prompt(self, step: str, example: str, help_text: str) -> Prompt:
        question = self._voice(f"board.ask_{step}")
        return Prompt(
            id=f"board.{step}",
            question=question,
            title=self._voice.say(Noun("menu", "board")),
            body=[line(help_text)],
            choices=[self._stage.back()],
            options=lambda: [example, BACK],
            typed=question,
            default=example,
        )

    def _preview(self) -> bool:
        stage, voice = self._stage, self._voice
        while True:
            terrain = self._sample()
            choices = [stage.entry(1, _AGAIN), stage.back()]
            keys = [Key(("r", "space", "1"), _AGAIN, voice("key.again"))]
            if self._on_the_way:
                choices.insert(1, stage.entry(2, CONTINUE))
                keys.append(Key(("enter", "2"), CONTINUE, voice("key.continue")))
            prompt = Prompt(
                id="board.preview",
                question=voice("board.ask_preview"),
                choices=choices,
                view=partial(self._view, terrain),
                keys=[*keys, Key(("escape", "0"), BACK, voice("key.back"))],
                aiming=partial(self._roaming, terrain),
            )
            if (answer := stage.choose(prompt)) != _AGAIN:
                return answer == CONTINUE

    def _sample(self) -> Terrain:
        catalog, (grid, mix, _) = self._stage.catalog, self.land
        board = generator.generate(
            catalog, self._seeds.below(2**32), grid, mix, setups.centre(grid), 0
        )
        return Terrain(board.rows, catalog[TILES])

    def _roaming(self, terrain: Terrain) -> Aiming:
        def offer(cell: Cell) -> Offer:
            return Offer(None, [ground_at(self._voice, terrain, cell)])

        question = self._voice("board.ask_preview")
        return Aiming(
            question=question, start=setups.centre(terrain.grid), offer=offer, chooses=False
        )

    def _view(self, terrain: Terrain) -> View:
        voice, grid = self._voice, terrain.grid
        title = voice.say(Noun("menu", "board"))
        fate = voice("board.sample_note" if self._on_the_way else "board.preview_only")
        board = Board.of(terrain, setups.centre(grid))
        board.dense = grid.width > _DENSE_FROM
        return View(
            title=f"{title} · {grid.width}x{grid.height} · {self.land.mix}",
            status=self._stage.status(),
            board=board,
            panel_width=_PANEL_WIDTH,
            panels=[Panel(voice("board.terrain"), [*self._census(terrain), line(fate, "dim")])],
            words=() if self._stage.profile.options.screen_reader else None,
        )

    def _census(self, terrain: Terrain) -> list[Line]:
        voice, area = self._voice, terrain.grid.width * terrain.grid.height
        counts = {tile: terrain.region_of(tile).bit_count() for tile in terrain.legend.values()}
        rows = columns(
            [
                [voice.say(TILES.noun(tile.id), "Plain"), str(count), f"{count / area:.0%}"]
                for tile, count in counts.items()
            ]
        )
        return [
            [Span(tile.glyph, tile.color), Span(f" {row}")]
            for tile, row in zip(counts, rows, strict=True)
        ]


def visit_generator(stage: Stage) -> None:
    Generator(stage, on_the_way=False).visit()
