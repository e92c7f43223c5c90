"""When and where to put up towers and walls."""

from mesnada.core.message import message
from mesnada.modes.siege import deeds
from mesnada.modes.siege.bots.outfitter import makings
from mesnada.modes.siege.commands import Build, Craft
from mesnada.modes.siege.game import Siege
from mesnada.rules.crafting import STRUCTURES, Stock
from mesnada.rules.game import Advice

_MOST_OF_A_KIND = 8
_KEPT_FOR_GEAR = 30
"""Of each resource that there is plenty of."""


def fortify(siege: Siege) -> Advice | None:
    """Only with materials to spare, and once the map has been picked clean and the party met."""
    camp, builder = siege.camp, siege.selected
    if camp.horde or not builder.can_act or camp.nodes().bit_count() > _MOST_OF_A_KIND:
        return None
    specs = sorted(camp.catalog[STRUCTURES].values(), key=lambda spec: (-spec.attack, -spec.hp))
    for spec in specs:
        if sum(each.kind == spec.id for each in camp.structures) >= _MOST_OF_A_KIND:
            continue
        plenty = {ware: n - _KEPT_FOR_GEAR * (n > _KEPT_FOR_GEAR) for ware, n in camp.stock.items()}
        steps = makings(camp, spec.id, Stock(camp.catalog, plenty))
        if steps is None:
            continue
        reason = message("hint.siege.build", ware=STRUCTURES.noun(spec.id))
        if steps:
            return Advice(Craft(steps[0]), reason)
        # Apart from one another and from any obstacle, they can never shut the party in.
        crowded = camp.around(camp.grid.region(each.at for each in camp.structures))
        crowded |= camp.grid.beside(camp.grid.everywhere & ~camp.terrain.walkable)
        sites = [cell for cell in deeds.sites(camp, builder) if not crowded & camp.grid.bit(cell)]
        if sites:
            # Towers go behind the party, and walls in front.
            return Advice(Build(spec.id, min(sites) if spec.attack else max(sites)), reason)
    return None
