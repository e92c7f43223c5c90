"""`Ui`: the session, translator and front end, with helpers to ask and show things."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from mesnada.catalog.lexicon import Phrase
from mesnada.catalog.translator import Translator
from mesnada.core.errors import Refusal, suggestion
from mesnada.core.message import Noun, message, word
from mesnada.core.text import excerpt, fold, parse_int
from mesnada.player.profile import Profile
from mesnada.session import Session
from mesnada.ui.controls import Key
from mesnada.ui.keymap import Keymap
from mesnada.ui.prompts import Choice, Frontend, Notice, Prompt
from mesnada.ui.text import Line, Lines, paragraphs

T = TypeVar("T")

BACK = "back"
CONTINUE = "continue"


class Ui:
    def __init__(self, session: Session, tr: Translator, frontend: Frontend) -> None:
        self.session = session
        self.catalog = session.catalog
        self.apply = session.apply
        """Carries out a command of the player's. A recorder puts its own method here."""
        self.in_game = False
        """Whether a game is on screen, and not the menus that lead to one."""
        self.tr = tr
        self.frontend = frontend
        self.classic = False
        """Whether menus leave out all that is not the assignment's game."""

    @property
    def profile(self) -> Profile:
        return self.session.profile

    @property
    def keymap(self) -> Keymap:
        return self.frontend.settings.keymap

    def ask(self, prompt: Prompt, read: Callable[[str], T]) -> T:
        """Ask until `read` accepts an answer, showing each `Refusal` that it raises."""
        if self.session.signed_in and not (prompt.view or prompt.status):
            prompt.status = self.status()
        while True:
            self.show_warnings()
            try:
                return read(self.frontend.ask(prompt))
            except Refusal as refusal:
                self.refuse(refusal)

    def status(self) -> str:
        return self.tr("title.status", name=self.profile.name, gold=self.profile.gold)

    def choose(self, prompt: Prompt) -> str:
        """Ask for one of the prompt's choices, and return its `answer`."""
        return self.ask(prompt, lambda typed: self.require_choice(prompt, typed).answer)

    def pick(self, prompt: Prompt, typed: str) -> Choice | None:
        """The choice that the text names, if any. Refuses a disabled one or an unknown number."""
        folded = fold(typed)
        if (number := parse_int(folded)) is not None:
            found = next((choice for choice in prompt.choices if choice.number == number), None)
            if found is None:
                raise Refusal("no_such_number", typed=excerpt(typed))
        else:
            found = self._spellings(prompt).get(folded)
        if found and found.refusal:
            raise found.refusal
        return found

    def require_choice(self, prompt: Prompt, typed: str) -> Choice:
        if choice := self.pick(prompt, typed):
            return choice
        raise self.unknown_answer(prompt, typed)

    def unknown_answer(self, prompt: Prompt, typed: str, verbs: Iterable[Noun] = ()) -> Refusal:
        known = [*self._spellings(prompt), *self.catalog.lexicon.spellings(tuple(verbs))]
        folded = fold(typed)
        guess = suggestion(folded, known) or suggestion(folded.partition(" ")[0], known)
        return Refusal("unknown_answer", typed=excerpt(typed), suggestion=guess)

    def phrase(self, typed: str) -> Phrase:
        return self.catalog.lexicon.phrase(typed)

    def is_back(self, typed: str) -> bool:
        phrase = self.phrase(typed)
        return phrase.words == ["0"] or bool(phrase.accept([Noun("menu", BACK)]) and not phrase)

    def choice(self, number: int, noun: Noun, **more: Any) -> Choice:
        """A choice whose answer, label and details default to those of the noun."""
        more.setdefault("answer", noun.id)
        more.setdefault("label", self.tr.format(noun, "Plain"))
        more.setdefault("details", lambda: self.description(noun))
        return Choice(number=number, noun=noun, **more)

    def entry(self, number: int, menu_id: str, **more: Any) -> Choice:
        return self.choice(number, Noun("menu", menu_id), **more)

    def title(self, menu_id: str) -> str:
        return self.tr.format(Noun("menu", menu_id))

    def back(self) -> Choice:
        return self.entry(0, BACK)

    def description(self, noun: Noun, style: str = "") -> list[Line]:
        text = self.tr.find(f"{noun.section}.{noun.id}.description")
        return paragraphs(text, style) if text else []

    def yes_no_choices(self, refusal: Refusal | None = None) -> list[Choice]:
        return [self.choice(1, word("yes"), refusal=refusal), self.choice(2, word("no"))]

    def yes_no_keys(self) -> list[Key]:
        """Keys for a yes-or-no question, in the player's language. Enter means no."""
        tr = self.tr
        return [
            Key((tr("grammar.yes_key"), "y"), "yes", tr.format(word("yes")), answers=True),
            Key(("enter", tr("grammar.no_key")), "no", tr.format(word("no")), answers=True),
        ]

    def confirm(self, question: str, **more: Any) -> bool:
        prompt = Prompt(
            id="confirm",
            question=question,
            choices=[*self.yes_no_choices(), self.entry(0, BACK, listed="never")],
            keys=[*self.yes_no_keys(), Key(("escape",), "no")],
            needs_fresh_key=True,
            **more,
        )
        return self.choose(prompt) == "yes"

    def notify(self, kind: str, message_id: str, /, **values: object) -> None:
        """Show one translated message, as a notice of the given kind."""
        text = self.tr.format(message(message_id, **values))
        self.frontend.notify(Notice(kind, paragraphs(text, "green")))

    def show(self, kind: str, lines: Lines, title: str = "") -> None:
        self.frontend.notify(Notice(kind, lines, title=title))

    def refuse(self, refusal: Refusal) -> None:
        self.frontend.refuse(refusal.code, self.tr.format(refusal.reason))

    def show_warnings(self) -> None:
        warnings = self.session.warnings
        while warnings:
            self.show("warning", paragraphs(self.tr.format(warnings.popleft()), "bold yellow"))

    def _spellings(self, prompt: Prompt) -> dict[str, Choice]:
        by_noun = {choice.noun: choice for choice in prompt.choices if choice.noun}
        spellings = self.catalog.lexicon.spellings(tuple(by_noun))
        named = {spelling: by_noun[noun] for spelling, noun in spellings.items()}
        return named | {fold(choice.answer): choice for choice in prompt.choices}
