"""Parsing typed words into nouns, numbers and cells, in every language at once."""

from collections.abc import Callable, Iterable, Sequence

from mesnada.core.errors import MissingArgument, Refusal, suggestion
from mesnada.core.grid import AROUND, Cell, Direction, parse_cell
from mesnada.core.message import Noun, message, word
from mesnada.core.text import excerpt, fold, parse_int

_LONGEST_NAME = 8  # In words.
_DIRECTIONS = tuple(map(word, AROUND))


class Lexicon:
    """The ways to spell a noun: its id, and each language's `name` and `also` list."""

    def __init__(self, languages: Sequence[str], text: Callable[[str, str], str | None]) -> None:
        self._languages = languages
        self._text = text
        self._spellings: dict[tuple[Noun, ...], dict[str, Noun]] = {}

    def spellings(self, nouns: tuple[Noun, ...]) -> dict[str, Noun]:
        """Each spelling, without case or accents. Ids beat names, so no text can break a script."""
        if nouns not in self._spellings:
            table = {fold(noun.id): noun for noun in nouns}
            for noun in nouns:
                for language in self._languages:
                    name = self._text(language, f"{noun.section}.{noun.id}.name") or ""
                    others = self._text(language, f"{noun.section}.{noun.id}.also") or ""
                    for spelling in filter(None, map(fold, [name, *others.split(",")])):
                        table.setdefault(spelling, noun)
            self._spellings[nouns] = table
        return self._spellings[nouns]

    def phrase(self, line: str) -> "Phrase":
        return Phrase(self, fold(line).split())


class Phrase:
    """A typed line, read from left to right. Whatever does not fit raises a `Refusal`."""

    def __init__(self, lexicon: Lexicon, words: list[str]) -> None:
        self._lexicon = lexicon
        self.words = words

    def __bool__(self) -> bool:
        return bool(self.words)

    def accept(self, nouns: Iterable[Noun]) -> Noun | None:
        """Take the longest spelling of any of the nouns, if one comes next."""
        spellings = self._lexicon.spellings(tuple(nouns))
        for length in range(min(len(self.words), _LONGEST_NAME), 0, -1):
            if noun := spellings.get(" ".join(self.words[:length])):
                del self.words[:length]
                return noun
        return None

    def choose(self, slot: str, nouns: Iterable[Noun]) -> Noun:
        """Take one of the nouns, or raise. `slot` names what is expected, such as `item`."""
        candidates = tuple(nouns)
        if not self.words:
            raise MissingArgument(slot, candidates)
        if noun := self.accept(candidates):
            return noun
        spellings = self._lexicon.spellings(candidates)
        guess = suggestion(self.words[0], spellings) or suggestion(" ".join(self.words), spellings)
        what = message(f"slot.{slot}")
        raise Refusal("unknown_word", typed=excerpt(self.words[0]), what=what, suggestion=guess)

    def direction(self) -> Direction:
        return Direction(self.choose("direction", _DIRECTIONS).id)

    def number(self, slot: str, least: int = 1) -> int:
        typed = self._next(slot)
        number = parse_int(typed)
        if number is None or number < least:
            raise Refusal("bad_number", typed=excerpt(typed), least=least)
        return number

    def cell(self) -> Cell:
        typed = self._next("cell")
        if typed.isalpha() and self.words and parse_cell(typed + self.words[0]):
            typed += self.words.pop(0)  # "D 4"
        if cell := parse_cell(typed):
            return cell
        raise Refusal("bad_cell", typed=excerpt(typed))

    def finish(self) -> None:
        if self.words:
            raise Refusal("extra_words", typed=excerpt(" ".join(self.words)))

    def _next(self, slot: str) -> str:
        if not self.words:
            raise MissingArgument(slot)
        return self.words.pop(0)
