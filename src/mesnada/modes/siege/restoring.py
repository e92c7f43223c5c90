"""Making a siege from a snapshot, and refusing one that no game could have reached."""

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.message import message
from mesnada.modes.siege.camp import Camp
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.snapshot import SiegeSnapshot
from mesnada.modes.siege.specs import GROUNDS, LANDS, SURVIVORS, ZOMBIES
from mesnada.modes.siege.survivors import Survivor
from mesnada.rules.crafting import MATERIALS, STRUCTURES, Stock, require_ware
from mesnada.rules.fighters import ACTION, Fighter
from mesnada.rules.gear import GEAR
from mesnada.rules.skills import SKILLS
from mesnada.rules.statuses import STATUSES
from mesnada.rules.terrain import Terrain


def restore(catalog: Catalog, saved: SiegeSnapshot) -> Siege:
    # A snapshot shares its units with the game that it was taken from.
    saved = msgspec.convert(msgspec.to_builtins(saved), SiegeSnapshot)
    catalog.require(LANDS, "campaign.lands", *saved.campaign.lands)
    _require(saved.campaign.won < len(saved.campaign.lands), "campaign.won")
    catalog.require(ZOMBIES, "arrivals", *(arrival.kind for arrival in saved.arrivals))
    camp = _camp(catalog, saved)
    for key, kind, side, fighters in (
        ("party", SURVIVORS, "player", saved.party),
        ("structures", STRUCTURES, "player", saved.structures),
        ("zombies", ZOMBIES, "enemy", saved.zombies),
    ):
        catalog.require(kind, key, *(fighter.kind for fighter in fighters))
        for index, fighter in enumerate(fighters):
            _require(fighter.side == side, f"{key}[{index}].side")
            _add(camp, fighter, f"{key}[{index}]")
    kinds = [survivor.kind for survivor in camp.party]
    _require(len(set(kinds)) == len(kinds) and bool(camp.survivors or saved.outcome), "party")
    _require(saved.selected in kinds, "selected")
    siege = Siege(catalog, camp, saved.campaign)
    siege.turn, siege.outcome, siege.preparing = saved.turn, saved.outcome, saved.preparing
    siege.selected, siege.known = camp.party[kinds.index(saved.selected)], set(saved.known)
    waves = siege.waves
    waves.number, waves.clock, waves.arrivals = saved.wave, saved.clock, list(saved.arrivals)
    waves.met = saved.met
    _require(waves.number <= waves.total, "wave")
    _require(siege.selected.present or bool(saved.outcome), "selected")
    _require(not saved.preparing or camp.standing == camp.party, "preparing")
    return siege


def _require(holds: bool, key: str) -> None:
    if not holds:
        raise Invalid(key, message("fault.impossible"))


def _camp(catalog: Catalog, saved: SiegeSnapshot) -> Camp:
    terrain = Terrain(saved.board, catalog[GROUNDS])
    for cell, left in saved.nodes:
        _require(cell in terrain.grid and left <= terrain[cell].hp, "nodes")
        terrain.damaged[cell] = left
    for ware in (*saved.stock, *(ware for _, wares in saved.loot for ware in wares)):
        require_ware(catalog, ware, "stock")
    dice = saved.dice()
    camp = Camp(catalog, dice, terrain, Stock(catalog, saved.stock))
    camp.loot, camp.fuses, camp.slain = dict(saved.loot), list(saved.fuses), saved.slain
    _require(all(cell in terrain.grid for cell in camp.loot), "loot")
    for fuse in camp.fuses:
        origin = fuse.origin
        family = (ZOMBIES,) if origin.side == "enemy" else (SURVIVORS, STRUCTURES)
        known = any(origin.kind in catalog[kind] for kind in family)
        _require(known and origin.at in terrain.grid, "fuses")
        fuse.burst.check(catalog)
    return camp


def _add(camp: Camp, fighter: Fighter, key: str) -> None:
    catalog, hp = camp.catalog, fighter.hp
    catalog.require(GEAR, f"{key}.gear", *fighter.gear)
    catalog.require(SKILLS, f"{key}.skills", *fighter.skills)
    catalog.require(STATUSES, f"{key}.statuses", *fighter.statuses)
    if isinstance(fighter, Survivor):
        duty = fighter.duty
        catalog.require(SKILLS, f"{key}.chosen", *fighter.chosen)
        catalog.require(MATERIALS, f"{key}.duty", *filter(None, [duty.material]))
        _require(duty.cell is None or duty.cell in camp.grid, f"{key}.duty")
    else:
        _require(bool(hp or fighter.down), f"{key}.hp")
    _require(fighter.at in camp.grid, f"{key}.at")
    try:
        if hp or fighter.down:
            camp.require_room(fighter.at)
    except Refusal as refusal:
        raise Invalid(f"{key}.at", refusal.reason) from None
    camp.add(fighter)
    _require(
        fighter.hp == hp and fighter.base.max_hp > 0 and not (hp and fighter.down), f"{key}.hp"
    )
    _require(max(fighter.energy, fighter.stats.speed) <= 100 * ACTION, f"{key}.energy")
