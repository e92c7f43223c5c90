"""Draws the realm's map: fog, memory, the pieces in sight, and where the enemy can strike."""

from mesnada.catalog.content import DrawnSpec
from mesnada.core.grid import Cell, Region
from mesnada.modes.realm import combat
from mesnada.modes.realm.pieces import Fighter, Piece, Site
from mesnada.modes.realm.specs import FLAG, SITES
from mesnada.modes.realm.state import Kingdom
from mesnada.ui.text import Span
from mesnada.ui.views import BoardView, Ground, Token, figure

ELITE = "+"
"""The badge of an enemy that is stronger than its kind, or a traitor."""
_FOG_MARK = " "
_FOG = Ground(" ", "#30344a", "#08090e", "sparse")
_LEAST_SHOWN = (17, 14)
"""About what the castle can see. The overview beside the map shows the rest."""


def visible_pieces(kingdom: Kingdom) -> list[Piece]:
    return list(filter(kingdom.is_visible, kingdom.pieces))


def known_sites(kingdom: Kingdom) -> list[Site]:
    return [site for site in kingdom.sites.values() if kingdom.is_explored(site.at)]


def apparent_kind(piece: Piece) -> str:
    """What the player takes a piece for. A spy passes for an adventurer."""
    return piece.disguise if isinstance(piece, Fighter) and piece.disguise else piece.kind


def building_glyph(spec: DrawnSpec) -> Span:
    """A building's glyph, in reverse video so that it stands out even without colour."""
    return Span(spec.glyph, f"bold reverse {spec.color}")


def glyph_of(kingdom: Kingdom, piece: Piece) -> Span:
    spec = kingdom.specs[apparent_kind(piece)]
    if not isinstance(piece, Fighter):
        return building_glyph(spec)
    return Span(spec.glyph, "bold underline bright_red") if _is_elite(piece) else figure(spec)


def target_of(kingdom: Kingdom, enemy: Piece) -> Piece | None:
    """What an enemy can strike without moving. It prefers a fighter, and a lair spares walls."""
    target = combat.enemy_in_range(kingdom, enemy)
    if target is None and isinstance(enemy, Fighter):
        reach = combat.attack_range(kingdom, enemy)
        return kingdom.nearest(enemy.at, kingdom.layers["buildings"], reach)
    return target


def board_of(kingdom: Kingdom, pieces: list[Piece], focus: Cell) -> BoardView:
    grid, sites = kingdom.grid, kingdom.catalog[SITES]
    board = BoardView.of(kingdom.terrain, focus)
    board.legend = {**board.legend, _FOG_MARK: _FOG}
    board.rows = [_apply_fog(row, grid.row(kingdom.seen, y)) for y, row in enumerate(board.rows)]
    flags = {bounty.at: figure(sites[FLAG]) for bounty in kingdom.bounties}
    board.figures = (
        flags
        | {site.at: figure(sites[site.kind]) for site in known_sites(kingdom)}
        | {piece.at: glyph_of(kingdom, piece) for piece in pieces}
    )
    board.tokens = {piece.at: _token(kingdom, piece, flags.get(piece.at)) for piece in pieces}
    enemies = [piece for piece in pieces if piece.layer in ("enemies", "lairs")]
    board.foes = [enemy.at for enemy in enemies]
    board.threatened = _within_reach(kingdom, enemies)
    board.lights = kingdom.layers["buildings"]
    board.faded = kingdom.seen & ~kingdom.in_sight
    board.least_shown = min(grid.width, _LEAST_SHOWN[0]), min(grid.height, _LEAST_SHOWN[1])
    return board


def _is_elite(piece: Piece) -> bool:
    if not isinstance(piece, Fighter) or piece.layer != "enemies":
        return False
    return bool(piece.name or piece.boons)


def _token(kingdom: Kingdom, piece: Piece, flag: Span | None) -> Token:
    badge = flag.text if flag else ELITE if _is_elite(piece) else ""
    return Token.of(piece, kingdom.specs[apparent_kind(piece)], badge)


def _within_reach(kingdom: Kingdom, enemies: list[Piece]) -> Region:
    """The open ground that a lair shoots at, and the player's pieces that a monster can strike."""
    own, region = kingdom.layers["troops"] | kingdom.layers["buildings"], 0
    open_ground = kingdom.seen & kingdom.land & ~kingdom.occupied
    for enemy in (each for each in enemies if each.stats.damage):
        exposed = open_ground | kingdom.layers["troops"] if enemy.role == "lair" else own
        region |= kingdom.grid.disc(enemy.at, combat.attack_range(kingdom, enemy)) & exposed
    return region


def _apply_fog(row: str, seen: int) -> str:
    return "".join(mark if seen >> x & 1 else _FOG_MARK for x, mark in enumerate(row))
