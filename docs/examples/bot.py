"""A bot of one's own: mesnada simulate battle --bot bot.py

It tries every attack on a clone and takes the one that hurts most. If none would hurt anyone, it
follows the greedy bot. A clone has the game's own dice, so this bot knows which blows will land.
"""


def enemy_health(game):
    return sum(unit["hp"] for unit in game.state["game"]["units"] if unit["side"] == "enemy")


def damage_dealt(game, command):
    trial = game.clone()
    trial.apply(command)
    return enemy_health(game) - enemy_health(trial)


def choose(game):
    attacks = [command for command in game.options() if command.startswith("attack")]
    return max([game.hint("greedy"), *attacks], key=lambda command: damage_dealt(game, command))
