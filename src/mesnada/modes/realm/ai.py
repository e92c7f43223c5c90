"""What a monster does with an action."""

from collections.abc import Callable

from mesnada.modes.realm import combat
from mesnada.modes.realm.chart import within
from mesnada.modes.realm.events import Escaped, Stole
from mesnada.modes.realm.pieces import Aim, Fighter
from mesnada.modes.realm.state import Kingdom
from mesnada.modes.realm.walking import engage, somewhere_near, walk

_AT_POST = 2


def menace(kingdom: Kingdom, monster: Fighter) -> None:
    (_infiltrate if monster.disguise else _AIMS[monster.aim])(kingdom, monster)


def expose_spies(kingdom: Kingdom) -> None:
    """A guard sees through the disguise of anyone beside it."""
    for spy in kingdom.on(kingdom.layers["masked"]):
        beside = kingdom.on(kingdom.layers["troops"] & kingdom.chart.disc(spy.at, 1))
        if any(other.role == "guard" for other in beside):
            combat.unmask(kingdom, kingdom.fighters[spy.id])


def _infiltrate(kingdom: Kingdom, spy: Fighter) -> None:
    """It strikes nobody until it is among the buildings."""
    inside = kingdom.count("buildings", spy.at, 1)
    if not (inside and _fight(kingdom, spy, 1)):
        walk(kingdom, spy, kingdom.castle.at, 1)


def _fight(kingdom: Kingdom, monster: Fighter, radius: int) -> bool:
    """Go for whoever is in reach, or else for the nearest of the crown's people or buildings."""
    troops, buildings = kingdom.layers["troops"], kingdom.layers["buildings"]
    target = kingdom.nearest(monster.at, troops | buildings, radius)
    if target is None:
        return False
    if target.role == "building":
        target = kingdom.nearest(monster.at, troops, combat.reach(kingdom, monster)) or target
    return engage(kingdom, monster, target)


def _march(kingdom: Kingdom, monster: Fighter) -> None:
    if not _fight(kingdom, monster, monster.sight):
        engage(kingdom, monster, kingdom.castle)


def _keep(kingdom: Kingdom, monster: Fighter) -> None:
    post = monster.post or monster.at
    ward = kingdom.chart.disc(post, kingdom.rules.leash - 1)
    intruder = kingdom.nearest(monster.at, kingdom.layers["troops"] & ward)
    if not (intruder and engage(kingdom, monster, intruder)):
        walk(kingdom, monster, post, _AT_POST)


def _prowl(kingdom: Kingdom, monster: Fighter) -> None:
    if _fight(kingdom, monster, monster.sight):
        return
    if not (monster.post and walk(kingdom, monster, monster.post, 1)):
        monster.post = somewhere_near(kingdom, monster.at, kingdom.rules.leash)


def _rob(kingdom: Kingdom, thief: Fighter) -> None:
    shops = (each for each in kingdom.buildings.values() if kingdom.plan(each).sells)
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
    way_out = kingdom.chart.closest(thief.at, kingdom.chart.rim & kingdom.land)
    if way_out == thief.at:
        kingdom.remove(thief)
        kingdom.emit(Escaped(kingdom.noun(thief), thief.purse))
    elif not (way_out and walk(kingdom, thief, way_out)):
        _fight(kingdom, thief, 1)


_AIMS: dict[Aim, Callable[[Kingdom, Fighter], None]] = {
    "march": _march,
    "keep": _keep,
    "prowl": _prowl,
    "rob": _rob,
    "escape": _escape,
}
