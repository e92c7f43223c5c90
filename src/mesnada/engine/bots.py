"""The bot that can play any mode, and putting off the import of those that cannot."""

from importlib import import_module
from typing import Any

from mesnada.core.dice import Stream
from mesnada.core.message import message
from mesnada.engine.game import Bot, Game, Hint

_BY_CHANCE = message("hint.chance")


def random_bot(game: Game, stream: Stream) -> Hint:
    return Hint(stream.pick(game.options()), _BY_CHANCE)


def lazy_bot(module: str, name: str) -> Bot[Any]:
    """Most games never ask for a bot, and a good one takes a while to import."""

    def bot(game: Game, stream: Stream) -> Hint:
        advice: Hint = getattr(import_module(module), name)(game, stream)
        return advice

    return bot
