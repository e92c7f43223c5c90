"""A siege written down: for scripts and programs, for a save, and for a replay's checksum."""

from typing import TYPE_CHECKING, Any

from mesnada.modes.siege.snapshot import SiegeSnapshot
from mesnada.rules.crafting import MATERIALS
from mesnada.rules.game import Snapshot

if TYPE_CHECKING:
    from mesnada.modes.siege.game import Siege


def describe(siege: "Siege") -> dict[str, Any]:
    camp, waves = siege.camp, siege.waves
    return {
        "mode": "siege",
        "seed": siege.dice.seed,
        "turn": siege.turn,
        "outcome": siege.outcome,
        "map": siege.land.id,
        "preparing": siege.preparing,
        "wave": waves.number,
        "waves": waves.total,
        "next_wave": waves.clock if waves.more else None,
        "score": siege.score,
        "selected": siege.selected.kind,
        "board": list(camp.terrain.rows),
        "nodes": {str(cell): left for cell, left in camp.terrain.damaged.items()},
        "units": [unit.describe() for unit in (*camp.survivors, *camp.zombies)],
        "structures": [structure.describe() for structure in camp.structures],
        "stock": dict.fromkeys(siege.catalog[MATERIALS], 0) | camp.stock,
        "loot": {str(cell): dict(wares) for cell, wares in camp.loot.items()},
        "bursts": [{"at": str(fuse.origin.at), "radius": fuse.burst.radius} for fuse in camp.fuses],
    }


def snapshot(siege: "Siege") -> SiegeSnapshot:
    camp = siege.camp
    return SiegeSnapshot(
        **Snapshot.fields_of(siege),
        campaign=siege.campaign,
        preparing=siege.preparing,
        selected=siege.selected.kind,
        known=tuple(sorted(siege.known)),
        wave=siege.waves.number,
        met=siege.waves.met,
        clock=siege.waves.clock,
        arrivals=tuple(siege.waves.arrivals),
        board=camp.terrain.rows,
        nodes=tuple(camp.terrain.damaged.items()),
        party=tuple(camp.party),
        structures=tuple(camp.structures),
        zombies=tuple(camp.zombies),
        fuses=tuple(camp.fuses),
        loot=tuple(camp.loot.items()),
        stock=dict(camp.stock),
        slain=camp.slain,
    )


def essence(siege: "Siege") -> object:
    camp = siege.camp
    units = [
        (unit.kind, unit.at, unit.hp, unit.level, unit.gear, unit.skills, list(unit.statuses))
        for unit in camp.fighters()
    ]
    progress = (siege.turn, siege.outcome, siege.campaign.won, siege.waves.number, siege.preparing)
    orders = [siege.selected.kind, *(str(survivor.duty) for survivor in camp.party)]
    return progress, siege.dice.drawn(), camp.terrain.rows, units, orders, dict(camp.stock)
