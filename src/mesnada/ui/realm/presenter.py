"""The realm's presenter: the main prompt, its keys, and where the map is centred."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from mesnada.core.errors import MissingArgument
from mesnada.core.grid import SIDES, Cell, Direction, parse_cell
from mesnada.core.limits import LARGEST_BOARD
from mesnada.core.message import Noun, word
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.engine.game import Setup
from mesnada.modes.realm import answers, errands
from mesnada.modes.realm.commands import (
    Advance,
    Build,
    OfferBounty,
    Order,
    Repair,
    Stops,
    Wait,
    Withdraw,
)
from mesnada.modes.realm.events import Appeared, Died, EventStarted, LairRazed, News
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.random_events import EVENTS
from mesnada.modes.realm.setup import RealmSetup, new_game
from mesnada.modes.realm.specs import PACES, rules_of
from mesnada.ui.base import BACK, Ui
from mesnada.ui.cards import card
from mesnada.ui.controls import Key, Offer, key_name, step_keys
from mesnada.ui.narration import BAD
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice, Notice, Prompt
from mesnada.ui.realm import skirmish
from mesnada.ui.realm.clicks import click_on
from mesnada.ui.realm.decisions import Decisions
from mesnada.ui.realm.headline import Headline
from mesnada.ui.realm.narration import RealmNarrator
from mesnada.ui.realm.pages import Pages
from mesnada.ui.realm.steps import Steps
from mesnada.ui.realm.stops import visit_stops
from mesnada.ui.realm.view import RealmView
from mesnada.ui.text import Lines, Span, joined, line
from mesnada.ui.views import View

_ORDERS = ("advance", "wait", "build", "repair", "buy", "bounty", "withdraw", "answer", "stops")
_PAGES = ("roster", "events", "legend", "chronicle")
_MENU = (
    *("advance", "wait", "build", "repair", "buy", "bounty", "withdraw", "roster", "events"),
    *("legend", "look", "hint", "help", "menu", "answer", "stops", "chronicle"),
)
"""In the order of their numbers, which scripts rely on."""
_SCROLL, _CLICK = "scroll", "click"
"""Answers that only the full screen gives, and that are not commands."""
_SCROLL_CELLS = 4
_FALLEN_SHOWN = 3


class RealmPresenter(Presenter[Realm]):
    mode_id = "realm"

    def __init__(self, ui: Ui, game: Realm) -> None:
        super().__init__(ui, game)
        self.narrator = narrator = RealmNarrator(ui.tr, game.kingdom, brief=ui.frontend.full_screen)
        self._pages = Pages(ui, game)
        self._decisions = Decisions(ui, game)
        self._view = RealmView(ui, game, self._pages, self._decisions)
        self._focus = game.kingdom.castle.at
        self._scrolled = False
        """Whether the player scrolled the map. If not, passing time recentres it."""
        self._following = False
        """Whether the map follows the latest bounty, as it does until news draws it away."""
        self._choosing = False
        """Whether the player has been asked for an order's cell."""
        self._clicked: Cell | None = None
        """The cell of the current order, if a click began it. The map then stays still."""
        self._deeds: dict[Cell, Span] = {}
        self._in_sight = self._enemies_in_sight()
        self._last_events: Sequence[Event] = ()
        self._fallen: list[str] = []
        self._headline = Headline(ui.tr, narrator, self._decisions)

    @classmethod
    def prepare(cls, ui: Ui) -> RealmSetup | None:
        suggested = rules_of(ui.catalog).suggested_pace
        choices = [
            ui.choice(
                number,
                PACES.noun(pace.id),
                note=ui.tr("realm.suggested") if pace.id == suggested else "",
                details=partial(card, ui, PACES, pace),
            )
            for number, pace in enumerate(ui.catalog[PACES].values(), 1)
        ]
        prompt = Prompt(
            id="realm.pace",
            question=ui.tr("realm.ask.pace"),
            title=ui.tr.format(Noun("menu", "realm")),
            choices=[*choices, ui.back()],
            default=suggested,
        )
        answer = ui.choose(prompt)
        return None if answer == BACK else new_game(answer)

    def view(self) -> View:
        view = self._view.view(self._focus, self._deeds, self._fallen[-_FALLEN_SHOWN:])
        # A cursor follows the pointer, so a map that centred on it would slide away from it.
        view.board.margin = 1 if self._choosing else LARGEST_BOARD
        return view

    def click(self, cell: Cell) -> Offer:
        description = self.look(cell)
        action = line(self.tr(f"realm.click.{click_on(self.game, cell)}"), "bold cyan")
        return Offer(f"{_CLICK} {cell}", [joined([action, *description], " ")])

    def look(self, cell: Cell) -> Lines:
        return self._pages.look(cell)

    def prompt(self) -> Prompt:
        self._choosing = False
        shortcuts = self._headline.shortcuts() if self.ui.frontend.full_screen else []
        digits = {str(number): each for number, each in enumerate(shortcuts, 1)}
        return Prompt(
            id="realm.action",
            question=self._question(),
            choices=[self.ui.choice(number, word(verb)) for number, verb in enumerate(_MENU, 1)],
            keys=[*(Key((key,), str(each.order)) for key, each in digits.items()), *self._keys()],
            guide=[[Span(f"{key} ", "bold yellow"), *each.text] for key, each in digits.items()],
        )

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        answer = picked.answer if picked else typed
        verb, _, argument = answer.partition(" ")
        grid, self._clicked = self.game.kingdom.grid, None
        if answer in _PAGES:
            self._show_page(answer)
            return None
        if answer == Stops.verb():
            return visit_stops(self.ui, self.game.kingdom)
        if self.ui.frontend.full_screen:
            if verb == _SCROLL and argument in SIDES:
                cells = grid.ray(self._focus, Direction(argument), _SCROLL_CELLS)
                self._scroll_to([self._focus, *cells][-1])
                return None
            if verb == _CLICK and (cell := parse_cell(argument)) and cell in grid:
                return self._order_for_click(cell)
        if self.verb_of(answer) in (Advance.verb(), Wait.verb()):
            self._headline.clear()
            self._fallen = []
            self._following = not self._scrolled
        if self.verb_of(answer) not in (None, Wait.verb()):
            self._scrolled = False
        return answer

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        self._last_events = events
        if isinstance(command, Order):
            self._headline.settle()
        self._headline.note(events)
        if self.ui.frontend.full_screen:
            self._show_skirmish(command, events)
        if self._following and isinstance(command, Wait):
            self._focus = self._scene()
        self._fallen += [event.name for event in events if isinstance(event, Died)]
        for event in (each for each in events if isinstance(each, News)):
            if isinstance(event, EventStarted):
                self.ui.profile.seen.add(f"{EVENTS.name}.{event.id}")
            by_keys = not (isinstance(command, Wait) or self._clicked)
            cell = getattr(event, "at", None)
            if cell and (event.urgent or isinstance(event, Appeared) or by_keys):
                self._focus, self._following = cell, False

    def step(self, order: str, missing: MissingArgument) -> Step:
        if missing.slot == "cell":
            self._choosing = True
        return Steps(self, self._clicked).ask(order, missing)

    def help_values(self) -> dict[str, object]:
        rules = self.game.kingdom.rules
        return {"tax": rules.tax, "last_turn": rules.horde.last_turn}

    def summary(self) -> Lines:
        realm, kingdom = self.game, self.game.kingdom
        values = {"turns": realm.turn, "razed": kingdom.razed, "count": len(kingdom.adventurers)}
        ending = "overrun" if self._overrun else realm.outcome
        return [line(self.tr(f"realm.end.{ending}", **values))]

    def epilogue(self) -> None:
        if self.game.outcome != "abandoned":
            self._show_page("chronicle")

    def end_cause(self) -> Lines:
        """What brought the castle down, or the fall of the last lair."""
        kingdom, events = self.game.kingdom, self._last_events
        if self.game.outcome == "won":
            return [self.narrator.narrate(each) for each in events if isinstance(each, LairRazed)]
        if self._overrun:
            return [line(self.tr("realm.end.by_horde"), f"bold {BAD}")]
        cause = skirmish.last_to_strike(kingdom, kingdom.castle.at, events)
        if self.game.outcome != "lost" or cause is None:
            return ()
        how = "event" if cause.section == EVENTS.name else "enemy"
        return [line(self.tr(f"realm.end.by_{how}", cause=cause), f"bold {BAD}")]

    def end_figures(self) -> list[tuple[str, str]]:
        tr, kingdom = self.tr, self.game.kingdom
        explored = 100 * kingdom.seen.bit_count() // kingdom.grid.everywhere.bit_count()
        return [
            (tr("realm.end.lairs"), f"{kingdom.razed}/{kingdom.razed + len(kingdom.main_lairs)}"),
            (tr("realm.end.adventurers"), str(len(kingdom.adventurers))),
            (tr("realm.end.explored"), tr("realm.end.percent", percent=explored)),
        ]

    def rematch(self, last: Setup | None) -> Setup | None:
        """It keeps the stops. A resumed game has lost its set-up, but still knows its pace."""
        if last is None and self.game.pace:
            last = new_game(self.game.pace.id)
        if not isinstance(last, RealmSetup):
            return super().rematch(last)
        return replace(last, stops_off=tuple(sorted(self.game.kingdom.stops_off)))

    @property
    def _overrun(self) -> bool:
        """Whether the game was lost to the horde's deadline, with the castle standing."""
        return self.game.outcome == "lost" and self.game.kingdom.castle.alive

    def _question(self) -> str:
        """The prompt's text. On the full screen it is the headline, if there is one."""
        if self.ui.frontend.full_screen:
            if headline := self._headline.text(self._key_names()):
                return headline
            if self.game.turn == 1:
                return self.tr("realm.ask.first", **self._key_names())
        return self.tr("realm.ask.action", name=self.ui.profile.name)

    def _show_page(self, name: str) -> None:
        title = self.tr.format(word(name), "Plain")
        self.ui.show(name, getattr(self._pages, name)(), title)

    def _keys(self) -> list[Key]:
        """All the keys. The list under the map has room only for those that are of use now."""
        kingdom = self.game.kingdom
        useful = {
            "answer": bool(answers.unanswered(kingdom)),
            "withdraw": bool(kingdom.bounties),
            "repair": any(each.hp_percent < 100 for each in kingdom.buildings.values()),
            "events": bool(kingdom.active),
            "chronicle": False,
        }
        keys = [
            Key(
                self._bound_to(verb),
                verb,
                self.tr(f"realm.key.{verb}") if useful.get(verb, True) else "",
            )
            for verb in (*_ORDERS, *_PAGES)
        ]
        return [*keys, *step_keys(self.ui.keymap, _SCROLL, self.tr("realm.key.scroll"))]

    def _bound_to(self, verb: str) -> tuple[str, ...]:
        return self.ui.keymap[verb if verb == Wait.verb() else f"realm.{verb}"]

    def _key_names(self) -> dict[str, object]:
        """What to press for each order, for the texts that say so. With no key, it is typed."""
        return {
            verb: key_name(self.tr, keys[0]) if (keys := self._bound_to(verb)) else word(verb)
            for verb in _ORDERS
        }

    def _scene(self) -> Cell:
        """Where to watch: the latest bounty, its leading scout if it is in the fog, or home."""
        kingdom = self.game.kingdom
        if not kingdom.bounties:
            return kingdom.castle.at
        bounty = kingdom.bounties[-1]
        if kingdom.is_explored(bounty.at):
            return bounty.at
        scouts = (each.at for each in errands.pursuers(kingdom, bounty))
        return min(scouts, key=bounty.at.span, default=kingdom.castle.at)

    def _scroll_to(self, cell: Cell) -> None:
        self._focus, self._scrolled = cell, True

    def _order_for_click(self, cell: Cell) -> str | None:
        """The order that a click begins. One that needs no more words asks before it is paid."""
        self._clicked = cell
        match click := click_on(self.game, cell):
            case "centre":
                self._scroll_to(cell)
                return None
            case "build":
                return Build.verb()
            case "repair" | "withdraw":
                order = Repair(cell) if click == "repair" else Withdraw(cell)
                gold = abs(self.game.orders.cost(order))
                question = self.tr(f"realm.ask.{click}_sure", at=cell, gold=gold)
                return str(order) if self.ui.confirm(question, view=self.view) else None
        return f"{OfferBounty.verb()} {click} {cell}"

    def _show_skirmish(self, command: Command, events: Sequence[Event]) -> None:
        """Animate the blows, which the log leaves out, and raise the alarm for a new enemy."""
        kingdom = self.game.kingdom
        if isinstance(command, Wait):
            self._deeds = skirmish.enemy_deeds(self.narrator, events)
        before, self._in_sight = self._in_sight, self._enemies_in_sight()
        cues = skirmish.cues_in_sight(kingdom, self.narrator, events)
        alarming = bool(self._in_sight - before)
        self.ui.frontend.notify(Notice("skirmish", (), logged=True, cues=cues, alarming=alarming))

    def _enemies_in_sight(self) -> set[int]:
        kingdom = self.game.kingdom
        return {each.id for each in kingdom.pieces_in(kingdom.layers["enemies"] & kingdom.in_sight)}


PRESENTER = RealmPresenter
