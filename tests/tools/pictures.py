"""Makes the README's pictures by playing the game: python -m tests.tools.pictures [NAME...]

It needs the DejaVu Sans Mono font.
"""

import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.color import ColorSystem

from mesnada.frontends.styles import rich_style
from mesnada.frontends.terminal.animation import FRAME_SECONDS
from mesnada.frontends.terminal.canvas import fit
from mesnada.frontends.terminal.device import Size
from mesnada.frontends.terminal.scripted import ScriptedTerminal, parse_keys
from tests.support.program import ROOT
from tests.support.terminal import run_on

FOLDER = ROOT / "docs" / "pictures"
WINDOW = Size(120, 36)
CELL_WIDTH, CELL_HEIGHT, FONT_SIZE = 8, 16, 13
BLOCKS = {"█": (0, 1), "▀": (0, 0.5), "▄": (0.5, 1)}
"""From where to where each fills its cell's height. The font would leave gaps between them."""

FILM_SEED = 7
FILM_SCENARIO = """mode = "floor"
layout = "ravine"
units = [{ kind = "giant" }]
reserve = { kind = "dragon" }
relics = ["hourglass", "ram_horn", "tinderbox"]
"""
TO_A_BATTLE = "11267c2112<enter><enter>"
SCENES = {
    "battle": (22, TO_A_BATTLE + ":auto 3<enter>"),
    "expedition": (3, "11", 'mode = "expedition"'),
    "floor": (FILM_SEED, "<down>" * 6, FILM_SCENARIO),
    "siege": (22, "52<enter><enter>:auto 80<enter>"),
    "flight": (22, "53<enter>:auto 232<enter>"),
    "realm": (22, "541<enter>:auto 260<enter>"),
}
"""For each picture, a seed, and the keys from the main menu or from a scenario."""

BEFORE_THE_FILM = "<down>" * 3
STRIKE = "f<down><enter>"
FILM_KEYS = "<down>" * 3 + f"<tab><down>{STRIKE}<tab>{STRIKE * 3}<right><down><tab><down>{STRIKE}"
"""A floor's first fight."""
KEY_SECONDS, END_SECONDS = 0.65, 3


class Camera(ScriptedTerminal):
    """Keeps each frame, with the seconds that a player would see it for."""

    def __init__(self, keys):
        super().__init__(parse_keys(keys), WINDOW)
        self.moments = []
        self.keys_read = 0

    def draw(self, lines):
        super().draw(lines)
        self.moments.append((self.keys_read, lines, FRAME_SECONDS))

    def read(self, seconds=None):
        self.moments[-1] = self.keys_read, self.frame, KEY_SECONDS
        self.keys_read += 1
        return super().read(seconds)


def film(seed, keys, scenario=None):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scenario.toml")
        path.write_text(scenario or "")
        options = ["--scenario", path] if scenario else []
        return run_on(Camera(keys), "--name", "Ana", "--seed", seed, *options)


@cache
def tile(char, words):
    """One character in a style."""
    style = rich_style(words, ColorSystem.TRUECOLOR)
    ink, paper = (tuple(color.get_truecolor()) for color in (style.color, style.bgcolor))
    if style.reverse:
        ink, paper = paper, ink
    image = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), paper)
    pen = ImageDraw.Draw(image)
    if char in BLOCKS:
        top, bottom = (round(share * CELL_HEIGHT) for share in BLOCKS[char])
        pen.rectangle((0, top, CELL_WIDTH, bottom - 1), fill=ink)
    else:
        font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' if style.bold else ''}.ttf", FONT_SIZE)
        pen.text((0, 0), char, fill=ink, font=font)
    return image


def paint(frame):
    image = Image.new("RGB", (WINDOW.columns * CELL_WIDTH, WINDOW.rows * CELL_HEIGHT))
    for y, row in enumerate(frame):
        chars = [(char, words) for text, words in fit(row, WINDOW.columns) for char in text]
        for x, (char, words) in enumerate(chars):
            image.paste(tile(char, words), (x * CELL_WIDTH, y * CELL_HEIGHT))
    return image


def save_animation(path):
    """The frames share one palette, so that the file holds only what changes between them."""
    skipped = len(list(parse_keys(BEFORE_THE_FILM)))
    camera = film(FILM_SEED, BEFORE_THE_FILM + FILM_KEYS, FILM_SCENARIO)
    assert "Turn 16" in camera.text(), "the keys no longer play the fight"
    moments = camera.moments
    shown = [(paint(frame), seconds) for keys, frame, seconds in moments if keys >= skipped]
    images = [image for image, _ in shown]
    pixels = Counter()
    for image in images:
        pixels.update({color: count for count, color in image.getcolors(2**16)})
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for color, _ in pixels.most_common(255) for part in color])
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    durations = [round(seconds, 2) * 1000 for _, seconds in shown[:-1]] + [END_SECONDS * 1000]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main():
    for name in sys.argv[1:] or [*SCENES, "play"]:
        path = FOLDER / (f"{name}.png" if name in SCENES else "play.gif")
        if name in SCENES:
            paint(film(*SCENES[name]).frame).save(path, optimize=True)
        else:
            save_animation(path)
        print(path, f"{path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
