"""The `seen.*` values that a check's `expect` lines can read, besides the game's state.

They come from prompts, events and the drawn board, never from the content files. Otherwise a wrong
number in the content would also become the expected one.
"""

from collections import Counter
from pathlib import Path

import mesnada
from mesnada.catalog.sources import content_folder
from mesnada.core import paths
from mesnada.core.grid import Grid, parse_cell
from mesnada.core.limits import LARGEST_BOARD
from mesnada.core.text import fold
from mesnada.frontends.lines.layout import board_lines
from mesnada.frontends.lines.writers import as_text
from mesnada.frontends.styles import parse
from mesnada.grading.capture import CapturingWriter, JsonObject, numbers_in
from mesnada.ui.text import Span
from mesnada.ui.views import View

_TILES = {".": "plains", "&": "tree", "~": "water", "^": "lava"}
_STATS = ("max_hp", "damage", "move")
_IMAGES = {".bmp", ".gif", ".ico", ".jpeg", ".jpg", ".png", ".svg", ".tiff", ".webp"}


class Observations:
    """Each public method gives the value of the path `seen.<method name>`."""

    def __init__(self, writer: CapturingWriter, word_for_items: str) -> None:
        self._writer = writer
        self._word_for_items = word_for_items
        self._spans: dict[str, Span] = {}

    def _game(self) -> JsonObject:
        return self._writer.state()["game"] or {"units": [], "board": []}

    def _view(self) -> View | None:
        prompt = self._writer.pending
        return prompt.view() if prompt and prompt.view else None

    def events(self) -> list[JsonObject]:
        return self._writer.events

    def ground(self) -> list[str]:
        return sorted(_tiles_under(self._game(), "player"))

    def images(self) -> list[str]:
        folders = {Path(mesnada.__file__).parent, content_folder()}
        files = (file for folder in folders for file in folder.rglob("*"))
        return sorted({file.name for file in files if file.suffix.lower() in _IMAGES})

    def by(self) -> dict[str, list[JsonObject]]:
        events: dict[str, list[JsonObject]] = {unit["kind"]: [] for unit in self._game()["units"]}
        for event in self._writer.events:
            if actor := event.get("attacker") or event.get("unit"):
                events.setdefault(actor["kind"], []).append(event)
        return events

    def struck(self) -> dict[str, list[str]]:
        return {
            kind: sorted(e.get("target", e)["at"] for e in events if "target" in e or "tile" in e)
            for kind, events in self.by().items()
        }

    def hit_rate(self) -> dict[str, int]:
        rolls = self._writer.rolls
        return {
            side: round(100 * rolls[side, "hit"] / (rolls[side, "hit"] + rolls[side, "miss"]))
            for side, _ in rolls
        }

    def log(self) -> str:
        view = self._view()
        return as_text(view.log) if view else ""

    def panels(self) -> str:
        view = self._view()
        return "\n".join(as_text(panel.lines) for panel in view.panels) if view else ""

    def warned(self) -> bool:
        """Whether the current question mentions items, whatever its exact wording."""
        prompt = self._writer.pending
        return prompt is not None and fold(self._word_for_items) in fold(prompt.question)

    def numbers(self) -> list[int]:
        return sorted(set(numbers_in("\n".join(self._writer.text))))

    def choices(self) -> list[str]:
        prompt = self._writer.pending
        return [c.answer for c in (prompt.choices if prompt else ()) if c.listed != "never"]

    def change(self) -> JsonObject:
        before, after = self._writer.before["profile"], self._writer.state()["profile"]
        heroes = {
            new["kind"]: {stat: new[stat] - old[stat] for stat in _STATS}
            for old, new in zip(before["heroes"], after["heroes"], strict=False)
        }
        return {"gold": after["gold"] - before["gold"], **heroes}

    def stats_shown(self) -> list[str]:
        heroes, numbers = self._writer.state()["profile"]["heroes"], self.numbers()

        def shown(stat: str, value: int) -> bool:
            # A move of zero, or of a whole line, is described without a number.
            in_words = stat == "move" and not 0 < value < LARGEST_BOARD
            return in_words or value in numbers

        return [hero["kind"] for hero in heroes if all(shown(stat, hero[stat]) for stat in _STATS)]

    def drawn(self) -> JsonObject:
        """Each thing's glyph and colour, gathered over calls since no screen shows them all."""
        prompt, view = self._writer.pending, self._view()
        if prompt and not view:
            self._spans |= {c.noun.id: c.glyph for c in prompt.choices if c.noun and c.glyph}
        if view:
            units = {parse_cell(unit["at"]): unit["kind"] for unit in self._game()["units"]}
            _, *rows = board_lines(view.board)
            for cell in view.board.grid:
                mark = view.board.rows[cell.y][cell.x]
                self._spans[units.get(cell) or _TILES.get(mark, mark)] = rows[cell.y][cell.x + 1]
        glyphs = {thing: span.text.strip() for thing, span in self._spans.items()}
        uses = Counter(glyphs.values())
        return {
            thing: {
                "glyph": glyph,
                "color": parse(self._spans[thing].style).color,
                "unique": len(glyph) == 1 and "!" <= glyph <= "~" and uses[glyph] == 1,
            }
            for thing, glyph in glyphs.items()
        }

    def ascii(self) -> bool:
        view = self._view()
        drawn = as_text(board_lines(view.board)) if view else ""
        return bool(drawn) and drawn.isascii() and drawn in "\n".join(self._writer.text)

    def board(self) -> JsonObject:
        view = self._view()
        if view is None:
            return {}
        grid, rows = view.board.grid, view.board.rows
        counts = {tile: "".join(rows).count(mark) for mark, tile in _TILES.items()}
        counts["inland_water"] = _count_inland_water(grid, grid.region_of_marks(rows, "~"))
        counts["enemies"] = len(view.board.foes)
        return {"width": grid.width, "height": grid.height, **counts}

    def offers(self) -> JsonObject:
        board = self.board()
        area = board.get("width", 0) * board.get("height", 0)

        def is_met(name: str, number: int) -> bool:
            if name in _TILES.values():  # A share is met to the nearest cell, up or down.
                return bool(abs(board.get(name, 0) * 100 - number * area) < 100)
            return board.get(name) == number

        return {
            answer: {
                **offer,
                "size": f"{offer.get('width')}x{offer.get('height')}",
                "mix": "/".join(str(offer.get(tile)) for tile in _TILES.values()),
                "kept": all(is_met(name, number) for name, number in offer.items()),
            }
            for answer, offer in self._writer.offers.items()
        }

    def matches(self) -> JsonObject:
        games = self._writer.generated
        lineups = [[u["kind"] for u in game["units"] if u["side"] == "enemy"] for game in games]
        return {
            "boards": len({tuple(game["board"]) for game in games}),
            "lineups": len({tuple(sorted(lineup)) for lineup in lineups}),
            "enemies": sorted({kind for lineup in lineups for kind in lineup}),
            "ground": sorted({tile for game in games for tile in _tiles_under(game, "enemy")}),
            "with_repeats": sum(len(set(lineup)) < len(lineup) for lineup in lineups),
        }


def _tiles_under(game: JsonObject, side: str) -> set[str]:
    cells = (parse_cell(unit["at"]) for unit in game["units"] if unit["side"] == side)
    marks = (game["board"][cell.y][cell.x] for cell in cells if cell)
    return {_TILES.get(mark, mark) for mark in marks}


def _count_inland_water(grid: Grid, water: int) -> int:
    shore = water & grid.region(cell for cell in grid if grid.distance_to_edge(cell) == 0)
    return (water & ~paths.flood(grid, shore, water)).bit_count()
