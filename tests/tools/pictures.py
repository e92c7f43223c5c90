"""Makes the README's pictures by playing the real game: python -m tests.tools.pictures

It needs the DejaVu Sans Mono font.
"""

import tempfile

from PIL import Image, ImageDraw, ImageFont

from tests.support.program import ROOT
from tests.support.terminal import Terminal

CELL = (10, 19)
MARGIN = 8
PALETTE = {
    "default": "#d0d0d0", "black": "#101014", "red": "#e0444c", "green": "#2fbf71",
    "brown": "#e5c84a", "blue": "#4a8fe7", "magenta": "#c05fd6", "cyan": "#2bb3d1",
    "white": "#d8d8d8", "brightblack": "#6a6a70", "brightred": "#ff6b6b",
    "brightgreen": "#4fe08f", "brightbrown": "#f5e06a", "brightblue": "#6aa9ff",
    "brightmagenta": "#e08af0", "bfightmagenta": "#e08af0", "brightcyan": "#55d4ee",
}  # fmt: skip
"""By pyte's names, one of which it misspells."""
SCENES = {
    "battle": [("11267c2112<enter>", "WASD"), ("<enter>:auto 3<enter>", "Turn 4 ")],
    "expedition": [("511<enter>", "how to play"), ("<enter>11<right>", "Offers")],
    "siege": [("52", "how to play"), ("<enter><enter>:auto 47<enter>", "Round 48 ")],
    "flight": [("53", "how to play"), ("<enter>:auto 150<enter>", "Turn 151 ")],
    "realm": [("541", "how to play"), ("<enter>:auto 260<enter>", "Turn 261 ")],
}
"""For each picture, keys from the main menu, and what to wait for after them."""


def paint(screen):
    fonts = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 16) for face in ("", "-Bold")]
    width, height = CELL
    size = (screen.columns * width + 2 * MARGIN, screen.lines * height + 2 * MARGIN)
    image = Image.new("RGB", size, PALETTE["black"])
    pen = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink, paper = (PALETTE.get(name, PALETTE["default"]) for name in (cell.fg, cell.bg))
            if cell.reverse:
                ink, paper = paper, ink
            left, top = MARGIN + x * width, MARGIN + y * height
            pen.rectangle((left, top, left + width, top + height), fill=paper)
            pen.text((left, top), cell.data, fill=ink, font=fonts[cell.bold])
    return image


def main():
    folder = ROOT / "docs" / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    for name, steps in SCENES.items():
        with (
            tempfile.TemporaryDirectory() as home,
            Terminal("--home", home, "--name", "Ana", "--seed", 22) as game,
        ):
            game.see("Main menu")
            game.press("720", then="Main menu")  # With animations off, no flash is caught.
            for keys, shown in steps:
                game.press(keys, then=shown)
            paint(game.screen).save(folder / f"{name}.png", optimize=True)
        print(folder / f"{name}.png")


if __name__ == "__main__":
    main()
