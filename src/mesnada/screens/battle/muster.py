"""The way to a battle: shop, two heroes, map, difficulty and a cell, with a way back from each."""

from functools import partial

from mesnada.core.errors import Refusal
from mesnada.core.grid import Cell
from mesnada.core.message import Noun, word
from mesnada.modes.battle import setups
from mesnada.modes.battle.mix import Mix
from mesnada.modes.battle.setups import BattleSetup, Recruit
from mesnada.modes.battle.specs import DIFFICULTIES, HEROES, MAPS
from mesnada.rules.terrain import TILES, Terrain
from mesnada.screens import wares
from mesnada.screens.battle.generator import Generator, Land
from mesnada.screens.cards import card, hero_card
from mesnada.screens.controls import Aiming, Key, Offer
from mesnada.screens.prompts import Choice, Prompt
from mesnada.screens.shop import Shop
from mesnada.screens.stage import BACK, Stage
from mesnada.screens.text import line
from mesnada.screens.views import Board, Panel, View

_CUSTOM = "custom"
_CUSTOM_NUMBER = 3
_CELLS_OFFERED = 200


class Muster:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._voice = stage.voice
        self._catalog = stage.catalog
        self._generator = Generator(stage, on_the_way=True)
        self._land = self._generator.land
        self._heroes = ["", ""]
        self._level = next(iter(stage.catalog[DIFFICULTIES].values()))
        self._at_preview = False
        self._setup: BattleSetup | None = None

    def run(self) -> BattleSetup | None:
        stage = self._stage
        if paid := stage.profile.fund():
            stage.session.save()
            stage.say("gold", "muster.funded", name=stage.profile.name, gold=paid)
        steps = (
            Shop(stage, on_the_way=True).visit,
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
            question=self._voice(f"muster.ask_{step}"),
            title=self._voice(f"muster.title_{prompt_id.partition('.')[0]}"),
            choices=[*choices, self._stage.back()],
        )
        return self._stage.choose(prompt)

    def _ask_hero(self, rank: int) -> bool:
        choices = [wares.owned(self._stage, noun) for noun in wares.nouns(self._stage, HEROES)]
        for choice in choices if rank else ():
            if choice.answer == self._heroes[0]:
                choice.refusal = Refusal("already_chosen", hero=choice.noun)
        self._heroes[rank] = self._choose(("heroes.main", "heroes.second")[rank], choices)
        return self._heroes[rank] != BACK

    def _ask_map(self) -> bool:
        # One step back from the difficulty of a custom map is its preview.
        while not (self._at_preview and self._generator.visit(from_the_end=True)):
            self._at_preview = False
            answer = self._choose("map", self._maps())
            if answer == BACK:
                return False
            if answer != _CUSTOM:
                spec = self._catalog[MAPS][answer]
                self._land = Land(spec.grid, Mix(*spec.mix), spec.id)
                return True
            if self._generator.visit():
                break
        self._land, self._at_preview = self._generator.land, True
        return True

    def _maps(self) -> list[Choice]:
        stage = self._stage
        choices = [
            stage.choice(
                number + (number >= _CUSTOM_NUMBER),  # A pack's maps never move the custom one.
                MAPS.noun(spec.id),
                note=f"{f'{spec.width}x{spec.height}':<7} {Mix(*spec.mix)}",
                details=partial(card, stage, MAPS, spec),
            )
            for number, spec in enumerate(self._catalog[MAPS].values(), 1)
        ]
        return sorted([*choices, stage.entry(_CUSTOM_NUMBER, _CUSTOM)], key=lambda c: c.number)

    def _ask_difficulty(self) -> bool:
        levels = self._catalog[DIFFICULTIES]
        choices = [
            self._stage.choice(
                number,
                DIFFICULTIES.noun(level.id),
                note=self._voice("muster.enemies", count=level.enemies),
                details=partial(card, self._stage, DIFFICULTIES, level),
            )
            for number, level in enumerate(levels.values(), 1)
        ]
        answer = self._choose("difficulty", choices)
        if answer != BACK:
            self._level = levels[answer]
        return answer != BACK

    def _ask_place(self) -> bool:
        grid = self._land.grid
        question = self._voice("muster.ask_place", hero=HEROES.noun(self._heroes[0]))
        every = max(1, grid.width * grid.height // _CELLS_OFFERED)
        prompt = Prompt(
            id="place",
            question=self._voice("muster.ask_cell", question=question, last=grid.last),
            choices=[self._stage.back()],
            options=lambda: [*map(str, list(grid)[::every]), BACK],
            view=self._empty_grid,
            keys=[Key(("escape", "0"), BACK, self._voice("key.back"))],
            aiming=lambda: Aiming(question=question, start=setups.centre(grid), offer=self._offer),
            takes_commands=True,
        )
        return self._stage.ask(prompt, self._place)

    def _offer(self, cell: Cell) -> Offer:
        return Offer(str(cell), [line(self._voice("muster.start_here", cell=cell))])

    def _place(self, typed: str) -> bool:
        stage, profile = self._stage, self._stage.profile
        if stage.means_back(typed):
            return False
        phrase = stage.phrase(typed)
        phrase.accept([word("place")])
        cell = phrase.cell()
        phrase.finish()
        recruits = [
            Recruit(kind, modifiers=profile.owned_hero(kind).modifiers(self._catalog))
            for kind in self._heroes
        ]
        self._setup = setups.generated(
            self._catalog,
            stage.session.seed,
            heroes=recruits,
            at=cell,
            grid=self._land.grid,
            mix=self._land.mix,
            enemies=self._level.enemies,
            difficulty=self._level.id,
            items=tuple(profile.items),
            map_id=self._land.map_id,
        )
        return True

    def _empty_grid(self) -> View:
        stage, voice, grid = self._stage, self._voice, self._land.grid
        tiles = self._catalog[TILES]
        terrain = Terrain([tiles["plains"].mark * grid.width] * grid.height, tiles)
        land = MAPS.noun(self._land.map_id) if self._land.map_id else Noun("menu", _CUSTOM)
        enemies = voice("muster.enemies", count=self._level.enemies)
        leader = hero_card(stage, self._catalog[HEROES][self._heroes[0]])
        return View(
            title=f"{voice('muster.title_place')} · {voice.say(land)} · {enemies}",
            status=stage.status(),
            board=Board.of(terrain, setups.centre(grid)),
            panels=[
                Panel(voice("muster.leader"), [*leader, line(""), line(voice("muster.unseen"))])
            ],
            words=() if stage.profile.options.screen_reader else None,
        )
