"""A run's screens: the road's own, and within a stop, those of the mode that plays it."""

from collections.abc import Sequence
from typing import Any

from mesnada.catalog.translator import Translator
from mesnada.core.errors import MissingArgument, Refusal
from mesnada.core.grid import Cell, cell_named
from mesnada.core.message import message, word
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.modes.expedition.commands import Buy, Go, Onward, Sell
from mesnada.modes.expedition.events import Arrived, Foretold
from mesnada.modes.expedition.fights.outcomes import Fight, mode_of
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.setup import RunSetup
from mesnada.modes.expedition.specs import STOPS
from mesnada.ui.base import Ui
from mesnada.ui.controls import Key
from mesnada.ui.expedition import obituary
from mesnada.ui.expedition.chart import Chart
from mesnada.ui.expedition.menus import WARBAND, Menus
from mesnada.ui.expedition.narration import RunNarrator
from mesnada.ui.expedition.new_game import depart
from mesnada.ui.expedition.previews import Previews
from mesnada.ui.expedition.sheets import Sheets
from mesnada.ui.expedition.skirmish import SkirmishPresenter
from mesnada.ui.presenter import Presenter, Step, presenter_of
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import Line, Lines, joined, line
from mesnada.ui.views import View, figure

_INFO = "info"
_NEWS_SHOWN = 4


class RunPresenter(Presenter[Run]):
    mode_id = "expedition"

    def __init__(self, ui: Ui, game: Run) -> None:
        super().__init__(ui, game)
        self.narrator = RunNarrator(ui.tr, lambda: self._stop.narrator if self._stop else None)
        self._chart = Chart(ui, game)
        self._menus = Menus(ui, game)
        self._built: tuple[Fight, str, Presenter[Any]] | None = None
        self._news: list[Line] = []
        self._last_words: Lines = ()

    @classmethod
    def prepare(cls, ui: Ui) -> RunSetup | None:
        return depart(ui)

    @property
    def _stop(self) -> Presenter[Any] | None:
        """The presenter of the stop's game. It speaks of that game's own, scaled, content."""
        fight, language = self.game.fight, self.tr.language
        if fight is None:
            return None
        if self._built is None or self._built[:2] != (fight, language):
            ui = Ui(self.ui.session, Translator(fight.catalog, language), self.ui.frontend)
            ui.catalog = fight.catalog
            build = (
                SkirmishPresenter if isinstance(fight, Skirmish) else presenter_of(mode_of(fight))
            )
            self._built = fight, language, build(ui, fight)  # type: ignore[arg-type]
        return self._built[2]

    @property
    def _playing(self) -> Presenter[Any] | None:
        return self._stop if self.game.fighting else None

    def view(self) -> View:
        if not self._stop:
            return self._chart.view()
        view, journey = self._stop.view(), self.game.journey
        if not self._playing:
            view.panels, view.notes = Sheets(self.tr, journey).panels(), ()
            view.status = self.tr("expedition.status", gold=journey.band.gold)
        if isinstance(self.game.fight, Skirmish):
            view.title = f"{self._chart.title()} · {self.tr.format(STOPS.noun(journey.stop.kind))}"
        return view

    def look(self, cell: Cell) -> Lines:
        return (self._stop or self._chart).look(cell)

    def prompt(self) -> Prompt:
        if self._playing:
            return self._playing.prompt()
        if self._stop:
            return self._aftermath()
        if self.game.road.matter:
            news = [joined(self._news, " ")] * self.ui.frontend.full_screen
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
        pages, phrase = self._menus.pages(), self.ui.phrase(answer)
        if phrase.accept([word(_INFO)]):
            self._info(" ".join(phrase.words))
            return None
        page = phrase.accept(map(word, pages))
        return pages[page.id]() if page and not phrase else answer

    def extra_options(self) -> list[str]:
        if self._playing:
            return self._playing.extra_options()
        return [] if self._stop else list(self._menus.pages())

    def step(self, order: str, missing: MissingArgument) -> Step:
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
            "question", self.tr.find(f"expedition.ask.{slot}") or self.tr(f"ask.{slot}")
        )
        mode_id = self._playing.mode_id if self._playing else self.mode_id
        return Prompt(id=f"{mode_id}.{slot}", choices=choices, **more)

    def warning(self, command: Command) -> str | None:
        return self._playing.warning(command) if self._playing else None

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        if self._stop:
            self._stop.after_command(command, events)
        news = [] if self._stop else [e for e in events if not isinstance(e, Arrived | Foretold)]
        self._news = [self.narrator.narrate(event) for event in news[-_NEWS_SHOWN:]]
        if isinstance(command, Buy | Sell) and self.ui.frontend.full_screen:
            self.ui.show(_INFO, [joined(self._news, " ")])  # A full stall has no room above it.
            self._news = []
        if self.game.outcome:
            self._last_words = obituary.lay_to_rest(self.ui, self.game, self.view().board)

    def help(self) -> Lines:
        if self._playing and not isinstance(self.game.fight, Skirmish):
            journey = self.game.journey
            *_, risks = Previews(self.tr, journey).of(journey.stop)
            return [risks, *self._playing.help()]
        return super().help()

    def help_figures(self) -> dict[str, object]:
        journey = self.game.journey
        figures = {"healing": journey.tier.healing, "daylight": journey.rules.daylight.turns}
        return {"lands": len(journey.rules.lands), **figures}

    def abandon_question(self) -> str:
        return self.tr("expedition.ask.abandon")

    def summary(self) -> Lines:
        if self.ui.frontend.full_screen:
            return [line(obituary.epitaph(self.ui, self.game), "bold"), *self._last_words]
        told = obituary.obituary(self.ui, self.game, self.view().board)
        return [*map(line, told), *self._last_words]

    def _route(self) -> Prompt:
        tr, ways = self.tr, self._ways()
        question = tr("expedition.ask.route")
        return Prompt(
            id="expedition.route",
            question=question,
            choices=[*ways, self.ui.choice(len(ways) + 1, word(WARBAND))],
            aiming=lambda: self._chart.aiming(question),
            keys=[Key(("e", "i"), WARBAND, tr.format(word(WARBAND)))],
        )

    def _ways(self) -> list[Choice]:
        specs = self.game.catalog[STOPS]
        return [
            Choice(
                number=number,
                answer=str(stop.at),
                label=f"{stop.at} {self.tr.format(STOPS.noun(stop.kind))}",
                glyph=figure(specs[stop.kind]),
            )
            for number, stop in enumerate(self.game.journey.ahead, 1)
        ]

    def _aftermath(self) -> Prompt:
        onward = word(Onward.verb())
        return Prompt(
            id="expedition.aftermath",
            question=self.tr("expedition.ask.aftermath"),
            choices=[self.ui.choice(1, onward)],
            keys=[Key(("enter",), onward.id, self.tr.format(onward), answers=True)],
            needs_fresh_key=True,
        )

    def _info(self, named: str) -> None:
        """What the full screen shows of the highlighted choice; with no name, of them all."""
        prompt = self.prompt()
        choices = [self.ui.require_choice(prompt, named)] if named else prompt.choices
        self.ui.show(_INFO, [told for choice in choices for told in choice.details()])


PRESENTER = RunPresenter
