"""Pin what a release promises to keep: python -m tests.tools.pin_release

It only ever adds: names to the public surface, and samples for a new format or a new kind of game.
"""

import inspect
import json
import tempfile
from pathlib import Path

import click

from mesnada import api
from mesnada.cli.entry import program
from mesnada.play.modes import MODE_IDS
from mesnada.saves.format import FORMAT
from tests.saves.homes import SAMPLES, Home
from tests.support.program import ROOT, mesnada
from tests.tools import write_reference

SURFACE = ROOT / "tests" / "surface.txt"
GAMES = {
    "battle": ('mode = "battle"', 3),
    "siege": ('mode = "siege"', 60),
    "floor": ('mode = "floor"', 60),
    "flight": ('mode = "flight"', 30),
    "realm": ('mode = "realm"', 120),
    "expedition-far": ('mode = "expedition"\nheroes = ["giant", "dragon"]', 170),
    "expedition-battle": ('mode = "expedition"\nland = 2\nlevel = 3\nroad = ["elite"]', 10),
    "expedition-siege": ('mode = "expedition"\nroad = ["siege"]', 20),
    "expedition-crossing": ('mode = "expedition"\nroad = ["crossing"]', 15),
    "expedition-merchant": ('mode = "expedition"\nroad = ["merchant"]', 3),
}
"""For each sample, a scenario and the turns that the planner plays of it."""
REPORTS = ("simulate battle --games 1", "board --seed 1", "content list heroes", "grade --only 59")
_KEYED_BY_CONTENT = ("trees", "statuses", "cooldowns", "stock", "lineups")


def commands(command, path="mesnada"):
    yield f"command {path}"
    for option in command.params:
        yield from (f"option {path} {name}" for name in option.opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def python_names():
    things = {name: getattr(api, name) for name in api.__all__}
    for kind in (api.Game, api.Program):
        members = vars(kind).items()
        things |= {f"{kind.__name__}.{name}": each for name, each in members if name[0] != "_"}
    things["Program"] = api.Program.__init__
    for name, thing in things.items():
        yield f"python {name}"
        parameters = inspect.signature(thing).parameters if inspect.isfunction(thing) else ()
        yield from (f"python {name} {parameter}" for parameter in parameters)


def keys(data, path):
    if isinstance(data, list):
        for each in data:
            yield from keys(each, f"{path}[]")
    elif isinstance(data, dict) and not path.endswith(_KEYED_BY_CONTENT):
        for key, value in data.items():
            yield f"{path}.{key}"
            yield from keys(value, f"{path}.{key}")


def json_keys():
    for mode in MODE_IDS:
        yield from keys(api.new_game(mode, seed=1).state, f"state {mode} ")
    for report in REPORTS:
        printed = json.loads(mesnada(*report.split(), "--json").out)
        yield from keys(printed, f"report {report.split()[0]} ")


def reference_names():
    """Every name in the reference. A test holds that page to the code."""
    for row in write_reference.PAGE.read_text(encoding="utf-8").splitlines():
        if row.startswith("## "):
            section = row.split()[1].lower()
        elif row.startswith("| `"):
            name, more = (cell.replace("`", "").strip() for cell in row.split("|")[1:3])
            yield f"{section} {name}"
            fields = more.split(", ") if section == "event" and more else ()
            yield from (f"event {name} {field}" for field in fields)


def surface():
    return {*commands(program), *python_names(), *json_keys(), *reference_names()}


def pinned():
    return set(SURFACE.read_text(encoding="utf-8").splitlines())


def saved_game(scenario, turns):
    with tempfile.TemporaryDirectory() as folder:
        path, home = Path(folder, "scenario.toml"), Home(Path(folder))
        path.write_text(scenario)
        home.visit(f"auto {turns}", options=["--scenario", path])
        return home.files.save.read_bytes()


if __name__ == "__main__":
    SURFACE.touch()
    SURFACE.write_text("".join(f"{name}\n" for name in sorted(pinned() | surface())))
    for name, game in GAMES.items():
        if not (sample := SAMPLES / f"format-{FORMAT}-{name}.json").exists():
            sample.write_bytes(saved_game(*game))
