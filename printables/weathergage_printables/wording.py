"""Phrases that the sheets of every game share: the dice to bring, a span of numbers, and where each rule comes from."""

import re
from collections.abc import Iterable
from typing import Any

from weathergage.core.wording import Text, text

from .drawing import Para

#: One of these follows each rule that is not its source's own: a reading, a departure or an addition.
_UNMARKED = str.maketrans("", "", "*†‡")


def unmarked(sentence: str) -> str:
    """For a card or a ship's sheet, which has no key to the marks."""
    return sentence.translate(_UNMARKED)


def key_to_origins(why: Any = None) -> Para:
    """`why` gives the reasons for a game's departures from its text."""
    return Para(text("print.origins_and_why", why=why) if why else text("print.origins"), style="note")


def bring(expressions: Iterable[Any]) -> Text:
    """Each kind of die that some expressions throw, smallest first."""
    sides = {int(count) for expression in expressions for count in re.findall(r"[dD](\d+)", str(expression))}
    return text("print.kit.these_dice", dice=[f"d{count}" for count in sorted(sides)])


def span(low: int, high: int) -> str | None:
    return None if low > high else str(low) if low == high else f"{low}–{high}"
