"""The order of a turn: the crown's side acts, then its enemies, and then buildings work."""

from collections import Counter
from collections.abc import Callable

from mesnada.modes.realm import ai, bounties, combat, spawning, troops
from mesnada.modes.realm.events import Drums, Raid
from mesnada.modes.realm.pieces import Aim, Building, Fighter, Piece, Role
from mesnada.modes.realm.specs import ADVENTURERS, Recruit
from mesnada.modes.realm.state import Kingdom

_ACTION = 100
_MOST_ACTIONS = 10
_MINDS: dict[Role, Callable[[Kingdom, Fighter], None]] = {
    "adventurer": troops.adventure,
    "guard": troops.stand_guard,
    "monster": ai.menace,
}


def play(kingdom: Kingdom) -> None:
    pieces = kingdom.pieces
    for side in ("player", "enemy"):
        for piece in pieces:
            if piece.side == side:
                _act(kingdom, piece)
        ai.expose_spies(kingdom)
    housed = Counter((fighter.home, fighter.aim) for fighter in kingdom.fighters.values())
    for building in kingdom.buildings.values():
        _work(kingdom, building, housed[building.id, "march"])
    for lair in kingdom.lairs.values():
        _breed(kingdom, lair)
        _tend(kingdom, lair, housed)
    bounties.review(kingdom)


def breed(kingdom: Kingdom, lair: Building, aim: Aim) -> None:
    kind = kingdom.ai_stream.pick(kingdom.den(lair).breeds)
    spawning.spawn(kingdom, kind, lair.at, aim, home=lair.id)


def _act(kingdom: Kingdom, piece: Piece) -> None:
    actions, piece.energy = divmod(piece.energy + piece.stats.speed, _ACTION)
    for _ in range(min(actions, _MOST_ACTIONS)):
        if kingdom.at.get(piece.at) is not piece or not kingdom.castle.alive:
            return
        if isinstance(piece, Fighter):
            piece.foe = None
            _MINDS[piece.role](kingdom, piece)
        elif piece.stats.damage:
            foes = kingdom.layers["foes" if piece.side == "player" else "troops"]
            if target := kingdom.nearest(piece.at, foes, combat.reach(kingdom, piece)):
                combat.attack(kingdom, piece, target)


def _work(kingdom: Kingdom, building: Building, members: int) -> None:
    plan, laws = kingdom.plan(building), kingdom.laws
    kingdom.gold += plan.income * laws.income // 100
    guild = plan.recruits in kingdom.catalog[ADVENTURERS]
    if not plan.recruits or members >= plan.room + laws.room * guild:
        return
    building.progress += laws.recruiting if guild else 100
    if building.progress >= plan.every * 100:
        building.progress = 0
        recruit = spawning.enlist(kingdom, Recruit(plan.recruits), building.at, building.id)
        spawning.welcome(kingdom, recruit)


def _breed(kingdom: Kingdom, lair: Building) -> None:
    """Raids grow ever faster, so that a game that cannot be won does not drag on."""
    den = kingdom.den(lair)
    if not lair.event:
        lair.progress += 100 + kingdom.rules.wrath * kingdom.razed
    else:
        lair.progress += 100 if lair.event in kingdom.active else 50
    if lair.progress < den.every * 100:
        return
    lair.progress = 0
    size = den.raid + (kingdom.turn**2 // den.grows**2 if den.grows else 0)
    size = min(size, kingdom.rules.largest_raid)
    for _ in range(kingdom.intense(size) if lair.event else size):
        breed(kingdom, lair, "march")
    if not lair.event:
        kingdom.emit(Raid(kingdom.noun(lair), size) if kingdom.shows(lair) else Drums())


def _tend(kingdom: Kingdom, lair: Building, housed: Counter[tuple[int, Aim]]) -> None:
    """Replace lost keepers, even under attack. In peace, mend and send out prowlers."""
    den, rules, calm = kingdom.den(lair), kingdom.rules, not kingdom.lately_struck(lair)
    if calm:
        lair.hp = min(lair.stats.max_hp, lair.hp + den.mends)
    if housed[lair.id, "keep"] < den.keepers and kingdom.turn % rules.keeper_every == 0:
        breed(kingdom, lair, "keep")
    if calm and housed[lair.id, "prowl"] < den.prowlers and kingdom.turn % rules.calm_after == 0:
        breed(kingdom, lair, "prowl")
