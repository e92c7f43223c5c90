"""What a battle starts from, whether menus, a scenario file or a simulation chose it."""

from collections.abc import Sequence
from itertools import combinations

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.catalog.specs import Amount, Count, Data, Percent, Positive
from mesnada.core.dice import Stream
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell, Grid
from mesnada.core.message import message
from mesnada.modes.battle import generator
from mesnada.modes.battle.mix import Mix
from mesnada.modes.battle.specs import DIFFICULTIES, HEROES, MAPS, rules_of
from mesnada.rules.game import Setup, Trial
from mesnada.rules.stats import Modifier


class Recruit(Data, frozen=True, omit_defaults=True):
    """A fighter. Whatever is left out is as its kind has it."""

    kind: str
    hp: Count | None = None
    max_hp: Positive | None = None
    damage: Positive | None = None
    move: Amount | None = None
    accuracy: Percent | None = None
    modifiers: tuple[Modifier, ...] = ()


class Posted(Recruit, frozen=True, kw_only=True):
    """A fighter on a cell."""

    at: str


class BattleSetup(Setup, frozen=True, kw_only=True):
    board: str | tuple[str, ...] | None = None
    units: tuple[Posted, ...] | None = None
    reserve: Recruit | None = None
    items: tuple[str, ...] = ()
    map: str | None = None
    """The map to generate when there is no board. With one, it is only the battle's title."""
    difficulty: str | None = None
    prize: Amount | None = None
    """The gold that a win pays, when it is not the usual."""


def generated(
    catalog: Catalog,
    seed: int,
    *,
    heroes: Sequence[Recruit],
    at: Cell,
    grid: Grid,
    mix: Mix,
    enemies: int,
    items: Sequence[str] = (),
    map_id: str | None = None,
    difficulty: str | None = None,
) -> BattleSetup:
    """A set-up on a board generated round the first hero's cell."""
    board = generator.generate(catalog, seed, grid, mix, at, enemies)
    leader = Posted(at=str(at), **msgspec.structs.asdict(heroes[0]))
    return BattleSetup(
        mode="battle",
        board=tuple(board.rows),
        units=(leader, *(Posted(kind.id, at=str(cell)) for kind, cell in board.enemies)),
        reserve=heroes[1] if len(heroes) > 1 else None,
        items=tuple(items),
        map=map_id,
        difficulty=difficulty,
    )


def centre(grid: Grid) -> Cell:
    return Cell((grid.width - 1) // 2, (grid.height - 1) // 2)


def default(catalog: Catalog, seed: int, wishes: BattleSetup) -> BattleSetup:
    """The default new game, for a set-up that gives neither a board nor units."""
    rules = rules_of(catalog)
    land = catalog.find(MAPS, wishes.map or rules.default_map, "map")
    level = catalog.find(DIFFICULTIES, wishes.difficulty or rules.default_difficulty, "difficulty")
    partner = wishes.reserve or Recruit(rules.default_heroes[1])
    taken = catalog.find(HEROES, partner.kind, "reserve.kind").id
    leader = next(hero for hero in rules.default_heroes if hero != taken)
    return generated(
        catalog,
        seed,
        heroes=[Recruit(leader), partner],
        at=centre(land.grid),
        grid=land.grid,
        mix=Mix(*land.mix),
        enemies=level.enemies,
        items=wishes.items,
        difficulty=level.id,
        map_id=land.id,
    )


def for_trial(catalog: Catalog, trial: Trial) -> BattleSetup:
    """A simulated match: no items or upgrades, from a random cell of the default map."""
    rules = rules_of(catalog)
    level = catalog.find(DIFFICULTIES, trial.difficulty or rules.default_difficulty, "--difficulty")
    pairs = list(combinations(catalog[HEROES], 2))
    heroes = [catalog.find(HEROES, name, "--heroes").id for name in trial.heroes]
    if heroes and not len(heroes) == len(set(heroes)) == 2:
        raise Invalid("--heroes", message("fault.two_heroes"))
    land = catalog.find(MAPS, rules.default_map, "default_map")
    return generated(
        catalog,
        trial.seed,
        heroes=[Recruit(kind) for kind in heroes or pairs[trial.number % len(pairs)]],
        at=Stream(trial.seed, "start").pick(list(land.grid)),
        grid=land.grid,
        mix=Mix(*land.mix),
        enemies=level.enemies,
        map_id=land.id,
    )
