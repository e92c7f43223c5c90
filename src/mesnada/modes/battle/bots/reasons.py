"""The explanations of the planner's hints. Each states only what is true on the board."""

from mesnada.core.grid import Cell
from mesnada.core.message import Message, message
from mesnada.engine.combat.damage import forecast
from mesnada.engine.commands import Command, Move
from mesnada.engine.terrain import TILES
from mesnada.engine.units import Unit
from mesnada.modes.battle.bots import hero_options
from mesnada.modes.battle.commands import Attack
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.threats import threats


def for_action(battle: Battle, command: Command, route_reason: Message | None) -> Message:
    """Explain a move, an attack or a wait. `route_reason` is used if nothing better applies."""
    hero = battle.hero
    if targets := _targets(battle, hero, command):
        return _for_attack(battle, targets)
    if isinstance(command, Move):
        cell = hero.at.step(command.direction, command.cells)
        return _for_escape(battle, cell) or route_reason or message("hint.reposition")
    if route_reason:
        return route_reason
    if not battle.enemies:
        return message("hint.no_enemies")
    return message("hint.hold" if _attackers(battle, hero.at) else "hint.wait_safely")


def for_switch(battle: Battle, partner: Unit, command: Command) -> Message:
    """Explain a switch by the command that the partner will play next."""
    hero = battle.noun(partner)
    if targets := _targets(battle, partner, command):
        return message("hint.switch_to_strike", hero=hero, target=battle.noun(targets[0]))
    return message("hint.switch_to_move" if isinstance(command, Move) else "hint.switch", hero=hero)


def for_leap(battle: Battle, landed: Unit, command: Command) -> Message:
    if targets := _targets(battle, landed, command):
        return message("hint.leap_to_strike", target=battle.noun(targets[0]))
    return _for_escape(battle, landed.at) or message("hint.reposition")


def for_placement(battle: Battle, partner: Unit, cell: Cell) -> Message:
    hero = battle.noun(partner)
    for cells in hero_options.attacks(battle, hero_options.copy_at(partner, cell)).values():
        if targets := hero_options.enemies_on(battle, cells):
            return message("hint.place_to_strike", hero=hero, target=battle.noun(targets[0]))
    if _attackers(battle, cell):
        return message("hint.place")
    return message("hint.place_safely", hero=hero)


def _for_attack(battle: Battle, targets: list[Unit]) -> Message:
    if len(targets) > 1:
        return message("hint.strike_many", enemies=len(targets))
    odds, target = forecast(battle.hero, targets[0]), battle.noun(targets[0])
    if odds.hits_to_kill == 1:
        return message("hint.finish", target=target, chance=odds.chance)
    if not _attackers(battle, battle.hero.at):
        return message("hint.strike_safely", target=target)
    return message("hint.strike", target=target, hits=odds.hits_to_kill)


def _for_escape(battle: Battle, cell: Cell) -> Message | None:
    here, terrain = battle.hero.at, battle.board.terrain
    remaining = _attackers(battle, cell)
    escaped = [enemy for enemy in _attackers(battle, here) if enemy not in remaining]
    if escaped:
        worst = max(escaped, key=lambda enemy: enemy.stats.damage)
        return message("hint.dodge", target=battle.noun(worst))
    if terrain[here].burn_percent and not terrain[cell].burn_percent:
        return message("hint.stop_burning", tile=TILES.noun(terrain[here].id))
    return None


def _targets(battle: Battle, hero: Unit, command: Command) -> list[Unit]:
    if not isinstance(command, Attack):
        return []
    return hero_options.enemies_on(battle, hero_options.attacks(battle, hero)[command])


def _attackers(battle: Battle, cell: Cell) -> list[Unit]:
    """The enemies that could attack a hero who ended this turn on the cell."""
    bit = battle.board.grid.bit(cell)
    return [threat.enemy for threat in threats(battle) if bit & (threat.strikes | threat.devours)]
