"""One turn: the player's side acts, then the enemy, then buildings and lairs produce."""

from collections import Counter

from mesnada.modes.realm import ai, bounties, combat, lairs, spawning, troops
from mesnada.modes.realm.pieces import Building, Fighter, Piece
from mesnada.modes.realm.specs import Recruit
from mesnada.modes.realm.state import Kingdom

_ENERGY_PER_ACTION = 100
_MAX_ACTIONS = 10


def play_turn(kingdom: Kingdom) -> None:
    pieces = kingdom.pieces
    for side in ("player", "enemy"):
        for piece in pieces:
            if piece.side == side:
                _act(kingdom, piece)
        ai.unmask_spies(kingdom)
    residents = Counter((fighter.home, fighter.aim) for fighter in kingdom.fighters.values())
    for building in kingdom.buildings.values():
        _run_building(kingdom, building, residents[building.id, "march"])
    kingdom.gold += kingdom.razed * kingdom.rules.land_income
    lairs.update(kingdom, residents)
    bounties.update(kingdom)


def _act(kingdom: Kingdom, piece: Piece) -> None:
    """Give a piece the actions that its speed has earned."""
    actions, piece.energy = divmod(piece.energy + piece.stats.speed, _ENERGY_PER_ACTION)
    for _ in range(min(actions, _MAX_ACTIONS)):
        if kingdom.at.get(piece.at) is not piece or not kingdom.castle.alive:
            return
        if isinstance(piece, Fighter):
            piece.foe = None
            if piece.role == "adventurer":
                troops.act_as_adventurer(kingdom, piece)
            elif piece.role == "guard":
                troops.act_as_guard(kingdom, piece)
            else:
                ai.act(kingdom, piece)
        elif piece.stats.damage and (target := combat.enemy_in_range(kingdom, piece)):
            combat.attack(kingdom, piece, target)


def _run_building(kingdom: Kingdom, building: Building, members: int) -> None:
    """Collect a building's income, and recruit if it has room."""
    spec, laws = kingdom.building_spec(building), kingdom.laws
    kingdom.gold += spec.income * laws.income // 100
    guild = kingdom.is_guild(building.kind)
    room = spec.room + laws.room if guild else spec.room
    if not spec.recruits or members >= room:
        return
    building.progress += laws.recruiting if guild else 100
    if building.progress >= spec.every * 100:
        building.progress = 0
        rules = kingdom.rules
        level = min(rules.top_level, 1 + kingdom.turn // rules.recruit_level_every)
        wanted = Recruit(spec.recruits, level)
        recruit = spawning.place_near(kingdom, wanted, building.at, building.id)
        spawning.announce_recruit(kingdom, recruit)
