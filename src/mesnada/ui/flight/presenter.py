"""The prompt of a flight turn, which one key answers, and the flight's help and summary."""

from collections.abc import Sequence

from mesnada.core.errors import MissingArgument, refusal_of
from mesnada.core.grid import SIDES, Cell
from mesnada.core.message import word
from mesnada.engine.commands import Command, Wait
from mesnada.engine.events import Ended, Event, Hurt
from mesnada.modes.flight.commands import Fire, Steer
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.setup import FlightSetup
from mesnada.modes.flight.specs import AIRCRAFT, BULLET, PLANE, TRACERS
from mesnada.ui.base import Ui
from mesnada.ui.controls import Key, Offer, step_keys
from mesnada.ui.flight import briefing, perks, scores
from mesnada.ui.flight.clicks import offer_for
from mesnada.ui.flight.narration import FlightNarrator
from mesnada.ui.flight.view import FlightView
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Prompt
from mesnada.ui.text import Lines
from mesnada.ui.views import View

_ACTIONS = ("move", "fire", "wait", "look", "hint", "help", "menu")


class FlightPresenter(Presenter[Flight]):
    mode_id = "flight"

    def __init__(self, ui: Ui, game: Flight) -> None:
        super().__init__(ui, game)
        self.narrator = FlightNarrator(ui.tr, game, terse=ui.frontend.full_screen)
        self._view = FlightView(ui, game)
        self._last_turn: Sequence[Event] = ()

    @classmethod
    def prepare(cls, ui: Ui) -> FlightSetup:
        return FlightSetup(mode=cls.mode_id)

    def view(self) -> View:
        return self._view.view()

    def look(self, cell: Cell) -> Lines:
        return self._view.look(cell)

    def click(self, cell: Cell) -> Offer:
        if cell not in self.game.sky.grid:
            return super().click(cell)
        return offer_for(self.tr, self.game, cell, self.look(cell))

    def prompt(self) -> Prompt:
        tr, ui, flight = self.tr, self.ui, self.game
        if flight.sky.plane.at in flight.danger():
            question = "ask_dodge"
        elif flight.sky.plane.at in flight.warned():
            question = "ask_leave"
        else:
            question = "ask_first" if flight.turn == 1 else "ask_action"
        return Prompt(
            id="flight.action",
            question=tr(f"flight.{question}", name=ui.profile.name),
            choices=[ui.choice(number, word(verb)) for number, verb in enumerate(_ACTIONS, 1)],
            keys=[
                *step_keys(ui.keymap, Steer.verb(), tr("flight.key_fly")),
                Key(ui.keymap["flight.fire"], Fire.verb(), tr.format(word(Fire.verb()))),
                Key(ui.keymap["wait"], Wait.verb(), tr("key.wait")),
            ],
            guide=briefing.guide(tr, flight),
            drops_repeats=True,
        )

    def step(self, order: str, missing: MissingArgument) -> Step:
        choices = [
            self.ui.choice(number, word(way), refusal=refusal_of(self.game.check, Steer(way)))
            for number, way in enumerate(SIDES, 1)
        ]
        return Step(self.step_prompt(missing.slot, choices))

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        self._view.enemies.note_turn(events)
        self._last_turn = events

    def help(self) -> Lines:
        rules = perks.rules(self.tr, self.game.sky)
        general = [*super().help(), (), *briefing.reference(self.tr, self.game)]
        return [*rules, (), *general] if rules else general

    def help_values(self) -> dict[str, object]:
        catalog, rules = self.game.catalog, self.game.rules
        return {
            "plane": catalog[AIRCRAFT][PLANE].glyph,
            "bullet": catalog[TRACERS][BULLET].glyph,
            "hearts": self.game.sky.plane.stats.max_hp,
            "kills": rules.phase_kills,
            "turns": rules.phase_turns,
        }

    def abandon_question(self) -> str:
        return self.tr("flight.ask_abandon")

    def summary(self) -> Lines:
        summary = scores.summary(self.ui, self.game)
        if not self.ui.frontend.full_screen:
            return summary
        return [*self._view.score_and_records(), (), *summary]

    def end_cause(self) -> Lines:
        """The blow that took the last heart, if there was one, and the outcome."""
        told = (Hurt, Ended) if self.game.outcome == "lost" else (Ended,)
        return [self.narrator.narrate(each) for each in self._last_turn if isinstance(each, told)]

    def end_figures(self) -> list[tuple[str, str]]:
        progress = self.game.progress
        return [
            (self.tr("flight.end_kills"), str(sum(progress.downed.values()))),
            (self.tr("flight.end_phase"), str(progress.phase)),
        ]

    def rematch_label(self) -> str:
        return self.tr("flight.again")


PRESENTER = FlightPresenter
