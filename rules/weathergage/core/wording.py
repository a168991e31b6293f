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


class Rows(list[Any]):
    """Many dicts made for one view, which `render` words in place, looking only under the keys given."""

    def __init__(self, *worded: str) -> None:
        self.worded = worded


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
    if isinstance(words, dict):
        return (_PLAIN_PATTERNS[lang].get(words["$"]) or _fill(words, lang)) if "$" in words else str(words[lang])
    if isinstance(words, str):
        return words
    if isinstance(words, bool):
        return catalogue(lang)["core.yes" if words else "core.no"]
    if isinstance(words, (list, tuple)):
        return ", ".join([say(item, lang) for item in words])
    return "—" if words is None else number(words, lang)


def as_name(words: Words) -> dict[str, str]:
    """Words in both languages, as a name that a document can hold."""
    return {lang: say(words, lang)[:NAME_CHARACTERS] for lang in LANGUAGES}


#: A parameter's name; its form ("" for a plain one, ":+", ":the" or "|"); a singular; a plural; the words after it.
#: A plain tuple, which unpacks faster than a named one.
_Slot: TypeAlias = tuple[str, str, str, str, str]


class _Patterns(dict[str, tuple[str, list[_Slot]]]):
    """One language's patterns by key, each split into its opening words and its slots when first needed."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        #: Those that have no slot.
        self.plain: dict[str, str] = {}

    def __missing__(self, key: str) -> tuple[str, list[_Slot]]:
        opening, *rest = _SLOT.split(catalogue(self.lang)[key])
        found = (rest[start : start + 5] for start in range(0, len(rest), 5))
        slots = [(name, form or "|" * (one is not None), one, many, after) for name, form, one, many, after in found]
        if not slots:
            self.plain[key] = opening
        return self.setdefault(key, (opening, slots))


_PATTERNS = {lang: _Patterns(lang) for lang in LANGUAGES}
_PLAIN_PATTERNS = {lang: patterns.plain for lang, patterns in _PATTERNS.items()}


def _fill(words: Text, lang: str) -> str:
    """Nearly every word of a reply is made here, so the commonest cases are told apart first."""
    said, slots = _PATTERNS[lang][words["$"]]
    for name, form, one, many, after in slots:
        value = words[name]
        kind = type(value)
        if not form:
            if kind is dict:
                value = (_PLAIN_PATTERNS[lang].get(value["$"]) or _fill(value, lang)) if "$" in value else value[lang]
            elif kind is not str:
                value = number(value, lang) if kind is int or kind is float else say(value, lang)
        elif form == "|":
            value = one if (abs(value) < 2 if lang == "fr" else abs(value) == 1) else many
        elif form == ":+":
            value = number(value, lang, signed=True)
        elif kind is dict and "$" in value:
            value = _fill(value, lang)
        else:
            for index, each in enumerate(value if kind is list else [value]):
                said = articles.followed_by(said + ", " * bool(index), say(each, lang), lang)
            value = ""
        said = _joined_in_french(said, value) + after if lang == "fr" else f"{said}{value}{after}"
    return said


def _joined_in_french(said: str, value: str) -> str:
    if value.startswith("Les ") and said.endswith((" de ", " à ")):
        return articles.followed_by(said, value, "fr")
    if said.endswith(" de ") and value[:1].lower() in articles.VOWELS:
        return f"{said[:-2]}’{value}"
    return said + value


def render(data: Any, lang: str) -> Any:
    """A copy of plain data in which every text and two-language name has become a string."""
    if type(data) is dict and "$" not in data and "fr" not in data:
        return _rendered(data, lang, _PLAIN_PATTERNS[lang])
    return _rendered([data], lang, _PLAIN_PATTERNS[lang])[0]


def _rendered(data: Any, lang: str, plain: dict[str, str]) -> Any:
    """For a list, or a dict that is neither a text nor a name.

    Every reply passes through here, so plain values, names and texts with no parameter take no call.
    """
    is_dict = isinstance(data, dict)
    worded = data.copy() if is_dict else [*data]
    for key, value in data.items() if is_dict else enumerate(data):
        if type(value) in _PLAIN:
            continue
        if isinstance(value, dict):
            if "$" in value:
                worded[key] = plain.get(value["$"]) or _fill(value, lang)
            elif "fr" in value and len(value) == 2 and type(value.get("en")) is str:
                worded[key] = value[lang]
            else:
                worded[key] = _rendered(value, lang, plain)
        elif type(value) is Rows:
            worded[key] = _rendered_rows(value, lang)
        elif isinstance(value, (list, tuple)):
            worded[key] = _rendered(value, lang, plain) if value else []
    return worded


def _rendered_rows(rows: Rows, lang: str) -> list[Json]:
    for key in rows.worded:
        for row in rows:
            if type(value := row.get(key)) is dict:
                row[key] = value[lang] if "fr" in value else render(value, lang)
    return [*rows]
