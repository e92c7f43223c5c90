"""Moving fighters, and what happens when they step on a chest, a portal or ruins."""

from functools import reduce
from operator import or_

from mesnada.core.grid import Cell, Region
from mesnada.core.message import Noun
from mesnada.modes.realm import combat, earnings, events
from mesnada.modes.realm.geometry import squared_distance, within
from mesnada.modes.realm.pieces import Fighter, Piece, Site
from mesnada.modes.realm.specs import CHEST, PORTAL
from mesnada.modes.realm.state import Kingdom

_MOST_PASSED = 3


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
    attack_range = combat.attack_range(kingdom, fighter)
    if within(fighter.at, target.at, attack_range):
        combat.attack(kingdom, fighter, target)
        return True
    return walk(kingdom, fighter, target.at, attack_range)


def random_cell_near(kingdom: Kingdom, centre: Cell, radius: int) -> Cell:
    across, down = (kingdom.ai_stream.below(2 * radius + 1) - radius for _ in range(2))
    last = kingdom.grid.last
    cell = Cell(max(0, min(last.x, centre.x + across)), max(0, min(last.y, centre.y + down)))
    return kingdom.grid.closest(cell, kingdom.land & kingdom.routes.ground) or centre


def teleport(kingdom: Kingdom, fighter: Fighter) -> None:
    if cell := kingdom.grid.random_cell(kingdom.free, kingdom.event_stream):
        kingdom.move(fighter, cell)
        fighter.errand = None


def visit(kingdom: Kingdom, fighter: Fighter, site: Site) -> None:
    if site.kind == PORTAL:
        noun, watched = kingdom.nouns[fighter.disguise or fighter.kind], kingdom.is_visible(fighter)
        teleport(kingdom, fighter)
        if watched or fighter.side == "player":
            kingdom.emit(events.Teleported(noun, fighter.at))
    elif fighter.role == "adventurer":
        kingdom.remove_site(site)
        if site.kind == CHEST:
            _open_chest(kingdom, fighter, site)
        else:
            _explore_ruins(kingdom, fighter, site)


def _step(kingdom: Kingdom, fighter: Fighter, goal: Cell) -> bool:
    nearer, no_farther = kingdom.routes.steps(fighter.at, goal)
    free = ~kingdom.occupied
    if not nearer & free and _swap_with_ally(kingdom, fighter, nearer):
        return True
    choices = (nearer & free) or _past_allies(kingdom, fighter, nearer, goal) or (no_farther & free)
    if choices:
        cells = kingdom.grid.sparse_cells(choices)
        kingdom.move(fighter, min(cells, key=lambda cell: squared_distance(cell, goal)))
    return bool(choices)


def _past_allies(kingdom: Kingdom, fighter: Fighter, nearer: Region, goal: Cell) -> Region:
    """The free cells beyond allies who fight in the way, or archers would plug every pass."""
    if fighter.side != "player":
        return 0
    for _ in range(_MOST_PASSED):
        allies = kingdom.pieces_in(nearer & kingdom.layers["troops"])
        fighting = (ally for ally in allies if kingdom.fighters[ally.id].foe)
        nearer = reduce(or_, (kingdom.routes.steps(ally.at, goal)[0] for ally in fighting), 0)
        if nearer & ~kingdom.occupied:
            break
    return nearer & ~kingdom.occupied


def _swap_with_ally(kingdom: Kingdom, fighter: Fighter, nearer: Region) -> bool:
    """Swap with an ally in the way who has another goal, so that narrow paths never jam."""
    if not fighter.errand or fighter.side != "player":
        return False
    for piece in kingdom.pieces_in(nearer & kingdom.layers["troops"]):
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
        gold = earnings.loot_value(kingdom, chest.gold)
        earnings.earn(kingdom, fighter, gold)
        kingdom.emit(events.Looted(fighter.name, gold))


def _explore_ruins(kingdom: Kingdom, fighter: Fighter, ruins: Site) -> None:
    prizes = ["gold", "experience"]
    if fighter.gear < kingdom.rules.top_gear:
        prizes.append("gear")
    prize = kingdom.event_stream.pick(prizes)
    kingdom.emit(events.RuinsExplored(fighter.name, Noun("prizes", prize)))
    if prize == "gold":
        earnings.earn(kingdom, fighter, earnings.loot_value(kingdom, ruins.gold))
    elif prize == "experience":
        earnings.gain_xp(kingdom, fighter, ruins.xp)
    else:
        fighter.gear = kingdom.rules.top_gear
        kingdom.update_stats(fighter)
