"""Running the app in the line front end, from the first prompt to the last `expect`."""

from contextlib import closing, suppress

from mesnada.frontends.lines.frontend import LinesFrontend
from mesnada.frontends.signals import Signalled
from mesnada.ui.app import App, farewell
from mesnada.ui.base import Ui
from mesnada.ui.prompts import Leave
from mesnada.ui.text import line


def run_in_lines(
    app: App,
    ui: Ui,
    frontend: LinesFrontend,
    *,
    read_to_end: bool = False,
    from_files: bool = False,
) -> None:
    """Run the app and always finish the output. Raises `CheckFailed` for a failed check.

    A client that has said `exit` may be waiting for us with its end of the pipe still open, so
    lines that have not arrived by then are awaited only with `read_to_end`.
    After a signal they are not checked at all: the game never got that far.
    Lines `from_files` keep nobody waiting, so they are always checked before the output ends.
    """
    game_over = False
    try:
        with closing(ui.session), suppress(Leave):
            app.run(ui)
            game_over = True
        _take_leave(ui, game_over=game_over)
    except (Signalled, KeyboardInterrupt):
        _take_leave(ui, game_over=game_over)
        raise
    else:
        if from_files or not game_over:
            frontend.check_remaining_lines(wait=read_to_end)
    finally:
        frontend.end()
    if game_over:  # A client learns from `end` that the game is over, so that comes first.
        frontend.check_remaining_lines(wait=True)


def _take_leave(ui: Ui, *, game_over: bool) -> None:
    ui.show_warnings()
    if not game_over:
        ui.show("farewell", [line(farewell(ui))])
