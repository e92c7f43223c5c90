"""Running one check's script through the line front end, in this process and without saves."""

import io
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from string import Template
from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.catalog.documents import Table
from mesnada.catalog.translator import Translator
from mesnada.core.dice import Stream
from mesnada.core.errors import Invalid, MesnadaError
from mesnada.core.message import Message, message
from mesnada.frontends.lines.expectations import is_expectation
from mesnada.frontends.lines.frontend import CheckFailed, LinesFrontend
from mesnada.frontends.lines.running import run_in_lines
from mesnada.frontends.lines.script import Script, ScriptLine
from mesnada.grading.capture import CapturingWriter, JsonObject
from mesnada.grading.checklist import Play, outline, scenario_of
from mesnada.grading.observations import Observations
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from
from mesnada.session import Session
from mesnada.ui.app import App
from mesnada.ui.base import Ui

_DEFAULT_SEED = 1
_SEEN = re.compile(r"\bseen\.(\w+)")
WriterFactory = Callable[[Callable[[], JsonObject]], CapturingWriter]


class PlaySetup(NamedTuple):
    """A play that is ready to run: its seed, its scenario if any, and its whole script."""

    seed: int
    scenario: Table | None
    lines: list[str]
    opening: int
    """How many lines at the top only reach the check's starting point."""
    repeats: range
    """The numbers of the lines that repeat the script, for a play with `times`."""


class _TrackedScript(Script):
    def __init__(self, lines: list[str], writer: CapturingWriter) -> None:
        super().__init__("", io.BytesIO("\n".join(lines).encode()))
        self._writer = writer
        self.current = ""

    def __iter__(self) -> Iterator[ScriptLine]:
        for entry in super().__iter__():
            self.current = entry.text or ""
            self._writer.before_line(entry.number)
            yield entry
            if is_expectation(self.current):  # A failed one would have stopped the run.
                self._writer.expectation_passed(self.current)


def seen_paths(text: str) -> list[str]:
    return list(dict.fromkeys(_SEEN.findall(text)))


class Runner:
    def __init__(self, catalog: Catalog, tr: Translator) -> None:
        self._catalog = catalog
        self._tr = tr
        self._names = {
            entry.capitalize(): tr.format(kind.noun(entry))
            for kind in (HEROES, ENEMIES, ITEMS)
            for entry in catalog[kind]
        }

    def prepare(self, play: Play) -> PlaySetup:
        opening = list(outline().starts[play.start].answers)
        script, then = (
            Template(text).substitute(self._names).splitlines() for text in (play.script, play.then)
        )
        first = len(opening) + 1
        return PlaySetup(
            seed=_DEFAULT_SEED if play.roll is None else _seed_for_roll(play.roll),
            scenario=scenario_of(play),
            lines=[*opening, *script * play.times, *then],
            opening=len(opening),
            repeats=range(first + len(script), first + len(script) * play.times),
        )

    def run(self, setup: PlaySetup, make_writer: WriterFactory = CapturingWriter) -> Message | None:
        """Run a play and return why it failed, or None if it passed."""
        try:
            self._play(setup, make_writer)
        except CheckFailed as failure:
            return message("grade.cause", cause=failure.reason.values["cause"])
        except MesnadaError as error:
            key = f"{error.key}: " if isinstance(error, Invalid) else ""
            return message("grade.unplayable", key=key, cause=error.reason)
        except OSError:
            raise  # The output cannot be written, which is not the game's fault.
        except Exception as error:  # A crash fails its own check, and the others still run.
            return message("grade.crashed", error=repr(error))
        return None

    def _play(self, setup: PlaySetup, make_writer: WriterFactory) -> None:
        session = Session(self._catalog, seed=setup.seed)
        writer = make_writer(session.state)
        observations = Observations(writer, self._tr("grade.word_for_items"))
        script = _TrackedScript(setup.lines, writer)

        def state() -> JsonObject:
            seen = {name: getattr(observations, name)() for name in seen_paths(script.current)}
            return {**session.state(), "seen": seen}

        match, name = None, None
        if setup.scenario:
            match = Match.start(self._catalog, setup.seed, setup_from(setup.scenario))
            name = self._tr("title.example_name")
        frontend = LinesFrontend(script, writer, self._tr, state, strict=True)
        app = App(name=name, scenario=match, keep_language=True)
        run_in_lines(app, Ui(session, self._tr, frontend), frontend)


@cache
def _seed_for_roll(roll: int) -> int:
    """The first seed whose first attack rolls this number, of 1 to 100."""
    return next(seed for seed in count() if Stream(seed, "combat").below(100) + 1 == roll)
