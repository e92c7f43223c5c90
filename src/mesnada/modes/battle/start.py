"""Builds a `Battle` from a set-up or a save, raising `Invalid` if the data is impossible."""

from collections.abc import Sequence

import msgspec

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell, parse_cell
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
    if setup.board is None and setup.units is None:
        setup = default_setup(catalog, seed, setup)
    units = {}
    for index, unit_setup in enumerate(setup.units or ()):
        units[f"units[{index}]"] = _make_unit(catalog, unit_setup, f"units[{index}]")
    heroes = [unit for unit in units.values() if unit.side == "player"]
    if len(heroes) != 1:
        raise Invalid("units", message("fault.one_hero", got=len(heroes)))
    rows = _terrain_rows(catalog, setup, list(units.values()))
    board = _make_board(Terrain(rows, catalog[TILES]), units)
    partner = None
    if setup.reserve:
        kind = catalog.find(HEROES, setup.reserve.kind, "reserve.kind")
        partner = _apply_stats(kind.unit("player", heroes[0].at), setup.reserve, "reserve")
        if partner.kind == heroes[0].kind:
            raise Invalid("reserve.kind", message("fault.same_hero"))
    bag = _make_bag(catalog, setup.items)
    battle = Battle(catalog, PlainCombat(board, Dice(seed, setup.dice)), heroes[0], partner, bag)
    battle.map = catalog.find(MAPS, setup.map, "map").id if setup.map else setup.map
    battle.prize = setup.prize
    if setup.difficulty:
        level = catalog.find(DIFFICULTIES, setup.difficulty, "difficulty")
        if level.enemies != len(battle.enemies):
            counts = {"wanted": level.enemies, "got": len(battle.enemies)}
            raise Invalid("difficulty", message("fault.difficulty_with_units", **counts))
        battle.difficulty = level.id
    return battle


def restore(catalog: Catalog, saved: BattleSnapshot) -> Battle:
    hero, partner = saved.hero.copy(), saved.partner.copy() if saved.partner else None
    if partner and partner.kind == hero.kind:
        raise Invalid("partner.kind", message("fault.same_hero"))
    board = restore_board(catalog, saved, hero, [enemy.copy() for enemy in saved.enemies])
    battle = Battle(catalog, PlainCombat(board, saved.dice()), hero, partner, ())
    restore_progress(battle, saved)
    return battle


def restore_board(
    catalog: Catalog, saved: BattleSnapshot, hero: U, enemies: Sequence[U]
) -> Board[U]:
    """Check the saved terrain and units, and return a board with the given units on it."""
    units = {f"enemies[{index}]": enemy for index, enemy in enumerate(enemies)}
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
    return _make_board(terrain, {"hero": hero, **units} if hero.alive else units)


def restore_progress(battle: Battle, saved: BattleSnapshot) -> None:
    """Check and restore everything that is not on the board."""
    if battle.partner:
        _check_saved(battle.catalog, battle.partner, "player", "partner")
    battle.bag = _make_bag(battle.catalog, saved.items)
    battle.turn, battle.outcome = saved.turn, saved.outcome
    battle.map, battle.difficulty, battle.prize = saved.map, saved.difficulty, saved.prize
    battle.item_used, battle.switched = saved.item_used, saved.switched
    if battle.placing and not battle.room_for_partner():
        raise Invalid("hero.hp", message("fault.impossible"))


def _make_unit(catalog: Catalog, unit_setup: UnitSetup, key: str) -> Unit:
    kind = _find_kind(catalog, unit_setup.kind, f"{key}.kind")
    cell = parse_cell(unit_setup.at.replace(" ", ""))
    if cell is None:
        raise Invalid(f"{key}.at", message("error.bad_cell", typed=excerpt(unit_setup.at)))
    if kind in catalog[HEROES]:
        return _apply_stats(catalog[HEROES][kind].unit("player", cell), unit_setup, key)
    return _apply_stats(catalog[ENEMIES][kind].unit("enemy", cell), unit_setup, key)


def _find_kind(catalog: Catalog, name: str, key: str) -> str:
    if name in catalog[HEROES] or name in catalog[ENEMIES]:
        return name
    nouns = (*map(HEROES.noun, catalog[HEROES]), *map(ENEMIES.noun, catalog[ENEMIES]))
    if noun := catalog.lexicon.spellings(nouns).get(fold(name)):
        return noun.id
    raise Invalid(key, schema.unknown_value(name, [known.id for known in nouns]))


def _apply_stats(unit: Unit, setup: FighterSetup, key: str) -> Unit:
    """Apply a set-up's stats to the unit. An `hp` above the maximum raises the maximum."""
    given = {name: getattr(setup, name) for name in ("max_hp", "damage", "move", "accuracy")}
    if setup.max_hp is None and setup.hp and not setup.modifiers:
        given["max_hp"] = max(setup.hp, unit.hp)
    overrides = {name: value for name, value in given.items() if value is not None}
    unit.base = msgspec.structs.replace(unit.base, **overrides)
    unit.set_modifiers(setup.modifiers)
    unit.hp = unit.stats.max_hp if setup.hp is None else setup.hp
    _check_health(unit, key)
    return unit


def _check_health(unit: Unit, key: str) -> None:
    if unit.hp > unit.stats.max_hp:
        raise Invalid(f"{key}.hp", message("fault.too_high", bound=unit.stats.max_hp, got=unit.hp))


def _check_saved(catalog: Catalog, unit: Unit, side: Side, key: str) -> None:
    kinds = list(catalog[HEROES] if side == "player" else catalog[ENEMIES])
    if unit.kind not in kinds:
        raise Invalid(f"{key}.kind", schema.unknown_value(unit.kind, kinds))
    if unit.side != side or not unit.stats.max_hp:
        raise Invalid(key, message("fault.impossible"))
    _check_health(unit, key)


def _terrain_rows(catalog: Catalog, setup: BattleSetup, units: list[Unit]) -> list[str]:
    if setup.board is None:
        cells = [Cell(SMALLEST_BOARD - 1, SMALLEST_BOARD - 1), *(unit.at for unit in units)]
        width, height = (min(LARGEST_BOARD, max(axis) + 1) for axis in zip(*cells, strict=True))
        return [catalog[TILES]["plains"].mark * width] * height
    written = setup.board.splitlines() if isinstance(setup.board, str) else setup.board
    return ["".join(row.split()) for row in written if row.strip()]


def _make_board(terrain: Terrain, units: dict[str, U]) -> Board[U]:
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


def _make_bag(catalog: Catalog, items: tuple[str, ...]) -> tuple[str, ...]:
    slots = rules_of(catalog).item_slots
    if len(items) > slots:
        raise Invalid("items", message("fault.too_many", limit=slots, got=len(items)))
    return tuple(catalog.find(ITEMS, item, f"items[{i}]").id for i, item in enumerate(items))
