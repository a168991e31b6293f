"""Events: what happened, the dice behind it, and who may know.

An event is plain data: ``text``, ``see`` (audiences), and perhaps ``unless`` (audiences that were told more),
``retold`` (the others hear of it without its figures), ``rolls``, ``terms``, ``card`` and ``data``. `told` is the one
gate between events and a seat.
"""

from collections.abc import Iterable
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from .data import Json
from .seats import GM, is_told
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
    seen = [event for event in events if is_for(event, seat)]
    return [_finished(worded, event, seat, lang) for worded, event in zip(render(seen, lang), seen, strict=True)]


def is_for(event: Json, seat: str) -> bool:
    return is_told(seat, event["see"]) and not ("unless" in event and is_told(seat, event["unless"]))


def _finished(worded: Json, event: Json, seat: str, lang: str) -> Json:
    del worded["see"]
    worded.pop("unless", None)
    worded.setdefault("type", event["text"]["$"])
    worded["secret"] = "public" not in event["see"]
    details = worded["details"] = []
    for roll in worded.setdefault("rolls", []):
        ruling = roll.pop("ruling", None)
        if ruling and seat != GM and not ruling["announced"]:
            roll["by"] = "seed"
        elif ruling and ruling["reason"]:
            roll["remark"] = ruling["reason"]
        details.append(_explain(roll, lang))
    if worded.get("terms"):
        details.append(_terms(worded["terms"], lang))
    return worded


def _terms(terms: list[Json], lang: str) -> str:
    return ", ".join([f"{term['reason']} {number(term['amount'], lang, signed=True)}" for term in terms])


def _explain(roll: Json, lang: str) -> str:
    faces = f" [{' '.join(map(str, roll['faces']))}]" if len(roll["faces"]) > 1 else ""
    shown = say(text("core.rolled", dice=roll["dice"], faces=faces, rolled=roll["rolled"]), lang)
    if roll["by"] != "seed":
        by = text(f"core.by.{roll['by']}")
        shown += f" ({say(text('core.problem_at', place=by, what=roll['remark']) if 'remark' in roll else by, lang)})"
    shape = roll["test"] or "plain"
    return say(
        text(
            f"core.roll.{shape}_with_terms" if roll["modifiers"] else f"core.roll.{shape}",
            label=roll["label"],
            shown=shown,
            terms=_terms(roll["modifiers"], lang),
            total=roll["total"],
            target=roll["target"],
            result=text("core.success" if roll["success"] else "core.failure"),
        ),
        lang,
    )
