"""The one place that turns data into English or French.

A *text* is plain data, ``{"$": key, **parameters}``, so it can be stored and worded later in either language.
Patterns live in ``templates/wording`` and take ``{name}``, ``{number:+}`` (signed), ``{count|day|days}`` and
``{ship:the}`` (a ship's name with its article).
"""

import json
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, TypeAlias

from . import articles
from .data import TEMPLATES, Json, Name
from .limits import NAME_CHARACTERS

Text: TypeAlias = Json
#: Anything that `say` can word.
Words: TypeAlias = Text | Name

LANGUAGES = ("en", "fr")


class Wordless(list[Any]):
    """A list that holds no text at any depth, such as an outline, which `render` need not walk through."""


_PLAIN = frozenset({str, int, float, bool, type(None), Wordless})
_ANY_SIZE = Context(prec=400)
_SLOT = re.compile(r"\{(\w+)(?:(:\+|:the)|\|([^|}]*)\|([^|}]*))?\}")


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


def say(words: Any, lang: str) -> str:
    """Word a text, a name, a number or a list. Users' text is never read as a pattern."""
    if isinstance(words, str):
        return words
    if isinstance(words, dict):
        return _fill(words, lang) if "$" in words else str(words[lang])
    if isinstance(words, bool):
        return catalogue(lang)["core.yes" if words else "core.no"]
    if isinstance(words, (list, tuple)):
        return ", ".join([say(item, lang) for item in words])
    return "—" if words is None else number(words, lang)


def as_name(words: Words) -> dict[str, str]:
    """Words in both languages, as a name that a document can hold."""
    return {lang: say(words, lang)[:NAME_CHARACTERS] for lang in LANGUAGES}


@cache
def _pattern(key: str, lang: str) -> tuple[str, list[list[Any]]]:
    """A pattern's opening words, then each slot's name, form, singular and plural with the words after it."""
    opening, *rest = _SLOT.split(catalogue(lang)[key])
    return opening, [rest[start : start + 5] for start in range(0, len(rest), 5)]


def _fill(words: Text, lang: str) -> str:
    said, slots = _pattern(words["$"], lang)
    for name, form, one, many, after in slots:
        value = words[name]
        if one is not None:
            value = one if (abs(value) < 2 if lang == "fr" else abs(value) == 1) else many
        elif form == ":the" and not (isinstance(value, dict) and "$" in value):
            names = value if isinstance(value, list) else [value]
            for index, each in enumerate(names):
                said = articles.followed_by(said + ", " * bool(index), say(each, lang), lang)
            said += after
            continue
        elif form == ":+":
            value = number(value, lang, signed=True)
        value = value if type(value) is str else say(value, lang)
        if lang == "fr" and value.startswith("Les ") and said.endswith((" de ", " à ")):
            said, value = articles.followed_by(said, value, lang), ""
        elif lang == "fr" and said.endswith(" de ") and value[:1].lower() in articles.VOWELS:
            said = said[:-2] + "’"
        said += value + after
    return said


def render(data: Any, lang: str) -> Any:
    """A copy of plain data in which every text and two-language name has become a string.

    Every reply passes through here, so plain values are copied in bulk, without a call.
    """
    if isinstance(data, dict):
        if "$" in data:
            return _fill(data, lang)
        if "fr" in data and len(data) == 2 and isinstance(data.get("en"), str):
            return data[lang]
        worded = data.copy()
        for key, value in data.items():
            if type(value) not in _PLAIN:
                worded[key] = render(value, lang)
        return worded
    if isinstance(data, (list, tuple)):
        return [item if type(item) in _PLAIN else render(item, lang) for item in data]
    return data
