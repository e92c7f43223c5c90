"""A sitting played through lines, from its first prompt to the last `expect`."""

from mesnada.frontends.lines.frontend import LinesFrontend
from mesnada.screens.prompts import Leave
from mesnada.screens.sitting import Sitting, farewell
from mesnada.screens.stage import Stage
from mesnada.screens.text import line


def run_in_lines(sitting: Sitting, stage: Stage, frontend: LinesFrontend) -> None:
    """Raises `CheckFailed` for a failed check. The output is ended whatever happens."""
    game_over = False
    try:
        try:
            sitting.run(stage)
            game_over = True
        except (Leave, KeyboardInterrupt):
            pass
        finally:
            stage.session.close()
        stage.tell_warnings()
        if not game_over:
            stage.show("farewell", [line(farewell(stage))])
    finally:
        frontend.end()
    # A client that has said `exit` may be waiting for us, with its end of the pipe still open.
    frontend.check_the_rest(wait=game_over)
