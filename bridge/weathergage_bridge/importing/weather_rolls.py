"""A weather table's column of rolls: its dice, and the totals that give each row."""

import re
from contextlib import suppress
from typing import TypeAlias

from weathergage.core.dice import Dice, parse
from weathergage.core.errors import Refusal

from .cells import misread, plain, refuse_spoilt
from .sheets import Exact

#: The first and the last total of a row. None is an open end, as in "19+".
Span: TypeAlias = tuple[int | None, int | None]

_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_DICE = re.compile(r"(?<![a-z0-9])[0-9]{0,2} ?d ?(?:[0-9]{1,4}|%)(?: ?[+-] ?[0-9]{0,4}(?:d[0-9]{1,4})?)*(?![a-z0-9])")
#: A date as a spreadsheet counts it, from 1982 to 2064.
_DAY_NUMBERS = range(30_000, 60_000)
_UP_TO = re.compile(
    r"(?:<=|≤|up to|jusqu.a) ?([0-9]{1,4})|([0-9]{1,4}) ?(?:-|(?:or|and|ou|et) (?:less|lower|under|below|moins))"
)
_FROM = re.compile(
    r"(?:>=|≥) ?([0-9]{1,4})|([0-9]{1,4}) ?(?:\+|(?:or|and|ou|et) (?:more|higher|over|above|up|plus|\+))"
)
_BEYOND = re.compile(r"([<>]) ?([0-9]{1,4})")


def dice_in(header: str) -> Dice | None:
    """The dice that a header names: "D20", "Roll (2d6)", "1d12+1d8"."""
    named = _DICE.search(plain(header))
    with suppress(Refusal):
        return parse(named[0].rstrip("+- ")) if named else None
    return None


def read_span(cell: str) -> Span:
    """Read ``7``, ``2-4``, ``2 à 4``, ``2, 3, 4``, ``96-00``, ``1 or less`` or ``19+``."""
    refuse_spoilt(cell)
    written = re.sub(r"^(de|from) |^'|(?<=\d)[.,]0$|%", "", plain(cell)).strip()
    if span := re.fullmatch(r"([0-9]{1,6})(?: ?(?:-+|a|to|\.\.\.?) ?([0-9]{1,6}))?", written):
        first, last = int(span[1]), int(span[2] or span[1])
        if first in _DAY_NUMBERS:
            raise misread("spoilt.date", cell)
        if first <= last or last == 0:
            return first, last
    elif found := _UP_TO.fullmatch(written):
        return None, int(found[1] or found[2])
    elif found := _FROM.fullmatch(written):
        return int(found[1] or found[2]), None
    elif found := _BEYOND.fullmatch(written):
        return (None, int(found[2]) - 1) if found[1] == "<" else (int(found[2]) + 1, None)
    elif not isinstance(cell, Exact) and re.fullmatch(r"[0-9]{1,4}( ?(,|;|ou|or|et|and) ?[0-9]{1,4})+", written):
        faces = [int(face) for face in re.findall("[0-9]+", written)]
        if faces == list(range(faces[0], faces[0] + len(faces))):
            return faces[0], faces[-1]
    raise misread("not_a_range", cell)


def starts_at_zero(spans: list[Span]) -> bool:
    """Whether a table counts 00 to 99, or 0 to 9. A lone 0 anywhere but at its head is the die's highest face."""
    return any(first == 0 and (bool(last) or index == 0) for index, (first, last) in enumerate(spans))


def settle(spans: list[Span], dice: Dice | None) -> tuple[Dice, list[tuple[int, int]]]:
    """The dice, guessed from the spans if they are not named, and each span with both its ends."""
    if starts_at_zero(spans) and (dice is None or dice.minimum == 1):
        spans = [(None if first is None else first + 1, None if last is None else last + 1) for first, last in spans]
    dice = dice or _dice_for(spans)
    top = dice.maximum if dice.minimum > 0 else 0
    return dice, [
        (dice.minimum if first is None else first or top, dice.maximum if last is None else last or top)
        for first, last in spans
    ]


def _dice_for(spans: list[Span]) -> Dice:
    ends = [end for span in spans for end in span if end]
    lowest = 1 if any(first is None for first, _last in spans) else min(ends, default=1)
    highest = max(ends, default=1)
    if any(last == 0 for _first, last in spans):
        highest = 10 if highest <= 10 else 100
    elif any(last is None for _first, last in spans):
        highest = next((lowest * sides for sides in _USUAL_SIDES if lowest * sides >= highest), highest)
    if 1 < lowest <= 10 and highest / lowest in _USUAL_SIDES:
        return Dice((highest // lowest,) * lowest, 0)
    return Dice((highest,), 0)
