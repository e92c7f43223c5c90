"""What the shop and the inventory share: a list of things, and verbs that act on them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from mesnada.catalog.lexicon import Phrase
from mesnada.core.message import Noun
from mesnada.screens import wares
from mesnada.screens.prompts import Choice, Prompt
from mesnada.screens.stage import BACK, CONTINUE, Stage
from mesnada.screens.text import line


class _Cancelled(Exception):
    """The player went back instead of finishing a command."""


class Counter(ABC):
    id: str

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.voice = stage.voice
        self.profile = stage.profile

    def visit(self) -> bool:
        """Serve the player until they leave. True if they go on, and false if they go back."""
        while True:
            prompt = self.prompt()
            with suppress(_Cancelled):
                if way := self.stage.ask(prompt, partial(self._serve, prompt)):
                    return way == CONTINUE

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def verbs(self) -> dict[Noun, Callable[[Phrase], None]]: ...

    def fill(self, phrase: Phrase, slot: str, step: str, choices: Sequence[Choice]) -> Noun:
        """What the phrase names next. If it names nothing more, the prompt `step` asks."""
        stage = self.stage
        if phrase:
            noun = phrase.choose(slot, [choice.noun for choice in choices if choice.noun])
            picked = next(choice for choice in choices if choice.noun == noun)
            if picked.refusal:
                raise picked.refusal
            return noun
        prompt = Prompt(
            id=f"{self.id}.{step}",
            question=self.voice(f"{self.id}.ask_{step}"),
            title=self.voice.say(Noun("menu", self.id)),
            choices=[*choices, stage.back()],
        )
        picked = stage.ask(prompt, lambda typed: stage.require_choice(prompt, typed))
        if picked.answer == BACK or picked.noun is None:
            raise _Cancelled
        return picked.noun

    def describe(self, phrase: Phrase, choices: Sequence[Choice]) -> None:
        noun = self.fill(phrase, "thing", "info", choices)
        phrase.finish()
        price = self.voice("shop.price", gold=wares.spec_of(self.stage, noun).price)
        lines = [*wares.details(self.stage, noun), line(price)]
        self.stage.show("info", lines, title=self.voice.say(noun, "Plain"))

    def _serve(self, prompt: Prompt, typed: str) -> str | None:
        picked = self.stage.pick(prompt, typed)
        if picked and picked.answer in (BACK, CONTINUE):
            return picked.answer
        phrase = self.stage.phrase(picked.answer if picked else typed)
        verbs = self.verbs()
        verb = phrase.accept(verbs)
        if verb is None:
            raise self.stage.unknown_answer(prompt, typed, verbs)
        verbs[verb](phrase)
        return None
