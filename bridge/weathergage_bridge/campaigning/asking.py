"""What the campaign's routes share: the shapes of their figures, and wording a reply."""

from typing import TypeVar, cast

from weathergage.core.data import Json
from weathergage.core.wording import as_name, render, text

from ..api import Call

Reply = TypeVar("Reply")

MONEY: Json = {"type": "number", "minimum": -(10**12), "maximum": 10**12}


def labelled(shape: Json, key: str) -> Json:
    """A refusal then calls the field what its screen does."""
    return shape | {"x-label": as_name(text(key))}


def worded(call: Call, reply: Reply) -> Reply:
    return cast(Reply, render(reply, call.lang))
