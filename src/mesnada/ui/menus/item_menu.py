"""The base class of the shop and the inventory: a list of entries, and verbs to act on them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from mesnada.catalog.lexicon import Phrase
from mesnada.core.message import Noun
from mesnada.ui.base import BACK, CONTINUE, Ui
from mesnada.ui.menus import shop_entries
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import line


class _Cancelled(Exception):
    """The player went back instead of finishing a command."""


class ItemMenu(ABC):
    id: str

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.tr = ui.tr
        self.profile = ui.profile

    def visit(self) -> bool:
        """Run the menu until the player leaves. True for Continue, False for Back."""
        while True:
            prompt = self.prompt()
            with suppress(_Cancelled):
                if answer := self.ui.ask(prompt, partial(self._read_answer, prompt)):
                    return answer == CONTINUE

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def verbs(self) -> dict[Noun, Callable[[Phrase], None]]: ...

    def argument(self, phrase: Phrase, slot: str, step: str, choices: Sequence[Choice]) -> Noun:
        """Take the next argument from the phrase, or ask with the prompt `step` if it has none."""
        ui = self.ui
        if phrase:
            noun = phrase.choose(slot, [choice.noun for choice in choices if choice.noun])
            picked = next(choice for choice in choices if choice.noun == noun)
            if picked.refusal:
                raise picked.refusal
            return noun
        prompt = Prompt(
            id=f"{self.id}.{step}",
            question=self.tr(f"{self.id}.ask_{step}"),
            title=self.ui.title(self.id),
            choices=[*choices, ui.back()],
        )
        picked = ui.ask(prompt, partial(ui.require_choice, prompt))
        if picked.answer == BACK or picked.noun is None:
            raise _Cancelled
        return picked.noun

    def describe(self, phrase: Phrase, choices: Sequence[Choice]) -> None:
        noun = self.argument(phrase, "thing", "info", choices)
        phrase.finish()
        price = self.tr("shop.price", gold=shop_entries.spec_of(self.ui, noun).price)
        lines = [*shop_entries.details(self.ui, noun), line(price)]
        self.ui.show("info", lines, title=self.tr.format(noun, "Plain"))

    def _read_answer(self, prompt: Prompt, typed: str) -> str | None:
        picked = self.ui.pick(prompt, typed)
        if picked and picked.answer in (BACK, CONTINUE):
            return picked.answer
        phrase = self.ui.phrase(picked.answer if picked else typed)
        verbs = self.verbs()
        verb = phrase.accept(verbs)
        if verb is None:
            raise self.ui.unknown_answer(prompt, typed, verbs)
        verbs[verb](phrase)
        return None
