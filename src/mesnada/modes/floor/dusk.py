"""Dusk, the floor's clock. After it, hunters come in growing numbers."""

from mesnada.core import paths
from mesnada.modes.floor.actors import new_monster
from mesnada.modes.floor.events import DuskFell
from mesnada.modes.floor.state import World

_MOST_AT_ONCE = 6
_MOST_HUNTERS = 30
_DISTANCE = 10


def send_hunters(world: World, hunter: str, dusk: int) -> None:
    """Bring in a wave of hunters, out of sight, if one is due on this turn."""
    waves, rest = divmod(world.turn - dusk, world.rules.hunters_every)
    if waves < 0 or rest:
        return
    grid, here = world.grid, world.grid.bit(world.hero.at)
    room = _MOST_HUNTERS - sum(monster.kind == hunter for monster in world.monsters)
    count = 0
    for _ in range(min(waves + 1, _MOST_AT_ONCE, room)):
        monster = new_monster(world.foes[hunter], world.hero.at, awake=True, alert=True)
        joined = paths.flood(grid, here, world.passable(monster))
        hidden = joined & ~world.board.occupied & ~world.perceived()
        far = hidden & ~grid.around(here, _DISTANCE)
        if cells := list(grid.cells(far & grid.around(here, _DISTANCE + 4) or far or hidden)):
            monster.at, monster.latecomer = world.dice.stream("dusk").pick(cells), True
            world.board.add(monster)
            count += 1
    if count or not waves:
        world.events.append(DuskFell(count if waves else 0))
