"""Where a game was played and how hard it was, for the records."""

from mesnada.core.message import Noun
from mesnada.engine.game import Game


def setting_of(game: Game) -> tuple[Noun, ...]:
    """A battle's map and difficulty, a run's tier, or the map that a siege reached.

    Flights are all alike, and a realm's line-up is already its pace.
    """
    state = game.state()
    if "run" in state:
        return (Noun("tiers", state["run"]["tier"]),)
    if "map" in state["game"]:
        return (Noun("lands", state["game"]["map"]),)
    return getattr(game, "setting", ())
