"""A bot of one's own: mesnada simulate battle --bot bot.py

It tries every attack on a clone, and follows the greedy bot unless one of them does better.
A clone has the game's own dice, so this bot knows which blows will land. The built-in ones do not.
"""


def health(game, side):
    return sum(unit["hp"] for unit in game.state["game"]["units"] if unit["side"] == side)


def gain(game, command):
    trial = game.clone()
    trial.apply(command)
    dealt = health(game, "enemy") - health(trial, "enemy")
    taken = health(game, "player") - health(trial, "player")
    return 2 * dealt - taken


def choose(game):
    attacks = [command for command in game.options() if command.startswith("attack")]
    return max([game.hint("greedy"), *attacks], key=lambda command: gain(game, command))
