"""Watching a replay: pause, step, go back, and change speed."""

from mesnada.catalog.translator import Translator
from mesnada.frontends.terminal import bars
from mesnada.frontends.terminal.frontend import TerminalFrontend
from mesnada.frontends.terminal.layout import Controls
from mesnada.frontends.terminal.screen import menu_key
from mesnada.ui.game.replay_player import ReplayPlayer
from mesnada.ui.text import Span, line

SPEEDS = (0.5, 1, 2, 4, 8, 16, 32)
"""Commands a second."""


def watch_replay(frontend: TerminalFrontend, player: ReplayPlayer, speed: float) -> bool:
    """Show one game. False if the viewer wants to see no more."""
    playing = True
    jumps = {"right": 1, "left": -1, "home": -player.length, "end": player.length}
    while True:
        playing = playing and not player.over
        frontend.draw(player.view(), _controls(frontend.screen.tr, player, playing, speed))
        pressed = frontend.screen.read(1 / speed if playing else None)
        name = menu_key(pressed) if isinstance(pressed, str) else ""
        if name in ("escape", "q") or (name == "enter" and player.over):
            return name == "enter"
        if name == "space":
            playing = not playing
        elif name == "v":
            frontend.show_history(player.view())
        elif name in ("+", "=", "up"):
            speed = next((faster for faster in SPEEDS if faster > speed), speed)
        elif name in ("-", "down"):
            speed = next((slower for slower in reversed(SPEEDS) if slower < speed), speed)
        elif name in jumps:
            playing = False
            player.seek(player.position + jumps[name])
        elif pressed is None and playing:
            player.seek(player.position + 1)


def _controls(tr: Translator, player: ReplayPlayer, playing: bool, speed: float) -> Controls:
    state = tr(f"replay.{'over' if player.over else 'playing' if playing else 'paused'}")
    place = tr("replay.place", at=player.position, length=player.length, speed=f"{speed:g}")
    labels = {"space": "pause" if playing else "play", "right": "forward", "left": "rewind"}
    labels |= {"+": "faster", "-": "slower", "home": "restart", "v": "log", "escape": "leave"}
    if player.over:
        labels["enter"] = "continue"
    return Controls(
        [Span(state, "bold"), Span(f"  {place}  "), Span(player.command, "cyan")],
        [bars.screen_key(tr, name, label) for name, label in labels.items()],
        [line(tr.format(fault), "bold yellow") for fault in player.faults],
    )
