"""What the end screen says of a finished game."""

from mesnada.ui.game.screen import GameScreen
from mesnada.ui.menus.records import standing
from mesnada.ui.prompts import Ending


def ending_of(screen: GameScreen, *, rematch: bool) -> Ending:
    """A lesson's guide takes the place of the summary, and a lesson is never recorded."""
    tr, game, presenter = screen.ui.tr, screen.game, screen.presenter
    assert game.outcome, "only a finished game has an ending"
    figures = [(tr("end.turns"), str(game.turn))]
    if game.score is not None:
        figures.append((tr("records.score"), str(game.score)))
    figures += [*presenter.end_figures(), *_totals(screen)]
    figures.append((tr("records.seed"), str(game.dice.seed)))
    return Ending(
        outcome=game.outcome,
        picture=presenter.end_picture(),
        cause=presenter.end_cause() or screen.log.decisive(won=game.outcome == "won"),
        figures=figures,
        summary=() if screen.guide else [*presenter.summary(), *standing(screen.ui, screen.match)],
        rematch=presenter.rematch_label() if rematch else "",
    )


def _totals(screen: GameScreen) -> list[tuple[str, str]]:
    tr, totals = screen.ui.tr, screen.match.totals
    # In a flight every hit is worth one, and its own figures count the enemies shot down.
    if totals is None or screen.match.mode.id == "flight":
        return []
    return [
        (tr("end.damage"), f"{totals.dealt} / {totals.taken}"),
        (tr("end.felled"), str(totals.felled)),
    ]
