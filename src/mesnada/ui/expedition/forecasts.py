"""Forecasts for a run's battles, made by playing the action out on a copy with fixed dice.

Skills, statuses, gear and patterns change each other's figures, and the rules alone know how.
"""

from typing import NamedTuple

from mesnada.core.dice import Dice, Rolls
from mesnada.core.grid import Cell
from mesnada.core.limits import LARGEST_FIGURE
from mesnada.core.message import Message, message
from mesnada.engine.combat import casting, damage, upkeep
from mesnada.engine.combat.effects.attacks import Strike
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.combat.skills import active_skills
from mesnada.engine.commands import Command, Wait
from mesnada.engine.events import Event, Hit, Hurt, Moved
from mesnada.modes.battle.events import Devoured
from mesnada.modes.battle.specs import ENEMIES
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.modes.expedition.warband import unit_noun

MOST_HITS = 99


class Blow(NamedTuple):
    chance: int
    damage: int
    hits: int
    """To kill the target, at one a turn. More than `MOST_HITS` is not counted."""


class Assault(NamedTuple):
    """What one enemy would do to the hero in a turn."""

    enemy: Fighter
    chance: int
    damage: list[int]
    """Of each of its attacks."""


def blow(skirmish: Skirmish, at: Cell, skill: str | None = None) -> Blow | None:
    """The hero's attack on the enemy at a cell, or a skill that plain attacks then follow.

    `None` for a skill that strikes no blow.
    """
    trial = _shielded_copy(skirmish)
    hero, enemy = trial.hero, next(each for each in trial.enemy_fighters if each.at == at)
    chance = damage.hit_chance(hero.stats, enemy.stats)
    if skill:
        action = active_skills(trial.catalog, hero)[skill].action
        assert action, "only active skills are cast"
        if any(isinstance(effect, Strike) and effect.sure for effect in action.effects):
            chance = 100
        events = casting.cast(trial.arena, hero, skill, at)
    else:
        events = trial.arena.attack_cells(hero, [at])
    dealt = [e.damage for e in events if isinstance(e, Hit) and e.target.at == at]
    if not dealt:
        return None
    hits = 1
    while enemy.hp and hits <= MOST_HITS:
        upkeep.end_round(trial.arena)
        if enemy.hp:
            trial.arena.attack_cells(hero, [at])
            hits += 1
    return Blow(chance, sum(dealt), hits)


def of_blow(skirmish: Skirmish, at: Cell, skill: str | None = None) -> list[Message]:
    enemy, found = skirmish.board.unit_at(at), blow(skirmish, at, skill)
    assert enemy, "a blow is forecast only for an enemy"
    if found is None:
        return []
    return [message("expedition.blow", target=skirmish.noun(enemy), blow=figures(at, found))]


def figures(at: Cell, found: Blow) -> Message:
    end = "endless" if found.hits > MOST_HITS else "kills"
    values = {"at": at, "chance": found.chance, "damage": found.damage, "hits": found.hits}
    return message(f"expedition.hits.{end}", **values)


def assaults(skirmish: Skirmish, cell: Cell) -> list[Assault]:
    """The attacks on a hero who ends the turn on a cell, if each of them hits."""
    trial = _shielded_copy(skirmish)
    # A flower would end the trial, and hide the attacks that come after its turn.
    for enemy in trial.enemy_fighters:
        if enemy.at.distance(cell) == 1 and trial.catalog[ENEMIES][enemy.kind].devours:
            enemy.energy = 0
    events = _wait_at(trial, cell)
    return [
        Assault(enemy, damage.hit_chance(enemy.stats, skirmish.hero.stats), dealt)
        for enemy in skirmish.enemy_fighters
        if (dealt := _blows_of(enemy, events))
    ]


def certain_harm(skirmish: Skirmish, cell: Cell) -> list[Hurt | Devoured]:
    """What befalls a hero who ends the turn on a cell, even if every attack misses."""
    return _to_hero(_wait_at(_copy(skirmish, "miss"), cell))


def harm_after(skirmish: Skirmish, command: Command) -> list[Hurt | Devoured]:
    """The same after a command, which may heal the hero or be followed by another action."""
    return _to_hero(_copy(skirmish, "miss").apply(command))


def is_fatal(harm: Hurt | Devoured) -> bool:
    return isinstance(harm, Devoured) or not harm.left


def of_harm(skirmish: Skirmish, harm: Hurt | Devoured) -> Message:
    if isinstance(harm, Devoured):
        eater = unit_noun(skirmish.catalog, harm.attacker)
        return message("battle.danger_devoured", enemy=eater, cell=harm.target.at)
    values = {"cause": harm.cause, "cell": harm.unit.at, "damage": harm.damage}
    return message("expedition.harm_fatal" if is_fatal(harm) else "expedition.harm", **values)


def of_assault(assault: Assault) -> Message:
    """Such as "70% for 53", or "70% for 53+53" from an enemy that attacks twice."""
    dealt = "+".join(map(str, assault.damage))
    return message("expedition.assault", chance=assault.chance, damage=dealt)


def dangers(skirmish: Skirmish, cell: Cell) -> list[Message]:
    """The certain harm of a cell, and each attack that the hero would be open to there."""
    messages = [of_harm(skirmish, harm) for harm in certain_harm(skirmish, cell)]
    for each in assaults(skirmish, cell):
        values = {"enemy": skirmish.noun(each.enemy), "at": each.enemy.at}
        messages.append(message("expedition.exposed", assault=of_assault(each), **values))
    return messages


def _copy(skirmish: Skirmish, rolls: Rolls) -> Skirmish:
    return skirmish.copy(Dice(skirmish.dice.seed, rolls))


def _shielded_copy(skirmish: Skirmish) -> Skirmish:
    """Every attack hits, and the hero outlasts them all."""
    trial = _copy(skirmish, "hit")
    trial.hero.shield = LARGEST_FIGURE
    return trial


def _wait_at(trial: Skirmish, cell: Cell) -> list[Event]:
    trial.board.move_to(trial.hero, cell)
    return trial.apply(Wait())


def _blows_of(enemy: Fighter, events: list[Event]) -> list[int]:
    """The damage of each of an enemy's hits. A fast one may move before it strikes."""
    at, dealt = enemy.at, []
    for event in events:
        if isinstance(event, Moved) and event.unit.at == at:
            at = event.to
        elif isinstance(event, Hit) and event.attacker.at == at:
            dealt.append(event.damage)
    return dealt


def _to_hero(events: list[Event]) -> list[Hurt | Devoured]:
    return [
        event
        for event in events
        if isinstance(event, Devoured) or (isinstance(event, Hurt) and event.unit.side == "player")
    ]
