"""A `GameScreen` with no terminal, for looking at its views."""

from unittest import mock

from mesnada.catalog.translator import Translator
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from
from mesnada.session import Session
from mesnada.ui.base import Ui
from mesnada.ui.game.screen import GameScreen
from mesnada.ui.prompts import Settings


def table_for(catalog, setup, *, language="en", name="Ana", seed=1):
    match = Match.start(catalog, seed, setup_from(setup))
    session = Session(catalog)
    session.sign_in_for_scenario(match, name)
    session.begin(match)
    frontend = mock.Mock(full_screen=True, settings=Settings(), **{"watch.return_value": False})
    return GameScreen(Ui(session, Translator(catalog, language), frontend), match)
