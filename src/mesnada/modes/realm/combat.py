"""Attacks, deaths and the rewards for a kill."""

from msgspec.structs import replace

from mesnada.core.message import Noun
from mesnada.engine.combat import damage
from mesnada.engine.events import Event, Missed
from mesnada.modes.realm import bounties, earnings, events, lairs, odds, spawning
from mesnada.modes.realm.pieces import Building, Fighter, Piece, Site
from mesnada.modes.realm.specs import CHEST, SpecialMove
from mesnada.modes.realm.state import Kingdom

_RECOIL = Noun("stats", "recoil")
_QUARTERS = 4


def attack_range(kingdom: Kingdom, piece: Piece) -> int:
    """Attack range, capped by sight."""
    return min(kingdom.specs[piece.kind].range, piece.sight)


def enemy_in_range(kingdom: Kingdom, piece: Piece) -> Piece | None:
    """The nearest enemy fighter that a piece can attack without moving."""
    enemies = kingdom.layers["enemies" if piece.side == "player" else "troops"]
    return kingdom.nearest(piece.at, enemies, attack_range(kingdom, piece))


def attack(kingdom: Kingdom, attacker: Piece, target: Piece) -> None:
    special = _count_attack(kingdom, attacker, target) if isinstance(attacker, Fighter) else None
    victims = _victims(kingdom, attacker, target, special) if special else [target]
    dealt = 0
    for victim in victims:
        before = victim.hp
        kingdom.emit(_strike(kingdom, attacker, victim, special))
        dealt += before - victim.hp
        if isinstance(victim, Building):
            _raise_alarm(kingdom, victim, before)
        remove_if_dead(kingdom, victim, attacker)
    if recoil := damage.percent_of(dealt, attacker.stats.recoil):
        kingdom.emit(damage.hurt(attacker, recoil, _RECOIL))
        remove_if_dead(kingdom, attacker)


def unmask(kingdom: Kingdom, spy: Fighter) -> None:
    kingdom.lift(spy)
    spy.disguise = None
    kingdom.put(spy, spy.at)
    kingdom.emit(events.Unmasked(kingdom.noun(spy), spy.at))


def remove_if_dead(kingdom: Kingdom, piece: Piece, killer: Piece | None = None) -> None:
    """Remove a piece that has no health left, and pay its rewards and bounties."""
    if piece.alive:
        return
    kingdom.remove(piece)
    noun = kingdom.noun(piece)
    if piece.role == "building":
        kingdom.emit(events.BuildingLost(noun, piece.at))
    elif piece.role == "lair":
        kingdom.emit(events.LairRazed(noun, piece.at))
        _loot_lair(kingdom, piece)
    elif isinstance(piece, Fighter):
        _handle_death(kingdom, piece, killer)
    bounties.pay_for_kill(kingdom, piece)


def _strike(kingdom: Kingdom, attacker: Piece, victim: Piece, special: SpecialMove | None) -> Event:
    power = attacker.stats.dealt * odds.damage_percent(kingdom, attacker, victim) // 100
    if special and isinstance(attacker, Fighter):
        offence = replace(attacker.stats, dealt=power * special.power(attacker.skill) // 100)
        return damage.hurt(victim, damage.calculate(offence, victim.stats), kingdom.noun(attacker))
    if not kingdom.dice.roll_hit(damage.hit_chance(attacker.stats, victim.stats)):
        return Missed(attacker.ref, victim.ref)
    offence = replace(attacker.stats, dealt=power)
    return damage.deal_hit(attacker, offence, victim, victim.stats, kingdom.dice)


def _count_attack(kingdom: Kingdom, fighter: Fighter, target: Piece) -> SpecialMove | None:
    """Count an attack towards the fighter's skill, and return its special move if one is due."""
    rules, special = kingdom.rules, kingdom.fighter_spec(fighter).special
    if fighter.disguise:
        unmask(kingdom, fighter)
    fighter.foe = target.kind
    if not special:
        return None
    fighter.blows += 1
    if fighter.blows % rules.blows_a_skill == 0 and fighter.skill < rules.top_skill:
        fighter.skill += 1
    return special if fighter.blows % special.every == 0 and kingdom.dice.roll_hit(100) else None


def _victims(kingdom: Kingdom, attacker: Piece, target: Piece, special: SpecialMove) -> list[Piece]:
    if special.splash == "none":
        return [target]
    enemies = kingdom.layers["enemies" if attacker.side == "player" else "troops"]
    centre = attacker.at if special.splash == "self" else target.at
    splashed = kingdom.pieces_in(enemies & kingdom.grid.disc(centre, 1))
    return [target, *(other for other in splashed if other is not target)]


def _raise_alarm(kingdom: Kingdom, building: Building, before: int) -> None:
    """Warn of a new attack on the player's buildings, and of each quarter the castle loses."""
    if building.side == "player" and building.alive:
        noun, max_hp = kingdom.noun(building), building.stats.max_hp
        quarters_lost = [(max_hp - hp) * _QUARTERS // max_hp for hp in (before, building.hp)]
        if not any(map(kingdom.under_attack, kingdom.buildings.values())):
            kingdom.emit(events.BuildingAttacked(noun, building.at))
        elif building is kingdom.castle and quarters_lost[0] != quarters_lost[1]:
            kingdom.emit(events.CastleDamaged(noun, building.hp))
    building.struck = kingdom.turn


def _loot_lair(kingdom: Kingdom, lair: Piece) -> None:
    spec = kingdom.specs[lair.kind]
    if not lair.event:
        lairs.rally(kingdom)
    if victors := kingdom.adventurers_near(lair.at, kingdom.rules.bounty_range):
        earnings.share_gold(kingdom, victors, earnings.loot_value(kingdom, spec.loot))
    for victor in victors:
        earnings.gain_xp(kingdom, victor, spec.xp)


def _handle_death(kingdom: Kingdom, fallen: Fighter, killer: Piece | None) -> None:
    if fallen.role == "adventurer":
        kingdom.emit(events.Died(fallen.name, fallen.at))
        kingdom.chronicle.remember(kingdom.hero(fallen, "died"))
    if fallen.role == "monster":
        if killer:
            _reward_killer(kingdom, fallen, killer)
        spot = kingdom.grid.closest(fallen.at, kingdom.free) if fallen.purse else None
        if spot:
            kingdom.add_site(Site(CHEST, spot, fallen.purse, stolen=not fallen.name))
    rises = None if kingdom.fighter_spec(fallen).undead else kingdom.raises
    if rises and (risen := spawning.spawn(kingdom, rises, fallen.at)) and kingdom.is_visible(risen):
        kingdom.emit(events.Reanimated(kingdom.noun(risen), risen.at))


def _reward_killer(kingdom: Kingdom, monster: Fighter, killer: Piece) -> None:
    spec = kingdom.specs[monster.kind]
    worth = 100 + kingdom.rules.reward_growth * (monster.level - 1)
    if monster.aim == "keep":  # A lair replaces them for ever, so they could be farmed.
        worth = 0
    gold = earnings.loot_value(kingdom, spec.loot * worth // 100)
    if not isinstance(killer, Fighter):
        earnings.pay_tax(kingdom, gold)
        return
    killer.kills += 1
    if killer.name:
        kingdom.emit(events.Killed(killer.name, kingdom.noun(monster)))
    earnings.earn(kingdom, killer, gold)
    earnings.gain_xp(kingdom, killer, spec.xp * worth // 100)
