"""A game of any mode, from the menus before it to its end."""

from mesnada.core.message import Noun
from mesnada.play.match import Match
from mesnada.screens.orders import Orders
from mesnada.screens.pause import ToMainMenu
from mesnada.screens.presenter import presenter_of
from mesnada.screens.stage import Stage
from mesnada.screens.table import Table
from mesnada.screens.text import Lines


def start(stage: Stage, mode_id: str) -> bool:
    """Set up and play a new game. False if the player went back before it began."""
    session = stage.session
    if session.unfinished and stage.frontend.full_screen:
        mode = Noun("menu", session.unfinished.mode.id)
        if not stage.confirm(stage.voice("ask.replace_game", mode=mode)):
            return False
    setup = presenter_of(mode_id).prepare(stage)
    if setup is None:
        return False
    if session.unfinished:
        Table(stage, session.unfinished).abandon_unseen()
    while True:
        match = Match.start(stage.catalog, session.seed, setup)
        session.begin(match)
        _introduce(stage, match)
        if not play(stage, match):
            return True


def play(stage: Stage, match: Match, *, once: bool = False, guide: Lines = ()) -> bool:
    """Play until the game ends or the player leaves it. True if they ask for another at once.

    A `guide` stays on the full screen throughout, and takes the place of the summary.
    """
    table = Table(stage, match, guide)
    orders = Orders(table)
    table.recall()
    if guide and not stage.frontend.full_screen:
        stage.show("guide", guide)
    try:
        while not match.game.outcome:
            orders.take()
    except ToMainMenu:
        stage.session.save()
        return False
    stage.tell_warnings()
    again = "" if once else table.presenter.again()
    return stage.frontend.conclude(table.view, () if guide else table.presenter.summary(), again)


def _introduce(stage: Stage, match: Match) -> None:
    """A mode's one screen of help, the first time that a player at the keys meets it."""
    mark = f"help.{match.mode.id}"
    if stage.frontend.full_screen and mark not in stage.profile.seen:
        stage.profile.seen.add(mark)
        title = stage.voice("tutorial.how_to", mode=Noun("menu", match.mode.id))
        stage.show("help", Table(stage, match).presenter.help(), title)
        stage.session.save()
