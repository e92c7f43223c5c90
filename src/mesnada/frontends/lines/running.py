"""A sitting played through lines, from its first prompt to the last `expect`."""

from mesnada.frontends.lines.frontend import LinesFrontend
from mesnada.ui.app import App, farewell
from mesnada.ui.base import Ui
from mesnada.ui.prompts import Leave
from mesnada.ui.text import line


def run_in_lines(app: App, ui: Ui, frontend: LinesFrontend) -> None:
    """Raises `CheckFailed` for a failed check. The output is ended whatever happens."""
    game_over = False
    try:
        try:
            app.run(ui)
            game_over = True
        except (Leave, KeyboardInterrupt):
            pass
        finally:
            ui.session.close()
        ui.tell_warnings()
        if not game_over:
            ui.show("farewell", [line(farewell(ui))])
    finally:
        frontend.end()
    # A client that has said `exit` may be waiting for us, with its end of the pipe still open.
    frontend.check_the_rest(wait=game_over)
