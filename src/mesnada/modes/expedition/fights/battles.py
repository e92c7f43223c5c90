"""Battles, elites and bosses: from the warband to a skirmish, and back."""

from collections.abc import Iterable

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell
from mesnada.core.message import message
from mesnada.engine.board import Board
from mesnada.engine.combat.effects.bonuses import Bonus
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.stats import Modifier, modified
from mesnada.engine.terrain import TILES, Terrain
from mesnada.modes.battle import generator
from mesnada.modes.battle.mix import Mix
from mesnada.modes.battle.specs import ENEMIES, HEROES
from mesnada.modes.battle.start import restore_board, restore_progress
from mesnada.modes.expedition import offers
from mesnada.modes.expedition.fights.melee import Melee
from mesnada.modes.expedition.fights.skirmish import Skirmish, SkirmishSnapshot
from mesnada.modes.expedition.omens import CLONE
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.specs import BOSSES
from mesnada.modes.expedition.state import Journey
from mesnada.modes.expedition.warband import Champion, reloaded


def start(journey: Journey, stop: Stop) -> Skirmish:
    catalog, land, rules = journey.catalog, stop.land, journey.rules
    grid, foes = land.grid, enemies_at(journey, stop)
    at = Cell(1, grid.height // 2)
    # An omen's extra enemies come afterwards, so that they cannot change the board.
    own = [catalog[ENEMIES][kind] for kind in offers.encounter(catalog, stop).foes]
    rows, posted = generator.generate(
        catalog, stop.game_seed, grid, Mix(*land.mix), at, len(own), own
    )
    heroes = _fielded(journey)
    heroes[0].at = at
    board = Board[Fighter](Terrain(rows, catalog[TILES]))
    board.add(heroes[0])
    posts = [cell for _, cell in posted]
    spare = (cell for cell in grid.cells(board.terrain.walkable) if cell not in (at, *posts))
    for foe, cell in zip(foes, posts + sorted(spare, key=at.distance)[::-1], strict=False):
        foe.at = cell
        board.add(foe)
    arena = Melee(catalog, board, Dice(stop.game_seed, journey.setup.dice))
    daylight = rules.daylight.boss_turns if stop.kind == "boss" else rules.daylight.turns
    skirmish = Skirmish(arena, heroes, tuple(journey.band.bag), daylight)
    for fighter in (*skirmish.band, *skirmish.foes):
        skirmish.arena.enter(fighter)
    return skirmish


def enemies_at(journey: Journey, stop: Stop) -> list[Champion]:
    """As they would be met now, for the battle itself and for a look at the road ahead."""
    catalog, tier, spells = journey.catalog, journey.tier, journey.spells()
    kinds, elite = offers.encounter(catalog, stop)
    foes: list[Champion] = []
    for kind in kinds + [spell.foe for spell in spells if spell.foe]:
        foe = Champion.of(catalog[ENEMIES][kind], "enemy")
        health = damage = tier.strength
        if kind not in catalog[BOSSES]:
            strength = stop.between(stop.land.strength)
            health, damage = (
                health * strength // 100,
                damage * strength * stop.land.ferocity // 100**2,
            )
        if elite and not foes:
            foe.gear, foe.skills, foe.level = elite.gear, elite.skills, stop.land.level
            foe.base = modified(foe.base, journey.rules.elite_strength)
        scale = Modifier("max_hp", percent=health - 100), Modifier("damage", percent=damage - 100)
        foe.base = modified(foe.base, (*scale, Modifier("accuracy", stop.land.accuracy)))
        foe.modifiers = _lasting(bonus for spell in spells for bonus in spell.enemies)
        foe.recompute_stats(catalog)
        foe.hp = foe.stats.max_hp
        foes.append(foe)
    return foes


def _fielded(journey: Journey) -> list[Champion]:
    """Doubles of the heroes, and any allies: those standing first."""
    catalog, band, spells = journey.catalog, journey.band, journey.spells()
    boons = _lasting(bonus for spell in spells for bonus in spell.heroes)
    fielded = [
        hero.twin(catalog, place=place, modifiers=hero.modifiers + boons)
        for place, hero in enumerate(band.heroes)
    ]
    for kind in (spell.ally for spell in spells if spell.ally):
        if kind == CLONE:
            fielded.append(band.leader.twin(catalog))
        else:
            fielded.append(ally := Champion.of(catalog[HEROES][kind], "player"))
            while ally.level < band.leader.level:
                band.promote(ally)
    return sorted(fielded, key=lambda hero: not hero.alive)


def _lasting(bonuses: Iterable[Bonus]) -> tuple[Modifier, ...]:
    return tuple(bonus.at(1) for bonus in bonuses)


def bring_back(journey: Journey, skirmish: Skirmish) -> None:
    journey.band.bag = list(skirmish.bag)
    for double in skirmish.band:
        if double.place is not None:
            hero = journey.band.heroes[double.place]
            hero.hp, hero.xp = double.share_of(hero.stats.max_hp), double.xp


def restore(catalog: Catalog, saved: SkirmishSnapshot, heroes: int) -> Skirmish:
    in_reserve = [saved.partner, *saved.rearguard] if saved.partner else []
    band = [reloaded(catalog, hero, "player", "hero") for hero in (saved.hero, *in_reserve)]
    foes = [reloaded(catalog, foe, "enemy", "enemies") for foe in saved.enemies]
    board: Board[Fighter] = restore_board(catalog, saved, band[0], foes)
    skirmish = Skirmish(Melee(catalog, board, saved.dice()), band, (), saved.daylight)
    restore_progress(skirmish, saved)
    grid = skirmish.board.grid
    places = sorted(hero.place for hero in band if hero.place is not None)
    if places != list(range(heroes)) or any(cell not in grid for cell in saved.marked):
        raise Invalid("", message("fault.impossible"))
    skirmish.marked, skirmish.since_pattern = grid.region(saved.marked), saved.since_pattern
    for fuse in saved.fuses:
        fuse.burst.check(catalog)
        skirmish.arena.pending_attacks.append(fuse)
    return skirmish
