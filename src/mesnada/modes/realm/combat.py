"""Blows, and what follows a death."""

import msgspec

from mesnada.core.message import Noun
from mesnada.engine.combat import damage
from mesnada.modes.realm import bounties, earnings, events, spawning
from mesnada.modes.realm.pieces import Building, Fighter, Piece, Site
from mesnada.modes.realm.specs import CHEST, Special
from mesnada.modes.realm.state import Kingdom

_RECOIL = Noun("stats", "recoil")
_WARNINGS = 4
"""The ruler hears each time that the castle loses one part in so many."""


def reach(kingdom: Kingdom, piece: Piece) -> int:
    """Nobody shoots farther than they see."""
    return min(kingdom.specs[piece.kind].range, piece.sight)


def attack(kingdom: Kingdom, attacker: Piece, target: Piece) -> None:
    special = _swing(kingdom, attacker, target) if isinstance(attacker, Fighter) else None
    victims = _victims(kingdom, attacker, target, special) if special else [target]
    dealt = 0
    for victim in victims:
        before = victim.hp
        if special and isinstance(attacker, Fighter):
            power = attacker.stats.dealt * special.power(attacker.skill) // 100
            blow = damage.calculate(
                msgspec.structs.replace(attacker.stats, dealt=power), victim.stats
            )
            kingdom.emit(damage.hurt(victim, blow, kingdom.noun(attacker)))
        else:
            kingdom.emit(damage.roll_attack(attacker, victim, kingdom.dice))
        dealt += before - victim.hp
        if isinstance(victim, Building):
            _raise_alarm(kingdom, victim, before)
        bury(kingdom, victim, attacker)
    if recoil := damage.percent_of(dealt, attacker.stats.recoil):
        kingdom.emit(damage.hurt(attacker, recoil, _RECOIL))
        bury(kingdom, attacker)


def unmask(kingdom: Kingdom, spy: Fighter) -> None:
    kingdom.lift(spy)
    spy.disguise = None
    kingdom.put(spy, spy.at)
    kingdom.emit(events.Unmasked(kingdom.noun(spy), spy.at))


def bury(kingdom: Kingdom, piece: Piece, killer: Piece | None = None) -> None:
    """Take a piece off the map if it has no health left, and pay whoever earned it."""
    if piece.alive:
        return
    kingdom.remove(piece)
    noun = kingdom.noun(piece)
    if piece.role == "building":
        kingdom.emit(events.Ruined(noun, piece.at))
    elif piece.role == "lair":
        kingdom.emit(events.Razed(noun, piece.at))
        _sack(kingdom, piece)
    elif isinstance(piece, Fighter):
        _mourn(kingdom, piece, killer)
    bounties.settle_kill(kingdom, piece)


def _swing(kingdom: Kingdom, fighter: Fighter, target: Piece) -> Special | None:
    """Count a blow towards the fighter's skill, and return its special move if that is due."""
    rules, special = kingdom.rules, kingdom.calling(fighter).special
    if fighter.disguise:
        unmask(kingdom, fighter)
    fighter.foe = target.kind
    if not special:
        return None
    fighter.blows += 1
    if fighter.blows % rules.blows_a_skill == 0 and fighter.skill < rules.top_skill:
        fighter.skill += 1
    return special if fighter.blows % special.every == 0 and kingdom.dice.lands(100) else None


def _victims(kingdom: Kingdom, attacker: Piece, target: Piece, special: Special) -> list[Piece]:
    if special.splash == "none":
        return [target]
    foes = kingdom.layers["foes" if attacker.side == "player" else "troops"]
    centre = attacker.at if special.splash == "self" else target.at
    splashed = kingdom.on(foes & kingdom.chart.disc(centre, 1))
    return [target, *(other for other in splashed if other is not target)]


def _raise_alarm(kingdom: Kingdom, building: Building, before: int) -> None:
    if building.side == "player" and building.alive:
        noun, most = kingdom.noun(building), building.stats.max_hp
        parts_lost = [(most - hp) * _WARNINGS // most for hp in (before, building.hp)]
        if not any(map(kingdom.lately_struck, kingdom.buildings.values())):
            kingdom.emit(events.Assailed(noun, building.at))
        elif building is kingdom.castle and parts_lost[0] != parts_lost[1]:
            kingdom.emit(events.Crumbling(noun, building.hp))
    building.struck = kingdom.turn


def _sack(kingdom: Kingdom, lair: Piece) -> None:
    spec = kingdom.specs[lair.kind]
    kingdom.razed += not lair.event
    if victors := kingdom.adventurers_near(lair.at, kingdom.rules.bounty_range):
        earnings.share_out(kingdom, victors, earnings.plunder(kingdom, spec.loot))
    for victor in victors:
        earnings.learn(kingdom, victor, spec.xp)


def _mourn(kingdom: Kingdom, fallen: Fighter, killer: Piece | None) -> None:
    if fallen.role == "adventurer":
        kingdom.emit(events.Died(fallen.name, fallen.at))
    if fallen.role == "monster":
        _reward(kingdom, fallen, killer)
        spot = kingdom.chart.closest(fallen.at, kingdom.free) if fallen.purse else None
        if spot:
            kingdom.add_site(Site(CHEST, spot, fallen.purse, stolen=not fallen.name))
    rises = kingdom.raises and not kingdom.calling(fallen).undead and kingdom.raises
    if rises and (risen := spawning.spawn(kingdom, rises, fallen.at)) and kingdom.shows(risen):
        kingdom.emit(events.Rose(kingdom.noun(risen), risen.at))


def _reward(kingdom: Kingdom, monster: Fighter, killer: Piece | None) -> None:
    if killer is None:
        return
    spec = kingdom.specs[monster.kind]
    worth = 100 + kingdom.rules.reward_growth * (monster.level - 1)
    gold = earnings.plunder(kingdom, spec.loot * worth // 100)
    if not isinstance(killer, Fighter):
        earnings.levy(kingdom, gold)
        return
    if killer.name:
        kingdom.emit(events.Slew(killer.name, kingdom.noun(monster)))
    earnings.earn(kingdom, killer, gold)
    earnings.learn(kingdom, killer, spec.xp * worth // 100)
