"""Drawing one cell of the board at any scale: its ground, light, danger and occupant."""

from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from mesnada.frontends import styles
from mesnada.frontends.colors import BACKGROUND, mix, readable
from mesnada.frontends.terminal.textures import TRUNK, Scale, pattern
from mesnada.ui.text import Line, Span, health_color, share_of
from mesnada.ui.views import Ground, Token

Highlight = Literal["", "lit", "struck", "cursor", "flash"]

THREATENED, DEADLY = "!", "x"
_AIM_MARKS = {"lit": "+", "struck": "*"}
LEAST_CONTRAST = 3.0
"""Of a figure or a mark with what is behind it. The ground's own glyphs may have `_FAINT`."""
_FAINT = 1.9

_FIRELIGHT = "#ff9a3c"
_MEMORY, _MEMORY_GLYPH = "#0f1226", "#44507e"
_DANGER = "#d0302c"
_DANGER_SHARES = (0, 0.24, 0.6)
_HIGHLIGHTS = {
    "lit": ("#5ab4e6", 0.26),
    "struck": ("#ffd25a", 0.42),
    "cursor": ("#ffffff", 0.3),
    "flash": ("#fff0dc", 0.85),
}


class CellLook(NamedTuple):
    """Everything that decides how a cell is drawn."""

    ground: Ground
    variant: int = 0
    """0 to 7, by position. The odd ones are the light squares of a faint chequerboard."""
    glow: int = 0
    """How near a source of light is: 2 beside it, 1 a little further."""
    remembered: bool = False
    danger: int = 0
    """1 where a blow can land, and 2 where it is certain or fatal."""
    mark: str = ""
    highlight: Highlight = ""
    figure: Span | None = None
    token: Token | None = None
    label: Span | None = None


class _Sheet:
    """A cell's characters while they are being drawn."""

    def __init__(self, scale: Scale, background: str) -> None:
        self.scale = scale
        self.background = background
        self._rows = [[Span(" ", f"on {background}")] * scale.across for _ in range(scale.down)]

    def ink(self, color: str, least: float = LEAST_CONTRAST) -> str:
        """The style of a colour on this cell's background."""
        return f"{readable(color, self.background, least)} on {self.background}"

    def write(self, x: int, y: int, text: str, style: str) -> None:
        for column, char in enumerate(text, x):
            if 0 <= column < self.scale.across:
                self._rows[y][column] = Span(char, style)

    def reverse(self) -> None:
        self._rows = [[Span(char, f"{s} reverse") for char, s in row] for row in self._rows]

    def lines(self) -> tuple[Line, ...]:
        return tuple(
            tuple(
                Span("".join(char for char, _ in run), style)
                for style, run in groupby(row, key=lambda span: span.style)
            )
            for row in self._rows
        )


@lru_cache(maxsize=2048)
def draw_cell(look: CellLook, scale: Scale, tints: bool) -> tuple[Line, ...]:
    """The cell's rows. Without `tints`, as on 16 colours, most backgrounds are black."""
    sheet = _Sheet(scale, background_of(look, scale) if tints else _flat_background(look))
    if look.figure and look.token:
        _draw_token(sheet, look.figure, look.token, look.highlight)
    elif look.figure:
        _draw_figure(sheet, look.figure)
    else:
        _draw_ground(sheet, look, tints)
    _draw_marks(sheet, look)
    return sheet.lines()


def background_of(look: CellLook, scale: Scale) -> str:
    color = look.ground.background or mix(look.ground.color, BACKGROUND, 0.84)
    if look.ground.tint:
        color = mix(color, look.ground.tint, 0.16)
    if look.ground.texture != "flat":
        chequer = 0.035 if look.variant % 2 and scale.down > 1 else 0
        color = mix(color, look.ground.color, chequer + 0.012 * (look.variant // 2))
    if look.glow:
        color = mix(color, _FIRELIGHT, 0.07 * look.glow)
    if look.remembered:
        color = mix(color, _MEMORY, 0.72)
    color = mix(color, _DANGER, _DANGER_SHARES[look.danger])
    return mix(color, *_HIGHLIGHTS[look.highlight]) if look.highlight else color


def _flat_background(look: CellLook) -> str:
    if look.highlight == "struck":
        return "#b09020"
    return "#902020" if look.danger == 2 else BACKGROUND


def _draw_ground(sheet: _Sheet, look: CellLook, tints: bool) -> None:
    ground = look.ground
    fades = tints and ground.texture == "sparse"  # In 16 colours, faded white would be grey.
    color = mix(ground.color, sheet.background, 0.42 if fades else 0.08)
    if look.remembered:
        color = mix(color, _MEMORY_GLYPH, 0.8)
    style = sheet.ink(color, _FAINT) + (" dim" if look.remembered and ground.glyph != " " else "")
    for y, row in enumerate(pattern(ground.texture, ground.glyph, sheet.scale, look.variant // 2)):
        is_trunk = ground.texture == "tree" and row.strip() == TRUNK and not look.remembered
        sheet.write(0, y, row, sheet.ink("#a87c4c", _FAINT) if is_trunk else style)


def _draw_figure(sheet: _Sheet, figure: Span) -> None:
    """Something that lies on the ground, or flies over it."""
    color, _, effects = styles.parse(figure.style)
    style = " ".join([*sorted(effects), sheet.ink(color or "white")])
    sheet.write(*sheet.scale.centre, figure.text, style)


def _draw_token(sheet: _Sheet, figure: Span, token: Token, highlight: str) -> None:
    """A unit: a filled letter, and as the cell grows, a health bar and then a small picture."""
    across, down = sheet.scale
    color = "bright_white" if highlight == "flash" else styles.parse(figure.style).color or "white"
    filled = f"bold reverse {readable(color, BACKGROUND, 4.5)}"
    glyph = figure.text + token.badge
    if down == 1:
        sheet.write(0, 0, f"{glyph:<2}".rjust(across), filled)
    elif down == 2:
        sheet.write(1, 0, f" {glyph:<2}", filled)
        _draw_health(sheet, 1, max(3, across - 2), token)
    elif token.picture:
        rows = [*token.picture[: down - 1]]
        for y, row in enumerate([""] * (down - 1 - len(rows)) + rows):
            sheet.write(1, y, row.center(across - 2)[: across - 2], filled)
        sheet.write(1, down - 1, glyph, filled)
        _draw_health(sheet, 1 + len(glyph), across - 2 - len(glyph), token)
    else:
        for y in range(down - 1):
            text = glyph if y == (down - 2) // 2 else ""
            sheet.write(1, y, f"{'':<{(across - 3) // 2}}{text}".ljust(across - 2), filled)
        _draw_health(sheet, 1, across - 2, token)


def _draw_health(sheet: _Sheet, x: int, width: int, token: Token) -> None:
    if token.max_hp:
        y, left = sheet.scale.down - 1, share_of(token.hp, token.max_hp, width)
        sheet.write(
            x, y, "=" * left, f"bold {sheet.ink(health_color(token.hp, token.max_hp), 4.5)}"
        )
        sheet.write(x + left, y, "-" * (width - left), sheet.ink("bright_black"))


def _draw_marks(sheet: _Sheet, look: CellLook) -> None:
    """Danger, the cursor and a blow's number, none of which may be told by colour alone."""
    across, down = sheet.scale
    middle_x, middle_y = sheet.scale.centre
    mark = look.mark or ("", THREATENED, DEADLY)[look.danger]
    if look.highlight in _AIM_MARKS and not look.figure:
        sheet.write(middle_x, middle_y, _AIM_MARKS[look.highlight], sheet.ink("cyan"))
    if mark and (across > 1 or not look.figure):
        style = f"bold {sheet.ink('bright_red' if look.danger else 'white', 4.5)}"
        beside_ground = down == 1 and look.ground.texture != "sparse"
        sheet.write(across - 1 if look.figure or beside_ground else middle_x, down - 1, mark, style)
    if look.label and down > 1:
        label = look.label.text
        if down == 2 and look.figure and look.token:
            sheet.write(0, 0, look.figure.text.ljust(across), f"{look.figure.style} reverse")
            if len(label) >= across:  # The unit's letter matters more than the sign.
                label = label.removeprefix("-")
        sheet.write(across - len(label), 0, label, look.label.style)
    if look.highlight == "cursor" and across > 2:
        for y in range(down - 1 if down > 1 and look.figure and mark else down):
            sheet.write(0, y, "[", f"bold {sheet.ink('bright_white')}")
            sheet.write(across - 1, y, "]", f"bold {sheet.ink('bright_white')}")
    elif look.highlight == "cursor" and look.token:
        sheet.write(0, 0, look.figure.text if look.figure else "", "bold underline bright_white")
    elif look.highlight == "cursor":
        sheet.reverse()
