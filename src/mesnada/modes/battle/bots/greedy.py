"""The greedy bot: it attacks if it can and otherwise moves closer, with no look-ahead."""

from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.core.message import message
from mesnada.engine.commands import Wait
from mesnada.engine.game import Hint
from mesnada.modes.battle.bots import hero_options, routes
from mesnada.modes.battle.bots.healing import healing_hint
from mesnada.modes.battle.commands import Switch
from mesnada.modes.battle.game import Battle


def greedy(battle: Battle, stream: Stream) -> Hint:
    if battle.placing:
        return _place(battle, stream)
    wait = Hint(Wait(), message("hint.no_way" if battle.enemies else "hint.no_enemies"))
    return healing_hint(battle) or _attack(battle) or _approach(battle) or wait


def _place(battle: Battle, stream: Stream) -> Hint:
    grid, deadly = battle.board.grid, routes.deadly_cells(battle)
    anywhere = battle.placements()
    safe = [place for place in anywhere if not grid.bit(place.cell) & deadly]
    return Hint(stream.pick(safe or anywhere), message("hint.place"))


def _attack(battle: Battle) -> Hint | None:
    """The attack that hits the most enemies, unless staying here means being eaten."""
    if battle.board.grid.bit(battle.hero.at) & routes.deadly_cells(battle):
        return None
    attacks = hero_options.attacks(battle, battle.hero)
    targets = {attack: hero_options.enemies_on(battle, cells) for attack, cells in attacks.items()}
    best = max(targets, key=lambda attack: len(targets[attack]), default=None)
    if best is None or not targets[best]:
        return None
    return Hint(best, message("hint.in_reach", target=battle.noun(targets[best][0])))


def _approach(battle: Battle) -> Hint | None:
    if route := routes.approach(battle, battle.hero):
        return route.first_step
    partner = battle.partner
    if partner and not refusal_of(battle.check, Switch()):
        stand_in = hero_options.copy_at(partner, battle.hero.at)
        if routes.approach(battle, stand_in):
            return Hint(Switch(), message("hint.switch_to_move", hero=battle.noun(partner)))
    return None
