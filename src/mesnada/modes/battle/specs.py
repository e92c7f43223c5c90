"""The battle's content entries: heroes, enemies, items, upgrades, maps, difficulties and rules."""

from typing import Annotated

import msgspec

from mesnada.catalog.content import BaseRulesSpec, Catalog, DrawnSpec, Kind, Spec
from mesnada.catalog.fields import Amount, Percent, Positive
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell, Grid
from mesnada.core.limits import LARGEST_BOARD, SMALLEST_BOARD
from mesnada.core.message import Message, Noun, message
from mesnada.engine.shapes import AnyShape
from mesnada.engine.stats import Modifier, Stats
from mesnada.engine.terrain import TILES, Terrain
from mesnada.engine.units import Side, Unit
from mesnada.modes.battle.drawings import check_drawing
from mesnada.modes.battle.item_effects import Action, AnyItemEffect
from mesnada.modes.battle.mix import Mix

BoardSide = Annotated[int, msgspec.Meta(ge=SMALLEST_BOARD, le=LARGEST_BOARD)]
Slots = Annotated[int, msgspec.Meta(ge=2, le=30)]

MOST_ENEMIES = 50


class FighterSpec(DrawnSpec, frozen=True, kw_only=True):
    hp: Positive
    damage: Positive
    move: Amount
    accuracy: Percent
    attack: AnyShape
    flies: bool = False

    @property
    def stats(self) -> Stats:
        return Stats(self.hp, self.damage, self.move, self.accuracy)

    def unit(self, side: Side, at: Cell) -> Unit:
        return Unit(self.id, side, at, self.hp, self.stats, self.flies)

    def describe(self) -> list[Message]:
        return self.describe_with(self.stats)

    def describe_with(self, stats: Stats) -> list[Message]:
        """Describe the fighter with other stats, such as those after upgrades."""
        verb = "flies" if self.flies else "walks"
        if stats.move == 0:
            movement = message("rule.fighter.rooted")
        elif stats.move >= LARGEST_BOARD:
            movement = message(f"rule.fighter.{verb}_far")
        else:
            movement = message(f"rule.fighter.{verb}", cells=stats.move)
        numbers = message(
            "rule.fighter.figures", hp=stats.max_hp, damage=stats.damage, accuracy=stats.accuracy
        )
        return [numbers, movement, self.attack.describe()]


class HeroSpec(FighterSpec, frozen=True, kw_only=True):
    price: Amount


class EnemySpec(FighterSpec, frozen=True, kw_only=True):
    devours: bool = False
    """Whether it kills an orthogonally adjacent hero outright, with no roll."""

    def describe_with(self, stats: Stats) -> list[Message]:
        facts = super().describe_with(stats)
        return [*facts, message("rule.fighter.devours")] if self.devours else facts


class ItemSpec(DrawnSpec, frozen=True, kw_only=True):
    price: Amount
    effect: AnyItemEffect

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        if isinstance(self.effect, Action) and not (self.effect.effects or self.effect.modifiers):
            raise Invalid("effect.effects", message("fault.missing_key"))

    def describe(self) -> list[Message]:
        return [self.effect.describe()]


class UpgradeSpec(Spec, frozen=True, kw_only=True):
    price: Amount
    modifier: Modifier

    def describe(self) -> list[Message]:
        return [message("rule.upgrade", change=self.modifier.describe())]


class MapSpec(Spec, frozen=True, kw_only=True):
    width: BoardSide
    height: BoardSide
    mix: tuple[Percent, Percent, Percent, Percent]

    @property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

    def check(self, catalog: Catalog) -> None:
        try:
            check_mix(catalog, self.grid, Mix(*self.mix))
        except Refusal as refusal:
            raise Invalid("mix", refusal.reason) from None

    def describe(self) -> list[Message]:
        shares = Mix(*self.mix)._asdict()
        return [message("rule.map", width=self.width, height=self.height, **shares)]


class BattleMapSpec(Spec, frozen=True, kw_only=True):
    """A map of the menu: either a size and a mix to generate from, or a drawn `board`."""

    width: BoardSide | None = None
    height: BoardSide | None = None
    mix: tuple[Percent, Percent, Percent, Percent] | None = None
    board: str | None = None

    @property
    def rows(self) -> list[str]:
        return ["".join(row.split()) for row in (self.board or "").splitlines() if row.strip()]

    @property
    def grid(self) -> Grid:
        if rows := self.rows:
            return Grid(len(rows[0]), len(rows))
        return Grid(self.width or SMALLEST_BOARD, self.height or SMALLEST_BOARD)

    @property
    def shares(self) -> Mix:
        """The mix. A drawn map has none, so what asks it for a default gets open plains."""
        return Mix(*self.mix or (100, 0, 0, 0))

    def check(self, catalog: Catalog) -> None:
        if self.board is not None:
            hardest = max(level.enemies for level in catalog[DIFFICULTIES].values())
            terrain = Terrain(self.rows, catalog[TILES])
            check_drawing(terrain, hardest, rules_of(catalog).enemy_distance)
            return
        for key in ("width", "height", "mix"):
            if getattr(self, key) is None:
                raise Invalid(key, message("fault.map_needs"))
        self._generated().check(catalog)

    def describe(self) -> list[Message]:
        if self.board is None:
            return self._generated().describe()
        return [message("rule.drawn_map", width=self.grid.width, height=self.grid.height)]

    def _generated(self) -> MapSpec:
        return MapSpec(id=self.id, width=self.grid.width, height=self.grid.height, mix=self.shares)


class DifficultySpec(Spec, frozen=True, kw_only=True):
    enemies: Annotated[int, msgspec.Meta(ge=1, le=MOST_ENEMIES)]

    def describe(self) -> list[Message]:
        return [message("rule.difficulty", enemies=self.enemies)]


class RulesSpec(BaseRulesSpec, frozen=True, kw_only=True):
    starting_gold: Amount
    victory_gold: Amount
    resale_percent: Percent
    hero_slots: Slots
    item_slots: Slots
    most_water: Percent
    enemy_distance: Annotated[int, msgspec.Meta(ge=2, le=4)]
    default_heroes: tuple[str, str]
    default_map: str
    default_difficulty: str

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        heroes = {catalog.find(HEROES, hero, "default_heroes").id for hero in self.default_heroes}
        if len(heroes) != 2:
            raise Invalid("default_heroes", message("fault.two_heroes"))
        price = sum(sorted(hero.price for hero in catalog[HEROES].values())[:2])
        if price > self.starting_gold:
            reason = message("fault.too_poor", price=price, gold=self.starting_gold)
            raise Invalid("starting_gold", reason)
        catalog.find(MAPS, self.default_map, "default_map")
        catalog.find(DIFFICULTIES, self.default_difficulty, "default_difficulty")


HEROES = Kind("heroes", HeroSpec)
ENEMIES = Kind("enemies", EnemySpec)
ITEMS = Kind("items", ItemSpec)
UPGRADES = Kind("upgrades", UpgradeSpec)
MAPS = Kind("maps", BattleMapSpec)
DIFFICULTIES = Kind("difficulties", DifficultySpec)
RULES = Kind("battle", RulesSpec)


def rules_of(catalog: Catalog) -> RulesSpec:
    return catalog[RULES]["rules"]


def fighter_noun(kind: str, side: Side) -> Noun:
    return (HEROES if side == "player" else ENEMIES).noun(kind)


def check_mix(catalog: Catalog, grid: Grid, mix: Mix, enemies: int | None = None) -> None:
    """Raise `Refusal` if the mix cannot make a board. `enemies` defaults to the hardest level's."""
    if enemies is None:
        enemies = max(level.enemies for level in catalog[DIFFICULTIES].values())
    mix.check(grid, enemies, rules_of(catalog).most_water)
