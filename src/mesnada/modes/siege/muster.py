"""Making a siege from a set-up, and refusing an impossible one."""

from collections.abc import Iterable

import msgspec

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.catalog.specs import Kind, Spec
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell, cell_named
from mesnada.core.message import Noun, message
from mesnada.core.text import excerpt, fold
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege import generator
from mesnada.modes.siege.camp import Camp, nature_of
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.setups import Posted, SiegeSetup
from mesnada.modes.siege.snapshot import Campaign
from mesnada.modes.siege.specs import GROUNDS, LANDS, MOST_ZOMBIES, SURVIVORS, ZOMBIES, rules_of
from mesnada.modes.siege.survivors import Duty, Survivor
from mesnada.rules.crafting import STRUCTURES, WARES, Stock
from mesnada.rules.fighters import Fighter
from mesnada.rules.gear import GEAR, require_own_slots
from mesnada.rules.skills import SKILLS
from mesnada.rules.statuses import STATUSES
from mesnada.rules.terrain import Terrain
from mesnada.rules.units import Side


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
        try:
            _post(camp, posted)
        except Invalid as fault:
            raise fault.under(f"units[{index}]") from None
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


def _usual_party(catalog: Catalog) -> tuple[Posted, ...]:
    specs = (catalog[SURVIVORS][kind] for kind in rules_of(catalog).party)
    return tuple(
        Posted(spec.id, gear=spec.gear, order=str(Duty("gather", spec.gathers))) for spec in specs
    )


def _noun(catalog: Catalog, kinds: Iterable[Kind[Spec]], name: str, key: str) -> Noun:
    known = tuple(noun for kind in kinds for noun in verbs.nouns(catalog, kind))
    if noun := catalog.lexicon.spellings(known).get(fold(name)):
        return noun
    raise Invalid(key, schema.unknown(name, [noun.id for noun in known]))


def _ids(catalog: Catalog, kind: Kind[Spec], names: Iterable[str], key: str) -> tuple[str, ...]:
    return tuple(catalog.find(kind, name, f"{key}[{i}]").id for i, name in enumerate(names))


def _post(camp: Camp, posted: Posted) -> None:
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
        fighter.down, fighter.shield, fighter.statuses = camp.grace(fighter), 0, {}
        camp.dress(fighter)
        if not fighter.down:
            raise Invalid("hp", message("fault.too_low", bound=1, got=0))


def _fighter(catalog: Catalog, noun: Noun, posted: Posted, cell: Cell) -> Fighter:
    side: Side = "enemy" if noun.section == ZOMBIES.name else "player"
    born = nature_of(catalog, noun.id, side).spec.stats_at(posted.level)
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


def _plain(posted: Posted) -> bool:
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
