"""The actions that cost a survivor's turn. Each raises any `Refusal` before changing anything."""

from mesnada.core.errors import Refusal
from mesnada.core.grid import AROUND, SIDES, Cell, Direction
from mesnada.engine.board import require_inside
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, STRUCTURES
from mesnada.engine.combat.effects.base import EffectContext
from mesnada.engine.combat.effects.health import Heal
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.events import Event, ItemUsed, Moved
from mesnada.modes.siege import workshop
from mesnada.modes.siege.events import Built, Dismantled, Gathered
from mesnada.modes.siege.state import SiegeState
from mesnada.modes.siege.survivors import Survivor


def require_reach(survivor: Survivor, cell: Cell, reach: int) -> None:
    if (distance := survivor.at.span(cell)) > reach:
        raise Refusal("beyond_reach", cell=cell, distance=distance, reach=reach)


def destination(arena: SiegeState, survivor: Survivor, direction: Direction) -> Cell:
    if direction not in SIDES:
        raise Refusal("no_diagonals")
    cell = survivor.at.step(direction)
    if cell not in arena.grid:
        raise Refusal("edge")
    if not isinstance(arena.board.unit_at(cell), Survivor):
        arena.require_room(cell)
    return cell


def walk(arena: SiegeState, survivor: Survivor, direction: Direction) -> list[Event]:
    cell = destination(arena, survivor, direction)
    return [Moved(survivor.ref, cell, direction, 1), *arena.step(survivor, cell)]


def attack(arena: SiegeState, survivor: Survivor, cell: Cell | None) -> list[Event]:
    targets = arena.targets_of(survivor)
    if cell:
        require_inside(arena.grid, cell)
        require_reach(survivor, cell, survivor.stats.reach)
        targets = [zombie for zombie in targets if zombie.at == cell]
    if not targets:
        raise Refusal("no_foe_there", cell=cell) if cell else Refusal("no_foe_in_reach")
    return arena.attack(survivor, targets[0]) + arena.resolve()


def nodes_beside(arena: SiegeState, survivor: Survivor) -> list[Cell]:
    """Adjacent resource nodes, partly harvested ones first."""
    cells = [cell for cell in arena.grid.neighbours(survivor.at, AROUND) if arena.terrain[cell].hp]
    return sorted(cells, key=lambda cell: cell not in arena.terrain.damaged)


def gather(arena: SiegeState, survivor: Survivor, cell: Cell | None) -> list[Event]:
    """Harvest an adjacent node, or dismantle the structure on `cell`."""
    if cell:
        require_inside(arena.grid, cell)
        require_reach(survivor, cell, 1)
        if (structure := arena.board.unit_at(cell)) in arena.structures:
            return [_dismantle(arena, survivor, structure)]
    nodes = [node for node in nodes_beside(arena, survivor) if cell in (None, node)]
    if not nodes:
        raise Refusal("no_node_there", cell=cell) if cell else Refusal("no_node_beside")
    return [harvest(arena, survivor, nodes[0])]


def harvest(arena: SiegeState, survivor: Survivor, cell: Cell) -> Gathered:
    ground = arena.ground(cell)
    taken = min(ground.rate, arena.terrain.hp_at(cell))
    wares = arena.roll_drops(ground.finds, {str(ground.yields): taken})
    for ware, count in wares.items():
        arena.stock.add(ware, count)
    return Gathered(survivor.ref, cell, wares, arena.terrain.strike(cell, taken))


def _dismantle(arena: SiegeState, survivor: Survivor, structure: Fighter) -> Dismantled:
    if structure is arena.store:
        raise Refusal("store_stays")
    undamaged = structure.hp == structure.stats.max_hp
    arena.board.remove(structure)
    if undamaged:
        arena.stock.add(structure.kind)
    return Dismantled(survivor.ref, structure.kind, structure.at, undamaged)


def buildable(arena: SiegeState) -> list[str]:
    """The kinds of structure that can be crafted or are in the stock. The store is neither."""
    recipes = arena.catalog[RECIPES]
    return [kind for kind in arena.catalog[STRUCTURES] if kind in recipes or arena.stock[kind]]


def require_structure(arena: SiegeState, structure: str) -> None:
    """Refuse unless the structure is in the stock or can be crafted now."""
    if arena.stock[structure]:
        return
    if structure not in arena.catalog[RECIPES]:
        raise Refusal("not_in_stock", ware=STRUCTURES.noun(structure))
    workshop.require(
        arena, workshop.plan_with(arena, arena.catalog[RECIPES][structure], arena.party)
    )


def build_sites(arena: SiegeState, survivor: Survivor) -> list[Cell]:
    return list(arena.grid.cells(arena.within(survivor.at, arena.rules.build_reach) & arena.free))


def build(arena: SiegeState, survivor: Survivor, kind: str, cell: Cell) -> list[Event]:
    require_structure(arena, kind)
    arena.require_room(cell)
    require_reach(survivor, cell, arena.rules.build_reach)
    events: list[Event] = []
    if not arena.stock[kind]:
        plan = workshop.plan_with(arena, arena.catalog[RECIPES][kind], ())
        if plan.missing:  # Only now is anyone's gear used up.
            plan = workshop.plan_for(arena, arena.catalog[RECIPES][kind], survivor)
        events += workshop.craft(arena, plan)
    arena.stock.take(kind)
    events += arena.pick_up(survivor, cell)
    events.append(Built(survivor.ref, kind, cell))
    return events + arena.raise_structure(kind, cell, survivor.level)


def require_remedy(arena: SiegeState, survivor: Survivor, material: str) -> None:
    effects, noun = arena.catalog[MATERIALS][material].effects, MATERIALS.noun(material)
    if not effects:
        raise Refusal("not_a_remedy", ware=noun)
    if not arena.stock[material]:
        raise Refusal("not_in_stock", ware=noun)
    if survivor.hp == survivor.stats.max_hp and all(isinstance(e, Heal) for e in effects):
        raise Refusal("unhurt", unit=arena.noun(survivor))


def consume(arena: SiegeState, survivor: Survivor, material: str) -> list[Event]:
    require_remedy(arena, survivor, material)
    arena.stock.take(material)
    context = EffectContext(MATERIALS.noun(material), survivor, survivor, survivor.level)
    events = arena.apply(arena.catalog[MATERIALS][material].effects, context, None)
    return [ItemUsed(survivor.ref, material), *events, *arena.resolve()]
