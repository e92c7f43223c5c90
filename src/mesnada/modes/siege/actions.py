"""What a survivor can do with an action. Each deed is refused before it changes anything."""

from collections.abc import Sequence

from mesnada.core.errors import Refusal
from mesnada.core.grid import AROUND, SIDES, Cell, Direction
from mesnada.engine.board import require_inside
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, STRUCTURES, RecipeSpec
from mesnada.engine.combat.effects.base import EffectContext
from mesnada.engine.combat.effects.health import Heal
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.events import Event, ItemUsed, Moved
from mesnada.modes.siege.events import Built, Crafted, Dismantled, Gathered, Unequipped
from mesnada.modes.siege.state import Camp
from mesnada.modes.siege.survivors import Survivor


def require_reach(survivor: Survivor, cell: Cell, reach: int) -> None:
    if (distance := survivor.at.span(cell)) > reach:
        raise Refusal("beyond_reach", cell=cell, distance=distance, reach=reach)


def destination(camp: Camp, survivor: Survivor, direction: Direction) -> Cell:
    if direction not in SIDES:
        raise Refusal("no_diagonals")
    cell = survivor.at.step(direction)
    if cell not in camp.grid:
        raise Refusal("edge", last=camp.grid.last)
    if not isinstance(camp.board.unit_at(cell), Survivor):
        camp.require_room(cell)
    return cell


def walk(camp: Camp, survivor: Survivor, direction: Direction) -> list[Event]:
    cell = destination(camp, survivor, direction)
    return [Moved(survivor.ref, cell, direction, 1), *camp.step(survivor, cell)]


def attack(camp: Camp, survivor: Survivor, cell: Cell | None) -> list[Event]:
    prey = camp.prey(survivor)
    if cell:
        require_inside(camp.grid, cell)
        require_reach(survivor, cell, survivor.stats.reach)
        prey = [zombie for zombie in prey if zombie.at == cell]
    if not prey:
        raise Refusal("no_foe_there", cell=cell) if cell else Refusal("no_foe_in_reach")
    return camp.attack(survivor, prey[0]) + camp.resolve()


def nodes_beside(camp: Camp, survivor: Survivor) -> list[Cell]:
    """Those already begun come first."""
    cells = [cell for cell in camp.grid.neighbours(survivor.at, AROUND) if camp.terrain[cell].hp]
    return sorted(cells, key=lambda cell: cell not in camp.terrain.damaged)


def gather(camp: Camp, survivor: Survivor, cell: Cell | None) -> list[Event]:
    """Work a node, or take down a structure that is in the way."""
    if cell:
        require_inside(camp.grid, cell)
        require_reach(survivor, cell, 1)
        if (structure := camp.board.unit_at(cell)) in camp.structures:
            return [_dismantle(camp, survivor, structure)]
    nodes = [node for node in nodes_beside(camp, survivor) if cell in (None, node)]
    if not nodes:
        raise Refusal("no_node_there", cell=cell) if cell else Refusal("no_node_beside")
    return [harvest(camp, survivor, nodes[0])]


def harvest(camp: Camp, survivor: Survivor, cell: Cell) -> Gathered:
    ground = camp.ground(cell)
    taken = min(ground.rate, camp.terrain.hp_at(cell))
    wares = camp.roll(ground.finds, {str(ground.yields): taken})
    for ware, count in wares.items():
        camp.stock.add(ware, count)
    return Gathered(survivor.ref, cell, wares, camp.terrain.strike(cell, taken))


def _dismantle(camp: Camp, survivor: Survivor, structure: Fighter) -> Dismantled:
    whole = structure.hp == structure.stats.max_hp
    camp.board.remove(structure)
    camp.stock.add(structure.kind, int(whole))
    return Dismantled(survivor.ref, structure.kind, structure.at, whole)


def craft(camp: Camp, recipe: RecipeSpec, first: Survivor) -> list[Event]:
    """Worn gear that the recipe uses up comes off `first` if it can."""
    events: list[Event] = []
    for wearer, piece in camp.stock.craft(recipe, wearers(camp, first)):
        camp.recompute_stats(wearer)
        events.append(Unequipped(wearer.ref, piece))
    return [*events, Crafted(recipe.id, recipe.count)]


def wearers(camp: Camp, first: Survivor) -> Sequence[Survivor]:
    return sorted(camp.party, key=lambda survivor: survivor is not first)


def require_structure(camp: Camp, structure: str) -> None:
    """There must be one in the stock, or the makings of one."""
    if camp.stock[structure]:
        return
    if structure not in camp.catalog[RECIPES]:
        raise Refusal("not_in_stock", ware=STRUCTURES.noun(structure))
    camp.stock.require(camp.catalog[RECIPES][structure], camp.party)


def sites(camp: Camp, survivor: Survivor) -> list[Cell]:
    near = camp.grid.around(camp.grid.bit(survivor.at), camp.rules.build_reach)
    return list(camp.grid.cells(near & camp.free))


def build(camp: Camp, survivor: Survivor, kind: str, cell: Cell) -> list[Event]:
    require_structure(camp, kind)
    camp.require_room(cell)
    require_reach(survivor, cell, camp.rules.build_reach)
    events = [] if camp.stock[kind] else craft(camp, camp.catalog[RECIPES][kind], survivor)
    camp.stock.take(kind)
    spec = camp.catalog[STRUCTURES][kind]
    structure = Fighter(kind, "player", cell, spec.hp, spec.stats_at())
    camp.add(structure)
    events += camp.pick_up(survivor, cell)
    return [*events, Built(survivor.ref, kind, cell), *camp.enter(structure)]


def require_remedy(camp: Camp, survivor: Survivor, material: str) -> None:
    effects, noun = camp.catalog[MATERIALS][material].effects, MATERIALS.noun(material)
    if not effects:
        raise Refusal("not_a_remedy", ware=noun)
    if not camp.stock[material]:
        raise Refusal("not_in_stock", ware=noun)
    if survivor.hp == survivor.stats.max_hp and all(isinstance(e, Heal) for e in effects):
        raise Refusal("unhurt", unit=camp.noun(survivor))


def consume(camp: Camp, survivor: Survivor, material: str) -> list[Event]:
    require_remedy(camp, survivor, material)
    camp.stock.take(material)
    context = EffectContext(MATERIALS.noun(material), survivor, survivor, survivor.level)
    events = camp.apply(camp.catalog[MATERIALS][material].effects, context, None)
    return [ItemUsed(survivor.ref, material), *events, *camp.resolve()]
