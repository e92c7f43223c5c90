"""Watching a replay: pause, step, go back, and change speed."""

from mesnada.catalog.speech import Voice
from mesnada.frontends.terminal import chrome
from mesnada.frontends.terminal.frontend import TerminalFrontend
from mesnada.frontends.terminal.layout import Dock
from mesnada.screens.reel import Reel
from mesnada.screens.text import Span, line

SPEEDS = (0.5, 1, 2, 4, 8, 16, 32)
"""Commands a second."""


def project(frontend: TerminalFrontend, voice: Voice, reel: Reel, speed: float) -> bool:
    """Show one game. False if the viewer wants to see no more."""
    playing = True
    while True:
        playing = playing and not reel.over
        frontend.draw(reel.view(), _dock(voice, reel, playing, speed))
        name = frontend.keyboard.read(1 / speed if playing else None)
        if name in ("escape", "q") or (name == "enter" and reel.over):
            return name == "enter"
        if name == "space":
            playing = not playing
        elif name == "v":
            frontend.show_log(reel.view())
        elif name in ("+", "=", "up"):
            speed = next((faster for faster in SPEEDS if faster > speed), speed)
        elif name in ("-", "down"):
            speed = next((slower for slower in reversed(SPEEDS) if slower < speed), speed)
        elif name in (jumps := {"right": 1, "left": -1, "home": -reel.length, "end": reel.length}):
            playing = False
            reel.seek(reel.position + jumps[name or ""])
        elif name is None and playing:
            reel.seek(reel.position + 1)


def _dock(voice: Voice, reel: Reel, playing: bool, speed: float) -> Dock:
    state = voice(f"replay.{'over' if reel.over else 'playing' if playing else 'paused'}")
    place = voice("replay.place", at=reel.position, length=reel.length, speed=f"{speed:g}")
    keys = [
        chrome.hint(voice, "space", "pause" if playing else "play"),
        chrome.hint(voice, "right", "forward"),
        chrome.hint(voice, "left", "rewind"),
        chrome.hint(voice, "+ -", "speed"),
        chrome.hint(voice, "home", "restart"),
        chrome.hint(voice, "v", "log"),
        *[chrome.hint(voice, "enter", "continue")] * reel.over,
        chrome.hint(voice, "escape", "leave"),
    ]
    remarks = [line(voice.say(fault), "bold yellow") for fault in reel.faults]
    return Dock(
        [Span(state, "bold"), Span(f"  {place}  "), Span(reel.command, "cyan")], keys, remarks
    )
