"""A flight has one question, and one key answers it."""

from collections.abc import Sequence

from mesnada.core.errors import Missing
from mesnada.core.grid import SIDES, Cell
from mesnada.core.message import word
from mesnada.modes.flight.commands import Fire, Steer
from mesnada.modes.flight.events import ShotDown
from mesnada.modes.flight.game import Flight
from mesnada.modes.flight.setups import FlightSetup
from mesnada.modes.flight.specs import AIRCRAFT, BULLET, PLANE, TRACERS, enemy_kinds
from mesnada.rules.commands import Command, Wait
from mesnada.rules.events import Event
from mesnada.screens.controls import Key, step_keys
from mesnada.screens.flight import scores
from mesnada.screens.flight.narration import FlightNarrator
from mesnada.screens.flight.view import FlightView
from mesnada.screens.presenter import Presenter, Step
from mesnada.screens.prompts import Prompt
from mesnada.screens.stage import Stage, refusal_of
from mesnada.screens.text import Lines
from mesnada.screens.views import View

_ACTIONS = ("move", "fire", "wait", "look", "hint", "help", "menu")


class FlightPresenter(Presenter[Flight]):
    mode_id = "flight"

    def __init__(self, stage: Stage, game: Flight) -> None:
        super().__init__(stage, game)
        self.narrator = FlightNarrator(stage.voice, game.rules, terse=stage.frontend.full_screen)
        self._view = FlightView(stage, game)

    @classmethod
    def prepare(cls, stage: Stage) -> FlightSetup:
        return FlightSetup(mode=cls.mode_id)

    def view(self) -> View:
        return self._view.view()

    def look(self, cell: Cell) -> Lines:
        return self._view.look(cell)

    def prompt(self) -> Prompt:
        voice, stage, flight = self.voice, self.stage, self.game
        if flight.sky.plane.at in flight.danger():
            question = "ask_dodge"
        else:
            question = "ask_first" if flight.turn == 1 else "ask_action"
        return Prompt(
            id="flight.action",
            question=voice(f"flight.{question}", name=stage.profile.name),
            choices=[stage.choice(number, word(verb)) for number, verb in enumerate(_ACTIONS, 1)],
            keys=[
                *step_keys(Steer.verb(), voice("flight.key_fly")),
                Key(("space", "f"), Fire.verb(), voice.say(word(Fire.verb()))),
                Key((".",), Wait.verb(), voice("key.wait")),
            ],
            hasty=True,
        )

    def step(self, order: str, missing: Missing) -> Step:
        choices = [
            self.stage.choice(number, word(way), refusal=refusal_of(self.game.check, Steer(way)))
            for number, way in enumerate(SIDES, 1)
        ]
        return Step(self.step_prompt(missing.slot, choices))

    def carried_out(self, command: Command, events: Sequence[Event]) -> None:
        self._view.wrecks = [event.unit.at for event in events if isinstance(event, ShotDown)]

    def help_figures(self) -> dict[str, object]:
        catalog, rules = self.game.catalog, self.game.rules
        specs = catalog[AIRCRAFT]
        enemies = [
            self.voice(
                "flight.help_enemy",
                craft=AIRCRAFT.noun(spec.id),
                glyph=spec.glyph,
                hp=spec.hp,
                points=spec.points,
            )
            for spec in (specs[kind] for kind in enemy_kinds(catalog))
        ]
        return {
            "plane": specs[PLANE].glyph,
            "bullet": catalog[TRACERS][BULLET].glyph,
            "hearts": self.game.sky.plane.stats.max_hp,
            "enemies": " ".join(enemies),
            "kills": rules.phase_kills,
            "turns": rules.phase_turns,
        }

    def abandon_question(self) -> str:
        return self.voice("flight.ask_abandon")

    def summary(self) -> Lines:
        return scores.verdict(self.stage, self.game)

    def again(self) -> str:
        return self.voice("flight.again")


PRESENTER = FlightPresenter
