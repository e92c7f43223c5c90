"""Creating fighters and buildings and putting them on the map."""

import itertools
from typing import Literal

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

Place = Literal["edges", "castle", "outskirts", "afar", "anywhere"]

_RINGS: dict[Place, tuple[int, int]] = {"castle": (3, 6), "outskirts": (5, 10), "afar": (12, 18)}
"""The inner and outer radius of each place, measured from the castle."""


def pick_cell(kingdom: Kingdom, place: Place, room: Region) -> Cell | None:
    """A random cell of `room` in a place, or anywhere in `room` if the place has none."""
    grid, wanted = kingdom.grid, room
    if place == "edges":
        wanted = grid.border
    elif place in _RINGS:
        inner, outer = (grid.disc(kingdom.castle.at, radius) for radius in _RINGS[place])
        wanted = outer & ~inner & ~kingdom.guarded_area(kingdom.lairs.values())
    return grid.random_cell((room & wanted) or room, kingdom.event_stream)


def side_of(role: Role) -> Side:
    return "enemy" if role in ("monster", "lair") else "player"


def place_near(kingdom: Kingdom, recruit: Recruit, near: Cell, home: int = 0) -> Fighter | None:
    """Place a new fighter on the free cell nearest to `near`. `None` if the map is full."""
    cell = kingdom.grid.closest(near, kingdom.free)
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
    if role == "monster" and kingdom.fighter_spec(fighter).disguised:
        fighter.disguise = kingdom.ai_stream.pick(list(kingdom.catalog[specs.ADVENTURERS]))
    if role == "adventurer":
        fighter.name = pick_name(kingdom)
    return kingdom.add(fighter)


def announce_recruit(kingdom: Kingdom, fighter: Fighter | None) -> None:
    if fighter and fighter.name:
        kingdom.emit(Joined(fighter.name, kingdom.noun(fighter)))


def pick_name(kingdom: Kingdom) -> str:
    names = [name.title() for name in kingdom.rules.names]
    used = {fighter.name for fighter in kingdom.fighters.values()}
    unused = [name for name in names if name not in used]
    return unique_name(kingdom, kingdom.ai_stream.pick(unused or names))


def unique_name(kingdom: Kingdom, name: str) -> str:
    """The name, with a number after it if someone has it already."""
    used = {fighter.name for fighter in kingdom.fighters.values()}
    tries = (f"{name} {number}" if number > 1 else name for number in itertools.count(1))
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
    """Place a new monster, whose level rises with the turn."""
    if monster := place_near(kingdom, Recruit(kind, kingdom.monster_level), near, home):
        monster.aim, monster.post = aim, near
        add_boons(kingdom, monster, boons)
    return monster


def spawn_from_lair(
    kingdom: Kingdom, lair: Building, aim: Aim, count: int = 1, origin: Cell | None = None
) -> None:
    for _ in range(count):
        kind = kingdom.ai_stream.pick(kingdom.lair_spec(lair).breeds)
        spawn(kingdom, kind, origin or lair.at, aim, home=lair.id)


def change_side(kingdom: Kingdom, fighter: Fighter, role: Role) -> None:
    kingdom.lift(fighter)
    fighter.side, fighter.role, fighter.home = side_of(role), role, 0
    fighter.errand = fighter.event = None
    kingdom.put(fighter, fighter.at)
    kingdom.update_stats(fighter)


def add_boons(kingdom: Kingdom, fighter: Fighter, boons: tuple[Modifier, ...]) -> None:
    if boons:
        fighter.boons += boons
        kingdom.update_stats(fighter)


def build(kingdom: Kingdom, kind: str, cell: Cell) -> Building:
    spec, role = kingdom.specs[kind], ROLES_BY_KIND[kingdom.nouns[kind].section]
    building = Building(
        kind, side_of(role), cell, spec.hp, spec.stats, id=kingdom.next_id(), role=role
    )
    if isinstance(spec, specs.LairSpec):
        building.progress = -100 * spec.first
    elif isinstance(spec, specs.BuildingSpec):
        building.progress = 100 * spec.every  # The first recruit comes at once.
        _adopt_homeless(kingdom, building, spec)
    return kingdom.add(building)


def _adopt_homeless(kingdom: Kingdom, building: Building, spec: specs.BuildingSpec) -> None:
    """Take in those whose guild or post fell, or losing one would make room for more recruits."""
    members = (each for each in kingdom.fighters.values() if each.kind == spec.recruits)
    homeless = [each for each in members if each.home and each.home not in kingdom.buildings]
    for fighter in homeless[: spec.room]:
        fighter.home = building.id


def plots(kingdom: Kingdom) -> Region:
    """Free cells with open ground on all four sides, where a building cannot block a path."""
    region = kingdom.free
    for side in SIDES:
        region &= kingdom.grid.shift(kingdom.routes.ground, side)
    return region
