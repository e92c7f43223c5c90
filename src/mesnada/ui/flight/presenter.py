"""The prompt of a flight turn, which one key answers, and the flight's help and summary."""

from collections.abc import Sequence

from mesnada.core.errors import MissingArgument, refusal_of
from mesnada.core.grid import SIDES, Cell
from mesnada.core.message import word
from mesnada.engine.commands import Command, Wait
from mesnada.engine.events import Event
from mesnada.modes.flight.commands import Fire, Steer
from mesnada.modes.flight.events import ShotDown
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.setup import FlightSetup
from mesnada.modes.flight.specs import AIRCRAFT, BULLET, PLANE, TRACERS, enemy_kinds
from mesnada.ui.base import Ui
from mesnada.ui.controls import Key, step_keys
from mesnada.ui.flight import scores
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
        self.narrator = FlightNarrator(ui.tr, game.rules, terse=ui.frontend.full_screen)
        self._view = FlightView(ui, game)

    @classmethod
    def prepare(cls, ui: Ui) -> FlightSetup:
        return FlightSetup(mode=cls.mode_id)

    def view(self) -> View:
        return self._view.view()

    def look(self, cell: Cell) -> Lines:
        return self._view.look(cell)

    def prompt(self) -> Prompt:
        tr, ui, flight = self.tr, self.ui, self.game
        if flight.sky.plane.at in flight.danger():
            question = "ask_dodge"
        else:
            question = "ask_first" if flight.turn == 1 else "ask_action"
        return Prompt(
            id="flight.action",
            question=tr(f"flight.{question}", name=ui.profile.name),
            choices=[ui.choice(number, word(verb)) for number, verb in enumerate(_ACTIONS, 1)],
            keys=[
                *step_keys(self.ui.keymap, Steer.verb(), tr("flight.key_fly")),
                Key(("space", "f"), Fire.verb(), tr.format(word(Fire.verb()))),
                Key((".",), Wait.verb(), tr("key.wait")),
            ],
            drops_repeats=True,
        )

    def step(self, order: str, missing: MissingArgument) -> Step:
        choices = [
            self.ui.choice(number, word(way), refusal=refusal_of(self.game.check, Steer(way)))
            for number, way in enumerate(SIDES, 1)
        ]
        return Step(self.step_prompt(missing.slot, choices))

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        self._view.wrecks = [event.unit.at for event in events if isinstance(event, ShotDown)]

    def help_values(self) -> dict[str, object]:
        catalog, rules = self.game.catalog, self.game.rules
        specs = catalog[AIRCRAFT]
        enemies = []
        for kind in enemy_kinds(catalog):
            spec = specs[kind]
            values = {"glyph": spec.glyph, "hp": spec.hp, "points": spec.points}
            enemies.append(self.tr("flight.help_enemy", craft=AIRCRAFT.noun(kind), **values))
        return {
            "plane": specs[PLANE].glyph,
            "bullet": catalog[TRACERS][BULLET].glyph,
            "hearts": self.game.sky.plane.stats.max_hp,
            "enemies": " ".join(enemies),
            "kills": rules.phase_kills,
            "turns": rules.phase_turns,
        }

    def abandon_question(self) -> str:
        return self.tr("flight.ask_abandon")

    def summary(self) -> Lines:
        return scores.summary(self.ui, self.game)

    def rematch_label(self) -> str:
        return self.tr("flight.again")


PRESENTER = FlightPresenter
