"""The bot that never looks ahead: it attacks if it can, and otherwise comes closer."""

from mesnada.core.dice import Stream
from mesnada.core.message import message
from mesnada.modes.battle.bots import orders, routes
from mesnada.modes.battle.bots.supplies import first_aid
from mesnada.modes.battle.commands import Switch
from mesnada.modes.battle.game import Battle
from mesnada.rules.commands import Wait
from mesnada.rules.game import Advice


def greedy(battle: Battle, stream: Stream) -> Advice:
    if battle.placing:
        return _place(battle, stream)
    return first_aid(battle) or _attack(battle) or _approach(battle) or _wait(battle)


def _place(battle: Battle, stream: Stream) -> Advice:
    grid, jaws = battle.field.grid, routes.jaws(battle)
    anywhere = battle.placements()
    uneaten = [place for place in anywhere if not grid.bit(place.cell) & jaws]
    return Advice(stream.pick(uneaten or anywhere), message("hint.place"))


def _attack(battle: Battle) -> Advice | None:
    """The attack that strikes the most enemies, unless staying put means being eaten."""
    if battle.field.grid.bit(battle.hero.at) & routes.jaws(battle):
        return None
    attacks = orders.attacks(battle, battle.hero)
    struck = {attack: orders.enemies_on(battle, cells) for attack, cells in attacks.items()}
    best = max(struck, key=lambda attack: len(struck[attack]), default=None)
    if best is None or not struck[best]:
        return None
    return Advice(best, message("hint.in_reach", target=battle.noun(struck[best][0])))


def _approach(battle: Battle) -> Advice | None:
    if route := routes.approach(battle, battle.hero):
        return route.first_step
    partner = battle.partner
    if partner and not battle.refusal(Switch()):
        relief = orders.imagined_at(partner, battle.hero.at)
        if routes.approach(battle, relief):
            return Advice(Switch(), message("hint.switch_to_move", hero=battle.noun(partner)))
    return None


def _wait(battle: Battle) -> Advice:
    return Advice(Wait(), message("hint.no_way" if battle.enemies else "hint.no_enemies"))
