"""Making a battle from a set-up or a snapshot, and refusing an impossible one."""

from copy import copy

import msgspec

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell, cell_named
from mesnada.core.limits import LARGEST_BOARD, SMALLEST_BOARD
from mesnada.core.message import message
from mesnada.core.text import excerpt, fold
from mesnada.modes.battle import setups
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.setups import BattleSetup, Posted, Recruit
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
from mesnada.rules.field import Field, require_inside
from mesnada.rules.terrain import TILES, Terrain
from mesnada.rules.units import Side, Unit


def start(catalog: Catalog, seed: int, setup: BattleSetup) -> Battle:
    dice = Dice(seed, setup.dice)
    if setup.board is None and setup.units is None:
        setup = setups.default(catalog, seed, setup)
    units = {
        f"units[{index}]": _posted(catalog, posted, f"units[{index}]")
        for index, posted in enumerate(setup.units or ())
    }
    heroes = [unit for unit in units.values() if unit.side == "player"]
    if len(heroes) != 1:
        raise Invalid("units", message("fault.one_hero", got=len(heroes)))
    field = _field(Terrain(_rows(catalog, setup, list(units.values())), catalog[TILES]), units)
    partner = None
    if setup.reserve:
        kind = catalog.find(HEROES, setup.reserve.kind, "reserve.kind")
        partner = _adjusted(kind.unit("player", heroes[0].at), setup.reserve, "reserve")
        if partner.kind == heroes[0].kind:
            raise Invalid("reserve.kind", message("fault.same_hero"))
    battle = Battle(catalog, dice, field, heroes[0], partner, _bag(catalog, setup.items))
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
    hero, partner = copy(saved.hero), copy(saved.partner)
    units = {f"enemies[{index}]": copy(enemy) for index, enemy in enumerate(saved.enemies)}
    for key, unit in units.items():
        _check_saved(catalog, unit, "enemy", key)
    _check_saved(catalog, hero, "player", "hero")
    if partner:
        _check_saved(catalog, partner, "player", "partner")
    terrain = Terrain(saved.board, catalog[TILES])
    if hero.at not in terrain.grid:
        raise Invalid("hero.at", message("fault.impossible"))
    for cell, hp in saved.trees:
        if cell not in terrain.grid or not terrain[cell].hp:
            raise Invalid("trees", message("fault.impossible"))
        terrain.damaged[cell] = hp
    field = _field(terrain, {"hero": hero, **units} if hero.alive else units)
    dice = saved.dice()
    battle = Battle(catalog, dice, field, hero, partner, _bag(catalog, saved.items))
    battle.turn, battle.outcome = saved.turn, saved.outcome
    battle.map, battle.difficulty, battle.prize = saved.map, saved.difficulty, saved.prize
    battle.item_used, battle.switched = saved.item_used, saved.switched
    if battle.placing and not battle.room_for_partner():
        raise Invalid("hero.hp", message("fault.impossible"))
    return battle


def _posted(catalog: Catalog, posted: Posted, key: str) -> Unit:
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


def _adjusted(unit: Unit, recruit: Recruit, key: str) -> Unit:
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


def _field(terrain: Terrain, units: dict[str, Unit]) -> Field:
    if len(units) > MOST_ENEMIES + 1:
        raise Invalid("units", message("fault.too_many", limit=MOST_ENEMIES + 1, got=len(units)))
    field = Field(terrain, [])
    for key, unit in units.items():
        if not unit.alive:
            raise Invalid(f"{key}.hp", message("fault.too_low", bound=1, got=unit.hp))
        try:
            require_inside(field.grid, unit.at)
            field.require_room(unit, unit.at)
        except Refusal as refusal:
            raise Invalid(f"{key}.at", refusal.reason) from None
        field.units.insert(0 if unit.side == "player" else len(field.units), unit)
    return field


def _bag(catalog: Catalog, items: tuple[str, ...]) -> tuple[str, ...]:
    slots = rules_of(catalog).item_slots
    if len(items) > slots:
        raise Invalid("items", message("fault.too_many", limit=slots, got=len(items)))
    return tuple(catalog.find(ITEMS, item, f"items[{i}]").id for i, item in enumerate(items))
