"""The menus before a battle: shop, two heroes, map, difficulty and starting cell."""

from functools import partial

from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell
from mesnada.core.message import Noun, word
from mesnada.engine.terrain import TILES, Terrain
from mesnada.modes.battle.setup import (
    BattleSetup,
    FighterSetup,
    centre,
    generated_setup,
    starting_cells,
)
from mesnada.modes.battle.specs import DIFFICULTIES, HEROES, MAPS, BattleMapSpec
from mesnada.ui.base import BACK, Ui
from mesnada.ui.battle.generator import GeneratorMenus, MapSettings
from mesnada.ui.cards import card, hero_card
from mesnada.ui.controls import Aiming, Key, Offer
from mesnada.ui.locations import describe_tile
from mesnada.ui.menus import shop_entries
from mesnada.ui.menus.shop import Shop
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import line
from mesnada.ui.views import BoardView, Panel, View

_CUSTOM = "custom"
_CUSTOM_NUMBER = 3
_CELLS_OFFERED = 200


class NewGameMenus:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._catalog = ui.catalog
        self._generator = GeneratorMenus(ui, before_battle=True)
        self._map = self._generator.settings
        self._heroes = ["", ""]
        self._level = next(iter(ui.catalog[DIFFICULTIES].values()))
        self._at_preview = False
        self._setup: BattleSetup | None = None

    def run(self) -> BattleSetup | None:
        """Return the chosen set-up, or `None` if the player backs out of the first menu."""
        ui = self._ui
        if paid := ui.profile.fund():
            ui.session.save()
            ui.notify("gold", "muster.funded", name=ui.profile.name, gold=paid)
        steps = (
            Shop(ui, on_the_way=True).visit,
            partial(self._ask_hero, 0),
            partial(self._ask_hero, 1),
            self._ask_map,
            self._ask_difficulty,
            self._ask_place,
        )
        index = 0
        while 0 <= index < len(steps):
            index += 1 if steps[index]() else -1
        return self._setup

    def _choose(self, prompt_id: str, choices: list[Choice]) -> str:
        step = prompt_id.replace(".", "_")
        prompt = Prompt(
            id=prompt_id,
            question=self._tr(f"muster.ask_{step}"),
            title=self._tr(f"muster.title_{prompt_id.partition('.')[0]}"),
            choices=[*choices, self._ui.back()],
        )
        return self._ui.choose(prompt)

    def _ask_hero(self, slot: int) -> bool:
        ui = self._ui
        choices = [shop_entries.owned_choice(ui, noun) for noun in shop_entries.nouns(ui, HEROES)]
        for choice in choices:
            if slot == 1 and choice.answer == self._heroes[0]:
                choice.refusal = Refusal("already_chosen", hero=choice.noun)
        self._heroes[slot] = self._choose("heroes.second" if slot else "heroes.main", choices)
        return self._heroes[slot] != BACK

    def _ask_map(self) -> bool:
        # Going back from the difficulty of a custom map returns to that map's preview.
        while not (self._at_preview and self._generator.visit(at_preview=True)):
            self._at_preview = False
            answer = self._choose("map", self._maps())
            if answer == BACK:
                return False
            if answer != _CUSTOM:
                spec = self._catalog[MAPS][answer]
                self._map = MapSettings(spec.grid, spec.shares, spec.id)
                return True
            if self._generator.visit():
                break
        self._map, self._at_preview = self._generator.settings, True
        return True

    def _maps(self) -> list[Choice]:
        ui = self._ui
        choices = [
            ui.choice(
                number if number < _CUSTOM_NUMBER else number + 1,  # Skip the custom map's.
                MAPS.noun(spec.id),
                note=self._map_note(spec),
                details=partial(card, ui, MAPS, spec),
            )
            for number, spec in enumerate(self._catalog[MAPS].values(), 1)
        ]
        return sorted([*choices, ui.entry(_CUSTOM_NUMBER, _CUSTOM)], key=lambda c: c.number)

    def _map_note(self, spec: BattleMapSpec) -> str:
        size = f"{spec.grid.width}x{spec.grid.height}"
        return f"{size:<7} {self._tr('muster.drawn') if spec.rows else spec.shares}"

    @property
    def _drawn_map(self) -> BattleMapSpec | None:
        spec = self._catalog[MAPS].get(self._map.map_id or "")
        return spec if spec and spec.rows else None

    def _ask_difficulty(self) -> bool:
        levels = self._catalog[DIFFICULTIES]
        choices = [
            self._ui.choice(
                number,
                DIFFICULTIES.noun(level.id),
                note=self._tr("muster.enemies", count=level.enemies),
                details=partial(card, self._ui, DIFFICULTIES, level),
            )
            for number, level in enumerate(levels.values(), 1)
        ]
        answer = self._choose("difficulty", choices)
        if answer != BACK:
            self._level = levels[answer]
        return answer != BACK

    def _ask_place(self) -> bool:
        grid = self._map.grid
        question = self._tr("muster.ask_place", hero=HEROES.noun(self._heroes[0]))
        cells = starting_cells(self._catalog, drawn) if (drawn := self._drawn_map) else list(grid)
        start = min(cells, key=centre(grid).distance)
        step = max(1, len(cells) // _CELLS_OFFERED)
        prompt = Prompt(
            id="place",
            question=self._tr("muster.ask_cell", question=question, last=grid.last),
            choices=[self._ui.back()],
            options=lambda: [*map(str, cells[::step]), BACK],
            view=self._placement_view,
            keys=[Key(("escape", "0"), BACK, self._tr("key.back"))],
            aiming=lambda: Aiming(question=question, start=start, offer=self._offer),
            takes_commands=True,
        )
        return self._ui.ask(prompt, self._place)

    def _offer(self, cell: Cell) -> Offer:
        terrain = self._known_terrain()
        if not terrain[cell].walkable:
            return Offer(None, [describe_tile(self._tr, terrain, cell)])
        return Offer(str(cell), [line(self._tr("muster.start_here", cell=cell))])

    def _place(self, typed: str) -> bool:
        ui, profile = self._ui, self._ui.profile
        if ui.is_back(typed):
            return False
        phrase = ui.phrase(typed)
        phrase.accept([word("place")])
        cell = phrase.cell()
        phrase.finish()
        heroes = [
            FighterSetup(kind, modifiers=profile.owned_hero(kind).modifiers(self._catalog))
            for kind in self._heroes
        ]
        self._setup = generated_setup(
            self._catalog,
            ui.session.seed,
            heroes=heroes,
            at=cell,
            grid=self._map.grid,
            mix=self._map.mix,
            enemies=self._level.enemies,
            difficulty=self._level.id,
            items=tuple(profile.items),
            map_id=self._map.map_id,
        )
        return True

    def _known_terrain(self) -> Terrain:
        """A drawn map, or else bare plains, since the terrain is generated round the hero."""
        tiles, grid, drawn = self._catalog[TILES], self._map.grid, self._drawn_map
        plains = [tiles["plains"].mark * grid.width] * grid.height
        return Terrain(drawn.rows if drawn else plains, tiles)

    def _placement_view(self) -> View:
        ui, tr, grid = self._ui, self._tr, self._map.grid
        unseen = tr("muster.enemies_unseen" if self._drawn_map else "muster.unseen")
        map_name = MAPS.noun(self._map.map_id) if self._map.map_id else Noun("menu", _CUSTOM)
        enemies = tr("muster.enemies", count=self._level.enemies)
        leader = hero_card(ui, self._catalog[HEROES][self._heroes[0]])
        return View(
            title=f"{tr('muster.title_place')} · {tr.format(map_name)} · {enemies}",
            status=ui.status(),
            board=BoardView.of(self._known_terrain(), centre(grid)),
            panels=[Panel(tr("muster.leader"), [*leader, line(""), line(unseen)])],
            words=() if ui.profile.options.screen_reader else None,
        )
