"""Making a realm from a set-up or from a save, and refusing one that no game could have."""

from collections.abc import Sequence

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell, Grid, cell_named
from mesnada.core.message import Noun, message
from mesnada.core.text import excerpt, fold
from mesnada.engine.board import require_inside
from mesnada.engine.stats import Modifier, modified
from mesnada.engine.terrain import TILES, Terrain
from mesnada.modes.realm import random_events, spawning, specs
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import Building, Fighter, Piece, Site
from mesnada.modes.realm.setup import RealmSetup, UnitSetup, lair_cells, landscape
from mesnada.modes.realm.snapshot import RealmSnapshot
from mesnada.modes.realm.specs import CASTLE, CHEST, PACES, Recruit
from mesnada.modes.realm.state import Kingdom
from mesnada.modes.realm.turn import breed

_IMPOSSIBLE = message("fault.impossible")
_FIGHTERS_FIGURES = ("level", "skill", "gear", "purse")


def start(catalog: Catalog, seed: int, setup: RealmSetup) -> Realm:
    dice, rules = Dice(seed, setup.dice), specs.rules_of(catalog)
    pace = catalog.find(PACES, setup.pace or rules.default_pace, "pace")
    listed = {f"buildings[{i}]": posted for i, posted in enumerate(setup.buildings)}
    listed |= {f"units[{i}]": posted for i, posted in enumerate(setup.units or ())}
    kinds = {key: _kind(catalog, posted, key) for key, posted in listed.items()}
    cells = {key: _cell(posted.at, key) for key, posted in listed.items()}
    cells |= {f"chests[{i}]": _cell(c.at, f"chests[{i}]") for i, c in enumerate(setup.chests or ())}
    castles = [key for key, kind in kinds.items() if kind.id == CASTLE]
    if castles[1:]:
        raise Invalid(castles[1], message("fault.realm.one_castle"))

    lairs: list[Cell] = []
    if setup.board is None:
        grid = Grid(rules.width, rules.height)
        for key, cell in cells.items():
            _require_on(grid, cell, f"{key}.at")
        if all(kind.section != specs.LAIRS.name for kind in kinds.values()):
            lairs = lair_cells(rules, dice.stream("board"))
        seat = cells[castles[0]] if castles else _middle(grid)
        rows = landscape(catalog, dice.stream("board"), seat, [*lairs, *cells.values()])
    else:
        written = setup.board.splitlines() if isinstance(setup.board, str) else setup.board
        rows = tuple("".join(row.split()) for row in written if row.strip())

    kingdom = Kingdom(catalog, dice, _terrain(catalog, rows))
    kingdom.turn = setup.turn
    kingdom.gold = rules.starting_gold if setup.gold is None else setup.gold
    for key, posted in listed.items():
        _post(kingdom, posted, kinds[key].id, cells[key], key)
    for index, chest in enumerate(setup.chests or ()):
        cell = cells[f"chests[{index}]"]
        _require_room(kingdom, cell, f"chests[{index}].at")
        kingdom.add_site(Site(CHEST, cell, chest.gold or rules.chest_gold))
    _seat(kingdom, kingdom.buildings[kingdom.at[cells[castles[0]]].id] if castles else None)
    if setup.board is None:
        _populate(kingdom, setup, lairs)
    kingdom.survey()
    kingdom.news.clear()
    return Realm(kingdom, pace if setup.fortune else None, triggers=setup.triggers)


def restore(catalog: Catalog, saved: RealmSnapshot) -> Realm:
    dice = saved.dice()
    kingdom = Kingdom(catalog, dice, _terrain(catalog, saved.board))
    kingdom.turn, kingdom.gold, kingdom.razed = saved.turn, saved.gold, saved.razed
    kingdom.last_id, kingdom.last_event = saved.last_id, saved.last_event
    kingdom.seen = int(saved.seen, 16) & kingdom.chart.everywhere
    specs.require_known(catalog, PACES, "pace", [saved.pace])
    specs.require_known(catalog, random_events.EVENTS, "events", (each.id for each in saved.events))
    kingdom.active = {active.id: active for active in saved.events}
    random_events.reckon(kingdom)

    if saved.castle.kind != CASTLE or not (saved.castle.alive or saved.outcome):
        raise Invalid("castle", _IMPOSSIBLE)
    _require_on(kingdom.chart, saved.castle.at, "castle.at")
    pieces: dict[str, Piece] = {"castle": saved.castle} if saved.castle.alive else {}
    pieces |= {f"buildings[{i}]": each for i, each in enumerate(saved.buildings)}
    pieces |= {f"fighters[{i}]": each for i, each in enumerate(saved.fighters)}
    # In the order of their ids, which is the order that they act in.
    for key, piece in sorted(pieces.items(), key=lambda pair: pair[1].id):
        _readmit(kingdom, piece, key)
    for site in saved.sites:
        specs.require_known(catalog, specs.SITES, "sites", [site.kind])
        _require_on(kingdom.chart, site.at, "sites")
        kingdom.add_site(site)
    for bounty in saved.bounties:
        _require_on(kingdom.chart, bounty.at, "bounties")
    kingdom.bounties = list(saved.bounties)
    _seat(kingdom, saved.castle)
    kingdom.survey()
    kingdom.news.clear()
    realm = Realm(
        kingdom, catalog[PACES][saved.pace] if saved.pace else None, triggers=saved.triggers
    )
    realm.outcome = saved.outcome
    return realm


def _terrain(catalog: Catalog, rows: Sequence[str]) -> Terrain:
    """The classic tiles, but for those that burn: nobody here would know to keep off them."""
    return Terrain(rows, {key: t for key, t in catalog[TILES].items() if not t.burn_percent})


def _middle(grid: Grid) -> Cell:
    return Cell(grid.width // 2, grid.height // 2)


def _kind(catalog: Catalog, posted: UnitSetup, key: str) -> Noun:
    nouns = tuple(kind.noun(each) for kind in specs.PIECES for each in catalog[kind])
    if noun := catalog.lexicon.spellings(nouns).get(fold(posted.kind)):
        return noun
    raise Invalid(f"{key}.kind", schema.unknown(posted.kind, [known.id for known in nouns]))


def _cell(name: str, key: str) -> Cell:
    if cell := cell_named(name.replace(" ", "")):
        return cell
    raise Invalid(f"{key}.at", message("error.bad_cell", typed=excerpt(name)))


def _require_on(grid: Grid, cell: Cell, key: str) -> None:
    if min(cell) < 0:  # Such a cell has no name to put in a message.
        raise Invalid(key, _IMPOSSIBLE)
    try:
        require_inside(grid, cell)
    except Refusal as refusal:
        raise Invalid(key, refusal.reason) from None


def _require_room(kingdom: Kingdom, cell: Cell, key: str) -> None:
    _require_on(kingdom.chart, cell, key)
    if cell in kingdom.at or cell in kingdom.sites:
        raise Invalid(key, message("error.plot_taken", cell=cell))
    if not (tile := kingdom.terrain[cell]).walkable:
        raise Invalid(key, message("fault.realm.bad_ground", cell=cell, tile=TILES.noun(tile.id)))


def _post(kingdom: Kingdom, posted: UnitSetup, kind: str, cell: Cell, key: str) -> None:
    _require_room(kingdom, cell, f"{key}.at")
    if posted.gear > (top := kingdom.rules.top_gear):
        raise Invalid(f"{key}.gear", message("fault.too_high", bound=top, got=posted.gear))
    piece: Piece
    if isinstance(kingdom.specs[kind], specs.FighterSpec):
        piece = spawning.place(
            kingdom, Recruit(kind, posted.level, posted.skill, posted.gear), cell
        )
        piece.purse = posted.purse
    else:
        bare = UnitSetup(posted.kind, posted.at)
        for figure in _FIGHTERS_FIGURES:
            if getattr(posted, figure) != getattr(bare, figure):
                raise Invalid(f"{key}.{figure}", message("fault.realm.fighters_only"))
        piece = spawning.erect(kingdom, kind, cell)
    if posted.hp:
        _give_health(kingdom, piece, posted.hp)


def _give_health(kingdom: Kingdom, piece: Piece, hp: int) -> None:
    """A high figure raises the maximum too, as it does in a battle."""
    if hp > piece.hp:
        boon = Modifier("max_hp", add=hp - piece.hp)
        if isinstance(piece, Fighter):
            piece.boons += (boon,)
        else:
            piece.base = modified(piece.base, [boon])
        kingdom.refresh(piece)
    piece.hp = hp


def _seat(kingdom: Kingdom, castle: Building | None) -> None:
    """Give the kingdom its castle, building one in the middle if need be, and chart its land."""
    chart = kingdom.chart
    if castle is None:
        cell = chart.closest(_middle(chart), kingdom.free)
        if cell is None:
            raise Invalid("board", message("fault.realm.no_seat"))
        castle = spawning.erect(kingdom, CASTLE, cell)
    kingdom.castle = castle
    kingdom.land = chart.bit(castle.at)
    while fresh := chart.around(kingdom.land) & kingdom.terrain.walkable & ~kingdom.land:
        kingdom.land |= fresh


def _populate(kingdom: Kingdom, setup: RealmSetup, lairs: list[Cell]) -> None:
    """Whatever a new game has and the set-up does not list."""
    rules, chart = kingdom.rules, kingdom.chart
    for kind, near in zip(rules.lairs, lairs, strict=False):
        if cell := chart.closest(near, spawning.plots(kingdom)):
            lair = spawning.erect(kingdom, kind, cell)
            for _ in range(kingdom.den(lair).keepers):
                breed(kingdom, lair, "keep")
    for recruit in rules.company if setup.units is None else ():
        spawning.enlist(kingdom, recruit, kingdom.castle.at)
    wilds = ~chart.disc(kingdom.castle.at, rules.build_range)
    for _ in range(rules.chests if setup.chests is None else 0):
        if cell := chart.any_of(kingdom.free & wilds, kingdom.dice.stream("board")):
            kingdom.add_site(Site(CHEST, cell, rules.chest_gold))


def _readmit(kingdom: Kingdom, piece: Piece, key: str) -> None:
    if piece.kind not in kingdom.specs:
        raise Invalid(f"{key}.kind", schema.unknown(piece.kind, list(kingdom.specs)))
    _require_room(kingdom, piece.at, f"{key}.at")
    born = spawning.ROLES_BY_KIND[kingdom.nouns[piece.kind].section]
    sound = (
        (piece.role == born or (born, piece.role) == ("adventurer", "monster"))
        and piece.side == spawning.side_of(piece.role)
        and isinstance(piece, Building) == (born in ("building", "lair"))
        and 0 < piece.hp <= piece.stats.max_hp
        and piece.id <= kingdom.last_id
        and not (kingdom.find(piece.id) or piece.id in kingdom.buildings)
    )
    if not sound:
        raise Invalid(key, _IMPOSSIBLE)
    if isinstance(piece, Fighter):
        for cell in filter(None, (piece.post, piece.errand.goal if piece.errand else None)):
            _require_on(kingdom.chart, cell, key)
        if any(kind not in kingdom.specs for kind in filter(None, (piece.foe, piece.disguise))):
            raise Invalid(key, _IMPOSSIBLE)
    kingdom.admit(piece)
