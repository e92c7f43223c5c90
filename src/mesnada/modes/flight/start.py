"""Builds a `Flight` from a set-up or a save, raising `Invalid` if the data is impossible."""

from collections.abc import Mapping, Sequence
from copy import deepcopy

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell, Grid, parse_cell
from mesnada.core.message import message
from mesnada.core.text import excerpt
from mesnada.engine.terrain import Terrain, TileSpec
from mesnada.modes.flight import arrivals
from mesnada.modes.flight.blows import WARNING
from mesnada.modes.flight.game import OPEN_AIR, Flight
from mesnada.modes.flight.perks import PERKS, PerkSpec
from mesnada.modes.flight.pickups import PICKUPS, Pickup
from mesnada.modes.flight.setup import FlightSetup
from mesnada.modes.flight.snapshot import FlightSnapshot, Progress
from mesnada.modes.flight.specs import AIRCRAFT, MOST_ENEMIES, PLANE, require_enemy, rules_of
from mesnada.modes.flight.state import Aircraft, Sky

_AIR = {"air": TileSpec(id="air", glyph=OPEN_AIR, mark=OPEN_AIR, color="white")}
_IMPOSSIBLE = message("fault.impossible")


def start(catalog: Catalog, seed: int, setup: FlightSetup) -> Flight:
    rules = rules_of(catalog)
    phase = setup.phase or 1 + setup.kills // rules.phase_kills
    progress = Progress(
        phase=phase,
        kills=setup.kills,
        next_arrival=rules.arrival_gap(phase),
        survive=setup.survive,
        due=rules.debuts(phase),
    )
    flight = Flight(Dice(seed, setup.dice), _make_sky(catalog, setup), progress)
    if setup.units is None and setup.board is None:
        for _ in range(rules.first_enemies):
            if enemy := arrivals.new_enemy(flight.sky, flight.dice, rules.wave(phase), since=0):
                flight.sky.enemies.append(enemy)
    return flight


def restore(catalog: Catalog, snapshot: FlightSnapshot) -> Flight:
    saved = deepcopy(snapshot)
    plane, progress = saved.plane, saved.progress
    enemies = {f"enemies[{index}]": enemy for index, enemy in enumerate(saved.enemies)}
    if saved.arrival:
        enemies["arrival"] = saved.arrival
    for key, enemy in enemies.items():
        require_enemy(catalog, enemy.kind, f"{key}.kind")
        if enemy.side != "enemy" or not 0 < enemy.hp <= enemy.stats.max_hp:
            raise Invalid(key, _IMPOSSIBLE)
        if enemy.blow and not 0 <= enemy.blow.turn - saved.turn <= WARNING:
            raise Invalid(f"{key}.blow.turn", _IMPOSSIBLE)
    least_hearts = 0 if saved.outcome == "lost" else 1
    if plane.kind != PLANE or plane.side != "player":
        raise Invalid("plane", _IMPOSSIBLE)
    if not least_hearts <= plane.hp <= plane.stats.max_hp:
        raise Invalid("plane.hp", _IMPOSSIBLE)
    for kind in progress.downed:
        require_enemy(catalog, kind, "progress.downed")
    for kind in progress.due:
        require_enemy(catalog, kind, "progress.due")
    if progress.survive and progress.survive < saved.turn:
        raise Invalid("progress.survive", _IMPOSSIBLE)
    shots, bullets = list(saved.shots), list(saved.bullets)
    sky = Sky(catalog, Grid(*saved.size), plane, list(saved.enemies), shots, bullets)
    sky.arrival, sky.turn = saved.arrival, saved.turn
    sky.perks, sky.ready_on = _perks(catalog, saved.perks), saved.ready_on
    catalog.require(PERKS, "ready_on", *saved.ready_on)
    sky.pickups, sky.streak, sky.spread_until = (
        list(saved.pickups),
        saved.streak,
        saved.spread_until,
    )
    catalog.require(PICKUPS, "pickups", *(pickup.kind for pickup in saved.pickups))
    _check_positions(sky, {"plane": plane, **enemies})
    flight = Flight(saved.dice(), sky, progress)
    flight.outcome = saved.outcome
    return flight


def _make_sky(catalog: Catalog, setup: FlightSetup) -> Sky:
    grid, craft = _grid(catalog, setup), {}
    for index, unit in enumerate(setup.units or ()):
        key = f"units[{index}]"
        spec = catalog.find(AIRCRAFT, unit.kind, f"{key}.kind")
        craft[key] = Aircraft.of(spec, _parse_cell(unit.at, f"{key}.at"), unit.hp)
    enemies = [each for each in craft.values() if each.kind != PLANE]
    planes = [each for each in craft.values() if each.kind == PLANE]
    if len(planes) > 1:
        raise Invalid("units", message("fault.flight.one_plane", got=len(planes)))
    if not planes:
        at = Cell(min(rules_of(catalog).start_column, grid.width) - 1, (grid.height - 1) // 2)
        planes = [Aircraft.of(catalog[AIRCRAFT][PLANE], at)]
        craft = {"plane": planes[0], **craft}
    shots = [_parse_cell(name, f"shots[{index}]") for index, name in enumerate(setup.shots)]
    bullets = [_parse_cell(name, f"bullets[{index}]") for index, name in enumerate(setup.bullets)]
    sky = Sky(catalog, grid, planes[0], enemies, shots, bullets)
    sky.perks = _perks(catalog, setup.perks)
    for index, pickup in enumerate(setup.pickups):
        kind = catalog.find(PICKUPS, pickup.kind, f"pickups[{index}].kind").id
        at = _parse_cell(pickup.at, f"pickups[{index}].at")
        sky.pickups.append(Pickup(kind, at, until=sky.rules.pickups.lasts))
    _check_positions(sky, craft)
    return sky


def _perks(catalog: Catalog, names: Sequence[str]) -> tuple[PerkSpec, ...]:
    """The named perks. One that is named twice counts once."""
    perks = (catalog.find(PERKS, name, f"perks[{index}]") for index, name in enumerate(names))
    return tuple(dict.fromkeys(perks))


def _grid(catalog: Catalog, setup: FlightSetup) -> Grid:
    if setup.board is None:
        return Grid(rules_of(catalog).width, rules_of(catalog).height)
    written = setup.board.splitlines() if isinstance(setup.board, str) else setup.board
    return Terrain(["".join(row.split()) for row in written if row.strip()], _AIR).grid


def _parse_cell(name: str, key: str) -> Cell:
    if cell := parse_cell(name.replace(" ", "")):
        return cell
    raise Invalid(key, message("error.bad_cell", typed=excerpt(name)))


def _check_positions(sky: Sky, craft: Mapping[str, Aircraft]) -> None:
    """Raise `Invalid` if anything is off the grid or overlaps. A shot and a bullet may overlap."""
    if len(sky.enemies) > MOST_ENEMIES:
        raise Invalid("units", message("fault.too_many", limit=MOST_ENEMIES, got=len(sky.enemies)))
    _check_cells(sky.grid, {f"{key}.at": each.at for key, each in craft.items()})
    _check_cells(sky.grid, {f"pickups[{i}].at": each.at for i, each in enumerate(sky.pickups)})
    flying = {f"{key}.at": each.at for key, each in craft.items() if each is not sky.arrival}
    for key, cells in (("shots", sky.shots), ("bullets", sky.bullets)):
        _check_cells(sky.grid, flying | {f"{key}[{i}]": cell for i, cell in enumerate(cells)})
    for index, shot in enumerate(sky.shots):
        if shot.x <= sky.plane.at.x:
            raise Invalid(f"shots[{index}]", message("fault.flight.shot_behind", cell=shot))


def _check_cells(grid: Grid, cells: Mapping[str, Cell]) -> None:
    taken = set()
    for key, cell in cells.items():
        if cell not in grid:
            raise Invalid(key, message("error.off_board", cell=cell, last=grid.last))
        if cell in taken:
            raise Invalid(key, message("error.occupied", cell=cell))
        taken.add(cell)
