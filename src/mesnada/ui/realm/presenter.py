"""The realm's presenter: the main prompt, its keys, and where the map is centred."""

from collections.abc import Sequence
from functools import partial

from mesnada.core.errors import MissingArgument
from mesnada.core.grid import SIDES, Cell, Direction
from mesnada.core.message import Noun, word
from mesnada.engine.commands import Command
from mesnada.engine.events import Event, Hit, Hurt
from mesnada.modes.realm.commands import Advance, Wait
from mesnada.modes.realm.events import Appeared, EventStarted, News
from mesnada.modes.realm.game import Realm
from mesnada.modes.realm.random_events import EVENTS
from mesnada.modes.realm.setup import RealmSetup, new_game
from mesnada.modes.realm.specs import PACES
from mesnada.ui.base import BACK, Ui
from mesnada.ui.cards import card
from mesnada.ui.controls import Key, step_keys
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.realm.narration import RealmNarrator, announcement
from mesnada.ui.realm.pages import Pages
from mesnada.ui.realm.steps import Steps
from mesnada.ui.realm.view import RealmView
from mesnada.ui.text import Lines, line, plain
from mesnada.ui.views import View

_ORDERS: dict[str, tuple[str, ...]] = {
    "advance": ("space", "enter"),
    "wait": (".",),
    "build": ("b",),
    "repair": ("p",),
    "buy": ("c",),
    "bounty": ("f",),
    "withdraw": ("u",),
}
_PAGES: dict[str, tuple[str, ...]] = {"roster": ("r",), "events": ("e",), "legend": ("m",)}
_META_COMMANDS = ("look", "hint", "help", "menu")
_SCROLL = "scroll"
_SCROLL_CELLS = 6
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
        self._hit_cells: set[Cell] = set()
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
        return self._view.view(self._focus, self._hit_cells)

    def look(self, cell: Cell) -> Lines:
        return self._pages.look(cell)

    def prompt(self) -> Prompt:
        verbs = enumerate((*_ORDERS, *_PAGES, *_META_COMMANDS), 1)
        return Prompt(
            id="realm.action",
            question=self._question(),
            choices=[self.ui.choice(number, word(verb)) for number, verb in verbs],
            keys=self._keys(),
        )

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        answer = picked.answer if picked else typed
        verb, _, way = answer.partition(" ")
        if answer in _PAGES:
            title = self.tr.format(word(answer), "Plain")
            self.ui.show(answer, getattr(self._pages, answer)(), title)
            return None
        if verb == _SCROLL and way in SIDES and self.ui.frontend.full_screen:
            cells = self.game.kingdom.grid.ray(self._focus, Direction(way), _SCROLL_CELLS)
            self._focus = [self._focus, *cells][-1]
            self._scrolled = True
            return None
        if self.verb_of(answer) in (Advance.verb(), Wait.verb()):
            self._headline = None
            if not self._scrolled:
                kingdom = self.game.kingdom
                self._focus = (kingdom.bounties[-1] if kingdom.bounties else kingdom.castle).at
        if self.verb_of(answer) not in (None, Wait.verb()):
            self._scrolled = False
        return answer

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        self._hit_cells = {event.target.at for event in events if isinstance(event, Hit)}
        self._hit_cells |= {event.unit.at for event in events if isinstance(event, Hurt)}
        for event in (each for each in events if isinstance(each, News)):
            if isinstance(event, EventStarted):
                self.ui.profile.seen.add(f"{EVENTS.name}.{event.id}")
            if event.urgent and _rank(event) >= _rank(self._headline):
                self._headline = event
            if event.urgent or isinstance(event, Appeared) or not isinstance(command, Wait):
                self._focus = getattr(event, "at", self._focus)

    def step(self, order: str, missing: MissingArgument) -> Step:
        return Steps(self).ask(order, missing)

    def help_values(self) -> dict[str, object]:
        return {"tax": self.game.kingdom.rules.tax}

    def summary(self) -> Lines:
        realm, kingdom = self.game, self.game.kingdom
        values = {"turns": realm.turn, "razed": kingdom.razed, "count": len(kingdom.adventurers)}
        return [line(self.tr(f"realm.end.{realm.outcome}", **values))]

    def _question(self) -> str:
        """The prompt's text. On the full screen, whose log is narrow, it is the headline."""
        headline, tr = self._headline, self.tr
        if self.ui.frontend.full_screen:
            if isinstance(headline, EventStarted):
                return tr.format(announcement(tr, self.game.catalog[EVENTS][headline.id]))
            if headline:
                tip = tr.find(f"realm.tip.{headline.kind}") or ""
                return f"{plain(self.narrator.narrate(headline))} {tip}"
            if self.game.turn == 1:
                return tr("realm.ask.first")
        return tr("realm.ask.action", name=self.ui.profile.name)

    def _keys(self) -> list[Key]:
        keys = [
            Key(names, verb, self.tr(f"realm.key.{verb}"))
            for verb, names in (_ORDERS | _PAGES).items()
        ]
        return [*keys, *step_keys(self.ui.keymap, _SCROLL, self.tr("realm.key.scroll"))]


PRESENTER = RealmPresenter
