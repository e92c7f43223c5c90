"""A floor as scripts and programs see it. It holds only what the player knows."""

from typing import Any

from mesnada.core.grid import Region
from mesnada.modes.floor import movement, switching
from mesnada.modes.floor.actors import Actor
from mesnada.modes.floor.commands import Switch
from mesnada.modes.floor.forecast import forecast
from mesnada.modes.floor.state import World, all_cells


def describe(known: World, *, over: bool) -> dict[str, Any]:
    def names(region: Region) -> list[str]:
        return [str(cell) for cell in known.grid.cells(region)]

    partner = known.partner
    can_switch = not over and Switch() in switching.all_switches(known)
    return {
        "board": list(known.terrain.rows),
        "units": [_unit(known, unit) for unit in known.board.units],
        "reserve": partner
        and {"kind": partner.kind, "hp": partner.hp, "max_hp": partner.stats.max_hp},
        "items": list(known.bag),
        "gold": known.gold,
        "relics": list(known.build.perks.relics),
        "talents": list(known.build.perks.talents),
        "conditions": list(known.build.perks.conditions),
        "lock": known.lock,
        "fire": names(all_cells(known.fire)),
        "smoke": names(all_cells(known.smoke)),
        "webs": names(known.webs),
        "fuses": names(all_cells(known.fuses)),
        "finds": [
            {"at": str(cell), "gold": find.gold, "item": find.item, "prize": find.prize}
            for cell, find in sorted(known.finds.items())
        ],
        "forecast": {
            "stay": 0 if over else forecast(known, []).blow_damage,
            "switch": forecast(known, [Switch()]).blow_damage if can_switch else None,
        },
    }


def _unit(known: World, unit: Actor) -> dict[str, Any]:
    statuses = {
        "stunned": unit.stunned_until - known.turn + 1,
        "burning": unit.burning,
        "webbed": int(movement.is_webbed(known, unit)),
        "guarding": int(unit is known.hero and known.guarding),
        "empowered": known.empowered if unit is known.hero else 0,
    }
    described = unit.describe() | {"statuses": {name: n for name, n in statuses.items() if n > 0}}
    if unit.side == "player":
        return described | {"skills": list(unit.skills)}
    blow = None
    if unit.blow:
        attack = known.attack_of(unit)
        blow = {
            "cells": [*map(str, unit.blow.cells)],
            "full": known.is_full(attack),
            "damage": known.damage_to_hero(attack),
        }
    return described | {"awake": unit.awake, "winded": known.is_winded(unit), "blow": blow}
