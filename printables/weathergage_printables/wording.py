"""Phrases that the sheets of every game share: a skill's roll, the dice to bring, and where each rule comes from."""

import re
from collections.abc import Iterable
from typing import Any

from weathergage.core.wording import Text, text

from .drawing import Para

#: Each follows a rule that is not its source's own, in the order of the wording ``print.origin.*``.
_MARKS = {"*": "reading", "†": "departure", "‡": "addition"}
_UNMARKED = str.maketrans("", "", "".join(_MARKS))


def unmarked(sentence: str) -> str:
    """For a card or a ship's sheet, which has no key to the marks."""
    return sentence.translate(_UNMARKED)


def mark_of(origin: str) -> str:
    return next(mark for mark, meaning in _MARKS.items() if meaning == origin)


def key_to_origins() -> Para:
    return Para(text("print.origins"), style="note")


def dice_in(expressions: Iterable[Any]) -> list[str]:
    """Each kind of die that some expressions throw, smallest first."""
    sides = {int(count) for expression in expressions for count in re.findall(r"[dD](\d+)", str(expression))}
    return [f"d{count}" for count in sorted(sides)]


def bring(expressions: Iterable[Any]) -> Text:
    return text("print.kit.these_dice", dice=dice_in(expressions))


def span(low: int, high: int) -> str | None:
    return None if low > high else str(low) if low == high else f"{low}–{high}"
