"""The random bot, which can play any mode, and lazy loading of the other bots."""

from importlib import import_module
from typing import Any

from mesnada.core.dice import Stream
from mesnada.core.message import message
from mesnada.engine.game import Bot, Game, Hint

_BY_CHANCE = message("hint.chance")


def random_bot(game: Game, stream: Stream) -> Hint:
    return Hint(stream.pick(game.options()), _BY_CHANCE)


def lazy_bot(module: str, name: str) -> Bot[Any]:
    """A bot that is imported on first use: most games never need it, and it is slow to load."""

    def bot(game: Game, stream: Stream) -> Hint:
        hint: Hint = getattr(import_module(module), name)(game, stream)
        return hint

    return bot
