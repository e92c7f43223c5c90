"""The bot that can play any mode, and putting off the import of those that cannot."""

from importlib import import_module
from typing import Any

from mesnada.core.dice import Stream
from mesnada.core.message import message
from mesnada.rules.game import Advice, Bot, Game

_BY_CHANCE = message("hint.chance")


def at_random(game: Game, stream: Stream) -> Advice:
    return Advice(stream.pick(game.options()), _BY_CHANCE)


def imported_when_asked(module: str, name: str) -> Bot[Any]:
    """Most games never ask for a bot, and a good one takes a while to import."""

    def bot(game: Game, stream: Stream) -> Advice:
        advice: Advice = getattr(import_module(module), name)(game, stream)
        return advice

    return bot
