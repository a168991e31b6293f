"""Names and lines of story, put together from the lists in ``templates/names``.

An entry may hold ``{list}``, an entry of another list, and ``[masculine|feminine]``. It agrees with its own
``gender``, else with the slot marked ``{*list}``, else with whatever it is part of. The draws do not depend on the
language, so a seed gives the same force in English and in French.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from ..core import limits
from ..core.data import Json
from ..core.definitions import Definitions
from ..core.errors import BadInput
from ..core.wording import LANGUAGES
from .draws import Draws
from .factions import pasted_lists

_SLOT = re.compile(r"\{(\*?)(\w+)\}")
_AGREEMENT = re.compile(r"\[([^|\]]*)\|([^|\]]*)\]")
_ELISION = re.compile(r"\b(de|le|la|du) (?=[AEIOUÀÂÉÈÊÎÔŒaeiouàâéèêîôœ]|Y[^aeiou]|H(?:on|él))")
_ELIDED = {"de": "d’", "le": "l’", "la": "l’", "du": "de l’"}
#: More than any sensible entry needs. It stops a list that contains itself.
_MOST_PARTS = 40
_TRIES = 30

#: A value for a slot, in both languages.
Given = Mapping[str, Mapping[str, str]]


@dataclass(slots=True)
class Phrase:
    """Some words in each language, and the gender that others must agree with."""

    words: dict[str, str]
    gender: str | None


@dataclass(slots=True)
class _Drawn:
    entry: Json
    parts: dict[str, "_Drawn"]
    gender: str | None


def name_lists(definitions: Definitions) -> dict[str, list[Json]]:
    """Every list, each entry as often as its weight. Lists that share an id are joined."""
    lists = pasted_lists(definitions)
    for document in definitions.all("names").values():
        for listed in document["lists"]:
            for entry in listed["entries"]:
                whole: Json = {"en": entry} if isinstance(entry, str) else entry
                lists.setdefault(listed["id"], []).extend([whole] * whole.get("weight", 1))
    return lists


class Namer:
    """Deals each list like a pack of cards, so that a force repeats nothing until a list has run out."""

    def __init__(self, lists: dict[str, list[Json]], draws: Draws, lang: str, taken: Iterable[str] = ()) -> None:
        self._lists, self._draws, self._lang = lists, draws, lang
        self._packs: dict[str, list[Json]] = {}
        self._taken = {words.casefold() for words in taken}

    def name(self, list_id: str, given: Given | None = None) -> tuple[str, str | None]:
        """A name that nothing else in the force bears, and its gender."""
        phrase = self._unused(list_id, None, given or {}, _TRIES)
        names = {lang: words[: limits.NAME_CHARACTERS - 8] for lang, words in phrase.words.items()}
        for number in count(1):
            numbered = {lang: f"{words} ({number})" if number > 1 else words for lang, words in names.items()}
            if self._claim(numbered):
                break
        return numbered[self._lang], phrase.gender

    def line(self, list_id: str, gender: str | None = None, given: Given | None = None) -> str:
        """A line of story, new to the force if a few tries can find one."""
        phrase = self._unused(list_id, gender, given or {}, 3)
        self._claim(phrase.words)
        return phrase.words[self._lang][: limits.NAME_CHARACTERS]

    def _unused(self, list_id: str, gender: str | None, given: Given, tries: int) -> Phrase:
        for _ in range(tries):
            drawn = self._draw(list_id, given, iter(range(_MOST_PARTS)))
            words = {lang: _word(drawn, lang, gender) for lang in LANGUAGES}
            if "literal" not in drawn.entry:
                words = {lang: _finish(words[lang], lang) for lang in LANGUAGES}
            phrase = Phrase(words, drawn.gender)
            if self._is_free(phrase.words):
                break
        return phrase

    def _is_free(self, words: dict[str, str]) -> bool:
        return self._taken.isdisjoint(each.casefold() for each in words.values())

    def _claim(self, words: dict[str, str]) -> bool:
        free = self._is_free(words)
        self._taken.update(each.casefold() for each in words.values())
        return free

    def _draw(self, list_id: str, given: Given, allowance: Iterator[int]) -> _Drawn:
        if list_id in given:
            return _Drawn({**given[list_id], "literal": True}, {}, None)
        if not self._lists.get(list_id):
            raise BadInput("generate.unknown_list", list=list_id)
        if next(allowance, None) is None:
            raise BadInput("generate.endless_list", list=list_id)
        pack = self._packs.get(list_id) or list(self._lists[list_id])
        self._packs[list_id] = pack
        entry = pack.pop(self._draws.between(0, len(pack) - 1))
        drawn = _Drawn(entry, {}, entry.get("gender"))
        for head, slot in _SLOT.findall("" if "literal" in entry else entry["en"] + entry.get("fr", "")):
            if slot not in drawn.parts:
                drawn.parts[slot] = self._draw(slot, given, allowance)
            if head:
                drawn.gender = drawn.gender or drawn.parts[slot].gender
        return drawn


def _word(drawn: _Drawn, lang: str, inherited: str | None) -> str:
    pattern: str = drawn.entry[lang if lang in drawn.entry else "en"]
    if "literal" in drawn.entry:
        return pattern
    gender = drawn.gender or inherited
    if "[" in pattern:
        pattern = _AGREEMENT.sub(lambda forms: forms[2 if gender == "f" else 1], pattern)
    return _SLOT.sub(lambda slot: _word(drawn.parts[slot[2]], lang, gender), pattern) if drawn.parts else pattern


def _finish(words: str, lang: str) -> str:
    if lang == "fr":
        words = _ELISION.sub(lambda word: _ELIDED[word[1]], words)
    return words[:1].upper() + words[1:] or "?"
