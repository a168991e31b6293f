"""A weather table's columns of success and failure: how far a ship goes, and which way."""

import re
from contextlib import suppress

from .cells import Misread, misread, read_number, refuse_spoilt, restore, spellings, words_of

#: What parts a distance from a remark on it.
_REMARK = re.compile(
    r"\s*(?:[;(:]|[,.](?!\d)|\s[-–—+]\s|\b(?:and|with|but|then|et|avec|mais|puis)\b)\s*", re.IGNORECASE
)
_DISTANCE = re.compile(
    r"(±|\+ ?/? ?[-−])?\s*[x×]?\s*([-−+]?[\d\s.,/¼½¾]*[\d¼½¾])\s*(%|[x×](?![a-z]))?(.*)", re.IGNORECASE
)


def read_distance(cell: str, mark: str) -> tuple[float, bool, str]:
    """The distance, whether it goes either way, and any remark: ``50%``, ``±1``, ``1 backwards and a torn sail``."""
    refuse_spoilt(cell)
    with suppress(Misread):
        return read_number(cell, mark), False, ""
    head, *rest = _REMARK.split(restore(cell)[:400], maxsplit=1)
    parts = _DISTANCE.fullmatch(head.strip())
    if parts is None:
        raise misread("not_a_distance", cell)
    distance = read_number(parts[2].strip(), mark) / (100 if parts[3] == "%" else 1)
    way, remark = words_of(parts[4]), "".join(rest).strip(" )")
    if _way(remark) and not _way(way):
        way, remark = remark, ""
    if not (found := _way(way)) and _bare(way):
        raise misread("not_a_distance", cell)
    if parts[1] or found == "either_way":
        return abs(distance), True, remark
    return -abs(distance) if found else distance, False, remark


def _bare(words: str) -> str:
    """Without the small words and the units that may go with a distance."""
    small = set(map(words_of, spellings("importing.small_words")))
    return " ".join(word for word in words_of(words).split() if word not in small)


def _way(words: str) -> str | None:
    """Only words that say nothing else give a direction: "sails taken aback" does not."""
    return next(
        (way for way in ("either_way", "backwards") if _bare(words) in map(words_of, spellings(f"importing.{way}"))),
        None,
    )
