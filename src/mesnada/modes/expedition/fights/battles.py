"""Sets up, restores and collects the results of a run's battles, including elites and bosses."""

from mesnada.catalog.content import Catalog
from mesnada.core.dice import Dice
from mesnada.core.errors import Invalid
from mesnada.core.grid import Cell
from mesnada.core.message import message
from mesnada.engine.board import Board
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.stats import Modifier, apply_modifiers
from mesnada.engine.terrain import TILES, Terrain
from mesnada.modes.battle import generator
from mesnada.modes.battle.mix import Mix
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS
from mesnada.modes.battle.start import restore_board, restore_progress
from mesnada.modes.expedition import offers
from mesnada.modes.expedition.fights.arena import RunArena
from mesnada.modes.expedition.fights.skirmish import Skirmish, SkirmishSnapshot
from mesnada.modes.expedition.omens import CLONE
from mesnada.modes.expedition.route import Stop
from mesnada.modes.expedition.specs import BOSSES
from mesnada.modes.expedition.state import Journey
from mesnada.modes.expedition.warband import RunFighter, as_modifiers, restore_fighter


def start(journey: Journey, stop: Stop) -> Skirmish:
    catalog, land, rules = journey.catalog, stop.land, journey.rules
    grid, enemies = land.grid, enemies_at(journey, stop)
    at = Cell(1, grid.height // 2)
    # The board is generated without an omen's extra enemies, so that they cannot change it.
    own = [catalog[ENEMIES][kind] for kind in offers.encounter(catalog, stop).enemies]
    rows, placed = generator.generate(
        catalog, stop.game_seed, grid, Mix(*land.mix), at, len(own), own
    )
    heroes = _battle_heroes(journey)
    heroes[0].at = at
    board = Board[Fighter](Terrain(rows, catalog[TILES]))
    board.add(heroes[0])
    cells = [cell for _, cell in placed]
    spare = (cell for cell in grid.cells(board.terrain.walkable) if cell not in (at, *cells))
    for enemy, cell in zip(enemies, cells + sorted(spare, key=at.distance)[::-1], strict=False):
        enemy.at = cell
        board.add(enemy)
    arena = RunArena(catalog, board, Dice(stop.game_seed, journey.setup.dice))
    daylight = rules.daylight.boss_turns if stop.kind == "boss" else rules.daylight.turns
    skirmish = Skirmish(arena, heroes, journey.band.items_of(ITEMS), daylight)
    for fighter in (*skirmish.heroes, *skirmish.enemy_fighters):
        skirmish.arena.enter(fighter)
    return skirmish


def enemies_at(journey: Journey, stop: Stop) -> list[RunFighter]:
    """The stop's enemies under the current omens, for the battle and for its preview."""
    catalog, tier, effects = journey.catalog, journey.tier, journey.lasting_effects()
    kinds, elite = offers.encounter(catalog, stop)
    enemies: list[RunFighter] = []
    for kind in kinds + [effect.foe for effect in effects if effect.foe]:
        enemy = RunFighter.of(catalog[ENEMIES][kind], "enemy")
        health = damage = tier.strength
        if kind not in catalog[BOSSES]:
            strength = stop.interpolate(stop.land.strength)
            health = health * strength // 100
            damage = damage * strength * stop.land.ferocity // 100**2
        if elite and not enemies:
            enemy.gear, enemy.skills, enemy.level = elite.gear, elite.skills, stop.land.level
            enemy.base = apply_modifiers(enemy.base, journey.rules.elite_strength)
        scale = Modifier("max_hp", percent=health - 100), Modifier("damage", percent=damage - 100)
        enemy.base = apply_modifiers(enemy.base, (*scale, Modifier("accuracy", stop.land.accuracy)))
        enemy.modifiers = as_modifiers(bonus for effect in effects for bonus in effect.enemies)
        enemy.recompute_stats(catalog)
        enemy.hp = enemy.stats.max_hp
        enemies.append(enemy)
    return enemies


def _battle_heroes(journey: Journey) -> list[RunFighter]:
    """Copies of the heroes, plus any allies, with the fallen last."""
    catalog, band, effects = journey.catalog, journey.band, journey.lasting_effects()
    bonuses = as_modifiers(bonus for effect in effects for bonus in effect.heroes)
    heroes = [
        hero.copy_with(catalog, place=place, modifiers=hero.modifiers + bonuses)
        for place, hero in enumerate(band.heroes)
    ]
    for kind in (effect.ally for effect in effects if effect.ally):
        if kind == CLONE:
            heroes.append(band.leader.copy_with(catalog))
        else:
            heroes.append(ally := RunFighter.of(catalog[HEROES][kind], "player"))
            while ally.level < band.leader.level:
                band.promote(ally)
    return sorted(heroes, key=lambda hero: not hero.alive)


def copy_results(journey: Journey, skirmish: Skirmish) -> None:
    journey.band.set_items(ITEMS, skirmish.bag)
    for fighter in skirmish.heroes:
        if fighter.place is not None:
            hero = journey.band.heroes[fighter.place]
            hero.hp, hero.xp = fighter.scaled_hp(hero.stats.max_hp), fighter.xp


def restore(catalog: Catalog, saved: SkirmishSnapshot, heroes: int) -> Skirmish:
    in_reserve = [saved.partner, *saved.rearguard] if saved.partner else []
    band = [restore_fighter(catalog, hero, "player", "hero") for hero in (saved.hero, *in_reserve)]
    enemies = [restore_fighter(catalog, enemy, "enemy", "enemies") for enemy in saved.enemies]
    board: Board[Fighter] = restore_board(catalog, saved, band[0], enemies)
    skirmish = Skirmish(RunArena(catalog, board, saved.dice()), band, (), saved.daylight)
    restore_progress(skirmish, saved)
    grid = skirmish.board.grid
    places = sorted(hero.place for hero in band if hero.place is not None)
    if places != list(range(heroes)) or any(cell not in grid for cell in saved.marked):
        raise Invalid("", message("fault.impossible"))
    skirmish.marked, skirmish.since_pattern = grid.region(saved.marked), saved.since_pattern
    for attack in saved.fuses:
        attack.burst.check(catalog)
        skirmish.arena.pending_attacks.append(attack)
    return skirmish
