"""The title screen's picture: the warband and its enemies, face to face at dusk."""

from collections.abc import Iterable
from itertools import groupby
from math import sin

from mesnada.catalog.content import DrawnSpec
from mesnada.modes.battle.specs import ENEMIES, HEROES
from mesnada.ui.base import Ui
from mesnada.ui.text import Line, Span

_SKY = (
    *("#0e0f1e", "#12122a", "#181436", "#211742", "#2c1a4c", "#3a1d52"),
    *("#4a2154", "#5a2653", "#682c4f", "#743448", "#773a3c", "#7a4236"),
)
"""From the top of the sky to the horizon."""
_HILLS, _GRASS = "#151226", "#16281a"
_LOGO_COLORS = ("#f4dcff", "#dcb0ff", "#c88cfa")
_CASTLE = ("      ##      ", "# #   ##   # #", "### ###### ###", "#o##o####o##o#", "##############")
"""Walls, and lit windows."""
_FIGURE_WIDTH = 7
_GROUND_ROWS = 4


class _Picture:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.horizon = width, height - _GROUND_ROWS
        self._backgrounds = [[self._background(x, y) for x in range(width)] for y in range(height)]
        self._cells = [[Span(" ")] * width for _ in range(height)]

    def _background(self, x: int, y: int) -> str:
        hill = 1.1 + sin(x / 6.5) + 0.7 * sin(x / 2.9 + 1)
        if y >= self.horizon:
            return _GRASS if y == self.horizon + _GROUND_ROWS - 1 else _HILLS
        if self.horizon - y <= hill * self.horizon / 9:
            return _HILLS
        return _SKY[y * len(_SKY) // self.horizon]

    def write(self, x: int, y: int, rows: Iterable[str], style: str) -> None:
        for row, text in enumerate(rows, y):
            for column, char in enumerate(text, x):
                if 0 <= row < len(self._cells) and 0 <= column < self.width:
                    self._cells[row][column] = Span(char, style)

    def silhouette(self, x: int, y: int, rows: Iterable[str]) -> None:
        for row, text in enumerate(rows, y):
            for column, char in enumerate(text, x):
                if char != " ":
                    self._backgrounds[row][column] = _HILLS
                    self._cells[row][column] = Span(":" if char == "o" else " ", "bright_yellow")

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        for cells, backgrounds in zip(self._cells, self._backgrounds, strict=True):
            painted = (Span(c, f"{s} on {b}") for (c, s), b in zip(cells, backgrounds, strict=True))
            runs = groupby(painted, key=lambda span: span.style)
            lines.append([Span("".join(char for char, _ in run), style) for style, run in runs])
        return lines


def title_picture(ui: Ui, width: int, height: int) -> list[Line]:
    picture = _Picture(width, height)
    horizon = picture.horizon
    for y in range(horizon * 3 // 5):
        for x in range(width):
            if (x * x * 31 + y * y * 17 + x * y * 7 + x) % 53 == 3:
                picture.write(x, y, "*" if (x + y) % 5 == 0 else ".", "#8c86b8")
    if horizon > 9:
        picture.silhouette(width - width // 12 - len(_CASTLE[0]), horizon - len(_CASTLE), _CASTLE)
    _write_name(picture, ui)
    grass = "".join(" ,  \" .  '   "[x * x % 13] for x in range(width))
    picture.write(0, horizon + _GROUND_ROWS - 1, [grass], "#4c9a58")
    count = (width - 4) // 2 // _FIGURE_WIDTH
    gap = min(width // 12, width // 2 - min(count, 5) * _FIGURE_WIDTH)
    for place, hero in enumerate(_with_pictures(ui.catalog[HEROES].values())[:count], 1):
        x = width // 2 - gap - place * _FIGURE_WIDTH + 1
        picture.write(x, horizon, hero.picture, f"bold {hero.color}")
    for place, enemy in enumerate(_with_pictures(ui.catalog[ENEMIES].values())[:count]):
        x = width // 2 + gap + place * _FIGURE_WIDTH + 1
        picture.write(x, horizon, enemy.picture, f"bold {enemy.color}")
    return picture.lines()


def _write_name(picture: _Picture, ui: Ui) -> None:
    logo, motto = ui.tr("title.logo").split("\n"), ui.tr("title.motto")
    top, left = max(0, (picture.horizon - len(logo) - 3) // 2), (picture.width - len(logo[0])) // 2
    for y, row in enumerate(logo):
        picture.write(left, top + y, [row], _LOGO_COLORS[y * len(_LOGO_COLORS) // len(logo)])
    picture.write((picture.width - len(motto)) // 2, top + len(logo) + 1, [motto], "yellow")


def _with_pictures(specs: Iterable[DrawnSpec]) -> list[DrawnSpec]:
    return [spec for spec in specs if spec.picture]
