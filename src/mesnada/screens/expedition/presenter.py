"""A run's screens: the road's own, and within a stop, those of the mode that plays it."""

from collections.abc import Sequence
from typing import Any

from mesnada.catalog.speech import Voice
from mesnada.core.errors import Missing, Refusal
from mesnada.core.grid import Cell, cell_named
from mesnada.core.message import message, word
from mesnada.expedition.commands import Buy, Go, Onward, Sell
from mesnada.expedition.events import Arrived, Foretold
from mesnada.expedition.fights.outcomes import Fight, mode_of
from mesnada.expedition.fights.skirmish import Skirmish
from mesnada.expedition.game import Run
from mesnada.expedition.setups import RunSetup
from mesnada.expedition.specs import STOPS
from mesnada.rules.commands import Command
from mesnada.rules.events import Event
from mesnada.screens.controls import Key
from mesnada.screens.expedition import obituary
from mesnada.screens.expedition.chart import Chart
from mesnada.screens.expedition.departure import depart
from mesnada.screens.expedition.menus import WARBAND, Menus
from mesnada.screens.expedition.narration import RunNarrator
from mesnada.screens.expedition.previews import Previews
from mesnada.screens.expedition.sheets import Sheets
from mesnada.screens.expedition.skirmish import SkirmishPresenter
from mesnada.screens.presenter import Presenter, Step, presenter_of
from mesnada.screens.prompts import Choice, Prompt
from mesnada.screens.stage import Stage
from mesnada.screens.text import Line, Lines, joined, line
from mesnada.screens.views import View, figure

_INFO = "info"
_NEWS_SHOWN = 4


class RunPresenter(Presenter[Run]):
    mode_id = "expedition"

    def __init__(self, stage: Stage, game: Run) -> None:
        super().__init__(stage, game)
        self.narrator = RunNarrator(
            stage.voice, lambda: self._stop.narrator if self._stop else None
        )
        self._chart = Chart(stage, game)
        self._menus = Menus(stage, game)
        self._built: tuple[Fight, str, Presenter[Any]] | None = None
        self._news: list[Line] = []
        self._last_words: Lines = ()

    @classmethod
    def prepare(cls, stage: Stage) -> RunSetup | None:
        return depart(stage)

    @property
    def _stop(self) -> Presenter[Any] | None:
        """The presenter of the stop's game. It speaks of that game's own, scaled, content."""
        fight, language = self.game.fight, self.voice.language
        if fight is None:
            return None
        if self._built is None or self._built[:2] != (fight, language):
            stage = Stage(self.stage.session, Voice(fight.catalog, language), self.stage.frontend)
            stage.catalog = fight.catalog
            build = (
                SkirmishPresenter if isinstance(fight, Skirmish) else presenter_of(mode_of(fight))
            )
            self._built = fight, language, build(stage, fight)  # type: ignore[arg-type]
        return self._built[2]

    @property
    def _playing(self) -> Presenter[Any] | None:
        return self._stop if self.game.fighting else None

    def view(self) -> View:
        if not self._stop:
            return self._chart.view()
        view, journey = self._stop.view(), self.game.journey
        if not self._playing:
            view.panels, view.notes = Sheets(self.voice, journey).panels(), ()
            view.status = self.voice("expedition.status", gold=journey.band.gold)
        if isinstance(self.game.fight, Skirmish):
            view.title = f"{self._chart.title()} · {self.voice.say(STOPS.noun(journey.stop.kind))}"
        return view

    def look(self, cell: Cell) -> Lines:
        return (self._stop or self._chart).look(cell)

    def prompt(self) -> Prompt:
        if self._playing:
            return self._playing.prompt()
        if self._stop:
            return self._aftermath()
        if self.game.road.matter:
            news = [joined(self._news, " ")] * self.stage.frontend.full_screen
            return self._menus.prompt(self._chart.title(), news)
        return self._route()

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        if self._playing:
            return self._playing.interpret(typed, picked)
        answer = picked.answer if picked else typed
        if self._stop:
            return answer
        if cell_named(answer.strip()):
            return f"{Go.verb()} {answer}"
        pages, phrase = self._menus.pages(), self.stage.phrase(answer)
        if phrase.accept([word(_INFO)]):
            self._info(" ".join(phrase.words))
            return None
        page = phrase.accept(map(word, pages))
        return pages[page.id]() if page and not phrase else answer

    def extra_options(self) -> list[str]:
        if self._playing:
            return self._playing.extra_options()
        return [] if self._stop else list(self._menus.pages())

    def step(self, order: str, missing: Missing) -> Step:
        if self._playing:
            return self._playing.step(order, missing)
        verb = self.verb_of(order)
        if not any(option.verb() == verb for option in self.game.options()):
            asked = "aftermath" if self._stop else self.game.road.question
            raise Refusal("not_now", question=message(f"expedition.now.{asked}"))
        if missing.slot == "cell":
            return Step(self.step_prompt(missing.slot, self._ways()))
        return super().step(order, missing)

    def step_prompt(self, slot: str, choices: Sequence[Choice] = (), **more: Any) -> Prompt:
        more.setdefault(
            "question", self.voice.find(f"expedition.ask.{slot}") or self.voice(f"ask.{slot}")
        )
        mode_id = self._playing.mode_id if self._playing else self.mode_id
        return Prompt(id=f"{mode_id}.{slot}", choices=choices, **more)

    def warning(self, command: Command) -> str | None:
        return self._playing.warning(command) if self._playing else None

    def carried_out(self, command: Command, events: Sequence[Event]) -> None:
        if self._stop:
            self._stop.carried_out(command, events)
        news = [] if self._stop else [e for e in events if not isinstance(e, Arrived | Foretold)]
        self._news = [self.narrator.narrate(event) for event in news[-_NEWS_SHOWN:]]
        if isinstance(command, Buy | Sell) and self.stage.frontend.full_screen:
            self.stage.show(_INFO, [joined(self._news, " ")])  # A full stall has no room above it.
            self._news = []
        if self.game.outcome:
            self._last_words = obituary.lay_to_rest(self.stage, self.game, self.view().board)

    def help(self) -> Lines:
        if self._playing and not isinstance(self.game.fight, Skirmish):
            journey = self.game.journey
            *_, risks = Previews(self.voice, journey).of(journey.stop)
            return [risks, *self._playing.help()]
        return super().help()

    def help_figures(self) -> dict[str, object]:
        journey = self.game.journey
        figures = {"healing": journey.tier.healing, "daylight": journey.rules.daylight.turns}
        return {"lands": len(journey.rules.lands), **figures}

    def abandon_question(self) -> str:
        return self.voice("expedition.ask.abandon")

    def summary(self) -> Lines:
        if self.stage.frontend.full_screen:
            return [line(obituary.epitaph(self.stage, self.game), "bold"), *self._last_words]
        told = obituary.obituary(self.stage, self.game, self.view().board)
        return [*map(line, told), *self._last_words]

    def _route(self) -> Prompt:
        voice, ways = self.voice, self._ways()
        question = voice("expedition.ask.route")
        return Prompt(
            id="expedition.route",
            question=question,
            choices=[*ways, self.stage.choice(len(ways) + 1, word(WARBAND))],
            aiming=lambda: self._chart.aiming(question),
            keys=[Key(("e", "i"), WARBAND, voice.say(word(WARBAND)))],
        )

    def _ways(self) -> list[Choice]:
        specs = self.game.catalog[STOPS]
        return [
            Choice(
                number=number,
                answer=str(stop.at),
                label=f"{stop.at} {self.voice.say(STOPS.noun(stop.kind))}",
                glyph=figure(specs[stop.kind]),
            )
            for number, stop in enumerate(self.game.journey.ahead, 1)
        ]

    def _aftermath(self) -> Prompt:
        onward = word(Onward.verb())
        return Prompt(
            id="expedition.aftermath",
            question=self.voice("expedition.ask.aftermath"),
            choices=[self.stage.choice(1, onward)],
            keys=[Key(("enter",), onward.id, self.voice.say(onward), answers=True)],
            grave=True,
        )

    def _info(self, named: str) -> None:
        """What the full screen shows of the highlighted choice; with no name, of them all."""
        prompt = self.prompt()
        choices = [self.stage.require_choice(prompt, named)] if named else prompt.choices
        self.stage.show(_INFO, [told for choice in choices for told in choice.details()])


PRESENTER = RunPresenter
