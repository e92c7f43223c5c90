"""Monster AI: what a monster does with one action."""

from mesnada.modes.realm import combat
from mesnada.modes.realm.events import Escaped, Stole
from mesnada.modes.realm.geometry import within
from mesnada.modes.realm.movement import engage, random_cell_near, walk
from mesnada.modes.realm.pieces import Fighter, Piece
from mesnada.modes.realm.state import Kingdom

_POST_RADIUS = 2


def act(kingdom: Kingdom, monster: Fighter) -> None:
    """Spend one action on the monster's aim. A spy in disguise ignores its aim."""
    if monster.disguise:
        _infiltrate(kingdom, monster)
    elif monster.aim == "keep":
        _guard_post(kingdom, monster)
    elif monster.aim == "prowl":
        _prowl(kingdom, monster)
    elif monster.aim == "rob":
        _rob(kingdom, monster)
    elif monster.aim == "escape":
        _escape(kingdom, monster)
    elif not _fight(kingdom, monster, monster.sight if monster.aim == "march" else 1):
        engage(kingdom, monster, _objective(kingdom, monster))


def unmask_spies(kingdom: Kingdom) -> None:
    """Unmask every spy who stands next to a guard."""
    for spy in kingdom.pieces_in(kingdom.layers["disguised"]):
        beside = kingdom.pieces_in(kingdom.layers["troops"] & kingdom.grid.disc(spy.at, 1))
        if any(other.role == "guard" for other in beside):
            combat.unmask(kingdom, kingdom.fighters[spy.id])


def _objective(kingdom: Kingdom, monster: Fighter) -> Piece:
    """What a raider makes for: the weakest adventurer, the nearest tower, or else the castle."""
    if monster.aim == "hunt" and (prey := kingdom.adventurers):
        return min(prey, key=lambda each: each.stats.max_hp)
    if monster.aim == "wreck":
        towers = (each for each in kingdom.buildings.values() if each.stats.damage)
        return min(towers, key=lambda each: monster.at.span(each.at), default=kingdom.castle)
    return kingdom.castle


def _infiltrate(kingdom: Kingdom, spy: Fighter) -> None:
    """Walk towards the castle, and attack only once next to a building."""
    inside = kingdom.count_near("buildings", spy.at, 1)
    if not (inside and _fight(kingdom, spy, 1)):
        walk(kingdom, spy, kingdom.castle.at, 1)


def _fight(kingdom: Kingdom, monster: Fighter, radius: int) -> bool:
    """Engage the nearest target, preferring a fighter in range to a building. False if unable."""
    targets = kingdom.layers["troops"] | kingdom.layers["buildings"]
    target = kingdom.nearest(monster.at, targets, radius)
    if target is None:
        return False
    if target.role == "building":
        target = combat.enemy_in_range(kingdom, monster) or target
    return engage(kingdom, monster, target)


def _guard_post(kingdom: Kingdom, monster: Fighter) -> None:
    post = monster.post or monster.at
    area = kingdom.grid.disc(post, kingdom.rules.leash - 1)
    intruder = kingdom.nearest(monster.at, kingdom.layers["troops"] & area)
    if not (intruder and engage(kingdom, monster, intruder)):
        walk(kingdom, monster, post, _POST_RADIUS)


def _prowl(kingdom: Kingdom, monster: Fighter) -> None:
    if _fight(kingdom, monster, monster.sight):
        return
    if not (monster.post and walk(kingdom, monster, monster.post, 1)):
        monster.post = random_cell_near(kingdom, monster.at, kingdom.rules.leash)


def _rob(kingdom: Kingdom, thief: Fighter) -> None:
    shops = (each for each in kingdom.buildings.values() if kingdom.building_spec(each).sells)
    shop = min(shops, key=lambda each: thief.at.span(each.at), default=kingdom.castle)
    if not within(thief.at, shop.at, 1):
        if not walk(kingdom, thief, shop.at, 1):
            _fight(kingdom, thief, 1)
        return
    if gold := min(kingdom.gold, kingdom.rules.theft):
        kingdom.gold -= gold
        thief.purse += gold
        kingdom.emit(Stole(kingdom.noun(thief), gold))
    if thief.purse >= kingdom.rules.sack:
        thief.aim = "escape"
    combat.attack(kingdom, thief, shop)


def _escape(kingdom: Kingdom, thief: Fighter) -> None:
    exit_cell = kingdom.grid.closest(thief.at, kingdom.grid.border & kingdom.land)
    if exit_cell == thief.at:
        kingdom.remove(thief)
        kingdom.emit(Escaped(kingdom.noun(thief), thief.purse))
    elif not (exit_cell and walk(kingdom, thief, exit_cell)):
        _fight(kingdom, thief, 1)
