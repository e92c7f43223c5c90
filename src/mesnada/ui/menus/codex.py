"""The codex: a browser for every content entry, by kind or by search."""

from functools import partial
from typing import NamedTuple

from mesnada.catalog.content import DrawnSpec, Kind, Spec
from mesnada.core.errors import Refusal, suggestion
from mesnada.core.message import Noun
from mesnada.core.text import excerpt, fold
from mesnada.play.audit import all_kinds
from mesnada.ui.base import BACK, Ui
from mesnada.ui.cards import card
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import line, plain
from mesnada.ui.views import figure

_SCALED_IN_EXPEDITIONS = ("heroes", "items", "gear", "skills", "recipes", "statuses")


class Article(NamedTuple):
    """One entry of the codex."""

    kind: Kind[Spec]
    spec: Spec

    @property
    def noun(self) -> Noun:
        return self.kind.noun(self.spec.id)


def _sample_answers(choices: list[Choice]) -> list[str]:
    """A few answers and `back`, so that a program picking at random soon leaves."""
    return [*(choice.answer for choice in choices[:2]), BACK]


class Codex:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._title = ui.title("codex")
        # A kind is in the codex when it has a name for players.
        self._chapters = {
            name: [Article(kind, spec) for spec in ui.catalog[kind].values()]
            for name, kind in all_kinds().items()
            if ui.tr.find(f"kinds.{name}.name")
        }

    def visit(self) -> None:
        ui = self._ui
        chapters = [
            ui.choice(number, Noun("kinds", name), note=str(len(articles)))
            for number, (name, articles) in enumerate(self._chapters.items(), 1)
        ]
        prompt = Prompt(
            id="codex",
            question=self._tr("codex.ask"),
            title=self._title,
            choices=[*chapters, ui.back()],
            options=partial(_sample_answers, chapters),
            typed=self._tr("codex.search"),
        )
        while articles := ui.ask(prompt, partial(self._find, prompt)):
            self._browse(articles)

    def _find(self, prompt: Prompt, typed: str) -> list[Article]:
        if picked := self._ui.pick(prompt, typed):
            return [] if picked.answer == BACK else self._chapters[picked.answer]
        return self._search(typed)

    def _search(self, typed: str) -> list[Article]:
        """Entries whose name in any language has all the words, then those whose card does."""
        ui, words = self._ui, fold(typed).split()
        articles = [article for chapter in self._chapters.values() for article in chapter]
        names = {a.noun: ui.catalog.lexicon.spellings((a.noun,)) for a in articles}

        def has_all(text: str) -> bool:
            return bool(words) and all(word in text for word in words)

        named = [a for a in articles if has_all(" ".join(names[a.noun]))]
        mentioning = [
            article
            for article in articles
            if article not in named and has_all(fold(" ".join(map(plain, card(ui, *article)))))
        ]
        if not (named or mentioning):
            guess = suggestion(fold(typed), (name for each in names.values() for name in each))
            raise Refusal("nothing_found", typed=excerpt(typed), suggestion=guess)
        return named + mentioning

    def _browse(self, articles: list[Article]) -> None:
        ui = self._ui
        mixed = len({article.kind for article in articles}) > 1
        choices = [self._choice(n, article, mixed) for n, article in enumerate(articles, 1)]
        scaled = any(article.kind.name in _SCALED_IN_EXPEDITIONS for article in articles)
        chapter = self._tr.format(Noun("kinds", articles[0].kind.name))
        prompt = Prompt(
            id="codex.entries",
            question=self._tr("codex.ask_entry", count=len(articles)),
            title=self._title if mixed else f"{self._title} · {chapter}",
            body=[line(self._tr("codex.scaled"), "dim")] if scaled else [],
            choices=[*choices, ui.back()],
            options=partial(_sample_answers, choices),
        )
        while (picked := ui.ask(prompt, partial(ui.require_choice, prompt))).number:
            ui.show("info", picked.details(), title=picked.label)

    def _choice(self, number: int, article: Article, mixed: bool) -> Choice:
        ui, noun = self._ui, article.noun
        notes = [self._tr.format(Noun("kinds", noun.section))] if mixed else []
        if f"{noun.section}.{noun.id}" in ui.profile.seen:
            notes.append(self._tr("codex.met", entry=noun))
        return ui.choice(
            number,
            noun,
            glyph=figure(article.spec) if isinstance(article.spec, DrawnSpec) else None,
            note=", ".join(notes),
            details=partial(card, ui, *article),
        )
