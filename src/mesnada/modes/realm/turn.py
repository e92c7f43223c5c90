"""One turn: the player's side acts, then the enemy, then buildings and lairs produce."""

from collections import Counter

from mesnada.modes.realm import ai, bounties, combat, spawning, troops
from mesnada.modes.realm.events import HiddenRaid, Raid
from mesnada.modes.realm.pieces import Aim, Building, Fighter, Piece
from mesnada.modes.realm.specs import ADVENTURERS, Recruit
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
    for lair in kingdom.lairs.values():
        _raid_if_due(kingdom, lair)
        _maintain_lair(kingdom, lair, residents)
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
    guild = spec.recruits in kingdom.catalog[ADVENTURERS]
    room = spec.room + laws.room if guild else spec.room
    if not spec.recruits or members >= room:
        return
    building.progress += laws.recruiting if guild else 100
    if building.progress >= spec.every * 100:
        building.progress = 0
        recruit = spawning.place_near(kingdom, Recruit(spec.recruits), building.at, building.id)
        spawning.announce_recruit(kingdom, recruit)


def _raid_if_due(kingdom: Kingdom, lair: Building) -> None:
    """Send a raid when one is due. Raids grow ever faster, so that a lost game does not drag on."""
    spec = kingdom.lair_spec(lair)
    if not lair.event:
        lair.progress += 100 + kingdom.rules.wrath * kingdom.razed
    else:
        lair.progress += 100 if lair.event in kingdom.active else 50
    if lair.progress < spec.every * 100:
        return
    lair.progress = 0
    size = spec.raid + (kingdom.turn**2 // spec.grows**2 if spec.grows else 0)
    size = min(size, kingdom.rules.largest_raid)
    spawning.spawn_from_lair(kingdom, lair, "march", kingdom.scale(size) if lair.event else size)
    if not lair.event:
        kingdom.emit(Raid(kingdom.noun(lair), size) if kingdom.is_visible(lair) else HiddenRaid())


def _maintain_lair(kingdom: Kingdom, lair: Building, residents: Counter[tuple[int, Aim]]) -> None:
    """Replace lost keepers, even under attack. When not attacked, heal and send out prowlers."""
    spec, rules, turn = kingdom.lair_spec(lair), kingdom.rules, kingdom.turn
    if residents[lair.id, "keep"] < spec.keepers and turn % rules.keeper_every == 0:
        spawning.spawn_from_lair(kingdom, lair, "keep")
    if not kingdom.under_attack(lair):
        lair.hp = min(lair.stats.max_hp, lair.hp + spec.mends)
        if residents[lair.id, "prowl"] < spec.prowlers and turn % rules.calm_after == 0:
            spawning.spawn_from_lair(kingdom, lair, "prowl")
