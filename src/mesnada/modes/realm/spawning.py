"""Bringing fighters and buildings into a kingdom."""

from itertools import count

from mesnada.core.grid import SIDES, Cell, Region
from mesnada.engine.stats import Modifier
from mesnada.engine.units import Side
from mesnada.modes.realm import specs
from mesnada.modes.realm.events import Joined
from mesnada.modes.realm.pieces import Aim, Building, Fighter, Role
from mesnada.modes.realm.specs import Recruit
from mesnada.modes.realm.state import Kingdom

ROLES_BY_KIND: dict[str, Role] = {
    specs.ADVENTURERS.name: "adventurer",
    specs.GUARDS.name: "guard",
    specs.MONSTERS.name: "monster",
    specs.BUILDINGS.name: "building",
    specs.LAIRS.name: "lair",
}


def side_of(role: Role) -> Side:
    return "enemy" if role in ("monster", "lair") else "player"


def enlist(kingdom: Kingdom, recruit: Recruit, near: Cell, home: int = 0) -> Fighter | None:
    """A fighter on the free cell nearest to `near`, unless the map is full."""
    cell = kingdom.chart.closest(near, kingdom.free)
    return place(kingdom, recruit, cell, home) if cell else None


def place(kingdom: Kingdom, recruit: Recruit, cell: Cell, home: int = 0) -> Fighter:
    spec, role = kingdom.specs[recruit.kind], ROLES_BY_KIND[kingdom.nouns[recruit.kind].section]
    fighter = Fighter(
        recruit.kind,
        side_of(role),
        cell,
        spec.hp,
        spec.stats,
        id=kingdom.next_id(),
        role=role,
        level=recruit.level,
        xp=kingdom.rules.xp_for(recruit.level),
        skill=recruit.skill,
        gear=min(recruit.gear, kingdom.rules.top_gear),
        home=home,
    )
    if role == "monster" and kingdom.calling(fighter).disguised:
        fighter.disguise = kingdom.ai_stream.pick(list(kingdom.catalog[specs.ADVENTURERS]))
    if role == "adventurer":
        fighter.name = fresh_name(kingdom)
    return kingdom.admit(fighter)


def welcome(kingdom: Kingdom, fighter: Fighter | None) -> None:
    if fighter and fighter.name:
        kingdom.emit(Joined(fighter.name, kingdom.noun(fighter)))


def fresh_name(kingdom: Kingdom) -> str:
    names = [name.title() for name in kingdom.rules.names]
    used = {fighter.name for fighter in kingdom.fighters.values()}
    unused = [name for name in names if name not in used]
    return numbered(kingdom, kingdom.ai_stream.pick(unused or names))


def numbered(kingdom: Kingdom, name: str) -> str:
    """The name, with a number after it if someone has it already."""
    used = {fighter.name for fighter in kingdom.fighters.values()}
    tries = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in tries if each not in used)


def spawn(
    kingdom: Kingdom,
    kind: str,
    near: Cell,
    aim: Aim = "march",
    *,
    home: int = 0,
    boons: tuple[Modifier, ...] = (),
) -> Fighter | None:
    """A monster, as strong as the hour calls for."""
    rules = kingdom.rules
    level = min(rules.top_level, 1 + kingdom.turn // rules.monster_level_every)
    if monster := enlist(kingdom, Recruit(kind, level), near, home):
        monster.aim, monster.post = aim, near
        endow(kingdom, monster, boons)
    return monster


def endow(kingdom: Kingdom, fighter: Fighter, boons: tuple[Modifier, ...]) -> None:
    if boons:
        fighter.boons += boons
        kingdom.refresh(fighter)


def erect(kingdom: Kingdom, kind: str, cell: Cell) -> Building:
    spec, role = kingdom.specs[kind], ROLES_BY_KIND[kingdom.nouns[kind].section]
    building = Building(
        kind, side_of(role), cell, spec.hp, spec.stats, id=kingdom.next_id(), role=role
    )
    if isinstance(spec, specs.LairSpec):
        building.progress = -100 * spec.first
    elif isinstance(spec, specs.BuildingSpec):
        building.progress = 100 * spec.every  # The first recruit comes at once.
    return kingdom.admit(building)


def plots(kingdom: Kingdom) -> Region:
    """Free cells with open ground on all four sides. A building on one never closes a way."""
    region = kingdom.free
    for side in SIDES:
        region &= kingdom.chart.shift(kingdom.routes.ground, side)
    return region
