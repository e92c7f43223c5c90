"""Taking steps, and what there is to step on."""

from mesnada.core.grid import Cell, Region
from mesnada.core.message import Noun
from mesnada.modes.realm import combat, earnings, events
from mesnada.modes.realm.chart import squared, within
from mesnada.modes.realm.pieces import Fighter, Piece, Site
from mesnada.modes.realm.specs import CHEST, PORTAL
from mesnada.modes.realm.state import Kingdom


def walk(kingdom: Kingdom, fighter: Fighter, goal: Cell, near: int = 0) -> bool:
    """Make one move towards being within `near` of a goal. False if no step could be taken."""
    start = fighter.at
    for _ in range(fighter.stats.move):
        if within(fighter.at, goal, near) or not _step(kingdom, fighter, goal):
            break
        if site := kingdom.sites.get(fighter.at):
            visit(kingdom, fighter, site)
            break
    return fighter.at != start


def engage(kingdom: Kingdom, fighter: Fighter, target: Piece) -> bool:
    """Attack a target, or close in on it. False if neither can be done."""
    reach = combat.reach(kingdom, fighter)
    if within(fighter.at, target.at, reach):
        combat.attack(kingdom, fighter, target)
        return True
    return walk(kingdom, fighter, target.at, reach)


def somewhere_near(kingdom: Kingdom, centre: Cell, radius: int) -> Cell:
    across, down = (kingdom.ai_stream.below(2 * radius + 1) - radius for _ in range(2))
    last = kingdom.chart.last
    cell = Cell(max(0, min(last.x, centre.x + across)), max(0, min(last.y, centre.y + down)))
    return kingdom.chart.closest(cell, kingdom.land & kingdom.routes.ground) or centre


def teleport(kingdom: Kingdom, fighter: Fighter) -> None:
    if cell := kingdom.chart.any_of(kingdom.free, kingdom.event_stream):
        kingdom.move(fighter, cell)
        fighter.errand = None


def visit(kingdom: Kingdom, fighter: Fighter, site: Site) -> None:
    if site.kind == PORTAL:
        noun, watched = kingdom.nouns[fighter.disguise or fighter.kind], kingdom.shows(fighter)
        teleport(kingdom, fighter)
        if watched or fighter.side == "player":
            kingdom.emit(events.Thrown(noun, fighter.at))
    elif fighter.role == "adventurer":
        kingdom.remove_site(site)
        (_open_chest if site.kind == CHEST else _delve)(kingdom, fighter, site)


def _step(kingdom: Kingdom, fighter: Fighter, goal: Cell) -> bool:
    nearer, no_farther = kingdom.routes.steps(fighter.at, goal)
    free = ~kingdom.taken
    if not nearer & free and _trade_places(kingdom, fighter, nearer):
        return True
    choices = nearer & free or no_farther & free
    if choices:
        kingdom.move(fighter, min(kingdom.chart.few(choices), key=lambda c: squared(c, goal)))
    return bool(choices)


def _trade_places(kingdom: Kingdom, fighter: Fighter, nearer: Region) -> bool:
    """Friends on different errands squeeze past each other, so that a pass never jams."""
    if not fighter.errand or fighter.side != "player":
        return False
    for piece in kingdom.on(nearer & kingdom.layers["troops"]):
        friend = kingdom.fighters[piece.id]
        same_way = friend.errand and friend.errand.goal == fighter.errand.goal
        if not same_way and (not friend.foe or fighter.errand.task == "flee"):
            kingdom.swap(fighter, friend)
            return True
    return False


def _open_chest(kingdom: Kingdom, fighter: Fighter, chest: Site) -> None:
    if chest.stolen:
        kingdom.gold += chest.gold
        kingdom.emit(events.Recovered(fighter.name, chest.gold))
    else:
        gold = earnings.plunder(kingdom, chest.gold)
        earnings.earn(kingdom, fighter, gold)
        kingdom.emit(events.Looted(fighter.name, gold))


def _delve(kingdom: Kingdom, fighter: Fighter, ruins: Site) -> None:
    prizes = ["gold", "experience"] + ["gear"] * (fighter.gear < kingdom.rules.top_gear)
    prize = kingdom.event_stream.pick(prizes)
    kingdom.emit(events.Delved(fighter.name, Noun("prizes", prize)))
    if prize == "gold":
        earnings.earn(kingdom, fighter, earnings.plunder(kingdom, ruins.gold))
    elif prize == "experience":
        earnings.learn(kingdom, fighter, ruins.xp)
    else:
        fighter.gear = kingdom.rules.top_gear
        kingdom.refresh(fighter)
