"""Playing one check's script through the line front end, in this process and with no home."""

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
from mesnada.grading.capture import CapturingWriter, Facts
from mesnada.grading.checklist import Play, outline, scenario_of
from mesnada.grading.observations import Observations
from mesnada.modes.battle.specs import ENEMIES, HEROES, ITEMS
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from
from mesnada.session import Session
from mesnada.ui.app import App
from mesnada.ui.base import Ui

_USUAL_SEED = 1
_SEEN = re.compile(r"\bseen\.(\w+)")


class Staging(NamedTuple):
    """All that it takes to play a check: a seed, a scenario if it has one, and a script."""

    seed: int
    scenario: Table | None
    lines: list[str]
    opening: int
    """How many lines only lead to where the check starts."""
    repeats: range
    """The numbers of the lines that say again what earlier ones said."""


class Audience(CapturingWriter):
    """A witness who is also told how far the script has got."""

    def reach(self, number: int) -> None:
        """The line with this number is about to be acted on."""

    def held(self, expectation: str) -> None:
        """An `expect` line was true."""


class _WatchedScript(Script):
    def __init__(self, lines: list[str], audience: Audience) -> None:
        super().__init__("", io.BytesIO("\n".join(lines).encode()))
        self._audience = audience
        self.current = ""

    def __iter__(self) -> Iterator[ScriptLine]:
        for entry in super().__iter__():
            self.current = entry.text or ""
            self._audience.reach(entry.number)
            yield entry
            if is_expectation(self.current):  # The front end reads on only past one that holds.
                self._audience.held(self.current)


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

    def staging(self, play: Play) -> Staging:
        opening = list(outline().starts[play.start].answers)
        script, then = (
            Template(text).substitute(self._names).splitlines() for text in (play.script, play.then)
        )
        first = len(opening) + 1
        return Staging(
            seed=_USUAL_SEED if play.roll is None else _seed_rolling(play.roll),
            scenario=scenario_of(play),
            lines=[*opening, *script * play.times, *then],
            opening=len(opening),
            repeats=range(first + len(script), first + len(script) * play.times),
        )

    def run(
        self, staging: Staging, seat: Callable[[Callable[[], Facts]], Audience] = Audience
    ) -> Message | None:
        """Why the play failed, or nothing if every line was taken and every `expect` held."""
        try:
            self._play(staging, seat)
        except CheckFailed as failure:
            return message("grade.cause", cause=failure.reason.values["cause"])
        except MesnadaError as error:
            key = f"{error.key}: " if isinstance(error, Invalid) else ""
            return message("grade.unplayable", key=key, cause=error.reason)
        except OSError:
            raise  # It is the report that cannot be written.
        except Exception as error:  # A crash fails its own check, and the others still run.
            return message("grade.crashed", error=repr(error))
        return None

    def _play(self, staging: Staging, seat: Callable[[Callable[[], Facts]], Audience]) -> None:
        session = Session(self._catalog, seed=staging.seed)
        audience = seat(session.state)
        sightings = Observations(audience, self._tr("grade.word_for_items"))
        script = _WatchedScript(staging.lines, audience)

        def state() -> Facts:
            seen = {name: sightings.paths[name]() for name in seen_paths(script.current)}
            return {**session.state(), "seen": seen}

        match, name = None, None
        if staging.scenario:
            match = Match.start(self._catalog, staging.seed, setup_from(staging.scenario))
            name = self._tr("title.example_name")
        frontend = LinesFrontend(script, audience, self._tr, state, strict=True)
        app = App(name=name, scenario=match, keep_language=True)
        run_in_lines(app, Ui(session, self._tr, frontend), frontend)


@cache
def _seed_rolling(roll: int) -> int:
    """The first seed whose first attack rolls this number, of 1 to 100."""
    return next(seed for seed in count() if Stream(seed, "combat").below(100) + 1 == roll)
