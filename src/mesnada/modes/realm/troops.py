"""What adventurers and guards do with an action."""

from collections.abc import Callable

from mesnada.engine.combat import damage
from mesnada.modes.realm import combat, earnings, errands
from mesnada.modes.realm.chart import within
from mesnada.modes.realm.events import Equipped
from mesnada.modes.realm.pieces import Building, Errand, Fighter, Task
from mesnada.modes.realm.state import Kingdom
from mesnada.modes.realm.walking import engage, somewhere_near, visit, walk

_CLOSE = 2
_BEAT = 3
"""How far from its post a guard patrols."""
_DETERMINED: tuple[Task, ...] = ("assault", "slay")
_STAUNCH: tuple[Task, ...] = (*_DETERMINED, "defend", "rescue")


def adventure(kingdom: Kingdom, adventurer: Fighter) -> None:
    if _looks_after_itself(kingdom, adventurer):
        return
    due = (kingdom.turn + adventurer.id) % kingdom.rules.temper.rethinks_every == 0
    if due or not adventurer.errand:
        adventurer.errand = errands.choose(kingdom, adventurer)
    errand = adventurer.errand
    heed = adventurer.sight
    if errand.task in _DETERMINED:
        heed = min(heed, max(_CLOSE, combat.reach(kingdom, adventurer)))
    if foe := kingdom.nearest(adventurer.at, kingdom.layers["foes"], heed):
        if errand.task not in _STAUNCH and _outnumbered(kingdom, adventurer):
            adventurer.errand = Errand("retreat", _refuge(kingdom, adventurer).at)
            walk(kingdom, adventurer, adventurer.errand.goal)
            return
        if engage(kingdom, adventurer, foe):
            return
    if not _PURSUITS[errand.task](kingdom, adventurer, errand):
        adventurer.errand = None


def stand_guard(kingdom: Kingdom, guard: Fighter) -> None:
    if _looks_after_itself(kingdom, guard):
        return
    post, chart = errands.home_of(kingdom, guard), kingdom.chart
    ward = chart.disc(post.at, kingdom.rules.leash) | chart.disc(guard.at, 1)
    foe = kingdom.nearest(guard.at, kingdom.layers["foes"] & kingdom.in_sight & ward)
    if not foe and (alarms := list(filter(kingdom.lately_struck, kingdom.buildings.values()))):
        foe = kingdom.nearest(alarms[0].at, kingdom.layers["foes"], _BEAT)
    if foe:
        guard.errand = Errand("rescue", foe.at)
        engage(kingdom, guard, foe)
        return
    if not guard.errand or guard.errand.task != "patrol":
        guard.errand = Errand("patrol", somewhere_near(kingdom, post.at, _BEAT))
    if not walk(kingdom, guard, guard.errand.goal, 1):
        guard.errand = None


def _looks_after_itself(kingdom: Kingdom, fighter: Fighter) -> bool:
    """Drink, run or rest, if that is what the action must go on."""
    rules, task = kingdom.rules, fighter.errand and fighter.errand.task
    hurt = fighter.health < rules.temper.flees_below
    if hurt and fighter.potions:
        fighter.potions -= 1
        _mend(kingdom, fighter, rules.potion_percent)
        return True
    if not hurt and task not in ("flee", "retreat", "rest"):
        return False
    refuge = _refuge(kingdom, fighter)
    if not within(fighter.at, refuge.at, _CLOSE):
        fighter.errand = Errand("retreat" if task == "retreat" and not hurt else "flee", refuge.at)
        return walk(kingdom, fighter, refuge.at, _CLOSE) or _hits_back(kingdom, fighter)
    if fighter.health >= rules.temper.rests_until:
        fighter.errand = None
        return False
    fighter.errand = Errand("rest", refuge.at)
    if not _hits_back(kingdom, fighter):
        _mend(kingdom, fighter, kingdom.plan(refuge).heals)
    return True


def _hits_back(kingdom: Kingdom, fighter: Fighter) -> bool:
    foe = kingdom.nearest(fighter.at, kingdom.layers["foes"], combat.reach(kingdom, fighter))
    return bool(foe and engage(kingdom, fighter, foe))


def _mend(kingdom: Kingdom, fighter: Fighter, percent: int) -> None:
    kingdom.emit(damage.heal(fighter, damage.percent_of(fighter.stats.max_hp, percent)))


def _refuge(kingdom: Kingdom, fighter: Fighter) -> Building:
    """Wherever it will be well again soonest, the way there included."""

    def turns(building: Building) -> int:
        return fighter.at.span(building.at) + 100 // kingdom.plan(building).heals

    healers = (each for each in kingdom.buildings.values() if kingdom.plan(each).heals)
    return min(healers, key=turns, default=kingdom.castle)


def _outnumbered(kingdom: Kingdom, adventurer: Fighter) -> bool:
    """Beside a lair, anyone who has not come to storm it feels so. At home nobody does."""
    here, sight = adventurer.at, adventurer.sight
    if kingdom.count("buildings", here, kingdom.rules.leash):
        return False
    scouting = adventurer.errand and adventurer.errand.task == "scout"
    lairs = kingdom.layers["lairs"] & kingdom.seen & kingdom.chart.disc(here, kingdom.rules.leash)
    if lairs and not scouting:
        return True
    return kingdom.count("foes", here, sight) > 2 * kingdom.count("troops", here, sight)


# Each pursuit spends an action on an errand, and says whether the errand goes on.


def _loiter(kingdom: Kingdom, adventurer: Fighter, errand: Errand) -> bool:
    if not walk(kingdom, adventurer, errand.goal, _CLOSE):
        _mend(kingdom, adventurer, kingdom.plan(errands.home_of(kingdom, adventurer)).heals)
    return True


def _explore(kingdom: Kingdom, adventurer: Fighter, errand: Errand) -> bool:
    return walk(kingdom, adventurer, errand.goal) and not kingdom.knows(errand.goal)


def _go_there(kingdom: Kingdom, adventurer: Fighter, errand: Errand) -> bool:
    return walk(kingdom, adventurer, errand.goal, 1)


def _keep_watch(kingdom: Kingdom, adventurer: Fighter, errand: Errand) -> bool:
    walk(kingdom, adventurer, errand.goal, _CLOSE)
    return True


def _fetch(kingdom: Kingdom, adventurer: Fighter, errand: Errand) -> bool:
    if (site := kingdom.sites.get(errand.goal)) and adventurer.at == errand.goal:
        visit(kingdom, adventurer, site)
        return False
    return bool(site) and walk(kingdom, adventurer, errand.goal) and errand.goal in kingdom.sites


def _chase(kingdom: Kingdom, adventurer: Fighter, errand: Errand) -> bool:
    quarry = kingdom.find(errand.quarry)
    return bool(quarry and engage(kingdom, adventurer, quarry) and quarry.alive)


def _shop(kingdom: Kingdom, adventurer: Fighter, errand: Errand) -> bool:
    shop, price = kingdom.at.get(errand.goal), errands.price_for(kingdom, adventurer, errand.task)
    if price is None or not isinstance(shop, Building):
        return False
    if not within(adventurer.at, shop.at, 1):
        return walk(kingdom, adventurer, shop.at, 1)
    earnings.spend(kingdom, adventurer, price)
    if errand.task == "potions":
        adventurer.potions += 1
    else:
        adventurer.gear += 1
        kingdom.refresh(adventurer)
        kingdom.emit(Equipped(adventurer.name, adventurer.gear))
    return False


_PURSUITS: dict[Task, Callable[[Kingdom, Fighter, Errand], bool]] = {
    "idle": _loiter,
    "roam": _keep_watch,
    "explore": _explore,
    "scout": _go_there,
    "rescue": _go_there,
    "patrol": _go_there,
    "defend": _keep_watch,
    "loot": _fetch,
    "visit": _fetch,
    "hunt": _chase,
    "slay": _chase,
    "assault": _chase,
    "gear": _shop,
    "potions": _shop,
    "flee": _go_there,  # With the way home cut off, there is only the fight or the wait.
    "retreat": _go_there,
    "rest": _go_there,
}
