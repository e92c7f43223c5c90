"""The `seen.*` values that a check's `expect` lines can read, besides the game's state.

They come from prompts, events and what is drawn. The content only tells what to look for, such as a
name or a glyph: if the figures came from it, a wrong one would also become the expected one.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

import mesnada
from mesnada.catalog.content import Catalog, DrawnSpec
from mesnada.catalog.sources import content_folder
from mesnada.catalog.translator import Translator
from mesnada.core import paths
from mesnada.core.grid import Cell, Grid, parse_cell
from mesnada.core.message import Noun, message
from mesnada.core.text import fold
from mesnada.engine.terrain import TILES
from mesnada.frontends.terminal.cells import DEADLY, THREATENED
from mesnada.grading.capture import CapturingWriter, JsonObject, numbers_in
from mesnada.grading.display import Display, color_name
from mesnada.grading.launch import Launch
from mesnada.modes.battle.specs import (
    ENEMIES,
    HEROES,
    ITEMS,
    UPGRADES,
    HeroSpec,
    ItemSpec,
    UpgradeSpec,
)
from mesnada.ui.text import Line, Span

_TILES = {".": "plains", "&": "tree", "~": "water", "^": "lava"}
_STATS = ("max_hp", "damage", "move")
_DANGERS = (THREATENED, DEADLY)
_IMAGES = {".bmp", ".gif", ".ico", ".jpeg", ".jpg", ".png", ".svg", ".tiff", ".webp"}


class Observations:
    """Each public method gives the value of the path `seen.<method name>`."""

    def __init__(
        self,
        writer: CapturingWriter,
        catalog: Catalog,
        tr: Translator,
        launch: Callable[[], Launch],
    ) -> None:
        self._writer = writer
        self._display = Display(writer)
        self._tr = tr
        self._launch = launch
        self._things: dict[str, tuple[Noun, DrawnSpec]] = {
            name: (kind.noun(name), spec)
            for kind in (HEROES, ENEMIES, ITEMS, TILES)
            for name, spec in catalog[kind].items()
        }
        self._wares: list[HeroSpec | ItemSpec | UpgradeSpec] = [
            *catalog[HEROES].values(),
            *catalog[ITEMS].values(),
            *catalog[UPGRADES].values(),
        ]
        self._spans: dict[str, Span] = {}
        self._boards: set[tuple[str, ...]] = set()

    def _game(self) -> JsonObject:
        return self._writer.state()["game"] or {"units": [], "board": []}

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

    def launch(self) -> JsonObject:
        return self._launch()._asdict()

    def text(self) -> str:
        return "\n".join(self._display.rows())

    def numbers(self) -> list[int]:
        return sorted(set(numbers_in(self.text())))

    def heading(self) -> list[int]:
        return numbers_in(self._display.heading())

    def question(self) -> str:
        prompt = self._writer.pending
        return prompt.question if prompt and self._display.shows(prompt.question) else ""

    def choices(self) -> list[str]:
        prompt = self._writer.pending
        hidden = ("never", "in_lines") if self._writer.frames else ("never",)
        listed = [c for c in (prompt.choices if prompt else ()) if c.listed not in hidden]
        return [choice.answer for choice in listed if self._display.shows(choice.label)]

    def untold(self) -> list[str]:
        text = fold(self.text())
        return [
            event["text"]
            for event in self._writer.events
            if event["kind"] in ("hit", "miss", "move")
            and fold(event["text"]) not in text
            and not self._in_enemy_row(event)
        ]

    def _in_enemy_row(self, event: JsonObject) -> bool:
        """Whether the action follows its enemy's cell, on that row or the next, before another."""
        if event["kind"] == "move":
            way = message(f"deed.way.{event['direction']}")
            cell, deed = event["to"], self._tr("deed.move", cells=event["cells"], way=way)
        else:
            cell = event["attacker"]["at"]
            deed = self._tr(f"deed.{event['kind']}", damage=event.get("damage"))
        no_cell = r"(?:(?![A-Z]\d).)*"
        return bool(re.search(rf" {cell} {no_cell}\n?{no_cell} {re.escape(deed)}\b", self.text()))

    def beside(self) -> dict[str, list[int]]:
        """The figures on the first row where each thing's glyph and name stand together."""
        text, found = self.text(), {}
        for thing, (noun, spec) in self._things.items():
            names = (self._tr.format(noun, form) for form in ("Plain", "short"))
            pattern = rf"{re.escape(spec.glyph)} (?:{'|'.join(map(re.escape, names))})(.*)"
            if row := re.search(pattern, text):
                found[thing] = numbers_in(row[1])
        return found

    def described(self) -> list[str]:
        """Compared word by word, since a card's lines are wrapped beside a picture."""
        words, numbers = set(self.text().split()), self.numbers()
        return [
            spec.id
            for spec in self._wares
            if spec.price in numbers
            and words.issuperset(" ".join(map(self._tr.format, spec.describe())).split())
        ]

    def change(self) -> JsonObject:
        before, after = self._writer.before["profile"], self._writer.state()["profile"]
        heroes = {
            new["kind"]: {stat: new[stat] - old[stat] for stat in _STATS}
            for old, new in zip(before["heroes"], after["heroes"], strict=False)
        }
        return {"gold": after["gold"] - before["gold"], **heroes}

    def stats_shown(self) -> list[str]:
        beside = self.beside()
        return [
            hero["kind"]
            for hero in self._writer.state()["profile"]["heroes"]
            if Counter(hero[stat] for stat in _STATS) <= Counter(beside.get(hero["kind"], ()))
        ]

    def fielded(self) -> dict[str, bool]:
        unit, heroes = self._game()["units"][0], self._writer.state()["profile"]["heroes"]
        owned = next(hero for hero in heroes if hero["kind"] == unit["kind"])
        shown = self.beside().get(unit["kind"], [])
        return {s: unit[s] == owned[s] and owned[s] in shown for s in ("max_hp", "damage")}

    def full_move(self) -> list[str]:
        by = self.by()
        return [
            hero["kind"]
            for hero in self._writer.state()["profile"]["heroes"]
            if any(event.get("cells") == hero["move"] for event in by.get(hero["kind"], ()))
        ]

    def drawn(self) -> JsonObject:
        """Each thing's glyph and colour, gathered over calls since no screen shows them all."""
        prompt, cells = self._writer.pending, self._display.cells()
        for choice in prompt.choices if prompt and not cells else ():
            if choice.noun and choice.glyph and choice.noun.id in self.beside():
                self._spans[choice.noun.id] = choice.glyph
        for cell, thing in self._contents(cells).items():
            if span := self._glyph_among(cells[cell], thing):
                self._spans[thing] = span
        glyphs = {thing: span.text for thing, span in self._spans.items()}
        uses = Counter(glyphs.values())
        return {
            thing: {
                "glyph": glyph,
                "color": color_name(self._spans[thing].style),
                "unique": len(glyph) == 1 and "!" <= glyph <= "~" and uses[glyph] == 1,
            }
            for thing, glyph in glyphs.items()
        }

    def misdrawn(self) -> list[str]:
        """A mark of danger may stand in for plains, whose glyph is a single dot."""
        cells = self._display.cells()
        contents = self._contents(cells)
        missing = [
            unit["at"] for unit in self._game()["units"] if parse_cell(unit["at"]) not in cells
        ]
        return missing + [
            str(cell)
            for cell, thing in contents.items()
            if not self._glyph_among(cells[cell], thing)
            and not (thing == "plains" and any(span.text in _DANGERS for span in cells[cell]))
        ]

    def ascii(self) -> bool:
        drawn = "".join(span.text for spans in self._display.cells().values() for span in spans)
        return bool(drawn.strip()) and drawn.isascii()

    def _contents(self, cells: Iterable[Cell]) -> dict[Cell, str]:
        """What the game's state has on each of the cells: a unit, or else a tile."""
        game = self._game()
        units = {parse_cell(unit["at"]): unit["kind"] for unit in game["units"]}
        return {cell: units.get(cell) or _tile_at(game, cell) for cell in cells}

    def _glyph_among(self, spans: Line, thing: str) -> Span | None:
        glyph = self._things[thing][1].glyph if thing in self._things else thing
        return next((span for span in spans if span.text == glyph), None)

    def board(self) -> JsonObject:
        view = self._display.view
        if view is None or not self._display.cells():
            return {}
        grid, rows = view.board.grid, view.board.rows
        counts = {tile: "".join(rows).count(mark) for mark, tile in _TILES.items()}
        counts["inland_water"] = _count_inland_water(grid, grid.region_of_marks(rows, "~"))
        counts["enemies"] = len(view.board.foes)
        self._boards.add(tuple(rows))
        return {"width": grid.width, "height": grid.height, "variety": len(self._boards), **counts}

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
    return {_tile_at(game, cell) for cell in cells if cell}


def _tile_at(game: JsonObject, cell: Cell) -> str:
    mark: str = game["board"][cell.y][cell.x]
    return _TILES.get(mark, mark)


def _count_inland_water(grid: Grid, water: int) -> int:
    shore = water & grid.region(cell for cell in grid if grid.distance_to_edge(cell) == 0)
    return (water & ~paths.flood(grid, shore, water)).bit_count()
