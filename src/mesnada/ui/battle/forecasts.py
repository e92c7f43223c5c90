"""Messages that preview an action: what an attack would hit, and the dangers of a cell."""

from mesnada.core.grid import Cell
from mesnada.core.message import Message, message
from mesnada.engine.combat import damage
from mesnada.engine.terrain import TILES
from mesnada.engine.units import Unit
from mesnada.modes.battle.commands import Attack
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.threats import threats


def targets(battle: Battle, attack: Attack) -> list[Unit]:
    cells = battle.attack_cells(attack)
    return [enemy for cell in cells if (enemy := battle.board.opponent_at(cell, battle.hero))]


def best_attacks(battle: Battle) -> list[Attack]:
    """The attacks that would hit an enemy: most targets first, then the weakest target."""
    hero, board = battle.hero, battle.board
    within = battle.spec(hero).attack.reach(board.grid, board.grid.bit(hero.at), 0)
    if not within & board.occupied:
        return []
    aimed = [(attack, hit) for attack in battle.attacks() if (hit := targets(battle, attack))]
    aimed.sort(key=lambda pair: (-len(pair[1]), min(enemy.hp for enemy in pair[1])))
    return [attack for attack, _ in aimed]


def of_hit(battle: Battle, enemy: Unit) -> Message:
    chance, dealt, hits = damage.forecast(battle.hero, enemy)
    values = {"chance": chance, "damage": dealt, "hits": hits}
    return message("battle.forecast", target=battle.noun(enemy), at=enemy.at, **values)


def of_attack(battle: Battle, attack: Attack) -> list[Message]:
    hero, terrain = battle.hero, battle.board.terrain
    enemies = targets(battle, attack)
    messages = [of_hit(battle, enemy) for enemy in enemies]
    if not battle.spec(hero).attack.spares_tiles:
        for cell in battle.attack_cells(attack):
            if terrain[cell].hp and all(enemy.at != cell for enemy in enemies):
                tile = TILES.noun(terrain[cell].id)
                hits = damage.hits_needed(terrain.hp_at(cell), hero.stats.damage)
                messages.append(message("battle.forecast_tile", tile=tile, at=cell, hits=hits))
    return messages or [message("battle.forecast_nothing")]


def certain_dangers(battle: Battle, cell: Cell, hero: Unit) -> list[Message]:
    """The certain harm of ending the turn on a cell: being eaten or burnt."""
    bit = battle.board.grid.bit(cell)
    messages = []
    if eater := next((threat.enemy for threat in threats(battle) if threat.devours & bit), None):
        messages.append(message("battle.danger_devoured", enemy=battle.noun(eater), cell=cell))
    for hazard in battle.hazards():
        if hazard.cells & bit:
            burn = damage.percent_of(hero.stats.max_hp, hazard.percent)
            key = "battle.danger_burn_fatal" if burn >= hero.hp else "battle.danger_burn"
            messages.append(message(key, tile=hazard.cause, cell=cell, damage=burn))
    return messages


def dangers(battle: Battle, cell: Cell, hero: Unit) -> list[Message]:
    """The certain harm of a cell, plus each attack that the hero would be open to there."""
    bit = battle.board.grid.bit(cell)
    messages = certain_dangers(battle, cell, hero)
    for enemy, strikes, devours in threats(battle):
        if strikes & bit and not devours & bit:
            chance, dealt, _ = damage.forecast(enemy, hero)
            values = {"enemy": battle.noun(enemy), "at": enemy.at, "chance": chance}
            messages.append(message("battle.danger_attack", damage=dealt, **values))
    return messages
