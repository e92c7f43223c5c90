"""Playing from Python, for tests and bots.

A `Game` is one game, with no prompts:

>>> from mesnada.api import new_game
>>> game = new_game(seed=7)
>>> while not game.outcome:
...     events = game.apply(game.hint())
>>> game.state["game"]["outcome"] in ("won", "lost")
True

A `Program` is everything from the name prompt on, menus and shop included:

>>> from mesnada.api import Program
>>> with Program(name="Ana") as program:
...     events = program.send("start", "buy knight")
...     program.prompt, program.state["profile"]["gold"]
('shop', 300)
"""

from mesnada.api.errors import BadSetup, Refused
from mesnada.api.game import Game, load_scenario, new_game
from mesnada.api.program import Program

__all__ = ["BadSetup", "Game", "Program", "Refused", "load_scenario", "new_game"]
