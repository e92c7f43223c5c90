"""The expedition's presenter. It shows the road, and defers to another presenter in a fight."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from mesnada.catalog.translator import Translator
from mesnada.core.errors import MissingArgument, Refusal, refusal_of
from mesnada.core.grid import Cell, parse_cell
from mesnada.core.message import Message, message, word
from mesnada.engine.commands import Command
from mesnada.engine.events import Event, Hit, Hurt
from mesnada.engine.game import Setup
from mesnada.modes.battle.events import Devoured
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition.commands import Buy, Continue, Go, Sell
from mesnada.modes.expedition.events import Arrived, OmenAnswered
from mesnada.modes.expedition.fights.outcomes import Fight, mode_of
from mesnada.modes.expedition.fights.skirmish import Skirmish
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.setup import RunSetup
from mesnada.modes.expedition.specs import STOPS, TIERS
from mesnada.modes.floor.events import Swallowed
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.floor.specs.heroes import SUPPLIES
from mesnada.modes.floor.specs.perks import RELICS, TALENTS
from mesnada.ui.base import Ui
from mesnada.ui.controls import Key, Offer
from mesnada.ui.expedition import obituary
from mesnada.ui.expedition.ending import end_picture
from mesnada.ui.expedition.menus import WARBAND, Menus
from mesnada.ui.expedition.narration import RunNarrator
from mesnada.ui.expedition.new_game import ask_for_setup
from mesnada.ui.expedition.previews import Previews
from mesnada.ui.expedition.route_board import bare_board
from mesnada.ui.expedition.route_map import RouteMap
from mesnada.ui.expedition.sheets import Sheets
from mesnada.ui.expedition.skirmish import SkirmishPresenter
from mesnada.ui.floor.presenter import FloorPresenter
from mesnada.ui.presenter import Presenter, Step, presenter_of
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import Line, Lines, joined, line
from mesnada.ui.views import BoardView, View, figure

_INFO = "info"
_NEWS_SHOWN = 4


class RunPresenter(Presenter[Run]):
    mode_id = "expedition"

    def __init__(self, ui: Ui, game: Run) -> None:
        super().__init__(ui, game)
        self.narrator = RunNarrator(ui.tr, lambda: self._fight.narrator if self._fight else None)
        self._map = RouteMap(ui, game)
        self._menus = Menus(ui, game)
        self._cached: tuple[Fight, str, Presenter[Any]] | None = None
        self._news: list[Line] = []
        self._traded = False
        self._fatal_blow: Event | None = None
        self._closing_lines: Lines = ()

    @classmethod
    def prepare(cls, ui: Ui) -> RunSetup | None:
        return ask_for_setup(ui)

    @property
    def _fight(self) -> Presenter[Any] | None:
        """The presenter of the latest fight, which uses that fight's scaled catalog."""
        fight, language = self.game.fight, self.tr.language
        if fight is None:
            return None
        if self._cached is None or self._cached[:2] != (fight, language):
            ui = Ui(self.ui.session, Translator(fight.catalog, language), self.ui.frontend)
            ui.catalog = fight.catalog
            presenter: Presenter[Any]
            if isinstance(fight, Skirmish):
                presenter = SkirmishPresenter(ui, fight)
            else:
                presenter = presenter_of(mode_of(fight))(ui, fight)
            self._cached = fight, language, presenter
        return self._cached[2]

    @property
    def _live_fight(self) -> Presenter[Any] | None:
        return self._fight if self.game.fighting else None

    def view(self) -> View:
        if not self._fight:
            return self._map.view()
        self._fight.deeds = self.deeds
        view, journey = self._fight.view(), self.game.journey
        if not self._live_fight:
            view.panels, view.notes = Sheets(self.tr, journey).panels(), ()
            view.status = self.tr("expedition.status", gold=journey.band.gold)
        if isinstance(self.game.fight, Skirmish):
            view.title = f"{self._map.title()} · {self.tr.format(STOPS.noun(journey.stop.kind))}"
        return view

    def look(self, cell: Cell) -> Lines:
        return (self._fight or self._map).look(cell)

    def click(self, cell: Cell) -> Offer:
        return self._live_fight.click(cell) if self._live_fight else super().click(cell)

    def prompt(self) -> Prompt:
        if self._live_fight:
            self._explain_new_game(self._live_fight.mode_id)
            return self._live_fight.prompt()
        if self._fight:
            return self._aftermath_prompt()
        if self.game.road.pending:
            return self._menu_prompt()
        return self._route_prompt()

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        if self._live_fight:
            return self._live_fight.interpret(typed, picked)
        answer = picked.answer if picked else typed
        if self._fight:
            return answer
        if parse_cell(answer.strip()):
            return f"{Go.verb()} {answer}"
        pages, phrase = self._menus.pages(), self.ui.phrase(answer)
        if phrase.accept([word(_INFO)]):
            self._show_info(" ".join(phrase.words))
            return None
        page = phrase.accept(map(word, pages))
        return pages[page.id]() if page and not phrase else answer

    def extra_options(self) -> list[str]:
        if self._live_fight:
            return self._live_fight.extra_options()
        return [] if self._fight else list(self._menus.pages())

    def step(self, order: str, missing: MissingArgument) -> Step:
        if self._live_fight:
            return self._live_fight.step(order, missing)
        verb = self.verb_of(order)
        if not any(option.verb() == verb for option in self.game.options()):
            asked = "aftermath" if self._fight else self.game.road.question
            raise Refusal("not_now", question=message(f"expedition.now.{asked}"))
        if missing.slot == "cell":
            return Step(self.step_prompt(missing.slot, self._stop_choices()))
        if missing.slot == "hero":
            return Step(self.step_prompt(missing.slot, self._hero_choices(order)))
        return super().step(order, missing)

    def _hero_choices(self, order: str) -> list[Choice]:
        """The heroes who could complete a command. If none could, it is refused at once."""
        game = self.game
        refusals = {
            hero.kind: refusal_of(game.road.plan, game.parse(f"{order} {hero.kind}"))
            for hero in game.journey.band.heroes
        }
        if all(refusals.values()):
            raise next(filter(None, refusals.values()))
        return [
            self.ui.choice(number, HEROES.noun(kind), refusal=refusals[kind])
            for number, kind in enumerate(game.catalog[HEROES], 1)
            if kind in refusals
        ]

    def step_prompt(self, slot: str, choices: Sequence[Choice] = (), **more: Any) -> Prompt:
        question = self.tr.find(f"expedition.ask.{slot}") or self.tr(f"ask.{slot}")
        more.setdefault("question", question)
        mode_id = self._live_fight.mode_id if self._live_fight else self.mode_id
        return Prompt(id=f"{mode_id}.{slot}", choices=choices, **more)

    def warning(self, command: Command) -> str | None:
        return self._live_fight.warning(command) if self._live_fight else None

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        if self._fight:
            self._fight.after_command(command, events)
        news = [e for e in events if not isinstance(e, Arrived | OmenAnswered)][-_NEWS_SHOWN:]
        self._news = [] if self._fight else [self.narrator.narrate(event) for event in news]
        self._traded = isinstance(command, Buy | Sell)
        self.ui.profile.seen.update(_met(self.game))
        if self.game.outcome:
            self._fatal_blow = next(filter(_fells_a_hero, reversed(events)), None)
            self._closing_lines = obituary.finish_run(self.ui, self.game, self._last_board())

    def turn_name(self, ago: int = 0) -> Message:
        """Each fight counts its own turns, and the road has none."""
        if self._live_fight and self._live_fight.game.turn > ago:
            return self._live_fight.turn_name(ago)
        return message("expedition.on_the_road")

    def help(self) -> Lines:
        if self._live_fight and isinstance(self.game.fight, Floor):
            return self._live_fight.help()
        if self._live_fight and not isinstance(self.game.fight, Skirmish):
            journey = self.game.journey
            *_, risks = Previews(self.tr, journey).describe(journey.stop)
            return [risks, *self._live_fight.help()]
        return super().help()

    @property
    def teaches(self) -> bool:
        return bool(self._live_fight and self._live_fight.teaches)

    def help_values(self) -> dict[str, object]:
        journey = self.game.journey
        values = {"healing": journey.tier.healing, "daylight": journey.rules.daylight.turns}
        return {"lands": len(journey.rules.lands), **values}

    def abandon_question(self) -> str:
        return self.tr("expedition.ask.abandon")

    def summary(self) -> Lines:
        if self.ui.frontend.full_screen:
            return [line(obituary.epitaph(self.ui, self.game), "bold"), *self._closing_lines]
        rows = obituary.obituary(self.ui, self.game, self._last_board())
        return [*map(line, rows), *self._closing_lines]

    def end_picture(self) -> Lines:
        return end_picture(self.game)

    def end_cause(self) -> Lines:
        """The blow that felled the last hero, or with none, as in a crossing, the run's bane."""
        run = self.game
        if not run.cause_of_death:
            return ()
        if self._fatal_blow:
            fight = self._fight
            advice = fight.what_went_wrong() if isinstance(fight, FloorPresenter) else ()
            return [self.narrator.narrate(self._fatal_blow), *advice]
        values = {"stop": STOPS.noun(run.journey.stop.kind), "bane": run.cause_of_death}
        return [line(self.tr("expedition.end.cause", **values), "bright_red")]

    def end_figures(self) -> list[tuple[str, str]]:
        tr, journey = self.tr, self.game.journey
        stops = sum(len({cell.x for cell in route.stops}) for route in journey.routes)
        return [
            (tr("expedition.legend"), f"{self.game.stops_passed}/{stops}"),
            (tr("expedition.end.tier"), tr.format(TIERS.noun(journey.tier.id))),
        ]

    def rematch_label(self) -> str:
        return self.tr("expedition.end.rematch")

    def rematch(self, last: Setup | None) -> Setup:
        """The same heroes and tier on a new route. A resumed run remembers them."""
        begun = self.game.journey.setup
        if isinstance(last, RunSetup):
            return replace(last, lesson=False)
        return RunSetup(mode=self.mode_id, heroes=begun.heroes, tier=begun.tier)

    def _explain_new_game(self, mode_id: str) -> None:
        """A siege and a crossing play by other rules and keys, so the first opens with its help."""
        ui, mark = self.ui, f"help.{self.mode_id}.{mode_id}"
        is_new = mode_id in ("siege", "flight") and mark not in ui.profile.seen
        if is_new and ui.frontend.full_screen:
            ui.profile.seen.add(mark)
            ui.show("help", self.help(), self.tr.format(STOPS.noun(self.game.journey.stop.kind)))

    def _last_board(self) -> BoardView:
        """For the obituary, which is plain text."""
        return self._fight.view().board if self._fight else bare_board(self.game.journey)

    def _menu_prompt(self) -> Prompt:
        news = [joined(self._news, " ")] if self._news and self.ui.frontend.full_screen else []
        if news and self._traded:  # The shop's menu has no room for news.
            self.ui.show(_INFO, news)
            news, self._news = [], []
        return self._menus.prompt(self._map.title(), news)

    def _route_prompt(self) -> Prompt:
        tr, stops = self.tr, self._stop_choices()
        question = tr("expedition.ask.route")
        return Prompt(
            id="expedition.route",
            question=question,
            choices=[*stops, self.ui.choice(len(stops) + 1, word(WARBAND))],
            aiming=lambda: self._map.aiming(question),
            keys=[Key(self.ui.keymap["expedition.warband"], WARBAND, tr.format(word(WARBAND)))],
        )

    def _stop_choices(self) -> list[Choice]:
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

    def _aftermath_prompt(self) -> Prompt:
        verb = word(Continue.verb())
        return Prompt(
            id="expedition.aftermath",
            question=self.tr(
                f"expedition.ask.{'aftermath' if self.game.journey.at else 'set_out'}"
            ),
            choices=[self.ui.choice(1, verb)],
            keys=[Key(("enter",), verb.id, self.tr.format(verb), answers=True)],
            needs_fresh_key=True,
        )

    def _show_info(self, named: str) -> None:
        """Show the details of the named choice, or of all choices if none is named."""
        prompt = self.prompt()
        choices = [self.ui.require_choice(prompt, named)] if named else prompt.choices
        self.ui.show(_INFO, [row for choice in choices for row in choice.details()])


def _fells_a_hero(event: Event) -> bool:
    match event:
        case Hit(target=unit, left=0) | Hurt(unit=unit, left=0) | Devoured(target=unit):
            return unit.side == "player"
        case Swallowed(unit=unit):
            return unit.side == "player"
    return False


def _met(run: Run) -> Iterator[str]:
    """The codex's entries for what is in sight and for what the warband has."""
    band = run.journey.band
    nouns = [*map(RELICS.noun, band.relics), *map(SUPPLIES.noun, band.items_of(SUPPLIES))]
    nouns += (TALENTS.noun(talent) for hero in band.heroes for talent in hero.talents)
    if isinstance(run.fight, Floor):
        nouns += (FOES.noun(monster.kind) for monster in run.fight.known.monsters)
        nouns += run.fight.known.build.specs
    return (f"{noun.section}.{noun.id}" for noun in nouns)


PRESENTER = RunPresenter
