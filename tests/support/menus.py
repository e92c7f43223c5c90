"""Driving the menus through line input."""

import io
import json

import tomli_w

from mesnada.catalog.translator import Translator
from mesnada.frontends.lines.frontend import LinesFrontend
from mesnada.frontends.lines.running import run_in_lines
from mesnada.frontends.lines.script import Script
from mesnada.frontends.lines.writers import JsonWriter
from mesnada.session import Session
from mesnada.ui.app import App
from mesnada.ui.base import Ui
from tests.modes.battle.drawing import scenario
from tests.support.program import mesnada

TO_SHOP = "Ana; start"
TO_MAP = f"{TO_SHOP}; buy knight; buy archer; continue; knight; archer"
TO_BATTLE = f"{TO_MAP}; meadow; easy; D4"


def answers(text):
    return [answer.strip() for answer in text.split(";")]


def run(text, *options):
    """The JSON output for answers that are separated by semicolons."""
    result = mesnada("--json", "--seed", 7, *options, lines=answers(text))
    assert (result.status, result.err) == (0, "")
    return result


def scenario_file(folder, picture, **keys):
    path = folder / "scenario.toml"
    path.write_text(tomli_w.dumps(scenario(picture, **keys)))
    return path


class _Client(io.BufferedIOBase):
    """The far end of both pipes: it answers each prompt once it has read it."""

    def __init__(self, choose):
        self.out = io.StringIO()
        self.objects = []
        self._choose = choose

    def listen(self):
        fresh = [json.loads(line) for line in self.out.getvalue().splitlines()]
        self.out.seek(0)
        self.out.truncate()
        self.objects += fresh
        return fresh

    def read1(self, size=-1):
        fresh = self.listen()
        answer = self._choose(fresh) if fresh and fresh[-1]["type"] == "prompt" else None
        return b"" if answer is None else f"{answer}\n".encode()


def converse(catalog, choose, *, seed, language="en", mode=None, scenario=None):
    """Answer with `choose(objects since the last answer)`, until it gives `None` or leaves."""
    client = _Client(choose)
    session, tr = Session(catalog, seed=seed), Translator(catalog, language)
    writer = JsonWriter(client.out, session.state)
    frontend = LinesFrontend(Script("client", client), writer, tr, session.state)
    app = App(mode=mode, scenario=scenario, keep_language=True)
    run_in_lines(app, Ui(session, tr, frontend), frontend)
    client.listen()
    return client.objects
