"""The bot that never looks ahead: it attacks if it can, and otherwise comes closer."""

from mesnada.core.dice import Stream
from mesnada.core.errors import refusal_of
from mesnada.core.message import message
from mesnada.engine.commands import Wait
from mesnada.engine.game import Hint
from mesnada.modes.battle.bots import orders, routes
from mesnada.modes.battle.bots.supplies import first_aid
from mesnada.modes.battle.commands import Switch
from mesnada.modes.battle.game import Battle


def greedy(battle: Battle, stream: Stream) -> Hint:
    if battle.placing:
        return _place(battle, stream)
    return first_aid(battle) or _attack(battle) or _approach(battle) or _wait(battle)


def _place(battle: Battle, stream: Stream) -> Hint:
    grid, jaws = battle.board.grid, routes.jaws(battle)
    anywhere = battle.placements()
    uneaten = [place for place in anywhere if not grid.bit(place.cell) & jaws]
    return Hint(stream.pick(uneaten or anywhere), message("hint.place"))


def _attack(battle: Battle) -> Hint | None:
    """The attack that strikes the most enemies, unless staying put means being eaten."""
    if battle.board.grid.bit(battle.hero.at) & routes.jaws(battle):
        return None
    attacks = orders.attacks(battle, battle.hero)
    struck = {attack: orders.enemies_on(battle, cells) for attack, cells in attacks.items()}
    best = max(struck, key=lambda attack: len(struck[attack]), default=None)
    if best is None or not struck[best]:
        return None
    return Hint(best, message("hint.in_reach", target=battle.noun(struck[best][0])))


def _approach(battle: Battle) -> Hint | None:
    if route := routes.approach(battle, battle.hero):
        return route.first_step
    partner = battle.partner
    if partner and not refusal_of(battle.check, Switch()):
        relief = orders.imagined_at(partner, battle.hero.at)
        if routes.approach(battle, relief):
            return Hint(Switch(), message("hint.switch_to_move", hero=battle.noun(partner)))
    return None


def _wait(battle: Battle) -> Hint:
    return Hint(Wait(), message("hint.no_way" if battle.enemies else "hint.no_enemies"))
