"""Events: what happened, the dice behind it, and who may know.

An event is plain data: ``text``, ``see`` (audiences), and perhaps ``unless`` (audiences that were told more),
``retold`` (the others hear of it without its figures), ``rolls``, ``terms``, ``card`` and ``data``. `told` is the one
gate between events and a seat.
"""

from collections.abc import Iterable
from itertools import groupby
from operator import methodcaller
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from .data import Json
from .seats import GM, PUBLIC, is_told
from .shapes import Term
from .wording import Text, number, render, say, text

#: An amount and its reason: a wording key (cheap, for simulation) or a text.
Modifier: TypeAlias = tuple[float, str | Text]


class Roll(TypedDict):
    purpose: str
    label: str
    dice: str
    sides: list[int]
    constant: int
    faces: list[int]
    rolled: int
    by: Literal["seed", "hand", "gm"]
    modifiers: list[Term]
    total: int
    test: Literal["over", "under"] | None
    target: int | None
    success: bool | None
    #: Why the GM forced it, or what a player rolled in their own system.
    remark: NotRequired[str]


class CardMark(TypedDict):
    key: str
    heading: str


class Event(TypedDict):
    """An event as a seat is told it."""

    type: str
    text: str
    details: list[str]
    rolls: list[Roll]
    secret: bool
    terms: NotRequired[list[Term]]
    #: Only its figures are secret.
    retold: NotRequired[bool]
    #: Bookkeeping, to be folded under the story.
    minor: NotRequired[bool]
    card: NotRequired[CardMark]
    data: NotRequired[dict[str, Any]]


def itemise(modifiers: Iterable[Modifier]) -> list[Term]:
    """Modifiers as views and events carry them."""
    return [{"amount": amount, "reason": text(why) if isinstance(why, str) else why} for amount, why in modifiers]


def told(events: Iterable[Json], seat: str, lang: str) -> list[Json]:
    """The events that a seat may see, worded, each with ``details``: one line for each roll or sum."""
    worded = [_worded(event, seat, lang) for event in events if is_for(event, seat)]
    for card, on_it in groupby(worded, methodcaller("get", "card")):
        if card:
            mark = {"key": card["key"], "heading": say(card["heading"], lang)}
            for event in on_it:
                event["card"] = mark
    return worded


def is_for(event: Json, seat: str) -> bool:
    if seat == GM:
        return "unless" not in event
    return is_told(seat, event["see"]) and not ("unless" in event and is_told(seat, event["unless"]))


def _worded(event: Json, seat: str, lang: str) -> Json:
    """All but its card, which it shares with the events around it."""
    worded: Json = event.copy()
    worded.pop("unless", None)
    worded["text"] = say(event["text"], lang)
    worded["secret"] = PUBLIC not in worded.pop("see")
    if "type" not in event:
        worded["type"] = event["text"]["$"]
    if "data" in event:
        worded["data"] = render(event["data"], lang)
    rolls, details = [], []
    for roll in event.get("rolls", ()):
        rolls.append(_worded_roll(roll, seat, lang))
        details.append(_explain(rolls[-1], lang))
    if event.get("terms"):
        worded["terms"] = _worded_terms(event["terms"], lang)
        details.append(_sum(worded["terms"], lang))
    worded["rolls"], worded["details"] = rolls, details
    return worded


def _worded_roll(roll: Json, seat: str, lang: str) -> Json:
    worded = roll.copy()
    worded["label"] = say(roll["label"], lang)
    worded["modifiers"] = _worded_terms(roll["modifiers"], lang) if roll["modifiers"] else []
    if "remark" in roll:
        worded["remark"] = say(roll["remark"], lang)
    if ruling := worded.pop("ruling", None):
        if seat != GM and not ruling["announced"]:
            worded["by"] = "seed"
        elif ruling["reason"]:
            worded["remark"] = say(ruling["reason"], lang)
    return worded


def _worded_terms(terms: list[Json], lang: str) -> list[Json]:
    return [{"amount": term["amount"], "reason": say(term["reason"], lang)} for term in terms]


def _sum(terms: list[Json], lang: str) -> str:
    return ", ".join([f"{term['reason']} {number(term['amount'], lang, signed=True)}" for term in terms])


def _explain(roll: Json, lang: str) -> str:
    faces = f" [{' '.join(map(str, roll['faces']))}]" if len(roll["faces"]) > 1 else ""
    shown = f"{roll['dice']}{faces} = {number(roll['rolled'], lang)}"
    if roll["by"] != "seed":
        by = text(f"core.by.{roll['by']}")
        shown += f" ({say(text('core.problem_at', place=by, what=roll['remark']) if 'remark' in roll else by, lang)})"
    line = {**roll, "$": f"core.roll.{roll['test'] or 'plain'}", "shown": shown}
    if roll["modifiers"]:
        line["$"] += "_with_terms"
        line["terms"] = _sum(roll["modifiers"], lang)
    if roll["test"]:
        line["result"] = text("core.success" if roll["success"] else "core.failure")
    return say(line, lang)
