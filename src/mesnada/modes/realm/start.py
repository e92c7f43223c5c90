"""Starting a realm from a set-up or restoring it from a save, and rejecting invalid ones."""

from collections.abc import Sequence

from mesnada.catalog import schema
from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid, Refusal
from mesnada.core.grid import Cell, Grid, parse_cell
from mesnada.core.message import Noun, message
from mesnada.core.text import excerpt, fold
from mesnada.engine.board import require_inside
from mesnada.engine.stats import Modifier, apply_modifiers
from mesnada.engine.terrain import TILES, Terrain
from mesnada.modes.realm import random_events, spawning, specs, stops
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.pieces import Building, Fighter, Piece, Site
from mesnada.modes.realm.setup import RealmSetup, UnitSetup, draw_lairs, generate_terrain
from mesnada.modes.realm.snapshot import RealmSnapshot
from mesnada.modes.realm.specs import CASTLE, CHEST, PACES, Recruit
from mesnada.modes.realm.state import Kingdom

_IMPOSSIBLE = message("fault.impossible")


def start(catalog: Catalog, seed: int, setup: RealmSetup) -> Realm:
    dice, rules = Dice(seed, setup.dice), specs.rules_of(catalog)
    pace = catalog.find(PACES, setup.pace or rules.default_pace, "pace")
    listed = {f"buildings[{i}]": entry for i, entry in enumerate(setup.buildings)}
    listed |= {f"units[{i}]": entry for i, entry in enumerate(setup.units or ())}
    kinds = {key: _kind(catalog, entry, key) for key, entry in listed.items()}
    cells = {key: _cell(entry.at, key) for key, entry in listed.items()}
    cells |= {f"chests[{i}]": _cell(c.at, f"chests[{i}]") for i, c in enumerate(setup.chests or ())}
    castles = [key for key, kind in kinds.items() if kind.id == CASTLE]
    if len(castles) > 1:
        raise Invalid(castles[1], message("fault.realm.one_castle"))

    lairs: list[tuple[str, Cell]] = []
    if setup.board is None:
        grid = Grid(rules.width, rules.height)
        for key, cell in cells.items():
            _require_on_map(grid, cell, f"{key}.at")
        if all(kind.section != specs.LAIRS.name for kind in kinds.values()):
            lairs = draw_lairs(rules, dice.stream("board"))
        castle_cell = cells[castles[0]] if castles else _middle(grid)
        places = [*(cell for _, cell in lairs), *cells.values()]
        rows = generate_terrain(catalog, dice.stream("board"), castle_cell, places)
    else:
        written = setup.board.splitlines() if isinstance(setup.board, str) else setup.board
        rows = tuple("".join(row.split()) for row in written if row.strip())

    kingdom = Kingdom(catalog, dice, _terrain(catalog, rows))
    kingdom.turn, kingdom.stops_off = setup.turn, set(setup.stops_off)
    kingdom.gold = rules.starting_gold if setup.gold is None else setup.gold
    for key, entry in listed.items():
        _place_unit(kingdom, entry, kinds[key].id, cells[key], key)
    for index, chest in enumerate(setup.chests or ()):
        cell = cells[f"chests[{index}]"]
        _require_free(kingdom, cell, f"chests[{index}].at")
        kingdom.add_site(Site(CHEST, cell, chest.gold or rules.chest_gold))
    _set_castle(kingdom, kingdom.buildings[kingdom.at[cells[castles[0]]].id] if castles else None)
    if setup.board is None:
        _populate(kingdom, setup, lairs)
    kingdom.update_fog()
    kingdom.news.clear()
    stops.mark_as_noticed(kingdom)
    return Realm(kingdom, pace if setup.fortune else None, triggers=setup.triggers)


def restore(catalog: Catalog, saved: RealmSnapshot) -> Realm:
    kingdom = Kingdom(catalog, saved.dice(), _terrain(catalog, saved.board))
    kingdom.turn, kingdom.gold, kingdom.razed = saved.turn, saved.gold, saved.razed
    kingdom.last_id, kingdom.last_event = saved.last_id, saved.last_event
    kingdom.seen = int(saved.seen, 16) & kingdom.grid.everywhere
    specs.require_known(catalog, PACES, "pace", [saved.pace])
    specs.require_known(catalog, random_events.EVENTS, "events", (each.id for each in saved.events))
    kingdom.active = {active.id: active for active in saved.events}
    for threat in saved.threats:
        specs.require_known(catalog, random_events.EVENTS, "threats", [threat.id])
        specs.require_known(catalog, random_events.ANSWERS, "threats", [threat.answer])
    kingdom.threats = {threat.id: threat for threat in saved.threats}
    kingdom.muster_turn, kingdom.last_turn = saved.muster_turn, saved.last_turn
    kingdom.chronicle = saved.chronicle
    kingdom.stops_off, kingdom.noticed = set(saved.stops_off), dict(saved.noticed)
    random_events.apply_active_events(kingdom)

    if saved.castle.kind != CASTLE or not (saved.castle.alive or saved.outcome):
        raise Invalid("castle", _IMPOSSIBLE)
    _require_on_map(kingdom.grid, saved.castle.at, "castle.at")
    pieces: dict[str, Piece] = {"castle": saved.castle} if saved.castle.alive else {}
    pieces |= {f"buildings[{i}]": each for i, each in enumerate(saved.buildings)}
    pieces |= {f"fighters[{i}]": each for i, each in enumerate(saved.fighters)}
    # In the order of their ids, which is the order that they act in.
    for key, piece in sorted(pieces.items(), key=lambda pair: pair[1].id):
        _restore_piece(kingdom, piece, key)
    for site in saved.sites:
        specs.require_known(catalog, specs.SITES, "sites", [site.kind])
        _require_on_map(kingdom.grid, site.at, "sites")
        kingdom.add_site(site)
    for bounty in saved.bounties:
        _require_on_map(kingdom.grid, bounty.at, "bounties")
    kingdom.bounties = list(saved.bounties)
    _set_castle(kingdom, saved.castle)
    kingdom.update_fog()
    kingdom.news.clear()
    pace = catalog[PACES][saved.pace] if saved.pace else None
    realm = Realm(kingdom, pace, triggers=saved.triggers)
    realm.outcome = saved.outcome
    return realm


def _terrain(catalog: Catalog, rows: Sequence[str]) -> Terrain:
    """Terrain without the burning tiles, which the realm's AI does not know to avoid.

    Its maps are made of three tiles, so those stay even if a pack makes them burn in a battle.
    """
    tiles, needed = catalog[TILES].values(), ("plains", "tree", "water")
    return Terrain(rows, {t.id: t for t in tiles if t.id in needed or not t.burn_percent})


def _middle(grid: Grid) -> Cell:
    return Cell(grid.width // 2, grid.height // 2)


def _kind(catalog: Catalog, entry: UnitSetup, key: str) -> Noun:
    nouns = tuple(kind.noun(each) for kind in specs.PIECES for each in catalog[kind])
    if noun := catalog.lexicon.spellings(nouns).get(fold(entry.kind)):
        return noun
    raise Invalid(f"{key}.kind", schema.unknown_value(entry.kind, [known.id for known in nouns]))


def _cell(name: str, key: str) -> Cell:
    if cell := parse_cell(name.replace(" ", "")):
        return cell
    raise Invalid(f"{key}.at", message("error.bad_cell", typed=excerpt(name)))


def _require_on_map(grid: Grid, cell: Cell, key: str) -> None:
    if min(cell) < 0:  # Such a cell has no name to put in a message.
        raise Invalid(key, _IMPOSSIBLE)
    try:
        require_inside(grid, cell)
    except Refusal as refusal:
        raise Invalid(key, refusal.reason) from None


def _require_free(kingdom: Kingdom, cell: Cell, key: str) -> None:
    _require_on_map(kingdom.grid, cell, key)
    if cell in kingdom.at or cell in kingdom.sites:
        raise Invalid(key, message("error.plot_taken", cell=cell))
    if not (tile := kingdom.terrain[cell]).walkable:
        raise Invalid(key, message("fault.realm.bad_ground", cell=cell, tile=TILES.noun(tile.id)))


def _place_unit(kingdom: Kingdom, entry: UnitSetup, kind: str, cell: Cell, key: str) -> None:
    _require_free(kingdom, cell, f"{key}.at")
    if entry.gear > (top := kingdom.rules.top_gear):
        raise Invalid(f"{key}.gear", message("fault.too_high", bound=top, got=entry.gear))
    piece: Piece
    if isinstance(kingdom.specs[kind], specs.FighterSpec):
        recruit = Recruit(kind, entry.level, entry.skill, entry.gear)
        piece = spawning.place(kingdom, recruit, cell)
        piece.purse = entry.purse
    else:
        bare = UnitSetup(entry.kind, entry.at)
        for field in ("level", "skill", "gear", "purse"):
            if getattr(entry, field) != getattr(bare, field):
                raise Invalid(f"{key}.{field}", message("fault.realm.fighters_only"))
        piece = spawning.build(kingdom, kind, cell)
    if entry.hp:
        _set_health(kingdom, piece, entry.hp)


def _set_health(kingdom: Kingdom, piece: Piece, hp: int) -> None:
    """Set a piece's health, raising its maximum if need be, as a battle scenario does."""
    if hp > piece.hp:
        boon = Modifier("max_hp", add=hp - piece.hp)
        if isinstance(piece, Fighter):
            piece.boons += (boon,)
        else:
            piece.base = apply_modifiers(piece.base, [boon])
        kingdom.update_stats(piece)
    piece.hp = hp


def _set_castle(kingdom: Kingdom, castle: Building | None) -> None:
    """Set the castle, building one in the middle if there is none, and find the land it reaches."""
    grid = kingdom.grid
    if castle is None:
        cell = grid.closest(_middle(grid), kingdom.free)
        if cell is None:
            raise Invalid("board", message("fault.realm.no_seat"))
        castle = spawning.build(kingdom, CASTLE, cell)
    kingdom.castle = castle
    kingdom.land = grid.bit(castle.at)
    while fresh := grid.around(kingdom.land) & kingdom.terrain.walkable & ~kingdom.land:
        kingdom.land |= fresh


def _populate(kingdom: Kingdom, setup: RealmSetup, lairs: list[tuple[str, Cell]]) -> None:
    """Add the default lairs, adventurers and chests, unless the set-up lists its own."""
    rules, grid = kingdom.rules, kingdom.grid
    for kind, near in lairs:
        if cell := grid.closest(near, spawning.plots(kingdom)):
            lair = spawning.build(kingdom, kind, cell)
            spawning.spawn_from_lair(kingdom, lair, "keep", kingdom.lair_spec(lair).keepers)
    if setup.units is None:
        for recruit in rules.company:
            spawning.place_near(kingdom, recruit, kingdom.castle.at)
    if setup.chests is None:
        far = ~grid.disc(kingdom.castle.at, rules.build_range)
        for _ in range(rules.chests):
            if cell := grid.random_cell(kingdom.free & far, kingdom.dice.stream("board")):
                kingdom.add_site(Site(CHEST, cell, rules.chest_gold))


def _restore_piece(kingdom: Kingdom, piece: Piece, key: str) -> None:
    if piece.kind not in kingdom.specs:
        raise Invalid(f"{key}.kind", schema.unknown_value(piece.kind, list(kingdom.specs)))
    _require_free(kingdom, piece.at, f"{key}.at")
    kind_role = spawning.ROLES_BY_KIND[kingdom.nouns[piece.kind].section]
    valid = (
        (piece.role == kind_role or (kind_role, piece.role) == ("adventurer", "monster"))
        and piece.side == spawning.side_of(piece.role)
        and isinstance(piece, Building) == (kind_role in ("building", "lair"))
        and 0 < piece.hp <= piece.stats.max_hp
        and piece.id <= kingdom.last_id
        and not (kingdom.find(piece.id) or piece.id in kingdom.buildings)
    )
    if not valid:
        raise Invalid(key, _IMPOSSIBLE)
    if isinstance(piece, Fighter):
        for cell in filter(None, (piece.post, piece.errand.goal if piece.errand else None)):
            _require_on_map(kingdom.grid, cell, key)
        if any(kind not in kingdom.specs for kind in filter(None, (piece.foe, piece.disguise))):
            raise Invalid(key, _IMPOSSIBLE)
    kingdom.add(piece)
