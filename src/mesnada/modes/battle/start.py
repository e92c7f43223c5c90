"""Making a battle from a set-up or a snapshot, and refusing an impossible one."""

from collections.abc import Sequence

import msgspec

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell, cell_named
from mesnada.core.limits import LARGEST_BOARD, SMALLEST_BOARD
from mesnada.core.message import message
from mesnada.core.text import excerpt, fold
from mesnada.engine.board import Board, U, require_inside
from mesnada.engine.combat.base import PlainCombat
from mesnada.engine.terrain import TILES, Terrain
from mesnada.engine.units import Side, Unit
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.setup import BattleSetup, FighterSetup, UnitSetup, default_setup
from mesnada.modes.battle.snapshot import BattleSnapshot
from mesnada.modes.battle.specs import (
    DIFFICULTIES,
    ENEMIES,
    HEROES,
    ITEMS,
    MAPS,
    MOST_ENEMIES,
    rules_of,
)


def start(catalog: Catalog, seed: int, setup: BattleSetup) -> Battle:
    dice = Dice(seed, setup.dice)
    if setup.board is None and setup.units is None:
        setup = default_setup(catalog, seed, setup)
    units = {
        f"units[{index}]": _posted(catalog, posted, f"units[{index}]")
        for index, posted in enumerate(setup.units or ())
    }
    heroes = [unit for unit in units.values() if unit.side == "player"]
    if len(heroes) != 1:
        raise Invalid("units", message("fault.one_hero", got=len(heroes)))
    board = _board(Terrain(_rows(catalog, setup, list(units.values())), catalog[TILES]), units)
    partner = None
    if setup.reserve:
        kind = catalog.find(HEROES, setup.reserve.kind, "reserve.kind")
        partner = _adjusted(kind.unit("player", heroes[0].at), setup.reserve, "reserve")
        if partner.kind == heroes[0].kind:
            raise Invalid("reserve.kind", message("fault.same_hero"))
    battle = Battle(
        catalog, PlainCombat(board, dice), heroes[0], partner, _bag(catalog, setup.items)
    )
    battle.map = setup.map and catalog.find(MAPS, setup.map, "map").id
    battle.prize = setup.prize
    if setup.difficulty:
        level = catalog.find(DIFFICULTIES, setup.difficulty, "difficulty")
        if level.enemies != len(battle.enemies):
            counts = {"wanted": level.enemies, "got": len(battle.enemies)}
            raise Invalid("difficulty", message("fault.difficulty_with_units", **counts))
        battle.difficulty = level.id
    return battle


def restore(catalog: Catalog, saved: BattleSnapshot) -> Battle:
    hero, partner = saved.hero.copy(), saved.partner and saved.partner.copy()
    board = restore_board(catalog, saved, hero, [enemy.copy() for enemy in saved.enemies])
    battle = Battle(catalog, PlainCombat(board, saved.dice()), hero, partner, ())
    restore_progress(battle, saved)
    return battle


def restore_board(catalog: Catalog, saved: BattleSnapshot, hero: U, foes: Sequence[U]) -> Board[U]:
    """Check the saved terrain, and put copies of the saved units on it."""
    units = {f"enemies[{index}]": foe for index, foe in enumerate(foes)}
    for key, unit in units.items():
        _check_saved(catalog, unit, "enemy", key)
    _check_saved(catalog, hero, "player", "hero")
    terrain = Terrain(saved.board, catalog[TILES])
    if hero.at not in terrain.grid:
        raise Invalid("hero.at", message("fault.impossible"))
    for cell, hp in saved.trees:
        if cell not in terrain.grid or not terrain[cell].hp:
            raise Invalid("trees", message("fault.impossible"))
        terrain.damaged[cell] = hp
    return _board(terrain, {"hero": hero, **units} if hero.alive else units)


def restore_progress(battle: Battle, saved: BattleSnapshot) -> None:
    """Check and restore all that is not on the board."""
    if battle.partner:
        _check_saved(battle.catalog, battle.partner, "player", "partner")
    battle.bag = _bag(battle.catalog, saved.items)
    battle.turn, battle.outcome = saved.turn, saved.outcome
    battle.map, battle.difficulty, battle.prize = saved.map, saved.difficulty, saved.prize
    battle.item_used, battle.switched = saved.item_used, saved.switched
    if battle.placing and not battle.room_for_partner():
        raise Invalid("hero.hp", message("fault.impossible"))


def _posted(catalog: Catalog, posted: UnitSetup, key: str) -> Unit:
    kind = _kind_named(catalog, posted.kind, f"{key}.kind")
    cell = cell_named(posted.at.replace(" ", ""))
    if cell is None:
        raise Invalid(f"{key}.at", message("error.bad_cell", typed=excerpt(posted.at)))
    if kind in catalog[HEROES]:
        return _adjusted(catalog[HEROES][kind].unit("player", cell), posted, key)
    return _adjusted(catalog[ENEMIES][kind].unit("enemy", cell), posted, key)


def _kind_named(catalog: Catalog, name: str, key: str) -> str:
    if name in catalog[HEROES] or name in catalog[ENEMIES]:
        return name
    nouns = (*map(HEROES.noun, catalog[HEROES]), *map(ENEMIES.noun, catalog[ENEMIES]))
    if noun := catalog.lexicon.spellings(nouns).get(fold(name)):
        return noun.id
    raise Invalid(key, schema.unknown(name, [known.id for known in nouns]))


def _adjusted(unit: Unit, recruit: FighterSetup, key: str) -> Unit:
    """The unit with the figures that the set-up gives it. A high `hp` raises its maximum too."""
    given = {name: getattr(recruit, name) for name in ("max_hp", "damage", "move", "accuracy")}
    if recruit.max_hp is None and recruit.hp and not recruit.modifiers:
        given["max_hp"] = max(recruit.hp, unit.hp)
    figures = {name: value for name, value in given.items() if value is not None}
    unit.base = msgspec.structs.replace(unit.base, **figures)
    unit.set_modifiers(recruit.modifiers)
    unit.hp = unit.stats.max_hp if recruit.hp is None else recruit.hp
    _check_health(unit, key)
    return unit


def _check_health(unit: Unit, key: str) -> None:
    if unit.hp > unit.stats.max_hp:
        raise Invalid(f"{key}.hp", message("fault.too_high", bound=unit.stats.max_hp, got=unit.hp))


def _check_saved(catalog: Catalog, unit: Unit, side: Side, key: str) -> None:
    kinds = list(catalog[HEROES] if side == "player" else catalog[ENEMIES])
    if unit.kind not in kinds:
        raise Invalid(f"{key}.kind", schema.unknown(unit.kind, kinds))
    if unit.side != side or not unit.stats.max_hp:
        raise Invalid(key, message("fault.impossible"))
    _check_health(unit, key)


def _rows(catalog: Catalog, setup: BattleSetup, units: list[Unit]) -> list[str]:
    if setup.board is None:
        cells = [Cell(SMALLEST_BOARD - 1, SMALLEST_BOARD - 1), *(unit.at for unit in units)]
        width, height = (min(LARGEST_BOARD, max(axis) + 1) for axis in zip(*cells, strict=True))
        return [catalog[TILES]["plains"].mark * width] * height
    written = setup.board.splitlines() if isinstance(setup.board, str) else setup.board
    return ["".join(row.split()) for row in written if row.strip()]


def _board(terrain: Terrain, units: dict[str, U]) -> Board[U]:
    if len(units) > MOST_ENEMIES + 1:
        raise Invalid("units", message("fault.too_many", limit=MOST_ENEMIES + 1, got=len(units)))
    board = Board[U](terrain)
    for key, unit in units.items():
        if not unit.alive:
            raise Invalid(f"{key}.hp", message("fault.too_low", bound=1, got=unit.hp))
        try:
            require_inside(board.grid, unit.at)
            board.require_room(unit, unit.at)
        except Refusal as refusal:
            raise Invalid(f"{key}.at", refusal.reason) from None
        board.add(unit)
    return board


def _bag(catalog: Catalog, items: tuple[str, ...]) -> tuple[str, ...]:
    slots = rules_of(catalog).item_slots
    if len(items) > slots:
        raise Invalid("items", message("fault.too_many", limit=slots, got=len(items)))
    return tuple(catalog.find(ITEMS, item, f"items[{i}]").id for i, item in enumerate(items))
