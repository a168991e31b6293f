"""The GM's own words for our choices: each is matched once, and the campaign remembers it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.wording import LANGUAGES, Words, as_name, say, text

from .cells import Misread, fold, read_choice, spellings, words_of
from .corrections import Certainty, Corrections

VOCABULARY = "vocabulary"
_MOST_REMEMBERED = 1_000
#: An option for a word, and whether it is safe to take without asking.
Guess: TypeAlias = tuple[str, bool]


@dataclass(slots=True)
class WordMatch:
    field: str
    word: str
    options: Mapping[str, Words]
    match: str
    certainty: Certainty
    #: Where it first stands.
    row: int
    column: int


class Vocabulary:
    """The words of one table that are not ours."""

    def __init__(self, definitions: Definitions, corrections: Corrections) -> None:
        self._stored: list[Json] = definitions.all(VOCABULARY).get(VOCABULARY, {}).get("words", [])
        self._remembered = {(entry["field"], fold(entry["word"])): entry["match"] for entry in self._stored}
        self._chosen = {(choice.field, fold(choice.word)): choice.match for choice in corrections.words}
        self.matches: dict[tuple[str, str], WordMatch] = {}

    def match(self, unmatched: WordMatch, guess: Callable[[], Guess]) -> str:
        """The option for a word: as the GM says, or said before, or else as guessed."""
        key = unmatched.field, fold(unmatched.word)
        if key not in self.matches:
            chosen = self._chosen.get(key, self._chosen.get(("", key[1])))
            if chosen is not None:
                unmatched.match, unmatched.certainty = _option(chosen, unmatched.options), "chosen"
            elif self._remembered.get(key) in ("", *unmatched.options):
                unmatched.match, unmatched.certainty = self._remembered[key], "chosen"
            else:
                unmatched.match, is_sure = guess()
                unmatched.certainty = "sure" if is_sure else "guess"
            self.matches[key] = unmatched
        return self.matches[key].match

    def documents(self) -> list[Json]:
        """What the campaign is to remember once this reading is saved. A new entry needs none: it bears the word."""
        learnt = {
            key: {"field": one.field, "word": one.word, "match": one.match}
            for key, one in self.matches.items()
            if len(one.word) <= 200 and key[1] and one.match.partition(":")[0] not in ("new", "nearest")
        }
        if not learnt:
            return []
        kept = [entry for entry in self._stored if (entry["field"], fold(entry["word"])) not in learnt]
        words = [*kept, *learnt.values()][-_MOST_REMEMBERED:]
        return [{"kind": VOCABULARY, "id": VOCABULARY, "name": as_name(text("importing.vocabulary")), "words": words}]


def _option(chosen: str, options: Mapping[str, Words]) -> str:
    if chosen in options or not chosen:
        return chosen
    try:
        return read_choice(chosen, options)
    except Misread:
        return read_choice(chosen, {option: option for option in options})


def named_in(word: str, options: Mapping[str, Words]) -> list[str]:
    """The options whose name stands whole in a longer one, as "Cavalry" does in "Light cavalry"."""
    names = {
        option: [*(say(label, lang) for lang in LANGUAGES), *spellings(f"importing.choice.{option}")]
        for option, label in options.items()
    }
    found = {option: _longest_in(word, known) for option, known in names.items()}
    longest = max(found.values(), key=len, default="")
    return [option for option, name in found.items() if name and (name == longest or name not in longest)]


def hinted_by(word: str, field: str, options: Mapping[str, Words]) -> list[str]:
    """The options that a word brings to mind, the likeliest first. The wording lists them under ``importing.hint``."""
    found = {
        option: _longest_in(word, spellings(f"importing.hint.{field}.{option}"), whole=False) for option in options
    }
    return sorted((option for option in found if found[option]), key=lambda option: -len(found[option]))


def best_guess(word: str, field: str, options: Mapping[str, Words], usual: str = "") -> Guess:
    """Safe only when the word holds one option's name, and hints at no other."""
    named, hinted = named_in(word, options), hinted_by(word, field, options)
    return (*named, *hinted, usual)[0], len(named) == 1 and set(hinted) <= set(named)


def _longest_in(word: str, names: list[str] | tuple[str, ...], *, whole: bool = True) -> str:
    """Of those names, the longest that stands in a word: whole, or else at the start of one of its parts."""
    spaced = f" {words_of(word)} "
    found = (words_of(name) for name in names if re.search(r"\w\w", name))
    return max((name for name in found if f" {name}{' ' * whole}" in spaced), key=len, default="")
