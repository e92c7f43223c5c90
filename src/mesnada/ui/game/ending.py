"""What the end screen says of a finished game."""

from mesnada.ui.game.screen import GameScreen
from mesnada.ui.prompts import Ending


def ending_of(screen: GameScreen, *, rematch: bool) -> Ending:
    """A lesson's guide takes the place of the summary."""
    tr, game, presenter = screen.ui.tr, screen.game, screen.presenter
    assert game.outcome, "only a finished game has an ending"
    figures = [(tr("end.turns"), str(game.turn))]
    if game.score is not None:
        figures.append((tr("records.score"), str(game.score)))
    figures += [*presenter.end_figures(), (tr("records.seed"), str(game.dice.seed))]
    return Ending(
        outcome=game.outcome,
        cause=presenter.end_cause() or screen.log.decisive(),
        figures=figures,
        summary=() if screen.guide else presenter.summary(),
        rematch=presenter.rematch_label() if rematch else "",
    )
