"""The line under the map: why time stopped, or the news that matters most since it last ran."""

from collections.abc import Mapping, Sequence

from mesnada.catalog.translator import Translator
from mesnada.core.message import Message
from mesnada.engine.events import Event
from mesnada.modes.realm.events import Decision, EventStarted, News
from mesnada.modes.realm.random_events import EVENTS
from mesnada.ui.realm.decisions import Decisions, Shortcut
from mesnada.ui.realm.narration import RealmNarrator, announcement
from mesnada.ui.text import plain

_RANKS = {"decision": 5, "fortune": 4, "razed": 3, "crumbling": 3, "ruined": 3}


class Headline:
    def __init__(self, tr: Translator, narrator: RealmNarrator, decisions: Decisions) -> None:
        self._tr = tr
        self._narrator = narrator
        self._decisions = decisions
        self._news: list[News] = []
        """The urgent news, the most important first."""
        self._latest: Sequence[Event] = ()

    def clear(self) -> None:
        self._news = []

    def note(self, events: Sequence[Event]) -> None:
        self._latest = events
        urgent = [each for each in events if isinstance(each, News) and each.urgent]
        self._news = sorted([*urgent, *self._news], key=lambda each: -_RANKS.get(each.kind, 2))

    def settle(self) -> None:
        """After an order, keep only the decisions that still have an order to offer."""
        decisions = (each for each in self._news if isinstance(each, Decision))
        self._news = [each for each in decisions if self._shortcuts(each)]

    def text(self, keys: Mapping[str, object]) -> str | None:
        """The headline, if it adds to the log. `keys` names the key of each order."""
        if not self._news:
            return None
        tr, news = self._tr, self._news[0]
        if event_id := _event_of(news):
            return tr.format(announcement(tr, self._narrator.catalog[EVENTS][event_id]))
        tip_id = f"realm.tip.{news.reason if isinstance(news, Decision) else news.kind}"
        tip = tr.format(Message(tip_id, dict(keys))) if tr.find(tip_id) else ""
        if isinstance(news, Decision):
            razed = [plain(self._narrator.narrate(n)) for n in self._news if n.kind == "razed"]
            return " ".join([*razed, tr.format(self._narrator.decision(news)), tip]).rstrip()
        if tip or news not in self._latest:
            return f"{plain(self._narrator.narrate(news))} {tip}"
        return None

    def shortcuts(self) -> list[Shortcut]:
        return self._shortcuts(self._news[0]) if self._news else []

    def _shortcuts(self, news: News) -> list[Shortcut]:
        if event_id := _event_of(news):
            return self._decisions.answers_to(event_id)
        return self._decisions.shortcuts(news) if isinstance(news, Decision) else []


def _event_of(news: News) -> str | None:
    """The id of the random event that the news is about, if any."""
    if isinstance(news, Decision) and news.subject and news.subject.section == EVENTS.name:
        return news.subject.id
    return news.id if isinstance(news, EventStarted) else None
