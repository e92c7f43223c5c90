"""What an action would do, told before it is taken."""

from mesnada.core.grid import Cell
from mesnada.core.message import Message, message
from mesnada.engine.combat import damage
from mesnada.engine.terrain import TILES
from mesnada.engine.units import Unit
from mesnada.modes.battle.commands import Attack
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.threats import threats


def victims(battle: Battle, attack: Attack) -> list[Unit]:
    cells = battle.attack_cells(attack)
    return [foe for cell in cells if (foe := battle.board.foe_at(cell, battle.hero))]


def best_attacks(battle: Battle) -> list[Attack]:
    """The attacks that would strike an enemy: most victims first, then the weakest victim."""
    hero, board = battle.hero, battle.board
    within = battle.spec(hero).attack.reach(board.grid, board.grid.bit(hero.at), 0)
    if not within & board.occupied:
        return []
    aimed = [(attack, foes) for attack in battle.attacks() if (foes := victims(battle, attack))]
    aimed.sort(key=lambda pair: (-len(pair[1]), min(foe.hp for foe in pair[1])))
    return [attack for attack, _ in aimed]


def blow_on(battle: Battle, foe: Unit) -> Message:
    chance, dealt, hits = damage.forecast(battle.hero, foe)
    figures = {"chance": chance, "damage": dealt, "hits": hits}
    return message("battle.forecast", target=battle.noun(foe), at=foe.at, **figures)


def of_attack(battle: Battle, attack: Attack) -> list[Message]:
    terrain, dealt = battle.board.terrain, battle.hero.stats.damage
    foes = victims(battle, attack)
    told = [blow_on(battle, foe) for foe in foes]
    if not battle.spec(battle.hero).attack.spares_tiles:
        told += [
            message(
                "battle.forecast_tile",
                tile=TILES.noun(terrain[cell].id),
                at=cell,
                hits=damage.hits_needed(terrain.hp_at(cell), dealt),
            )
            for cell in battle.attack_cells(attack)
            if terrain[cell].hp and all(foe.at != cell for foe in foes)
        ]
    return told or [message("battle.forecast_nothing")]


def grave_dangers(battle: Battle, cell: Cell, hero: Unit) -> list[Message]:
    """What is certain to befall a hero who ends the turn on a cell."""
    bit = battle.board.grid.bit(cell)
    told = [
        message("battle.danger_devoured", enemy=battle.noun(threat.enemy), cell=cell)
        for threat in threats(battle)
        if threat.devours & bit
    ][:1]
    for hazard in (hazard for hazard in battle.hazards() if hazard.cells & bit):
        burn = damage.percent_of(hero.stats.max_hp, hazard.percent)
        fatal = "_fatal" if burn >= hero.hp else ""
        values = {"tile": hazard.cause, "cell": cell, "damage": burn}
        told.append(Message(f"battle.danger_burn{fatal}", values))
    return told


def dangers(battle: Battle, cell: Cell, hero: Unit) -> list[Message]:
    """The same, and each attack that the hero would be open to there."""
    bit = battle.board.grid.bit(cell)
    told = grave_dangers(battle, cell, hero)
    for enemy, strikes, devours in threats(battle):
        if strikes & bit and not devours & bit:
            chance, dealt, _ = damage.forecast(enemy, hero)
            values = {"enemy": battle.noun(enemy), "at": enemy.at, "chance": chance}
            told.append(message("battle.danger_attack", damage=dealt, **values))
    return told
