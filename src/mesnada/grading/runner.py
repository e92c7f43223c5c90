"""Running one check's script in line input and on the full screen, without saves."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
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
from mesnada.frontends.lines.script import Script, ScriptLine
from mesnada.grading.capture import CapturingWriter, JsonObject
from mesnada.grading.checklist import Interface, Play, outline, scenario_of
from mesnada.grading.full_screen import ScriptedScreen
from mesnada.grading.launch import launch
from mesnada.grading.observations import Observations
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from
from mesnada.session import Session
from mesnada.ui.app import App
from mesnada.ui.base import Ui
from mesnada.ui.prompts import Frontend, Leave

_DEFAULT_SEED = 1
_SEEN = re.compile(r"\bseen\.(\w+)")
WriterFactory = Callable[[Callable[[], JsonObject]], CapturingWriter]
WriterChooser = Callable[[Interface], WriterFactory]


class PlaySetup(NamedTuple):
    """A play that is ready to run: its seed, its scenario if any, and its whole script."""

    seed: int
    scenario: Table | None
    lines: list[str]
    opening: int
    """How many lines at the top only reach the check's starting point."""
    repeats: range
    """The numbers of the lines that repeat the script, for a play with `times`."""
    tr: Translator
    classic: bool


class _TrackedScript(Script):
    def __init__(self, lines: list[str], writer: CapturingWriter) -> None:
        super().__init__("", io.BytesIO("\n".join(lines).encode()))
        self._writer = writer
        self.current = ""

    def __iter__(self) -> Iterator[ScriptLine]:
        for entry in super().__iter__():
            self.current = entry.text or ""
            if self._writer.ended and not is_expectation(self.current):
                raise MesnadaError(message("grade.ended_early", answer=self.current))
            self._writer.before_line(entry.number)
            yield entry
            if is_expectation(self.current):  # A failed one would have stopped the run.
                self._writer.expectation_passed(self.current)


def seen_paths(text: str) -> list[str]:
    return list(dict.fromkeys(_SEEN.findall(text)))


def _capturing(interface: Interface) -> WriterFactory:
    return CapturingWriter


class Runner:
    def __init__(self, catalog: Catalog, tr: Translator) -> None:
        self._catalog = catalog
        self._tr = tr
        self._launch = cache(partial(launch, catalog))

    def check(self, play: Play, writer_for: WriterChooser = _capturing) -> Message | None:
        """Play on each of the play's interfaces, and return why the first to fail did."""
        setup = self.prepare(play)
        for interface in play.on:
            if failure := self._run(setup, interface, writer_for(interface)):
                on_screen = interface == "screen"
                return message("grade.on_screen", cause=failure) if on_screen else failure
        return None

    def prepare(self, play: Play) -> PlaySetup:
        tr = Translator(self._catalog, play.language) if play.language else self._tr
        names = {
            entry.capitalize(): tr.format(kind.noun(entry))
            for kind in (HEROES, ENEMIES, ITEMS)
            for entry in self._catalog[kind]
        }
        start = outline().starts[play.start]
        opening = list(start.answers)
        script, then = (
            Template(text).substitute(names).splitlines() for text in (play.script, play.then)
        )
        first = len(opening) + 1
        return PlaySetup(
            seed=_DEFAULT_SEED if play.roll is None else _seed_for_roll(play.roll),
            scenario=scenario_of(play),
            lines=[*opening, *script * play.times, *then],
            opening=len(opening),
            repeats=range(first + len(script), first + len(script) * play.times),
            tr=tr,
            classic=start.classic,
        )

    def _run(
        self, setup: PlaySetup, interface: Interface, make_writer: WriterFactory
    ) -> Message | None:
        """Why the play failed, or None. Ctrl-C and signals are no failures, and pass through."""
        try:
            self._play(setup, interface, make_writer)
        except CheckFailed as failure:
            return message("grade.cause", cause=failure.reason.values["cause"])
        except MesnadaError as error:
            key = f"{error.key}: " if isinstance(error, Invalid) else ""
            return message("grade.unplayable", key=key, cause=error.reason)
        except (Exception, SystemExit) as error:  # A crash fails its own check, and no other.
            return message("grade.crashed", error=repr(error))
        return None

    def _play(self, setup: PlaySetup, interface: Interface, make_writer: WriterFactory) -> None:
        session, tr = Session(self._catalog, seed=setup.seed), setup.tr
        writer = make_writer(session.state)
        observations = Observations(writer, self._catalog, tr, self._launch)
        script = _TrackedScript(setup.lines, writer)

        def state() -> JsonObject:
            seen = {name: getattr(observations, name)() for name in seen_paths(script.current)}
            return {**session.state(), "seen": seen}

        match, name = None, None
        if setup.scenario:
            match = Match.start(self._catalog, setup.seed, setup_from(setup.scenario))
            name = tr("title.example_name")
        reader = LinesFrontend(script, writer, tr, state, strict=True)
        frontend: Frontend = reader
        if interface == "screen":
            frontend = ScriptedScreen(reader, writer, tr, setup.opening)
        app = App(name=name, scenario=match, keep_language=True, classic=setup.classic)
        with suppress(Leave):
            app.run(Ui(session, tr, frontend))
        reader.end()
        reader.check_remaining_lines(wait=True)


@cache
def _seed_for_roll(roll: int) -> int:
    """The first seed whose first attack rolls this number, of 1 to 100."""
    return next(seed for seed in count() if Stream(seed, "combat").below(100) + 1 == roll)
