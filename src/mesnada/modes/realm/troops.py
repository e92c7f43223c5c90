"""AI for the player's side: what an adventurer or a guard does with one action."""

from mesnada.engine.combat import damage
from mesnada.modes.realm import combat, earnings, errands
from mesnada.modes.realm.events import Equipped
from mesnada.modes.realm.geometry import within
from mesnada.modes.realm.movement import engage, random_cell_near, visit, walk
from mesnada.modes.realm.pieces import RECOVERY_TASKS, Building, Errand, Fighter, Task
from mesnada.modes.realm.state import Kingdom

_CLOSE = 2
_PATROL_RADIUS = 3
_ATTACK_TASKS: tuple[Task, ...] = ("assault", "slay")
_NO_RETREAT_TASKS: tuple[Task, ...] = (*_ATTACK_TASKS, "defend", "rescue")


def act_as_adventurer(kingdom: Kingdom, adventurer: Fighter) -> None:
    if _recover(kingdom, adventurer):
        return
    due = (kingdom.turn + adventurer.id) % kingdom.rules.temper.rethinks_every == 0
    if due or not adventurer.errand:
        adventurer.errand = errands.choose(kingdom, adventurer)
    errand = adventurer.errand
    radius = adventurer.sight
    if errand.task in _ATTACK_TASKS:
        radius = min(radius, max(_CLOSE, combat.attack_range(kingdom, adventurer)))
    if enemy := kingdom.nearest(adventurer.at, kingdom.layers["enemies"], radius):
        if errand.task not in _NO_RETREAT_TASKS and _should_retreat(kingdom, adventurer):
            adventurer.errand = Errand("retreat", _refuge(kingdom, adventurer).at)
            walk(kingdom, adventurer, adventurer.errand.goal)
            return
        if engage(kingdom, adventurer, enemy):
            return
    if not _pursue_errand(kingdom, adventurer, errand):
        adventurer.errand = None


def act_as_guard(kingdom: Kingdom, guard: Fighter) -> None:
    if _recover(kingdom, guard):
        return
    post, grid = errands.home_of(kingdom, guard), kingdom.grid
    area = grid.disc(post.at, kingdom.rules.leash) | grid.disc(guard.at, 1)
    enemy = kingdom.nearest(guard.at, kingdom.layers["enemies"] & kingdom.in_sight & area)
    if not enemy and (alarms := list(filter(kingdom.under_attack, kingdom.buildings.values()))):
        enemy = kingdom.nearest(alarms[0].at, kingdom.layers["enemies"], _PATROL_RADIUS)
    if enemy:
        guard.errand = Errand("rescue", enemy.at)
        engage(kingdom, guard, enemy)
        return
    if not guard.errand or guard.errand.task != "patrol":
        guard.errand = Errand("patrol", random_cell_near(kingdom, post.at, _PATROL_RADIUS))
    if not walk(kingdom, guard, guard.errand.goal, 1):
        guard.errand = None


def _recover(kingdom: Kingdom, fighter: Fighter) -> bool:
    """Drink a potion, flee or rest if necessary. Returns whether that used the action."""
    rules, task = kingdom.rules, fighter.errand.task if fighter.errand else None
    hurt = fighter.hp_percent < rules.temper.flees_below
    if hurt and fighter.potions:
        fighter.potions -= 1
        _heal(kingdom, fighter, rules.potion_percent)
        return True
    if not hurt and task not in RECOVERY_TASKS:
        return False
    refuge = _refuge(kingdom, fighter)
    if not within(fighter.at, refuge.at, _CLOSE):
        fighter.errand = Errand("retreat" if task == "retreat" and not hurt else "flee", refuge.at)
        return walk(kingdom, fighter, refuge.at, _CLOSE) or _fight_back(kingdom, fighter)
    if fighter.hp_percent >= rules.temper.rests_until:
        fighter.errand = None
        return False
    fighter.errand = Errand("rest", refuge.at)
    if not _fight_back(kingdom, fighter):
        _heal(kingdom, fighter, kingdom.building_spec(refuge).heals)
    return True


def _fight_back(kingdom: Kingdom, fighter: Fighter) -> bool:
    enemy = combat.enemy_in_range(kingdom, fighter)
    return bool(enemy and engage(kingdom, fighter, enemy))


def _heal(kingdom: Kingdom, fighter: Fighter, percent: int) -> None:
    kingdom.emit(damage.heal(fighter, damage.percent_of(fighter.stats.max_hp, percent)))


def _refuge(kingdom: Kingdom, fighter: Fighter) -> Building:
    """The building where the fighter would be healed soonest, counting the walk there."""

    def turns(building: Building) -> int:
        return fighter.at.span(building.at) + 100 // kingdom.building_spec(building).heals

    healers = (each for each in kingdom.buildings.values() if kingdom.building_spec(each).heals)
    return min(healers, key=turns, default=kingdom.castle)


def _should_retreat(kingdom: Kingdom, adventurer: Fighter) -> bool:
    """Whether a lair is near or enemies are over two to one. Never near a friendly building."""
    here, sight = adventurer.at, adventurer.sight
    if kingdom.count_near("buildings", here, kingdom.rules.leash):
        return False
    scouting = adventurer.errand and adventurer.errand.task == "scout"
    lairs = kingdom.layers["lairs"] & kingdom.seen & kingdom.grid.disc(here, kingdom.rules.leash)
    if lairs and not scouting:
        return True
    allies = kingdom.count_near("troops", here, sight)
    return kingdom.count_near("enemies", here, sight) > 2 * allies


def _pursue_errand(kingdom: Kingdom, adventurer: Fighter, errand: Errand) -> bool:
    """Spend an action on an errand, and return whether the errand continues."""
    match errand.task:
        case "idle":
            if not walk(kingdom, adventurer, errand.goal, _CLOSE):
                home = errands.home_of(kingdom, adventurer)
                _heal(kingdom, adventurer, kingdom.building_spec(home).heals)
            return True
        case "roam" | "defend":
            walk(kingdom, adventurer, errand.goal, _CLOSE)
            return True
        case "explore":
            return walk(kingdom, adventurer, errand.goal) and not kingdom.is_explored(errand.goal)
        case "loot" | "visit":
            return _go_to_site(kingdom, adventurer, errand)
        case "hunt" | "slay" | "assault":
            target = kingdom.find(errand.quarry)
            return bool(target and engage(kingdom, adventurer, target) and target.alive)
        case "gear" | "potions":
            return _shop(kingdom, adventurer, errand)
    return walk(kingdom, adventurer, errand.goal, 1)


def _go_to_site(kingdom: Kingdom, adventurer: Fighter, errand: Errand) -> bool:
    if (site := kingdom.sites.get(errand.goal)) and adventurer.at == errand.goal:
        visit(kingdom, adventurer, site)
        return False
    return bool(site) and walk(kingdom, adventurer, errand.goal) and errand.goal in kingdom.sites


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
        kingdom.update_stats(adventurer)
        kingdom.emit(Equipped(adventurer.name, adventurer.gear))
    return False
