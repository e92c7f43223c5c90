"""Watching a replay: pause, step, go back, and change speed."""

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal import chrome
from mesnada.frontends.terminal.frontend import TerminalFrontend
from mesnada.frontends.terminal.layout import Dock
from mesnada.ui.game.replay_player import ReplayPlayer
from mesnada.ui.text import Span, line

SPEEDS = (0.5, 1, 2, 4, 8, 16, 32)
"""Commands a second."""


def project(frontend: TerminalFrontend, tr: Translator, player: ReplayPlayer, speed: float) -> bool:
    """Show one game. False if the viewer wants to see no more."""
    playing = True
    while True:
        playing = playing and not player.over
        frontend.draw(player.view(), _dock(tr, player, playing, speed))
        name = frontend.keyboard.read(1 / speed if playing else None)
        if name in ("escape", "q") or (name == "enter" and player.over):
            return name == "enter"
        if name == "space":
            playing = not playing
        elif name == "v":
            frontend.show_log(player.view())
        elif name in ("+", "=", "up"):
            speed = next((faster for faster in SPEEDS if faster > speed), speed)
        elif name in ("-", "down"):
            speed = next((slower for slower in reversed(SPEEDS) if slower < speed), speed)
        elif name in (
            jumps := {"right": 1, "left": -1, "home": -player.length, "end": player.length}
        ):
            playing = False
            player.seek(player.position + jumps[name or ""])
        elif name is None and playing:
            player.seek(player.position + 1)


def _dock(tr: Translator, player: ReplayPlayer, playing: bool, speed: float) -> Dock:
    state = tr(f"replay.{'over' if player.over else 'playing' if playing else 'paused'}")
    place = tr("replay.place", at=player.position, length=player.length, speed=f"{speed:g}")
    keys = [
        chrome.hint(tr, "space", "pause" if playing else "play"),
        chrome.hint(tr, "right", "forward"),
        chrome.hint(tr, "left", "rewind"),
        chrome.hint(tr, "+ -", "speed"),
        chrome.hint(tr, "home", "restart"),
        chrome.hint(tr, "v", "log"),
        *[chrome.hint(tr, "enter", "continue")] * player.over,
        chrome.hint(tr, "escape", "leave"),
    ]
    remarks = [line(tr.format(fault), "bold yellow") for fault in player.faults]
    return Dock(
        [Span(state, "bold"), Span(f"  {place}  "), Span(player.command, "cyan")], keys, remarks
    )
