"""The realm's presenter: the main prompt, its keys, and where the map is centred."""

from collections.abc import Sequence
from functools import partial

from mesnada.core.errors import MissingArgument
from mesnada.core.grid import SIDES, Cell, Direction, parse_cell
from mesnada.core.limits import LARGEST_BOARD
from mesnada.core.message import Message, Noun, word
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.engine.game import Setup
from mesnada.modes.realm.commands import Advance, Build, OfferBounty, Repair, Wait, Withdraw
from mesnada.modes.realm.events import Appeared, Died, EventStarted, LairRazed, News
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.random_events import EVENTS
from mesnada.modes.realm.setup import RealmSetup, new_game
from mesnada.modes.realm.specs import PACES
from mesnada.ui.base import BACK, Ui
from mesnada.ui.cards import card
from mesnada.ui.controls import Key, Offer, key_name, step_keys
from mesnada.ui.narration import BAD
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice, Notice, Prompt
from mesnada.ui.realm import skirmish
from mesnada.ui.realm.clicks import click_on
from mesnada.ui.realm.narration import RealmNarrator, announcement
from mesnada.ui.realm.pages import Pages
from mesnada.ui.realm.steps import Steps
from mesnada.ui.realm.view import RealmView
from mesnada.ui.text import Lines, Span, joined, line, plain
from mesnada.ui.views import View

_ORDERS = ("advance", "wait", "build", "repair", "buy", "bounty", "withdraw")
_PAGES = ("roster", "events", "legend")
_META_COMMANDS = ("look", "hint", "help", "menu")
_SCROLL, _CLICK = "scroll", "click"
"""Answers that only the full screen gives, and that are not commands."""
_SCROLL_CELLS = 4
_FALLEN_SHOWN = 3
_RANKS = {"fortune": 4, "razed": 3, "crumbling": 3, "ruined": 3, "treasury": 1}


def _rank(news: News | None) -> int:
    """The priority of urgent news. The highest becomes the headline."""
    return _RANKS.get(news.kind, 2) if news else 0


class RealmPresenter(Presenter[Realm]):
    mode_id = "realm"

    def __init__(self, ui: Ui, game: Realm) -> None:
        super().__init__(ui, game)
        self.narrator = RealmNarrator(ui.tr, game.kingdom, brief=ui.frontend.full_screen)
        self._pages = Pages(ui, game)
        self._view = RealmView(ui, game, self._pages)
        self._focus = game.kingdom.castle.at
        self._scrolled = False
        """Whether the player scrolled the map. If not, passing time recentres it."""
        self._choosing = False
        """Whether the player has been asked for an order's cell."""
        self._clicked: Cell | None = None
        """The cell of the current order, if a click began it. The map then stays still."""
        self._deeds: dict[Cell, Span] = {}
        self._in_sight = self._enemies_in_sight()
        self._last_events: Sequence[Event] = ()
        self._fallen: list[str] = []
        self._headline: News | None = None
        """The most important urgent news since the last `advance` or `wait`."""

    @classmethod
    def prepare(cls, ui: Ui) -> RealmSetup | None:
        choices = [
            ui.choice(number, PACES.noun(pace.id), details=partial(card, ui, PACES, pace))
            for number, pace in enumerate(ui.catalog[PACES].values(), 1)
        ]
        prompt = Prompt(
            id="realm.pace",
            question=ui.tr("realm.ask.pace"),
            title=ui.tr.format(Noun("menu", "realm")),
            choices=[*choices, ui.back()],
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
        verbs = enumerate((*_ORDERS, *_PAGES, *_META_COMMANDS), 1)
        return Prompt(
            id="realm.action",
            question=self._question(),
            choices=[self.ui.choice(number, word(verb)) for number, verb in verbs],
            keys=self._keys(),
        )

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        answer = picked.answer if picked else typed
        verb, _, argument = answer.partition(" ")
        grid, self._clicked = self.game.kingdom.grid, None
        if answer in _PAGES:
            title = self.tr.format(word(answer), "Plain")
            self.ui.show(answer, getattr(self._pages, answer)(), title)
            return None
        if self.ui.frontend.full_screen:
            if verb == _SCROLL and argument in SIDES:
                cells = grid.ray(self._focus, Direction(argument), _SCROLL_CELLS)
                self._scroll_to([self._focus, *cells][-1])
                return None
            if verb == _CLICK and (cell := parse_cell(argument)) and cell in grid:
                return self._order_for_click(cell)
        if self.verb_of(answer) in (Advance.verb(), Wait.verb()):
            self._headline, self._fallen = None, []
            if not self._scrolled:
                kingdom = self.game.kingdom
                self._focus = (kingdom.bounties[-1] if kingdom.bounties else kingdom.castle).at
        if self.verb_of(answer) not in (None, Wait.verb()):
            self._scrolled = False
        return answer

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        self._last_events = events
        if self.ui.frontend.full_screen:
            self._show_skirmish(command, events)
        self._fallen += [event.name for event in events if isinstance(event, Died)]
        for event in (each for each in events if isinstance(each, News)):
            if isinstance(event, EventStarted):
                self.ui.profile.seen.add(f"{EVENTS.name}.{event.id}")
            if event.urgent and _rank(event) >= _rank(self._headline):
                self._headline = event
            by_keys = not (isinstance(command, Wait) or self._clicked)
            if event.urgent or isinstance(event, Appeared) or by_keys:
                self._focus = getattr(event, "at", self._focus)

    def step(self, order: str, missing: MissingArgument) -> Step:
        if missing.slot == "cell":
            self._choosing = True
        return Steps(self, self._clicked).ask(order, missing)

    def help_values(self) -> dict[str, object]:
        return {"tax": self.game.kingdom.rules.tax}

    def summary(self) -> Lines:
        realm, kingdom = self.game, self.game.kingdom
        values = {"turns": realm.turn, "razed": kingdom.razed, "count": len(kingdom.adventurers)}
        return [line(self.tr(f"realm.end.{realm.outcome}", **values))]

    def end_cause(self) -> Lines:
        """What brought the castle down, or the fall of the last lair."""
        kingdom, events = self.game.kingdom, self._last_events
        if self.game.outcome == "won":
            return [self.narrator.narrate(each) for each in events if isinstance(each, LairRazed)]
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
        """A resumed game has lost its set-up, but still knows its pace."""
        if last is None and self.game.pace:
            return new_game(self.game.pace.id)
        return super().rematch(last)

    def _question(self) -> str:
        """The prompt's text. On the full screen it is the headline, if that adds to the log."""
        headline, tr = self._headline, self.tr
        if self.ui.frontend.full_screen:
            if isinstance(headline, EventStarted):
                return tr.format(announcement(tr, self.game.catalog[EVENTS][headline.id]))
            if headline:
                tip_id = f"realm.tip.{headline.kind}"
                tip = tr.format(Message(tip_id, self._key_names())) if tr.find(tip_id) else ""
                if tip or headline not in self._last_events:
                    return f"{plain(self.narrator.narrate(headline))} {tip}"
            if self.game.turn == 1:
                return tr("realm.ask.first", **self._key_names())
        return tr("realm.ask.action", name=self.ui.profile.name)

    def _keys(self) -> list[Key]:
        keys = [
            Key(self._bound_to(verb), verb, self.tr(f"realm.key.{verb}"))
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
