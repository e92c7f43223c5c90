"""Making a siege from a set-up or a snapshot, and refusing an impossible one."""

from collections.abc import Iterable

import msgspec

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog, Kind, Spec
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid, Refusal, under_key
from mesnada.core.grid import Cell, cell_named
from mesnada.core.message import Noun, message
from mesnada.core.text import excerpt, fold
from mesnada.engine.combat.crafting import MATERIALS, STRUCTURES, WARES, Stock, require_ware
from mesnada.engine.combat.fighters import ACTION, Fighter
from mesnada.engine.combat.gear import GEAR, require_own_slots
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.engine.terrain import Terrain
from mesnada.engine.units import Side
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege import generator
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.setup import SiegeSetup, UnitSetup
from mesnada.modes.siege.snapshot import Campaign, SiegeSnapshot
from mesnada.modes.siege.specs import GROUNDS, LANDS, MOST_ZOMBIES, SURVIVORS, ZOMBIES, rules_of
from mesnada.modes.siege.state import Camp, creature_of
from mesnada.modes.siege.survivors import Duty, Survivor


def start(catalog: Catalog, seed: int, setup: SiegeSetup) -> Siege:
    lands = _ids(catalog, LANDS, setup.maps or rules_of(catalog).campaign, "maps")
    stock = Stock(catalog, {})
    for name, count in setup.stock.items():
        stock.add(_noun(catalog, WARES, name, "stock").id, count)
    camp = Camp(catalog, Dice(seed, setup.dice), _terrain(catalog, seed, setup, lands[0]), stock)
    listed = _usual_party(catalog) if setup.units is None else setup.units
    if len(listed) > MOST_ZOMBIES:
        raise Invalid("units", message("fault.too_many", limit=MOST_ZOMBIES, got=len(listed)))
    # Those with a cell of their own go first, so that nobody else is given it.
    for index, posted in sorted(enumerate(listed), key=lambda pair: pair[1].at is None):
        with under_key(f"units[{index}]"):
            _post(camp, posted)
    if not camp.party:
        raise Invalid("units", message("fault.no_survivor"))
    siege = Siege(catalog, camp, Campaign(lands, setup.waves, setup.interval))
    if setup.wave > siege.waves.total:
        raise Invalid("wave", message("fault.too_high", bound=siege.waves.total, got=setup.wave))
    siege.waves.number = setup.wave
    if setup.prepares:
        siege.prepare()
    elif setup.units is None:
        siege.prepare()
        siege.begin()
    return siege


def _terrain(catalog: Catalog, seed: int, setup: SiegeSetup, land: str) -> Terrain:
    """Units that are given cells get open ground: nobody could know where the lakes would be."""
    spec, grounds = catalog[LANDS][land], catalog[GROUNDS]
    if setup.board is not None:
        written = setup.board.splitlines() if isinstance(setup.board, str) else setup.board
        return Terrain(["".join(row.split()) for row in written if row.strip()], grounds)
    if any(posted.at for posted in setup.units or ()):
        return Terrain([grounds["plains"].mark * spec.width] * spec.height, grounds)
    return generator.generate(catalog, spec, seed, 0)


def _usual_party(catalog: Catalog) -> tuple[UnitSetup, ...]:
    specs = (catalog[SURVIVORS][kind] for kind in rules_of(catalog).party)
    return tuple(
        UnitSetup(spec.id, gear=spec.gear, order=str(Duty("gather", spec.gathers)))
        for spec in specs
    )


def _noun(catalog: Catalog, kinds: Iterable[Kind[Spec]], name: str, key: str) -> Noun:
    known = tuple(noun for kind in kinds for noun in verbs.nouns(catalog, kind))
    if noun := catalog.lexicon.spellings(known).get(fold(name)):
        return noun
    raise Invalid(key, schema.unknown(name, [noun.id for noun in known]))


def _ids(catalog: Catalog, kind: Kind[Spec], names: Iterable[str], key: str) -> tuple[str, ...]:
    return tuple(catalog.find(kind, name, f"{key}[{i}]").id for i, name in enumerate(names))


def _post(camp: Camp, posted: UnitSetup) -> None:
    catalog = camp.catalog
    noun = _noun(catalog, (SURVIVORS, ZOMBIES, STRUCTURES), posted.kind, "kind")
    fighter = _fighter(catalog, noun, posted, _cell(camp, noun, posted.at))
    if isinstance(fighter, Survivor):
        if any(other.kind == fighter.kind for other in camp.party):
            raise Invalid("kind", message("fault.survivor_twice"))
        fighter.chosen, fighter.duty = fighter.skills, _duty(camp, posted.order)
    elif posted.order:
        raise Invalid("order", message("fault.only_survivors"))
    camp.add(fighter)
    for name, severity in posted.statuses.items():
        camp.inflict(fighter, catalog.find(STATUSES, name, "statuses").id, severity, noun)
    camp.enter(fighter)
    fighter.hp = fighter.stats.max_hp if posted.hp is None else posted.hp
    fighter.shield = fighter.shield if posted.shield is None else posted.shield
    if fighter.hp > fighter.stats.max_hp:
        raise Invalid("hp", message("fault.too_high", bound=fighter.stats.max_hp, got=fighter.hp))
    if not fighter.hp:
        fighter.down, fighter.shield, fighter.statuses = camp.rounds_down(fighter), 0, {}
        camp.recompute_stats(fighter)
        if not fighter.down:
            raise Invalid("hp", message("fault.too_low", bound=1, got=0))


def _fighter(catalog: Catalog, noun: Noun, posted: UnitSetup, cell: Cell) -> Fighter:
    side: Side = "enemy" if noun.section == ZOMBIES.name else "player"
    born = creature_of(catalog, noun.id, side).spec.stats_at(posted.level)
    given = {
        "max_hp": posted.max_hp or max(born.max_hp, (posted.hp or 0) * _plain(posted)),
        "damage": posted.attack,
        "defence": posted.defence,
    }
    base = msgspec.structs.replace(born, **{k: v for k, v in given.items() if v is not None})
    gear = _ids(catalog, GEAR, posted.gear, "gear")
    require_own_slots(catalog, gear)
    skills = tuple(dict.fromkeys(_ids(catalog, SKILLS, posted.skills, "skills")))
    build = Survivor if noun.section == SURVIVORS.name else Fighter
    fighter = build(noun.id, side, cell, base.max_hp, base, modifiers=posted.modifiers)
    fighter.level, fighter.xp, fighter.dark = posted.level, posted.xp, posted.dark
    fighter.gear, fighter.skills = gear, skills
    return fighter


def _plain(posted: UnitSetup) -> bool:
    """With nothing else that could raise it, a high `hp` raises the maximum too."""
    return not (posted.gear or posted.skills or posted.modifiers)


def _cell(camp: Camp, noun: Noun, at: str | None) -> Cell:
    if at is None:
        cell = generator.starting_cell(camp.grid, camp.free)
        if cell is None or noun.section != SURVIVORS.name:
            raise Invalid("at", message("fault.missing_key"))
        return cell
    cell = cell_named(at.replace(" ", ""))
    if cell is None:
        raise Invalid("at", message("error.bad_cell", typed=excerpt(at)))
    try:
        camp.require_room(cell)
    except Refusal as refusal:
        raise Invalid("at", refusal.reason) from None
    return cell


def _duty(camp: Camp, order: str | None) -> Duty:
    if order is None:
        return Duty()
    phrase = camp.catalog.lexicon.phrase(f"{verbs.EVERYONE} {order}")
    try:
        duty = verbs.Order.read(phrase, camp.catalog).duty or Duty()
        phrase.finish()
        if duty.cell and duty.cell not in camp.grid:
            raise Refusal("off_board", cell=duty.cell, last=camp.grid.last)
    except Refusal as refusal:
        raise Invalid("order", refusal.reason) from None
    return duty


def restore(catalog: Catalog, saved: SiegeSnapshot) -> Siege:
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
            _add(camp, fighter.copy(), f"{key}[{index}]")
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
    camp.loot = {cell: dict(wares) for cell, wares in saved.loot}
    camp.pending_attacks, camp.slain = list(saved.fuses), saved.slain
    _require(all(cell in terrain.grid for cell in camp.loot), "loot")
    for fuse in camp.pending_attacks:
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
