"""The bot that can play any mode."""

from mesnada.core.dice import Stream
from mesnada.core.message import message
from mesnada.rules.game import Advice, Game

_BY_CHANCE = message("hint.chance")


def at_random(game: Game, stream: Stream) -> Advice:
    return Advice(stream.pick(game.options()), _BY_CHANCE)
