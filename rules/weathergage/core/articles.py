"""A ship's name with its article: "the Swallow", "l’Hirondelle", "du Pétrel".

A French name's gender is that of its first word, guessed from its ending unless ``templates/french_genders.json`` lists
it. A GM who disagrees types the article as part of the name.
"""

import json
import re
from functools import cache, lru_cache

from .data import TEMPLATES

VOWELS = frozenset("aeiouàâéèêîôœ")
_OWN_ARTICLE = re.compile(r"(the |an? |hms |el |une? |les? |la |l['’])(?=\S)", re.IGNORECASE)
_FRENCH_ARTICLES = {"le ": "le ", "la ": "la ", "les ": "les ", "l'": "l’", "l’": "l’"}
_CONTRACTIONS = {("de ", "le "): "du ", ("de ", "les "): "des ", ("à ", "le "): "au ", ("à ", "les "): "aux "}
_PREPOSITION = re.compile(r"(?<![\w-])(de |à )$", re.IGNORECASE)
_SENTENCE_START = re.compile(r"(^|[.!?] )$")


@lru_cache(maxsize=4096)
def followed_by(said: str, name: str, lang: str) -> str:
    """The words so far and then the name, with its article, contracted and capitalised as the place asks."""
    article, rest = _split(name, lang)
    preposition = _PREPOSITION.search(said) if lang == "fr" else None
    if preposition and (contracted := _CONTRACTIONS.get((preposition[1].lower(), article))):
        said, article = said[: preposition.start()], contracted
    return said + (article.capitalize() if _SENTENCE_START.search(said) else article) + rest


def uncapitalised(name: str, lang: str) -> str:
    """A name that may begin with "the" in this language, as it stands within a sentence: "pour l’Ost royal"."""
    own = _OWN_ARTICLE.match(name)
    is_definite = own and own[1].lower() in (_FRENCH_ARTICLES if lang == "fr" else ("the ",))
    return name[0].lower() + name[1:] if is_definite else name


@lru_cache(maxsize=1024)
def _split(name: str, lang: str) -> tuple[str, str]:
    own = _OWN_ARTICLE.match(name)
    if own is None:
        return "the " if lang == "en" else _french_article(name), name
    written = own[1].lower()
    if lang == "fr" and written in _FRENCH_ARTICLES:
        return _FRENCH_ARTICLES[written], name[own.end() :]
    if written in ("the ", "a ", "an ") if lang == "en" else written in ("un ", "une "):
        return written, name[own.end() :]
    return "", name


@cache
def _listed() -> dict[str, tuple[str, ...]]:
    lists = json.loads((TEMPLATES / "french_genders.json").read_bytes())
    return {kind: tuple(words) for kind, words in lists.items()}


def _french_article(name: str) -> str:
    listed = _listed()
    first = re.split(r"[\s-]", name.lower())[0]
    if first[:1] in VOWELS or (
        first.startswith("h") and (not first.startswith(listed["aspirated"]) or "harmon" in first)
    ):
        return "l’"
    if first in listed["plural"] and name.lower().startswith(f"{first} "):
        return "les "
    ends_feminine = first.endswith(("e", "a", "té", "ion")) and not first.endswith(("lion", "pion", "cuda"))
    return "la " if first in listed["feminine"] or (ends_feminine and first not in listed["masculine"]) else "le "
