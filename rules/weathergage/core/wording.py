"""The one place that turns data into English or French.

A *text* is plain data, ``{"$": key, **parameters}``, so it can be stored and worded later in either language.
Patterns live in ``templates/wording`` and take ``{name}``, ``{number:+}`` (signed), ``{count|day|days}``,
``{ship:the}`` (a ship's name with its article) and ``{army:within}`` (a name whose own article loses its capital).
"""

import json
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache, lru_cache, partial
from typing import Any, TypeAlias

from . import articles
from .data import TEMPLATES, Json, Name
from .limits import NAME_CHARACTERS

Text: TypeAlias = Json
#: Anything that `say` can word.
Words: TypeAlias = Text | Name

LANGUAGES = ("en", "fr")


_PLAIN = frozenset({str, int, float, bool, type(None)})
_ANY_SIZE = Context(prec=400)
_SLOT = re.compile(r"\{(\w+)(?:(:\+|:the|:within)|\|([^|}]*)\|([^|}]*))?\}")


def text(key: str, /, **parameters: Any) -> Text:
    """A text to word later. Parameters may be numbers, names, other texts, or lists of those."""
    parameters["$"] = key
    return parameters


@cache
def catalogue(lang: str) -> dict[str, str]:
    """Every pattern of one language, by key."""
    patterns: dict[str, str] = {}
    for path in sorted((TEMPLATES / "wording").glob("*.json")):
        patterns.update({key: both[lang] for key, both in json.loads(path.read_bytes()).items()})
    return patterns


@lru_cache(maxsize=4096)
def number(value: float | Fraction, lang: str, *, signed: bool = False) -> str:
    """A number as the language writes it, to two decimals at most. A half is rounded up, as the panels do."""
    size = Decimal(repr(abs(float(value)))).quantize(Decimal("0.01"), ROUND_HALF_UP, _ANY_SIZE)
    digits = format(size, ",.2f" if size >= 10_000 else ".2f").rstrip("0").rstrip(".")
    if lang == "fr":
        # The narrow no-break space of French typography is in neither of our fonts.
        digits = digits.replace(",", "\u00a0").replace(".", ",")
    return ("−" if value < 0 and digits != "0" else "+" if signed else "") + digits


def percent(share: float) -> int:
    """To the nearest whole one. A half is rounded up, as the panels do."""
    return int(100 * share + 0.5)


def say(words: Any, lang: str) -> str:
    """Word a text, a name, a number or a list. Users' text is never read as a pattern."""
    if type(words) is not dict:
        return words if type(words) is str else _say_value(words, lang)
    if "$" not in words:
        name: str = words[lang]
        return name
    said, slots = _PATTERNS[lang][words["$"]]
    # Nearly every word of a reply is made in this loop, so a name or a string takes no call.
    for parameter, join, after in slots:
        value = words[parameter]
        if join:
            said = join(said, value, lang) + after
        elif type(value) is dict:
            said = f"{said}{value.get(lang) or say(value, lang)}{after}"
        elif type(value) is int:
            said = f"{said}{number(value, lang)}{after}"
        else:
            said = f"{said}{value if type(value) is str else _say_value(value, lang)}{after}"
    return said


def _say_value(value: Any, lang: str) -> str:
    if isinstance(value, bool):
        return catalogue(lang)["core.yes" if value else "core.no"]
    if isinstance(value, (list, tuple)):
        return ", ".join([say(item, lang) for item in value])
    if isinstance(value, str):
        return value
    return "—" if value is None else number(value, lang)


def as_name(words: Words) -> dict[str, str]:
    """Words in both languages, as a name that a document can hold."""
    return {lang: say(words, lang)[:NAME_CHARACTERS] for lang in LANGUAGES}


#: Gives the words so far, followed by a parameter's value, in a language.
_Join: TypeAlias = Callable[[str, Any, str], str]
#: A parameter's name; how it joins the words before it, unless it simply follows them; and the words after it.
_Slot: TypeAlias = tuple[str, _Join | None, str]


class _Patterns(dict[str, tuple[str, list[_Slot]]]):
    """One language's patterns by key, each split into its opening words and its slots when first needed."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def __missing__(self, key: str) -> tuple[str, list[_Slot]]:
        opening, *rest = _SLOT.split(catalogue(self.lang)[key])
        slots, before = [], opening
        for start in range(0, len(rest), 5):
            parameter, form, one, many, after = rest[start : start + 5]
            join: _Join | None = _FORMS.get(form)
            if one is not None:
                join = partial(_counted, one, many)
            elif join is None and self.lang == "fr" and before.endswith((" de ", " à ")):
                join = _after_french_preposition
            slots.append((parameter, join, after))
            before = after
        return self.setdefault(key, (opening, slots))


def _signed(said: str, value: float, lang: str) -> str:
    return said + number(value, lang, signed=True)


def _counted(one: str, many: str, said: str, count: float, lang: str) -> str:
    return said + (one if (abs(count) < 2 if lang == "fr" else abs(count) == 1) else many)


def _with_articles(said: str, ships: Any, lang: str) -> str:
    if type(ships) is dict and "$" in ships:
        return _after_french_preposition(said, ships, lang) if lang == "fr" else said + say(ships, lang)
    for index, ship in enumerate(ships if type(ships) is list else [ships]):
        said = articles.followed_by(said + ", " * bool(index), say(ship, lang), lang)
    return said


def _within_a_sentence(said: str, name: Any, lang: str) -> str:
    return said + articles.uncapitalised(say(name, lang), lang)


def _after_french_preposition(said: str, value: Any, lang: str) -> str:
    """The prepositions "de" and "à" contract with "Les", and "de" loses its vowel before another."""
    words = say(value, lang)
    if words.startswith("Les ") and said.endswith((" de ", " à ")):
        return articles.followed_by(said, words, lang)
    if said.endswith(" de ") and words[:1].lower() in articles.VOWELS:
        return f"{said[:-2]}’{words}"
    return said + words


_FORMS: dict[str, _Join] = {":+": _signed, ":the": _with_articles, ":within": _within_a_sentence}
_PATTERNS = {lang: _Patterns(lang) for lang in LANGUAGES}


def render(data: Any, lang: str) -> Any:
    """A copy of plain data in which every text and two-language name has become a string."""
    if isinstance(data, dict):
        if "$" in data or ("fr" in data and len(data) == 2 and type(data.get("en")) is str):
            return say(data, lang)
        return {key: value if type(value) in _PLAIN else render(value, lang) for key, value in data.items()}
    if isinstance(data, (list, tuple)):
        return [item if type(item) in _PLAIN else render(item, lang) for item in data]
    return data
