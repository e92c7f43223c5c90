"""The `seen` paths: what an `expect` line of a check can ask about, beyond the state.

All of it is worked out from prompts, events and the drawn board, and none from the content, so
a figure that the game gets wrong cannot also be the one that is expected.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path

import mesnada
from mesnada.catalog.sources import content_folder
from mesnada.core import paths
from mesnada.core.grid import Grid, cell_named
from mesnada.core.limits import LARGEST_BOARD
from mesnada.core.text import fold
from mesnada.frontends.lines.layout import board_lines
from mesnada.frontends.lines.writers import as_text
from mesnada.frontends.styles import colours_of
from mesnada.grading.capture import CapturingWriter, Facts, numbers_in
from mesnada.ui.text import Span
from mesnada.ui.views import View

_TILES = {".": "plains", "&": "tree", "~": "water", "^": "lava"}
_STATS = ("max_hp", "damage", "move")
_IMAGES = {".bmp", ".gif", ".ico", ".jpeg", ".jpg", ".png", ".svg", ".tiff", ".webp"}


class Observations:
    def __init__(self, witness: CapturingWriter, word_for_items: str) -> None:
        self._witness = witness
        self._word_for_items = word_for_items
        self._drawn: dict[str, Span] = {}
        self.paths: dict[str, Callable[[], object]] = {
            "events": lambda: witness.events,
            "by": self._by,
            "struck": self._struck,
            "hit_rate": self._hit_rate,
            "log": self._log,
            "panels": self._panels,
            "numbers": self._numbers,
            "warned": self._warned,
            "choices": self._choices,
            "change": self._change,
            "stats_shown": self._stats_shown,
            "drawn": self._looks,
            "ascii": self._ascii,
            "board": self._board,
            "ground": lambda: sorted(_ground(self._game(), "player")),
            "offers": self._offers,
            "matches": self._matches,
            "images": _images,
        }

    def _game(self) -> Facts:
        return self._witness.state()["game"] or {"units": [], "board": []}

    def _view(self) -> View | None:
        prompt = self._witness.standing
        return prompt.view() if prompt and prompt.view else None

    def _by(self) -> dict[str, list[Facts]]:
        deeds: dict[str, list[Facts]] = {unit["kind"]: [] for unit in self._game()["units"]}
        for event in self._witness.events:
            if actor := event.get("attacker") or event.get("unit"):
                deeds.setdefault(actor["kind"], []).append(event)
        return deeds

    def _struck(self) -> dict[str, list[str]]:
        return {
            kind: sorted(e.get("target", e)["at"] for e in deeds if "target" in e or "tile" in e)
            for kind, deeds in self._by().items()
        }

    def _hit_rate(self) -> dict[str, int]:
        rolls = self._witness.rolls
        return {
            side: round(100 * rolls[side, "hit"] / (rolls[side, "hit"] + rolls[side, "miss"]))
            for side, _ in rolls
        }

    def _log(self) -> str:
        view = self._view()
        return as_text(view.log[-view.fresh :]) if view and view.log and view.fresh else ""

    def _panels(self) -> str:
        view = self._view()
        return "\n".join(as_text(panel.lines) for panel in view.panels) if view else ""

    def _warned(self) -> bool:
        """Whether the question that stands speaks of items. Its wording is the game's own."""
        prompt = self._witness.standing
        return prompt is not None and fold(self._word_for_items) in fold(prompt.question)

    def _numbers(self) -> list[int]:
        return sorted(set(numbers_in("\n".join(self._witness.text))))

    def _choices(self) -> list[str]:
        prompt = self._witness.standing
        return [c.answer for c in (prompt.choices if prompt else ()) if c.listed != "never"]

    def _change(self) -> Facts:
        before, after = self._witness.before["profile"], self._witness.state()["profile"]
        heroes = {
            new["kind"]: {stat: new[stat] - old[stat] for stat in _STATS}
            for old, new in zip(before["heroes"], after["heroes"], strict=False)
        }
        return {"gold": after["gold"] - before["gold"], **heroes}

    def _stats_shown(self) -> list[str]:
        heroes, numbers = self._witness.state()["profile"]["heroes"], self._numbers()

        def shown(stat: str, value: int) -> bool:
            in_words = stat == "move" and not 0 < value < LARGEST_BOARD  # None, or a whole line.
            return in_words or value in numbers

        return [hero["kind"] for hero in heroes if all(shown(stat, hero[stat]) for stat in _STATS)]

    def _looks(self) -> Facts:
        """Adds what is on screen now to what earlier lines saw, since no screen has it all."""
        prompt, view = self._witness.standing, self._view()
        if prompt and not view:
            self._drawn |= {c.noun.id: c.glyph for c in prompt.choices if c.noun and c.glyph}
        if view:
            units = {cell_named(unit["at"]): unit["kind"] for unit in self._game()["units"]}
            _, *rows = board_lines(view.board)
            for cell in view.board.grid:
                mark = view.board.rows[cell.y][cell.x]
                self._drawn[units.get(cell) or _TILES.get(mark, mark)] = rows[cell.y][cell.x + 1]
        glyphs = {thing: span.text.strip() for thing, span in self._drawn.items()}
        uses = Counter(glyphs.values())
        return {
            thing: {
                "glyph": glyph,
                "color": colours_of(self._drawn[thing].style)[0],
                "unique": len(glyph) == 1 and "!" <= glyph <= "~" and uses[glyph] == 1,
            }
            for thing, glyph in glyphs.items()
        }

    def _ascii(self) -> bool:
        view = self._view()
        drawn = as_text(board_lines(view.board)) if view else ""
        return bool(drawn) and drawn.isascii() and drawn in "\n".join(self._witness.text)

    def _board(self) -> Facts:
        view = self._view()
        if view is None:
            return {}
        grid, rows = view.board.grid, view.board.rows
        counts = {tile: "".join(rows).count(mark) for mark, tile in _TILES.items()}
        counts["inland_water"] = _inland(grid, grid.region_marked(rows, "~"))
        counts["enemies"] = len(view.board.foes)
        return {"width": grid.width, "height": grid.height, **counts}

    def _offers(self) -> Facts:
        board = self._board()
        area = board.get("width", 0) * board.get("height", 0)

        def kept(name: str, figure: int) -> bool:
            if name in _TILES.values():  # A share is met to the nearest cell, up or down.
                return bool(abs(board.get(name, 0) * 100 - figure * area) < 100)
            return board.get(name) == figure

        return {
            answer: {
                **offer,
                "size": f"{offer.get('width')}x{offer.get('height')}",
                "mix": "/".join(str(offer.get(tile)) for tile in _TILES.values()),
                "kept": all(kept(name, figure) for name, figure in offer.items()),
            }
            for answer, offer in self._witness.offers.items()
        }

    def _matches(self) -> Facts:
        games = self._witness.generated
        drafts = [_enemies(game) for game in games]
        return {
            "boards": len({tuple(game["board"]) for game in games}),
            "lineups": len({tuple(sorted(draft)) for draft in drafts}),
            "enemies": sorted({kind for draft in drafts for kind in draft}),
            "ground": sorted({tile for game in games for tile in _ground(game, "enemy")}),
            "with_repeats": sum(len(set(draft)) < len(draft) for draft in drafts),
        }


def _enemies(game: Facts) -> list[str]:
    return [unit["kind"] for unit in game["units"] if unit["side"] == "enemy"]


def _ground(game: Facts, side: str) -> set[str]:
    cells = (cell_named(unit["at"]) for unit in game["units"] if unit["side"] == side)
    marks = (game["board"][cell.y][cell.x] for cell in cells if cell)
    return {_TILES.get(mark, mark) for mark in marks}


def _inland(grid: Grid, water: int) -> int:
    shore = water & grid.region(cell for cell in grid if grid.from_edge(cell) == 0)
    return (water & ~paths.flood(grid, shore, water)).bit_count()


@cache
def _images() -> list[str]:
    folders = {Path(mesnada.__file__).parent, content_folder()}
    files = (file for folder in folders for file in folder.rglob("*"))
    return sorted({file.name for file in files if file.suffix.lower() in _IMAGES})
