"""A game on the table, with no terminal, for looking at its views."""

from unittest import mock

from mesnada.catalog.speech import Voice
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from
from mesnada.play.session import Session
from mesnada.screens.stage import Stage
from mesnada.screens.table import Table


def table_for(catalog, setup, *, language="en", name="Ana", seed=1):
    match = Match.start(catalog, seed, setup_from(setup))
    session = Session(catalog)
    session.sign_in_for(match, name)
    session.begin(match)
    frontend = mock.Mock(full_screen=True, **{"watch.return_value": False})
    return Table(Stage(session, Voice(catalog, language), frontend), match)
